format: 1
id: senet-kendall
version: 1
name: Senet (Kendall)
game: senet
evidence: DLP.Evidence.2
author: Tabularium (model-labelled)
source: Kendall 1979, by way of the Digital Ludeme Project's written rules. The work itself was not consulted.
caveat: >-
  Nobody knows the rules of Senet. This is Kendall's modern reconstruction of 1979, one of several rivals.
  The records give the equipment and a few hints, as modern scholars read them. The rest is reported by way
  of the Digital Ludeme Project, and Kendall's own reconstruction was not consulted.

sides:
  white: {piece: white piece}
  black: {piece: black piece}

options:
  throws:
    question: When are extra throws made?
    values:
      saved: The written rules have all of a turn's throws made before any move.
      at-once: The playable version plays each throw as it falls, against its own written rules.

readings:
  dlp-playable:
    name: As the Digital Ludeme Project's playable version has it
    options: {throws: at-once}

clauses:
  - text: The board has three rows of ten squares.
    basis: summarised
    quotes:
      - content: {length: 12, hash: 2e3c444934640e29}
    board:
      - squares: {rows: 10 10 10}

  - text: >-
      Both sides follow one track: along the top row, back along the middle one, and along the bottom row.
      So square 1 is a3, square 15 is f2, and squares 26 to 30 are f1 to j1.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    route: a3..j3 j2..a2 a1..j1

  - text: The aim is to get beyond square 30.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.96
        rules: {length: 26, hash: e577093416d9d885}

  - text: The pieces fill the first fourteen squares by turns, with a white one in front.
    basis: reported
    setup:
      white: b3 d3 f3 h3 j3 i2 g2
      black: a3 c3 e3 g3 i3 j2 h2

  - text: Each side has seven pieces.
    basis: summarised
    quotes:
      - content: {length: 16, hash: f7823a5e4b991007}
      - evidence: DLP.Evidence.96
        rules: {length: 18, hash: 02265e1ab667a1ed}

  - text: Four sticks are thrown.
    basis: summarised
    quotes:
      - content: {length: 14, hash: 8832b02c1dce1d09}
    lots: {kind: stick, count: 4}

  - text: Count the sticks that show their blank side, and count five if none does.
    basis: reported
    values: {0: 5}

  - text: Each stick is as likely to fall on one side as on the other.
    basis: conjectured
    because: The rules as reported give no odds. Real ones are a little uneven, and no two sets are alike.

  - text: >-
      The players throw in turn until one gets a 1. That player takes White, and uses the 1 on the leading
      white piece. Here the players, and the computer, keep the sides that they chose.
    basis: reported
    first: white
    opening: {throw: 1, moves: g2}

  - text: After a 1, a 4 or a 5, the same player throws again.
    basis: reported
    again: 1 4 5

  - text: A player finishes throwing before moving anything.
    when: {throws: saved}
    basis: reported
    save: yes

  - text: Each throw is played before the next is made.
    when: {throws: at-once}
    basis: reported
    source: The Digital Ludeme Project's playable version, against its own written rules.
    save: no

  - text: Each throw moves one piece by its whole value. A player who has no move loses the rest of the turn.
    basis: reported
    use: added

  - text: A piece may not land on its own side.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.81
        rules: {length: 33, hash: 9a0c684ab4271eab}
    stack: no

  - text: One tomb caption is read to forbid landing on an enemy too. Here a piece may do so.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.81
        rules: {length: 33, hash: 9a0c684ab4271eab}
    played: no

  - text: A piece that lands on an enemy changes places with it.
    basis: reported
    hit: swap

  - text: Some tomb captions are read to mean that a piece captures by passing. Here passing takes nothing.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.71
        rules: {length: 23, hash: 79759c365a418016}
      - evidence: DLP.Evidence.88
        rules: {length: 22, hash: f7961aebe5c59e07}
    played: no

  - text: >-
      Two or more pieces of one side on neighbouring squares cannot be landed on, except while their side
      has a piece held on square 27, or just put back on square 15.
    basis: reported
    guard: {row: 2, while-held: no}

  - text: >-
      A throw that no piece can play forward is played backward, and there too a piece changes places with
      an enemy that it lands on. No piece goes back from squares 27 to 30.
    basis: inferred
    because: >-
      The written rules give the backward move, and excuse squares 28 and 29 from it. A piece on 27 must
      wait for its 4, and one on 30 can leave with any throw.
    backward: {hits: yes, not-from: g1..j1}

  - text: No piece passes square 26 without first landing on it exactly.
    basis: reported
    stop: f1

  - text: >-
      A piece leaves the board from square 26 with a 5, and from square 30 with any throw. Nobody has to
      bear a piece off.
    basis: reported
    bear-off: any
    optional: off

  - text: A piece on square 28 waits for a 3, and one on square 29 for a 2, which bear it off.
    basis: reported
    hold: {h1: 3, i1: 2}

  - text: >-
      An enemy that is landed on in squares 28 to 30 goes to square 27. While that square is taken, those
      three are safe.
    basis: reported
    hit-to: {h1..j1: g1}

  - text: >-
      A piece on square 27 waits for a 4, which bears it off, and until then no other piece of its side
      moves.
    basis: reported
    hold: {g1: 4}
    only-from: g1

  - text: >-
      Or its player may put it back on square 15, and miss the next turn. It must then move on before any
      other piece does.
    basis: reported
    give-up: {g1: f2}
    move-on: f2

  - text: The choice to go back is made after seeing the throw, and only while square 15 is empty.
    basis: conjectured
    because: The rules as reported settle neither point.

  - text: The first to bear off all seven pieces wins.
    basis: reported
    win: first-home
