## Refusals

room-unknown = There is no game or class with this code. Check the digits; or it may have been deleted.
room-no-token = This needs the token of a seat.
room-wrong-token = This device does not hold that seat.
room-bad-name = A name has 1 to { $limit } characters, on one line.
room-bad-position = This is no position in which there is a move to make.
room-bad-clock = A clock has more than 0 and up to { $seconds } seconds, and adds up to { $increment } a move.
room-not-a-move = A move is written as a1-b2/b1.
room-seats-taken = Both seats are taken. You can watch.
room-no-opponent = Your opponent has not joined yet.
room-stale = The game has moved on meanwhile.
room-cannot-offer = That cannot be offered now.
room-server-full = This server holds as many games as it may. Play on one device, or by link.
room-unreadable = This game or class is damaged in the server’s store.
room-oversized = This request is too large.
too-many-requests = Too many requests have come from your address. Wait a little.
class-door-closed = This class is closed. Ask the teacher to open it.
class-name-taken = Someone in the class has this name. Add a letter; or if it is you, ask the teacher to give your seat back.
class-full = A class has room for { $limit } children.
class-crowded = This class holds as many games or tasks as it may. Remove a task, or open a new class.
class-not-in = That is no longer in the class.
class-round-unfinished = Some games of this round have no result yet.
class-nobody-to-pair = It takes two children who are here and not playing.
class-all-have-met = No round without a repeated game is left. The tournament is over.

## The store

store-full = The server’s disk is full.
store-unwritable = The server cannot write to its data folder.
store-in-use = Another copy of the server is using the same data folder.
store-newer = The server’s database is from a newer version, and was left untouched.
store-damaged = The server’s database is damaged, and was left untouched.
store-consequence = Games between devices and classes must wait; play on one device goes on.

## For the teacher

csv-separator = ,
blunder = Move { $number }, { $played }: { $side ->
        [white] White
       *[black] Black
    } let the win go.

## The page's words for games between devices

ui-together = Online
ui-friend-game = A game with a friend
ui-friend-game-how = Each of you plays on your own device. You get a link and a code to give your friend.
ui-against-online = Online
ui-against-online-how = You get a link and a code, and your friend joins from another device.
ui-minutes-short = min
ui-seconds-short = s
ui-invite = Invite a friend
ui-have-code = I have a code
ui-code = Code
ui-enter = Enter
ui-code-length = A code has eight digits.
ui-my-rooms = Go back to
ui-no-server = This copy of the game has no server. You can still play a friend who is far away: send each other your moves as links.
ui-no-server-in-file = This copy of the game is one file. Games between devices and classes need the program, from the same download page. You can still play a friend by messages: each pastes the other’s link into their own copy, under Games.
ui-play-by-link = Play by link
ui-connecting = Connecting…
ui-leave = All my games and classes
ui-waiting-friend = Waiting for your friend
ui-invite-how = Scan the picture or open the link; or open the game, choose Play, then Online, and type the code.
ui-qr = QR code of the link
ui-copy-link = Copy the link
ui-start-with-lan = Other devices cannot reach this computer. Start the program as: amazons serve --lan
ui-invites-you = invites you to play
ui-join = Join
ui-online = here
ui-not-online = not here
ui-on-paper = on paper
ui-play-on-paper = Your opponent has no phone just now. Play on paper, and tell the teacher who won.
ui-is-away = is not here just now.
ui-watching = You are watching.
ui-sending = Sending your move…
ui-ask-takeback = Ask to take my move back
ui-offer-finish = Offer to finish by the count
ui-offered-takeback = Your opponent asks to take their move back.
ui-offered-finish-win = Your opponent offers to finish now. By the count of moves, you win.
ui-offered-finish-lose = Your opponent offers to finish now. By the count of moves, you lose.
ui-offered-rematch = Your opponent offers a rematch.
ui-offer-waits = Waiting for your opponent’s answer…
ui-offer-lapsed = Your opponent did not agree.
ui-agree = Agree
ui-decline = No
ui-withdraw = Withdraw
ui-to-rematch = To the rematch
ui-watch-link = Link to watch
ui-other-device = Go on from another device
ui-private-how = Whoever has this link takes your place. Keep it to yourself.

## The page's words for classes

ui-class = Class
ui-open-class = Open a class
ui-my-class = My class
ui-join-class = Join the class
ui-is-that-you = Is one of these you?
ui-door-closed = The class is closed.
ui-close-door = Close the door
ui-open-door = Open the door
ui-show-code = Show the code
ui-teacher-link = My private link
ui-teacher-link-how = This link brings you back to your class from any device. Keep it safe, and do not show it to the children.
ui-delete-class = Delete the class
ui-delete-class-ask = Delete the class for good, with its names, games and results?
ui-pupils = Children
ui-no-pupils = Nobody has joined yet.
ui-add-pupil = Add a child with no phone
ui-name = Name
ui-rename = Rename
ui-remove = Remove from the class
ui-remove-ask = Remove this child? A game under way is lost in a tournament, and called off in free play. Games that were played stay in the standings.
ui-release = Give the seat back
ui-release-ask = The child’s old device is signed out. They enter the class’s code again and tap their name.
ui-mark-away = Absent today
ui-mark-here = Is here again
ui-away = absent
ui-no-device = no phone
ui-system = Pairing
ui-system-free = Free play
ui-system-round-robin = Round robin
ui-system-swiss = Swiss
ui-system-free-how = You pair whoever is free, whenever you like.
ui-system-round-robin-how = Everyone plays everyone once.
ui-system-swiss-how = Each round, those with like scores meet. Stop after any round; four or five are usual.
ui-new-contest = Tournament, board, clock…
ui-new-contest-title = A tournament or free play
ui-calls-off = The games that are not finished will be called off.
ui-pair-all = Pair the children
ui-pair-two = Choose a pair
ui-next-round = Next round
ui-tournament-over = The tournament is over.
ui-round = Round
ui-bye = Sitting out
ui-earlier-rounds = Earlier games
ui-projector = On the projector
ui-result = Result
ui-won-by = Won by
ui-call-off = Call the game off
ui-call-off-ask = The game is deleted, and the two can be paired again.
ui-standings = Standings
ui-column-place = Place
ui-column-name = Name
ui-column-points = Points
ui-column-games = Games
ui-column-buchholz = Buchholz
ui-column-berger = Berger
ui-tie-breaks-round-robin = Among equal points, the games between those children decide; then Berger, the points of those whom they beat.
ui-tie-breaks-swiss = Sitting out gives a point, as a win against an equal. Among equal points Buchholz decides, the points of all opponents; then Berger, the points of those who were beaten.
ui-new-table = The standings begin again. The present ones are kept under “Earlier standings”.
ui-round-waits = The next round can begin once every game has a result. For a child who has left, enter it under the board.
ui-unseated = The teacher has signed this device out of the class.
ui-print-standings = Print
ui-save-csv = For a spreadsheet (CSV)
ui-save-games = All games (SGF)
ui-earlier-contests = Earlier standings
ui-tasks = Tasks
ui-send-puzzles = Send puzzles
ui-send-position = Send a position
ui-send = Send
ui-task = Task
ui-withdraw-task = Remove the task
ui-withdraw-task-ask = The task goes, with the marks of who has solved it.
ui-puzzle = Puzzle
ui-wait-teacher = Wait here. Your game opens by itself when the teacher has made the pairs.
ui-your-bye = You have no partner this time. Wait for the next pairs.
ui-to-class = To the class
