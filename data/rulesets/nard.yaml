format: 1
id: nard
version: 1
name: Nard
evidence: DLP.Evidence.1310
author: Tabularium (model-labelled)
source: >-
  Himly 1879: 679–681, as DLP.Evidence.1310 quotes and summarises it.
caveat: >-
  The rules follow the Digital Ludeme Project's summary of Himly's account of 1879. The record's extract from
  Himly bears out the dice, the hits, the safe piles and the win, but not the other details.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  too-high:
    question: Does a die that is too high bear a piece off?
    values:
      lost: The written rules name only the exact throws, and the playable version agrees.
      hindmost: Today's backgammon lets it take the piece that is farthest back.
  dice:
    question: What does it mean that every available move must be used?
    values:
      most: Today's backgammon makes a player find the play that uses both dice.
      while-possible: >-
        The written rules may ask only that no move is left unmade. The playable version reads them so.
  entering:
    question: May a piece enter on its own side's pile?
    values:
      not-on-piles: >-
        The written rules forbid any point with two pieces or more, and the playable version agrees.
      on-own-piles: They may mean only the enemy's, as in backgammon.

readings:
  dlp-playable:
    name: As the Digital Ludeme Project's playable version has it
    options: {dice: while-possible}

clauses:
  - text: The board has two rows of twelve points.
    basis: summarised
    quotes:
      - rules: {length: 34, hash: 55e2e4f85ace43de}
    board:
      - tables: {points: 12}

  - text: The sides go round it in a horseshoe, in opposite directions.
    basis: summarised
    quotes:
      - rules: {length: 87, hash: d5d6594bcd70d2b9}
    route:
      light: l1..a1 a2..l2
      dark: l2..a2 a1..l1

  - text: >-
      Each side has fifteen pieces. Counting from the start of its route, five stand on the 6th point, three
      on the 8th, five on the 13th and two on the 24th.
    basis: summarised
    quotes:
      - rules: {length: 177, hash: 5a105e81116576db}
    setup:
      light: g1*5 e1*3 a2*5 l2*2
      dark: g2*5 e2*3 a1*5 l1*2

  - text: Each player throws one die, and the higher begins with a fresh throw. Here Light always begins.
    basis: summarised
    quotes:
      - rules: {length: 103, hash: 3df99e5565b1759f}
    played: no

  - text: Light throws first.
    basis: conjectured
    because: Light stands for the winner of the opening throw.
    first: light

  - text: Two dice are thrown. Each moves a piece by its number, and both may move the same one.
    basis: summarised
    quotes:
      - content: {length: 26, hash: 58e3aa386626829b}
      - rules: {length: 103, hash: 1be775e11e30f00d}
    lots: {kind: die, count: 2}
    use: singly

  - text: Doubles are played like any other throw.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    doubles: plain

  - text: Any number of one side's pieces may stand on a point.
    basis: inferred
    because: They start in piles, and the summary sets no limit.
    quotes:
      - rules: {length: 19, hash: df7f3b50554962ff}
    stack: yes

  - text: No piece may land on two or more enemies.
    basis: summarised
    quotes:
      - rules: {length: 60, hash: d65164e71562421a}
      - content: {length: 49, hash: 4d09f45807aabc55}
    guard: {pile: 2}

  - text: >-
      A lone enemy that is landed on goes to the bar. It enters again by a die, counting the first point of
      its route as 1.
    basis: summarised
    quotes:
      - rules: {length: 184, hash: bbec46f6a15e60e5}
    hit: bar

  - text: While a side has a piece on the bar, it moves no other.
    basis: summarised
    quotes:
      - rules: {length: 84, hash: e1957c99c344ea68}
    only-from: bar

  - text: Once all of its pieces are on its last six points, a side may bear them off.
    basis: summarised
    quotes:
      - rules: {length: 86, hash: f4779dc4a97673dc}
    home: {light: g2..l2, dark: g1..l1}

  - text: A piece is borne off by the number of points that it has left.
    when: {too-high: lost}
    basis: summarised
    quotes:
      - rules: {length: 59, hash: bf4d0d1b89aebf86}
    bear-off: exact

  - text: >-
      A piece is borne off by the number of points that it has left, or by a higher one if no piece stands
      behind it.
    when: {too-high: hindmost}
    basis: conjectured
    because: The summary names only the exact throws. This is how backgammon is played today.
    quotes:
      - rules: {length: 59, hash: bf4d0d1b89aebf86}
    bear-off: hindmost

  - text: A player must choose a play that uses as many of the dice as can be used.
    when: {dice: most}
    basis: inferred
    because: The summary makes every possible move a duty. That is how today's backgammon understands it.
    quotes:
      - rules: {length: 50, hash: 9e5933b6062c3cba}
    use-all: yes

  - text: >-
      A player must go on while any die can be played, but may begin with a move that leaves the other
      unplayable.
    when: {dice: while-possible}
    basis: inferred
    because: The summary makes every possible move a duty. That is the least that it can mean.
    quotes:
      - rules: {length: 50, hash: 9e5933b6062c3cba}
    use-all: no

  - text: The first to bear off every piece wins.
    basis: summarised
    quotes:
      - rules: {length: 43, hash: 9271771de9a960a5}
      - content: {length: 154, hash: bd6855c69d0c4e2f}
    win: first-home

  - text: >-
      No piece enters on a point where two or more stand. Read to the letter, that includes its own side's.
    when: {entering: not-on-piles}
    basis: summarised
    quotes:
      - rules: {length: 45, hash: 9c134f031880bd2e}
    enter-limit: 2

  - text: A win counts double if the loser still has pieces on its first six points. No score is kept here.
    basis: summarised
    quotes:
      - rules: {length: 80, hash: c719d11a6032fad1}
    played: no
