format: 1
id: rongmei-naga-hunt-game
version: 2
name: Rongmei Naga Hunt Game
evidence: DLP.Evidence.1803
author: Tabularium (model-labelled)
caveat: >-
  This is not a record of how the game was played. Only a description of its board and the caption
  "Tiger and Men" survive. Every rule of play here is a guess, borrowed from other hunt games.
  That three kills win was chosen for play, and not from evidence.

sides:
  people: {piece: man, pieces: men}
  tigers: {piece: tiger}

options:
  tigers:
    question: How many tigers are there?
    values:
      1: The caption has "Tiger" in the singular, and the board is half of the Mao square, which has two.
      2: Hodson speaks of "the tiger" in the Mao game as well, and yet that game has two.
  men:
    question: How many men are there?
    values:
      10: Unknown. Ten are half of the Mao game's twenty, for half of its square.
      8: Unknown. Eight leave more room on a board of 15 points.
      6: Unknown. Huli-Mane Ata sets only five against one tiger, on a board of 10 points.
  setup:
    question: How do the men enter the game?
    values:
      piles: Unknown. In the Mao game they start in piles where the diagonals cross.
      placed: Unknown. In Baghchal they are placed one at a time.
  kills:
    question: How many men must be killed for the tiger to win?
    values:
      3: >-
        Unknown. Chosen for play, and not from evidence. In self-play both sides then win often, though the
        people win more and more as the players get stronger.
      all: Unknown. The Mao game and Baghchal end like this. In self-play, a single tiger then almost never wins.

readings:
  contest:
    name: Chosen for play
  mao:
    name: By analogy with the Mao game
    options: {kills: all}
  baghchal:
    name: By analogy with Baghchal
    options: {setup: placed, kills: all}

clauses:
  - text: It is a hunt game, between a tiger and men.
    basis: attested
    quotes:
      - content: Tiger and Men.
      - rules: Hunt game.

  - text: The board is five lines by three, with diagonals.
    basis: summarised
    quotes:
      - rules: 5x3 intersecting lines, with diagonals in each quadrant.
    board:
      - grid: {from: a1, to: e3}

  - text: The diagonals make a cross in each half.
    basis: inferred
    because: A grid of five by three has no square quadrants. The Digital Ludeme Project draws it this way.
    board:
      - lines: [a1 c3 e1, a3 c1 e3]

  - text: One tiger starts in the centre.
    when: {tigers: 1}
    basis: conjectured
    because: The single tiger of Main Tapak Empat starts there.
    like: main-tapak-empat
    side: tigers
    setup: c2

  - text: Two tigers start in the middle of the long sides.
    when: {tigers: 2}
    basis: conjectured
    because: The two tigers of the Mao game start in the middle of opposite sides.
    like: mao-naga-tiger-game
    side: tigers
    setup: c1 c3

  - text: Ten men start in two piles of five, on the crosses.
    when: {setup: piles, men: 10}
    basis: conjectured
    because: The men of the Mao game and the goats of Bagh Guti start in piles of five on the crosses.
    like: bagh-guti mao-naga-tiger-game
    side: people
    setup: b2*5 d2*5

  - text: Eight men start in two piles of four, on the crosses.
    when: {setup: piles, men: 8}
    basis: conjectured
    because: The men of the Mao game start in piles on the crosses.
    like: mao-naga-tiger-game
    side: people
    setup: b2*4 d2*4

  - text: Six men start in two piles of three, on the crosses.
    when: {setup: piles, men: 6}
    basis: conjectured
    because: The men of the Mao game start in piles on the crosses.
    like: mao-naga-tiger-game
    side: people
    setup: b2*3 d2*3

  - text: The people place their $men men one at a time, on empty points, before any man moves.
    when: {setup: placed}
    basis: conjectured
    because: The goats of Baghchal and the lambs of Huli-Mane Ata enter like this.
    like: baghchal huli-mane-ata
    side: people
    hand: $men

  - text: The people move first.
    basis: conjectured
    because: The larger side opens in Baghchal and in Bagh Guti.
    like: bagh-guti baghchal
    first: people

  - text: The sides take turns. One piece steps along a line to an empty neighbouring point.
    basis: conjectured
    because: Pieces move like this in the Mao game, which Hodson reports in the same pages.
    like: mao-naga-tiger-game
    step: any

  - text: A tiger may hop once along a line over a man or a pile, to the empty point beyond, and so kills one man.
    basis: conjectured
    because: Tigers kill like this in the Mao game and in Baghchal.
    like: baghchal mao-naga-tiger-game
    side: tigers
    hop: enemy
    capture: hop

  - text: The people win when no tiger can move.
    basis: conjectured
    because: The Mao game and Baghchal end like this.
    like: baghchal mao-naga-tiger-game
    blocked: {tigers: loses}

  - text: The people lose when three of their ten men are killed.
    when: {kills: 3, men: 10}
    basis: conjectured
    because: >-
      This was chosen for play, and not from evidence. If all the men must be killed, self-play shows no
      contest. The hare of Cercar la Liebre also wins by three captures.
    like: cercar-la-liebre
    lose-with: {people: 7}

  - text: The people lose when three of their eight men are killed.
    when: {kills: 3, men: 8}
    basis: conjectured
    because: This was chosen for play, and not from evidence. The hare of Cercar la Liebre also wins by three captures.
    like: cercar-la-liebre
    lose-with: {people: 5}

  - text: The people lose when three of their six men are killed.
    when: {kills: 3, men: 6}
    basis: conjectured
    because: This was chosen for play, and not from evidence. The hare of Cercar la Liebre also wins by three captures.
    like: cercar-la-liebre
    lose-with: {people: 3}

  - text: The people lose when all the men are killed.
    when: {kills: all}
    basis: conjectured
    because: The Mao game and Baghchal end like this.
    like: baghchal mao-naga-tiger-game
    lose-with: {people: 0}

  - text: If the people cannot move, they pass.
    basis: conjectured
    because: No source covers it, for this game or the Mao game. Passing hands nobody a win.
    side: people
    blocked: passes

  - text: >-
      The game is drawn when a position occurs for the third time, or after 100 turns with no capture
      or placement.
    basis: conjectured
    because: No source says how a deadlock ends. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
