format: 1
id: hoyito
version: 1
name: Hoyito
evidence: DLP.Evidence.670
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Gering and Bautista i Roca 2005.

sides:
  south: {}
  north: {}

clauses:
  - text: Each side has a row of six holes, with four stones apiece.
    basis: attested
    quotes:
      - content: {length: 30, hash: 60283611a62cf919}
      - content: {length: 38, hash: 6140d72b32da061e}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 123, hash: 041b065e07bd1e10}
    direction: anticlockwise

  - text: A last stone that makes four takes them, and ends the turn.
    basis: attested
    quotes:
      - content: {length: 81, hash: 4608d7f495d7651b}
    take: {holds: 4}

  - text: Any other last stone that falls on stones is lifted with them and sown on. One that falls in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 106, hash: 649f13a0da90de81}
      - content: {length: 53, hash: 71d28b751fa6b13f}
    relay: last

  - text: The sower also takes each four made along the way, in either row.
    basis: attested
    quotes:
      - content: {length: 88, hash: 70c81dfcc268b734}
    take-passing: {holds: 4}

  - text: A side with an empty row passes.
    basis: attested
    quotes:
      - content: {length: 78, hash: 0dd7c36364c690e3}
    blocked: passes

  - text: The game ends when only four stones are left, and they go to the side that captured last.
    basis: attested
    quotes:
      - content: {length: 84, hash: 84c90a4045406efe}
    end: {board: 4}
    rest: last-capturer

  - text: The side with more stones wins.
    basis: attested
    quotes:
      - content: {length: 51, hash: 64fbd441f3cdc139}
    win: most

  - text: In a match, each side refills what holes it can from its winnings, until one cannot fill any. Only one game is played here.
    basis: attested
    quotes:
      - content: {length: 75, hash: 341d67c68e07b2c6}
      - content: {length: 80, hash: 8f64807591445107}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
