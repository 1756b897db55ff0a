# What the founding documents do not say. Pages show all of it as editorial, under this name.
# The reasons for uncertainty use the Digital Ludeme Project's terms.
editor: Tabularium (model-labelled)
records:
  DLP.Evidence.1799:
    uncertainty: [Written about a foreign culture, Insufficiently described rules]
    notes:
      - The pages "32-63" are probably 62-63, as in the other records from this book. They are kept as received.
      - >-
        Hodson's quoted words say that a player "may" take a piece, and have nothing on moving or winning.
        Those rules are the summary's.
      - No number of pieces is given.

  DLP.Evidence.1800:
    uncertainty: [Written about a foreign culture]
    notes:
      - >-
        Quotation and summary disagree on the ending. Hodson has a hemmed-in tiger "killed"; the summary has
        the people win once the tigers cannot move.
      - >-
        The summary names one crossbar in each triangle. The Digital Ludeme Project's playable version also
        draws a line from apex to base.
      - The record does not say who moves first.

  DLP.Evidence.1801:
    uncertainty: [Written about a foreign culture, Insufficiently described rules]
    notes:
      - The summary's "5s5" is plainly 5x5. It is kept as received.
      - >-
        The summary lets pieces move any way. Hodson's remark that no crowning lets them "move either way"
        implies that they never went back.
      - No number of pieces is given.

  DLP.Evidence.1802:
    uncertainty: [Written about a foreign culture, Rules not described]
    notes:
      - >-
        The quotation says only that draughts was played on the board of DLP.Evidence.1800. The summary's
        moves repeat those of DLP.Evidence.1801.
      - No number of pieces is given.

  DLP.Evidence.1803:
    uncertainty: [Written about a foreign culture, Rules not described]
    notes:
      - Only the board and its caption survive. The Digital Ludeme Project leaves the game unplayable.
      - A grid of 5x3 lines has no square quadrants. The Digital Ludeme Project draws a cross in each half.

  # These two come with the Project's database, and lack some of their quotation marks.
  DLP.Evidence.646:
    spans:
      - {voice: source, to: "in 3 est, occidat."}

  DLP.Evidence.753:
    spans:
      - {voice: source, from: Die beiden Schlachtordnungen sind, to: Zeitvertreib des caturanga.}

  Sackson.1967.063:
    compiler: The Strong
    heading: "Jum-Ping: Sid Sackson's diary, 12 February 1967"
    games: jum-ping
    places: colombia
    confidence: 100
    uncertainty: [Incomplete, Translated from another language]
    # Lines that say the same thing, each known by how it begins.
    parallel:
      Rule 1: {es: "Regla Uno:", en: "Reg. 1:"}
      Rule 2: {es: "Regla Dos:", en: "Reg. 2:"}
      Rule 3: {es: "Regla Tres:", en: "Reg. 3:"}
      Rule 4: {es: "Regla Cuatro:", en: "Reg. 4:"}
      Rule 5: {en: "Reg. 5:"}
      Rule 6: {en: "Reg. 6:"}
      Rule 7: {en: "Reg. 7:"}
    notes:
      - The diary is kept in Rochester, New York. The game was sold in Colombia, so Colombia is this record's place.
      - The source gives no confidence. The page names the game outright, so this catalogue records 100.
      - The metadata gives the language as English, though four rules are in Spanish.
      - >-
        Square brackets are the transcriber's. Sackson wrote "Columbia", and drew the board that the brackets
        describe. The scan is not among this archive's sources.
      - The Spanish breaks off in rule four. The page of 11 February, where it goes on, is not among this archive's sources.
      - >-
        English rule 2 is garbled. Only the Spanish says that the pieces are to be brought across ("coronar",
        rule 1), that a piece may go back, capture, and return or go on (rule 2), and that one turn may capture
        several (rule 4).

sources:
  sid-sackson-collection-box-1-object-5:
    author: Sackson, Sid
    year: 1967
    title: Diary
    holder: The Strong
    city: Rochester, New York
    note: >-
      The author, year and holder are taken from the Creator, Date and Rights of the page for 12 February.
      The title is a description (model-labelled).
