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

# Sowing games. Turn 0 is the start.
english-wari-st-lucia:
  game: 1
  turn: 42
  reason: >-
    Ludii treats a lap of exactly twelve seeds as if it had ended in the emptied hole, and takes nothing. Its last
    seed makes four, which the written rules capture. Ludii also bars the two moves that would leave the enemy only
    lone seeds.
enindji:
  game: 2
  turn: 40
  reason: >-
    Ludii treats a lap of exactly twelve seeds as if it had ended in the emptied hole, and takes nothing. Its last
    seed makes four, which the written rules capture.
foji:
  game: 1
  turn: 3
  reason: >-
    Ludii treats a lap of exactly twelve seeds as if it had ended in the emptied hole, and stops there. Its last
    seed falls on others, so by the written rules sowing goes on.
gabata-ghinda:
  game: 1
  turn: 6
  reason: >-
    In a lap of 14 seeds, which goes right round the board, Ludii leaves the fours that it makes in a1, d2 and b2
    untaken. The written rules take a four whenever sowing makes one.
gabata-shoa-i:
  game: 1
  turn: 2
  reason: >-
    Ludii lets north claim c2, in its own row, and stops there. The written rules claim only in the enemy's row, so
    the sowing goes on.
hoyito:
  game: 1
  turn: 1
  reason: >-
    Ludii ends every turn after one lap. The written rules and their source sow on from a last stone that falls on
    others.
kay:
  game: 1
  turn: 9
  reason: >-
    Ludii treats a lap of exactly twelve seeds as if it had ended in the emptied hole, and stops there. Its last
    seed falls on others, before an occupied hole, so by the written rules sowing goes on.
lam-waladach:
  game: 1
  turn: 2
  reason: >-
    Ludii breaks off the relay after any lap that takes a four in passing, and lets the player choose a fresh hole.
    The written rules sow on until an empty hole, and only then give another move.
lamosh:
  game: 1
  turn: 1
  reason: >-
    Ludii's opening leaves five seeds in f1. The written rules take one from that hole and put one back, which
    leaves four.
mewelad:
  game: 2
  turn: 9
  reason: >-
    In a lap of 13 seeds, which goes right round the board, Ludii leaves the fours that it makes in f2 and c2
    untaken. The written rules take a four whenever sowing makes one.
obridje:
  game: 3
  turn: 5
  reason: >-
    In a lap of twelve seeds, which goes right round, Ludii leaves the fours that it makes along the way. The
    written rules take them whenever they are made.
qelat-beni-amir-mensa:
  game: 3
  turn: 26
  reason: >-
    Ludii let north claim b2 at turn 24, and no longer offers it. That hole is next to the end of north's own row,
    where the written rules allow no claim.
rabe:
  game: 1
  turn: 5
  reason: >-
    Ludii ends the turn after any lap that takes a four in passing, here at f3. The written rules end it only where
    the last seed captures, so the three in a3 are sown on.
rio-kadalis:
  game: 2
  turn: 9
  reason: >-
    In a lap of 13 seeds, which goes right round the board, Ludii leaves the fours that it makes in f2 and c2
    untaken. The written rules take a four whenever sowing makes one.
whyo:
  game: 1
  turn: 1
  reason: >-
    Ludii ends every turn after one lap. The written rules and Murray sow on from a last seed that falls on others.
woli:
  game: 3
  turn: 11
  reason: >-
    Ludii treats a lap of exactly twelve seeds as if it had ended in the emptied hole, and takes nothing. Its last
    seed makes two in the enemy's row, which the written rules capture.
wouri:
  game: 1
  turn: 2
  reason: >-
    Ludii leaves a four made along the way in the enemy's row, and takes such fours only when a last seed captures.
    The written rules and Béart take each as it is made.
yovodji:
  game: 1
  turn: 2
  reason: >-
    Ludii stops and captures where a last seed makes two or three in the enemy's row. The written rules and Béart
    lift that hole and sow on.
andada:
  game: 2
  turn: 73
  reason: >-
    With only lone seeds left, South plays k1 onto l1. Ludii lifts the two, sows them into North's row, leaves the
    one in l2 and takes the one in k2. The written rules and Pankhurst take a seed at the end of its row, and let
    none cross.
gifia:
  game: 1
  turn: 3
  reason: >-
    Sown clockwise, a2 ends in its own hole and leaves two in b2, next to it. The written rules and Murray take such
    a neighbour, and Ludii offers no such capture.
iyogh:
  game: 1
  turn: 7
  reason: >-
    Ludii lets h1 go clockwise, because it looks at the hole opposite the last bean before sowing, when f1 holds
    one. The lap makes that two and takes nothing, and the written rules go clockwise only to capture.
kara:
  game: 1
  turn: 33
  reason: >-
    Ludii takes only the hole of the last counter, and leaves the six just made in b2. The written rules and Davies
    take every enemy hole that the sowing leaves with two, four or six.
mangala-suez:
  game: 1
  turn: 6
  reason: >-
    Ludii allows no capture in the first three turns of sowing, so North's last shell in b2 leaves the two in b1.
    The written rules and Parker hold back for two turns. Reading that as two for each side fails at the next turn.
mefuvha:
  game: 1
  turn: 1
  reason: >-
    Ludii also removes the player's own last seed when it captures, so a2 is left empty. The written rules take only the enemy's
    seeds, and Stayt's worked opening lists only enemy holes as emptied. Later, Ludii also grants the extra hole where nothing
    lies opposite, which Stayt says is no hit.
nchuwa:
  game: 1
  turn: 0
  reason: >-
    The set sowing allows no choice, so our game starts after it, where Ludii plays it as eight turns. Ludii then departs from
    the text: it lets each side empty any two enemy holes, where the written rules and Sanderson take the two holes opposite and
    one more.
nsumbi:
  game: 1
  turn: 1
  reason: >-
    Ludii ends each side's first turn after one lap, though its last seed falls on others. The written rules and Townshend bar
    only captures in that turn, and sow on wherever no capture is possible. Later, Ludii also stops once captured seeds are
    sown, where Townshend allows several captures in a turn.
choro-acholi:
  game: 1
  turn: 1
  reason: >-
    In the opening, Ludii lets a lap that ends in the outer row take the enemy's outer hole in that column, and allows no
    clockwise lap. The written rules have such back captures, which we do not play, and Driberg allows clockwise laps in the
    opening. Later, Ludii also allows a clockwise lap that ends in an empty hole and takes nothing.
hus-damara:
  game: 1
  turn: 3
  reason: >-
    Ludii lets a single seed be lifted, and so offers 16 boards to our 13. The written rules, Vedder and Wagner all forbid
    lifting a single seed.
hus-nama:
  game: 1
  turn: 4
  reason: >-
    Ludii ends the turn once captured seeds are sown, though the last falls on others. The written rules make no such exception,
    and Schultze sows them by the usual rules. At turn 6, Ludii also leaves part of a capture in the capturing hole, where the
    text sows it all.
kubuguza:
  game: 1
  turn: 0
  reason: >-
    Ludii starts with three seeds in each inner hole. The written rules and the record both give four.
namudilakunze:
  game: 1
  turn: 1
  reason: >-
    Ludii takes the seed in the enemy's inner hole, g3. The written rules and Smith and Dale take only from the outer row.
pereauni:
  game: 1
  turn: 1
  reason: >-
    Ludii sows captured seeds from the outer hole behind the capturing one, and later captures where only the enemy's inner hole
    has seeds. The written rules and Driberg sow them from the hole last lifted, and need seeds in both enemy holes.
spreta:
  game: 1
  turn: 1
  reason: >-
    Ludii ends each side's first turn after one lap, though its last seed falls on another in a2. The written rules fix only the
    hole where that turn begins, and sow on from any occupied hole.
quiela:
  game: 1
  turn: 1
  reason: >-
    Ludii begins with turns in which a side shifts one seed to another of its holes. The written rules allow a rearrangement
    within limits, which we do not play: sowing begins from three seeds in each outer hole.
awagagae:
  game: 1
  turn: 12
  reason: >-
    Ludii takes a seed the very first time that a turn ends in the enemy's claimed hole, here d2. The written rules
    take nothing that first time.
fondji:
  game: 1
  turn: 7
  reason: >-
    Ludii takes twos and threes in the enemy's row, as in Oware. The written rules and Béart take them only in the
    player's own.
gabata-oromo:
  game: 1
  turn: 4
  reason: >-
    In a lap of 15 seeds, which goes right round the board, Ludii leaves the four that it makes in d1 untaken. The
    written rules take a four whenever sowing makes one.
gabata-wuqro:
  game: 1
  turn: 1
  reason: >-
    Ludii heaps south's 18 seeds on the three in f2, and sows all 21 from there. The written rules sow only the
    seeds of the opener's row.
mewegae:
  game: 1
  turn: 2
  reason: >-
    Ludii lets north claim c2, in its own row, and stops there. The written rules claim only in the enemy's row, so
    the sowing goes on.
mweiso:
  game: 1
  turn: 1
  reason: >-
    Ludii allows no clockwise lap in the opening, and so reaches 6 boards to our 9. The written rules sow and capture there as
    in the rest of the game. Later, Ludii also allows a clockwise lap that ends in an empty hole and takes nothing.
mweso:
  game: 1
  turn: 65
  reason: >-
    After sowing captured seeds, Ludii goes on from the capturing hole, wherever the last of them fell. The written rules and
    Shackell let that last seed decide. Ludii also keeps one direction for a whole turn, and allows a clockwise lap that takes
    nothing.
pallankuli:
  game: 1
  turn: 12
  reason: >-
    In a lap of sixteen seeds, which goes right round, Ludii leaves a four that it makes along the way. The written
    rules take every four as it is made.
qelat:
  game: 2
  turn: 29
  reason: >-
    This turn ends the round, and Ludii's board already shows the holes being refilled for the next. One round is
    played here.
unnee-tugalluulax:
  game: 2
  turn: 36
  reason: >-
    Ludii takes a four in either row, here North's in a1. The written rules and Popova take it only in the player's
    own row.
nine-mens-morris:
  game: 1
  turn: 45
  reason: >-
    Ludii gives no capture for a mill that a side of three pieces makes by jumping, as f4 to c3 would here. In the written
    rules, any mill that is made by moving takes a piece.
twelve-mens-morris:
  game: 3
  turn: 106
  reason: >-
    Ludii gives no capture for a mill that a side of three pieces makes by jumping, as a1 to f6 would here. In the written
    rules, any mill that is made by moving takes a piece.
coyote:
  game: 1
  turn: 6
  reason: >-
    Ludii lets the coyote step away when it could capture on d4. The written rules make capturing a duty.
komikan:
  game: 2
  turn: 44
  reason: >-
    Ludii lets a dog cut diagonally across the square cells of the triangle, here from e6 to f7, where its board has no
    line. It keeps the lion to the lines, and the dogs too in the rest of the board.
kaooa:
  game: 2
  turn: 27
  reason: >-
    Where the tiger could hop a second time, Ludii gives it another move of any kind: here it hops from c3 to e5, and then
    steps back to d4. Neither the written rules nor Gupta give a step after a capture.
juroku-musashi:
  game: 1
  turn: 22
  reason: >-
    Ludii's triangle has two more points, c1 and e1, each a dead end below an end of the crossbar, and here offers the
    general c2 to c1. The written rules have only an inner triangle there.
makvoer:
  game: 1
  turn: 31
  reason: >-
    Ludii lets a dam stop on white squares, as the one on f8 could here on e8, g8, f7, f5, f3 or c8. The written rules keep
    pieces to the black ones, and Jörgensen has the dam go from black to black. The board here has only those 32.
tawlbwrdd:
  game: 1
  turn: 1
  reason: >-
    Ludii keeps soldiers out of the corners, so the attackers have 120 first moves and not 128. It also closes the middle square
    to them, and lets all five squares help to capture, as in its Hnefatafl. Neither the written rules nor Robert ap Ifan set any
    square apart. With those rules added, all three games agree.
mak-ruk:
  game: 1
  turn: 3
  reason: >-
    White's met has already stepped from e1 to e2, and Ludii offers one more move than the text. It is evidently e2-e4, which Ludii
    plays after e1-e2 in another game. The written rules and Low allow two squares only on the met's first move. Ludii also seems
    to withhold that move from some mets that have not moved, and its condition for it was not found.
fanorona:
  game: 1
  turn: 4
  reason: >-
    Ludii lets a piece capture by two steps in one direction: here, at the end of a chain from c4, c1 to d1 and then on to e1.
    The written rules and Montgomery both forbid that. Ludii also gives a side with no pieces one last pass.
kharbaga:
  game: 1
  turn: 0
  reason: >-
    Ludii gives each side the left of the middle row, where the written rules give it the right. It also allows only one hop
    in a turn, where they speak of a sequence of captures. With both changed, all three games agree.
shantarad:
  game: 2
  turn: 16
  reason: >-
    Ludii refuses e3-d3, as it does any move that would leave the enemy unable to move, even the capture of the last
    stone. The written rules let a side be blocked, and then have the enemy open a way for it.
dala:
  game: 2
  turn: 33
  reason: >-
    With e5-d5, the first side makes the three d3-d5 and leaves the three e2-e4, and Ludii takes two sticks. The written
    rules give a capture for either, and do not say that one move earns both. Davies has one stick removed for a move
    that does the one or the other.
ludus-latrunculorum-bell-8x8:
  game: 1
  turn: 38
  reason: >-
    Ludii has one move more, evidently g8-g7, which brings back the position after Black's h1-h2:h3-h3. The written
    rules are silent on repetition. Ludii bans it elsewhere, but seems to forget a position that was reached by the
    second move after a capture.
ludus-latrunculorum-locus-ludi-seneca:
  game: 1
  turn: 52
  reason: >-
    Ludii has four boards fewer, evidently those of b7-d7 and f7-d7 after d7 is taken off. Its counts in other games
    also fit a ban on jumping to a square that was cleared in the same turn, though a step there is allowed. The written
    rules ask only that the square be empty.
ludus-latrunculorum-schadler-1994:
  game: 1
  turn: 43
  reason: >-
    Ludii has one move fewer, evidently the double jump b4-b2-d2, whose first jump alone would bring back an earlier
    position. The written rules allow several jumps and are silent on repetition. Our ban judges only where a turn ends.
