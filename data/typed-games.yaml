# Types for games of the Digital Ludeme Project's database to which its dump gives none, by the Project's game id.
# They are judged from the dump's descriptions and rules. A game that those do not settle is left out.
editor: Tabularium (model-labelled)
types:
  two-rows:
    211: Azigo
    422: Bay Khom
    184: Ceelkoqyuqkoqiji
    360: Deka
    188: Dongjintian
    347: Fergen Gobale
    322: Gabata (Ansaba)
    332: Gabata (Shoa/Adegrat)
    200: Galatjang
    351: I Pere
    226: Intotoi
    209: J'erin
    410: Kapana Bona
    267: Khrour
    224: Kiuthi
    197: Kotu Baendum
    259: Kpo
    335: Lahemay Waladat
    337: Lahemay Walida
    341: Lamlameta
    186: Laomuzhu
    395: Li'b al-'Aqil
    192: Li'b al-Ghashim
    202: Main Chongkak
    408: Manddiare
    414: Mandoli
    193: Mangala (Bedouin)
    359: Mbelele
    418: O an quan
    214: Okwe (Achalla)
    210: Okwe (Igbo)
    411: Oure Ngat
    195: Puhulmutu
    201: Sonka
    223: Um el Banat
    196: Walak-Pussa
  three-rows:
    320: Gabata (Tigray)
    321: Selus
  four-rows:
    120: Bao Kiswahili (DR Congo)
    353: Bao Kiswahili (East Africa)
    244: Choro (Lango)
    240: Ikibuguzo
    357: Isolo
    419: Katra
    254: Katra Boaoaka
    227: Kisolo
    302: Makonn
    256: Mangola
    249: Quela
    248: Tchela
    237: Tshuba
  # On a ring or in heaps, or known only by a number in the chapter on mancala of Murray 1951.
  sowing:
    262: Merekocdu
    253: Mwendo
    206: Okwe (Ibo or Edo)
    265: Pic
    252: Quendo
    213: The Concentration Game
  # Liubo is the least certain: its pieces move by throws, and a poem speaks of being in the lead.
  # Those known only by a number in Murray 1951 are from his chapter on race games.
  race:
    558: A K'aak'il
    557: Aj Sakakil
    554: Aj Sayil
    556: Aj Sina'anil
    555: Aj T'iwil
    177: Ashta-kashte
    307: Bul
    311: Chukaray
    313: Chungani
    175: Grand Trictrac
    112: Liubo
    312: Mapuche Game
    304: Parques
    314: Pasa
    317: Quechucague
    159: Shing kun t'o
    203: Sijat El Taba
    153: Sugoroku
    156: Tawula
    160: Totolospi (Arizona)
    174: Tourne-Case
    157: Trictrac
    181: Tsun k'i
  escape:
    179: Chaupar
    183: Ghingskoot
    303: Nardshir
    180: Pancha Keliya
    309: Petol
    305: Shuanglu
  reach:
    126: Game of the Goose
    315: Huairu
    602: Kints
    310: Kolica Atarakua
    158: Li'b el-Merafib
    466: Retsami
    176: Saturankam
    178: Tamman
  # A game along a track is here if captures win it. One that its description calls a race is under both.
  replacement:
    558: A K'aak'il
    557: Aj Sakakil
    554: Aj Sayil
    556: Aj Sina'anil
    555: Aj T'iwil
    147: Awangdu
    307: Bul
    500: Four-Player Chess
    459: Hexagonal Chess
    146: Kioz
    312: Mapuche Game
    203: Sijat El Taba
    20: Stratego
    129: Tab
    472: Three-Player Chess
  chaturanga:
    293: Acedrex de los Cuatros Tiempos
    296: Game of the Pawns
    292: Grande Acedrex
    276: Hindustani Chess
    279: Main Chator
    282: Ouk Chatrang
    277: Parsi Chess
    278: Rumi Shatranj
    114: Santaraj
    291: Shatranj al-Husun
    290: Shatranj al-Jawarhiya
    274: Shatranj al-Kabir
    287: Shatranj al-Mustatila
    273: Shatranj ar-Rumiya
    298: Shodra
    280: Sittuyin
  xiangqi:
    283: San-Kwo-K'i
  shogi:
    460: Kyoto Shogi
    285: Tobi-shogi
  leaping:
    142: Dam
    496: Dameo
    475: Frisian Draughts
  custodial:
    130: Awithlaknakwe
    124: Fidchell
    358: Mig Mang
    116: Polis
  war:
    171: Mak Yep
    483: Martian Chess
    144: Rithmomachia
    467: Shobu
    131: Totolospi
  hunt:
    509: Len Choa
    271: Shui Yen Ho-Shang
    150: Yeung Luk Sz' Kon Tseung Kwan
  alignment:
    565: Flowers
    465: Pentago
    504: Quarto
    505: Quixo
    67: Renju
    164: Shiva
  connection:
    494: Abak
    535: Four-Player Hex
    463: Onyx
    488: Star (1983)
    490: TwixT
  territory:
    495: Catchup
    489: Star
    603: Trike
  pattern:
    468: Six
  mathematical:
    567: Dilion
    480: Fibonacci Nim
    502: Grundy's Game
    486: Number Scrabble
    571: Rongon
    591: Ulmar
    590: Yathalmain
  puzzle:
    82: Bricks
    84: Futoshiki
    85: Hashiwokakero
    86: Inshi No Heya
    87: Juosan
    88: Kakuro
    89: Killer Sudoku
    462: Minesweeper
    485: Monty Hall Problem
    93: Nawabari
    464: Pancake Sorting
    443: Safe Passage
    94: Slitherlink
    95: Squaro
    81: Takuzu
  cards:
    457: Bridge
    470: Tarot
    471: Texas Hold Em
    109: War
  dominoes:
    476: Mahjong
  chance:
    456: Bingo
    492: Yahtzee
