format: 1
id: mweiso
version: 1
name: Mweiso
evidence: DLP.Evidence.1303
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951.

sides:
  south: {}
  north: {}

clauses:
  - text: There are four rows of eight holes, with two seeds apiece.
    basis: attested
    quotes:
      - content: {length: 28, hash: e7e2bfa964a1bdbd}
    board: [pits: {rows: 4, holes: 8}]
    seeds: 2

  - text: A player lifts one of their own holes, but never a single seed, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 127, hash: 73e31153f783291a}
    direction: anticlockwise
    forbid: {holds: 1}

  - text: Each side's opening turn begins in its outer row, but not in either of the two middle holes.
    basis: summarised
    quotes:
      - rules: {length: 42, hash: e44251f406745f7e}
      - rules: {length: 75, hash: 3e500d0c62c0b7de}
    forbid: {turn: 1, in: inner d1 e1}

  - text: The sides play their openings at the same time, and whoever ends first has the next turn.
    basis: summarised
    quotes:
      - rules: {length: 28, hash: 0202a641888b1ce6}
      - rules: {length: 92, hash: 0b262010c69aadce}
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
      may captured seeds that are sown from either, whichever way the lap that took them went.
    basis: inferred
    because: The summary lets captured seeds go clockwise from these holes, and may mean it only after a clockwise capture.
    quotes:
      - rules: {length: 240, hash: 61790b9775e9c9ee}
    reverse: {from: a1 b2, laps: first relay captured}

  - text: >-
      Clockwise captures may follow one another only at the start of a turn. There the player may also leave the captured seeds
      in the lifted hole, and begin again elsewhere.
    basis: summarised
    quotes:
      - rules: {length: 94, hash: 15661564182901d9}
      - rules: {length: 100, hash: b5ef75f0c7760388}
    played: no

  - text: A side that has no move loses.
    basis: summarised
    quotes:
      - rules: {length: 28, hash: 0d736ab804f402af}
    blocked: loses

  - text: Taking both ends of the enemy's inner row in one turn also wins.
    basis: summarised
    quotes:
      - rules: {length: 97, hash: 01db4efb49a6dd31}
    played: no

  - text: >-
      Here the openings are played in turn, and South begins. A sowing that would never end is not allowed, and 200 turns with
      nothing taken make a draw.
    basis: conjectured
    because: A race between two hands cannot be played by turns, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
