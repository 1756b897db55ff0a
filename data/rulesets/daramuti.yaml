format: 1
id: daramuti
version: 1
name: Daramuti
evidence: DLP.Evidence.692
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Parker 1909.
caveat: >-
  The record's summary has sowing pass over holes of three, and take them with a last seed, as in Puhulmutu. The written
  rules of 2023 leave that out, and it is not played here.

sides:
  south: {}
  north: {}

options:
  round-ends:
    question: When does an empty row end the round?
    values:
      at-once: The Digital Ludeme Project's rules need only that a row be empty.
      in-turn: In Parker's Puhulmutu, it must be empty when its owner is to play.

readings:
  source:
    name: As Parker has it
    options: {round-ends: in-turn}

clauses:
  - text: Each side has a row of seven holes with four seeds apiece, and a store.
    basis: summarised
    quotes:
      - rules: {length: 44, hash: e7aeb0fa28c170e2}
    board: [pits: {rows: 2, holes: 7}]
    seeds: 4

  - text: >-
      A player lifts one of their own holes and sows it. The first turn may go either way round, and sets the direction for
      both sides.
    basis: summarised
    quotes:
      - rules: {length: 169, hash: 6a51407484ae50b0}
    direction: either
    keep-direction: {for: both}

  - text: A last seed that falls on seeds is lifted with them and sown on.
    basis: summarised
    quotes:
      - rules: {length: 77, hash: 4e0e9510df4e88f0}
    relay: last

  - text: One that falls in an empty hole, in either row, takes the seeds opposite and ends the turn.
    basis: attested
    quotes:
      - content: {length: 156, hash: 935301c33095443b}
    take: {holds: 1, from: opposite}

  - text: A lone seed may be lifted only where the side has no fuller hole.
    basis: summarised
    quotes:
      - rules: {length: 60, hash: 35a78ea75e916650}
    forbid: {holds: 1, unless: forced}

  - text: >-
      A lone seed in the last hole of the row is played only when there is no other. This is the right hole, going
      anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 78, hash: 1f667aaf0e61ca02}
    forbid: {in: g1, holds: 1, going: anticlockwise, unless: forced}

  - text: Going clockwise, the same holds of the left hole.
    basis: summarised
    quotes:
      - rules: {length: 78, hash: 1f667aaf0e61ca02}
    forbid: {in: a1, holds: 1, going: clockwise, unless: forced}

  - text: The round ends when a row is empty.
    when: {round-ends: at-once}
    basis: summarised
    quotes:
      - rules: {length: 40, hash: 42e8472edc17039d}
    end: {either-side: 0}
    blocked: ends

  - text: The round ends when a side has no seeds in its turn.
    when: {round-ends: in-turn}
    basis: inferred
    because: Parker gives this rule for Puhulmutu, which he says the game otherwise resembles.
    quotes:
      - content: {length: 40, hash: a0ee0e182cde2741}
      - evidence: DLP.Evidence.1386
        content: {length: 83, hash: 3585f08547b47182}
    blocked: ends

  - text: Each side keeps what is left in its row, and the round goes to the one with more seeds.
    basis: inferred
    because: Parker counts so in Puhulmutu, where the side with fewer starts the next round short of holes.
    quotes:
      - evidence: DLP.Evidence.1386
        content: {length: 94, hash: 57b01dcb38f0d14b}
    rest: owner
    win: most

  - text: >-
      Later rounds close or mark the holes that the loser cannot refill, until one side has nothing to play. Only the first
      round is played here.
    basis: summarised
    quotes:
      - rules: {length: 57, hash: 1e4decb63d66594d}
      - rules: {length: 25, hash: 1a5f1ab6c0d96be0}
      - rules: {length: 40, hash: 8d7113b26c9f0afb}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
