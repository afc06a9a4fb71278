## The rules

language-name = In English
game-name = Amazons
rules-start = Two people play on a board of 5×5 squares. White’s amazon (W) starts on A1 and Black’s (B) on E5. White goes first, and then they take turns.
rules-squares = A square is named by its column’s letter and its row’s number: B2 is in column B and in the second row from the bottom.
rule-1 = Step: slide your amazon in a straight line, along a row, a column or a diagonal, one square or as many as you like.
rule-2 = The way must be clear. An amazon never jumps over a cross or another amazon, and never lands on one. It may slip diagonally between two crosses.
rule-3 = Shoot: from the square where it landed, your amazon must shoot an arrow at a free square. The arrow flies just as an amazon moves, and it never captures.
rule-4 = Draw a cross (×) where the arrow lands. That one square is closed for the rest of the game, to all amazons and all arrows.
rule-5 = If it is your turn and you cannot step and shoot, you lose. There are no draws.
dispute-1-question = May I shoot at the square that I have just left?
dispute-1-answer = Yes. It is free again, so the arrow may land on it or fly over it.
dispute-2-question = May I step and not shoot?
dispute-2-answer = No. A move is always both: a step and an arrow.
dispute-3-question = May I jump over a cross?
dispute-3-answer = No. A cross stops amazons and arrows alike.
rules-sizes = 5×5 is a size for learning. The usual game is played on 10×10, with four amazons each and the same rules.

## Refusals

illegal-game-over = The game is over.
illegal-off-board = { $square } is off the board.
illegal-not-yours = { $square } does not hold your amazon.
illegal-no-step = No step was made: the amazon must leave { $square } before it shoots.
illegal-no-arrow = No arrow was shot: from { $square } the amazon must shoot at another square.
illegal-crooked = { $from } to { $to } is not a straight line: { $part ->
        [step] an amazon moves
       *[arrow] an arrow flies
    } along a row, a column or a diagonal.
illegal-cross = The cross on { $square } is in the way of { $part ->
        [step] the amazon
       *[arrow] the arrow
    }.
illegal-amazon = The amazon on { $square } is in the way{ $part ->
        [step] : amazons neither jump nor capture.
       *[arrow] : arrows neither jump nor capture.
    }
setup-overlap = Two things stand on { $square }.
setup-too-small = A { $size } board is too small for this start.
trapped = The amazon on { $square } is trapped.
opponents-turn = It is your opponent’s turn.
fair-game = This is a fair game: no hints and no take-backs until it is over.
no-hints = This task has no hints.
computers-turn = It is the computer’s turn.

## A game under way

side = { $side ->
        [white] White
       *[black] Black
    }
player-human = a person
player-elsewhere = a person elsewhere
player-program = a program
player-level = level { $level }
player-best = the strongest engine
turn = { $side ->
        [white] White
       *[black] Black
    } to move.
choose-square = Choose a square.
choose-amazon = Choose an amazon.
choose-landing = Where does the amazon on { $square } go?
choose-arrow = Now shoot an arrow from { $square }.
played = { $side ->
        [white] White
       *[black] Black
    }: { $played }
won = { $side ->
        [white] White wins: Black
       *[black] Black wins: White
    } cannot move.
won-by-resignation = { $side ->
        [white] White wins: Black
       *[black] Black wins: White
    } resigned.
won-on-time = { $side ->
        [white] White wins: Black
       *[black] Black wins: White
    } ran out of time.
won-by-forfeit = { $side ->
        [white] White wins: Black
       *[black] Black wins: White
    } forfeited the game.
won-by-agreement = { $side ->
        [white] White wins: Black
       *[black] Black wins: White
    } would run out of moves first.
won-somehow = { $side ->
        [white] White
       *[black] Black
    } won this game.
looking-back = An earlier position. Press Forward to go on.
side-line = This is a side line, not the game.
new-game-from-here = This is a new game from here. The earlier one is kept.
cannot-resign = Only a player of the game can resign.
nothing-to-undo = There is no move to take back.
nothing-to-redo = There is no move to play again.
