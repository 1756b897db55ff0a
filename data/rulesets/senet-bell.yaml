format: 1
id: senet-bell
version: 1
name: Senet (Bell)
game: senet
evidence: DLP.Evidence.2
author: Tabularium (model-labelled)
source: >-
  Bell 1979: 27–28, by way of the Digital Ludeme Project's written rules. The work itself was not consulted.
caveat: >-
  Nobody knows the rules of Senet. This is Bell's modern reconstruction of 1979, one of several rivals. The
  records give the equipment and a few hints, as modern scholars read them. The rest is reported by way of
  the Digital Ludeme Project, and Bell's own reconstruction was not consulted.

sides:
  light: {piece: light piece}
  dark: {piece: dark piece}

options:
  vacate:
    question: Must a piece leave a marked square as soon as it can?
    values:
      at-once: The written rules say so.
      freely: The playable version does not make it, against its own written rules.
  finished:
    question: Does a player with no piece left go on throwing?
    values:
      rests: There is nothing to throw for.
      throws: The playable version keeps the turns going round. It changes no result.

readings:
  dlp-playable:
    name: As the Digital Ludeme Project's playable version has it
    options: {vacate: freely, finished: throws}

clauses:
  - text: The board has three rows of ten squares.
    basis: summarised
    quotes:
      - content: {length: 12, hash: 2e3c444934640e29}
    board:
      - squares: {rows: 10 10 10}

  - text: >-
      Both sides follow one track: along the top row, back along the middle one, and along the bottom row.
      So square 1 is a3, square 15 is f2, and squares 26 to 30 are f1 to j1.
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    route: a3..j3 j2..a2 a1..j1

  - text: The aim is to get beyond square 30.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.96
        rules: {length: 26, hash: e577093416d9d885}

  - text: Each side has ten pieces. They fill the first twenty squares by turns.
    basis: reported
    setup:
      light: a3 c3 e3 g3 i3 j2 h2 f2 d2 b2
      dark: b3 d3 f3 h3 j3 i2 g2 e2 c2 a2

  - text: A tomb painting gives each side seven pieces. Here each has ten.
    basis: summarised
    quotes:
      - content: {length: 16, hash: f7823a5e4b991007}
    played: no

  - text: A die of four sides is thrown, and one piece moves that far.
    basis: reported
    lots: {kind: die, faces: 1 2 3 4}

  - text: A tomb painting shows four sticks for throwing. Here the die takes their place.
    basis: summarised
    quotes:
      - content: {length: 14, hash: 8832b02c1dce1d09}
    played: no

  - text: A text about the game is read to let several pieces move in a turn. Here only one does.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.96
        rules: {length: 30, hash: 69260a3c8cdf17fe}
    played: no

  - text: Each player throws once, and the higher begins with a new throw.
    basis: reported
    first: light
    opening: highest

  - text: A piece may not land on its own side.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.81
        rules: {length: 33, hash: 9a0c684ab4271eab}
    stack: no

  - text: One tomb caption is read to forbid landing on an enemy too. Here a piece may do so.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.81
        rules: {length: 33, hash: 9a0c684ab4271eab}
    played: no

  - text: An enemy that is landed on is out of the game.
    basis: reported
    hit: removed

  - text: Some tomb captions are read to mean that a piece captures by passing. Here passing takes nothing.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.71
        rules: {length: 23, hash: 79759c365a418016}
      - evidence: DLP.Evidence.88
        rules: {length: 22, hash: f7961aebe5c59e07}
    played: no

  - text: The marked squares are 15, and 26 to 29, as on a board from Tutankhamun's tomb.
    basis: summarised
    quotes:
      - evidence: DLP.Evidence.32
        content: {length: 39, hash: 59510d0264675bb5}
      - evidence: DLP.Evidence.32
        rules: {length: 25, hash: 6321a310660afee7}
    zones: {marked: f2 f1..i1}

  - text: A piece on a marked square cannot be taken.
    basis: reported
    safe: marked

  - text: Where a piece on a marked square can use the throw, it must.
    when: {vacate: at-once}
    basis: reported
    first-from: marked

  - text: A piece may stay on a marked square while another uses the throw.
    when: {vacate: freely}
    basis: reported
    source: The Digital Ludeme Project's playable version, against its own written rules.

  - text: A piece is borne off by an exact throw.
    basis: reported
    bear-off: exact

  - text: Whoever bears off more pieces wins.
    basis: reported
    win: most-off

  - text: >-
      Play goes on until the board is empty. Where both have borne off as many, the one who finished first
      wins.
    basis: conjectured
    because: The rules as reported say neither when play stops nor what a tie is.

  - text: A player with no piece left stops throwing.
    when: {finished: rests}
    basis: conjectured
    because: The rules as reported do not say, and no throw could be used.
    sit-out: yes

  - text: A player with no piece left still throws, and passes.
    when: {finished: throws}
    basis: reported
    source: The Digital Ludeme Project's playable version. Its written rules do not say.
    sit-out: no
