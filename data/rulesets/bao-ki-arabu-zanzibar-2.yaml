format: 1
id: bao-ki-arabu-zanzibar-2
version: 1
name: Bao Ki Arabu (Zanzibar 2)
evidence: DLP.Evidence.657
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Ingrams 1931.

sides:
  south: {}
  north: {}

options:
  holes:
    question: How many holes has a row?
    values:
      eight: The Digital Ludeme Project's rules of 2023 give eight.
      seven: Ingrams gives seven for this form.

readings:
  source:
    name: As Ingrams has it
    options: {holes: seven}

clauses:
  - text: Each side owns two rows of eight holes.
    when: {holes: eight}
    basis: reported
    board: [pits: {rows: 4, holes: 8}]

  - text: There are four rows of seven holes.
    when: {holes: seven}
    basis: attested
    quotes:
      - content: {length: 38, hash: 089d4c8f7fb0a9a7}
    board: [pits: {rows: 4, holes: 7}]

  - text: Every hole starts with two seeds.
    basis: attested
    quotes:
      - content: {length: 22, hash: 2ce87254125e7598}
    seeds: 2

  - text: A player lifts a hole, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 43, hash: 35d0cc8750c0efc1}
      - content: {length: 27, hash: 8e018edb81d2148c}
    direction: anticlockwise

  - text: A last seed that falls on others is lifted with them, and sowing goes on until one falls in an empty hole.
    basis: attested
    quotes:
      - content: {length: 123, hash: c3f474f852beb9c1}
    relay: last

  - text: A last seed in an empty inner hole takes the inner hole facing it, if that has seeds, and with it the hole behind.
    basis: summarised
    quotes:
      - rules: {length: 186, hash: 7b61aa9b9e1b6e5f}
    take: {in: inner, holds: 1, opposite: 1+, from: opposite behind}

  - text: A side loses when all its seeds have been taken.
    basis: attested
    quotes:
      - content: {length: 59, hash: 520750e4d238398c}
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
