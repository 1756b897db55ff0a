format: 1
id: backgammon
version: 1
name: Backgammon
evidence: DLP.Evidence.797
author: Tabularium (model-labelled)
source: Hoyle 1753, as the Digital Ludeme Project summarises it in DLP.Evidence.797.
caveat: >-
  One game, with no stakes or doubling. The rules follow the Digital Ludeme Project's summary of Hoyle's
  treatise of 1753. The record gives only the title in Hoyle's own words.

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
      Each side has fifteen pieces. Counting back from the end of its route, five stand on the 6th point,
      three on the 8th, five on the 13th and two on the 24th.
    basis: inferred
    because: >-
      The summary gives these numbers, but counts from the start of the route. The Digital Ludeme Project's
      playable version and today's game count from its end.
    quotes:
      - rules: {length: 170, hash: 8bac134b504080f7}
    setup:
      light: l1*2 a1*5 e2*3 g2*5
      dark: l2*2 a2*5 e1*3 g1*5

  - text: The summary counts those points from the start of the route. Here they are counted from its end.
    basis: summarised
    quotes:
      - rules: {length: 47, hash: a824862c756c80ef}
    played: no

  - text: >-
      Each player throws one die, and the higher begins by playing both numbers. Here Light begins, with an
      ordinary throw.
    basis: summarised
    quotes:
      - rules: {length: 103, hash: f5f61b5a50af03b8}
    played: no

  - text: Light throws first.
    basis: conjectured
    because: Light stands for the winner of the opening throw.
    first: light

  - text: Two dice are thrown. Each moves a piece by its number, or both move the same one.
    basis: summarised
    quotes:
      - rules: {length: 146, hash: 8cf72cf06e67ed22}
    lots: {kind: die, count: 2}

  - text: A piece that takes both dice plays them one after the other, and must be able to land in between.
    basis: conjectured
    because: The summary speaks only of the total. This is how backgammon is played today.
    quotes:
      - rules: {length: 37, hash: 39566c82ebc77280}
    use: singly

  - text: Doubles are played twice over.
    basis: summarised
    quotes:
      - rules: {length: 60, hash: a9bac11934c4f0c3}
    doubles: twice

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
    guard: {pile: 2}

  - text: >-
      A lone enemy that is landed on goes to the bar. It enters again by a die, counting the first point of
      its route as 1.
    basis: summarised
    quotes:
      - rules: {length: 182, hash: ac8129582e24068b}
    hit: bar

  - text: >-
      As the summary words it, no piece enters again where two or more stand. Here only an enemy pile keeps it
      out.
    basis: summarised
    quotes:
      - rules: {length: 45, hash: 9c134f031880bd2e}
    played: no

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
    win: first-home
