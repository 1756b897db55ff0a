format: 1
id: mehen
version: 1
name: Mehen (Kendall)
evidence: DLP.Evidence.152
author: Tabularium (model-labelled)
source: Kendall 2007, by way of the Digital Ludeme Project's written rules. The work itself was not consulted.
caveat: >-
  Nobody knows the rules of Mehen. The records give only the board, the pieces and the number of players.
  The rest follows Kendall's modern reconstruction of 2007, as the Digital Ludeme Project reports it, with
  guesses where that report stops. Kendall's own work was not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: The board is one track, wound in a spiral.
    basis: summarised
    quotes:
      - rules: {length: 22, hash: e8b25cdeda8c98cf}

  - text: It is a coiled snake of 36 squares, with its head in the centre.
    basis: conjectured
    because: >-
      Boards differ in length, and the written rules give no number of squares. A short one keeps the game
      short.
    board:
      - spiral: {squares: 36}

  - text: Up to six may play. Here there are always two.
    basis: summarised
    quotes:
      - rules: {length: 12, hash: b9327e7836f3994a}
    played: no

  - text: Each player has six marbles.
    basis: summarised
    quotes:
      - rules: {length: 29, hash: 8a9f9df745b5acae}
    hand: 6

  - text: A tomb painting is read to give each player one lion. Here each has six to come, one for each marble.
    basis: summarised
    quotes:
      - rules: {length: 16, hash: 58fcb067a7489886}
    played: no

  - text: Four sticks are thrown.
    basis: reported
    lots: {kind: stick, count: 4}

  - text: Each stick is as likely to fall on one side as on the other.
    basis: conjectured
    because: The rules as reported give no odds. Real ones are a little uneven, and no two sets are alike.

  - text: One piece moves by the number of sticks that show their light side, and by five if none does.
    basis: conjectured
    because: The written rules give no values. These are those of Kendall's Senet.
    like: senet-kendall
    values: {0: 5}

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: A marble enters with a throw of 1.
    basis: reported
    enter-with: 1

  - text: >-
      It runs in to the centre, and out again. When it leaves the board, a lion comes on in its place and
      runs in to the centre.
    basis: reported
    route: a1..a36 z1 =back z1 a36..a1 =lion a1..a36

  - text: The lion takes whatever is left of the throw that brought its marble off.
    basis: conjectured
    because: The written rules do not say how a lion enters.

  - text: >-
      Only the first player to bring a marble off gets lions. That rule is not played here, and both sides
      get them.
    basis: reported
    played: no

  - text: A marble reaches the centre by an exact throw.
    basis: reported
    stop: z1

  - text: It needs two throws of 1 to leave. The first turns it round, and the second takes it out.
    basis: reported
    hold: {z1: 1}

  - text: The centre holds any number of marbles. Anywhere else, one piece stands alone.
    basis: conjectured
    because: The written rules do not say. One marble waiting in the centre would otherwise stop all the rest.
    share: z1
    stack: no

  - text: A lion moves twice as far as the throw.
    basis: reported
    pace: {=lion: 2}

  - text: A lion captures an enemy by landing on it.
    basis: reported
    hit: removed
    hit-by: =lion

  - text: A lion that reaches the centre, or would pass it, is home and leaves the board.
    basis: conjectured
    because: The written rules send the lion to the centre, and say no more.
    bear-off: any

  - text: >-
      Play goes on until the board is empty, and whoever has brought more lions home wins. Where both have
      as many, the one who finished first wins.
    basis: conjectured
    because: The written rules name no winner. This makes both the race and the hunt count.
    win: most-off
