format: 1
id: gifia
version: 1
name: Gifia
evidence: DLP.Evidence.673
author: Tabularium (model-labelled)
source: The Digital Ludeme Project's written rules of 2023, for which it cites Murray 1951.
caveat: >-
  Two things fall short of the rules. A last bean that makes no two or four cannot take from the hole behind it, and one
  that does takes a whole run of twos and fours, where Murray may mean only its neighbours.

sides:
  south: {}
  north: {}

clauses:
  - text: There are two rows of four holes, with six beans apiece. Each side owns the four holes and the store at its left.
    basis: attested
    quotes:
      - content: {length: 121, hash: f4fb7f3d332ab514}
    board: [pits: {rows: 2, holes: 4}]
    seeds: 6
    own: a1..b2
    store: left

  - text: A player sows one of their own holes for a single lap, in whichever direction they like.
    basis: attested
    quotes:
      - content: {length: 133, hash: e2fb58f567a44135}
    direction: either

  - text: A last bean that makes two or four takes them, with the twos and fours next to it on either side.
    basis: attested
    quotes:
      - content: {length: 209, hash: a1d09f380e98dca7}
    take: {holds: 2 4, run: both}

  - text: Any other last bean takes a two or four from the hole just ahead of it.
    basis: attested
    quotes:
      - content: {length: 153, hash: 88381249dcd9b1cb}
    take: {next: 2 4, from: next}

  - text: It may take one from the hole just behind it instead. Here only the hole ahead is taken.
    basis: attested
    quotes:
      - content: {length: 153, hash: 88381249dcd9b1cb}
    played: no

  - text: A side with few beans may choose not to move. Here it passes only when it has none.
    basis: attested
    quotes:
      - content: {length: 85, hash: c2daec1186751eae}
    played: no

  - text: The round ends when each side is down to one bean, which it keeps.
    basis: attested
    quotes:
      - content: {length: 91, hash: 808b20d4e5cb1ad9}
    end: {each-side: 1}
    rest: owner

  - text: A side with no move passes, and the round goes to the side with more beans.
    basis: inferred
    because: Play goes on until both are down to one bean, and the whole game is lost by running out.
    blocked: passes
    win: most

  - text: In later rounds each side refills what holes it can, until one has no beans. Only the first round is played here.
    basis: attested
    quotes:
      - content: {length: 197, hash: 9f6d69125c34e59c}
    played: no

  - text: South begins, and the game stops after 200 turns with nothing taken.
    basis: conjectured
    because: The rules name no first player, and a game must end.
    first: south
    quiet: 200
