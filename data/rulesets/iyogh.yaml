format: 1
id: iyogh
version: 1
name: Iyogh
evidence: DLP.Evidence.658
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951.
caveat: Captured beans cannot be sown again here, as the rules allow.

sides:
  south: {}
  north: {}

options:
  account:
    question: Whose opening, sowing and run of captures are followed?
    values:
      dlp: The Digital Ludeme Project's rules shift two holes, lift every bean, and take across from the holes ahead.
      murray: Murray shifts five holes and leaves a bean behind. In his example, the run goes on from the hole taken.

readings:
  source:
    name: As Murray has it
    options: {account: murray}

clauses:
  - text: Each side has a row of eight holes, with four beans apiece.
    basis: attested
    quotes:
      - content: {length: 105, hash: 35e88d93996bec39}
    board: [pits: {rows: 2, holes: 8}]
    seeds: 4

  - text: >-
      Each side first moves the beans of its sixth and seventh holes into its eighth, at the right. Here that takes a turn
      for each hole.
    when: {account: dlp}
    basis: summarised
    quotes:
      - rules: {length: 102, hash: 7722d81e16f9a45e}
    prepare: {turns: 2, choose: f1 g1, shift: {from: chosen, to: h1}}

  - text: >-
      Each side first moves the beans of its sixth and seventh holes into its eighth. Its second hole gets three from the
      fifth, and two each from the third and fourth.
    when: {account: murray}
    basis: attested
    quotes:
      - content: {length: 179, hash: 065ab9a1f1c6fb70}
    prepare:
      shift:
        - {from: f1 g1, to: h1}
        - {from: e1, each: 3, to: b1}
        - {from: c1 d1, each: 2, to: b1}

  - text: A player sows one of their own holes for a single lap. It goes anticlockwise, or clockwise if that captures.
    basis: attested
    quotes:
      - content: {length: 86, hash: 61b15ce73a27be31}
    direction: anticlockwise
    reverse: {from: own, laps: first}

  - text: One bean stays behind in the hole that is lifted, so a lone bean cannot be played.
    when: {account: murray}
    basis: inferred
    because: Murray leaves one bean behind, and a hole of one then has nothing to sow.
    quotes:
      - content: {length: 83, hash: 73531c4a545ecd1e}
    sow: into-start
    forbid: {holds: 1}

  - text: >-
      A last bean that falls across from one or three takes them. So do the holes after it, for as long as each faces one or
      three.
    when: {account: dlp}
    basis: summarised
    quotes:
      - rules: {length: 237, hash: 105e5fa817008683}
    take: {opposite: 1 3, from: opposite, run: forward}

  - text: >-
      A last bean that falls across from one or three takes them, with any unbroken run of ones and threes that follows the
      hole taken.
    when: {account: murray}
    basis: attested
    quotes:
      - content: {length: 448, hash: 0ec18d66c8ccef2e}
    take: {opposite: 1 3, from: opposite, run: backward}

  - text: >-
      In place of a turn, a player may sow some or all of their captures, starting at their left hole. Here captures stay in
      the store.
    basis: attested
    quotes:
      - content: {length: 225, hash: 3bcc9e3269529a08}
    played: no

  - text: The game ends when a row is empty.
    basis: attested
    quotes:
      - content: {length: 44, hash: 13c0d3c79f3183ef}
    end: {either-side: 0}

  - text: It also ends when a side has no move. Each counts its captures and its own row, and the side with more beans wins.
    basis: conjectured
    because: Neither Murray nor the written rules say who has won.
    blocked: ends
    rest: owner
    win: most

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
