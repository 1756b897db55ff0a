format: 1
id: adjiboto
version: 1
name: Adjiboto
evidence: DLP.Evidence.660
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Herskovits 1929.

sides:
  south: {}
  north: {}

options:
  captures-from:
    question: When do captures begin?
    values:
      main-phase: The Digital Ludeme Project's rules put them after the ten opening turns.
      second-turn: Herskovits excepts only the first turn, which those rules mention too.

readings:
  source:
    name: As Herskovits has it
    options: {captures-from: second-turn}

clauses:
  - text: Each side has a row of five holes with ten beans apiece, and a store at its right.
    basis: attested
    quotes:
      - content: {length: 164, hash: 45cd0c33e1c15254}
    board: [pits: {rows: 2, holes: 5}]
    seeds: 10
    store: right

  - text: A player sows one of their own holes anticlockwise, leaving one bean behind in it.
    basis: attested
    quotes:
      - content: {length: 218, hash: a1244506c180c72d}
      - content: {length: 46, hash: 5c8c623aec810f82}
    direction: anticlockwise
    sow: into-start

  - text: A lone bean may not be played.
    basis: attested
    quotes:
      - content: {length: 40, hash: 4e65ee5d491f5677}
    forbid: {holds: 1}

  - text: In its first five turns, a side plays each of its holes once.
    basis: attested
    quotes:
      - content: {length: 65, hash: 19f7ca5fd56919c5}
    forbid: {turn: 1..5, used: yes}

  - text: >-
      Where the hole after the last bean has one, three or five, they are taken, with any unbroken run of such holes beyond
      it. This holds in either row.
    basis: attested
    quotes:
      - content: {length: 225, hash: 0acaf57a312f772e}
      - content: {length: 146, hash: 60246455fbc92fa1}
    take: {next: 1 3 5, from: next, run: forward}

  - text: Nothing is taken until those ten opening turns are over.
    when: {captures-from: main-phase}
    basis: inferred
    because: The summary gives the rule of capture under the main phase alone.
    quotes:
      - rules: {length: 25, hash: 8684335832a125ab}
    truce: 5

  - text: Nothing is taken in the very first turn.
    when: {captures-from: second-turn}
    basis: attested
    quotes:
      - content: {length: 145, hash: e3a3c9c25d84393e}
    side: south
    truce: 1

  - text: A side that has no move in its turn loses.
    basis: attested
    quotes:
      - content: {length: 42, hash: d6828f7e0140f50b}
    blocked: loses

  - text: It draws instead if it has taken fifty beans, enough to refill its row. Here it loses all the same.
    basis: attested
    quotes:
      - content: {length: 89, hash: 5f42164a40779e7a}
    played: no

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
