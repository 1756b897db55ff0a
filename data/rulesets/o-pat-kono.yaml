format: 1
id: o-pat-kono
version: 1
name: O-Pat-Kono
evidence: DLP.Evidence.763
author: Tabularium (model-labelled)
source: "The Digital Ludeme Project's written rules of 2023, for which it cites Culin 1895: 102."

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

clauses:
  - text: >-
      The board is four cells by four, and pieces stand where its lines meet. The diagonals are drawn here to show their
      paths.
    basis: summarised
    quotes:
      - rules: {length: 17, hash: a1474cfab84ca11a}
      - rules: {length: 34, hash: 46daa6af8e3452a6}
    board:
      - grid: {from: a1, to: e5, diagonals: all}

  - text: Each side has seven pieces, which fill its home row and both ends of the next.
    basis: summarised
    quotes:
      - rules: {length: 121, hash: 340e4e7bade3f66f}
    setup: {light: a1..e1 a2 e2, dark: a5..e5 a4 e4}

  - text: Light begins.
    basis: conjectured
    because: Neither the record nor the written rules name a first player.
    first: light

  - text: In a turn, one piece crosses one cell diagonally, forwards or back.
    basis: attested
    quotes:
      - content: {length: 81, hash: 2f901f68a6009743}
    step: diagonal

  - text: The first side to stand on all of the enemy's starting points wins.
    basis: attested
    quotes:
      - content: {length: 122, hash: 914ae17d9aa3c28f}
    fill: {light: a5..e5 a4 e4, dark: a1..e1 a2 e2}

  - text: A side that cannot move passes, and two passes in a row are a draw.
    basis: conjectured
    because: The written rules do not cover it. Passing hands nobody a win.
    blocked: passes
    passes: 2

  - text: >-
      The game is drawn when a position comes up three times, or after 100 turns in which neither side gets farther than
      before.
    basis: conjectured
    because: A piece that stays at home can bar the goal for ever, and Culin does not say what follows.
    repetition: 3
    quiet: {turns: 100, advancing-counts: yes}
