## Reviews

verdict-wins = keeps the win
verdict-loses = turns a win into a loss
verdict-lost = no move could win
verdict-good = good
verdict-inaccuracy = an inaccuracy
verdict-mistake = a mistake
verdict-blunder = a blunder
estimated = { $text } (estimate)
fault = { $part ->
        [step] The step was at fault: no arrow from there is good enough.
       *[arrow] The step was right, but the arrow was at fault.
    }
better = Better was { $better }.
refutation = What can follow: { $line }.
reason-walled = This move leaves { $side ->
        [white] Black
       *[black] White
    } { $other } { $other ->
        [one] move
       *[other] moves
    }, and you { $own }.
reason-trapped = From { $square } { $side ->
        [white] Black
       *[black] White
    } shuts you in: { $reply }.
reason-wall = { $side ->
        [white] Black
       *[black] White
    } builds a wall with { $reply } and keeps { $other } { $other ->
        [one] move
       *[other] moves
    }. You keep { $own }, and must move first.
reason-space = After { $reply } { $side ->
        [white] Black
       *[black] White
    } gets first to { $other } { $other ->
        [one] square
       *[other] squares
    }, and you to { $own }.
reason-reply = { $side ->
        [white] Black
       *[black] White
    } has the strong reply { $reply }.
lost-by = { $side ->
        [white] White
       *[black] Black
    } lost the game with move { $number }, { $played }.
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
white-chance = White { $percent }%
retry = Try again from move { $number }. Any good move counts.
retry-offer = Type “retry” to try your worst move again.
retry-nothing = There is no such move to try again.
retry-done = Yes, that is a good move. You can play on from here.

## Hints and endings

hint-way = Look { $way ->
        [up] up
        [up-right] up and to the right
        [right] to the right
        [down-right] down and to the right
        [down] down
        [down-left] down and to the left
        [left] to the left
       *[up-left] up and to the left
    } from { $from }.
hint-step = Step from { $from } to { $to }.
hint-arrow = Shoot at { $arrow }. The whole move is { $whole }.
hint-lost = No move wins here against perfect play, but this one makes it hardest.
hint-point = Try { $square }.
moves-left = The sides are walled off. Moves left: White { $white }, Black { $black }.
moves-left-more = So { $side ->
        [white] White
       *[black] Black
    } wins.
moves-left-equal = { $side ->
        [white] Black moves first and runs out first, so White
       *[black] White moves first and runs out first, so Black
    } wins.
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
    } to move and win.
puzzle-task-trap = { $side ->
        [white] White
       *[black] Black
    } to move. Trap the other amazon in one move.
puzzle-done = Solved!
puzzle-theme = Theme: { $theme }.
puzzle-seed = Seed { $seed }, generator { $version }
theme-trap = the trap
theme-filling = filling without waste
theme-shoot-back = shooting back
theme-wall = walling off
theme-hasty-wall = the hasty wall
theme-space = taking space
theme-quiet = the quiet move
right = Right, { $played } keeps the win.
wrong = Not { $played }.
wrong-square = That is { $square }. Try again.
wrong-reach = The amazon { $moves ->
        [one] needs only one move
        [two] needs two moves
       *[more] cannot get there in one or two moves
    }: { $square } is not the square we want. Try again.
wrong-not-a-move = Do not move this time: just choose a square.
wrong-task = { $played } is allowed, but it is not what the task asks. Try again.
wrong-trap = After { $played } the other amazon can still go to { $squares }. Try again.
try-again = Try again.
task-over = This task is done.
task-help = Type a square or a move, such as B2 or A1-B2/B1. Also: hint, cancel, board, skip, quit.
tasks-done = Done: { $done } of { $count }.

## Lessons

lesson-title = Lesson { $number } of { $count }: { $chapter }
chapter-squares = Naming squares
chapter-move = How to move
chapter-example = The first two moves
chapter-disputes = Three disputes
chapter-advice = How to think
chapter-winning = How to win
lesson-name-b2 = Every square has a name: its column’s letter, then its row’s number. Choose the square in the second column and the second row from the bottom.
lesson-name-b2-done = Yes, that is B2.
lesson-name-d5 = The black amazon stands on E5. Choose the square just to its left.
lesson-name-d5-done = Yes, that is D5.
lesson-step = A move has two parts. First the amazon steps in a straight line, as far as you like. Then it shoots an arrow. Step from A1 to C3, and shoot wherever you can.
lesson-step-done = That is a whole move: a step and an arrow.
lesson-arrow = The arrow flies in a straight line from the amazon’s new square. Step so that you can hit D4, and shoot there.
lesson-arrow-done = The cross stays on D4 for the rest of the game.
lesson-no-capture = Can an arrow knock out an amazon? Step to C3 and try to shoot at E5.
lesson-no-capture-done = It cannot. Nobody is ever captured: arrows only close free squares.
lesson-blocked = A cross blocks the line behind it. Step to B2 and try to shoot at D4.
lesson-blocked-done = An arrow cannot fly through a cross.
lesson-trap = Whoever cannot move loses. Black has one way out. Close it!
lesson-trap-done = Black has no move, so White wins.
lesson-example-white = Let us start a game. White steps from A1 to B2 and shoots at B1. Make that move.
lesson-example-white-done = We write it A1-B2/B1. See: A1 is free again.
lesson-example-black = Now play for Black: step from E5 to D4 and shoot at E4.
lesson-example-black-done = Two moves, two crosses. The way that an amazon went is never crossed out.
lesson-shoot-back = May you shoot at the square that you have just left? Step anywhere and shoot at A1.
lesson-shoot-back-done = You may. The square is free as soon as you leave it.
lesson-no-arrow = May you step and not shoot? Step to B2, and then choose B2 again to try to end the move there.
lesson-no-arrow-done = You may not. Every move ends with an arrow.
lesson-no-jump = May you jump over a cross? Try to step from A1 to D4.
lesson-no-jump-done = You may not. You have to go round.
lesson-reach-one = Before you move, count where you can go. Choose a square that White can reach in one move.
lesson-reach-one-done = Yes. White has 6 such squares.
lesson-reach-two = Now choose a square that White can reach in two moves, but not in one.
lesson-reach-two-done = Yes. The more squares are near you, the harder you are to trap.
lesson-space = You do not have to catch the other amazon. It is enough to have more room. Find a move that keeps more room for White.
lesson-space-done = Now Black will run out of moves first.
lesson-hasty-wall = White can shut the door on C3 at once. Is that wise? Try it: step to B2 and shoot at C3.
lesson-hasty-wall-done = White has 3 moves left and Black has 9. The wall trapped its builder!
lesson-patient-wall = Here is the same position again. This time count first, and find a move that wins.
lesson-patient-wall-done = Yes. Count both sides of a wall before you build it.
lesson-two-squares = White has two free squares, A1 and C1. Does that make two moves? Step to A1, shoot, and see.
lesson-two-squares-done = The only arrow closed the way back to C1. Two squares gave just one move: squares are not moves.
lesson-first-move = White can always win this game. Start with A1-B2/B1, or any other winning move, and play to the end. Ask for hints whenever you like.
lesson-first-move-done = You beat the most stubborn defence. Now you know how to play!
