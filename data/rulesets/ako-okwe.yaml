format: 1
id: ako-okwe
version: 1
name: Ako Okwe
evidence: DLP.Evidence.696
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951.

sides:
  south: {}
  north: {}

options:
  place:
    question: What must a side's first captures be?
    values:
      umuahia: Three beans and then one, as at Umuahia and in the Digital Ludeme Project's rules.
      owerri: One bean, as in Murray's account for Owerri and Calabar.
  lone-bean:
    question: May a lone bean be played?
    values:
      played: The Digital Ludeme Project's rules let a turn begin anywhere in the row.
      stays: Murray has one bean left behind, so a lone one has nothing to sow.

readings:
  source:
    name: As Murray has it
    options: {place: owerri, lone-bean: stays}

clauses:
  - text: Each side has a row of five holes with ten beans apiece, and a store.
    basis: attested
    quotes:
      - content: {length: 39, hash: 7cef14508b3f690e}
    board: [pits: {rows: 2, holes: 5}]
    seeds: 10

  - text: A player sows one of their own holes for a single lap, in whichever direction they like.
    basis: attested
    quotes:
      - content: {length: 55, hash: 21ff7909483afe91}
      - content: {length: 38, hash: 31582724d894e50e}
    direction: either

  - text: One bean stays behind in the hole that is lifted.
    basis: attested
    quotes:
      - content: {length: 52, hash: 25dc7eb4db56d031}
    sow: into-start

  - text: A lone bean may be played. It falls back into its hole, as a last bean.
    when: {lone-bean: played}
    basis: inferred
    because: Any hole may be played, and the summary treats the bean that stays as the first one sown.
    quotes:
      - rules: {length: 59, hash: 657fce318fdc4f1d}
    lift: own

  - text: A lone bean may not be played.
    when: {lone-bean: stays}
    basis: inferred
    because: With one bean left behind, there is nothing to sow.
    quotes:
      - content: {length: 52, hash: 25dc7eb4db56d031}
    forbid: {holds: 1}

  - text: The first capture, counted here for each side, is made by a last bean that makes three.
    when: {place: umuahia}
    basis: attested
    quotes:
      - evidence: DLP.Evidence.1159
        content: {length: 43, hash: 0dec41fd4da8a952}
    take: {stored: 0, holds: 3}

  - text: The second is a last bean that falls alone.
    when: {place: umuahia}
    basis: attested
    quotes:
      - evidence: DLP.Evidence.1159
        content: {length: 18, hash: ceda4c709017f11f}
    take: {stored: 3, holds: 1}

  - text: After those, a last bean that makes an odd number up to nine takes its hole, in either row.
    when: {place: umuahia}
    basis: attested
    quotes:
      - content: {length: 101, hash: bbaccb886c003bc1}
    take: {stored: 4+, holds: 1 3 5 7 9}

  - text: The first capture, counted here for each side, is a last bean that falls alone.
    when: {place: owerri}
    basis: attested
    quotes:
      - content: {length: 34, hash: d76f110473cc2024}
    take: {stored: 0, holds: 1}

  - text: After that, a last bean that makes an odd number up to nine takes its hole, in either row.
    when: {place: owerri}
    basis: attested
    quotes:
      - content: {length: 101, hash: bbaccb886c003bc1}
    take: {stored: 1+, holds: 1 3 5 7 9}

  - text: The game ends when a side has no move. Each counts what is left in its row, and the side with more beans wins.
    basis: conjectured
    because: Neither the records nor the written rules give an ending. This is a common one.
    blocked: ends
    rest: owner
    win: most

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
