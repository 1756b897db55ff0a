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
  aliases: [draughts, checkers, alquerque]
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
two-rows: {name: Two rows, in: sowing, description: Sowing on two rows of holes.}
three-rows: {name: Three rows, in: sowing, description: Sowing on three rows of holes.}
four-rows: {name: Four rows, in: sowing, description: Sowing on four rows of holes.}
escape: {name: Escape, in: race, description: The first to bear every piece off the board wins.}
fill: {name: Fill, in: race, description: The first to fill a goal area with pieces wins.}
reach: {name: Reach, in: race, description: The first to bring a piece to a goal wins.}
connection: {name: Connection, in: space, description: Players try to join parts of the board with a chain of pieces.}
group: {name: Group, in: space, description: Players try to gather their pieces into groups.}
pattern: {name: Pattern, in: space, description: Players try to set their pieces in a given shape.}
territory: {name: Territory, in: space, description: Players try to hold the larger share of the board.}
chaturanga: {name: Chaturanga, in: replacement, description: Early forms of chess.}
shogi: {name: Shogi, in: replacement, description: Japanese chess and its kin.}
xiangqi: {name: Xiangqi, in: replacement, description: Chinese chess and its kin.}
tafl: {name: Tafl, in: custodial, description: A king and his guards try to break out of a siege.}
dominoes: {name: Dominoes, description: Games of matching tiles.}
mathematical: {name: Mathematical, description: Games on numbers or graphs., aliases: [math, nim, graph, graph theory]}
puzzle: {name: Puzzle, description: Games for one player., aliases: [deduction, planning]}
cards: {name: Cards, description: Games played with a pack of cards., aliases: [card game]}
chance: {name: Chance, description: "Lotteries and games of dice, with no board to move on.", aliases: [lottery]}
