## Six meetings of a circle, for the teacher. Each has an aim, an opening, an idea, a trouble, a game, a question
## with its answer, and homework.

plan-title = Meeting { $number }
plan-classwork = Meeting { $number }. In class
plan-homework = Meeting { $number }. At home
plan-key = { $sheet }: answers
plan-aim = Aim. { $aim }
plan-needs = You need: a 5×5 grid on the blackboard and two magnets; the sheets “In class” and “At home” for each child; squared paper, a pen and two buttons for each pair.
plan-stage = { $name } · { $minutes } min
plan-opening = Opening
plan-showing = Show and ask
plan-lesson = In the app: lesson { $number }
plan-worksheet = The sheet “In class”
plan-playing = Playing in pairs
plan-closing = Closing
plan-answer = Answer: { $answer }.
plan-any-answer = For example: { $answer }.
plan-worksheet-how = Solve the first puzzle together, and leave the rest to the children. Three right answers are enough. A common mistake: { $trouble }
plan-closing-how = Ask: “{ $question }” { $answer } Hand out the sheet “At home”.

plan-1-topic = Step, shoot, trap
plan-1-aim = The children move by the rules, name squares, and trap an amazon in one move.
plan-1-opening = Draw the board, and label the columns A–E and the rows 1–5. Name a square for a child to point at; then swap. Put the white amazon on A1 and the black one on E5.
plan-1-idea = A move is a step and a shot. Both go in a straight line: along a row, a column or a diagonal, one square or more. Where the arrow falls we draw a cross; nothing jumps over a cross or an amazon. Whoever has nowhere to step loses.
plan-1-trouble = shooting from the old square. Have the child first put a finger where the amazon has landed.
plan-1-game = Two games, swapping colours. Each child says the move aloud: “I step to B2 and shoot at B1.” Check that every move adds exactly one cross.
plan-1-question = Can a game go on for ever?
plan-1-answer = No: each move closes a square, and there are only 23 free ones.
plan-1-home = With the sheet of rules, teach someone at home to play, and play two games.

plan-2-topic = The wall
plan-2-aim = The children see when the amazons are walled off, and choose where to build a wall.
plan-2-opening = Go through one homework puzzle. Ask who trapped an opponent at home, and how often. Quick traps are rare, so we need another way to win.
plan-2-idea = Crosses can cut the board into two rooms. After that the amazons cannot disturb each other, and the one whose moves last longer wins.
plan-2-trouble = missing a slanting gap between two crosses. Have the child try to trace a way from one amazon to the other.
plan-2-game = They play as usual. Whoever first sees a finished wall calls “Wall!” Both outline their rooms, name the winner, and play on to check.
plan-2-question = Do you have to catch the other amazon?
plan-2-answer = No: it is enough to wall off the larger room.
plan-2-home = Play two games. In each, outline the wall when it appears.

plan-3-topic = Count moves, not squares
plan-3-aim = The children count moves behind a wall, waste no squares, and know who loses an equal count.
plan-3-opening = Go through one homework puzzle. Give two children three pencils each. They take turns to put one down. Who first has none to put down? The one who began.
plan-3-idea = Each move uses up one square. But a square that your own arrow cuts off is wasted. And with equal counts, whoever moves first runs out first.
plan-3-trouble = cutting off part of their own room with an arrow. Ask: “Can you still get to all your squares?”
plan-3-game = As soon as there is a wall, each child secretly writes down how many more moves they will make. Then they play on. One point for the win, and one for an exact count.
plan-3-question = We have four moves each, and it is my turn. Who wins?
plan-3-answer = The other player: I am the first to need a fifth move.
plan-3-home = Draw a room that has more free squares than moves.

plan-4-topic = The door
plan-4-aim = The children find the door between two rooms, take it, and shut it by shooting back.
plan-4-opening = Have two children show their rooms from home, and the class count the moves in them. Then stand in the classroom door and ask: “Who can get through now? And if I have to step away?”
plan-4-idea = An amazon in the door keeps the other one out, and can choose her room. But she may not pass, so as she leaves she shuts the door with a shot at the square where she stood.
plan-4-trouble = forgetting that you may shoot at the square that you left. Remind them that it is free already.
plan-4-game = Before the game they cross out all of row 3 but one square, which Black chooses. Then they swap colours, and compare who got to the door first.
plan-4-question = How is an amazon in the door better than a cross, and how is she worse?
plan-4-answer = She can choose a room, but she cannot stand still.
plan-4-home = Play two games, and try at least once to shut a door by shooting back.

plan-5-topic = The centre, and whose squares
plan-5-aim = The children choose a move before there is a wall: they take the centre, and count who has more squares.
plan-5-opening = Go through one homework puzzle. Ask: “With a wall, we count moves. How can we tell who is ahead before there is one?” Listen to their guesses.
plan-5-idea = A square is yours if you need fewer steps to get there; on a tie it is nobody’s. Mark White’s squares with dots and Black’s with dashes. The count suggests a move, but does not promise a win.
plan-5-trouble = trying moves at random. Suggest choosing two moves, and marking dots and dashes for each.
plan-5-game = In the first game White may not stand on the nine middle squares for three moves; in the second, Black. Ask what it was like to play at the edge.
plan-5-question = Why is a corner dangerous?
plan-5-answer = A corner has only three neighbours, and the centre has eight: three arrows trap you there.
plan-5-home = Play two games. After the fourth cross, count who has more squares, and then see who wins.

plan-6-topic = The hasty wall. A tournament
plan-6-aim = The children count before they build a wall, and use all that they know in a tournament.
plan-6-opening = Have the children name all that helps to win. Write it on the blackboard: the centre, the wall, the door, counting moves.
plan-6-idea = A wall is good only if it leaves you at least as many moves as the other amazon. If not, leave the way open and fight for squares.
plan-6-trouble = building the first wall that they see. Ask them to write down both numbers: their own moves and the other side’s.
plan-6-game = Three rounds of 7 minutes. In each, a pair plays two games, swapping colours, for a point a win. In the next round, children with the same or nearly the same score meet. Keep the scores on the blackboard.
plan-6-question = What should you do before you build a wall?
plan-6-answer = Count the moves on both sides of it.
plan-6-home = Try the big game: a 10×10 board and four amazons each. The rules are the same.
