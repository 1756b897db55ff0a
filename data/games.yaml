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
