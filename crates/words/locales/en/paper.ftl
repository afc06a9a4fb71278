print-rules = The rules
print-how = A move is a step and an arrow
print-start = The start
print-legend = The solid line is the step and the dashed line is the arrow. Only the arrow’s square gets a cross: the square that was left is free again.
print-legend-short = Solid line: the step. Dashed line: the arrow.
print-legend-letters = W is the white amazon and B the black one. White is to move unless it says otherwise.
print-board = Board { $size }
print-board-how = Put the counters on the lettered squares. Move them as you play, and draw a cross with a pen wherever an arrow lands.
print-counters = ✂ Cut out the counters. Each side has a spare.
print-sheet = Game sheet
print-sheet-how = Use a new board for each move: copy the crosses, add the new one, and write W and B where the amazons now stand.
print-boards = Boards to play on
print-boards-how = One board is one game. Use two buttons or coins for the amazons, and draw the crosses with a pen.
print-start-of = Two people play on a { $size } board. White (W) stands on { $white }, and Black (B) on { $black }. { $side ->
        [white] White
       *[black] Black
    } moves first, and then they take turns, each moving one amazon.
print-no-such-plan = There are { $count } meetings.
print-game = A game
print-notes = Notes
print-puzzles = Puzzles
print-puzzles-how = Draw your move on the board, or write it down: from where, to where, and the arrow, such as A1-B2/B1.
print-task-trap = { $side ->
        [white] White traps Black
       *[black] Black traps White
    } in one move.
print-answer = Move:
print-name = Name
print-also = One more task
print-code = Sheet code: { $code }
print-key-also = Other right answers: { $moves }.
print-legend-rooms = Light grey: White’s squares. Dark grey: Black’s. Solid line: the step. Dashed line: the shot.
print-key = Answers
print-key-how = The first picture has the right move, and the second the one that is tempting. White’s squares are light grey and Black’s dark grey, each with its count.
print-key-estimated = These answers are the engine’s estimates, not proofs. Another move with the same idea may be about as good.
print-task-estimated = { $side ->
        [white] White
       *[black] Black
    } to move. Find a strong move (an estimate).
print-needs-game = Printing a game needs the game: amazons print game FILE -o FILE.pdf
print-needs-code = Say which sheet the key is for: --code and the code at its foot.
print-bad-address = The address must start with http:// or https:// and be at most { $limit } characters long.
print-bad-puzzles = A set has 1 to { $limit } puzzles, of grades 1 to 5.
png-needs-file = A PNG is not shown in a terminal. Name a file with -o.
tournament-pairs = Pairs
tournament-round = Round { $number }.{ $games ->
        [1] {""}
       *[other] {" "}Swap colours for the second game.
    }
tournament-game = Game { $number }
tournament-scores = Write each child’s wins under the round’s number. A child with no partner gets all the round’s points. Those children were drawn by lot. Equal points share a place.
tournament-partial = Not everyone meets everyone: that would take { $rounds } rounds.
diploma-title = Diploma
diploma-award = This goes to
diploma-place = for { $place ->
        [1] first
        [2] second
       *[3] third
    } place
diploma-part = for taking part
diploma-blank = for ______________________
diploma-event = in a tournament of the Game of the Amazons
diploma-date = date
diploma-teacher = teacher
names-headings = name, names, first name, surname, last name, pupil, pupils, student, students
names-count = A tournament needs from 2 to { $limit } names, one on each line.
names-bad = Line { $line }: that is not a name of up to { $limit } letters.
names-same = Line { $line }: { $name } is in the list already. Add a letter of the surname.
names-rounds = There may be from 1 to { $limit } rounds.
names-unprintable = The font lacks some signs of these names, so they are printed as “?”: { $names }. Spell them otherwise, or correct them by hand.
print-needs-names = To print a tournament, give the list of its players: --names FILE
ui-table = Table
ui-print-tournament = Tournament
ui-names = Names, one on each line
ui-rounds = Rounds
