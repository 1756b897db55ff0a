# Games, with their types and a short description. "dlp" is the Digital Ludeme Project's game id.
editor: Tabularium (model-labelled)
games:
  rongmei-naga-alignment-game:
    name: Rongmei Naga Alignment Game
    dlp: 936
    types: alignment
    description: >-
      A game of three in a row on three nested squares. Each new line takes an enemy piece.
      Hodson noted it in Manipur.
  mao-naga-tiger-game:
    name: Mao Naga Tiger Game
    dlp: 937
    types: hunt
    description: >-
      Twenty men, who start in four piles, try to hem in two tigers, who kill by hopping.
      Hodson saw it played at Mao, in Manipur.
  manipur-capturing-game:
    name: Manipur Capturing Game
    dlp: 938
    types: leaping
    description: >-
      A game that Hodson likened to draughts, but with no crowning, on a board of five lines by five.
  rongmei-naga-capturing-game:
    name: Rongmei Naga Capturing Game
    dlp: 939
    types: leaping
    description: >-
      A game that Hodson calls draughts, played on the board that the Mao used for their tiger game.
  rongmei-naga-hunt-game:
    name: Rongmei Naga Hunt Game
    dlp: 940
    types: hunt
    description: >-
      Known only from a figure in Hodson's book, with the caption "Tiger and Men". No rule of play survives.
  jum-ping:
    name: Jum-Ping
    types: race
    description: >-
      A boxed game sold in Colombia, whose rules Sid Sackson copied in 1967. Ten pieces a side jump across an
      hourglass of squares, capture sideways, and score the numbers that they reach.

  # Comparison games. Names, origins, years and references are from the Digital Ludeme Project's database.
  # The works that it cites were not consulted.
  alquerque:
    name: Alquerque
    dlp: 24
    types: leaping
    origin: Islamic World
    years: [1221, 1674]
    reference: "Libro de los Juegos 91-92."
    description: >-
      Twelve pieces a side fill all but the centre of a board of five lines by five, and capture by
      hopping.
  awithlaknan-mosona:
    name: Awithlaknan Mosona
    dlp: 137
    types: leaping
    origin: Zuni
    place: zuni
    years: [1902, 1903]
    reference: "Culin 1907: 801; Stevenson 1903: 496-497."
    description: A leaping game for twelve pieces a side, on a long strip of diamonds.
  bagh-guti:
    name: Bagh Guti
    dlp: 552
    types: hunt
    origin: South Asia
    place: southern-asia
    years: [1906, 1933]
    reference: "Humphries 1906: 123-124."
    description: Two tigers, who may hop again and again, face twenty goats in four piles.
  baghchal:
    name: Baghchal
    dlp: 10
    types: hunt
    origin: Nepal
    place: nepal
    years: [1933, 1986]
    reference: "Parlett 1976: 4; Hora 1933: 8-9."
    description: Four tigers start in the corners, and twenty goats enter one by one to trap them.
  bouge-shodra:
    name: Bouge Shodra
    dlp: 609
    types: hunt
    origin: Siberia
    place: siberia
    years: [1905, 1995]
    reference: "Averbakh 1995: 18-20."
    description: >-
      Two bulls face twenty-four small pieces, on a square with a triangle at one end and a diamond at
      the other.
  cercar-la-liebre:
    name: Cercar La Liebre
    dlp: 364
    types: hunt
    origin: Spain
    place: spain
    years: [1221, 1284]
    reference: "Libro de los Juegos 92."
    description: Twelve hunters try to corner one hare, and lose if it takes three of them.
  demala-diviyan-keliya:
    name: Demala Diviyan Keliya
    dlp: 379
    types: hunt
    origin: South Asia
    place: southern-asia
    years: [1909, 1909]
    reference: "Parker 1909: 581."
    description: Three leopards face fifteen dogs, on a triangle crossed by a rectangle.
  fox-and-geese:
    name: Fox and Geese
    dlp: 394
    types: hunt
    origin: Europe
    place: europe
    years: [1633, 1801]
    reference: "Murray 1951: 102-103."
    description: Thirteen geese try to pen one fox, on a board in the shape of a cross.
  gurgaldaj:
    name: Gurgaldaj
    dlp: 869
    types: alignment
    origin: Mongolia
    place: mongolia
    years: [1963, 1991]
    reference: "Popova 1974: 26-32."
    description: Three in a row on three nested triangles, with eight pieces a side.
  huli-mane-ata:
    name: Huli-Mane Ata
    dlp: 977
    types: hunt
    origin: India
    place: india
    years: [1200, 2003]
    reference: "Vasantha 2003: 27-28."
    description: One tiger faces five lambs, on a triangle of ten points.
  lau-kata-kati:
    name: Lau Kata Kati
    dlp: 138
    types: leaping
    origin: India
    place: india
    years: [1863, 1933]
    reference: "Datta 1933: 168, Humphries 1906: 123."
    description: A leaping game for nine pieces a side, on two triangles that meet at their tips.
  main-tapak-empat:
    name: Main Tapak Empat
    dlp: 742
    types: hunt
    origin: Malaysia
    place: malaysia
    years: [1919, 1919]
    reference: "Dussek 1938: 71."
    description: One tiger starts in the centre, and twenty-four goats enter one by one.
  mlabalaba:
    name: Mlabalaba
    dlp: 1128
    types: alignment
    origin: South Africa
    place: south-africa
    years: [1907, 2002]
    reference: "Coertze 2002."
    description: >-
      Three in a row with twelve pieces a side, in which a side that is down to three may move anywhere.
  mylna:
    name: Mylna
    dlp: 697
    types: alignment
    origin: Iceland
    place: iceland
    years: [1862, 1889]
    reference: "Arnarson and Daviðsson 1888-1892: 298-300."
    description: Three in a row with nine pieces a side, on three nested squares with no diagonals.
  peralikatuma:
    name: Peralikatuma
    dlp: 35
    types: leaping
    origin: South Asia
    place: southern-asia
    years: [1909, 1909]
    reference: "Parker 1909: 583."
    description: A leaping game for 23 pieces a side, on a square with a triangle on each of its four sides.
  tapatan:
    name: Tapatan
    dlp: 798
    types: alignment
    origin: Philippines
    place: philippines
    years: [1892, 1892]
    reference: "Culin 1900: 648."
    description: Three pieces a side, on nine points. The first line of three wins.
  terhuchu-small:
    name: Terhuchu (Small)
    native-name: Terhüchü (Small)
    dlp: 820
    types: leaping
    origin: India
    place: india
    years: [1921, 1921]
    reference: "Hutton 1921: 101-102."
    description: A leaping game for ten pieces a side, on a board of five lines by five.
  tule-paid:
    name: Tule Paid
    dlp: 773
    types: alignment
    origin: India
    place: india
    years: [1935, 1935]
    reference: "Das Gupta 1935: 154-155."
    description: Three in a row with twelve pieces a side, in which not even a line protects a piece.

  # Race games. Names and ids are from the Digital Ludeme Project's database.
  20-squares:
    name: 20 Squares
    dlp: 7
    types: [race, escape]
    description: A race on a block of twelve squares with a tail of eight, known from many boards and no full rules.
  58-holes:
    name: 58 Holes
    dlp: 8
    types: [race, escape]
    description: A race of pegs along two tracks of holes. Only its boards and pegs survive.
  ashtapada:
    name: Ashtapada
    dlp: 151
    types: [race, reach]
    description: An Indian board of eight squares by eight, on which a race may have been played.
  backgammon:
    name: Backgammon
    dlp: 49
    types: [race, escape]
    description: Fifteen pieces a side go round 24 points in opposite directions, by two dice.
  mehen:
    name: Mehen
    dlp: 6
    types: race
    description: >-
      An Egyptian game on a board like a coiled snake, with marbles and lions. Its rules are lost, and that it
      was a race is a modern reading.
  nard:
    name: Nard
    dlp: 127
    types: [race, escape]
    description: A Persian game of tables, for fifteen pieces a side and two dice.
  nyout:
    name: Nyout
    dlp: 182
    types: [race, escape]
    description: A Korean race round a ring with a cross of short cuts, played with four sticks.
  pachisi:
    name: Pachisi
    dlp: 125
    types: [race, reach]
    description: An Indian race for two pairs of partners, on a cross, played with cowries.
  patolli:
    name: Patolli
    dlp: 588
    types: race
    description: >-
      Square boards with crossed tracks, scratched and drawn across Mesoamerica. They are named after the Aztec
      game, and their rules are unknown.
  patolli-aztec:
    name: Patolli (Aztec)
    dlp: 117
    types: race
    description: A gambling race on a cross, played with marked beans. Spanish writers describe it in part.
  pente-grammai:
    name: Pente Grammai
    dlp: 115
    types: [race, fill]
    description: A Greek dice game on five lines, of which the middle one was called sacred.
  royal-game-of-ur:
    name: Royal Game of Ur
    dlp: 50
    types: [race, escape]
    description: A race on twenty squares in two blocks, named after the boards found at Ur.
  senet:
    name: Senet
    dlp: 3
    types: [race, escape]
    description: An Egyptian game on three rows of ten squares. Its boards are many, and its rules are lost.
  xii-scripta:
    name: XII Scripta
    dlp: 5
    types: [race, escape]
    description: A Roman dice game on three rows of twelve places.

  # Sowing games.
  abalalae:
    name: Abalala'e
    dlp: 319
    types: three-rows
    description: >-
      A three-row game of the Eritrean highlands, played in the weeks after a wedding. A last seed in an empty hole of
      its own side takes what faces it, and then travels on.
  awagagae:
    name: Awagagae
    dlp: 561
    types: two-rows
    description: >-
      An Eritrean game in which a four claims an enemy hole. It differs from Mewegae in having no opening race, and in
      that eating from a claimed hole ends the turn.
  english-wari-st-lucia:
    name: English Wari (St. Lucia)
    dlp: 229
    types: two-rows
    description: >-
      A form of wari from St Lucia, where the opening move may tip all the seeds of one hole into the next, to build a
      large hole called a house.
  enindji:
    name: Enindji
    dlp: 405
    types: two-rows
    description: >-
      The Mina game of fours, from Benin. Four seeds made by the last of a sowing go to the owner of the hole, whoever
      sowed.
  foji:
    name: Foji
    dlp: 409
    types: two-rows
    description: >-
      The clockwise form of Yovodji, from Benin. Sowing goes on until an empty hole, which in the player's own row
      takes the seeds opposite.
  fondji:
    name: Fondji
    dlp: 406
    types: two-rows
    description: >-
      A Mina game of Benin that turns Oware's capture round, so that twos and threes are taken only in the player's
      own row.
  gabata-adegrat:
    name: Gabata (Adegrat)
    dlp: 331
    types: two-rows
    description: >-
      A game of eastern Tigré with three seeds to a hole. Each new lap is lifted from the hole after the last seed,
      and captures are made in either row.
  gabata-ghinda:
    name: Gabata (Ghinda)
    dlp: 562
    types: two-rows
    description: >-
      A form of Mewelad from Ghinda in Eritrea, often played after weddings. There is no race, and each side opens
      from its leftmost hole.
  gabata-oromo:
    name: Gabata (Oromo)
    dlp: 343
    types: two-rows
    description: >-
      A game seen in the Bolé area of Addis Ababa. The opening heaps the seeds into eights, and fours are taken only
      in passing, never by the last seed.
  gabata-shoa-i:
    name: Gabata (Shoa I)
    dlp: 334
    types: two-rows
    description: >-
      The Gabata of central Ethiopia, also reported from Wuqro. A four claims an enemy hole as a weg, from which the
      other side eats two seeds at a time.
  gabata-wuqro:
    name: Gabata (Wuqro)
    dlp: 333
    types: two-rows
    description: >-
      A game of the Wuqro area that takes fours, though it starts with three seeds to a hole. The first player opens
      by sowing a whole row at once.
  hoyito:
    name: Hoyito
    dlp: 270
    types: two-rows
    description: >-
      A relay game of the Dominican Republic, now played mostly by children, where the sower takes every four that is
      made in either row.
  hufesay:
    name: Hufesay
    dlp: 338
    types: two-rows
    description: >-
      An Ethiopian game whose name means collecting. A relay that ends in an empty hole of its own row takes the seeds
      opposite, and a side without seeds waits for more.
  jimafesosh:
    name: Jimafesosh
    dlp: 344
    types: two-rows
    description: >-
      A game of Wallo that opens by heaping the seeds into eights. A relay that ends in an empty hole takes the seeds
      across from it, in whichever row.
  jodu:
    name: J'odu
    dlp: 205
    types: two-rows
    description: >-
      A Yoruba relay game on two rows of six, where a turn that ends in an empty hole of the player's own row takes
      the seeds opposite.
  kay:
    name: Kay
    dlp: 268
    types: two-rows
    description: >-
      A relay game of Haiti, on two rows of six. Sowing stops in front of an empty hole, and fours are taken from the
      enemy's row.
  lam-waladach:
    name: Lam Waladach
    dlp: 340
    types: two-rows
    description: >-
      A game of Shoa in which the sower takes every four, in either row, and moves again for it. It opens with three
      seeds from each hole of one row.
  lamosh:
    name: Lamosh
    dlp: 342
    types: two-rows
    description: >-
      A game of fours from Ankabar. Its opening rearranges the board into threes and fives, and wins the first four.
  leyla:
    name: Leyla
    dlp: 348
    types: two-rows
    description: >-
      A Somali game of the Jigjiga area, also called wegi, and sown clockwise. A four in the enemy row claims both
      that hole and the one across from it.
  leyla-gobale-gabradarre:
    name: Leyla Gobale (Gabradarre)
    dlp: 220
    types: two-rows
    description: >-
      The Ogaden form of Leyla Gobale, with five seeds to a hole. It is sown anticlockwise, and may open from any
      hole.
  leyla-gobale-somaliland:
    name: Leyla Gobale (Somaliland)
    dlp: 221
    types: two-rows
    description: >-
      A Somali game sown clockwise with balls of camel dung. An empty hole takes what faces it, but three seeds there
      make the two holes a claimed pair.
  mangala-turkey:
    name: Mangala (Turkey)
    dlp: 263
    types: two-rows
    description: >-
      A Turkish game with single laps on two rows of seven, where ones and threes are taken in either row until the
      board is bare.
  mawkar-katiya:
    name: Mawkar Katiya
    dlp: 415
    types: two-rows
    description: >-
      A Khasi game on two rows of seven, sown clockwise. Each lap goes on from the hole after the last stone, and a
      turn captures when that hole is empty.
  meusueb:
    name: Meusueb
    dlp: 199
    types: two-rows
    description: >-
      A relay game of Aceh, played by women and children on two rows of six. A last seed that makes four takes them,
      and the turn goes on from the next hole.
  mewegae:
    name: Mewegae
    dlp: 324
    types: two-rows
    description: >-
      A game of western Eritrea, akin to Qelat, which often opens with a race. A claimed hole must be visited once
      before the enemy may eat from it.
  mewelad:
    name: Mewelad
    dlp: 323
    types: two-rows
    description: >-
      A game of western Eritrea whose name means giving birth. Fours go to the owner of the row as they form, unless
      the last seed makes them.
  motiq:
    name: Motiq
    dlp: 417
    types: two-rows
    description: >-
      A relay game of Kédang, on Lembata, with two rows of seven. A last stone that makes four takes them, and the
      turn goes on from the next hole.
  obridje:
    name: Obridje
    dlp: 207
    types: two-rows
    description: >-
      An Ijaw relay game on two rows of six. A four made by the last seed goes to the sower, and any other four to the
      owner of its row.
  oware:
    name: Oware
    dlp: 42
    types: two-rows
    description: >-
      A game of the Gold Coast, with single laps on two rows of six, where twos and threes are taken from the enemy's
      row.
  pallankuli:
    name: Pallankuli
    dlp: 194
    types: two-rows
    description: >-
      A relay game of South India, played mostly by women on two rows of seven. Each four that forms is a cow, and
      goes to the owner of its row.
  papan-dakon:
    name: Papan Dakon
    dlp: 269
    types: two-rows
    description: >-
      A game of Java and Borneo on two rows of seven, sown clockwise and into the player's own store. A relay may be
      traded for a capture of the hole opposite.
  qelat:
    name: Qelat
    dlp: 113
    types: two-rows
    description: >-
      A game of western Eritrea and Massawa, in which a four claims an enemy hole. Ending in a hole that the enemy has
      claimed eats from it, and earns another move.
  qelat-beni-amir-mensa:
    name: Qelat (Beni Amir-Mensa)
    dlp: 327
    types: two-rows
    description: >-
      A game that elders played for cattle or land. Each half of a row is sown its own way, in single laps, and fours
      claim holes only near the ends of the board.
  rabe:
    name: Rab'e
    dlp: 330
    types: three-rows
    description: >-
      A three-row game named for its four seeds to a hole. The sower takes every four that forms, wherever it lies.
  rio-kadalis:
    name: Rio Kadalis
    dlp: 350
    types: two-rows
    description: >-
      A Somali game of Jigjiga and Hargheisa, named for helping a goat to give birth. Fours go to the owner of the
      row, unless the last seed makes them.
  selus-massawa:
    name: Selus (Massawa)
    dlp: 329
    types: three-rows
    description: >-
      A three-row game reported by a player raised at Massawa. A four claims a hole on either side, and both players
      may then eat from it.
  um-el-bagara:
    name: Um el-Bagara
    dlp: 218
    types: two-rows
    description: >-
      The Cow Game of Sudan, on two rows of five. The hole that is lifted decides the direction, and twos and fours
      are taken from the enemy's row.
  vai-lung-thlan:
    name: Vai Lung Thlan
    dlp: 420
    types: two-rows
    description: >-
      A Mizo game with single clockwise laps on two rows of six, where lone stones at the end of a sowing are taken in
      either row.
  whyo:
    name: Whyo
    dlp: 208
    types: two-rows
    description: >-
      A relay game of Oron in Nigeria, close to Obridje, where fours are taken. The winner of one game owns seven
      holes in the next.
  woli:
    name: Woli
    dlp: 407
    types: two-rows
    description: >-
      A Toucouleur game of the Senegal valley. It is played like Oware, but with six seeds in each hole and the other
      way round.
  wouri:
    name: Wouri
    dlp: 260
    types: two-rows
    description: >-
      A Malinké relay game of Mopti, on two rows of six, where a player takes every four that their sowing makes in
      the enemy's row.
  yovodji:
    name: Yovodji
    dlp: 404
    types: two-rows
    description: >-
      A Mina relay game of Benin, whose name means the game of the whites. A turn that ends in an empty hole of the
      player's own row takes the seeds opposite.
  adjiboto:
    name: Adjiboto
    dlp: 231
    types: two-rows
    description: >-
      A Saramacca game on two rows of five, where ones, threes and fives ahead of the last bean are taken. The aim is
      to leave the enemy without a move.
  ako-okwe:
    name: Ako Okwe
    dlp: 215
    types: two-rows
    description: >-
      A Nigerian game on two rows of five, likened to buying at market. It is sown either way, and odd numbers up to
      nine are taken.
  andada:
    name: Andada
    dlp: 326
    types: two-rows
    description: >-
      A relay game of Kunama elders, on two rows of twelve or more. A turn that ends in an empty hole of the player's
      own row takes the seeds opposite, and the last side with seeds wins.
  aw-li-on-nam-ot-tjin:
    name: Aw-li On-nam Ot-tjin
    dlp: 38
    types: two-rows
    description: >-
      A game of the Penihing of Borneo. A last stone that brings a hole to the number it started with makes a fish,
      which is taken.
  awari:
    name: Awari
    dlp: 230
    types: two-rows
    description: >-
      A Ndyuka game, also called langa-holo, with single laps on two rows of six. Twos and threes are taken from the
      enemy's row.
  bechi:
    name: Bechi
    dlp: 325
    types: two-rows
    description: >-
      A game of Kunama boys on two rows of four, where the starting hole sets the direction and even numbers are
      taken.
  bosh:
    name: Bosh
    dlp: 222
    types: two-rows
    description: >-
      A Darod Somali game on two rows of five. Sowing goes on from the hole after the last stone, and where that is
      empty, the one beyond it is taken.
  chongka:
    name: Chongka'
    dlp: 272
    types: two-rows
    description: >-
      A relay game of the Marianas on two rows of seven. It is sown clockwise, and into the player's own store.
  daramuti:
    name: Daramuti
    dlp: 198
    types: two-rows
    description: >-
      A Sri Lankan relay game on two rows of seven. A turn that ends in an empty hole, in either row, takes the seeds
      opposite.
  das-bohnenspiel:
    name: Das Bohnenspiel
    dlp: 39
    types: two-rows
    description: >-
      The bean game that Jahn found in the Baltic provinces in 1908. It has single laps on two rows of six, and twos,
      fours and sixes are taken in either row.
  french-wari:
    name: French Wari
    dlp: 228
    types: two-rows
    description: >-
      A relay game of Barbados on two rows of six. A turn that ends in an empty hole, in either row, takes the seeds
      opposite.
  halusa:
    name: Halusa
    dlp: 190
    types: two-rows
    description: >-
      The simpler of two Mesopotamian games that Hyde described in 1694. It has single laps on two rows of six, and
      even numbers are taken from the player's own row.
  kalah:
    name: Kalah
    dlp: 41
    types: two-rows
    description: >-
      A modern game on two rows of six. Seeds are sown into the player's own store, and a last seed there earns
      another turn.
  kanji-guti:
    name: Kanji Guti
    dlp: 416
    types: two-rows
    description: >-
      A game of Orissa on two rows of seven, where each side owns one end of the board and the middle pair of holes
      belongs to neither.
  gifia:
    name: Gifia
    dlp: 216
    types: two-rows
    description: >-
      A game of Umon in Nigeria on two rows of four, where each side owns one end of the board. It is sown either way,
      and twos and fours are taken.
  iyogh:
    name: Iyogh
    dlp: 212
    types: two-rows
    description: >-
      A game of the Kukuba of Nigeria on two rows of eight, where ones and threes opposite the last bean are taken,
      and may be sown again.
  kara:
    name: Kara
    dlp: 219
    types: two-rows
    description: >-
      A game of the Baggara of Sudan for any number of players, with three holes each. Twos, fours and sixes are taken
      from the enemy's holes.
  unnee-tugalluulax:
    name: Unnee Tugalluulax
    dlp: 421
    types: two-rows
    description: >-
      A Mongolian game, whose name means making the cows calve. It is sown in single laps, and fours are taken in the
      player's own row.
  baqura:
    name: Baqura
    dlp: 191
    types: two-rows
    description: >-
      The more intricate of two Mesopotamian games that Hyde described in 1694. Odd holes are sown on, and even ones
      are taken with the seeds opposite.
  mangala-suez:
    name: Mangala (Suez)
    dlp: 258
    types: two-rows
    description: >-
      An Arab relay game on two rows of six, played with cowries called dogs. A last shell in an empty hole takes
      those opposite, and is then played on.
  tapata:
    name: Tapata
    dlp: 339
    types: two-rows
    description: >-
      A relay game of the Konso on two rows of twelve. A turn that ends in an empty hole of the player's own row takes
      the seeds opposite.
  bao-ki-arabu-zanzibar-1:
    name: Bao Ki Arabu (Zanzibar 1)
    dlp: 241
    types: four-rows
    description: >-
      A game of Zanzibar on four rows of eight, sown either way, where ending in an empty hole takes both enemy holes in line with
      it.
  bao-ki-arabu-zanzibar-2:
    name: Bao Ki Arabu (Zanzibar 2)
    dlp: 355
    types: four-rows
    description: >-
      The form of Bao Ki Arabu that Ingrams traces to Arabia, sown anticlockwise, where an empty front hole shields the one behind
      it.
  chisolo:
    name: Chisolo
    dlp: 235
    types: four-rows
    description: >-
      A game of the Ba-ila on four rows of seven, where a capture also earns any one other enemy hole, and each player settles on
      a direction.
  hawalis:
    name: Hawalis
    dlp: 104
    types: four-rows
    description: >-
      A game of Oman on four rows of seven, where single seeds move last of all and may never join another.
  mefuvha:
    name: Mefuvha
    dlp: 166
    types: four-rows
    description: >-
      A Venda game that stands for a cattle raid, on four long rows, where each hit also earns any one other enemy hole.
  muvalavala-luena:
    name: Muvalavala (Luena)
    dlp: 247
    types: four-rows
    description: >-
      A game of the Luena and Bunda of Angola, on four rows dug in the ground, where captured seeds leave the board.
  muvalavala-quioco:
    name: Muvalavala (Quioco)
    dlp: 246
    types: four-rows
    description: >-
      An Angolan game on four rows, which opens from one large heap, and where captured seeds are sown on the taker's side.
  mwambulula:
    name: Mwambulula
    dlp: 257
    types: four-rows
    description: >-
      A Bemba game on four rows of eight, where the front rows are cleared into a reserve, and captured seeds are sown on the
      taker's side.
  nchuwa:
    name: Nchuwa
    dlp: 234
    types: four-rows
    description: >-
      An Atonga game on four rows, with a set opening in which each side makes a free capture.
  nsumbi:
    name: Nsumbi
    dlp: 352
    types: four-rows
    description: >-
      A Taabwa game on four rows of eight, where two occupied holes in line are taken, and sown on the taker's side.
  choro-acholi:
    name: Choro (Acholi)
    dlp: 239
    types: four-rows
    description: >-
      An Acholi game on four rows of eight, where captured seeds are sown again, and two holes allow a clockwise lap that
      captures.
  hus-damara:
    name: Hus (Damara)
    dlp: 356
    types: four-rows
    description: >-
      A Damara game of Namibia on four long rows, where captured seeds are sown onward on the taker's side.
  hus-nama:
    name: Hus (Nama)
    dlp: 233
    types: four-rows
    description: >-
      A Nama game of Namibia on four long rows, with four set openings, where captured seeds are sown onward on the taker's side.
  kubuguza:
    name: Kubuguza
    dlp: 255
    types: four-rows
    description: >-
      A game of Rwanda on four rows of eight, where captured seeds are sown again, and four holes allow a clockwise lap that
      captures.
  mweiso:
    name: Mweiso
    dlp: 242
    types: four-rows
    description: >-
      A game of Bukoba on four rows of eight, where captured seeds are sown again, and two holes allow a clockwise lap that
      captures.
  mweso:
    name: Mweso
    dlp: 243
    types: four-rows
    description: >-
      A game of Buganda on four rows of eight, where players arrange their own seeds, and captured seeds are sown on the taker's
      side.
  namudilakunze:
    name: Namudilakunze
    dlp: 413
    types: four-rows
    description: >-
      A Ba-ila variety of Chisolo, with one seed to a hole, where only the enemy's outer row can be captured.
  pereauni:
    name: Pereauni
    dlp: 238
    types: four-rows
    description: >-
      A Didinga game on four rows of eight, where two occupied holes in line are taken, and sown again from where the lap began.
  spreta:
    name: Spreta
    dlp: 236
    types: four-rows
    description: >-
      An Achikunda game on four rows, which starts with one seed to a hole, and where a capture earns two more enemy holes.
  quiela:
    name: Quiela
    dlp: 250
    types: four-rows
    description: >-
      A Jinga game of Angola on four rows of seven, which ends as a chase of single seeds.
  nine-mens-morris:
    name: Nine Men's Morris
    dlp: 66
    types: alignment
    description: >-
      Nine pieces a side are placed and then moved on three nested squares. Each row of three takes an enemy piece.
  twelve-mens-morris:
    name: Twelve Men's Morris
    dlp: 75
    types: alignment
    description: >-
      Morris with twelve pieces a side, on three nested squares that are joined at the corners as well as the sides.
  five-mens-morris:
    name: Five Men's Morris
    dlp: 63
    types: alignment
    description: >-
      A small morris, whose English name Hyde noted in 1694. Murray sets it on two nested squares.
  six-mens-morris:
    name: Six Men's Morris
    dlp: 70
    types: alignment
    description: >-
      A small morris, named in a French pardon of 1412. Murray sets it on two nested squares.
  morabaraba:
    name: Morabaraba
    dlp: 167
    types: alignment
    description: >-
      The morris of southern Africa, with twelve pieces a side. On the Sotho board a cross runs through the centre.
  three-mens-morris:
    name: Three Men's Morris
    dlp: 72
    types: alignment
    description: >-
      Three pieces a side are placed and then moved on nine points, until one side has a row. Boards survive from Roman
      sites.
  les-pendus:
    name: Les Pendus
    dlp: 163
    types: alignment
    description: >-
      A French game of three in a row, in which a piece may move to any empty point.
  picaria:
    name: Picaria
    dlp: 392
    types: alignment
    description: >-
      A game of the Tigua of Isleta, New Mexico. Culin gives its name and two boards, and it is now played as three in a
      row.
  round-merels:
    name: Round Merels
    dlp: 68
    types: alignment
    description: >-
      A wheel of eight spokes, found on Roman pavements. Blümlein took it for the board of a game of three in a row.
  shisima:
    name: Shisima
    dlp: 69
    types: alignment
    description: >-
      A Tiriki game of Kenya. Three water insects a side crawl about an octagon, to line up through the water at its centre.
  pong-hau-ki:
    name: Pong Hau K'i
    dlp: 386
    types: blocking
    description: >-
      Two stones a side slide about five points until one side is stuck. It is recorded from China, Korea and Pakistan.
  o-pat-kono:
    name: O-Pat-Kono
    dlp: 367
    types: [race, fill]
    description: >-
      Korea's five-field kono. Seven pieces a side move diagonally, and race to take over each other's starting points.
  mogul-putthan:
    name: Mogul Putt'han
    dlp: 34
    types: leaping
    description: >-
      An Indian game of sixteen pieces a side, named for the wars of the Mughals and the Pathans. Pieces capture by hopping.
  hewakam-keliya:
    name: Hewakam Keliya
    dlp: 36
    types: leaping
    description: >-
      The war game of Sri Lanka. Sixteen soldiers a side chop each other by hopping, on a square with a triangle at either
      end.
  kotu-ellima:
    name: Kotu Ellima
    dlp: 133
    types: leaping
    description: >-
      The taking of the castles, a game of Sri Lanka. Twenty-four pieces a side capture by hopping, on a square with four
      triangles.
  pretwa:
    name: Pretwa
    dlp: 141
    types: leaping
    description: >-
      A game of Bihar, on three circles with six spokes. Nine pieces a side capture by hopping.
  tuknanavuhpi:
    name: Tuknanavuhpi
    dlp: 132
    types: leaping
    description: >-
      A Hopi game of twenty stones a side, which capture by hopping. The board shrinks as its end lines are emptied.
  adugo:
    name: Adugo
    dlp: 9
    types: hunt
    description: >-
      The jaguar game of the Bororo of Brazil. Dogs try to corner one jaguar, which captures by hopping.
  coyote:
    name: Coyote
    dlp: 381
    types: hunt
    description: >-
      A Mexican game whose name and board Culin gives. Murray makes it a hunt of one coyote by twelve pieces.
  pon-chochotl:
    name: Pon Chochotl
    dlp: 377
    types: hunt
    description: >-
      Coyote and chickens, a game of the Tohono O'odham (Papago) of Arizona, played with a red bean and twelve grains of
      corn.
  ko-app-paw-na:
    name: Ko-app-paw-na
    dlp: 374
    types: hunt
    description: >-
      A game of Taos, New Mexico. Twelve jackrabbits try to cross the board without losing one to a lone hunter.
  komikan:
    name: Komikan
    dlp: 318
    types: hunt
    description: >-
      A Mapuche game, which Matus took to be the Chilean children's leoncito. Twelve dogs that never retreat try to shut in
      a lion.
  diviyan-keliya:
    name: Diviyan Keliya
    dlp: 11
    types: hunt
    description: >-
      The leopards' game of Sri Lanka. Twenty-four cattle try to imprison two leopards, on a square with four triangles.
  hat-diviyan-keliya:
    name: Hat Diviyan Keliya
    dlp: 371
    types: hunt
    description: >-
      Seven leopards, a small hunt of Sri Lanka. The leopards try to hem in one tiger on a triangle of ten points.
  kaooa:
    name: Kaooa
    dlp: 453
    types: hunt
    description: >-
      An Indian tiger game on a five-pointed star. Seven kaooas try to hem in one tiger, which captures by hopping.
  english-draughts:
    name: English Draughts
    dlp: 28
    types: leaping
    description: >-
      Draughts, or checkers, on eight squares by eight. Men go only forward, kings move one square at a time, and capturing is a duty.
  tablut:
    name: Tablut
    dlp: 354
    types: tafl
    description: >-
      A Sámi game that Linnaeus wrote down in Lapland in 1732. A king and eight Swedes try to break out through sixteen Muscovites.
  shatranj:
    name: Shatranj
    dlp: 286
    types: chaturanga
    description: >-
      The chess of Persia, the Islamic world and early medieval Europe. Its counsellor and elephant are far weaker than the queen
      and bishop that replaced them.
  juroku-musashi:
    name: Juroku Musashi
    dlp: 149
    types: hunt
    description: >-
      Sixteen soldiers, a Japanese hunt. The soldiers start round the edge of the board, and close in on a general who
      captures by hopping.
  tic-tac-toe:
    name: Tic-Tac-Toe
    dlp: 74
    types: alignment
    description: >-
      Noughts and crosses. Two players mark nine squares by turns, and try for three in a row.
  gomoku:
    name: Gomoku
    dlp: 64
    types: alignment
    description: >-
      A Japanese game with the board and stones of Go. Stones are placed by turns, and five in a row win.
  dash-guti:
    name: Dash Guti
    dlp: 139
    types: leaping
    description: >-
      An Indian game of ten pieces a side, which capture by hopping on two triangles set tip to tip in a square.
  ratti-chitti-bakri:
    name: Ratti-Chitti-Bakri
    dlp: 135
    types: leaping
    description: >-
      Red and white goats, a game from Mianwali. Forty stones a side capture by hopping, on nine lines by nine.
  egara-guti:
    name: Egara Guti
    dlp: 140
    types: leaping
    description: >-
      A game of India's Central Provinces. Eleven pieces a side capture by hopping, on two triangles that meet at their
      tips.
  ludus-latrunculorum:
    name: Ludus Latrunculorum
    dlp: 4
    types: custodial
    description: >-
      The Roman game of little soldiers, in which a piece is lost between two enemies. It is known from boards and from
      passing mentions in Latin writers, and every full set of rules is modern.
  makvoer:
    name: Makvoer
    dlp: 172
    types: leaping
    description: >-
      A form of draughts that Jörgensen described in Danish in 1802. Pieces capture along rows and columns as well as diagonals.
  seega:
    name: Seega
    dlp: 128
    types: custodial
    description: >-
      A game of Egypt and Sudan. The players fill all but the middle of twenty-five holes, two pieces at a time, and then
      take enemies by shutting them between two of their own.
  maak-yek:
    name: Maak Yek
    dlp: 168
    types: custodial
    description: >-
      A Thai game in which sixteen men a side slide like rooks. They capture by shutting enemies in, or by moving between
      two of them.
  dara:
    name: Dara
    dlp: 62
    types: alignment
    description: >-
      A West African game on thirty squares. Twelve pieces a side are placed and then moved, and each new row of exactly
      three takes an enemy piece.
  hnefatafl:
    name: Hnefatafl
    dlp: 14
    types: tafl
    description: >-
      The Norse game of a king and his men under attack. Boards, pieces and verses survive, but no rules.
  brandub:
    name: Brandub
    dlp: 363
    types: tafl
    description: >-
      An Irish game known from verse, in which a chief piece, the branán, stands in the middle of the board among four men.
  tawlbwrdd:
    name: Tawlbwrdd
    dlp: 387
    types: tafl
    description: >-
      A Welsh game that Robert ap Ifan described in 1587. Twenty-four men lie in wait for a king and his twelve.
  chaturanga:
    name: Chaturanga
    dlp: 123
    types: chaturanga
    description: >-
      Early Indian chess, played with an army of foot soldiers, horses, chariots and elephants. It is named in the seventh century,
      and its rules are set out in the twelfth.
  shatranj-at-tamma:
    name: Shatranj at-Tamma
    dlp: 288
    types: chaturanga
    description: >-
      Shatranj enlarged to ten squares by ten, with two dabbabas added to each army. Al-Adli described it in the ninth century.
  mak-ruk:
    name: Mak Ruk
    dlp: 281
    types: chaturanga
    description: >-
      The chess of Thailand, as Low described it in 1839. The pawns start on the third row, and a lone king must be mated within a count.
  international-draughts:
    name: International Draughts
    dlp: 30
    types: leaping
    description: >-
      Draughts on ten squares by ten, once called Polish. Kings move any distance, and a player must capture as many as possible.
  dama:
    name: Dama
    dlp: 27
    types: leaping
    description: >-
      Turkish draughts, also played in East Africa and the Comoros. Pieces go along rows and columns, never diagonally.
  fanorona:
    name: Fanorona
    dlp: 22
    types: war
    description: >-
      A game of Madagascar, on nine lines by five. A piece takes a whole row of enemies by stepping up to it or away from it.
  nei-pat-kono:
    name: Nei-Pat-Kono
    dlp: 29
    types: war
    description: >-
      Four-field kono, from Korea. On a full board of four lines by four, a piece captures by jumping a friend onto an enemy.
  mu-torere:
    name: Mu Torere
    dlp: 54
    types: blocking
    description: >-
      A Maori game of the East Cape. Four stones a side move on a star of eight arms, until one side is shut in.
  tant-fant:
    name: Tant Fant
    dlp: 71
    types: alignment
    description: >-
      An Indian game of three in a row, drawn on the floor. The pieces start on the board, and their starting row does not count.
  queah-game:
    name: Queah Game
    dlp: 143
    types: leaping
    description: >-
      A game of the Queah of Liberia, played with sticks in a lattice. Each side keeps four in play, and replaces its losses from a reserve.
  terhuchu:
    name: Terhuchu
    dlp: 134
    types: leaping
    description: >-
      Fighting-eating, a game of the Angami Naga. Pieces capture by hopping, and move faster in the eight triangles round the board.
  zamma:
    name: Zamma
    dlp: 37
    types: leaping
    description: >-
      The draughts of the Sahara, played in the sand with forty sticks against forty pellets of camel dung. A missed capture is huffed.
  kharbaga:
    name: Kharbaga
    dlp: 398
    types: leaping
    description: >-
      A small form of Saharan draughts from Mauritania, with twenty pieces a side. A piece that crosses the board becomes a mullah.
  jekab:
    name: Jekab
    dlp: 532
    types: leaping
    description: >-
      The checkers of the Marshall Islands. A man that touches the far row while capturing goes on at once as a long king.
  shi-liu-kan-tsiang-kun:
    name: Shi Liu Kan Tsiang Kun
    dlp: 148
    types: hunt
    description: >-
      A Chinese street game in which sixteen pieces pursue a general. He takes two at a time by stepping between them, and
      is lost when they close on him from both sides.
  shantarad:
    name: Shantarad
    dlp: 170
    types: custodial
    description: >-
      A Somali relative of Seega on five squares by five. A run of captures may be made in one turn, and a stone on the
      middle square is safe.
  dala:
    name: Dala
    dlp: 165
    types: alignment
    description: >-
      A game of the Baggara of Sudan, played with sticks on a mud board of thirty-six holes. Each new row of three takes
      an enemy stick.
