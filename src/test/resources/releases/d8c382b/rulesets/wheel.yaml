# Made up for tests.
id: wheel
name: Wheel
source: None
sides: {light: {}, dark: {}}
clauses:
  - text: All the rules.
    basis: reported
    board: {circles: {rings: 2, spokes: 4}}
    setup: {light: a2 b2, dark: c2 d2}
    first: light
    step: any
    hop: enemy
    capture: hop
    blocked: loses
    quiet: 50
