# Where games that Ludii 1.3.12 played first part from our rulesets, which follow the written rules.
# PeerGamesTest holds agreement up to that turn of that game. The reasons are model-labelled.
backgammon:
  game: 1
  turn: 9
  reason: >-
    The record shows a double as two throws, one step after the first and three after the second. The written
    rules have one throw that is played four times. Later, Ludii also bears off by only one die of some throws.
royal-game-of-ur-murray:
  game: 1
  turn: 353
  reason: A piece that has just reached a1 is never offered a move again, though the way is free.
senet-jequier:
  game: 1
  turn: 42
  reason: >-
    The piece that is hit goes past the square that its attacker has just left, which is the first empty one.
    Later, Ludii leaves out backward moves that the written rules demand, and grants an extra throw after a pass.
senet-kendall:
  game: 1
  turn: 90
  reason: Ludii does not let a piece land on an enemy on square 28. The written rules send that enemy to square 27.
senet-piccione:
  game: 1
  turn: 15
  reason: Ludii gives no further throw after a 5, which the written rules grant.
