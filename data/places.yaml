# Regions and subregions follow UN M49, and countries carry their ISO 3166 code.
# "in" names the places that take one in; there may be several.

africa: {name: Africa, kind: region, code: "002"}
eastern-africa: {name: Eastern Africa, kind: subregion, code: "014", in: africa, aliases: [East Africa]}
british-indian-ocean-territory: {name: British Indian Ocean Territory, kind: country, code: "IO", in: eastern-africa}
burundi: {name: Burundi, kind: country, code: "BI", in: eastern-africa}
comoros: {name: Comoros, kind: country, code: "KM", in: eastern-africa}
djibouti: {name: Djibouti, kind: country, code: "DJ", in: eastern-africa}
eritrea: {name: Eritrea, kind: country, code: "ER", in: eastern-africa}
ethiopia: {name: Ethiopia, kind: country, code: "ET", in: eastern-africa}
french-southern-territories: {name: French Southern Territories, kind: country, code: "TF", in: eastern-africa}
kenya: {name: Kenya, kind: country, code: "KE", in: eastern-africa}
madagascar: {name: Madagascar, kind: country, code: "MG", in: eastern-africa}
malawi: {name: Malawi, kind: country, code: "MW", in: eastern-africa}
mauritius: {name: Mauritius, kind: country, code: "MU", in: eastern-africa}
mayotte: {name: Mayotte, kind: country, code: "YT", in: eastern-africa}
mozambique: {name: Mozambique, kind: country, code: "MZ", in: eastern-africa}
reunion: {name: Réunion, kind: country, code: "RE", in: eastern-africa}
rwanda: {name: Rwanda, kind: country, code: "RW", in: eastern-africa}
seychelles: {name: Seychelles, kind: country, code: "SC", in: eastern-africa}
somalia: {name: Somalia, kind: country, code: "SO", in: eastern-africa}
south-sudan: {name: South Sudan, kind: country, code: "SS", in: eastern-africa}
tanzania: {name: Tanzania, kind: country, code: "TZ", in: eastern-africa}
uganda: {name: Uganda, kind: country, code: "UG", in: eastern-africa}
zambia: {name: Zambia, kind: country, code: "ZM", in: eastern-africa}
zimbabwe: {name: Zimbabwe, kind: country, code: "ZW", in: eastern-africa}
middle-africa: {name: Middle Africa, kind: subregion, code: "017", in: africa, aliases: [Central Africa]}
angola: {name: Angola, kind: country, code: "AO", in: middle-africa}
cameroon: {name: Cameroon, kind: country, code: "CM", in: middle-africa}
central-african-republic: {name: Central African Republic, kind: country, code: "CF", in: middle-africa}
chad: {name: Chad, kind: country, code: "TD", in: middle-africa}
democratic-republic-of-the-congo: {name: Democratic Republic of the Congo, kind: country, code: "CD", in: middle-africa}
equatorial-guinea: {name: Equatorial Guinea, kind: country, code: "GQ", in: middle-africa}
gabon: {name: Gabon, kind: country, code: "GA", in: middle-africa}
republic-of-the-congo: {name: Republic of the Congo, kind: country, code: "CG", in: middle-africa}
sao-tome-and-principe: {name: São Tomé and Príncipe, kind: country, code: "ST", in: middle-africa}
northern-africa: {name: Northern Africa, kind: subregion, code: "015", in: africa, aliases: [North Africa]}
algeria: {name: Algeria, kind: country, code: "DZ", in: northern-africa}
egypt: {name: Egypt, kind: country, code: "EG", in: northern-africa}
libya: {name: Libya, kind: country, code: "LY", in: northern-africa}
morocco: {name: Morocco, kind: country, code: "MA", in: northern-africa}
sudan: {name: Sudan, kind: country, code: "SD", in: northern-africa}
tunisia: {name: Tunisia, kind: country, code: "TN", in: northern-africa}
western-sahara: {name: Western Sahara, kind: country, code: "EH", in: northern-africa}
southern-africa: {name: Southern Africa, kind: subregion, code: "018", in: africa}
botswana: {name: Botswana, kind: country, code: "BW", in: southern-africa}
eswatini: {name: Eswatini, kind: country, code: "SZ", in: southern-africa, aliases: [Swaziland]}
lesotho: {name: Lesotho, kind: country, code: "LS", in: southern-africa}
namibia: {name: Namibia, kind: country, code: "NA", in: southern-africa}
south-africa: {name: South Africa, kind: country, code: "ZA", in: southern-africa}
western-africa: {name: Western Africa, kind: subregion, code: "011", in: africa, aliases: [West Africa]}
benin: {name: Benin, kind: country, code: "BJ", in: western-africa}
burkina-faso: {name: Burkina Faso, kind: country, code: "BF", in: western-africa}
cape-verde: {name: Cape Verde, kind: country, code: "CV", in: western-africa, aliases: [Cabo Verde]}
cote-divoire: {name: Côte d’Ivoire, kind: country, code: "CI", in: western-africa, aliases: [Ivory Coast]}
gambia: {name: Gambia, kind: country, code: "GM", in: western-africa}
ghana: {name: Ghana, kind: country, code: "GH", in: western-africa}
guinea: {name: Guinea, kind: country, code: "GN", in: western-africa}
guinea-bissau: {name: Guinea-Bissau, kind: country, code: "GW", in: western-africa}
liberia: {name: Liberia, kind: country, code: "LR", in: western-africa}
mali: {name: Mali, kind: country, code: "ML", in: western-africa}
mauritania: {name: Mauritania, kind: country, code: "MR", in: western-africa}
niger: {name: Niger, kind: country, code: "NE", in: western-africa}
nigeria: {name: Nigeria, kind: country, code: "NG", in: western-africa}
saint-helena: {name: Saint Helena, kind: country, code: "SH", in: western-africa}
senegal: {name: Senegal, kind: country, code: "SN", in: western-africa}
sierra-leone: {name: Sierra Leone, kind: country, code: "SL", in: western-africa}
togo: {name: Togo, kind: country, code: "TG", in: western-africa}

americas: {name: Americas, kind: region, code: "019"}
caribbean: {name: Caribbean, kind: subregion, code: "029", in: americas}
anguilla: {name: Anguilla, kind: country, code: "AI", in: caribbean}
antigua-and-barbuda: {name: Antigua and Barbuda, kind: country, code: "AG", in: caribbean}
aruba: {name: Aruba, kind: country, code: "AW", in: caribbean}
bahamas: {name: Bahamas, kind: country, code: "BS", in: caribbean}
barbados: {name: Barbados, kind: country, code: "BB", in: caribbean}
british-virgin-islands: {name: British Virgin Islands, kind: country, code: "VG", in: caribbean}
caribbean-netherlands: {name: Caribbean Netherlands, kind: country, code: "BQ", in: caribbean}
cayman-islands: {name: Cayman Islands, kind: country, code: "KY", in: caribbean}
cuba: {name: Cuba, kind: country, code: "CU", in: caribbean}
curacao: {name: Curaçao, kind: country, code: "CW", in: caribbean}
dominica: {name: Dominica, kind: country, code: "DM", in: caribbean}
dominican-republic: {name: Dominican Republic, kind: country, code: "DO", in: caribbean}
grenada: {name: Grenada, kind: country, code: "GD", in: caribbean}
guadeloupe: {name: Guadeloupe, kind: country, code: "GP", in: caribbean}
haiti: {name: Haiti, kind: country, code: "HT", in: caribbean}
jamaica: {name: Jamaica, kind: country, code: "JM", in: caribbean}
martinique: {name: Martinique, kind: country, code: "MQ", in: caribbean}
montserrat: {name: Montserrat, kind: country, code: "MS", in: caribbean}
puerto-rico: {name: Puerto Rico, kind: country, code: "PR", in: caribbean}
saint-barthelemy: {name: Saint Barthélemy, kind: country, code: "BL", in: caribbean}
saint-kitts-and-nevis: {name: Saint Kitts and Nevis, kind: country, code: "KN", in: caribbean}
saint-lucia: {name: Saint Lucia, kind: country, code: "LC", in: caribbean}
saint-martin: {name: Saint Martin, kind: country, code: "MF", in: caribbean}
saint-vincent-and-grenadines: {name: Saint Vincent and Grenadines, kind: country, code: "VC", in: caribbean}
sint-maarten: {name: Sint Maarten, kind: country, code: "SX", in: caribbean}
trinidad-and-tobago: {name: Trinidad and Tobago, kind: country, code: "TT", in: caribbean}
turks-and-caicos-islands: {name: Turks and Caicos Islands, kind: country, code: "TC", in: caribbean}
united-states-virgin-islands: {name: United States Virgin Islands, kind: country, code: "VI", in: caribbean}
central-america: {name: Central America, kind: subregion, code: "013", in: americas}
belize: {name: Belize, kind: country, code: "BZ", in: central-america}
costa-rica: {name: Costa Rica, kind: country, code: "CR", in: central-america}
el-salvador: {name: El Salvador, kind: country, code: "SV", in: central-america}
guatemala: {name: Guatemala, kind: country, code: "GT", in: central-america}
honduras: {name: Honduras, kind: country, code: "HN", in: central-america}
mexico: {name: Mexico, kind: country, code: "MX", in: central-america}
nicaragua: {name: Nicaragua, kind: country, code: "NI", in: central-america}
panama: {name: Panama, kind: country, code: "PA", in: central-america}
northern-america: {name: Northern America, kind: subregion, code: "021", in: americas}
bermuda: {name: Bermuda, kind: country, code: "BM", in: northern-america}
canada: {name: Canada, kind: country, code: "CA", in: northern-america}
greenland: {name: Greenland, kind: country, code: "GL", in: northern-america}
saint-pierre-and-miquelon: {name: Saint Pierre and Miquelon, kind: country, code: "PM", in: northern-america}
united-states: {name: United States, kind: country, code: "US", in: northern-america, aliases: [USA, United States of America]}
south-america: {name: South America, kind: subregion, code: "005", in: americas}
argentina: {name: Argentina, kind: country, code: "AR", in: south-america}
bolivia: {name: Bolivia, kind: country, code: "BO", in: south-america}
bouvet-island: {name: Bouvet Island, kind: country, code: "BV", in: south-america}
brazil: {name: Brazil, kind: country, code: "BR", in: south-america}
chile: {name: Chile, kind: country, code: "CL", in: south-america}
colombia: {name: Colombia, kind: country, code: "CO", in: south-america}
ecuador: {name: Ecuador, kind: country, code: "EC", in: south-america}
falkland-islands: {name: Falkland Islands, kind: country, code: "FK", in: south-america}
french-guiana: {name: French Guiana, kind: country, code: "GF", in: south-america}
guyana: {name: Guyana, kind: country, code: "GY", in: south-america}
paraguay: {name: Paraguay, kind: country, code: "PY", in: south-america}
peru: {name: Peru, kind: country, code: "PE", in: south-america}
south-georgia-and-south-sandwich-islands: {name: South Georgia and South Sandwich Islands, kind: country, code: "GS", in: south-america}
suriname: {name: Suriname, kind: country, code: "SR", in: south-america}
uruguay: {name: Uruguay, kind: country, code: "UY", in: south-america}
venezuela: {name: Venezuela, kind: country, code: "VE", in: south-america}

asia: {name: Asia, kind: region, code: "142"}
central-asia: {name: Central Asia, kind: subregion, code: "143", in: asia}
kazakhstan: {name: Kazakhstan, kind: country, code: "KZ", in: central-asia}
kyrgyzstan: {name: Kyrgyzstan, kind: country, code: "KG", in: central-asia}
tajikistan: {name: Tajikistan, kind: country, code: "TJ", in: central-asia}
turkmenistan: {name: Turkmenistan, kind: country, code: "TM", in: central-asia}
uzbekistan: {name: Uzbekistan, kind: country, code: "UZ", in: central-asia}
eastern-asia: {name: Eastern Asia, kind: subregion, code: "030", in: asia, aliases: [East Asia]}
china: {name: China, kind: country, code: "CN", in: eastern-asia}
hong-kong: {name: Hong Kong, kind: country, code: "HK", in: eastern-asia}
japan: {name: Japan, kind: country, code: "JP", in: eastern-asia}
macao: {name: Macao, kind: country, code: "MO", in: eastern-asia}
mongolia: {name: Mongolia, kind: country, code: "MN", in: eastern-asia}
north-korea: {name: North Korea, kind: country, code: "KP", in: eastern-asia}
south-korea: {name: South Korea, kind: country, code: "KR", in: eastern-asia}
taiwan: {name: Taiwan, kind: country, code: "TW", in: eastern-asia}
south-eastern-asia: {name: South-eastern Asia, kind: subregion, code: "035", in: asia, aliases: [Southeast Asia]}
brunei: {name: Brunei, kind: country, code: "BN", in: south-eastern-asia}
cambodia: {name: Cambodia, kind: country, code: "KH", in: south-eastern-asia}
indonesia: {name: Indonesia, kind: country, code: "ID", in: south-eastern-asia}
laos: {name: Laos, kind: country, code: "LA", in: south-eastern-asia}
malaysia: {name: Malaysia, kind: country, code: "MY", in: south-eastern-asia}
myanmar: {name: Myanmar, kind: country, code: "MM", in: south-eastern-asia, aliases: [Burma]}
philippines: {name: Philippines, kind: country, code: "PH", in: south-eastern-asia}
singapore: {name: Singapore, kind: country, code: "SG", in: south-eastern-asia}
thailand: {name: Thailand, kind: country, code: "TH", in: south-eastern-asia}
timor-leste: {name: Timor-Leste, kind: country, code: "TL", in: south-eastern-asia, aliases: [East Timor]}
vietnam: {name: Vietnam, kind: country, code: "VN", in: south-eastern-asia}
southern-asia: {name: Southern Asia, kind: subregion, code: "034", in: asia, aliases: [South Asia]}
afghanistan: {name: Afghanistan, kind: country, code: "AF", in: southern-asia}
bangladesh: {name: Bangladesh, kind: country, code: "BD", in: southern-asia}
bhutan: {name: Bhutan, kind: country, code: "BT", in: southern-asia}
india: {name: India, kind: country, code: "IN", in: southern-asia}
iran: {name: Iran, kind: country, code: "IR", in: southern-asia}
maldives: {name: Maldives, kind: country, code: "MV", in: southern-asia}
nepal: {name: Nepal, kind: country, code: "NP", in: southern-asia}
pakistan: {name: Pakistan, kind: country, code: "PK", in: southern-asia}
sri-lanka: {name: Sri Lanka, kind: country, code: "LK", in: southern-asia, aliases: [Ceylon]}
western-asia: {name: Western Asia, kind: subregion, code: "145", in: asia, aliases: [West Asia]}
armenia: {name: Armenia, kind: country, code: "AM", in: western-asia}
azerbaijan: {name: Azerbaijan, kind: country, code: "AZ", in: western-asia}
bahrain: {name: Bahrain, kind: country, code: "BH", in: western-asia}
cyprus: {name: Cyprus, kind: country, code: "CY", in: western-asia}
georgia: {name: Georgia, kind: country, code: "GE", in: western-asia}
iraq: {name: Iraq, kind: country, code: "IQ", in: western-asia}
israel: {name: Israel, kind: country, code: "IL", in: western-asia}
jordan: {name: Jordan, kind: country, code: "JO", in: western-asia}
kuwait: {name: Kuwait, kind: country, code: "KW", in: western-asia}
lebanon: {name: Lebanon, kind: country, code: "LB", in: western-asia}
oman: {name: Oman, kind: country, code: "OM", in: western-asia}
palestine: {name: Palestine, kind: country, code: "PS", in: western-asia}
qatar: {name: Qatar, kind: country, code: "QA", in: western-asia}
saudi-arabia: {name: Saudi Arabia, kind: country, code: "SA", in: western-asia}
syria: {name: Syria, kind: country, code: "SY", in: western-asia}
turkiye: {name: Türkiye, kind: country, code: "TR", in: western-asia, aliases: [Turkey]}
united-arab-emirates: {name: United Arab Emirates, kind: country, code: "AE", in: western-asia}
yemen: {name: Yemen, kind: country, code: "YE", in: western-asia}

europe: {name: Europe, kind: region, code: "150"}
eastern-europe: {name: Eastern Europe, kind: subregion, code: "151", in: europe}
belarus: {name: Belarus, kind: country, code: "BY", in: eastern-europe}
bulgaria: {name: Bulgaria, kind: country, code: "BG", in: eastern-europe}
czechia: {name: Czechia, kind: country, code: "CZ", in: eastern-europe, aliases: [Czech Republic]}
hungary: {name: Hungary, kind: country, code: "HU", in: eastern-europe}
moldova: {name: Moldova, kind: country, code: "MD", in: eastern-europe}
poland: {name: Poland, kind: country, code: "PL", in: eastern-europe}
romania: {name: Romania, kind: country, code: "RO", in: eastern-europe}
russia: {name: Russia, kind: country, code: "RU", in: eastern-europe}
slovakia: {name: Slovakia, kind: country, code: "SK", in: eastern-europe}
ukraine: {name: Ukraine, kind: country, code: "UA", in: eastern-europe}
northern-europe: {name: Northern Europe, kind: subregion, code: "154", in: europe}
aland-islands: {name: Åland Islands, kind: country, code: "AX", in: northern-europe}
denmark: {name: Denmark, kind: country, code: "DK", in: northern-europe}
estonia: {name: Estonia, kind: country, code: "EE", in: northern-europe}
faroe-islands: {name: Faroe Islands, kind: country, code: "FO", in: northern-europe}
finland: {name: Finland, kind: country, code: "FI", in: northern-europe}
guernsey: {name: Guernsey, kind: country, code: "GG", in: northern-europe}
iceland: {name: Iceland, kind: country, code: "IS", in: northern-europe}
ireland: {name: Ireland, kind: country, code: "IE", in: northern-europe}
isle-of-man: {name: Isle of Man, kind: country, code: "IM", in: northern-europe}
jersey: {name: Jersey, kind: country, code: "JE", in: northern-europe}
latvia: {name: Latvia, kind: country, code: "LV", in: northern-europe}
lithuania: {name: Lithuania, kind: country, code: "LT", in: northern-europe}
norway: {name: Norway, kind: country, code: "NO", in: northern-europe}
svalbard-and-jan-mayen: {name: Svalbard and Jan Mayen, kind: country, code: "SJ", in: northern-europe}
sweden: {name: Sweden, kind: country, code: "SE", in: northern-europe}
united-kingdom: {name: United Kingdom, kind: country, code: "GB", in: northern-europe, aliases: [UK]}
southern-europe: {name: Southern Europe, kind: subregion, code: "039", in: europe}
albania: {name: Albania, kind: country, code: "AL", in: southern-europe}
andorra: {name: Andorra, kind: country, code: "AD", in: southern-europe}
bosnia-and-herzegovina: {name: Bosnia and Herzegovina, kind: country, code: "BA", in: southern-europe}
croatia: {name: Croatia, kind: country, code: "HR", in: southern-europe}
gibraltar: {name: Gibraltar, kind: country, code: "GI", in: southern-europe}
greece: {name: Greece, kind: country, code: "GR", in: southern-europe}
italy: {name: Italy, kind: country, code: "IT", in: southern-europe}
kosovo: {name: Kosovo, kind: country, code: "XK", in: southern-europe}
malta: {name: Malta, kind: country, code: "MT", in: southern-europe}
montenegro: {name: Montenegro, kind: country, code: "ME", in: southern-europe}
north-macedonia: {name: North Macedonia, kind: country, code: "MK", in: southern-europe}
portugal: {name: Portugal, kind: country, code: "PT", in: southern-europe}
san-marino: {name: San Marino, kind: country, code: "SM", in: southern-europe}
serbia: {name: Serbia, kind: country, code: "RS", in: southern-europe}
slovenia: {name: Slovenia, kind: country, code: "SI", in: southern-europe}
spain: {name: Spain, kind: country, code: "ES", in: southern-europe}
vatican-city: {name: Vatican City, kind: country, code: "VA", in: southern-europe}
western-europe: {name: Western Europe, kind: subregion, code: "155", in: europe}
austria: {name: Austria, kind: country, code: "AT", in: western-europe}
belgium: {name: Belgium, kind: country, code: "BE", in: western-europe}
france: {name: France, kind: country, code: "FR", in: western-europe}
germany: {name: Germany, kind: country, code: "DE", in: western-europe}
liechtenstein: {name: Liechtenstein, kind: country, code: "LI", in: western-europe}
luxembourg: {name: Luxembourg, kind: country, code: "LU", in: western-europe}
monaco: {name: Monaco, kind: country, code: "MC", in: western-europe}
netherlands: {name: Netherlands, kind: country, code: "NL", in: western-europe}
switzerland: {name: Switzerland, kind: country, code: "CH", in: western-europe}

oceania: {name: Oceania, kind: region, code: "009"}
australia-and-new-zealand: {name: Australia and New Zealand, kind: subregion, code: "053", in: oceania}
australia: {name: Australia, kind: country, code: "AU", in: australia-and-new-zealand}
christmas-island: {name: Christmas Island, kind: country, code: "CX", in: australia-and-new-zealand}
cocos-keeling-islands: {name: Cocos (Keeling) Islands, kind: country, code: "CC", in: australia-and-new-zealand}
heard-and-mcdonald-islands: {name: Heard and McDonald Islands, kind: country, code: "HM", in: australia-and-new-zealand}
new-zealand: {name: New Zealand, kind: country, code: "NZ", in: australia-and-new-zealand}
norfolk-island: {name: Norfolk Island, kind: country, code: "NF", in: australia-and-new-zealand}
melanesia: {name: Melanesia, kind: subregion, code: "054", in: oceania}
fiji: {name: Fiji, kind: country, code: "FJ", in: melanesia}
new-caledonia: {name: New Caledonia, kind: country, code: "NC", in: melanesia}
papua-new-guinea: {name: Papua New Guinea, kind: country, code: "PG", in: melanesia}
solomon-islands: {name: Solomon Islands, kind: country, code: "SB", in: melanesia}
vanuatu: {name: Vanuatu, kind: country, code: "VU", in: melanesia}
micronesia: {name: Micronesia, kind: subregion, code: "057", in: oceania}
federated-states-of-micronesia: {name: Federated States of Micronesia, kind: country, code: "FM", in: micronesia}
guam: {name: Guam, kind: country, code: "GU", in: micronesia}
kiribati: {name: Kiribati, kind: country, code: "KI", in: micronesia}
marshall-islands: {name: Marshall Islands, kind: country, code: "MH", in: micronesia}
nauru: {name: Nauru, kind: country, code: "NR", in: micronesia}
northern-mariana-islands: {name: Northern Mariana Islands, kind: country, code: "MP", in: micronesia}
palau: {name: Palau, kind: country, code: "PW", in: micronesia}
united-states-minor-outlying-islands: {name: United States Minor Outlying Islands, kind: country, code: "UM", in: micronesia}
polynesia: {name: Polynesia, kind: subregion, code: "061", in: oceania}
american-samoa: {name: American Samoa, kind: country, code: "AS", in: polynesia}
cook-islands: {name: Cook Islands, kind: country, code: "CK", in: polynesia}
french-polynesia: {name: French Polynesia, kind: country, code: "PF", in: polynesia}
niue: {name: Niue, kind: country, code: "NU", in: polynesia}
pitcairn-islands: {name: Pitcairn Islands, kind: country, code: "PN", in: polynesia}
samoa: {name: Samoa, kind: country, code: "WS", in: polynesia}
tokelau: {name: Tokelau, kind: country, code: "TK", in: polynesia}
tonga: {name: Tonga, kind: country, code: "TO", in: polynesia}
tuvalu: {name: Tuvalu, kind: country, code: "TV", in: polynesia}
wallis-and-futuna: {name: Wallis and Futuna, kind: country, code: "WF", in: polynesia}

# Within countries
manipur: {name: Manipur, kind: state, code: IN-MN, in: india}
siberia: {name: Siberia, kind: area, in: russia}
zuni: {name: Zuni, kind: people, in: united-states}
