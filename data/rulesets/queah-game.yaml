format: 1
id: queah-game
version: 1
name: Queah Game
evidence: DLP.Evidence.1389
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Büttikofer 1888: 91."

sides:
  men: {piece: man, pieces: men}
  women: {piece: woman, pieces: women}

options:
  blocked:
    question: What happens to a side that cannot move?
    values:
      passes: The written rules give no win but by capture.
      loses: Büttikofer counts a player who is mated as beaten.

readings:
  source:
    name: With Büttikofer's win by blocking
    options: {blocked: loses}

clauses:
  - text: The board has thirteen spaces, which touch diagonally. Nine form an X, and four more lie between its arms.
    basis: inferred
    because: The summary gives the X. The whole is the Digital Ludeme Project's playable board, as Büttikofer's plate is not held.
    quotes:
      - rules: {length: 83, hash: 98be0d78c97280a5}
    board:
      - squares: {at: a1 c1 e1 b2 d2 a3 c3 e3 b4 d4 a5 c5 e5}

  - text: Büttikofer counts fourteen compartments.
    basis: attested
    quotes:
      - content: {length: 17, hash: 153bbf65e9f6939b}
    played: no

  - text: Each player has ten sticks, of which four start on the board. One set is called men, and the other women.
    basis: attested
    quotes:
      - content: {length: 37, hash: a8e1a54d1bf7c4a1}
      - content: {length: 100, hash: 8e268c9d13731628}
    hand: 6

  - text: The players sit to the left and right of the board as drawn. Each one's four sticks stand near, and towards the right hand.
    basis: inferred
    because: The summary puts them on the right of the near edge. The spaces are those of the Digital Ludeme Project's playable version.
    quotes:
      - rules: {length: 91, hash: 7b5f6d46e848131c}
    setup: {men: a1 a3 b2 b4, women: d2 d4 e3 e5}

  - text: The men begin.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: men

  - text: In a turn, one stick steps to an empty neighbouring space.
    basis: summarised
    quotes:
      - rules: {length: 51, hash: 97dd7275d9ab8756}
    step: any

  - text: Or it jumps an enemy, to the empty space beyond, and captures it.
    basis: summarised
    quotes:
      - rules: {length: 79, hash: b9bad52c44fd319a}
      - content: {length: 64, hash: 00ee9a5611bae927}
    hop: enemy
    capture: hop

  - text: A player who loses a stick brings in another while the reserve lasts, so that no more than eight are ever in play.
    basis: attested
    quotes:
      - content: {length: 139, hash: 33a264393ad1e423}
    refill: 4

  - text: The new stick goes on any empty space, and its owner then moves as usual.
    basis: conjectured
    because: Neither the record nor the written rules say where it goes, or that it costs a turn.
    place: anywhere

  - text: A player who has lost every stick is beaten.
    basis: attested
    quotes:
      - content: {length: 88, hash: d80e74e03122c7d9}
    lose-with: 0

  - text: A side that cannot move passes.
    when: {blocked: passes}
    basis: conjectured
    because: The written rules do not cover it, so play goes on. This departs from Büttikofer, for whom a mated player is beaten.
    blocked: passes

  - text: A side that cannot move loses.
    when: {blocked: loses}
    basis: attested
    quotes:
      - content: {length: 52, hash: 2468d7c57b5cb7d8}
    blocked: loses

  - text: The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: Nothing that this archive holds ends a deadlock. These limits are borrowed from modern chess.
    repetition: 3
    quiet: 100
