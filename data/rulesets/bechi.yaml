format: 1
id: bechi
version: 1
name: Bechi
evidence: DLP.Evidence.1188
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Pankhurst 1971.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of four holes, with six seeds apiece.
    basis: attested
    quotes:
      - content: {length: 57, hash: 73a43a0db5100136}
    board: [pits: {rows: 2, holes: 4}]
    seeds: 6

  - text: A player sows their two left holes clockwise, and their two right holes anticlockwise.
    basis: attested
    quotes:
      - content: {length: 197, hash: f0dde8fe474640b0}
    direction: {clockwise: a1 b1, anticlockwise: c1 d1}

  - text: One seed stays behind in the hole that is lifted, and a turn is a single lap.
    basis: attested
    quotes:
      - content: {length: 217, hash: aa12510c52cc9ced}
    sow: into-start

  - text: A lone seed may not be played.
    basis: attested
    quotes:
      - content: {length: 50, hash: ce2602fe837d86f1}
    forbid: {holds: 1}

  - text: >-
      A last seed that makes an even number, in a hole of either row that has been played before, takes them. Any unbroken
      run of even holes beyond it goes too.
    basis: attested
    quotes:
      - content: {length: 386, hash: bd9a2b8301634e2f}
    take: {holds: even, used: yes, run: forward}

  - text: A side with no move passes until it has one.
    basis: attested
    quotes:
      - content: {length: 150, hash: 2bc471808bdde517}
    blocked: passes

  - text: When both have had to pass, the round is over, and each keeps what is in its own row.
    basis: attested
    quotes:
      - content: {length: 119, hash: 437299f111a9d5ec}
    passes: 2
    rest: owner

  - text: The round goes to the side with more seeds.
    basis: inferred
    because: The side with fewer cannot refill its row, which is how the whole game is lost.
    win: most

  - text: >-
      In later rounds, holes that a side cannot refill with six are closed, and it loses when it can fill none. Only the
      first round is played here.
    basis: attested
    quotes:
      - content: {length: 65, hash: 213c7838c1d1616f}
      - content: {length: 119, hash: c8f5adbb5e0397ea}
    played: no

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
