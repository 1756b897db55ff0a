# Families of board games. Aliases are the Digital Ludeme Project's words and everyday ones.
hunt:
  name: Hunt
  description: Two unequal sides. A few pieces capture, and many try to trap them.
  aliases: [hunt game, tiger game, fox game]
war:
  name: War
  description: Two like sides try to capture each other's pieces.
  aliases: [war game, battle]
leaping:
  name: Leaping
  in: war
  description: A piece captures by hopping over an enemy.
  aliases: [draughts, checkers]
custodial:
  name: Custodial
  in: war
  description: A piece is captured between two enemies.
replacement:
  name: Replacement
  in: war
  description: A piece captures by moving onto an enemy.
  aliases: [chess]
space:
  name: Space
  description: Players compete to arrange their pieces, or to control the board.
alignment:
  name: Alignment
  in: space
  description: Players try to set their pieces in a line.
  aliases: [line, merels, morris, mill]
blocking:
  name: Blocking
  in: space
  description: Players try to leave each other without a move.
race:
  name: Race
  description: Players bring their pieces to a goal.
  aliases: [race game]
sowing:
  name: Sowing
  description: Counters are lifted from one hole and dealt along the others.
  aliases: [sow, mancala]
