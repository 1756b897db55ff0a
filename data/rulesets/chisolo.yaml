format: 1
id: chisolo
version: 1
name: Chisolo
evidence: DLP.Evidence.733
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Smith and Dale 1920 and Murray 1951.

sides:
  south: {}
  north: {}

options:
  gap:
    question: At which end of the inner row are the four short holes?
    values:
      left: The Digital Ludeme Project's rules put them at the player's left.
      right: Smith and Dale put them at the right.

readings:
  source:
    name: As Smith and Dale have it
    options: {gap: right}

clauses:
  - text: Each side owns two rows. Seven holes to a row is usual, and is played here, but there may be as many as ten.
    basis: attested
    quotes:
      - content: {length: 143, hash: 2a87d1ac24da520f}
    board: [pits: {rows: 4, holes: 7}]

  - text: Holes start with three seeds, but the inner row begins 2, 1, 0, 0 from the player's left.
    when: {gap: left}
    basis: reported
    seeds: a1..g1*3 a2*2 b2 e2..g2*3

  - text: Holes start with three seeds, but the inner row ends 2, 1, 0, 0 at the player's right.
    when: {gap: right}
    basis: attested
    quotes:
      - content: {length: 77, hash: 2538252a2e45543d}
    seeds: a1..g1*3 a2..c2*3 d2*2 e2

  - text: A player lifts a hole, and sows it round their own rows. Each side's first turn goes clockwise.
    basis: attested
    quotes:
      - content: {length: 97, hash: ba3fb9a42129dc33}
      - content: {length: 91, hash: 6c164d42aa79a213}
    forbid: {turn: 1, going: anticlockwise}

  - text: Its second turn may go either way, and fixes its direction from then on.
    basis: attested
    quotes:
      - content: {length: 108, hash: 2275b5b8681b24fa}
    direction: either
    keep-direction: {for: each, turn: 2}

  - text: A last seed that falls on others is lifted with them, and sowing goes on until one falls in an empty hole.
    basis: attested
    quotes:
      - content: {length: 138, hash: 647dca8d8d10e9c1}
    relay: last

  - text: >-
      A last seed in an empty hole that faces an occupied one takes both enemy holes in line, and one more at the player's
      choice.
    basis: attested
    quotes:
      - content: {length: 146, hash: 7f10cab572db545c}
      - content: {length: 64, hash: ee23065f54832368}
    take: {in: inner, holds: 1, opposite: 1+, from: opposite behind, extra: 1}

  - text: A side loses when all its seeds have been taken.
    basis: reported
    blocked: loses

  - text: A player who is losing may bring in six or seven new seeds, and the other may then do so too.
    basis: attested
    quotes:
      - content: {length: 139, hash: 7d9a792256f28524}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
