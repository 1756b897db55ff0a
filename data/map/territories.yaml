# Where the map's outlines and ISO 3166 differ. This follows the UN's list, and takes no side of its own.

# Outlines that the map gives no code. Any other such land, like the Siachen Glacier, gives no country.
outlines:
  Akrotiri: CY
  Baikonur: KZ
  Clipperton I.: PF
  Coral Sea Is.: AU
  Cyprus U.N. Buffer Zone: CY
  Dhekelia: CY
  Kosovo: XK
  N. Cyprus: CY
  Somaliland: SO
  USNB Guantanamo Bay: CU

# Parts of an outline that are listed apart from it: west, south, east and north of a box around each.
parts:
  France:
    GF: [-56, 1, -50, 7]
    GP: [-62.5, 15.5, -60.5, 17]
    MQ: [-61.5, 14, -60.5, 15.2]
    RE: [54, -22, 57, -20]
    YT: [44.5, -13.5, 46, -12.3]
  Indian Ocean Ter.:
    CC: [96, -13, 98, -11]
    CX: [105, -11, 106, -10]
  Netherlands:
    BQ: [-69, 11, -62, 18]
  New Zealand:
    TK: [-173, -10, -170, -8]
  Norway:
    BV: [2, -55, 5, -54]
    SJ: [-10, 73.5, 37, 82]
  Russia:
    UA: [32, 44, 36.7, 46.4]
