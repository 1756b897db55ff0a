format: 1
id: baqura
version: 1
name: Baqura
evidence: DLP.Evidence.682
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Hyde 1694.

sides:
  south: {}
  north: {}

options:
  layout:
    question: How do the seeds lie at the start?
    values:
      free: The Digital Ludeme Project's rules let each player arrange them.
      sixes: Hyde mentions no such choice, and his advice on the first move needs a set start.
  captures:
    question: Where does an even number capture?
    values:
      either-row: The Digital Ludeme Project's rules name no row.
      own-row: Hyde has the sowing end on the player's own side.
      own-run: The capture is in either row, as in those rules, and the run only in the player's own, as in Hyde.

readings:
  source:
    name: As Hyde has it
    options: {layout: sixes, captures: own-row}
  dlp-playable:
    name: As Ludii plays it
    options: {captures: own-run}

clauses:
  - text: Each side has a row of six holes, and 36 seeds.
    basis: summarised
    quotes:
      - rules: {length: 32, hash: 32fa56abbe6943b9}
    board: [pits: {rows: 2, holes: 6}]

  - text: The players spread their seeds over their own rows as they like. Here they take turns, a seed at a time.
    when: {layout: free}
    basis: summarised
    quotes:
      - rules: {length: 66, hash: 06d259e13604c8ae}
    seeds: store*36
    prepare: {turns: 36, choose: own, shift: {from: store, each: 1, to: chosen}}

  - text: Every hole starts with six seeds.
    when: {layout: sixes}
    basis: inferred
    because: Hyde plays it with the equipment of Halusa, which starts so, and says what a first move from a given hole wins.
    quotes:
      - content: {length: 35, hash: 0af5bff6bd7e6a44}
      - content: {length: 51, hash: 0cbfcd53ddbe66f8}
      - evidence: DLP.Evidence.681
        content: {length: 75, hash: 045447f253254f6f}
    seeds: 6

  - text: A player lifts one of their own holes, and sows it anticlockwise.
    basis: summarised
    quotes:
      - rules: {length: 75, hash: b35f818fc7e9c88f}
    direction: anticlockwise

  - text: >-
      A last seed that makes an even number takes them, and the seeds opposite. So does any unbroken run of even holes
      before it.
    when: {captures: either-row}
    basis: summarised
    quotes:
      - rules: {length: 199, hash: e77952b4c220ddb0}
    take: {holds: even, from: hole opposite, run: backward}

  - text: >-
      A last seed that makes an even number in the player's own row takes them, and the seeds opposite. So does any unbroken
      run of even holes before it there.
    when: {captures: [own-row, own-run]}
    basis: attested
    quotes:
      - content: {length: 122, hash: c9734f8aedf92268}
      - content: {length: 206, hash: e32ca7eaef4b8f72}
    take: {in: own, holds: even, from: hole opposite, run: backward}

  - text: In the enemy's row, it takes that hole and the one opposite, but no run.
    when: {captures: own-run}
    basis: inferred
    because: The summary captures in any hole, while Hyde gives the run only for a sowing that ends on the player's own side.
    quotes:
      - rules: {length: 81, hash: 4dfa2dd1a3739716}
    take: {in: enemy, holds: even, from: hole opposite}

  - text: A last seed that makes an odd number is lifted with the rest and sown on. One that falls in an empty hole ends the turn.
    basis: summarised
    quotes:
      - rules: {length: 109, hash: 780c28c557bebbd1}
      - rules: {length: 46, hash: 6b765fe5462be0af}
    relay: {from: last, holds: odd}

  - text: In Hyde, a player who has captured goes on from the next hole. Here a capture ends the turn.
    basis: attested
    quotes:
      - content: {length: 215, hash: 8b8d86b7569fe54b}
    played: no

  - text: The round ends when a side has no move.
    basis: summarised
    quotes:
      - rules: {length: 39, hash: 923c0fd91b12852b}
    blocked: ends

  - text: Each side keeps what is in its row, and the round goes to the one with more seeds.
    basis: inferred
    because: The next round is laid out from the seeds that each has, and the game is lost by having none.
    rest: owner
    win: most

  - text: >-
      In later rounds the poorer side lays out its seeds and the other copies it, until one has none. Only the first round
      is played here.
    basis: summarised
    quotes:
      - rules: {length: 231, hash: cfbee5446ad9eac0}
    played: no

  - text: South begins. A sowing that would never end is not allowed, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and both a turn and a game must end.
    first: south
    endless: forbidden
    quiet: 200
