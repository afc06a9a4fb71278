## The page's own words. They have no variables.

## Sections and settings

ui-title = Amazons
ui-play = Play
ui-learn = Learn
ui-analyse = Analyse
ui-games = Games
ui-print = Print
ui-sections = Sections
ui-settings = Settings
ui-language = Language
ui-theme = Colours
ui-theme-auto = As the device
ui-theme-light = Light
ui-theme-dark = Dark
ui-look = The board’s look
ui-look-auto = By its size
ui-look-notebook = Notebook
ui-look-chequered = Chequered
ui-sound = Sound
ui-sound-on = On
ui-sound-off = Off
ui-keys = Keys: arrows move over the board and Enter chooses; Esc cancels; Z back, Y forward, H hint, F flips the board.
ui-more = More
ui-close = Close
ui-cancel = Cancel

## At the board

ui-goal = Move, shoot an arrow, and trap your opponent: whoever cannot move loses.
ui-board = Board
ui-white = White
ui-black = Black
ui-undo = Back
ui-redo = Forward
ui-hint = Hint
ui-flip = Flip the board
ui-resign = Resign
ui-resign-ask = Give up this game?
ui-play-on = Play on
ui-finish = Finish the game
ui-thinking = The computer is thinking…
ui-move-now = Move now
ui-to-game = Back to the game
ui-panel = Moves and overlays
ui-moves = Moves
ui-strip = The game so far
ui-start = Start
ui-show = Show on the board
ui-overlay-reach = Reach
ui-overlay-territory = Territory
ui-overlay-truth = Wins
ui-proving = Looking for proofs…
ui-rules = Rules
ui-rematch = Rematch
ui-next-opponent = Next opponent
ui-review-short = Review

## A new game

ui-new = New game
ui-opponent = Opponent
ui-against-computer = Computer
ui-against-here = Two of us
ui-against-link = By link
ui-against-here-how = Two people take turns at this device.
ui-against-link-how = After each move you send your friend a link, in any messenger.
ui-ladder = Opponents
ui-beaten = beaten
ui-beaten-fairly = beaten in a fair game
ui-colour = Your colour
ui-own-name = Your name
ui-friend-name = Your friend’s name
ui-white-name = White’s name
ui-black-name = Black’s name
ui-paper = Notebook 5×5
ui-standard = Big 10×10
ui-botzone = Botzone 8×8
ui-custom = Another size
ui-here = This position
ui-other-boards = Other boards
ui-width = Columns
ui-height = Rows
ui-amazons = Amazons each
ui-clock = With a clock
ui-minutes = Minutes each
ui-increment = Seconds added a move
ui-fair = Fair game
ui-fair-how = No hints, overlays or take-backs.
ui-stand-in = Your side is played by
ui-stand-in-nobody = Me
ui-begin = Start

## Learning

ui-lessons = Lessons
ui-puzzles = Puzzles
ui-grade = Grade
ui-solved = solved
ui-done = done
ui-homework = A task for you
ui-next = Next
ui-again = Again
ui-to-first = To the first one
ui-path = Your path
ui-why = Why?
ui-another-try = Try again
ui-defence = Try
ui-another-defence = What else?
ui-defences = Ways to defend
ui-understood = I see
ui-leave-why = Leave
ui-puzzle-theme = Theme
ui-all-themes = Any
ui-solve-puzzles = Solve puzzles
ui-came-back = You have seen this one before. Can you do it now?
ui-skip = Skip
ui-mark-first = at the first try
ui-mark-later = after a mistake
ui-mark-missed = not solved
ui-mark-untried = not tried yet
ui-marks-done = Done
ui-example = Example
ui-in-class = In class
ui-at-home = At home
ui-plan = The plan, 45 minutes
ui-send-to-class = Send to the class
ui-set-homework = Set homework
ui-which-class = Which class?
ui-homework-set = The homework is on the page of the class.
ui-meetings = Meetings
ui-send-result = Send the result
ui-send-result-how = Type your name, copy the result, and send it to your teacher.
ui-leave-projector = Usual view
ui-pen = Draw
ui-erase = Erase
ui-answer = Answer

## Analysis

ui-review = Review the game
ui-reviewing = Reviewing…
ui-retry = Try again from here
ui-refutation = Show what follows
ui-better = Show the better move
ui-graph = White’s chance after each move. Hollow points are estimates, and red ones are either side’s errors.
ui-locked = This is a fair game. Its analysis opens when it is over.
ui-play-here = Play from here
ui-edit = Set up a position
ui-place = Place
ui-cross = Cross
ui-empty = empty
ui-turn = To move
ui-turn-usual = White, if the crosses are even
ui-clear = Clear
ui-apply = Done
ui-import = Open a record or a backup
ui-import-how = Paste a link, a diagram, a FEN, a move list or SGF. You can also drop a file on the page.
ui-file = Or choose a file
ui-open = Open

## The list of games

ui-my-games = My games
ui-no-games = No games yet. Each game that you play is kept here.
ui-games-not-in-file = The games are kept by this browser, not in the file amazons.html. Before you move the file or change computers, save a backup.
ui-export-all = Games as SGF
ui-show-more = Show more
ui-record = a record
ui-damaged-game = This game cannot be read.
ui-delete = Delete
ui-delete-ask = Delete this game for good?
ui-collection = Games in this record
ui-add-all = Add all to my games
ui-added = Games added
ui-extended = Given more moves or comments
ui-had-already = Already there
ui-left-out = Could not be read, and left out
ui-no-room = No room in this browser for

## Sharing

ui-share = Share
ui-share-play = Play this
ui-share-play-how = They play on from here against the computer, with no hints.
ui-share-solve = Solve this
ui-share-solve-how = They look for the win. The answer is not shown.
ui-share-look = Look at this
ui-share-look-how = They see the whole game, and who wins.
ui-share-line = Look at this side line
ui-share-line-how = They see the moves that lead to this board, and who wins.
ui-share-choose = Choose what the link is for, and it is copied.
ui-send-move = Send my move
ui-send-link = Send the link
ui-send-how = Send this link to your friend. They will make their move and send a link back.
ui-sent = Now wait for your friend’s link, and open it.
ui-send-again = Send again
ui-sent-already = Your friend may have your move already. Change it only if they agree.
ui-no-win = No win is proven here for the side to move. So this opens as a game against the strongest opponent, not as a puzzle.
ui-send-by = Send by…
ui-copy = Copy
ui-diagram = Diagram
ui-picture = Picture
ui-exported = The text to copy
ui-copied = Copied. Paste it into a message.
ui-not-copied = The browser would not copy it. The text is selected: copy it yourself.
ui-link-computer = This link opens only on this computer.
ui-link-nowhere = This copy of the game is a file, so a click on its links opens nothing.
ui-link-network = This link opens only on this network, such as the same Wi-Fi.
ui-link-paste = Elsewhere it can still be pasted into another copy of the game, under Games.

## Printing

ui-print-kit = Everything for a lesson
ui-print-rules = The rules
ui-print-board = A board with counters
ui-print-sheet = A sheet of mini-boards
ui-print-puzzles = Puzzles
ui-print-game = This game
ui-print-course = Six meetings
ui-print-boards = Boards to play on
ui-print-key = Answers
ui-meeting = Meeting
ui-for-children = The children’s sheets only
ui-download-key = Download the answers
ui-sheet-code = Sheet code
ui-other-puzzles = Other puzzles
ui-puzzles-from = Which puzzles
ui-puzzle-board = Their board
ui-puzzles-ours = Ready-made
ui-puzzles-own = My own
ui-add-puzzle = Add a puzzle
ui-no-own = Set up a board on which the side to move wins. The answers are found for you.
ui-homework-link = Homework link
ui-homework-link-how = Send this link to the children. At the end each gets a result to send you.
ui-homework-link-local = This link will not open at home, since the game runs on your computer. Hand out the printed sheet. A child who has the file amazons.html can also paste the link there, under Games, and send you the result.
ui-number-sign = no.
ui-preview = How it will look
ui-print-what = What to print
ui-paper-size = Paper
ui-count = Puzzles
ui-all-grades = All, rising
ui-address = Address of a hosted copy, for QR codes
ui-notes = With the review’s notes
ui-download = Download the PDF
ui-working = Working…

## Trouble

ui-offline = The game cannot be reached. Nothing is lost: it goes on when the connection is back.
ui-offline-once = The game cannot be reached. Try again when the connection is back.
ui-crashed = Something went wrong inside the program. Your game is as it was.
ui-try-again = Try again
ui-storage-damaged = Something that this browser had stored is damaged. It was skipped, and the rest is intact.
ui-storage-full = This browser is not saving the game. Save it as a file or a link.
ui-teacher = Teacher
ui-check-notebook = Check a notebook game
ui-check = Check
ui-notebook-how = Tap the moves on the board, or type them. A1-B2/B4 means: from A1 to B2, arrow to B4.
ui-notebook-example = A1-B2/B4 E5-D4/C3
ui-backup = Save a backup
ui-backup-offer = A browser may forget your games and progress. A backup keeps them all in one file.
ui-install-offer = Adding the game to your home screen keeps them too.
ui-not-now = Not now
ui-backup-damaged = This backup is damaged or cut short. Nothing was changed.
ui-backup-newer = This backup is from a newer version of the game. Nothing was changed.
ui-restored = The backup is restored.
ui-add-amazon = Add an amazon
ui-remove-amazon = Remove this one
ui-print-blank = Blank boards
ui-blank-kind = Which boards
ui-project-lessons = Lessons on the projector
ui-project-board = A board on the projector
ui-no-classes = A class needs the program on a computer: amazons serve --lan.
ui-said = Messages
