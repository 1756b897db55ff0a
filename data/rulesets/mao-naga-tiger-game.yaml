format: 1
id: mao-naga-tiger-game
version: 1
name: Mao Naga Tiger Game
evidence: DLP.Evidence.1800
author: Tabularium (model-labelled)
caveat: >-
  Hodson's diagram is not among this archive's sources. The board is drawn from the
  Digital Ludeme Project's description of it.

sides:
  people: {piece: man, pieces: men}
  tigers: {piece: tiger}

options:
  hemmed:
    question: What becomes of a tiger that cannot move?
    values:
      blocked: It stays, and the people win once neither tiger can move. So says the summary.
      killed: It leaves the board. Hodson says that such a tiger "is killed".
  triangle:
    question: Which lines are drawn inside each triangle?
    values:
      plain: One crossbar, which is all that the summary names. The board has 33 points.
      median: A line from apex to base too, as in the DLP's playable version. The board has 37 points.
  chain:
    question: May a tiger hop again in the same turn?
    values:
      no: The summary speaks of a single hop.
      yes: >-
        Hodson's "each time he jumps" could mean so. Against it, a tiger can then take 17 men or
        more in its first turn.
  restack:
    question: May a man step onto other men?
    values:
      no: Nothing in the record has the piles built up again.
      yes: The summary says "an adjacent spot", and does not say that it must be empty.
  first:
    question: Who moves first?
    values:
      people: Not stated. The summary happens to describe the people first.
      tigers: Not stated. Hodson happens to name the tigers first.

readings:
  summary:
    name: As the DLP summarises it
  hodson:
    name: As Hodson words it
    options: {hemmed: killed}
  dlp-playable:
    name: On the DLP's playable board
    options: {triangle: median}

clauses:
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

  - text: Twenty men, in four piles of five, face two tigers.
    basis: attested
    quotes:
      - content: two tigers and twenty men. the men are placed in groups of five

  - text: The piles stand on the four crosses, and the tigers in the middle of the two plain sides.
    basis: summarised
    quotes:
      - rules: stacked five each in the four points where the diagonals cross in each quadrant
      - rules: placed on the midpoints of the sides without triangles
    setup:
      people: b4*5 b6*5 d4*5 d6*5
      tigers: a5 e5

  - text: The $first move first.
    basis: conjectured
    because: >-
      The record does not say. The larger side opens in most of the hunt games that this archive
      compares it with.
    like: baghchal bagh-guti cercar-la-liebre
    first: $first

  - text: The sides take turns. One piece steps along a line to a neighbouring point.
    basis: summarised
    quotes:
      - rules: Players alternate turns moving one piece to an adjacent spot along the lines of the board.
    step: any

  - text: A piece steps only onto an empty point, so the piles can shrink but never grow.
    when: {restack: no}
    basis: inferred
    because: The record mentions piles only as the men's starting places.
    stack: no

  - text: A man may step onto other men.
    when: {restack: yes}
    basis: inferred
    because: The summary asks for an empty point after a hop, but not after a step.
    side: people
    stack: yes

  - text: A tiger may hop along a line over a man or a pile, to the empty point beyond, and so kills one man.
    basis: attested
    quotes:
      - content: A tiger kills a man each time he jumps over a pile with a clear square beyond.
      - rules: When the tiger hops over one of the stacks, it captures only one of the people.
    side: tigers
    hop: enemy
    capture: hop

  - text: A tiger hops only once in a turn, and is never obliged to.
    when: {chain: no}
    basis: inferred
    because: The summary describes one hop, which the tiger "may" make.
    quotes:
      - rules: The tiger may hop over one of the people
    side: tigers
    chain: no

  - text: A tiger may hop again, over the same pile too, and may stop after any hop.
    when: {chain: yes}
    basis: conjectured
    because: '"Each time he jumps" may count several jumps in one turn, as the tigers of Bagh Guti make.'
    like: bagh-guti
    quotes:
      - content: each time he jumps
    side: tigers
    chain: may-stop

  - text: A tiger that can neither step nor hop is killed.
    when: {hemmed: killed}
    basis: attested
    quotes:
      - content: When a tiger is hemmed in by men with non-open squares behind them, he is killed.
    side: tigers
    hemmed: removed

  - text: >-
      Hemmed tigers are removed together after each turn of the people. One tiger may help to hem in
      the other, and the tigers lose when both are dead.
    when: {hemmed: killed}
    basis: inferred
    because: A tiger closes a point just as a man does, and a side with no pieces cannot play on.
    side: tigers
    lose-with: 0

  - text: The people win when the tigers cannot move.
    basis: summarised
    quotes:
      - rules: the people win by blocking the tigers from being able to move
    side: tigers
    blocked: loses

  - text: The tigers win by killing all the men.
    basis: summarised
    quotes:
      - rules: The tigers win by capturing all the people
    side: people
    lose-with: 0

  - text: If the people cannot move, they pass.
    basis: conjectured
    because: No source covers it. Passing hands nobody a win that the record does not give.
    side: people
    blocked: passes

  - text: The game is drawn when a position occurs for the third time, or after 100 turns with no capture.
    basis: conjectured
    because: No source says how a deadlock ends. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
