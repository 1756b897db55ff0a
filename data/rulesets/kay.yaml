format: 1
id: kay
version: 1
name: Kay
evidence: DLP.Evidence.736
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Comhaire-Sylvain 1952.

sides:
  south: {}
  north: {}

options:
  lone-seed:
    question: How many empty holes may follow a lone seed that is lifted?
    values:
      any-gap: The Digital Ludeme Project's rules ask only that the next be empty.
      one-gap: Comhaire-Sylvain twice speaks of just one empty hole.
  skipped:
    question: Which emptied hole is passed over in a turn of several laps?
    values:
      lap: The one where each lap began, as Ludii has it. The written rules can be read either way.
      turn: The one where the turn began, which stays empty throughout.

readings:
  source:
    name: Lone seeds as Comhaire-Sylvain has them
    options: {lone-seed: one-gap}

clauses:
  - text: Each side has a row of six holes with four seeds apiece, and a store.
    basis: attested
    quotes:
      - content: {length: 75, hash: 402e936c3177bae6}
      - content: {length: 49, hash: 84e7baf0d73310af}
      - content: {length: 44, hash: d3ec95f9fd99087d}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 104, hash: 8df98e7945d53a82}
    direction: anticlockwise

  - text: A lone seed may be lifted only where the hole after it is empty.
    basis: attested
    quotes:
      - content: {length: 136, hash: 10e8790e6ffb4218}
    forbid: {holds: 1, next: 1+}

  - text: Nor may a lone seed be lifted where two empty holes follow it.
    when: {lone-seed: one-gap}
    basis: attested
    quotes:
      - content: {length: 48, hash: b6b1f6519f9a7719}
    forbid: {holds: 1, next: 0, beyond: 0}

  - text: A last seed that makes four in an enemy hole takes them, with any unbroken run of such holes before it. The turn then ends.
    basis: attested
    quotes:
      - content: {length: 88, hash: 3001fafac6c0d8a5}
      - content: {length: 149, hash: f536f9aa88b7086e}
    take: {in: enemy, holds: 4, run: backward}

  - text: Any other last seed that falls on seeds is lifted with them and sown on, unless the next hole is empty.
    basis: attested
    quotes:
      - content: {length: 102, hash: 4727daecf7370ab7}
      - content: {length: 80, hash: cad9845d3f39d25a}
    relay: {from: last, next: 1+}

  - text: A lap that goes right round passes over the hole it came from.
    when: {skipped: lap}
    basis: reported
    sow: skip-lifted

  - text: The hole where the turn began gets no seed in any lap.
    when: {skipped: turn}
    basis: reported
    sow: skip-start

  - text: Comhaire-Sylvain skips every hole that the player has emptied, and carries a last seed past empty holes to the next occupied one. Neither is played here.
    basis: attested
    quotes:
      - content: {length: 53, hash: 54056716c9a05411}
      - content: {length: 97, hash: b291f600edf0f9a0}
    played: no

  - text: The game ends when a side has no move. Only captures count, and the side with more wins.
    basis: attested
    quotes:
      - content: {length: 49, hash: 9d77bc90320f12f5}
      - content: {length: 51, hash: 1e32f1b29f5c990f}
    blocked: ends
    rest: nobody
    win: most

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
