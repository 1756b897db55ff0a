format: 1
id: rongmei-naga-capturing-game
version: 1
name: Rongmei Naga Capturing Game
evidence: DLP.Evidence.1802
author: Tabularium (model-labelled)
caveat: >-
  Hodson's quoted words say only that "draughts" was played on this board. The moves are carried over
  from his remark on draughts in Manipur, and the number of pieces is a guess. His diagram is not among
  this archive's sources, so the board is drawn from a description.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  rows:
    question: How many rows does each side fill?
    values:
      4: No number is given. Four rows leave only the middle row free.
      1: No number is given. One row is the base of the triangle.
      2: No number is given. Two rows are the triangle without its tip.
      3: No number is given. Three rows are the triangle and the edge of the square.
  triangle:
    question: Which lines are drawn inside each triangle?
    values:
      plain: One crossbar, which is all that the summary names. The board has 33 points.
      median: A line from apex to base too, as in the DLP's playable version. The board has 37 points.
  direction:
    question: May a piece move backwards?
    values:
      any: The summary lets a piece go to any adjacent point.
      forward: >-
        Of draughts in Manipur, Hodson remarks that no crowning lets pieces "move either way", which
        implies that they never go back. Against it, the two armies then tend to pass each other and draw.
  chain:
    question: May a piece hop again in the same turn?
    values:
      no: The summary speaks of a single hop.
      yes: Hodson calls the game draughts, and in English draughts it may.
  compulsory:
    question: Must a piece capture when it can?
    values:
      no: The summary says that a piece "may capture".
      yes: Hodson calls the game draughts, and in English draughts it must.

readings:
  summary:
    name: As the DLP summarises it
  hodson:
    name: As Hodson words it
    options: {direction: forward}
  draughts:
    name: As English draughts suggests
    options: {direction: forward, chain: yes, compulsory: yes}
  dlp-playable:
    name: On the DLP's playable board
    options: {triangle: median}

clauses:
  - text: The game is a kind of draughts, played on the board of the Mao tiger game.
    basis: attested
    quotes:
      - content: use for draughts the same board as is used by the Mao folk for the game of tiger and the men

  - text: The board is a square of five lines by five, with a cross in each quarter.
    basis: summarised
    quotes:
      - rules: 5x5 intersecting lines, with diagonals in each quadrant.
    board:
      - grid: {from: a3, to: e7, diagonals: crosses}

  - text: Two triangles touch opposite sides of the square with their tips. Each has one crossbar.
    basis: summarised
    quotes:
      - rules: >-
          Two triangles, the apexes of which intersect with the square at the midpoint of opposite
          sides. One line bisecting two sides of the triangle.
    board:
      - triangle: {apex: c3, base: a1 e1, crossbars: 1}
      - triangle: {apex: c7, base: a9 e9, crossbars: 1}

  - text: A line also runs from the tip of each triangle to its base.
    when: {triangle: median}
    basis: reported
    source: The Digital Ludeme Project's playable version, in Ludii 1.3.12
    board:
      - lines: [c1 c2 c3, c7 c8 c9]

  - text: The two sides start opposite each other.
    basis: summarised
    quotes:
      - rules: The player's pieces begin on opposite sides of the board.

  - text: Counting from the base of its triangle, each side fills $rows of the nine rows.
    basis: conjectured
    because: No number is given. Leaping games on boards of this kind usually fill all but the middle.
    like: lau-kata-kati peralikatuma
    setup: home-rows-$rows

  - text: Light moves first.
    basis: conjectured
    because: The record names no colours and no first player. The sides are alike, so this is only a label.
    first: light

  - text: The sides take turns. One piece steps along a line to an empty neighbouring point.
    basis: summarised
    quotes:
      - rules: Players alternate turns moving a piece to an empty adjacent spot along the lines of the board.
    step: any

  - text: No piece steps or hops towards its own side.
    when: {direction: forward}
    basis: inferred
    because: >-
      If crowning is what would let a piece move either way, then uncrowned pieces move one way.
      Hodson says this of draughts in Manipur, and it is carried over to this board.
    quotes:
      - evidence: DLP.Evidence.1801
        content: permitting them to move either way
    directions: forward sideways

  - text: A piece may still move sideways.
    when: {direction: forward}
    basis: conjectured
    because: The rows are drawn as lines, and in games on such boards pieces follow every line.

  - text: A piece captures by hopping along a line over an enemy, to the empty point beyond.
    basis: summarised
    quotes:
      - rules: >-
          A piece may capture an opponent's piece by hopping over it to an empty adjacent spot
          immediately on the opposite side of the piece along the lines of the board.
    hop: enemy
    capture: hop

  - text: A piece hops only once in a turn.
    when: {chain: no}
    basis: inferred
    because: The summary describes one hop, and none after it.
    chain: no

  - text: A piece may hop again, and may stop after any hop.
    when: {chain: yes}
    basis: conjectured
    because: English draughts has chains of hops. That a player may stop early is a further guess.
    quotes:
      - evidence: DLP.Evidence.1801
        content: played in much the same way as ours
    chain: may-stop

  - text: Where a hop is possible, a hop must be played.
    when: {compulsory: yes}
    basis: conjectured
    because: Capture is compulsory in English draughts.
    quotes:
      - evidence: DLP.Evidence.1801
        content: played in much the same way as ours
    compulsory: yes

  - text: A piece that reaches the far row gains no new powers.
    basis: summarised
    quotes:
      - rules: Pieces are not promoted when reaching the opposite side of the board from where they begin.

  - text: A side wins by capturing all the other's pieces.
    basis: summarised
    quotes:
      - rules: The player who captures all of the opponent's pieces wins.
    lose-with: 0

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: No source covers it. Passing hands nobody a win that the record does not give.
    blocked: passes
    passes: 2

  - text: The game is drawn when a position occurs for the third time, or after 100 turns with no capture.
    basis: conjectured
    because: No source says how a deadlock ends. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
