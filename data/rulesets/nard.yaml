format: 1
id: nard
version: 1
name: Nard
author: Tabularium (model-labelled)
source: >-
  Himly 1879: 679–681, by way of the Digital Ludeme Project's written rules. The work itself was not
  consulted.
caveat: >-
  The rules are reported by way of the Digital Ludeme Project, and the work that it cites was not consulted.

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
    basis: reported
    board:
      - tables: {points: 12}

  - text: The sides go round it in a horseshoe, in opposite directions.
    basis: reported
    route:
      light: l1..a1 a2..l2
      dark: l2..a2 a1..l1

  - text: >-
      Each side has fifteen pieces. Counting from the start of its route, five stand on the 6th point, three
      on the 8th, five on the 13th and two on the 24th.
    basis: reported
    setup:
      light: g1*5 e1*3 a2*5 l2*2
      dark: g2*5 e2*3 a1*5 l1*2

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: Two dice are thrown. Each moves a piece by its number, and both may move the same one.
    basis: reported
    lots: {kind: die, count: 2}
    use: singly

  - text: Doubles are played like any other throw.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    doubles: plain

  - text: Any number of one side's pieces may stand on a point.
    basis: inferred
    because: They start in piles.
    stack: yes

  - text: No piece may land on two or more enemies.
    basis: reported
    guard: {pile: 2}

  - text: >-
      A lone enemy that is landed on goes to the bar. It enters again by a die, counting the first point of
      its route as 1.
    basis: reported
    hit: bar

  - text: While a side has a piece on the bar, it moves no other.
    basis: reported
    only-from: bar

  - text: Once all of its pieces are on its last six points, a side may bear them off.
    basis: reported
    home: {light: g2..l2, dark: g1..l1}

  - text: A piece is borne off by the number of points that it has left.
    when: {too-high: lost}
    basis: reported
    bear-off: exact

  - text: >-
      A piece is borne off by the number of points that it has left, or by a higher one if no piece stands
      behind it.
    when: {too-high: hindmost}
    basis: conjectured
    because: The written rules name only the exact throws. This is how backgammon is played today.
    bear-off: hindmost

  - text: Every move that the dice allow must be made.
    basis: reported

  - text: So a player must choose a play that uses as many of the dice as can be used.
    when: {dice: most}
    basis: inferred
    because: That is how today's backgammon understands the duty.
    use-all: yes

  - text: >-
      So a player goes on while any die can be played, but may begin with a move that leaves the other
      unplayable.
    when: {dice: while-possible}
    basis: inferred
    because: That is the least that the duty can mean.
    use-all: no

  - text: The first to bear off every piece wins.
    basis: reported
    win: first-home

  - text: No piece enters on a point where two or more stand, even of its own side.
    when: {entering: not-on-piles}
    basis: reported
    enter-limit: 2

  - text: >-
      A win counts double if the loser still has a piece on its first six points. That score is not counted
      here.
    basis: reported
