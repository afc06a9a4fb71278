## Matches

match-result = { $first } against { $second }: { $wins }–{ $losses }, { $percent }%
match-elo = Elo difference: { $elo } (95% interval: { $low } to { $high })
match-verdict = Verdict: { $verdict ->
        [stronger] the first is stronger
        [weaker] the first is weaker
       *[inconclusive] inconclusive
    }
match-sprt = Sequential test of { $lower } against { $upper } Elo, log-likelihood ratio { $ratio } of ±2.94: { $verdict ->
        [upper] the upper bound is accepted
        [lower] the lower bound is accepted
       *[inconclusive] inconclusive
    }
match-times = Slowest move: { $first } s and { $second } s. Forfeits: { $own } and { $other }. Seed: { $seed }.
match-repeats = Games that repeat an earlier one move for move: { $count }. They count toward the score, but do not narrow the error bars. Bots that always choose alike need --opening or --openings.
match-forfeit = Game { $game }: { $name } forfeits in { $position }. { $reason }
match-stderr = Its standard error ended with:
match-games = The games are in { $path }
match-file-busy = Another match is writing to { $path }, so these games go to { $other }
match-wrong-board = Botzone bots play only on the botzone board, with Black moving first.
match-cannot-start = Cannot start { $name }: { $program }: { $reason }
fault-illegal = Illegal move { $played }, which it wrote as “{ $written }”. { $reason }
fault-unreadable = Illegal answer: “{ $text }” is not a move on this board.
fault-exit = It ended with exit code { $code }.
fault-after-move = It had given its move, but on Botzone a failure after the move loses too.
fault-signal = It crashed with signal { $signal }.
fault-silent = It closed its output without a move.
fault-restart = It could not be started: { $reason }
fault-timeout = It ran out of time.
fault-mute = It ran out of time on its first move. Does it end each line, and flush it?
fault-unheeded = It ran out of time on its first move. It printed “{ $line }”, but an answer is a line that begins with “bestmove”, and is flushed.
fault-flood = It flooded its output.
match-bad-sprt = --sprt takes the lower Elo difference first, and then a higher one.
fault-not-ready = It did not answer “{ $word }” in time. It must flush each line that it prints; if it is slow to start, raise --startup.
fault-other-board = Perhaps it cannot play a board of this size.
unfit-variant = { $name } does not list amazons among its variants. Fairy-Stockfish must be built with largeboards=yes all=yes.
unfit-board = { $name } cannot play on { $size }: it reads { $position } as { $shown }. Try --board standard.
unfit-option = { $name } has no UCI option “{ $option }”.
botzone-opening = With an opening, a Botzone bot’s first input may be a later turn than the first. That never happens on Botzone, and a long-running bot may forfeit for it.
opening-over = { $path }: opening { $number } is a finished game.
adjudicate-at-once = The winner of this start is proven, so --adjudicate would end every game before its first move.
adjudicated = The game was ended here, since its winner is proven.
move-time = thought for { $seconds } s
move-score = score { $score }
time-left = left:
bot-unnamed = A program plays in this game. Name it again, with --{ $side }.

## Tournaments

field-argument = “{ $text }” is no contestant. Give random, 1 to 9, best, uci:COMMAND, botzone:COMMAND, botzone-json:COMMAND or a .toml file.
field-size = A tournament takes from { $least } to { $most } contestants.
field-too-large = { $path }: a file of contestants takes at most { $limit } bytes.
field-mistake = { $path }, line { $line }: { $problem }
field-syntax = { $problem }. Each contestant is a [[bot]] table with lines such as command = "uci:./bot", in straight quotes.
field-command = “{ $text }” must start with uci:, botzone: or botzone-json: and have no open quote, or be random, 1 to 9 or best.
field-name = Each contestant needs a name of its own, and “{ $name }” is not one.
field-folder = There is no folder { $path }.
field-factor = time_factor is a number from 0.001 to 1000.
field-option = Only a UCI program takes options, and each is a number, true, false or one line of text.
trial-running = trying each contestant
trial-failed = { $name } failed its trial move.
trial-unfit = No game was started. Mend these contestants or leave them out.
trial-broken = No game was started. Mend the programs that did not run ({ $names }), or enter them as they are with --keep-broken.
journal-damaged = { $path }, line { $line }: this is damaged, or was written by a later version. Nothing was changed. If you delete the line of a game, that game is played again.
tournament-busy = Another tournament is running in { $path }.
tournament-foreign = { $path } exists and is not from a tournament. Name another folder with -o.
tournament-differs = The tournament in { $path } was begun with a different { $option }. Repeat its options to resume it, or name a new folder with -o.
tournament-too-long = A tournament has at most { $limit } games.
tournament-resumed = Resuming the tournament in { $path }. Games played: { $done }. Still to play: { $left }.
tournament-resume = The same command resumes the tournament.
tournament-count = Games: { $games }. Seed: { $seed }.
tournament-unfinished = The tournament is not over. Games still to play: { $left }.
swiss-exhausted = After round { $rounds } no round can be drawn without two contestants meeting again.
tournament-report = The report is { $path }, with the games and the crosstable beside it.
column-rank = Place
column-bot = Name
column-score = Points
column-won = Wins
column-played = Games
column-elo = Elo
column-low = From
column-high = To
column-forfeits = Forfeits
standings-how = Elo is measured from the mean of the field. “From” and “To” are its 95% interval.
crosstable-how = Wins of each row against each column:
report-title = Amazons tournament
report-standings = Standings
report-crosstable = Crosstable
report-games = Games
report-game = Game
report-winner = Winner
report-moves = Moves
report-move = Move
report-time = Seconds
report-score = Score
report-first = Start
report-previous = Back
report-next = Forward
report-last = End
report-forfeit = { $name } forfeits. { $reason }
report-no-move = { $name } cannot move.

## Checking a program

check-topic = { $topic ->
        [start] The first move of each side.
        [history] Following a game from its moves.
        [arrows] Neither an amazon nor an arrow crosses an earlier arrow.
        [amazons] Neither an amazon nor an arrow crosses an amazon.
        [shootingback] An arrow may land on the square just left.
        [diagonal] An amazon may pass diagonally between two closed squares.
        [trapped] The game goes on while one amazon can move.
        [toprow] Moves on the top row are read and written like any others.
       *[games] A whole game with each colour.
    }
check-passed = ok{"       "}{ $rule }
check-failed = FAILED{"   "}{ $rule }
check-skipped = skipped{"  "}{ $rule } (A long-running bot need not begin in mid-game.)
check-history = The moves so far: { $moves }.
check-legal = Legal moves: { $count }, among them { $moves }.
check-all-passed = Every move that it made on { $size } was legal.
check-failures = Checks failed: { $count }. Mend the first one first, since one fault can fail several.
match-not-executable = A script needs its interpreter before it, as in uci:python3 bot.py, or the right to be executed.
check-waiting = waiting for its answers, 30 seconds for each at the most
tournament-left-out = Left out this time: { $names }. Their games are kept, and come back into the results when they are named again.
tournament-begun-with = It was { $value }.

## The sandbox

fault-memory = It took more than its sandbox allows: { $limit } MiB and 512 threads in all.
sandbox-unsupported = Nothing was played: --sandbox works only on Linux. On Windows, run this in WSL 2.
sandbox-missing = Nothing was played: --sandbox needs bubblewrap. Install the package of that name.
sandbox-refused = Nothing was played, because the sandbox cannot be set up here. It needs bubblewrap 0.7 or later, and the right to make user namespaces. { $reason }

## What a tournament's report teaches

terms-board = Board: { $size }, from { $position }.
terms-time = Time: { $seconds } s a move.
terms-clock = Clock: { $initial } s, and { $increment } s more after each move.
terms-nodes = Work: { $nodes } positions a move.
terms-listed = Openings: { $count } from a file, each with both colours.
terms-botzone = Openings: none for a Botzone bot.
terms-random = Openings: { $count ->
        [0] none.
        [one] one random move, played with both colours.
       *[other] { $count } random moves, played with both colours.
    }
tie-break = { $above } and { $below } have equal points. A tie-break puts { $above } ahead: { $by ->
        [buchholz] Buchholz, the sum of the opponents’ points.
        [sonnebornberger] Sonneborn–Berger, the sum of the beaten opponents’ points.
       *[directwins] more wins in the games between the tied.
    }
tournament-changed = Changed since the last run: { $names }. Their earlier games are kept aside, and they play again.
tournament-beside = The new one is { $path }.
tournament-sketching = looking for the deciding moves
tournament-shown = The report shows { $count } games, the first of each pair. games.sgf has all.
tournament-unsketched = Games that there was no time to analyse: { $count }. The same command goes on with them.
report-fault = { $kind ->
        [illegal] An illegal move
        [timeout] Out of time
        [flood] Too much output
        [memory] Too much memory
       *[crash] A crash
    }
report-part = { $part ->
        [step] A poor step
       *[arrow] A poor arrow
    }
report-margin = The margin at the end, in moves: { $moves } for { $name }.
report-deciding = { $proven ->
        [yes] Move { $number }, { $played }, lost the game for { $name }.
       *[no] By estimate, move { $number }, { $played }, cost { $name } the most.
    }
report-usual-error = Usual error
report-errors = What lost its games
report-errors-how = Each loss counts once: as its forfeit, or as the idea that its deciding move missed.
report-error = Lost by
report-chance = White’s chance, move by move. Red is the deciding move.
report-chance-column = White’s chance
report-unsketched = There was no time to analyse this game. Run the tournament’s command again.
report-no-deciding = No one move was found that decided the game.
report-show-played = Show this move
report-show-better = Show the better one
report-copy = Copy the FEN
report-copied = Copied
report-save = Save the game as SGF
terms-sandbox = Programs ran in a sandbox.
report-missed = Missed: { $idea }
