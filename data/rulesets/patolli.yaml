format: 1
id: patolli
version: 1
name: Patolli (Maya board)
evidence: DLP.Evidence.1346
author: Tabularium (model-labelled)
source: >-
  Boards scratched at Xunantunich, Tikal and elsewhere, as the Digital Ludeme Project's records describe
  them.
caveat: >-
  The Maya boards survive, and no rule does. Apart from the board, every rule here is this project's guess,
  made so that the game can be played.

sides:
  light: {piece: light pebble}
  dark: {piece: dark pebble}

options:
  beans:
    question: How many beans are thrown?
    values:
      5: Durán says five or ten. The Codex Magliabechiano draws five.
      10: Durán allows ten too.
      4: Sahagún says four, and the Codex Xólotl and a drawing from Tlaxcala show four.

clauses:
  - text: The board is a square track of eleven places to a side, crossed by two tracks of eleven.
    basis: summarised
    quotes:
      - rules: {length: 79, hash: 3001d42369316291}
      - evidence: DLP.Evidence.1358
        content: {length: 65, hash: 29f151a460ec826e}
    board:
      - squares: {at: a1..k1 a11..k11 a1..a11 k1..k11 f1..f11 a6..k6}

  - text: >-
      The corners, the centre, and the middle of each side are marked, as on a board at Xunantunich and one at
      Tikal. Other boards are marked elsewhere.
    basis: summarised
    quotes:
      - rules: {length: 76, hash: 6853a1088f92093c}
      - evidence: DLP.Evidence.1358
        content: {length: 82, hash: a96ea10f0c9af1b7}
    zones: {marked: a1 k1 a11 k11 f1 f11 a6 k6}

  - text: Two play, with six pebbles each.
    basis: conjectured
    because: >-
      Nothing says how the Maya played. This is borrowed from Durán's account of the Aztec game, in
      DLP.Evidence.1323.
    like: patolli-aztec
    quotes:
      - evidence: DLP.Evidence.1323
        content: {length: 66, hash: a513c83c20e31ced}
    hand: 6

  - text: The players throw $beans beans, each marked on one side, and move by the number of marks that show.
    when: {beans: [5, 10]}
    basis: conjectured
    because: >-
      Nothing says how the Maya played. This is borrowed from Durán's account of the Aztec game, in
      DLP.Evidence.1323.
    like: patolli-aztec
    quotes:
      - evidence: DLP.Evidence.1323
        rules: {length: 99, hash: 51aeff2f468908d2}
    lots: {kind: bean, count: $beans}

  - text: The players throw four beans, each marked on one side, and move by the number of marks that show.
    when: {beans: 4}
    basis: conjectured
    because: >-
      Sahagún gives four beans for the Aztec game, in DLP.Evidence.1322, and no values. These follow
      Durán's.
    quotes:
      - evidence: DLP.Evidence.1322
        content: {length: 47, hash: 09e663baa87d014a}
    lots: {kind: bean, count: 4}

  - text: Five marks count ten.
    when: {beans: 5}
    basis: conjectured
    because: >-
      Nothing says how the Maya played. This is borrowed from Durán's account of the Aztec game, in
      DLP.Evidence.1323.
    like: patolli-aztec
    quotes:
      - evidence: DLP.Evidence.1323
        content: {length: 21, hash: 85b1babe8da17fa4}
    values: {5: 10}

  - text: Five marks count ten, and ten count twenty.
    when: {beans: 10}
    basis: conjectured
    because: >-
      Nothing says how the Maya played. This is borrowed from Durán's account of the Aztec game, in
      DLP.Evidence.1323.
    like: patolli-aztec
    quotes:
      - evidence: DLP.Evidence.1323
        content: {length: 35, hash: bf13d3938e1daa95}
    values: {5: 10, 10: 20}

  - text: Each bean is as likely to fall on one side as on the other.
    basis: conjectured
    because: No record gives the odds, and no two sets of beans are alike.

  - text: A throw moves one pebble, and a throw with no mark is lost.
    basis: conjectured
    because: No record says whether a throw could be shared, or what a blank one does.
    use: added

  - text: Light throws first.
    basis: conjectured
    because: No record says who begins, and someone must.
    first: light

  - text: Pebbles start off the board, and enter with any throw.
    basis: conjectured
    because: No record says how pebbles come on. Pictures show some beside the board, and some on it.
    enter-at: count

  - text: >-
      A side goes out along its own arm of the cross, anticlockwise round the square, and back along its arm
      to the centre. The other two arms are left for a third and a fourth player.
    basis: conjectured
    because: No record gives the route. Pachisi is played so, on a board with four arms.
    like: pachisi
    route:
      light: f5..f1 g1..k1 k2..k11 j11..a11 a10..a1 b1..e1 =home f1..f6
      dark: f7..f11 e11..a11 a10..a1 b1..k1 k2..k11 j11..g11 =home f11..f6

  - text: A square holds one pebble.
    basis: conjectured
    because: No record says. Most race games with a single file of squares play so.
    like: royal-game-of-ur-finkel
    stack: no

  - text: An enemy that is landed on leaves the board, and must enter again.
    basis: conjectured
    because: >-
      No record says what happens when pebbles meet. Spanish writers likened the game to tables, where a hit
      piece starts again.
    like: backgammon
    hit: start

  - text: A pebble on a marked place cannot be landed on.
    basis: conjectured
    because: No record says what the marks mean. In Pachisi they protect.
    like: pachisi
    safe: marked

  - text: A pebble reaches the centre by an exact throw, and leaves the board.
    basis: conjectured
    because: No record says how a pebble ends its course.
    like: pachisi
    send: {f6: off}

  - text: The first to bring every pebble home wins.
    basis: conjectured
    because: An account from Tlaxcala says so of the later game, in DLP.Evidence.1328.
    like: patolli-aztec
    quotes:
      - evidence: DLP.Evidence.1328
        content: {length: 61, hash: 387aa1c6cc74aebc}
    win: first-home
