## Reviews

verdict-wins = wins
verdict-loses = turns a win into a loss
verdict-lost = no move could win
verdict-good = good
verdict-inaccuracy = an inaccuracy
verdict-mistake = a mistake
verdict-blunder = a blunder
verdict-opening = given as the opening
estimated = { $text } (estimate)
fault = { $part ->
        [step] The step was at fault: no arrow from there is good enough.
       *[arrow] The step was right, but the arrow was at fault.
    }
fault-estimated = { $part ->
        [step] It seems that the step is at fault.
       *[arrow] The step seems right, and the arrow wrong.
    }
better = Better was { $better }.
refutation = What can follow: { $line }.
lost-by = { $side ->
        [white] White
       *[black] Black
    } lost the game with move { $number }, { $played }.
seems-lost-by = { $side ->
        [white] White
       *[black] Black
    } seems to have lost the game with move { $number }, { $played }.
never-winning = { $side ->
        [white] White
       *[black] Black
    } never had a win in this game: the opponent gave no chance.
lost-while-winning = { $side ->
        [white] White
       *[black] Black
    } had a won position when the game ended.
turning-point = Turning point: move { $number }, { $played }. { $side ->
        [white] White’s
       *[black] Black’s
    } chance fell from { $before }% to { $after }%
no-mistakes = No move gave much away.
no-moves = There are no moves to review.
summary-side = { $side ->
        [white] White
       *[black] Black
    }: accuracy { $accuracy }%; inaccuracies { $inaccuracies }, mistakes { $mistakes }, blunders { $blunders }.
summary-ideas = The ideas behind them: { $ideas }.
white-chance = White { $percent }%
retry = Try again from move { $number }. Any good move counts.
retry-offer = Type “retry” to try your worst move again.
retry-nothing = There is no such move to try again.
retry-done = Yes, that is a good move.

## Hints and endings

hint-step = Step from { $from } to { $to }.
hint-arrow = Step to { $to } and shoot at { $arrow }.
hint-lost = No move wins here against perfect play, but this one makes it hardest.
hint-point = Look at { $square }.
decided = It is proven that { $side ->
        [white] White
       *[black] Black
    } wins with best play.
finish-offer = Type “finish” to have the rest played out, or play on.
cannot-finish = The game is not decided yet.

## Puzzles

puzzle-title = Puzzle, grade { $grade } of 5
puzzle-task = { $side ->
        [white] White
       *[black] Black
    } to move. Find a move that wins.
puzzle-task-trap = { $side ->
        [white] White
       *[black] Black
    } to move. Trap the other amazon in one move.
puzzle-done = Solved!
bad-code = There is no such code. Check the digits, and type the dashes too: the code is at the foot of the sheet, and looks like 417305-12-005.
no-such-grade = Puzzles on “{ $theme }” come in these grades: { $grades }.
unfit-lost = In puzzle { $number } the side to move has no win. Check whose move it is, and where the crosses are.
unfit-unsolved = Puzzle { $number } cannot be solved to the end. The notebook board with one amazon each always can, and a larger one near the end of a game.
homework-too-long = One link holds 1 to { $limit } puzzles.
no-own-puzzles = Add a puzzle first.
no-such-theme = Puzzles on { $size } have these themes: { $themes }.
themes-of-phase = { $text } That is for --phase { $phase }; the other phases have others.
too-few-puzzles = { $most ->
        [0] This board has no puzzles of that grade.
       *[other] There are only { $most } puzzles of that kind on this board.
    }
no-puzzles-on-board = There are puzzles for the boards paper, botzone and standard.
no-such-phase = Puzzles from the opening and the middle game are for 10×10: add --board standard.
no-such-player = No game has a player called “{ $name }”.
no-missed-wins = No move in these games is proven to throw a win away. “amazons review” shows the mistakes that are only estimated.
puzzle-task-estimated = { $side ->
        [white] White
       *[black] Black
    } to move. Find a good move. No win is proven here, so the engine judges it.
right = Right! The other amazon has answered. It is your move again.
task-help = Type a square or a move: B2, or A1-B2/B1 (from, to, arrow). Also: hint, why, cancel, board, skip, quit.
tasks-done = Done: { $done } of { $count }.

## Guessing the moves of a game

guess-title = Guess the move: { $number } of { $count }
guess-task = The engine played { $side ->
        [white] White
       *[black] Black
    }. Find its move, or one as good.
guess-same = The very move!
guess-as-good = Your { $played } is about as good.
guess-mistake = { $side ->
        [white] White
       *[black] Black
    } plays { $played }, but { $better } seems better.
guess-played = { $side ->
        [white] White
       *[black] Black
    } plays { $played }.
guess-chance = White’s chance is about { $percent }%.
guess-done = From here { $side ->
        [white] White
       *[black] Black
    } should win. You found { $found } of { $count } moves.
guess-name = { $number }. { $size }, as { $side ->
        [white] White
       *[black] Black
    }
effect-frees = A cramped amazon comes out: her steps go from { $had } to { $has }.
effect-hems = It hems in the amazon on { $square }: her steps go from { $had } to { $has }.
effect-spreads = The amazon goes to a quarter of the board where her side had nobody.
effect-nears = The squares that this side stands nearer to go from { $had } to { $has }.
effect-crowds = The squares that the other side stands nearer to go from { $had } to { $has }.
effect-prevents = Now the other side cannot play { $reply }.
