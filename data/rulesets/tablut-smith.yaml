format: 1
id: tablut-smith
version: 1
name: Tablut (Smith)
game: tablut
evidence: DLP.Evidence.646
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Smith 1811, pages 55-58, and Murray 1951, pages 63-64.
caveat: >-
  A later reading, which the Digital Ludeme Project calls Smith's and classes as suggested. J. E. Smith edited Linnaeus's journal
  in English, as Lachesis Lapponica (1811); that book was not consulted. Here the king must be enclosed on four sides wherever he
  stands. The Latin does not say so: law 9 lets two enemies take him, and laws 10 and 11 ask for four only in the castle, and three
  beside it. Every other rule is as in the ruleset named for Linnaeus. The Latin quoted is his own, from 1732, and its English
  sense is ours.

sides:
  muscovites: {name: Muscovites, piece: Muscovite, pieces: Muscovites}
  swedes: {name: Swedes, piece: Swede, pieces: Swedes}

options:
  crossing:
    question: May a piece slide across the empty castle?
    values:
      no: Nobody may enter it, and law 14 says that it can block. Law 7 uses the same verb for a piece in the way.
      yes: The Latin forbids taking the square, and law 2 forbids only jumping a piece.
  castle:
    question: When does the castle help to capture a Swede?
    values:
      always: Neither law 14 nor the written rules ask whether the king is inside.
      empty: Law 10 seems to treat a capture against the king in his castle as a special case, which it would not otherwise be.

readings:
  dlp-playable:
    name: As Ludii plays it
    options: {crossing: no, castle: always}

clauses:
  - text: The board has nine squares by nine. The middle one is the king's castle, or konokis.
    basis: summarised
    quotes:
      - rules: {length: 36, hash: d97ca0fa1cc0ccec}
      - content: {length: 23, hash: 71b3c5de622924e1}
    board:
      - squares: {at: a1..i9}
    zones: {castle: e5}

  - text: The Swedes are nine. Their king starts in the castle, with two soldiers in line on each side of him.
    basis: summarised
    quotes:
      - content: {length: 36, hash: 5da6a864440caa54}
      - rules: {length: 106, hash: 1e10eff6c0cd95ad}
    side: swedes
    kinds:
      soldier: {symbol: plain, piece: Swede, pieces: Swedes}
      king: king
    setup: c5 d5 f5 g5 e3 e4 e6 e7 e5=king

  - text: The Muscovites are sixteen, and have no king. They start in four bands, one at the middle of each edge.
    basis: summarised
    quotes:
      - content: {length: 59, hash: 3f11e79770a41e69}
      - rules: {length: 91, hash: f2566f3069233a3a}
    side: muscovites
    setup: a4 a5 a6 b5 d1 e1 f1 e2 d9 e9 f9 e8 i4 i5 i6 h5

  - text: The sides move in turn, and the Muscovites begin.
    basis: conjectured
    because: Law 8 has the sides alternate, but does not say which begins. Ludii starts with the Muscovites.
    quotes:
      - content: {length: 38, hash: 10a11c4aeaf9577b}
    first: muscovites

  - text: Any piece moves along a row or column, as far as the way is clear. It never goes aslant, and never jumps another.
    basis: attested
    quotes:
      - content: {length: 44, hash: 7f13509fdaaa4d7f}
      - content: {length: 51, hash: 64cf6654d0e19dd1}
      - content: {length: 62, hash: cc4dda4a0c997038}
    slide: orthogonal

  - text: No piece may move into the castle, not even the king once he has left it.
    basis: attested
    quotes:
      - content: {length: 25, hash: c762bfec02c032db}
      - content: {length: 84, hash: ece3f8f20417159a}
    barred: castle

  - text: No piece may slide across the castle.
    when: {crossing: no}
    basis: inferred
    because: Law 14 says that the castle can block, with the verb that law 7 uses for a piece in the way.
    quotes:
      - content: {length: 21, hash: 7d5c96163002a91a}
    impassable: castle

  - text: A piece is killed, and leaves the board, when the enemy's move puts it between two enemies.
    basis: attested
    quotes:
      - content: {length: 67, hash: 4bda730027cccf48}
    capture: custodial

  - text: The castle can stand in for one of the two enemies, whether or not the king is inside.
    when: {castle: always}
    basis: inferred
    because: Law 14 is terse, but kills a piece that has the castle on one side and an enemy on the other. It makes no exception.
    quotes:
      - content: {length: 69, hash: 06e7513df5ad1e53}
    hostile: {at: castle, even-occupied: yes}

  - text: The castle can stand in for one of the two enemies, but not against a Swede while his king is inside.
    when: {castle: empty}
    basis: inferred
    because: >-
      Law 14 is terse, but kills a piece that has the castle on one side and an enemy on the other. Law 10 seems to allow
      this against the occupied castle only when the king is beset on his other three sides. That case is not played.
    quotes:
      - content: {length: 69, hash: 06e7513df5ad1e53}
      - content: {length: 69, hash: a013de2f62722091}
    hostile: castle

  - text: >-
      The king is taken only when enclosed on all four sides, wherever he stands. Here the castle can be one of them.
      The Latin differs: two enemies take him (law 9), and it asks for four only in the castle (law 10),
      and three next to it (law 11).
    basis: reported
    side: swedes
    kind: king
    surround: anywhere

  - text: The Swedes win when the king has a clear road to the edge of the board, and goes out by it.
    basis: summarised
    quotes:
      - content: {length: 60, hash: 28a491b04f1df360}
      - content: {length: 37, hash: 317962528b023326}
      - rules: {length: 66, hash: 057465e81d87db54}
    side: swedes
    kind: king
    reach: edge

  - text: The Muscovites win when the king is taken.
    basis: attested
    quotes:
      - content: {length: 35, hash: 7541e70ab32472ca}
    side: swedes
    kind: king
    royal: capture

  - text: The king's player calls "raihi" when one road is open, and "tuicha" when two are. The winner has the Swedes next time.
    basis: attested
    quotes:
      - content: {length: 64, hash: 0d41442d8a97d6a6}
      - content: {length: 56, hash: 7b898059ca5b69da}
    played: no

  - text: A side that cannot move loses. The game is drawn when a position comes up three times, or after 100 turns with no capture.
    basis: conjectured
    because: >-
      Law 12 also ends the game when the king is shut in, which is here taken to mean that no Swede can move.
      The rest is not in the Latin, and the two limits are borrowed from modern chess.
    blocked: loses
    repetition: 3
    quiet: 100
