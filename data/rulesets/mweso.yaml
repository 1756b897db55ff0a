format: 1
id: mweso
version: 1
name: Mweso
evidence: DLP.Evidence.677
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Shackell 1934.

sides:
  south: {}
  north: {}

options:
  captured:
    question: May captured seeds be sown clockwise?
    values:
      anticlockwise: The Digital Ludeme Project's rules of 2023 do not provide for it.
      either: Shackell allows it where it captures again.
  arrangement:
    question: How are the seeds set out?
    values:
      free: Shackell leaves it to the players.
      even: Two in each hole. This is only a way to begin at once.

readings:
  source:
    name: As Shackell has it
    options: {captured: either}

clauses:
  - text: Each side has two rows of eight holes, and 32 seeds.
    basis: attested
    quotes:
      - content: {length: 37, hash: 0e0315efffc34d12}
      - content: {length: 41, hash: ca5cdcd2ef84d082}
    board: [pits: {rows: 4, holes: 8}]

  - text: Every hole starts with two seeds.
    when: {arrangement: even}
    basis: conjectured
    because: Shackell leaves the arrangement free. This is the plainest one, and is not from his account.
    seeds: 2

  - text: The sides arrange their seeds in their own holes as they like, here a seed at a time and in turn.
    when: {arrangement: free}
    basis: inferred
    because: Shackell leaves the arrangement free, and gives no order for making it.
    quotes:
      - content: {length: 93, hash: 159afceff4205eb1}
    seeds: store*32
    prepare: {turns: 32, choose: own, shift: {from: store, each: 1, to: chosen}}

  - text: A player lifts a hole of two seeds or more, and sows it anticlockwise.
    basis: attested
    quotes:
      - content: {length: 204, hash: ad0f7ff019700a49}
    direction: anticlockwise
    forbid: {holds: 1}

  - text: >-
      A last seed that falls on others in the inner row takes the two enemy holes in line, if both have seeds. They are sown
      afresh from the hole that was last lifted, and may capture again.
    basis: attested
    quotes:
      - content: {length: 395, hash: 0e58b402fefab2a6}
      - content: {length: 68, hash: bb4cea22e7f0f51f}
    take: {in: inner, holds: 2+, opposite: 1+, behind: 1+, from: opposite behind, then: sow-from-lifted}

  - text: Any other last seed that falls on seeds is lifted with them and sown on. One in an empty hole ends the turn.
    basis: attested
    quotes:
      - content: {length: 106, hash: 82debf33339637ff}
    relay: last

  - text: A lap may go clockwise from any of the four holes at the left end, if it captures at once.
    when: {captured: anticlockwise}
    basis: attested
    quotes:
      - content: {length: 139, hash: af82832a13aaf9d3}
      - content: {length: 59, hash: 144c4f4869e8552e}
    reverse: {from: a1..b2, laps: first relay}

  - text: >-
      A lap may go clockwise from any of the four holes at the left end, if it captures at once. So may captured seeds
      that are sown from one of them, whichever way the lap that took them went.
    when: {captured: either}
    basis: inferred
    because: Shackell gives the choice among his rules for going backwards, and may mean it only after a clockwise capture.
    quotes:
      - content: {length: 139, hash: af82832a13aaf9d3}
      - content: {length: 59, hash: 144c4f4869e8552e}
      - content: {length: 204, hash: 8f0c3221d7d994f6}
    reverse: {from: a1..b2, laps: first relay captured}

  - text: A side that has no move loses.
    basis: attested
    quotes:
      - content: {length: 119, hash: 3001de89e67aea09}
    blocked: loses

  - text: Taking both ends of the enemy's rows in one turn also wins.
    basis: summarised
    quotes:
      - rules: {length: 82, hash: 772df1cb66e1259b}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and 200 turns with nothing taken make a draw.
    basis: conjectured
    because: Shackell leaves the first move to agreement, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
