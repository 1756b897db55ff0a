format: 1
id: manipur-capturing-game
version: 1
name: Manipur Capturing Game
evidence: DLP.Evidence.1801
author: Tabularium (model-labelled)
caveat: >-
  Hodson's diagram is not among this archive's sources. The board is drawn from the
  Digital Ludeme Project's description of it, and the number of pieces is a guess.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  pieces:
    question: How many pieces does each side have?
    values:
      10: No number is given. Two full rows leave one row free between the sides.
      5: No number is given. One row each is the least that fills "opposite sides of the board".
      12: No number is given. Twelve leave only the centre free, as in Alquerque.
  direction:
    question: May a piece move backwards?
    values:
      any: The summary lets a piece go to any adjacent point.
      forward: >-
        Hodson remarks that no crowning lets pieces "move either way", which implies that they never
        go back. Against it, the two armies then tend to pass each other and draw.
  chain:
    question: May a piece hop again in the same turn?
    values:
      no: The summary speaks of a single hop.
      yes: Hodson's "much the same way as ours" suggests English draughts, where it may.
  compulsory:
    question: Must a piece capture when it can?
    values:
      no: The summary says that a piece "may capture".
      yes: Hodson's "much the same way as ours" suggests English draughts, where it must.

readings:
  summary:
    name: As the DLP summarises it
  hodson:
    name: As Hodson words it
    options: {direction: forward}
  draughts:
    name: As English draughts suggests
    options: {direction: forward, chain: yes, compulsory: yes}

clauses:
  - text: The board is a square of five lines by five, with its two long diagonals.
    basis: summarised
    quotes:
      - rules: 5s5 intersecting lines, with the two diagonals of the full board.
    board:
      - grid: {from: a1, to: e5, diagonals: main}

  - text: The two sides start opposite each other.
    basis: summarised
    quotes:
      - rules: The player's pieces begin on opposite sides of the board.

  - text: Each side has ten pieces, on its two nearest rows.
    when: {pieces: 10}
    basis: conjectured
    because: No number is given. The small form of Terhuchu is set out like this on a board of the same size.
    like: terhuchu-small
    setup: home-rows-2

  - text: Each side has five pieces, on its nearest row.
    when: {pieces: 5}
    basis: conjectured
    because: No number is given. One row is the least that fills a side of the board.
    setup: home-row

  - text: Each side has twelve pieces, on its two nearest rows and the right of the middle row.
    when: {pieces: 12}
    basis: conjectured
    because: No number is given. Alquerque is set out like this on a board of the same size.
    like: alquerque
    setup:
      light: home-rows-2 d3 e3
      dark: home-rows-2 a3 b3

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
    because: If crowning is what would let a piece move either way, then uncrowned pieces move one way.
    quotes:
      - content: permitting them to move either way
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
      - content: played in much the same way as ours
    chain: may-stop

  - text: Where a hop is possible, a hop must be played.
    when: {compulsory: yes}
    basis: conjectured
    because: Capture is compulsory in English draughts.
    quotes:
      - content: played in much the same way as ours
    compulsory: yes

  - text: A piece that reaches the far row gains no new powers.
    basis: attested
    quotes:
      - content: they have no rule "crowning" pieces that succeed in reaching the back line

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
