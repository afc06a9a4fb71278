## Analysis, reviews in figures, studies and progress

decimal-point = {"."}
board-size = { $size }
lead-counted = { $side ->
        [white] White
       *[black] Black
    } leads by { $moves }, counted exactly; having to move costs half a move.
lead-estimated = { $side ->
        [white] White
       *[black] Black
    } leads by about { $moves } moves.
lead-none = Neither side leads.
score-proven = { $side ->
        [white] White wins
       *[black] Black wins
    }
effort-thousands = Searched: { $count } thousand positions.
effort-millions = Searched: { $count } million positions.
cell-count = moves for { $side ->
        [white] White
       *[black] Black
    } in this area: { $moves }
cell-likely = likely to go to { $side ->
        [white] White
       *[black] Black
    }
overlay-ownership = The larger a square’s mark, the likelier that side is to get it. A number counts the moves in a walled-off area.
analyse-map = Who is likely to get each square, from +9 for White to -9 for Black:
analyse-area = Moves for { $side ->
        [white] White
       *[black] Black
    } on { $squares }: { $moves }.
no-such-move = The game has only { $length } { $length ->
        [one] move
       *[other] moves
    }.
cost = Cost: { $cost }.
cost-chance = { $points }% of chance
cost-lead = about { $moves } moves of lead
cost-wasted = { $moves } { $moves ->
        [one] move
       *[other] moves
    } wasted
ending = Moves { $first }–{ $last }: a proven win for { $side ->
        [white] White
       *[black] Black
    } throughout.
ending-wasted = Moves wasted: White { $white }, Black { $black }.
playing-on = The computer plays on against you. The game itself stays as it was.
no-study = A task has no comments or side lines.
not-a-side-line = This is a move of the game itself, which stays as it was played.
comment-too-long = A comment holds up to { $limit } characters.
rating-none = Finish a game against the computer on this board, and your level will be estimated.
rating-too-few = Too few games to tell your level. It takes five or more, with opponents who sometimes beat you.
rating = Your level is about { $level }, and most likely between { $low } and { $high }. That is from { $games } { $games ->
        [one] game
       *[other] games
    }; the latest count most.
habits-none = No game on this board is reviewed yet.
habits-games = From { $games } { $games ->
        [one] reviewed game
       *[other] reviewed games
    }.
habits-part = { $part ->
        [steps] You lose more by steps than by arrows.
        [arrows] You lose more by arrows than by steps.
       *[even] Steps and arrows cost you about the same.
    }
habits-stage = { $stage ->
        [early] Most of it goes early, before a quarter of the board is filled.
        [late] Most of it goes late, once a quarter of the board is filled.
       *[even] It goes early and late alike.
    }
habits-wasted = In your own territory you wasted { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
ui-engine = Engine
ui-engine-on = Analyse live
ui-engine-lines = Lines
ui-deepening = Looking deeper…
ui-comment = Comment
ui-comment-save = Save
ui-promote = Make first
ui-delete-line = Delete from here
ui-delete-line-ask = Delete this move of the side line, with all moves and comments after it?
ui-moments = Moments that matter
ui-accuracy = Accuracy
ui-inaccuracies = Inaccuracies
ui-mistakes = Mistakes
ui-blunders = Blunders
ui-ideas-behind = Ideas missed
ui-graph-lead = The dashed line is White’s lead in moves.
ui-unfold = Show these moves
ui-fold = Fold the ending away
ui-mend = Practise my mistakes
ui-progress = My progress
ui-progress-none = Finish a game against the computer, and your results will show here.
ui-level = Level
ui-level-graph = Your level after each game, with its uncertainty. A dot is the opponent: filled if you won.
ui-against-levels = Wins and losses, the latest last
ui-habits = Where you lose your chances
ui-by-steps = Steps
ui-by-arrows = Arrows
ui-early = Early
ui-late = Late
ui-review-more = Review the latest games
ui-review-stop = Stop
ui-better-was = Better was
ui-game-went = The game itself went:
ui-analyse-puzzle = Analyse this puzzle
