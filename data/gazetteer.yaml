# Places within and across countries, which names in imported files are matched against. Model-labelled.
# "at" is a latitude and longitude near the middle, for maps; it is not a find-spot.
# "needs-context" marks a name with a well-known namesake: it is matched only beside a place that confirms it.

# Areas, realms and peoples that cross today's borders, each in the smallest region that holds it
mesopotamia: {name: Mesopotamia, kind: area, in: western-asia, at: [33.5, 43.7]}
levant: {name: Levant, kind: area, in: western-asia, at: [33.5, 36]}
arabia: {name: Arabia, kind: area, in: western-asia, at: [23.5, 45], aliases: [Arabian Peninsula]}
assyria: {name: Assyria, kind: area, in: western-asia, at: [36.2, 42.6]}
southern-levant: {name: Southern Levant, kind: area, in: levant, at: [31.7, 35.2], aliases: [Canaan]}
middle-east: {name: Middle East, kind: area, in: asia, at: [30, 45], aliases: [Near East]}
korea: {name: Korea, kind: area, in: eastern-asia, at: [38, 127.3]}
bengal: {name: Bengal, kind: area, in: southern-asia, at: [23.6, 88.9]}
kashmir: {name: Kashmir, kind: area, in: southern-asia, at: [34.1, 74.8]}
punjab: {name: Punjab, kind: area, in: southern-asia, at: [31.2, 74.3]}
punjab-hills: {name: Punjab Hills, kind: area, in: southern-asia, at: [32.1, 76.3]}
teesta-valley: {name: Teesta Valley, kind: area, in: southern-asia, at: [26.6, 88.7], aliases: [Tista Valley]}
gandhara: {name: Gandhara, kind: area, in: southern-asia, at: [34.1, 71.8]}
indian-subcontinent: {name: Indian subcontinent, kind: area, in: southern-asia, at: [22, 78], aliases: [British India]}
borneo: {name: Borneo, kind: area, in: south-eastern-asia, at: [0.9, 114]}
straits-settlements: {name: Straits Settlements, kind: area, in: south-eastern-asia, at: [2.2, 102.3]}
transoxiana: {name: Transoxiana, kind: area, in: central-asia, at: [40.2, 66], aliases: [Sogdia, Sogdiana]}
sahara: {name: Sahara, kind: area, in: africa, at: [23, 5]}
sahel: {name: Sahel, kind: area, in: africa, at: [15, 5]}
nubia: {name: Nubia, kind: area, in: northern-africa, at: [21.5, 31]}
maghreb: {name: Maghreb, kind: area, in: northern-africa, at: [33, 2]}
senegal-valley: {name: Senegal Valley, kind: area, in: western-africa, at: [16.4, -14.7]}
senegambia: {name: Senegambia, kind: area, in: western-africa, at: [14, -15]}
jaman: {name: Jaman, kind: area, in: western-africa, at: [7.9, -2.8], aliases: [Gyaman]}
congo: {name: Congo, kind: area, in: middle-africa, at: [-2, 19]}
ubangi: {name: Ubangi, kind: area, in: middle-africa, at: [4.2, 19.3]}
baltic-provinces: {name: Baltic Provinces, kind: area, in: europe, at: [57.8, 25]}
lapland: {name: Lapland, kind: area, in: europe, at: [67.8, 21], aliases: [Sápmi]}
balkans: {name: Balkans, kind: area, in: europe, at: [43, 22]}
scandinavia: {name: Scandinavia, kind: area, in: northern-europe, at: [62, 13]}
british-isles: {name: British Isles, kind: area, in: northern-europe, at: [54, -3.5]}
iberian-peninsula: {name: Iberian Peninsula, kind: area, in: southern-europe, at: [40.2, -4.5]}
north-america: {name: North America, kind: area, in: americas, at: [45, -100]}
latin-america: {name: Latin America, kind: area, in: americas, at: [-8, -62]}
mesoamerica: {name: Mesoamerica, kind: area, in: central-america, at: [17.5, -94]}
mariana-islands: {name: Mariana Islands, kind: area, in: micronesia, at: [15.2, 145.7], aliases: [Marianas]}
sasanian-empire: {name: Sasanian Empire, kind: realm, in: asia, at: [33, 52], aliases: [Sasanian, Sassanian, Sassanid Empire]}
harsha-empire: {name: Harsha Empire, kind: realm, in: india, at: [27, 80]}
western-chalukya: {name: Western Chalukya, kind: realm, in: india, at: [17.9, 76.9]}
tang-china: {name: Tang China, kind: realm, in: china, at: [34.3, 108.9], aliases: [Tang dynasty]}
northern-zhou: {name: Northern Zhou, kind: realm, in: china, at: [34.3, 108.9]}
aztec-core: {name: Aztec Core, kind: realm, in: mexico, at: [19.4, -99.1]}
castile-and-leon: {name: Castile and León, kind: realm, in: spain, at: [41.6, -4.7], aliases: [Castile, Alfonso X]}
acholi: {name: Acholi, kind: people, in: eastern-africa, at: [3.2, 32.4]}
afar: {name: Afar, kind: people, in: eastern-africa, at: [12, 41]}
maasai: {name: Maasai, kind: people, in: eastern-africa, at: [-2.5, 36.5], aliases: [Masai]}
teso: {name: Teso, kind: people, in: eastern-africa, at: [1.6, 33.8]}
darod: {name: Darod, kind: people, in: eastern-africa, at: [9, 48], aliases: [Darod Somaliland]}
baggara: {name: Baggara, kind: people, in: africa, at: [11.5, 25], aliases: [Bagara]}
chokwe: {name: Chokwe, kind: people, in: africa, at: [-9.5, 20.5]}
tsonga: {name: Tsonga, kind: people, in: africa, at: [-24.5, 32.3], aliases: [Thonga]}
venda: {name: Venda, kind: people, in: africa, at: [-22.9, 30.5], aliases: [Bavenda]}
vai: {name: Vai, kind: people, in: western-africa, at: [7, -11.2], aliases: [Vei]}
yoruba: {name: Yoruba, kind: people, in: western-africa, at: [7.6, 4]}
hausa: {name: Hausa, kind: people, in: western-africa, at: [12.3, 8]}
ndyuka: {name: Ndyuka, kind: people, in: south-america, at: [4.3, -54.6]}

# Africa
upper-egypt: {name: Upper Egypt, kind: area, in: egypt, at: [26, 32.6]}
lower-egypt: {name: Lower Egypt, kind: area, in: egypt, at: [30.8, 31], aliases: [Nile Delta]}
sinai: {name: Sinai, kind: area, in: egypt, at: [29.5, 33.8]}
fayyum: {name: Fayyum, kind: area, in: egypt, at: [29.3, 30.8], aliases: [Fayyum Oasis, Fayum, Faiyum]}
cairo: {name: Cairo, kind: town, in: egypt, at: [30.04, 31.24]}
alexandria: {name: Alexandria, kind: town, in: egypt, at: [31.2, 29.92], needs-context: true}
giza: {name: Giza, kind: site, in: egypt, at: [29.98, 31.13]}
saqqara: {name: Saqqara, kind: site, in: egypt, at: [29.87, 31.22], aliases: [Sakkara]}
memphis-egypt: {name: Memphis, kind: site, in: egypt, at: [29.85, 31.25], needs-context: true}
tell-dafana: {name: Tell Dafana, kind: site, in: egypt, at: [30.86, 32.17], aliases: [Tell Defenna]}
tell-basta: {name: Tell Basta, kind: site, in: egypt, at: [30.57, 31.51], aliases: [Bubastis]}
amarna: {name: Amarna, kind: site, in: egypt, at: [27.65, 30.9], aliases: [Tell el-Amarna]}
thebes-egypt: {name: Thebes, kind: site, in: upper-egypt, at: [25.72, 32.61]}
luxor: {name: Luxor, kind: site, in: upper-egypt, at: [25.69, 32.64]}
karnak: {name: Karnak, kind: site, in: upper-egypt, at: [25.72, 32.66]}
deir-el-medina: {name: Deir el-Medina, kind: site, in: upper-egypt, at: [25.73, 32.6]}
abydos: {name: Abydos, kind: site, in: upper-egypt, at: [26.18, 31.92], needs-context: true}
aswan: {name: Aswan, kind: site, in: upper-egypt, at: [24.09, 32.9]}
fur: {name: Fur, kind: people, in: sudan, at: [13, 24.3]}
kababish: {name: Kababish, kind: people, in: sudan, at: [15.5, 29]}
darfur: {name: Darfur, kind: area, in: sudan, at: [13.5, 24]}
kordofan: {name: Kordofan, kind: area, in: sudan, at: [12.8, 29.5]}
carthage: {name: Carthage, kind: site, in: tunisia, at: [36.85, 10.32]}
fez: {name: Fez, kind: town, in: morocco, at: [34.03, -5], aliases: [Fes]}
marrakesh: {name: Marrakesh, kind: town, in: morocco, at: [31.63, -8], aliases: [Marrakech]}
didinga: {name: Didinga, kind: people, in: south-sudan, at: [4.3, 33.6]}
eritrean-highlands: {name: Eritrean Highlands, kind: area, in: eritrea, at: [15.2, 38.9]}
anseba: {name: Anseba, kind: area, in: eritrea, at: [16, 38.3], aliases: [Ansaba]}
tigray: {name: Tigray, kind: area, in: ethiopia, at: [14, 38.9], aliases: [Gabata (Tigray)]}
wag: {name: Wag, kind: area, in: ethiopia, at: [12.6, 39]}
shoa-gojam-and-begemder: {name: "Shoa, Gojam and Begemder", kind: area, in: ethiopia, at: [10.8, 38.2], aliases: [Shoa Gojam Begemder]}
addis-ababa: {name: Addis Ababa, kind: town, in: ethiopia, at: [9.03, 38.74]}
somaliland: {name: Somaliland, kind: area, in: somalia, at: [9.8, 46], aliases: [Somaliland Coast]}
kikuyu: {name: Kikuyu, kind: people, in: kenya, at: [-0.7, 37]}
samburu: {name: Samburu, kind: people, in: kenya, at: [1.3, 37]}
tiriki: {name: Tiriki, kind: people, in: kenya, at: [0.1, 34.8]}
nairobi: {name: Nairobi, kind: town, in: kenya, at: [-1.29, 36.82]}
mombasa: {name: Mombasa, kind: town, in: kenya, at: [-4.04, 39.67]}
lamu: {name: Lamu, kind: town, in: kenya, at: [-2.27, 40.9]}
buganda: {name: Buganda, kind: area, in: uganda, at: [0.4, 32.2]}
bunyoro: {name: Bunyoro, kind: area, in: uganda, at: [1.5, 31.3]}
lango: {name: Lango, kind: people, in: uganda, at: [2.2, 32.9]}
kagera: {name: Kagera, kind: area, in: tanzania, at: [-1.9, 31.3]}
kilimanjaro: {name: Kilimanjaro, kind: area, in: tanzania, at: [-3.3, 37.4]}
zanzibar: {name: Zanzibar, kind: island, in: tanzania, at: [-6.16, 39.3]}
kilwa-kisiwani: {name: Kilwa Kisiwani, kind: site, in: tanzania, at: [-8.96, 39.5]}
sukuma: {name: Sukuma, kind: people, in: tanzania, at: [-3, 33.2]}
maasai-of-tanzania: {name: Maasai of Tanzania, kind: people, in: tanzania, at: [-3.8, 36.7], aliases: [Maasai Tanzania]}
atonga: {name: Atonga, kind: people, in: malawi, at: [-11.8, 34.1]}
zomba: {name: Zomba, kind: town, in: malawi, at: [-15.39, 35.32]}
bemba: {name: Bemba, kind: people, in: zambia, at: [-10.5, 31.2]}
ila: {name: Ila, kind: people, in: zambia, at: [-15.7, 26.5], aliases: [Ba-ila]}
kayambi: {name: Kayambi, kind: town, in: zambia, at: [-9.45, 31.97]}
grande-comore: {name: Grande Comore, kind: island, in: comoros, at: [-11.65, 43.33], aliases: [Ngazidja]}
anjouan: {name: Anjouan, kind: island, in: comoros, at: [-12.22, 44.43]}
merina: {name: Merina, kind: people, in: madagascar, at: [-19, 47.4]}
sakalava: {name: Sakalava, kind: people, in: madagascar, at: [-18, 45]}
bas-congo: {name: Bas-Congo, kind: area, in: democratic-republic-of-the-congo, at: [-5.3, 14.3]}
maniema: {name: Maniema, kind: area, in: democratic-republic-of-the-congo, at: [-3, 26.3]}
luba: {name: Luba, kind: people, in: democratic-republic-of-the-congo, at: [-7.5, 25.3]}
mba: {name: Mba, kind: people, in: democratic-republic-of-the-congo, at: [1.2, 25.3]}
benguela: {name: Benguela, kind: area, in: angola, at: [-12.8, 13.9]}
moxico: {name: Moxico, kind: area, in: angola, at: [-13, 20.5]}
jinga: {name: Jinga, kind: people, in: angola, at: [-8.8, 16.3]}
nsungli: {name: Nsungli, kind: people, in: cameroon, at: [6.5, 10.8]}
ndjamena: {name: N’Djamena, kind: town, in: chad, at: [12.13, 15.06]}
igboland: {name: Igboland, kind: area, in: nigeria, at: [5.8, 7.3]}
bende: {name: Bende, kind: area, in: nigeria, at: [5.56, 7.63]}
borno: {name: Borno, kind: area, in: nigeria, at: [11.8, 13.1], aliases: [Bornu]}
ijaw: {name: Ijaw, kind: people, in: nigeria, at: [4.8, 6.1]}
umon: {name: Umon, kind: people, in: nigeria, at: [5.4, 8]}
lagos: {name: Lagos, kind: town, in: nigeria, at: [6.52, 3.38]}
abeokuta: {name: Abeokuta, kind: town, in: nigeria, at: [7.15, 3.35]}
benin-city: {name: Benin City, kind: town, in: nigeria, at: [6.34, 5.62]}
ijebu-ode: {name: Ijebu Ode, kind: town, in: nigeria, at: [6.82, 3.92]}
kwoi: {name: Kwoi, kind: town, in: nigeria, at: [9.46, 8]}
nok: {name: Nok, kind: town, in: nigeria, at: [9.5, 8.02]}
port-harcourt: {name: Port Harcourt, kind: town, in: nigeria, at: [4.82, 7.03]}
sagamu: {name: Sagamu, kind: town, in: nigeria, at: [6.84, 3.65], aliases: [Shagamu]}
kano: {name: Kano, kind: town, in: nigeria, at: [12, 8.52]}
accra: {name: Accra, kind: town, in: ghana, at: [5.6, -0.19]}
kumasi: {name: Kumasi, kind: town, in: ghana, at: [6.69, -1.62]}
asante: {name: Asante, kind: people, in: ghana, at: [6.7, -1.5], aliases: [Ashanti]}
dogon: {name: Dogon, kind: people, in: mali, at: [14.4, -3.4]}
timbuktu: {name: Timbuktu, kind: town, in: mali, at: [16.77, -3.01]}
moudjeria: {name: Moudjeria, kind: town, in: mauritania, at: [17.88, -12.33]}
banjul: {name: Banjul, kind: town, in: gambia, at: [13.45, -16.58]}
bafata: {name: Bafatá, kind: town, in: guinea-bissau, at: [12.17, -14.66]}
cape-town: {name: Cape Town, kind: town, in: south-africa, at: [-33.92, 18.42]}

# Asia
northeast-india: {name: Northeast India, kind: area, in: india, at: [26, 93], aliases: [North-East India, North Eastern India, Northeastern India]}
south-india: {name: South India, kind: area, in: india, at: [12.5, 78], aliases: [Southern India]}
deccan: {name: Deccan, kind: area, in: india, at: [17.5, 77]}
bundelkhand: {name: Bundelkhand, kind: area, in: india, at: [25, 79.3]}
manipur: {name: Manipur, kind: state, code: IN-MN, in: northeast-india, at: [24.75, 93.85]}
nagaland: {name: Nagaland, kind: state, in: northeast-india, at: [26.1, 94.5]}
mizoram: {name: Mizoram, kind: state, in: northeast-india, at: [23.3, 92.85], aliases: [Lushai Hills]}
meghalaya: {name: Meghalaya, kind: state, in: northeast-india, at: [25.55, 91.3]}
assam: {name: Assam, kind: state, in: northeast-india, at: [26.3, 92.7]}
tripura: {name: Tripura, kind: state, in: northeast-india, at: [23.75, 91.7]}
arunachal-pradesh: {name: Arunachal Pradesh, kind: state, in: northeast-india, at: [28.1, 94.6]}
sikkim: {name: Sikkim, kind: state, in: northeast-india, at: [27.55, 88.5]}
khasi: {name: Khasi, kind: people, in: meghalaya, at: [25.55, 91.65], aliases: [Khasi Hills]}
mizo: {name: Mizo, kind: people, in: mizoram, at: [23.5, 92.8], aliases: [Lushai]}
imphal: {name: Imphal, kind: town, in: manipur, at: [24.81, 93.94]}
andhra-pradesh: {name: Andhra Pradesh, kind: state, in: south-india, at: [15.7, 79.5]}
karnataka: {name: Karnataka, kind: state, in: south-india, at: [14.7, 76]}
kerala: {name: Kerala, kind: state, in: south-india, at: [10.3, 76.4]}
tamil-nadu: {name: Tamil Nadu, kind: state, in: south-india, at: [11, 78.4]}
telangana: {name: Telangana, kind: state, in: south-india, at: [17.8, 79]}
bihar: {name: Bihar, kind: state, in: india, at: [25.7, 85.6]}
chhattisgarh: {name: Chhattisgarh, kind: state, in: india, at: [21.4, 82]}
goa: {name: Goa, kind: state, in: india, at: [15.35, 74.05]}
gujarat: {name: Gujarat, kind: state, in: india, at: [22.9, 71.8]}
haryana: {name: Haryana, kind: state, in: india, at: [29.2, 76.3]}
himachal-pradesh: {name: Himachal Pradesh, kind: state, in: india, at: [31.9, 77.2]}
jharkhand: {name: Jharkhand, kind: state, in: india, at: [23.6, 85.5]}
madhya-pradesh: {name: Madhya Pradesh, kind: state, in: india, at: [23.5, 78.3]}
maharashtra: {name: Maharashtra, kind: state, in: india, at: [19.4, 76]}
odisha: {name: Odisha, kind: state, in: india, at: [20.5, 84.4], aliases: [Orissa]}
rajasthan: {name: Rajasthan, kind: state, in: india, at: [26.6, 73.8]}
uttar-pradesh: {name: Uttar Pradesh, kind: state, in: india, at: [26.9, 80.6]}
uttarakhand: {name: Uttarakhand, kind: state, in: india, at: [30.1, 79.2]}
west-bengal: {name: West Bengal, kind: state, in: [india, bengal], at: [23.5, 87.9]}
kolkata: {name: Kolkata, kind: town, in: west-bengal, at: [22.57, 88.36], aliases: [Calcutta]}
delhi: {name: Delhi, kind: town, in: india, at: [28.61, 77.21], aliases: [New Delhi]}
mumbai: {name: Mumbai, kind: town, in: maharashtra, at: [19.08, 72.88], aliases: [Bombay]}
chennai: {name: Chennai, kind: town, in: tamil-nadu, at: [13.08, 80.27], aliases: [Madras]}
mysore: {name: Mysore, kind: town, in: karnataka, at: [12.3, 76.65], aliases: [Mysuru]}
kochi-india: {name: Kochi, kind: town, in: kerala, at: [9.97, 76.28], aliases: [Cochin]}
dhaka: {name: Dhaka, kind: town, in: [bangladesh, bengal], at: [23.76, 90.39], aliases: [Dacca]}
sindh: {name: Sindh, kind: area, in: pakistan, at: [26, 68.6], aliases: [Sind]}
mohenjo-daro: {name: Mohenjo-daro, kind: site, in: sindh, at: [27.33, 68.14]}
harappa: {name: Harappa, kind: site, in: [pakistan, punjab], at: [30.63, 72.86]}
lahore: {name: Lahore, kind: site, in: [pakistan, punjab], at: [31.55, 74.34]}
kandy: {name: Kandy, kind: town, in: sri-lanka, at: [7.29, 80.64]}
colombo: {name: Colombo, kind: town, in: sri-lanka, at: [6.93, 79.86]}
kathmandu: {name: Kathmandu, kind: town, in: nepal, at: [27.71, 85.32]}
iranian-azerbaijan: {name: Iranian Azerbaijan, kind: area, in: iran, at: [37.9, 46.3], aliases: [East Azerbaijan, West Azerbaijan]}
kerman: {name: Kerman, kind: area, in: iran, at: [30, 57.3]}
luristan: {name: Luristan, kind: area, in: iran, at: [33.5, 48.4], aliases: [Lorestan]}
susa: {name: Susa, kind: site, in: iran, at: [32.19, 48.26], needs-context: true}
shahr-e-sukhteh: {name: Shahr-e Sukhteh, kind: site, in: iran, at: [30.6, 61.33], aliases: [Shahr-i Sokhta]}
persepolis: {name: Persepolis, kind: site, in: iran, at: [29.93, 52.89]}
tehran: {name: Tehran, kind: town, in: iran, at: [35.69, 51.39]}
isfahan: {name: Isfahan, kind: town, in: iran, at: [32.65, 51.67]}
ur: {name: Ur, kind: site, in: [iraq, mesopotamia], at: [30.96, 46.1]}
uruk: {name: Uruk, kind: site, in: [iraq, mesopotamia], at: [31.32, 45.64]}
babylon: {name: Babylon, kind: site, in: [iraq, mesopotamia], at: [32.54, 44.42]}
nippur: {name: Nippur, kind: site, in: [iraq, mesopotamia], at: [32.13, 45.23]}
nimrud: {name: Nimrud, kind: site, in: [iraq, mesopotamia], at: [36.1, 43.33]}
nineveh: {name: Nineveh, kind: site, in: [iraq, mesopotamia], at: [36.36, 43.15]}
khorsabad: {name: Khorsabad, kind: site, in: [iraq, mesopotamia], at: [36.51, 43.23]}
assur: {name: Assur, kind: site, in: [iraq, mesopotamia], at: [35.46, 43.26], aliases: [Ashur]}
kouyunjik: {name: Kouyunjik, kind: site, in: nineveh, at: [36.36, 43.15], aliases: [Kuyunjik]}
baghdad: {name: Baghdad, kind: town, in: [iraq, mesopotamia], at: [33.32, 44.37]}
aleppo: {name: Aleppo, kind: town, in: [syria, levant], at: [36.2, 37.16]}
damascus: {name: Damascus, kind: town, in: [syria, levant], at: [33.51, 36.29]}
tartus: {name: Tartus, kind: town, in: [syria, levant], at: [34.89, 35.89]}
palmyra: {name: Palmyra, kind: town, in: [syria, levant], at: [34.55, 38.27]}
beirut: {name: Beirut, kind: town, in: [lebanon, levant], at: [33.89, 35.5]}
byblos: {name: Byblos, kind: town, in: [lebanon, levant], at: [34.12, 35.65]}
lachish: {name: Lachish, kind: site, in: [israel, southern-levant], at: [31.56, 34.85]}
megiddo: {name: Megiddo, kind: site, in: [israel, southern-levant], at: [32.58, 35.18]}
petra: {name: Petra, kind: site, in: [jordan, southern-levant], at: [30.33, 35.44]}
jerusalem: {name: Jerusalem, kind: town, in: southern-levant, at: [31.78, 35.22]}
anatolia: {name: Anatolia, kind: area, in: turkiye, at: [39, 33], aliases: [Asia Minor]}
ephesus: {name: Ephesus, kind: site, in: anatolia, at: [37.94, 27.34]}
aphrodisias: {name: Aphrodisias, kind: site, in: anatolia, at: [37.71, 28.72]}
istanbul: {name: Istanbul, kind: town, in: turkiye, at: [41.01, 28.97], aliases: [Constantinople]}
enkomi: {name: Enkomi, kind: site, in: cyprus, at: [35.17, 33.87]}
tbilisi: {name: Tbilisi, kind: town, in: georgia, at: [41.72, 44.79]}
bayramaly: {name: Bayramaly, kind: town, in: turkmenistan, at: [37.62, 62.17], aliases: [Bayram-Ali]}
samarkand: {name: Samarkand, kind: town, in: uzbekistan, at: [39.65, 66.96]}
bukhara: {name: Bukhara, kind: town, in: uzbekistan, at: [39.77, 64.42]}
manchuria: {name: Manchuria, kind: area, in: china, at: [45, 125.5]}
sichuan: {name: Sichuan, kind: area, in: china, at: [30.3, 102.9], aliases: [Szechuan]}
tibet: {name: Tibet, kind: area, in: china, at: [31, 88.5]}
yunnan: {name: Yunnan, kind: area, in: china, at: [24.8, 101.5]}
xinjiang: {name: Xinjiang, kind: area, in: china, at: [41, 85]}
guangdong: {name: Guangdong, kind: area, in: china, at: [23.4, 113.5]}
inner-mongolia: {name: Inner Mongolia, kind: area, in: china, at: [43.5, 114]}
beijing: {name: Beijing, kind: town, in: china, at: [39.9, 116.4], aliases: [Peking]}
shanghai: {name: Shanghai, kind: town, in: china, at: [31.23, 121.47]}
xian: {name: Xi’an, kind: town, in: china, at: [34.27, 108.94]}
tokyo: {name: Tokyo, kind: town, in: japan, at: [35.68, 139.69], aliases: [Tokyo-to]}
kyoto: {name: Kyoto, kind: town, in: japan, at: [35.01, 135.77]}
osaka: {name: Osaka, kind: town, in: japan, at: [34.69, 135.5]}
nara: {name: Nara, kind: town, in: japan, at: [34.69, 135.8]}
kochi-japan: {name: Kōchi, kind: town, in: japan, at: [33.56, 133.53]}
seoul: {name: Seoul, kind: town, in: [south-korea, korea], at: [37.57, 126.98]}
siberia: {name: Siberia, kind: area, in: russia, at: [60, 100]}
soyot: {name: Soyot, kind: people, in: siberia, at: [52, 99.5]}
java: {name: Java, kind: island, in: indonesia, at: [-7.4, 110.1]}
sumatra: {name: Sumatra, kind: island, in: indonesia, at: [-0.3, 101.7]}
sulawesi: {name: Sulawesi, kind: island, in: indonesia, at: [-2, 120.3], aliases: [Celebes]}
bali: {name: Bali, kind: island, in: indonesia, at: [-8.35, 115.15]}
lembata: {name: Lembata, kind: island, in: indonesia, at: [-8.42, 123.5]}
aceh: {name: Aceh, kind: area, in: sumatra, at: [4.4, 96.8]}
makassar: {name: Makassar, kind: town, in: sulawesi, at: [-5.14, 119.42], aliases: [Macassar]}
yogyakarta: {name: Yogyakarta, kind: town, in: java, at: [-7.8, 110.37]}
jakarta: {name: Jakarta, kind: town, in: java, at: [-6.2, 106.82]}
malaya: {name: Malaya, kind: area, in: malaysia, at: [4, 102], aliases: [Peninsular Malaysia]}
perak: {name: Perak, kind: state, in: malaya, at: [4.8, 101]}
sarawak: {name: Sarawak, kind: state, in: [malaysia, borneo], at: [2.5, 113.2]}
sabah: {name: Sabah, kind: state, in: [malaysia, borneo], at: [5.4, 117]}
ilocano: {name: Ilocano, kind: people, in: philippines, at: [17.6, 120.55], aliases: [Iloko]}
manila: {name: Manila, kind: town, in: philippines, at: [14.6, 120.99]}
bangkok: {name: Bangkok, kind: town, in: thailand, at: [13.76, 100.5]}

# Europe
england: {name: England, kind: area, in: [united-kingdom, british-isles], at: [52.6, -1.5]}
scotland: {name: Scotland, kind: area, in: [united-kingdom, british-isles], at: [56.8, -4.2]}
wales: {name: Wales, kind: area, in: [united-kingdom, british-isles], at: [52.3, -3.7]}
northern-ireland: {name: Northern Ireland, kind: area, in: [united-kingdom, british-isles], at: [54.6, -6.7]}
london: {name: London, kind: town, in: england, at: [51.51, -0.13]}
oxford: {name: Oxford, kind: town, in: england, at: [51.75, -1.26]}
york: {name: York, kind: town, in: england, at: [53.96, -1.08]}
liverpool: {name: Liverpool, kind: town, in: england, at: [53.41, -2.98]}
bristol: {name: Bristol, kind: town, in: england, at: [51.45, -2.59]}
cambridge: {name: Cambridge, kind: town, in: england, at: [52.21, 0.12], needs-context: true}
staffordshire: {name: Staffordshire, kind: area, in: england, at: [52.85, -2.03]}
edinburgh: {name: Edinburgh, kind: town, in: scotland, at: [55.95, -3.19]}
glasgow: {name: Glasgow, kind: town, in: scotland, at: [55.86, -4.25]}
dublin: {name: Dublin, kind: town, in: ireland, at: [53.35, -6.26]}
paris: {name: Paris, kind: town, in: france, at: [48.86, 2.35]}
lyon: {name: Lyon, kind: town, in: france, at: [45.76, 4.84]}
epinal: {name: Épinal, kind: town, in: france, at: [48.17, 6.45]}
orleans: {name: Orléans, kind: town, in: france, at: [47.9, 1.91]}
wissembourg: {name: Wissembourg, kind: town, in: france, at: [49.04, 7.94]}
strasbourg: {name: Strasbourg, kind: town, in: france, at: [48.58, 7.75]}
metz: {name: Metz, kind: town, in: france, at: [49.12, 6.18]}
berlin: {name: Berlin, kind: town, in: germany, at: [52.52, 13.4]}
nuremberg: {name: Nuremberg, kind: town, in: germany, at: [49.45, 11.08], aliases: [Nürnberg]}
frankfurt-am-main: {name: Frankfurt am Main, kind: town, in: germany, at: [50.11, 8.68], aliases: [Frankfurt]}
augsburg: {name: Augsburg, kind: town, in: germany, at: [48.37, 10.9]}
munich: {name: Munich, kind: town, in: germany, at: [48.14, 11.58], aliases: [München]}
cologne: {name: Cologne, kind: town, in: germany, at: [50.94, 6.96], aliases: [Köln]}
leipzig: {name: Leipzig, kind: town, in: germany, at: [51.34, 12.37]}
hamburg: {name: Hamburg, kind: town, in: germany, at: [53.55, 10]}
amsterdam: {name: Amsterdam, kind: town, in: netherlands, at: [52.37, 4.9]}
rotterdam: {name: Rotterdam, kind: town, in: netherlands, at: [51.92, 4.48]}
antwerp: {name: Antwerp, kind: town, in: belgium, at: [51.22, 4.4]}
brussels: {name: Brussels, kind: town, in: belgium, at: [50.85, 4.35]}
vienna: {name: Vienna, kind: town, in: austria, at: [48.21, 16.37], aliases: [Wien]}
prague: {name: Prague, kind: town, in: czechia, at: [50.08, 14.44]}
rome: {name: Rome, kind: town, in: italy, at: [41.89, 12.49], aliases: [Roma]}
bologna: {name: Bologna, kind: town, in: italy, at: [44.49, 11.34]}
florence: {name: Florence, kind: town, in: italy, at: [43.77, 11.26], aliases: [Firenze]}
milan: {name: Milan, kind: town, in: italy, at: [45.46, 9.19], aliases: [Milano]}
modena: {name: Modena, kind: town, in: italy, at: [44.65, 10.93]}
naples: {name: Naples, kind: town, in: italy, at: [40.85, 14.27], aliases: [Napoli]}
padua: {name: Padua, kind: town, in: italy, at: [45.41, 11.88]}
venice: {name: Venice, kind: town, in: italy, at: [45.44, 12.33], aliases: [Venezia]}
pompeii: {name: Pompeii, kind: town, in: italy, at: [40.75, 14.49]}
porta-portese: {name: Porta Portese, kind: site, in: rome, at: [41.88, 12.47]}
sicily: {name: Sicily, kind: island, in: italy, at: [37.6, 14.1]}
sardinia: {name: Sardinia, kind: island, in: italy, at: [40.1, 9]}
madrid: {name: Madrid, kind: town, in: spain, at: [40.42, -3.7]}
barcelona: {name: Barcelona, kind: town, in: spain, at: [41.39, 2.17]}
seville: {name: Seville, kind: town, in: spain, at: [37.39, -5.98], aliases: [Sevilla]}
toledo: {name: Toledo, kind: town, in: spain, at: [39.86, -4.03], needs-context: true}
lisbon: {name: Lisbon, kind: town, in: portugal, at: [38.72, -9.14]}
athens: {name: Athens, kind: town, in: greece, at: [37.98, 23.73]}
thebes-greece: {name: Thebes, kind: town, in: greece, at: [38.32, 23.32]}
crete: {name: Crete, kind: island, in: greece, at: [35.2, 24.9]}
hydra: {name: Hydra, kind: island, in: greece, at: [37.33, 23.47]}
knossos: {name: Knossos, kind: site, in: crete, at: [35.3, 25.16]}
moscow: {name: Moscow, kind: town, in: russia, at: [55.76, 37.62]}
novgorod: {name: Novgorod, kind: town, in: russia, at: [58.52, 31.27]}
stockholm: {name: Stockholm, kind: town, in: sweden, at: [59.33, 18.07]}
copenhagen: {name: Copenhagen, kind: town, in: denmark, at: [55.68, 12.57]}

# The Americas
alabama: {name: Alabama, kind: state, in: united-states, at: [32.8, -86.8]}
alaska: {name: Alaska, kind: state, in: united-states, at: [64.5, -152]}
arizona: {name: Arizona, kind: state, in: united-states, at: [34.3, -111.7]}
arkansas: {name: Arkansas, kind: state, in: united-states, at: [34.9, -92.4]}
california: {name: California, kind: state, in: united-states, at: [37.2, -119.5]}
colorado: {name: Colorado, kind: state, in: united-states, at: [39, -105.5]}
connecticut: {name: Connecticut, kind: state, in: united-states, at: [41.6, -72.7]}
delaware: {name: Delaware, kind: state, in: united-states, at: [39, -75.5]}
florida: {name: Florida, kind: state, in: united-states, at: [28.6, -81.9]}
georgia-united-states: {name: Georgia, kind: state, in: united-states, at: [32.6, -83.4]}
hawaii: {name: Hawaii, kind: state, in: united-states, at: [19.6, -155.5]}
idaho: {name: Idaho, kind: state, in: united-states, at: [44.4, -114.6]}
illinois: {name: Illinois, kind: state, in: united-states, at: [40, -89.2]}
indiana: {name: Indiana, kind: state, in: united-states, at: [39.9, -86.3]}
iowa: {name: Iowa, kind: state, in: united-states, at: [42.1, -93.5]}
kansas: {name: Kansas, kind: state, in: united-states, at: [38.5, -98.4]}
kentucky: {name: Kentucky, kind: state, in: united-states, at: [37.5, -85.3]}
louisiana: {name: Louisiana, kind: state, in: united-states, at: [31.1, -92]}
maine: {name: Maine, kind: state, in: united-states, at: [45.4, -69.2], needs-context: true}
maryland: {name: Maryland, kind: state, in: united-states, at: [39.3, -76.9]}
massachusetts: {name: Massachusetts, kind: state, in: united-states, at: [42.3, -71.8]}
michigan: {name: Michigan, kind: state, in: united-states, at: [43.6, -84.7]}
minnesota: {name: Minnesota, kind: state, in: united-states, at: [46.3, -94.3]}
mississippi: {name: Mississippi, kind: state, in: united-states, at: [32.7, -89.7]}
missouri: {name: Missouri, kind: state, in: united-states, at: [38.4, -92.5]}
montana: {name: Montana, kind: state, in: united-states, at: [47, -109.6]}
nebraska: {name: Nebraska, kind: state, in: united-states, at: [41.5, -99.8]}
nevada: {name: Nevada, kind: state, in: united-states, at: [39.3, -116.6]}
new-hampshire: {name: New Hampshire, kind: state, in: united-states, at: [43.7, -71.6]}
new-jersey: {name: New Jersey, kind: state, in: united-states, at: [40.2, -74.7]}
new-mexico: {name: New Mexico, kind: state, in: united-states, at: [34.4, -106.1]}
new-york: {name: New York, kind: state, in: united-states, at: [42.9, -75.5], aliases: [New York City]}
north-carolina: {name: North Carolina, kind: state, in: united-states, at: [35.6, -79.4]}
north-dakota: {name: North Dakota, kind: state, in: united-states, at: [47.5, -100.5]}
ohio: {name: Ohio, kind: state, in: united-states, at: [40.3, -82.8]}
oklahoma: {name: Oklahoma, kind: state, in: united-states, at: [35.6, -97.5]}
oregon: {name: Oregon, kind: state, in: united-states, at: [43.9, -120.6]}
pennsylvania: {name: Pennsylvania, kind: state, in: united-states, at: [40.9, -77.8]}
rhode-island: {name: Rhode Island, kind: state, in: united-states, at: [41.7, -71.6]}
south-carolina: {name: South Carolina, kind: state, in: united-states, at: [33.9, -80.9]}
south-dakota: {name: South Dakota, kind: state, in: united-states, at: [44.4, -100.2]}
tennessee: {name: Tennessee, kind: state, in: united-states, at: [35.9, -86.4]}
texas: {name: Texas, kind: state, in: united-states, at: [31.5, -99.3]}
utah: {name: Utah, kind: state, in: united-states, at: [39.3, -111.7]}
vermont: {name: Vermont, kind: state, in: united-states, at: [44.1, -72.7]}
virginia: {name: Virginia, kind: state, in: united-states, at: [37.5, -78.9]}
washington-state: {name: Washington, kind: state, in: united-states, at: [47.4, -120.5], aliases: [Washington State], needs-context: true}
west-virginia: {name: West Virginia, kind: state, in: united-states, at: [38.6, -80.6]}
wisconsin: {name: Wisconsin, kind: state, in: united-states, at: [44.6, -90]}
wyoming: {name: Wyoming, kind: state, in: united-states, at: [43, -107.6]}
washington-d-c: {name: "Washington, D.C.", kind: town, in: united-states, at: [38.9, -77.04], aliases: [Washington DC, District of Columbia]}
aleutian-islands: {name: Aleutian Islands, kind: area, in: alaska, at: [52.2, -174.2]}
cape-lisburne: {name: Cape Lisburne, kind: area, in: alaska, at: [68.87, -166.1]}
corwin-mine: {name: Corwin Mine, kind: site, in: alaska, at: [68.85, -165.1]}
pima-county: {name: Pima County, kind: area, in: arizona, at: [32.1, -111.8]}
akimel-oodham: {name: Akimel O’odham, kind: people, in: arizona, at: [33.1, -111.9]}
hopi: {name: Hopi, kind: people, in: arizona, at: [35.9, -110.5]}
zuni: {name: Zuni, kind: people, in: new-mexico, at: [35.07, -108.85]}
alberta: {name: Alberta, kind: state, in: canada, at: [55, -115]}
british-columbia: {name: British Columbia, kind: state, in: canada, at: [54, -125]}
manitoba: {name: Manitoba, kind: state, in: canada, at: [55, -97.5]}
new-brunswick: {name: New Brunswick, kind: state, in: canada, at: [46.6, -66.4]}
newfoundland-and-labrador: {name: Newfoundland and Labrador, kind: state, in: canada, at: [53.5, -60.5], aliases: [Newfoundland, Labrador]}
northwest-territories: {name: Northwest Territories, kind: state, in: canada, at: [64.5, -119]}
nova-scotia: {name: Nova Scotia, kind: state, in: canada, at: [45.1, -63.2]}
nunavut: {name: Nunavut, kind: state, in: canada, at: [66, -95]}
ontario: {name: Ontario, kind: state, in: canada, at: [50, -86]}
quebec: {name: Quebec, kind: state, in: canada, at: [52.5, -72]}
prince-edward-island: {name: Prince Edward Island, kind: state, in: canada, at: [46.33, -63.4]}
saskatchewan: {name: Saskatchewan, kind: state, in: canada, at: [54.5, -106]}
yukon: {name: Yukon, kind: state, in: canada, at: [63.5, -136]}
kinngait: {name: Kinngait, kind: town, in: nunavut, at: [64.23, -76.54], aliases: [Cape Dorset]}
ellesmere-island: {name: Ellesmere Island, kind: island, in: canada, at: [79.8, -79]}
victoria-island: {name: Victoria Island, kind: island, in: canada, at: [70.5, -109], needs-context: true}
holman-island: {name: Holman Island, kind: island, in: canada, at: [70.65, -117.7]}
mixtec: {name: Mixtec, kind: people, in: mexico, at: [17.3, -97.7]}
tarahumara: {name: Tarahumara, kind: people, in: mexico, at: [27.5, -107.6], aliases: [Rarámuri]}
mexico-city: {name: Mexico City, kind: town, in: mexico, at: [19.43, -99.13]}
atlacomulco: {name: Atlacomulco, kind: town, in: mexico, at: [19.8, -99.87]}
papantla: {name: Papantla, kind: town, in: mexico, at: [20.45, -97.32]}
xalapa: {name: Xalapa, kind: town, in: mexico, at: [19.54, -96.91]}
yecapixtla: {name: Yecapixtla, kind: town, in: mexico, at: [18.88, -98.86]}
antigua: {name: Antigua, kind: island, in: antigua-and-barbuda, at: [17.08, -61.8], needs-context: true}
speightstown: {name: Speightstown, kind: town, in: barbados, at: [13.25, -59.64]}
saramaka: {name: Saramaka, kind: people, in: suriname, at: [4.3, -55.4], aliases: [Saramacca]}
mato-grosso: {name: Mato Grosso, kind: state, in: brazil, at: [-13, -56]}
bolivian-gran-chaco: {name: Bolivian Gran Chaco, kind: area, in: bolivia, at: [-20.5, -62.8]}
araucania: {name: Araucanía, kind: area, in: chile, at: [-38.6, -72.3]}
tarapaca: {name: Tarapacá, kind: area, in: chile, at: [-20.2, -69.3]}
bogota: {name: Bogotá, kind: town, in: colombia, at: [4.71, -74.07]}
cusco: {name: Cusco, kind: town, in: peru, at: [-13.53, -71.97], aliases: [Cuzco]}

# Oceania
new-south-wales: {name: New South Wales, kind: state, in: australia, at: [-32.2, 147]}
queensland: {name: Queensland, kind: state, in: australia, at: [-22.5, 144.5]}
south-australia: {name: South Australia, kind: state, in: australia, at: [-30, 135.8]}
tasmania: {name: Tasmania, kind: state, in: australia, at: [-42, 146.6]}
victoria-australia: {name: Victoria, kind: state, in: australia, at: [-36.9, 144.3], needs-context: true}
western-australia: {name: Western Australia, kind: state, in: australia, at: [-25.5, 122.3]}
northern-territory: {name: Northern Territory, kind: state, in: australia, at: [-19.4, 133.4]}
abaiang: {name: Abaiang, kind: island, in: kiribati, at: [1.85, 172.95]}
