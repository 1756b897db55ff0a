format: 1
id: backgammon
version: 1
name: Backgammon
author: Tabularium (model-labelled)
source: >-
  Murray 1951: 122, by way of the Digital Ludeme Project's written rules. The work itself was not consulted.
caveat: >-
  One game, with no stakes or doubling. The rules are reported by way of the Digital Ludeme Project, and the
  work that it cites was not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  too-high:
    question: Does a die that is too high bear a piece off?
    values:
      hindmost: Today's backgammon lets it take the piece that is farthest back.
      lost: The written rules name only the exact throws.
  dice:
    question: What does it mean that every available move must be used?
    values:
      most: Today's backgammon makes a player find the play that uses both dice.
      while-possible: The written rules may ask only that no move is left unmade.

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
      Each side has fifteen pieces. Counting back from the end of its route, five stand on the 6th point,
      three on the 8th, five on the 13th and two on the 24th.
    basis: inferred
    because: >-
      The written rules count these points from the start of the route, but the playable version and today's
      game count from its end.
    setup:
      light: l1*2 a1*5 e2*3 g2*5
      dark: l2*2 a2*5 e1*3 g1*5

  - text: >-
      Each player throws one die, and the higher begins by playing both numbers. That throw is not played
      here: Light stands for its winner, and begins with an ordinary one.
    basis: reported
    first: light

  - text: Two dice are thrown. Each moves a piece by its number, and both may move the same one.
    basis: reported
    lots: {kind: die, count: 2}
    use: singly

  - text: Doubles are played twice over.
    basis: reported
    doubles: twice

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
