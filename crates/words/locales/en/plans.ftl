## Six meetings of a circle, for the teacher.

plan-title = Meeting { $number }
plan-classwork = Meeting { $number }. In class
plan-test = Meeting { $number }. Test
plan-homework = Meeting { $number }. At home
plan-key = { $sheet }: answers
plan-aim = Aim. { $aim }
plan-needs = You need: a 5×5 grid on the blackboard and two magnets; both sheets of problems and a pencil for each child; squared paper and two buttons for each pair.
plan-legend = “?” is a question for the class; its answer is on grey. W is the white amazon, B the black. White moves.
plan-stage = { $name } · { $minutes } min
plan-opening = Opening
plan-showing = Show and ask
plan-lesson = In the app: lesson { $number }
plan-circle = A question to think about
plan-playing = Playing in pairs
plan-closing = Closing
plan-answer = { $answer }.
plan-any-answer = For example, { $answer }.

plan-1-topic = Step, shoot, trap
plan-1-aim = The children move by the rules, read a written move, and trap an amazon in one move.
plan-1-devices = Copy the sheet of rules for each child too. With a projector you need draw nothing: the examples and problems come up under the same numbers. No phones are needed today.
plan-1-opening = Label the columns A–E and the rows 1–5. Name a square for a child to point at; then swap. Put the white amazon on A1 and the black one on E5.
plan-1-idea = A move is a step and a shot. Both go in a straight line: along a row, a column or a diagonal, one square or more. Where the arrow falls we draw a cross; nothing jumps over a cross or an amazon, but a diagonal between two crosses is open. Whoever has nowhere to step loses.
plan-1-worksheet = Solve the first problem together. Four right answers are enough; the starred one is for the quick. Children often shoot from the old square: have them first put a finger where the amazon has landed.
plan-1-circle = The board is a strip of seven squares, with an amazon at each end. Who wins? And with a hundred squares?
plan-1-circle-answer = White, with the first move: one step, and a shot at the square just in front of the black amazon. The length does not matter, since an arrow flies any distance.
plan-1-game = Two games, swapping colours. Each child says the move aloud: “I step to B2 and shoot at B1.” Check that every move adds exactly one cross.
plan-1-question = Where is an amazon easiest to trap?
plan-1-answer = In a corner, which has only three neighbours.
plan-1-closing = Hand out the rules and the sheet “At home”.
plan-1-home = With the sheet of rules, teach someone at home to play, and play two games.

plan-2-topic = Wall, room, gap
plan-2-aim = The children see a wall and a gap in it, count the squares of the rooms, and choose where to build.
plan-2-devices = On phones: let the children into the class beforehand, press “Send to the class”, and pair them for the games. On a projector, circle the rooms with the pen.
plan-2-opening = Go through the starred homework problem. Ask how often anyone was trapped at home. It seldom happens quickly, so we need another way to win.
plan-2-idea = Crosses can cut the board into two rooms: that is a wall. Behind it the amazons cannot hinder each other, and the one with more moves wins. But one can slip between two crosses on the slant: that is a gap.
plan-2-worksheet = Solve the first problem together. Four right answers are enough. Children often miss a gap: have them walk a finger from one amazon to the other.
plan-2-circle = How few crosses can cut the empty board into two rooms? Into two equal rooms? Will a diagonal do?
plan-2-circle-answer = Three, around a corner; every other square has more neighbours. Equal rooms take five, such as the middle row: a wall of four cannot reach the opposite edge. A diagonal will not do, since it has four gaps.
plan-2-game = Two games, swapping colours. Whoever first sees a finished wall says “Wall!”. Both circle their rooms, name the winner, and play on to check.
plan-2-question = Do you have to catch the other amazon?
plan-2-answer = No: it is enough to wall off a larger room.
plan-2-closing = Hand out the sheet “At home”.
plan-2-home = Play two games. In each, circle the wall when it appears.

plan-3-topic = Count moves, not squares
plan-3-aim = The children count moves behind a wall, waste no square, and know who loses with equal counts.
plan-3-devices = On a projector, let children make the moves behind the wall while the class counts aloud. On phones: “Send to the class”, and then pair them.
plan-3-opening = Give two children three pencils each. They take turns to put one on the desk. The one who began is the first to be left without a move.
plan-3-idea = Each move uses up one square. But a square that your own arrow cuts off is wasted. And if the counts are equal, whoever moves first runs out first.
plan-3-worksheet = Solve the first problem together. Four right answers are enough. Children often cut off part of their own room; ask: “Can you still get to all your squares?”
plan-3-circle = The whole third row is crossed out before the game. How can Black win without counting? Does that work on the empty board?
plan-3-circle-answer = By copying each of White’s moves in Black’s own room, as if the board were upside down. The rooms stay alike, so whenever White can move, Black can too. On the empty board it fails: White steps to the centre, which cannot be copied.
plan-3-game = Two games, swapping colours. As soon as there is a wall, each child secretly writes down how many more moves they will make, and plays on. One point for the win, and one for an exact count.
plan-3-question = We have four moves each, and it is my turn. Who wins?
plan-3-answer = The other side: I am the first to need a fifth move.
plan-3-closing = Hand out the sheet “At home”.
plan-3-home = Draw a room that has more free squares than moves.

plan-4-topic = The door. No hurry with the wall
plan-4-aim = The children find a door, hold it or shut it with a shot back, and count before they build a wall.
plan-4-devices = On a projector, make a wrong move first: the program shows how it ends. On phones: “Send to the class”. Today’s game is played on paper.
plan-4-opening = Have the class count the moves in two rooms that were drawn at home. Then stand in the classroom door: nobody gets through until you step aside.
plan-4-idea = A door is a square that nobody can get round. An amazon in it lets nobody through, and when she leaves, she shuts it with a shot back. But count first: if you have fewer moves behind the wall, it is too early to build it.
plan-4-worksheet = Solve the first problem together. Four right answers are enough. Children often build the first wall that they see: have them write both counts beside it.
plan-4-circle = Can a game go on for ever? How many moves has the longest, and who wins it? Make up the shortest.
plan-4-circle-answer = Each move closes a square, and only 23 are free, so there are no more moves than that. If neither wastes a square, there are just 23; White makes the odd ones, and so the last. The shortest has two: after A1-E1/D1, E5-E2/D2, White is trapped.
plan-4-game = Two games, swapping colours. First cross out the third row, but for one square: whoever plays Black chooses this door.
plan-4-question = What must you do before you shut a door?
plan-4-answer = Count the moves on both sides of it.
plan-4-closing = Hand out the sheet “At home”.
plan-4-home = Play two games, and try at least once to shut a door with a shot back.

plan-5-topic = The centre and your squares. How to win
plan-5-aim = The children choose a move before there is a wall: they take the centre, and count who has more squares.
plan-5-devices = On phones, begin a Swiss tournament in the class. Without them, print “Tournament” for three rounds beforehand.
plan-5-opening = When there is a wall, we count moves. Ask how to tell who is ahead before there is one, and hear the guesses.
plan-5-idea = A square is yours if you need fewer steps for it than the other amazon; with as many, it is nobody’s. Mark White’s squares with dots and Black’s with dashes. This count suggests a move, but promises no win.
plan-5-worksheet = Solve the first problem together. Four right answers are enough. Children often try moves at random: suggest picking two, and putting in the dots and dashes for each.
plan-5-circle = The board is 3×3, with the amazons in opposite corners. Who wins, and with which first step? Try it in pairs.
plan-5-circle-answer = White, by the step to the centre, with any shot. Every square is one step from the centre, so Black is left with none of her own.
plan-5-game = The tournament’s first round: two games, swapping colours, with a point for each win. The other rounds are next week.
plan-5-question = What do you check before each move?
plan-5-answer = Whether it builds a bad wall, and what the answer will be.
plan-5-closing = Hand out “How to win”, and read its first rule together. Hand out the sheet “At home”.
plan-5-home = Read “How to win” with a grown-up, and play two games by it as White.

plan-6-topic = Who wins? A test and a tournament
plan-6-aim = The children learn who wins with best play, test themselves, and finish the tournament.
plan-6-devices = On a projector, after the test, open “Learn” and “How to win”. On phones: “Send to the class”, then “Next round” twice, and “Diplomas”.
plan-6-opening = Let the children name all that helps to win. Write on the board: the centre, your squares, the door, the wall, counting moves.
plan-6-worksheet = Each child works alone, without “How to win”. Four right answers are good, and five excellent. The key names each problem’s idea, which shows what to go over again.
plan-6-circle = Can there be a draw? Then one of the two can win, whatever the other does. Why is that, and which one?
plan-6-circle-answer = There are no draws, and every game ends. Work back from the end: whoever has a move that leaves the other lost wins, and whoever has none loses. So we come to the start. The program has done this: White wins, by the step to C3 with any shot. That is why a tournament swaps colours.
plan-6-game = The second and third rounds, 10 minutes each: two games, swapping colours. A pair that runs out of time counts the moves behind the wall, or with no wall, their squares.
plan-6-question = If White wins, why play Black?
plan-6-answer = After one mistake of White’s it is Black who wins. You have to notice it.
plan-6-closing = Add up the points, and give out the diplomas. The sheet “At home” is for the holidays.
plan-6-home = Try the big game: a 10×10 board, with four amazons each. The rules are the same.

## The problems, by their kinds. Each text serves for paper and for a screen.

problem-title = { $sheet } · { $number } of { $count }
problem-right = Right!
problem-steps = Mark every square that the white amazon can step to.
problem-illegal = One of White’s three moves breaks the rules. Which?
problem-trap = Trap the black amazon in one move.
problem-room = The wall is finished. Mark every free square of White’s room.
problem-gap = The wall has a gap. Mark one square on which a cross would close it.
problem-winner = The wall is finished, and White is to move. Mark the amazon that wins.
problem-race = White is to move. Count the moves, and mark the amazon that wins.
problem-wall = Finish the wall so that White has more moves left.
problem-close-gap = Close the gap with an arrow, so that White is in the larger room.
problem-cross = Mark the place for one more cross: it must finish a wall behind which White wins. White moves first.
problem-count = How many more moves can White make?
problem-save = Make a move that wastes none of White’s squares.
problem-equal-wall = Build a wall that leaves both the same number of moves. Then Black runs out first.
problem-door = Mark the door: the square that you cannot get round on the way from one amazon to the other.
problem-shoot-back = The white amazon stands in the door. Leave it, and shut it so that you win.
problem-hold-door = Step into the door, and shoot so that you win.
problem-choose-wall = Two of the three moves build a wall too early. Choose the one that wins.
problem-patience = White could build a wall at once, but is it a good one? Find a move that wins.
problem-own = Mark every square that White needs fewer steps for than Black.
problem-more-room = Make a move that leaves White with more squares than Black.
problem-choose-room = Which of the three moves puts White furthest ahead in squares?
problem-take-centre = Step to the centre, and shoot so that you win. Counting each side’s own squares will help.
problem-shut-centre = Black is about to take the centre. Stop that, and win.
problem-how = Mark squares with dots. Draw a move on the board, or write it down, as in A1-B2/B1. W is the white amazon, B the black.
problem-answer = Answer:
problem-qr = The same problems on a phone
finding-patience = White leaves the way open, and fights for more squares.
finding-filling = { $side ->
        [white] White
       *[black] Black
    } can play { $moves }. Left unused: { $lost }.
problem-key-how = White’s squares are light grey and Black’s dark, and the number on them is the count. A solid line is a step, and a dashed one a shot.
answer-squares = { $squares }
answer-or = or
answer-side = { $side ->
        [white] The white one
       *[black] The black one
    }
finding-steps = An amazon goes straight until she meets a cross, the other amazon or the edge. There are { $count } such squares.
finding-room = White’s room has { $count } free squares. Black cannot get into it.
finding-own = White has { $white } squares, and Black { $black }. Those with no shade are nobody’s: both need as many steps.
finding-gap = The gap was between the crosses on { $first } and { $last }. A cross on { $square } has closed it, and there are two rooms.
finding-door = The door is on { $squares }: there is no other way from one room to the other.
choose-marks = Mark the squares, and press “Done”.
choose-answer = Choose an answer.
cell-marked = marked
wrong-marks = { $extra ->
        [0] That is not all. Squares still to find: { $missing }.
       *[other] Squares that should not be marked: { $extra }. Tap a square again to take its mark off.
    }
wrong-choice = No. Follow the moves with your finger, and try again.
wrong-gap = With that cross there is still a way through. Walk a finger from one amazon to the other.
wrong-winner = No. Count each amazon’s moves, and remember whose turn it is.
wrong-cross = That cross finishes a wall, but White would run out of moves.
