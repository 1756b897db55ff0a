format: 1
id: cercar-la-liebre
version: 2
name: Cercar La Liebre
evidence: DLP.Evidence.759
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's playable version, for which it cites Libro de los Juegos 92.
caveat: >-
  Included for comparison. Play follows the Digital Ludeme Project's playable version, in which the
  hunters begin. Alfonso's book has the hare begin. It is quoted in Golladay's translation, without its
  diagram.

sides:
  hunters: {piece: hunter}
  hare: {piece: hare}

clauses:
  - text: The board is five lines by five.
    basis: inferred
    because: The book sets this game on the board of Alquerque, whose record gives the size.
    quotes:
      - content: {length: 37, hash: 8b37ba387962299d}
      - evidence: DLP.Evidence.749
        rules: {length: 52, hash: e88659f0dd6cd3ee}
    board:
      - grid: {from: a1, to: e5}

  - text: The diagonals make a cross in each quarter.
    basis: reported
    board:
      - grid: {from: a1, to: e5, diagonals: crosses}

  - text: The hare starts in the centre, and faces twelve hunters.
    basis: attested
    quotes:
      - content: {length: 96, hash: 8b4fd49312399137}
    setup: {hare: c3}

  - text: The hunters fill two rows and both ends of the middle row.
    basis: reported
    setup: {hunters: home-rows-2 a3 e3}

  - text: The players may agree on eleven hunters or ten. Here there are always twelve.
    basis: attested
    quotes:
      - content: {length: 59, hash: b1935ea1e37b9b34}
    played: no

  - text: The hunters play first.
    basis: reported
    first: hunters

  - text: In Alfonso's book the hare plays first. Here the hunters do.
    basis: attested
    quotes:
      - content: {length: 24, hash: d6c65f4de7a40c2a}
    played: no

  - text: In a turn, one piece steps along a line to an empty neighbouring point.
    basis: inferred
    because: >-
      The record gives no distance. Pieces go one step in Alquerque, which the same book plays on the same
      board.
    quotes:
      - rules: {length: 27, hash: 6e6ab551d6da6d9c}
      - evidence: DLP.Evidence.749
        rules: {length: 32, hash: 410f76bd5f25a7e8}
    step: any

  - text: The hare captures a hunter by hopping over it. The hare itself cannot be captured.
    basis: attested
    quotes:
      - content: {length: 51, hash: 804eb637724db699}
      - content: {length: 37, hash: 95a93c36077ec100}
    side: hare
    hop: enemy
    capture: hop

  - text: The hare hops only once in a turn.
    basis: reported
    side: hare
    chain: no

  - text: The hare may perhaps take several hunters in one turn. Here it takes only one.
    basis: inferred
    because: The words may mean one turn or the whole game. The same book allows a run of hops in Alquerque.
    quotes:
      - content: {length: 51, hash: 804eb637724db699}
      - evidence: DLP.Evidence.749
        content: {length: 62, hash: 4acc0a926123c8ef}
    played: no

  - text: The hunters win when the hare cannot move.
    basis: attested
    quotes:
      - content: {length: 72, hash: 195f05496c0aabe6}
    side: hare
    blocked: loses

  - text: The hunters lose when they are down to 9.
    basis: attested
    quotes:
      - content: {length: 64, hash: 8a2ec6db552d37dd}
    side: hunters
    lose-with: 9

  - text: If the hunters cannot move, they pass.
    basis: conjectured
    because: Nothing that this archive holds covers it. Passing hands nobody a win.
    side: hunters
    blocked: passes

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture or
      placement.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
