## Said by the controller to the page

cell = { $square }, { $content ->
        [white] white amazon
        [black] black amazon
        [arrow] cross
       *[empty] empty
    }{ $target ->
        [yes] , possible
       *[no] {""}
    }
cell-reach = { $side ->
        [white] White
       *[black] Black
    } gets here in { $moves }
cell-owner = { $side ->
        [white] White
       *[black] Black
    } gets here first
cell-truth = { $wins ->
        [yes] wins
       *[no] loses
    }
overlay-reach = Small numbers: moves to get there, White’s at the top and Black’s at the bottom.
overlay-territory = Squares reached first: White { $white }, Black { $black }.
overlay-truth = Ticks mark the { $part ->
        [step] steps that can win
       *[arrow] arrows that win
    }, and dashes those that lose.
overlay-unproven = Nothing is proven in this position yet.
overlay-partly = Squares with no mark are not proven.
overlay-hidden = Winning moves are hidden while you try again.
game-title = { $size } · { $white } – { $black } · { $moves } { $moves ->
        [one] move
       *[other] moves
    }
assess-proven = Proven: { $side ->
        [white] White
       *[black] Black
    } wins.
assess-estimate = Estimate: White’s chance is about { $percent }%.
bad-link = This link is damaged, so it was not opened.
newer-link = This link is from a newer version of the game.
bad-state = This saved game is damaged, so it was not opened.
newer-state = This saved game is from a newer version, so it was not opened.
no-such-lesson = There is no such lesson.
bad-call = The request cannot be understood: { $reason }
call-too-large = This is larger than the limit of 1 MiB.
call-too-long = Thinking is limited to { $limit } seconds.
call-too-slow = The request took too long to arrive.
server-busy = The server is busy: { $limit } requests are waiting already. Try again in a moment.
serve-address = Amazons is at { $address } (Ctrl-C stops it)
serve-lan = On this network: { $address }
serve-no-lan = No network address of this computer was found.
serve-cannot-listen = Cannot listen on port { $port }: { $reason }. Choose another with --port.

## The page's own words

ui-title = Amazons
ui-play = Play
ui-learn = Learn
ui-analyse = Analyse
ui-print = Print
ui-sections = Sections
ui-theme = Light or dark
ui-board = Board
ui-undo = Back
ui-redo = Forward
ui-hint = Hint
ui-cancel = Cancel
ui-close = Close
ui-new = New game
ui-resign = Resign
ui-finish = Finish the game
ui-thinking = The computer is thinking…
ui-move-now = Move now
ui-review = Review the game
ui-reviewing = Reviewing…
ui-retry = Try again from here
ui-refutation = Show what follows
ui-better = Show the better move
ui-to-game = Back to the game
ui-graph = White’s chance after each move. Hollow points are estimates.
ui-moves = Moves
ui-strip = The game so far
ui-start = Start
ui-show = Show on the board
ui-overlay-none = Nothing
ui-overlay-reach = Reach
ui-overlay-territory = Territory
ui-overlay-truth = Wins
ui-rules = Rules
ui-games = Earlier games
ui-delete = Delete
ui-white = White
ui-black = Black
ui-human = A person
ui-level = Level
ui-best = Strongest
ui-paper = Notebook 5×5
ui-standard = Standard 10×10
ui-botzone = Botzone 8×8
ui-custom = Another size
ui-here = This position
ui-width = Columns
ui-height = Rows
ui-amazons = Amazons each
ui-begin = Start
ui-lessons = Lessons
ui-puzzles = Puzzles
ui-grade = Grade
ui-solved = solved
ui-done = done
ui-next = Next
ui-again = Again
ui-edit = Set up a position
ui-edit-how = Choose what to place, then tap the squares. A second tap clears a square.
ui-place = Place
ui-cross = Cross
ui-empty = empty
ui-turn = To move
ui-clear = Clear
ui-apply = Done
ui-import = Open a record
ui-import-how = Paste a diagram, a FEN, a move list or SGF. You can also drop a file on the page.
ui-file = Or choose a file
ui-open = Open
ui-export = Save and share
ui-link-game = Link to the game
ui-link-line = Link to this side line
ui-link-position = Link to the position
ui-diagram = Diagram
ui-picture = Picture
ui-exported = The text to copy
ui-copied = Copied.
ui-link-local = These links open only on this computer. To send a game elsewhere, use FEN or SGF.
ui-play-on = Play from here
ui-print-kit = Everything for a lesson
ui-print-rules = The rules
ui-print-board = A board with counters
ui-print-sheet = A sheet of mini-boards
ui-print-puzzles = Puzzles with answers
ui-print-game = This game
ui-print-what = What to print
ui-paper-size = Paper
ui-count = Puzzles
ui-all-grades = All, rising
ui-seed = Seed (the same seed gives the same puzzles)
ui-address = Address of a hosted copy, for QR codes
ui-notes = With the review’s notes
ui-download = Download the PDF
ui-working = Working…
ui-offline = The game cannot be reached. Nothing is lost: try again when the connection is back.
ui-crashed = Something went wrong inside the program. Your game is as it was.
ui-proving = Looking for proofs…
ui-try-connection = Try again
ui-storage-damaged = Something that this browser had stored is damaged. It was skipped, and the rest is intact.
ui-storage-full = This browser is not saving the game. Save it as a file or a link.
ui-too-large = This is larger than the limit of 1 MiB.
ui-keys = Keys: arrows move over the board and Enter chooses; Esc cancels; Z back, Y forward, H hint.
