format: 1
id: hawalis
version: 1
name: Hawalis
evidence: DLP.Evidence.772
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites de Voogt 2003.

sides:
  south: {}
  north: {}

options:
  laps:
    question: Does sowing go on from a last seed that falls on others?
    values:
      one: The Digital Ludeme Project's rules mention no further lap.
      many: De Voogt says that it does.
  capture:
    question: Which last seeds capture, and what do they take?
    values:
      any: The Digital Ludeme Project's rules let a last seed in the inner row take the one hole facing it.
      empty: The same, but only from an empty hole, which de Voogt requires.
      both: De Voogt requires an empty hole, and takes the back hole too.

readings:
  source:
    name: As de Voogt has it
    options: {laps: many, capture: both}
  dlp-playable:
    name: As Ludii plays it
    options: {capture: empty}

clauses:
  - text: Each side owns two rows of seven holes, with two seeds apiece.
    basis: attested
    quotes:
      - content: {length: 48, hash: 603141a0869409c1}
      - content: {length: 38, hash: aafe5e34a96d8649}
    board: [pits: {rows: 4, holes: 7}]
    seeds: 2

  - text: A player lifts one of their own holes, and sows it anticlockwise round their own two rows.
    basis: attested
    quotes:
      - content: {length: 83, hash: 75bfb96dfda543a9}
    direction: anticlockwise

  - text: A last seed that falls on others is lifted with them, and sowing goes on until one falls in an empty hole.
    when: {laps: many}
    basis: attested
    quotes:
      - content: {length: 150, hash: ab9113e327900e4a}
    relay: last

  - text: Any last seed in the inner row takes the inner hole facing it.
    when: {capture: any}
    basis: summarised
    quotes:
      - rules: {length: 124, hash: 1505e6a104a32286}
    take: {in: inner, from: opposite}

  - text: A last seed in an empty inner hole takes the inner hole facing it.
    when: {capture: empty}
    basis: inferred
    because: >-
      The summary takes one hole, and does not say whether the last seed's hole must have been empty. De Voogt says that it
      must.
    quotes:
      - rules: {length: 124, hash: 1505e6a104a32286}
      - content: {length: 70, hash: 9958ca6c6f0bc6af}
    take: {in: inner, holds: 1, from: opposite}

  - text: A last seed in an empty inner hole takes the inner hole facing it, if that has seeds, and with it the hole behind.
    when: {capture: both}
    basis: attested
    quotes:
      - content: {length: 70, hash: 9958ca6c6f0bc6af}
      - content: {length: 176, hash: 81d6716c311fb81f}
    take: {in: inner, holds: 1, opposite: 1+, from: opposite behind}

  - text: A single seed may be lifted only by a player who has no fuller hole.
    basis: attested
    quotes:
      - content: {length: 91, hash: d7c49cc04dd57784}
    forbid: {holds: 1, unless: forced}

  - text: Even then it may move only into an empty hole.
    basis: attested
    quotes:
      - content: {length: 92, hash: 34e3e4b0fd33f3dc}
    forbid: {holds: 1, next: 1+}

  - text: A side loses when all its seeds have been taken.
    basis: attested
    quotes:
      - content: {length: 50, hash: 4da92ca0314c063d}
    blocked: loses

  - text: So does a player who begins a sowing that never ends.
    when: {laps: many}
    basis: attested
    quotes:
      - content: {length: 52, hash: cddd8141fdeb8552}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and a game must end. An endless sowing would lose, so it is left out of the choices.
    first: south
    endless: forbidden
    quiet: 200
