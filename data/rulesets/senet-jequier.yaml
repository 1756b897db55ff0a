format: 1
id: senet-jequier
version: 1
name: Senet (Jéquier)
game: senet
evidence: DLP.Evidence.2
author: Tabularium (model-labelled)
source: Jéquier 1930, by way of the Digital Ludeme Project's written rules. The work itself was not consulted.
caveat: >-
  Nobody knows the rules of Senet. This is Jéquier's modern reconstruction of 1930, one of several rivals.
  The records give the equipment and a few hints, as modern scholars read them. The rest is reported by way
  of the Digital Ludeme Project, and Jéquier's own reconstruction was not consulted.

sides:
  white: {piece: white piece}
  black: {piece: black piece}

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

  - text: Each side has five pieces. They fill the top row by turns, beginning with a white one.
    basis: reported
    setup:
      white: a3 c3 e3 g3 i3
      black: b3 d3 f3 h3 j3

  - text: A tomb painting gives each side seven pieces. Here each has five.
    basis: summarised
    quotes:
      - content: {length: 16, hash: f7823a5e4b991007}
    played: no

  - text: Four sticks are thrown.
    basis: summarised
    quotes:
      - content: {length: 14, hash: 8832b02c1dce1d09}
    lots: {kind: stick, count: 4}

  - text: Each stick is red on one side. Count those that show their plain side, and count six if none does.
    basis: reported
    values: {0: 6}

  - text: Each stick is as likely to fall on one side as on the other.
    basis: conjectured
    because: The rules as reported give no odds. Real ones are a little uneven, and no two sets are alike.

  - text: >-
      The players throw in turn until one gets a 1. That player takes Black, uses the 1 on the leading black
      piece, and plays on. Here the players, and the computer, keep the sides that they chose.
    basis: reported
    first: black
    opening: {throw: 1, moves: j3}

  - text: Each throw is played at once, by one piece. A player who has no move loses the rest of the turn.
    basis: reported
    use: added

  - text: After a 1, a 4 or a 6, the same player throws again.
    basis: reported
    again: 1 4 6

  - text: A piece leaves its starting square only after the piece in front of it has left.
    basis: reported

  - text: That holds for every piece in the top row, so long as the square in front of it is taken.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    queue: a3..j3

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

  - text: An enemy that is landed on goes back to the first empty square of the track.
    basis: reported
    hit: first-empty

  - text: Some tomb captions are read to mean that a piece captures by passing. Here passing takes nothing.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.71
        rules: {length: 23, hash: 79759c365a418016}
      - evidence: DLP.Evidence.88
        rules: {length: 22, hash: f7961aebe5c59e07}
    played: no

  - text: Two or more pieces of one side on neighbouring squares cannot be landed on.
    basis: reported
    guard: {row: 2}

  - text: Three of them in a row cannot be passed by the enemy.
    basis: reported
    block: {row: 3}

  - text: A piece on square 26, 28, 29 or 30 cannot be landed on.
    basis: inferred
    because: The written rules list squares 26, 28, 29 and 20, where the last is surely a slip for 30.
    safe: f1 h1..j1

  - text: A piece that lands on square 27 goes back to the first empty square of the track.
    basis: reported
    send: {g1: first-empty}

  - text: A throw that no piece can play forward is played backward, to an empty square.
    basis: reported
    backward: {hits: no}

  - text: Once all of its pieces are in the bottom row, a side may bear them off.
    basis: reported
    home: a1..j1

  - text: Any move that goes past square 30 bears the piece off.
    basis: reported
    bear-off: any

  - text: The first to bear off all five pieces wins.
    basis: reported
    win: first-home

  - text: >-
      The winner scores 3 for each enemy left in the top row, 2 in the middle row and 1 in the bottom row.
      That score is not counted here.
    basis: reported
    played: no
