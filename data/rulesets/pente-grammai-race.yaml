format: 1
id: pente-grammai-race
version: 1
name: Pente Grammai (Locus Ludi, race)
game: pente-grammai
evidence: DLP.Evidence.1010
author: Tabularium (model-labelled)
source: >-
  The Locus Ludi project's rules, after Schädler 2009, by way of the Digital Ludeme Project's written rules.
  The work itself was not consulted.
caveat: >-
  No full rules of this game survive. This is the peaceful one of the Locus Ludi project's two modern
  reconstructions. The records give the board, the pieces, the die and a few hints. The rest is reported by
  way of the Digital Ludeme Project, and Locus Ludi's own work was not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  overshoot:
    question: What if a throw would take a piece past its goal?
    values:
      round: The written rules have the pieces move round the board.
      waits: They ask for an exact throw, and mention no second lap.

clauses:
  - text: The board is five lines, with a place at each end of each.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.1014
        content: {length: 28, hash: 4324789d67b2b9a8}
      - evidence: DLP.Evidence.1014
        rules: {length: 8, hash: 51d717dd774b3f69}
    board:
      - rows: 0 3
      - lines: [a1 a2, b1 b2, c1 c2, d1 d2, e1 e2]

  - text: The middle one is the sacred line.
    basis: attested
    quotes:
      - content: {length: 37, hash: 720f05a301494482}

  - text: The pieces start off the board.
    basis: reported
    hand: 5

  - text: Each side has five pieces.
    basis: attested
    quotes:
      - content: {length: 29, hash: c5789ae966d1a8e5}

  - text: The pieces may once have started on the lines. Here they must be entered.
    basis: inferred
    because: Pollux puts them on the lines, though he does not say that they begin there.
    quotes:
      - content: {length: 23, hash: e3fc49a7e53b56a2}
    played: no

  - text: One die of six sides is thrown.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.1014
        rules: {length: 16, hash: 67b318319bb5003c}
      - evidence: DLP.Evidence.1014
        content: {length: 9, hash: 9457b055b1713ab4}
    lots: {kind: die}

  - text: One piece enters or moves as far as the die shows.
    basis: reported
    use: added

  - text: Light throws first.
    basis: conjectured
    because: The rules as reported do not say who begins, and someone must.
    first: light

  - text: A side counts from the left of its own edge. A piece that passes its goal goes round again.
    when: {overshoot: round}
    basis: conjectured
    because: The written rules have the pieces go round the board, and do not say where they enter.
    route:
      light: a1..e1 e2..a2 round
      dark: e2..a2 a1..e1 round

  - text: A side counts from the left of its own edge. No piece may pass its goal.
    when: {overshoot: waits}
    basis: conjectured
    because: The written rules ask for an exact throw, and do not say where pieces enter.
    route:
      light: a1..e1 e2..c2
      dark: e2..a2 a1..c1

  - text: Pieces go anticlockwise.
    basis: reported

  - text: Where a waiting piece can enter, it must.
    basis: reported
    first-from: start

  - text: The sacred line holds any number of pieces.
    basis: reported
    share: c1 c2

  - text: Every other place holds one piece.
    basis: reported
    stack: no
    hit: none

  - text: A side's goal is the far end of the sacred line, which a piece reaches by an exact throw.
    basis: reported
    finish: {light: c2, dark: c1}

  - text: A piece that has reached its goal stays there.
    basis: conjectured
    because: The written rules speak of gathering the pieces, and not of one being forced to leave.

  - text: >-
      A piece that has come to the sacred line can be moved off it. Here it can leave only the end that is
      not its goal.
    basis: attested
    quotes:
      - content: {length: 85, hash: f2470f8bfe8e0502}
    played: no

  - text: The first with all five pieces on its goal wins.
    basis: reported
    win: first-home

  - text: A poem of Alkaios is read to mean that a move off the sacred line wins. Here no such move does.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.1012
        content: {length: 51, hash: 1389ae9e29b8b9d5}
    played: no
