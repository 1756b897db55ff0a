format: 1
id: wouri
version: 1
name: Wouri
evidence: DLP.Evidence.718
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Béart 1955.

sides:
  south: {}
  north: {}

options:
  last-four:
    question: Where does a last seed that makes four capture?
    values:
      enemy-row: The Digital Ludeme Project's rules name only the enemy's row. They do not settle a four in one's own, which is sown on here, as in Ludii.
      either-row: Béart names no row.
  passing-fours:
    question: Who takes the fours that are made in the course of a lap?
    values:
      enemy-row: The sower, in the enemy's row. This is the game of Mopti.
      own-row: The sower, in their own row, in one variant that Béart notes.
      both-rows: The sower, in both rows, in another.
      owner: The owner of the row, in a third.
  skipped:
    question: Which emptied hole is passed over in a turn of several laps?
    values:
      lap: The one where each lap began, as Ludii has it. The written rules can be read either way.
      turn: The one where the turn began, which stays empty throughout.

readings:
  source:
    name: As Béart has it
    options: {last-four: either-row}

clauses:
  - text: Each side has a row of six holes, with four seeds apiece.
    basis: summarised
    quotes:
      - rules: {length: 32, hash: 9db3dc51bc726613}
    board: [pits: {rows: 2, holes: 6}]
    seeds: 4

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 77, hash: 113421b5b98cefa2}
    direction: anticlockwise

  - text: A last seed that makes four in an enemy hole takes them, and ends the turn.
    when: {last-four: enemy-row}
    basis: summarised
    quotes:
      - rules: {length: 120, hash: 3c8a25c2e25854de}
    take: {in: enemy, holds: 4}

  - text: A last seed that makes four, in either row, takes them and ends the turn.
    when: {last-four: either-row}
    basis: attested
    quotes:
      - content: {length: 107, hash: 1dda2124763e91cd}
    take: {holds: 4}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One that falls in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 56, hash: adbaaba879e10f0f}
      - content: {length: 50, hash: 98c076be7c5a969f}
    relay: last

  - text: The sower also takes each four made along the way in the enemy's row.
    when: {passing-fours: enemy-row}
    basis: attested
    quotes:
      - content: {length: 91, hash: 9ba15459bb9643d1}
    take-passing: {in: enemy, holds: 4}

  - text: The sower also takes each four made along the way in their own row.
    when: {passing-fours: own-row}
    basis: attested
    quotes:
      - content: {length: 55, hash: 5eb44b1ba613fe95}
    take-passing: {in: own, holds: 4}

  - text: The sower also takes each four made along the way, in either row.
    when: {passing-fours: both-rows}
    basis: attested
    quotes:
      - content: {length: 46, hash: ef0dced463d73a2a}
    take-passing: {holds: 4}

  - text: Each four made along the way goes to the side that owns the hole.
    when: {passing-fours: owner}
    basis: attested
    quotes:
      - content: {length: 65, hash: fecd4d3b54ca5a66}
    take-passing: {holds: 4, by: owner}

  - text: A lap that goes right round passes over the hole it came from.
    when: {skipped: lap}
    basis: summarised
    quotes:
      - rules: {length: 76, hash: 13f7559d78354308}
    sow: skip-lifted

  - text: The hole where the turn began gets no seed in any lap.
    when: {skipped: turn}
    basis: summarised
    quotes:
      - rules: {length: 76, hash: 13f7559d78354308}
    sow: skip-start

  - text: A side must leave the enemy something to play, if it can.
    basis: summarised
    quotes:
      - rules: {length: 70, hash: 113583f1db8c076e}
    feed: always

  - text: The game ends when a side has no move. Each counts what is left in its own row, and the side with more seeds wins.
    basis: conjectured
    because: The record gives no ending. This is how Oware ends.
    blocked: ends
    rest: owner
    win: most

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The record names no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
