id: wolf-and-sheep
name: Wolf and Sheep
source: "Example 1900: 12"

sides:
  sheep: {piece: sheep, pieces: sheep}
  wolf: {piece: wolf, pieces: wolves}

options:
  flock:
    question: How many sheep are there?
    values:
      12: The text says a dozen.
      14: The drawing shows fourteen.

clauses:
  - text: The board is five lines by five with a cross in each quarter, and a triangle on top.
    basis: reported
    board:
      - grid: {from: a1, to: e5, diagonals: crosses}
      - triangle: {apex: c5, base: a7 c7 e7, crossbars: 1}

  - text: The wolf starts in the triangle. The $flock sheep are placed one at a time, and go first.
    basis: reported
    setup: {wolf: c6}
    hand: {sheep: $flock}
    first: sheep

  - text: A piece steps along a line to an empty point.
    basis: reported
    step: any

  - text: The wolf captures by hopping over a sheep.
    basis: reported
    side: wolf
    hop: enemy
    capture: hop

  - text: The wolf loses if it cannot move, and the sheep lose when only seven are left.
    basis: reported
    blocked: {wolf: loses}
    lose-with: {sheep: 7}

  - text: Sheep that cannot move pass. The game is drawn after 100 turns with no capture.
    basis: conjectured
    because: The source is silent, and a game must end.
    blocked: {sheep: passes}
    quiet: 100
