format: 1
id: choro-acholi
version: 1
name: Choro (Acholi)
evidence: DLP.Evidence.710
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Driberg 1927.

sides:
  south: {}
  north: {}

clauses:
  - text: There are four rows of eight holes, with two seeds apiece.
    basis: summarised
    quotes:
      - rules: {length: 31, hash: 6e8120ad80146bc5}
    board: [pits: {rows: 4, holes: 8}]
    seeds: 2

  - text: A player lifts one of their own holes, but never a single seed, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 127, hash: 73e31153f783291a}
    direction: anticlockwise
    forbid: {holds: 1}

  - text: Each side's opening turn begins in its outer row.
    basis: summarised
    quotes:
      - rules: {length: 42, hash: e44251f406745f7e}
    forbid: {turn: 1, in: inner}

  - text: >-
      The sides play their openings at the same time, and whoever ends first has the next turn. Until an opening reaches the
      inner row, it also captures from the outer one.
    basis: summarised
    quotes:
      - rules: {length: 28, hash: 0202a641888b1ce6}
      - rules: {length: 94, hash: 1a48dc17fa84f8d8}
      - rules: {length: 79, hash: 3860f88f8007052a}
    played: no

  - text: >-
      A last seed that falls on others in the inner row takes the two enemy holes in line, if both have seeds. They are sown
      afresh from the hole that was last lifted, and may capture again.
    basis: summarised
    quotes:
      - rules: {length: 88, hash: c0da90761eff09a0}
      - rules: {length: 247, hash: 9df1caf198b082a5}
    take: {in: inner, holds: 2+, opposite: 1+, behind: 1+, from: opposite behind, then: sow-from-lifted}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One in an empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 104, hash: 06dbb924cc6286cc}
      - rules: {length: 49, hash: dee972639041a0df}
    relay: last

  - text: >-
      A lap may go clockwise from the leftmost outer hole, or the inner hole second from the left, if it captures at once. So
      may seeds that it has captured.
    basis: summarised
    quotes:
      - rules: {length: 240, hash: 61790b9775e9c9ee}
    reverse: {from: a1 b2, laps: first relay captured}

  - text: >-
      Clockwise captures may follow one another only at the start of a turn. There the player may also leave the captured seeds
      in the lifted hole, and begin again elsewhere.
    basis: attested
    quotes:
      - content: {length: 87, hash: 34b743d34ce7e984}
      - content: {length: 78, hash: 91dc521218cd1b6b}
    played: no

  - text: A side that has no move loses.
    basis: summarised
    quotes:
      - rules: {length: 28, hash: 0d736ab804f402af}
    blocked: loses

  - text: >-
      Here the openings are played in turn, and South begins. A sowing that would never end is not allowed, and 200 turns with
      nothing taken make a draw.
    basis: conjectured
    because: A race between two hands cannot be played by turns, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
