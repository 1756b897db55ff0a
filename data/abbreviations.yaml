# Short forms that diarists and cataloguers use. A search for either form finds both.
approx: approximately
diag: diagonal
diam: diameter
opp: opponent
pc: piece
pcs: pieces
pt: point
pts: points
rcd: received
recd: received
sq: square
sqs: squares
