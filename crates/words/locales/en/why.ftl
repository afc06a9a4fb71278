## Explanations. On the page the board shows the moves, so only the sentences for paper and the terminal name them.

why-title = { $wins ->
        [yes] Why this move wins
       *[no] Why this move loses
    }
why-title-estimated = The engine’s estimate
why-before = This is the board before the move.
why-made = { $side ->
        [white] White
       *[black] Black
    } has made this move.
why-tries = { $side ->
        [white] White
       *[black] Black
    } tries to escape like this.
why-answers = { $side ->
        [white] White
       *[black] Black
    } answers like this.
why-wait = It is { $side ->
        [white] White’s
       *[black] Black’s
    } move. Press “Next” to see it.
why-unproven = Nothing is proven here yet, so there is no explanation. A review of the game gives an estimate.
why-no-more = No winning move could be found from here on.
why-nothing = There is nothing to explain yet. Make a move, or name one: why A1-B2/B1.
why-needs-whole = Name the whole move: from where, to where, and the arrow, such as A1-B2/B1.
why-all-lose = Every move of { $side ->
        [white] White’s
       *[black] Black’s
    } loses. Here is one of them.
why-reply = { $side ->
        [white] White
       *[black] Black
    } answers { $reply }.
why-defence = If { $side ->
        [white] White plays { $defence }, Black
       *[black] Black plays { $defence }, White
    } answers { $answer }.
why-last-defence = Say { $side ->
        [white] White
       *[black] Black
    } plays { $defence }.
why-then = Then { $line }.
why-proof-flag = With --proof you get the proven lines.
why-legend = A small letter marks a square of that side’s.
miss-gap-open = That is a wall, but not at the gap. Find where one can slip between two crosses.
ui-show-proof = Proof
ui-to-idea = Back to the idea
ui-proof-how = Each is played out, move by move. You can also try a defence of your own on the board.
room = White has { $white } { $white ->
        [one] square
       *[other] squares
    }, and Black has { $black }.
end-trap = { $side ->
        [white] White
       *[black] Black
    } is trapped, with nowhere to step.
end-defect = { $side ->
        [white] White
       *[black] Black
    } has more squares than moves: some will be wasted.
moves-left = A wall parts the amazons. Moves left: White { $white }, Black { $black }.
moves-left-more = So { $side ->
        [white] White
       *[black] Black
    } wins.
moves-left-equal = { $side ->
        [white] Black moves first and runs out first, so White
       *[black] White moves first and runs out first, so Black
    } wins.

## Wrong answers

miss-loses = This move loses.
miss-weaker = There was a better move.
miss-no-trap = The other amazon can still get away.
miss-no-room = That does not leave you with more squares than the other amazon.
miss-no-wall = There is no wall between the amazons: they can still meet.
miss-crowded = One quarter of the board still has no white amazon.
miss-cramped = A white amazon still has too few steps.
miss-not-shut-in = No black amazon has only crosses around her yet.
wrong-not-own = Choose one of the white amazons.
wrong-has-room = She has { $steps } { $steps ->
        [one] step
       *[other] steps
    }. Another has fewer.
wrong-distances = To { $square } in the usual steps: White { $wq }, Black { $bq }. In small steps: White { $wk }, Black { $bk }.
miss-watch = Watch what happens next.
try-again = Try again.
try-another-step = Try stepping to another square.
try-another-arrow = The step was right. Try another shot.
try-from-start = Let us start again.
wrong-square = That is { $square }. Try again.
wrong-centre = Another square gives a wider choice. Look further from the edge.
wrong-door = One can get round this square. Look for one that every way between the amazons goes through.
wrong-reach = The amazon { $moves ->
        [one] gets there in one step
        [two] needs two steps to get there
       *[more] cannot get there even in two steps
    }. Find another square.
wrong-taken = That square is taken. Choose a free one.
wrong-amazon = No, this amazon has enough moves. Count moves, not squares, and remember whose turn it is.
wrong-not-an-amazon = Choose one of the two amazons.
wrong-not-a-move = Do not move this time: just choose a square.
wrong-task = That move is allowed, but the task asks for something else. Try again.
