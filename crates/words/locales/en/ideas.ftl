## The ideas. Each sentence is for a child of nine, and can be said aloud beside its picture.

idea-trap = trap
idea-wall = the wall
idea-gap = the gap
idea-shoot-back = the shot back
idea-last-move = the last move
idea-waste = no square wasted
idea-hasty-wall = no hurry with the wall
idea-door = the door
idea-danger = the other side’s threat
idea-threat = a threat with no defence
idea-centre = the centre
idea-space = more squares
idea-look-ahead = count after the answer
idea-shut-in = shut in
idea-race = who gets there first
idea-found = The idea: { $idea }.
idea-estimated = This seems to be why. { $text }
hint-idea-trap = The other amazon can be trapped in one move. Where can she still step?
hint-idea-wall = Look for a wall: which square can you cross out so that the other side cannot get to you?
hint-idea-gap = The wall is nearly there, but one can slip between two crosses on the slant. Close that gap.
hint-idea-shoot-back = You may shoot at the square that you have just left. Step out, and shut the door behind you.
hint-idea-last-move = A wall with equal rooms is enough, since the other side moves first. Find one.
hint-idea-waste = The wall is built. Move so that you can still get to all of your room.
hint-idea-hasty-wall = Count the moves on both sides of the wall first. Where is there more room, and how do you get there?
hint-idea-door = Find a door: a square that the other side cannot get round. An amazon can hold it.
hint-idea-danger = Think what the other side wants to do next. Could they trap you, or build a wall?
hint-idea-threat = Which square would finish a wall or a trap? Stand so that you can shoot there next, whatever the answer.
hint-idea-centre = Think of the centre. Step there, or if you cannot, shoot there.
hint-idea-space = A square is yours if you get there first. Find the move that makes most squares yours.
hint-idea-look-ahead = Counting the squares right after your move is not enough here. Imagine the answer, and count after that.
hint-idea-shut-in = One of the other side’s amazons is short of room. Take more steps away from her.
hint-idea-race = Find the part of the board that is still nobody’s, and get there first.
hint-large-shut-in = An amazon is short of room. If she is yours, bring her out; if not, shut her in.
hint-large-wall = One arrow can close a room for good. Where?
count-moves = White has { $white } { $white ->
        [one] move
       *[other] moves
    }, and Black { $black }
count-squares = White has { $white } { $white ->
        [one] square
       *[other] squares
    }, and Black { $black }
action = steps to { $step } and shoots at { $arrow }
claim-traps = { $side ->
        [white] White
       *[black] Black
    } is trapped, with nowhere to step.
claim-walls = The wall is finished: { $moves }.
claim-closes-gap = The gap between the crosses on { $first } and { $last } is closed, and the wall is finished: { $moves }.
claim-shoots-back = The amazon has shut the door behind her with a shot back: { $moves }.
claim-outlasts = The wall is finished, and each side has { $count } { $count ->
        [one] move
       *[other] moves
    }, but { $side ->
        [white] White
       *[black] Black
    } moves first and so runs out first.
claim-saves = This wastes nothing that is needed: { $moves }, and it is { $side ->
        [white] White
       *[black] Black
    }’s turn.
claim-closes-room = This room is closed to the other side for good, and it has { $count } { $count ->
        [one] move
       *[other] moves
    } in it.
claim-waits = It is too early for a wall on { $square }: behind it the moves would be { $white } for White and { $black } for Black.
claim-holds-door = The amazon stands in a door: while she is there, the other side cannot get to the { $count } squares behind her.
claim-parries = The other side was about to win with a shot at { $square }, and now cannot.
claim-threatens = { $side ->
        [white] White
       *[black] Black
    } threatens to shoot at { $square } next, for a wall or a trap. If that is stopped, there is another such shot.
claim-takes-centre = From the centre nothing is far away: { $room }.
claim-blocks-centre = The arrow has closed the centre, so the other side cannot step there: { $room }.
claim-takes-space = { $side ->
        [white] White
       *[black] Black
    } now gets first to more squares: { $own } against { $other }.
claim-keeps-space = Count after the greediest answer. The other side { $reply }, but does not get ahead: { $room }.
claim-regains-space = Look two moves ahead. The other side { $reply }; then your amazon { $next }, and is not behind: { $room }.
claim-cramps = The amazon on { $square } is shut in: { $count ->
        [0] she cannot step at all
        [one] she has only one square to go to
       *[other] she has only { $count } squares to go to
    }.
claim-misses-trap = The other amazon could have been trapped, but now she can get out by { $square }.
claim-misses-wall = A shot at { $square } could have finished a wall that wins, and now the way is still open.
claim-leaves-gap = There is still a gap: the other side can slip between the crosses on { $first } and { $last }.
claim-wastes = { $count ->
        [0] Now the whole room cannot be walked through
       *[other] The amazon has cut herself off from { $squares }
    }: { $moves }.
claim-spoils-room = This throws away { $count } { $count ->
        [one] move
       *[other] moves
    } in the amazon’s own room.
claim-walls-hastily = This wall is a bad one: { $moves }.
claim-allows-trap = The other side { $reply }, and that is a trap: there is nowhere to step.
claim-allows-wall = The other side { $reply }, and the wall is finished: { $moves }, and it is { $side ->
        [white] White
       *[black] Black
    }’s turn.
claim-allows-threat = The other side { $reply }, and threatens a wall or a trap with the next shot, at { $square }. If you stop that, there is another such shot.
claim-leaves-door = The door on { $square } is left free, so the other side { $reply }.
claim-leaves-centre = The centre is left free, and the other side takes it: { $room }.
claim-gives-space = Here { $room }, and another move takes more.
claim-loses-space = The other side { $reply }. Now { $room }.
claim-cannot-regain-space = The other side { $reply }. At best your amazon then { $next }: { $room }. After the right move the difference is more in your favour.
claim-gets-cramped = The amazon on { $square } is shut in: { $count ->
        [0] she cannot step at all
        [one] she has only one square to go to
       *[other] she has only { $count } squares to go to
    }.
claim-gets-cramped-by = The other side { $reply }, and the amazon on { $square } is shut in: { $count ->
        [0] she cannot step at all
        [one] she has only one square to go to
       *[other] she has only { $count } squares to go to
    }.
claim-misses-cramping = The amazon on { $square } could have been shut in, with { $count ->
        [0] no step at all
        [one] only one square to go to
       *[other] only { $count } squares to go to
    }.
claim-loses-race = The other side { $reply }, and is first to a part of the board with { $count } squares that could have been kept.
slide-wins = The step to { $step } with a shot at { $arrow } wins.
slide-wins-with-any-arrow = The step to { $step } wins with any shot.
slide-loses = The step to { $step } with a shot at { $arrow } loses.
slide-tempting = It is tempting to step to { $step } and shoot at { $arrow }, but that loses.
slide-answered = In answer, the other side { $reply }.
slide-better = The way to win was to step to { $step } and shoot at { $arrow }.
slide-seems-best = The engine likes the step to { $step } with a shot at { $arrow }.
slide-seems-worse = It is tempting to step to { $step } and shoot at { $arrow }, but that seems clearly worse.
ui-strategy = How to win
ui-strategy-short = Tips
ui-print-strategy = How to win
strategy-introduction = A square is yours if you need fewer steps to get there than the other amazon. After the first move, go down the rules at every turn until one gives you a move. Once the wall stands, go straight to rule 5.
strategy-legend = The numbers count each side’s shaded squares, or behind a wall its moves. A square with no shade is nobody’s.
strategy-avoid = Not like this. { $text }
strategy-centre-title = The first move
strategy-centre = Step to the centre, C3, and shoot at D4. From there White wins, if White makes no mistake.
strategy-trap-title = 1. The trap
strategy-trap = Can you trap the other amazon? Do it.
strategy-wall-title = 2. The wall
strategy-wall = Can you finish a wall? Count the moves on both sides. If you have as many or more, build it.
strategy-space-title = 3. More squares
strategy-space = Of the moves that pass both checks below, pick the three that put you furthest ahead in squares. In a tie, leave her less room to move.
strategy-look-ahead-title = 4. Count after the answer
strategy-look-ahead = For each of the three, pretend to be the other side: how would you take most squares away? Count again, and play the move that is best then.
strategy-waste-title = 5. No square wasted
strategy-waste = Move so as to keep the most moves in your room. Do not cut your own squares off.
strategy-check-title = Before each move, check
strategy-check-wall = Does it build a wall with fewer moves on your side? Then it will not do.
strategy-check-danger = Can the answer trap you, or build a wall that wins? Then it will not do either.
strategy-black-title = If you play Black
strategy-black = Follow the same rules from your first move. A White who never errs cannot be beaten, but nearly everyone errs. So build no wall that loses, hold a door if you can, and count again after each of White’s moves.
strategy-game = A game by these rules
strategy-limits = These rules are advice, not a guarantee: now and then they point to a losing move. Followed exactly, they win over nine games in ten as White against the computer’s levels 5 and 6, and as Black about one in three against level 5. If you lose, review the game and ask “Why?”.

## The opening on 10×10

ui-opening-advice = The opening on 10×10
opening-introduction = The first moves decide who gets which part of the board. Here is what the winners did better in the engine’s own games, the surest sign first.
opening-record = The side that was clearly ahead in this won { $percent }% of { $games } games.
opening-counted = { $what }: White { $white }, Black { $black }.
opening-near-title = Stand near to more squares
opening-near = Count in small steps, one square at a time. A long line is cut by one arrow, but a square beside your amazon tends to stay yours.
opening-near-count = Squares that a side is nearer to
opening-free-title = Leave no amazon cramped
opening-free = Before each move, find your amazon with the fewest steps. Bring her out before one more arrow shuts her in.
opening-free-count = Steps of the most cramped amazon
opening-develop-title = Leave the edge
opening-develop = On the edge an amazon has five ways to go, and elsewhere eight. Bring each of the four out.
opening-develop-count = Amazons off the edge
opening-spread-title = One amazon to each quarter
opening-spread = Walls will cut the board into rooms, and you get none where you have no amazon.
opening-spread-count = Quarters with an amazon
opening-limits = Each game was looked at after { $moves } moves, and then played out by equal opponents. The signs often come together, so their gains do not add up, and none of them is a guarantee.
