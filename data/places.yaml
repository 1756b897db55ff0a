# Regions and subregions follow UN M49, and countries carry their ISO 3166 code.
# "in" names the places that take one in; there may be several. "at" is a latitude and longitude near the middle.

africa: {name: Africa, kind: region, code: "002", at: [5, 20]}
eastern-africa: {name: Eastern Africa, kind: subregion, code: "014", in: africa, at: [-3, 36], aliases: [East Africa]}
british-indian-ocean-territory: {name: British Indian Ocean Territory, kind: country, code: "IO", in: eastern-africa, at: [-7.351, 72.436]}
burundi: {name: Burundi, kind: country, code: "BI", in: eastern-africa, at: [-3.36, 29.87]}
comoros: {name: Comoros, kind: country, code: "KM", in: eastern-africa, at: [-11.65, 43.34]}
djibouti: {name: Djibouti, kind: country, code: "DJ", in: eastern-africa, at: [11.75, 42.57]}
eritrea: {name: Eritrea, kind: country, code: "ER", in: eastern-africa, at: [15.4, 38.8]}
ethiopia: {name: Ethiopia, kind: country, code: "ET", in: eastern-africa, at: [8.6, 39.6], aliases: [Abyssinia]}
french-southern-territories: {name: French Southern Territories, kind: country, code: "TF", in: eastern-africa, at: [-49.31, 69.5]}
kenya: {name: Kenya, kind: country, code: "KE", in: eastern-africa, at: [0.6, 37.8]}
madagascar: {name: Madagascar, kind: country, code: "MG", in: eastern-africa, at: [-19.4, 46.7]}
malawi: {name: Malawi, kind: country, code: "MW", in: eastern-africa, at: [-13.2, 34.3], aliases: [Nyasaland]}
mauritius: {name: Mauritius, kind: country, code: "MU", in: eastern-africa, at: [-20.28, 57.57]}
mayotte: {name: Mayotte, kind: country, code: "YT", in: eastern-africa, at: [-12.8, 45.15]}
mozambique: {name: Mozambique, kind: country, code: "MZ", in: eastern-africa, at: [-17.3, 35.5]}
reunion: {name: Réunion, kind: country, code: "RE", in: eastern-africa, at: [-21.1, 55.5]}
rwanda: {name: Rwanda, kind: country, code: "RW", in: eastern-africa, at: [-1.99, 29.92]}
seychelles: {name: Seychelles, kind: country, code: "SC", in: eastern-africa, at: [-4.68, 55.47]}
somalia: {name: Somalia, kind: country, code: "SO", in: eastern-africa, at: [4.7, 45.7]}
south-sudan: {name: South Sudan, kind: country, code: "SS", in: eastern-africa, at: [7.3, 30.3], aliases: [Southern Sudan]}
tanzania: {name: Tanzania, kind: country, code: "TZ", in: eastern-africa, at: [-6.3, 34.8], aliases: [Tanganyika]}
uganda: {name: Uganda, kind: country, code: "UG", in: eastern-africa, at: [1.3, 32.4]}
zambia: {name: Zambia, kind: country, code: "ZM", in: eastern-africa, at: [-13.5, 27.8], aliases: [Northern Rhodesia]}
zimbabwe: {name: Zimbabwe, kind: country, code: "ZW", in: eastern-africa, at: [-19, 29.9], aliases: [Southern Rhodesia]}
middle-africa: {name: Middle Africa, kind: subregion, code: "017", in: africa, at: [0, 19], aliases: [Central Africa]}
angola: {name: Angola, kind: country, code: "AO", in: middle-africa, at: [-12.3, 17.6]}
cameroon: {name: Cameroon, kind: country, code: "CM", in: middle-africa, at: [5.7, 12.7]}
central-african-republic: {name: Central African Republic, kind: country, code: "CF", in: middle-africa, at: [6.6, 20.5]}
chad: {name: Chad, kind: country, code: "TD", in: middle-africa, at: [15.3, 18.6]}
democratic-republic-of-the-congo: {name: Democratic Republic of the Congo, kind: country, code: "CD", in: middle-africa, at: [-2.9, 23.6], aliases: [Democratic Republic of Congo, DR Congo, Zaire, Belgian Congo]}
equatorial-guinea: {name: Equatorial Guinea, kind: country, code: "GQ", in: middle-africa, at: [1.57, 10.47]}
gabon: {name: Gabon, kind: country, code: "GA", in: middle-africa, at: [-0.6, 11.8]}
republic-of-the-congo: {name: Republic of the Congo, kind: country, code: "CG", in: middle-africa, at: [-0.8, 15.2], aliases: [Republic of Congo]}
sao-tome-and-principe: {name: São Tomé and Príncipe, kind: country, code: "ST", in: middle-africa, at: [0.24, 6.61]}
northern-africa: {name: Northern Africa, kind: subregion, code: "015", in: africa, at: [27, 15], aliases: [North Africa]}
algeria: {name: Algeria, kind: country, code: "DZ", in: northern-africa, at: [28.1, 2.7]}
egypt: {name: Egypt, kind: country, code: "EG", in: northern-africa, at: [26.5, 29.9]}
libya: {name: Libya, kind: country, code: "LY", in: northern-africa, at: [27, 18]}
morocco: {name: Morocco, kind: country, code: "MA", in: northern-africa, at: [29.8, -8.4]}
sudan: {name: Sudan, kind: country, code: "SD", in: northern-africa, at: [16, 29.9]}
tunisia: {name: Tunisia, kind: country, code: "TN", in: northern-africa, at: [34.1, 9.5]}
western-sahara: {name: Western Sahara, kind: country, code: "EH", in: northern-africa, at: [24.2, -12.2]}
southern-africa: {name: Southern Africa, kind: subregion, code: "018", in: africa, at: [-26, 23]}
botswana: {name: Botswana, kind: country, code: "BW", in: southern-africa, at: [-22.2, 23.8]}
eswatini: {name: Eswatini, kind: country, code: "SZ", in: southern-africa, at: [-26.56, 31.48], aliases: [Swaziland]}
lesotho: {name: Lesotho, kind: country, code: "LS", in: southern-africa, at: [-29.58, 28.23]}
namibia: {name: Namibia, kind: country, code: "NA", in: southern-africa, at: [-22.1, 17.2], aliases: [South West Africa]}
south-africa: {name: South Africa, kind: country, code: "ZA", in: southern-africa, at: [-29, 25.2]}
western-africa: {name: Western Africa, kind: subregion, code: "011", in: africa, at: [13, -3], aliases: [West Africa]}
benin: {name: Benin, kind: country, code: "BJ", in: western-africa, at: [9.6, 2.3], aliases: [Dahomey]}
burkina-faso: {name: Burkina Faso, kind: country, code: "BF", in: western-africa, at: [12.3, -1.8], aliases: [Upper Volta]}
cape-verde: {name: Cape Verde, kind: country, code: "CV", in: western-africa, at: [15.08, -23.64], aliases: [Cabo Verde]}
cote-divoire: {name: Côte d’Ivoire, kind: country, code: "CI", in: western-africa, at: [7.6, -5.6], aliases: [Ivory Coast]}
gambia: {name: Gambia, kind: country, code: "GM", in: western-africa, at: [13.45, -14.35]}
ghana: {name: Ghana, kind: country, code: "GH", in: western-africa, at: [8, -1.2], aliases: [Gold Coast]}
guinea: {name: Guinea, kind: country, code: "GN", in: western-africa, at: [10.4, -10.9]}
guinea-bissau: {name: Guinea-Bissau, kind: country, code: "GW", in: western-africa, at: [12.06, -14.93]}
liberia: {name: Liberia, kind: country, code: "LR", in: western-africa, at: [6.5, -9.3]}
mali: {name: Mali, kind: country, code: "ML", in: western-africa, at: [17.3, -3.5]}
mauritania: {name: Mauritania, kind: country, code: "MR", in: western-africa, at: [20.3, -10.3]}
niger: {name: Niger, kind: country, code: "NE", in: western-africa, at: [17.4, 9.4]}
nigeria: {name: Nigeria, kind: country, code: "NG", in: western-africa, at: [9.6, 8.1]}
saint-helena: {name: Saint Helena, kind: country, code: "SH", in: western-africa, at: [-15.96, -5.72]}
senegal: {name: Senegal, kind: country, code: "SN", in: western-africa, at: [14.4, -14.5]}
sierra-leone: {name: Sierra Leone, kind: country, code: "SL", in: western-africa, at: [8.6, -11.8]}
togo: {name: Togo, kind: country, code: "TG", in: western-africa, at: [8.5, 1]}

americas: {name: Americas, kind: region, code: "019", at: [15, -88]}
caribbean: {name: Caribbean, kind: subregion, code: "029", in: americas, at: [18, -72], aliases: [West Indies]}
anguilla: {name: Anguilla, kind: country, code: "AI", in: caribbean, at: [18.224, -63.058]}
antigua-and-barbuda: {name: Antigua and Barbuda, kind: country, code: "AG", in: caribbean, at: [17.07, -61.79]}
aruba: {name: Aruba, kind: country, code: "AW", in: caribbean, at: [12.52, -69.97]}
bahamas: {name: Bahamas, kind: country, code: "BS", in: caribbean, at: [24.7, -78.04]}
barbados: {name: Barbados, kind: country, code: "BB", in: caribbean, at: [13.18, -59.56]}
british-virgin-islands: {name: British Virgin Islands, kind: country, code: "VG", in: caribbean, at: [18.424, -64.622]}
caribbean-netherlands: {name: Caribbean Netherlands, kind: country, code: "BQ", in: caribbean, at: [12.18, -68.25]}
cayman-islands: {name: Cayman Islands, kind: country, code: "KY", in: caribbean, at: [19.32, -81.25]}
cuba: {name: Cuba, kind: country, code: "CU", in: caribbean, at: [21.6, -79]}
curacao: {name: Curaçao, kind: country, code: "CW", in: caribbean, at: [12.19, -68.97]}
dominica: {name: Dominica, kind: country, code: "DM", in: caribbean, at: [15.44, -61.36]}
dominican-republic: {name: Dominican Republic, kind: country, code: "DO", in: caribbean, at: [18.9, -70.5]}
grenada: {name: Grenada, kind: country, code: "GD", in: caribbean, at: [12.12, -61.68]}
guadeloupe: {name: Guadeloupe, kind: country, code: "GP", in: caribbean, at: [16.2, -61.65]}
haiti: {name: Haiti, kind: country, code: "HT", in: caribbean, at: [18.94, -72.68]}
jamaica: {name: Jamaica, kind: country, code: "JM", in: caribbean, at: [18.16, -77.32]}
martinique: {name: Martinique, kind: country, code: "MQ", in: caribbean, at: [14.65, -61]}
montserrat: {name: Montserrat, kind: country, code: "MS", in: caribbean, at: [16.738, -62.187]}
puerto-rico: {name: Puerto Rico, kind: country, code: "PR", in: caribbean, at: [18.23, -66.48]}
saint-barthelemy: {name: Saint Barthélemy, kind: country, code: "BL", in: caribbean, at: [17.905, -62.832]}
saint-kitts-and-nevis: {name: Saint Kitts and Nevis, kind: country, code: "KN", in: caribbean, at: [17.33, -62.76]}
saint-lucia: {name: Saint Lucia, kind: country, code: "LC", in: caribbean, at: [13.9, -60.97]}
saint-martin: {name: Saint Martin, kind: country, code: "MF", in: caribbean, at: [18.078, -63.054]}
saint-vincent-and-grenadines: {name: Saint Vincent and Grenadines, kind: country, code: "VC", in: caribbean, at: [13.26, -61.19]}
sint-maarten: {name: Sint Maarten, kind: country, code: "SX", in: caribbean, at: [18.041, -63.069]}
trinidad-and-tobago: {name: Trinidad and Tobago, kind: country, code: "TT", in: caribbean, at: [10.42, -61.29], aliases: [Trinidad]}
turks-and-caicos-islands: {name: Turks and Caicos Islands, kind: country, code: "TC", in: caribbean, at: [21.81, -71.74]}
united-states-virgin-islands: {name: United States Virgin Islands, kind: country, code: "VI", in: caribbean, at: [17.74, -64.76]}
central-america: {name: Central America, kind: subregion, code: "013", in: americas, at: [17, -92]}
belize: {name: Belize, kind: country, code: "BZ", in: central-america, at: [17.2, -88.7]}
costa-rica: {name: Costa Rica, kind: country, code: "CR", in: central-america, at: [10, -84.2]}
el-salvador: {name: El Salvador, kind: country, code: "SV", in: central-america, at: [13.74, -88.87]}
guatemala: {name: Guatemala, kind: country, code: "GT", in: central-america, at: [15.7, -90.4]}
honduras: {name: Honduras, kind: country, code: "HN", in: central-america, at: [14.8, -86.6]}
mexico: {name: Mexico, kind: country, code: "MX", in: central-america, at: [23.9, -102.5]}
nicaragua: {name: Nicaragua, kind: country, code: "NI", in: central-america, at: [12.8, -85]}
panama: {name: Panama, kind: country, code: "PA", in: central-america, at: [8.5, -80.1]}
northern-america: {name: Northern America, kind: subregion, code: "021", in: americas, at: [47, -100]}
bermuda: {name: Bermuda, kind: country, code: "BM", in: northern-america, at: [32.312, -64.76]}
canada: {name: Canada, kind: country, code: "CA", in: northern-america, at: [57.9, -102.4]}
greenland: {name: Greenland, kind: country, code: "GL", in: northern-america, at: [74.8, -41.4]}
saint-pierre-and-miquelon: {name: Saint Pierre and Miquelon, kind: country, code: "PM", in: northern-america, at: [46.95, -56.32]}
united-states: {name: United States, kind: country, code: "US", in: northern-america, at: [39.5, -99.1], aliases: [USA, United States of America, U.S.A., US, U.S.]}
south-america: {name: South America, kind: subregion, code: "005", in: americas, at: [-14, -60]}
argentina: {name: Argentina, kind: country, code: "AR", in: south-america, at: [-35.2, -65.2]}
bolivia: {name: Bolivia, kind: country, code: "BO", in: south-america, at: [-16.7, -64.7]}
bouvet-island: {name: Bouvet Island, kind: country, code: "BV", in: south-america, at: [-54.42, 3.36]}
brazil: {name: Brazil, kind: country, code: "BR", in: south-america, at: [-10.8, -53.1]}
chile: {name: Chile, kind: country, code: "CL", in: south-america, at: [-35.5, -71.2]}
colombia: {name: Colombia, kind: country, code: "CO", in: south-america, at: [3.9, -73.1]}
ecuador: {name: Ecuador, kind: country, code: "EC", in: south-america, at: [-1.4, -78.4]}
falkland-islands: {name: Falkland Islands, kind: country, code: "FK", in: south-america, at: [-51.74, -58.75]}
french-guiana: {name: French Guiana, kind: country, code: "GF", in: south-america, at: [4, -53.1]}
guyana: {name: Guyana, kind: country, code: "GY", in: south-america, at: [4.8, -59], aliases: [British Guiana]}
paraguay: {name: Paraguay, kind: country, code: "PY", in: south-america, at: [-23.2, -58.4]}
peru: {name: Peru, kind: country, code: "PE", in: south-america, at: [-9.2, -74.4]}
south-georgia-and-south-sandwich-islands: {name: South Georgia and South Sandwich Islands, kind: country, code: "GS", in: south-america, at: [-54.37, -36.68], aliases: [South Georgia]}
suriname: {name: Suriname, kind: country, code: "SR", in: south-america, at: [4.1, -55.9], aliases: [Surinam]}
uruguay: {name: Uruguay, kind: country, code: "UY", in: south-america, at: [-32.8, -56]}
venezuela: {name: Venezuela, kind: country, code: "VE", in: south-america, at: [7.1, -66.2]}

asia: {name: Asia, kind: region, code: "142", at: [34, 85]}
central-asia: {name: Central Asia, kind: subregion, code: "143", in: asia, at: [44, 65]}
kazakhstan: {name: Kazakhstan, kind: country, code: "KZ", in: central-asia, at: [48.2, 67.3]}
kyrgyzstan: {name: Kyrgyzstan, kind: country, code: "KG", in: central-asia, at: [41.5, 74.5]}
tajikistan: {name: Tajikistan, kind: country, code: "TJ", in: central-asia, at: [38.5, 71]}
turkmenistan: {name: Turkmenistan, kind: country, code: "TM", in: central-asia, at: [39.1, 59.4]}
uzbekistan: {name: Uzbekistan, kind: country, code: "UZ", in: central-asia, at: [41.8, 63.1]}
eastern-asia: {name: Eastern Asia, kind: subregion, code: "030", in: asia, at: [36, 112], aliases: [East Asia]}
china: {name: China, kind: country, code: "CN", in: eastern-asia, at: [36.6, 103.8]}
hong-kong: {name: Hong Kong, kind: country, code: "HK", in: eastern-asia, at: [22.42, 114.16]}
japan: {name: Japan, kind: country, code: "JP", in: eastern-asia, at: [36.7, 138]}
macao: {name: Macao, kind: country, code: "MO", in: eastern-asia, at: [22.138, 113.557], aliases: [Macau]}
mongolia: {name: Mongolia, kind: country, code: "MN", in: eastern-asia, at: [46.8, 103.1]}
north-korea: {name: North Korea, kind: country, code: "KP", in: eastern-asia, at: [40.2, 127.2]}
south-korea: {name: South Korea, kind: country, code: "KR", in: eastern-asia, at: [36.5, 127.9], aliases: [Republic of Korea]}
taiwan: {name: Taiwan, kind: country, code: "TW", in: eastern-asia, at: [23.8, 121], aliases: [Formosa]}
south-eastern-asia: {name: South-eastern Asia, kind: subregion, code: "035", in: asia, at: [8, 107], aliases: [Southeast Asia, South-East Asia]}
brunei: {name: Brunei, kind: country, code: "BN", in: south-eastern-asia, at: [4.49, 114.6]}
cambodia: {name: Cambodia, kind: country, code: "KH", in: south-eastern-asia, at: [12.7, 104.9]}
indonesia: {name: Indonesia, kind: country, code: "ID", in: south-eastern-asia, at: [-2, 113.9]}
laos: {name: Laos, kind: country, code: "LA", in: south-eastern-asia, at: [18.5, 103.7]}
malaysia: {name: Malaysia, kind: country, code: "MY", in: south-eastern-asia, at: [4, 102]}
myanmar: {name: Myanmar, kind: country, code: "MM", in: south-eastern-asia, at: [21.2, 96.5], aliases: [Burma]}
philippines: {name: Philippines, kind: country, code: "PH", in: south-eastern-asia, at: [16, 121.4]}
singapore: {name: Singapore, kind: country, code: "SG", in: south-eastern-asia, at: [1.36, 103.81]}
thailand: {name: Thailand, kind: country, code: "TH", in: south-eastern-asia, at: [15.1, 101], aliases: [Siam]}
timor-leste: {name: Timor-Leste, kind: country, code: "TL", in: south-eastern-asia, at: [-8.8, 125.94], aliases: [East Timor]}
vietnam: {name: Vietnam, kind: country, code: "VN", in: south-eastern-asia, at: [15.5, 107.9], aliases: [Viet Nam]}
southern-asia: {name: Southern Asia, kind: subregion, code: "034", in: asia, at: [26, 74], aliases: [South Asia]}
afghanistan: {name: Afghanistan, kind: country, code: "AF", in: southern-asia, at: [33.8, 66]}
bangladesh: {name: Bangladesh, kind: country, code: "BD", in: southern-asia, at: [23.9, 90.2], aliases: [East Pakistan]}
bhutan: {name: Bhutan, kind: country, code: "BT", in: southern-asia, at: [27.4, 90.4]}
india: {name: India, kind: country, code: "IN", in: southern-asia, at: [22.9, 79.6]}
iran: {name: Iran, kind: country, code: "IR", in: southern-asia, at: [32.6, 54.3], aliases: [Persia]}
maldives: {name: Maldives, kind: country, code: "MV", in: southern-asia, at: [4.18, 73.51]}
nepal: {name: Nepal, kind: country, code: "NP", in: southern-asia, at: [28.2, 83.9]}
pakistan: {name: Pakistan, kind: country, code: "PK", in: southern-asia, at: [29.9, 69.3]}
sri-lanka: {name: Sri Lanka, kind: country, code: "LK", in: southern-asia, at: [7.6, 80.7], aliases: [Ceylon]}
western-asia: {name: Western Asia, kind: subregion, code: "145", in: asia, at: [30, 43], aliases: [West Asia]}
armenia: {name: Armenia, kind: country, code: "AM", in: western-asia, at: [40.3, 44.9]}
azerbaijan: {name: Azerbaijan, kind: country, code: "AZ", in: western-asia, at: [40.3, 47.7]}
bahrain: {name: Bahrain, kind: country, code: "BH", in: western-asia, at: [26.05, 50.55]}
cyprus: {name: Cyprus, kind: country, code: "CY", in: western-asia, at: [34.91, 32.95]}
georgia: {name: Georgia, kind: country, code: "GE", in: western-asia, at: [42.2, 43.5]}
iraq: {name: Iraq, kind: country, code: "IQ", in: western-asia, at: [33, 43.7]}
israel: {name: Israel, kind: country, code: "IL", in: western-asia, at: [31.44, 34.66]}
jordan: {name: Jordan, kind: country, code: "JO", in: western-asia, at: [31.2, 36.8]}
kuwait: {name: Kuwait, kind: country, code: "KW", in: western-asia, at: [29.32, 47.56]}
lebanon: {name: Lebanon, kind: country, code: "LB", in: western-asia, at: [33.92, 35.88]}
oman: {name: Oman, kind: country, code: "OM", in: western-asia, at: [20.6, 56.1]}
palestine: {name: Palestine, kind: country, code: "PS", in: western-asia, at: [31.95, 35.24]}
qatar: {name: Qatar, kind: country, code: "QA", in: western-asia, at: [25.31, 51.19]}
saudi-arabia: {name: Saudi Arabia, kind: country, code: "SA", in: western-asia, at: [24.1, 44.5]}
syria: {name: Syria, kind: country, code: "SY", in: western-asia, at: [35, 38.5]}
turkiye: {name: Türkiye, kind: country, code: "TR", in: western-asia, at: [39, 35.4], aliases: [Turkey]}
united-arab-emirates: {name: United Arab Emirates, kind: country, code: "AE", in: western-asia, at: [23.9, 54.3]}
yemen: {name: Yemen, kind: country, code: "YE", in: western-asia, at: [15.9, 47.5]}

europe: {name: Europe, kind: region, code: "150", at: [51, 15]}
eastern-europe: {name: Eastern Europe, kind: subregion, code: "151", in: europe, at: [52, 30]}
belarus: {name: Belarus, kind: country, code: "BY", in: eastern-europe, at: [53.5, 28]}
bulgaria: {name: Bulgaria, kind: country, code: "BG", in: eastern-europe, at: [42.8, 25.2]}
czechia: {name: Czechia, kind: country, code: "CZ", in: eastern-europe, at: [49.7, 15.3], aliases: [Czech Republic]}
hungary: {name: Hungary, kind: country, code: "HU", in: eastern-europe, at: [47.2, 19.4]}
moldova: {name: Moldova, kind: country, code: "MD", in: eastern-europe, at: [47.2, 28.5]}
poland: {name: Poland, kind: country, code: "PL", in: eastern-europe, at: [52.1, 19.4]}
romania: {name: Romania, kind: country, code: "RO", in: eastern-europe, at: [45.9, 25]}
russia: {name: Russia, kind: country, code: "RU", in: eastern-europe, at: [61.7, 99.1], aliases: [Russian Federation]}
slovakia: {name: Slovakia, kind: country, code: "SK", in: eastern-europe, at: [48.7, 19.5]}
ukraine: {name: Ukraine, kind: country, code: "UA", in: eastern-europe, at: [49.2, 31.3]}
northern-europe: {name: Northern Europe, kind: subregion, code: "154", in: europe, at: [60, 12]}
aland-islands: {name: Åland Islands, kind: country, code: "AX", in: northern-europe, at: [60.23, 19.94]}
denmark: {name: Denmark, kind: country, code: "DK", in: northern-europe, at: [56.2, 9.4]}
estonia: {name: Estonia, kind: country, code: "EE", in: northern-europe, at: [58.7, 25.8]}
faroe-islands: {name: Faroe Islands, kind: country, code: "FO", in: northern-europe, at: [62.14, -6.99]}
finland: {name: Finland, kind: country, code: "FI", in: northern-europe, at: [64.5, 26.3]}
guernsey: {name: Guernsey, kind: country, code: "GG", in: northern-europe, at: [49.463, -2.577]}
iceland: {name: Iceland, kind: country, code: "IS", in: northern-europe, at: [65, -18.6]}
ireland: {name: Ireland, kind: country, code: "IE", in: northern-europe, at: [53.2, -8.1]}
isle-of-man: {name: Isle of Man, kind: country, code: "IM", in: northern-europe, at: [54.23, -4.53]}
jersey: {name: Jersey, kind: country, code: "JE", in: northern-europe, at: [49.22, -2.13]}
latvia: {name: Latvia, kind: country, code: "LV", in: northern-europe, at: [56.9, 24.9]}
lithuania: {name: Lithuania, kind: country, code: "LT", in: northern-europe, at: [55.3, 23.9]}
norway: {name: Norway, kind: country, code: "NO", in: northern-europe, at: [64.2, 14]}
svalbard-and-jan-mayen: {name: Svalbard and Jan Mayen, kind: country, code: "SJ", in: northern-europe, at: [78.7, 16.5]}
sweden: {name: Sweden, kind: country, code: "SE", in: northern-europe, at: [62.8, 16.7]}
united-kingdom: {name: United Kingdom, kind: country, code: "GB", in: northern-europe, at: [53.9, -2.5], aliases: [UK, U.K., Great Britain, Britain]}
southern-europe: {name: Southern Europe, kind: subregion, code: "039", in: europe, at: [42, 12]}
albania: {name: Albania, kind: country, code: "AL", in: southern-europe, at: [41.1, 20.1]}
andorra: {name: Andorra, kind: country, code: "AD", in: southern-europe, at: [42.54, 1.56]}
bosnia-and-herzegovina: {name: Bosnia and Herzegovina, kind: country, code: "BA", in: southern-europe, at: [44.2, 17.8]}
croatia: {name: Croatia, kind: country, code: "HR", in: southern-europe, at: [45.4, 15.9]}
gibraltar: {name: Gibraltar, kind: country, code: "GI", in: southern-europe, at: [36.13, -5.347]}
greece: {name: Greece, kind: country, code: "GR", in: southern-europe, at: [39.5, 22.6]}
italy: {name: Italy, kind: country, code: "IT", in: southern-europe, at: [43.5, 12.2]}
kosovo: {name: Kosovo, kind: country, code: "XK", in: southern-europe, at: [42.57, 20.87]}
malta: {name: Malta, kind: country, code: "MT", in: southern-europe, at: [35.89, 14.44]}
montenegro: {name: Montenegro, kind: country, code: "ME", in: southern-europe, at: [42.79, 19.24]}
north-macedonia: {name: North Macedonia, kind: country, code: "MK", in: southern-europe, at: [41.59, 21.68]}
portugal: {name: Portugal, kind: country, code: "PT", in: southern-europe, at: [39.7, -8]}
san-marino: {name: San Marino, kind: country, code: "SM", in: southern-europe, at: [43.937, 12.443]}
serbia: {name: Serbia, kind: country, code: "RS", in: southern-europe, at: [44.2, 20.8]}
slovenia: {name: Slovenia, kind: country, code: "SI", in: southern-europe, at: [46.12, 14.81]}
spain: {name: Spain, kind: country, code: "ES", in: southern-europe, at: [40.4, -3.6]}
vatican-city: {name: Vatican City, kind: country, code: "VA", in: southern-europe, at: [41.903, 12.454]}
western-europe: {name: Western Europe, kind: subregion, code: "155", in: europe, at: [48.5, 6]}
austria: {name: Austria, kind: country, code: "AT", in: western-europe, at: [47.6, 14.1]}
belgium: {name: Belgium, kind: country, code: "BE", in: western-europe, at: [50.6, 4.6]}
france: {name: France, kind: country, code: "FR", in: western-europe, at: [46.6, 2.5]}
germany: {name: Germany, kind: country, code: "DE", in: western-europe, at: [51.1, 10.4]}
liechtenstein: {name: Liechtenstein, kind: country, code: "LI", in: western-europe, at: [47.14, 9.54]}
luxembourg: {name: Luxembourg, kind: country, code: "LU", in: western-europe, at: [49.77, 6.07]}
monaco: {name: Monaco, kind: country, code: "MC", in: western-europe, at: [43.74, 7.398]}
netherlands: {name: Netherlands, kind: country, code: "NL", in: western-europe, at: [52.3, 5.6], aliases: [Holland]}
switzerland: {name: Switzerland, kind: country, code: "CH", in: western-europe, at: [46.8, 8.2]}

oceania: {name: Oceania, kind: region, code: "009", at: [-18, 155]}
australia-and-new-zealand: {name: Australia and New Zealand, kind: subregion, code: "053", in: oceania, at: [-28, 140]}
australia: {name: Australia, kind: country, code: "AU", in: australia-and-new-zealand, at: [-25.6, 134.4]}
christmas-island: {name: Christmas Island, kind: country, code: "CX", in: australia-and-new-zealand, at: [-10.48, 105.63]}
cocos-keeling-islands: {name: Cocos (Keeling) Islands, kind: country, code: "CC", in: australia-and-new-zealand, at: [-12.18, 96.83]}
heard-and-mcdonald-islands: {name: Heard and McDonald Islands, kind: country, code: "HM", in: australia-and-new-zealand, at: [-53.09, 73.51]}
new-zealand: {name: New Zealand, kind: country, code: "NZ", in: australia-and-new-zealand, at: [-44, 170.5]}
norfolk-island: {name: Norfolk Island, kind: country, code: "NF", in: australia-and-new-zealand, at: [-29.035, 167.955]}
melanesia: {name: Melanesia, kind: subregion, code: "054", in: oceania, at: [-10, 158]}
fiji: {name: Fiji, kind: country, code: "FJ", in: melanesia, at: [-17.82, 177.98]}
new-caledonia: {name: New Caledonia, kind: country, code: "NC", in: melanesia, at: [-21.33, 165.49]}
papua-new-guinea: {name: Papua New Guinea, kind: country, code: "PG", in: melanesia, at: [-6.6, 144.2]}
solomon-islands: {name: Solomon Islands, kind: country, code: "SB", in: melanesia, at: [-9.62, 160.17]}
vanuatu: {name: Vanuatu, kind: country, code: "VU", in: melanesia, at: [-15.23, 166.85]}
micronesia: {name: Micronesia, kind: subregion, code: "057", in: oceania, at: [8, 155]}
federated-states-of-micronesia: {name: Federated States of Micronesia, kind: country, code: "FM", in: micronesia, at: [6.88, 158.23]}
guam: {name: Guam, kind: country, code: "GU", in: micronesia, at: [13.44, 144.77]}
kiribati: {name: Kiribati, kind: country, code: "KI", in: micronesia, at: [1.35, 173]}
marshall-islands: {name: Marshall Islands, kind: country, code: "MH", in: micronesia, at: [7.1, 171.36]}
nauru: {name: Nauru, kind: country, code: "NR", in: micronesia, at: [-0.521, 166.933]}
northern-mariana-islands: {name: Northern Mariana Islands, kind: country, code: "MP", in: micronesia, at: [15.18, 145.74]}
palau: {name: Palau, kind: country, code: "PW", in: micronesia, at: [7.51, 134.58]}
united-states-minor-outlying-islands: {name: United States Minor Outlying Islands, kind: country, code: "UM", in: micronesia, at: [5.881, -162.076]}
polynesia: {name: Polynesia, kind: subregion, code: "061", in: oceania, at: [-16, -160]}
american-samoa: {name: American Samoa, kind: country, code: "AS", in: polynesia, at: [-14.3, -170.72]}
cook-islands: {name: Cook Islands, kind: country, code: "CK", in: polynesia, at: [-21.219, -159.786]}
french-polynesia: {name: French Polynesia, kind: country, code: "PF", in: polynesia, at: [-17.66, -149.42]}
niue: {name: Niue, kind: country, code: "NU", in: polynesia, at: [-19.05, -169.87]}
pitcairn-islands: {name: Pitcairn Islands, kind: country, code: "PN", in: polynesia, at: [-24.367, -128.317]}
samoa: {name: Samoa, kind: country, code: "WS", in: polynesia, at: [-13.63, -172.44]}
tokelau: {name: Tokelau, kind: country, code: "TK", in: polynesia, at: [-9.36, -171.19]}
tonga: {name: Tonga, kind: country, code: "TO", in: polynesia, at: [-21.17, -175.2]}
tuvalu: {name: Tuvalu, kind: country, code: "TV", in: polynesia, at: [-8.502, 179.205]}
wallis-and-futuna: {name: Wallis and Futuna, kind: country, code: "WF", in: polynesia, at: [-13.282, -176.162]}
