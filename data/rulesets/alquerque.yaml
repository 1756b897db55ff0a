format: 1
id: alquerque
version: 2
name: Alquerque
evidence: DLP.Evidence.749
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's playable version, for which it cites Libro de los Juegos 91-92.
caveat: >-
  Included for comparison. Play follows the Digital Ludeme Project's playable version, which allows one
  hop in a turn. Both records allow several. Alfonso's book is quoted in Golladay's translation, without
  its diagram.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is five lines by five.
    basis: summarised
    quotes:
      - rules: {length: 52, hash: e88659f0dd6cd3ee}
    board:
      - grid: {from: a1, to: e5}

  - text: The diagonals make a cross in each quarter.
    basis: reported
    board:
      - grid: {from: a1, to: e5, diagonals: crosses}

  - text: A side's pieces stand on its two nearest rows and the right of the middle row.
    basis: reported
    setup:
      light: home-rows-2 d3 e3
      dark: home-rows-2 a3 b3

  - text: Each side has twelve pieces on its own side of the board. The centre is empty.
    basis: attested
    quotes:
      - content: {length: 119, hash: ca07fc159aa394d7}

  - text: Light moves first.
    basis: reported
    first: light

  - text: A throw of dice decides who begins. Here light always does.
    basis: attested
    quotes:
      - content: {length: 32, hash: 75fd292740ee52c0}
    played: no

  - text: In a turn, one piece steps along a line to a neighbouring point.
    basis: summarised
    quotes:
      - rules: {length: 20, hash: 888adfd894d8affc}
      - rules: {length: 32, hash: 410f76bd5f25a7e8}
    step: any

  - text: Or it hops along a line over an enemy to the empty point beyond, and captures it.
    basis: attested
    quotes:
      - content: {length: 103, hash: 1e28be137d4ae4c9}
      - evidence: DLP.Evidence.1161
        content: {length: 85, hash: 0fe51e5dd80436d8}
    hop: enemy
    capture: hop

  - text: Nobody has to capture.
    basis: reported
    compulsory: no

  - text: By the account of 1674, a player who misses a capture forfeits a piece. Here there is no penalty.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.1161
        content: {length: 36, hash: 1551ff56e92c0bb0}
    played: no

  - text: A piece hops only once in a turn.
    basis: reported
    chain: no

  - text: A piece may capture several enemies in one turn. Here it takes only one.
    basis: attested
    quotes:
      - content: {length: 62, hash: 4acc0a926123c8ef}
      - evidence: DLP.Evidence.1161
        content: {length: 32, hash: 3acfe6102de7fd0d}
    played: no

  - text: A side with no pieces left loses.
    basis: summarised
    quotes:
      - rules: {length: 43, hash: f28a7d1447d1b140}
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Alfonso's book allows a tie, but does not say when. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
