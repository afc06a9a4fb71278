print-rules = The rules
print-how = A move is a step and an arrow
print-start = The start
print-legend = The solid line is the step and the dashed line is the arrow. Only the arrow’s square gets a cross: the square that was left is free again.
print-legend-short = Solid line: the step. Dashed line: the arrow.
print-board = Board { $size }
print-board-how = Put the counters on the lettered squares. Move them as you play, and draw a cross with a pen wherever an arrow lands.
print-counters = ✂ Cut out the counters. Each side has a spare.
print-sheet = Game sheet
print-sheet-how = Use a new board for each move: copy the crosses, add the new one, and write W and B where the amazons now stand.
print-game = A game
print-notes = Notes
print-puzzles = Puzzles
print-puzzles-how = Find a winning move, and write it as amazon, landing square and arrow: A1-B2/B1. More stars mean a harder puzzle.
print-task-trap = { $side ->
        [white] White traps Black
       *[black] Black traps White
    } in one move.
print-answer = Move:
print-key = Answers
print-key-how = Every winning move is listed, and any one of them is a right answer. All other moves lose against best play.
print-solutions = { $moves }
print-needs-game = Printing a game needs the game: amazons print game FILE -o FILE.pdf
print-bad-address = The address must start with http:// or https:// and be at most { $limit } characters long.
print-bad-puzzles = A set has 1 to { $limit } puzzles, of grades 1 to 5.
png-needs-file = A PNG is not shown in a terminal. Name a file with -o.
