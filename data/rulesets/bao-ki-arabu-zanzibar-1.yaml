format: 1
id: bao-ki-arabu-zanzibar-1
version: 1
name: Bao Ki Arabu (Zanzibar 1)
evidence: DLP.Evidence.647
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Ingrams 1931.

sides:
  south: {}
  north: {}

clauses:
  - text: The board has four rows of eight holes.
    basis: summarised
    quotes:
      - rules: {length: 9, hash: 78fcef503c6a22ad}
    board: [pits: {rows: 4, holes: 8}]

  - text: Each side owns two rows, with three seeds to a hole.
    basis: attested
    quotes:
      - content: {length: 55, hash: 6797a21553193eb0}
    seeds: 3

  - text: A player lifts a hole, and sows it in whichever direction they like.
    basis: attested
    quotes:
      - content: {length: 97, hash: d82adb1a7a312b09}
    direction: either

  - text: A last seed that falls on others is lifted with them, and sowing goes on until one falls in an empty hole.
    basis: attested
    quotes:
      - content: {length: 125, hash: 385996a9a641abaa}
    relay: last

  - text: The player then takes whatever lies in the two enemy holes in line with that one.
    basis: attested
    quotes:
      - content: {length: 70, hash: 260359c3c45faccb}

  - text: Only a last seed in the inner row captures. It does so even where the nearer enemy hole is empty.
    basis: summarised
    quotes:
      - rules: {length: 97, hash: ca450853193efa48}
    take: {in: inner, holds: 1, from: opposite behind}

  - text: A side loses when all its seeds have been taken.
    basis: attested
    quotes:
      - content: {length: 59, hash: 0c56f9d726123725}
    blocked: loses

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
