format: 1
id: patolli-aztec
version: 1
name: Patolli (Aztec)
evidence: DLP.Evidence.1323
author: Tabularium (model-labelled)
source: Durán's account of the Aztec game, 1574–1579, as DLP.Evidence.1323 quotes it from Tylor 1879.
caveat: >-
  The records give the board, the pebbles and the throws, and hardly anything else. Most of these rules are
  this project's guesses, made so that the game can be played.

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
  - text: The board is a cross. Each arm is two squares wide and nine long.
    basis: summarised
    quotes:
      - rules: {length: 50, hash: afa0cfe82c12de92}
      - evidence: DLP.Evidence.1324
        content: {length: 49, hash: 4c20542bee6fee5c}
    board:
      - squares: {at: j1..k20 a10..t11}

  - text: Four more squares lie where the arms meet.
    basis: inferred
    because: >-
      DLP.Evidence.1325 describes four in the centre of another picture. The nine of an arm are taken not to
      include them. Other pictures have arms of ten squares, and one of six.
    quotes:
      - evidence: DLP.Evidence.1325
        content: {length: 45, hash: 04f8b60538da44e7}

  - text: Two play, with six pebbles each.
    basis: attested
    quotes:
      - content: {length: 50, hash: c85f86faa21c0ddf}
      - content: {length: 66, hash: a513c83c20e31ced}
    hand: 6

  - text: The players throw $beans beans, each marked on one side, and move by the number of marks that show.
    when: {beans: [5, 10]}
    basis: summarised
    quotes:
      - content: {length: 41, hash: eb72a89c3955209e}
      - rules: {length: 99, hash: 51aeff2f468908d2}
    lots: {kind: bean, count: $beans}

  - text: The players throw four beans, each marked with a hole.
    when: {beans: 4}
    basis: attested
    quotes:
      - evidence: DLP.Evidence.1322
        content: {length: 47, hash: 09e663baa87d014a}
    lots: {kind: bean, count: 4}

  - text: A pebble moves by the number of marks that show, so four count only four.
    when: {beans: 4}
    basis: conjectured
    because: Sahagún gives no values for his four beans. These follow Durán's, which are for five or ten.
    quotes:
      - content: {length: 50, hash: 1fd7b43b80eef1cc}
    values: {4: 4}

  - text: Five marks count ten.
    when: {beans: 5}
    basis: attested
    quotes:
      - content: {length: 21, hash: 85b1babe8da17fa4}
    values: {5: 10}

  - text: Five marks count ten, and ten count twenty.
    when: {beans: 10}
    basis: attested
    quotes:
      - content: {length: 35, hash: bf13d3938e1daa95}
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

  - text: A side starts in the centre, and goes out and back along each arm in turn, clockwise.
    basis: conjectured
    because: No record gives the route. This one uses every square once.
    route:
      light: k10..k1 j1..j10 i10..a10 a11..j11 j12..j20 k20..k11 l11..t11 t10..l10
      dark: j11..j20 k20..k11 l11..t11 t10..k10 k9..k1 j1..j10 i10..a10 a11..i11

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
    quotes:
      - evidence: DLP.Evidence.1321
        content: {length: 65, hash: f23e9a92099be238}
    hit: start

  - text: A pebble is borne off by an exact throw.
    basis: conjectured
    because: No record says how a pebble ends its course.
    like: pachisi
    bear-off: exact

  - text: The first to bring their pebbles home wins.
    basis: attested
    quotes:
      - evidence: DLP.Evidence.1328
        content: {length: 61, hash: 387aa1c6cc74aebc}
    win: first-home
