## Moves

move-garbled = This is not a move. Write the amazon, its landing square and the arrow, as in A1-B2/B1.
move-cyrillic = The Cyrillic letter “{ $letter }” does not name a column here. Write the columns as A, B, C, D, E or as А, Б, В, Г, Д, without mixing the two.
move-several = More than one amazon can reach { $square }. Say which one moves.
move-nobody = None of your amazons can reach { $square }.

## Any record

at-line = Line { $line }: { $text }
read-too-large = The record is larger than the limit of { $limit } MiB.
read-too-many = The file has more games or diagram rows than the limit of { $limit }. Split it.
read-too-deep = The SGF is nested deeper than the limit of { $limit }.
read-encoding = This is not plain text. If it is UTF-16, save it as UTF-8 or give --encoding utf-16le.
read-move = Move { $number } ({ $side ->
        [white] White’s
       *[black] Black’s
    } move { $own }), “{ $text }”. { $reason }
read-which-board = Move { $number }, “{ $text }”, is illegal on the paper, standard and Botzone boards alike. Name the board with --board, or put its FEN on the first line.
read-numbering = Move number { $found } follows { $previous }, so moves are missing or out of order.
bad-size = There is no board of size “{ $size }”: each side must be from 1 to 11.
note-half-move = A step without its arrow was left out.
move-which-columns = Is В the second column or the third? The move is legal either way. Write it with Latin letters.
read-which-columns = Is В the second column or the third? The moves are legal either way: this one is { $first } or { $second }. Write the columns with Latin letters.
read-document = This is a document, not plain text. Save it as text (.txt or .csv), or copy the record out of it.
read-json = This JSON is not a Botzone history: it needs “requests” and “responses” that take turns.
diagram-other-size = The text says { $stated }, but the diagram is { $found }.
note-beside-sgf = The text that begins here is outside the SGF, so it was left out.
note-encoding = The text is not UTF-8 and does not name its encoding, so { $encoding } is assumed. If letters look wrong, save it as UTF-8 or give --encoding.
note-bad-byte = A byte here means nothing in { $encoding }, and was replaced by “�”.
note-columns = The Cyrillic columns are read { $alphabetical ->
        [yes] in their own order: А, Б, В, Г, Д as A, B, C, D, E.
       *[no] as the Latin letters that they resemble: А, В, С, Д, Е as A, B, C, D, E.
    }
note-size = The size of the board is not stated, so { $size } is assumed.
note-cross-start = The moves fit only the cross start, with White on both sides, so that is assumed.
note-other-winner = This result does not fit the moves, by which { $side ->
        [white] White
       *[black] Black
    } has won.
note-cut-short = The text ends in the middle of a game, which was left out. The games before it are whole.
move-out-of-turn = This is a move of the side that is waiting. Write the moves in the order of play, one side’s and then the other’s.
move-arrow-not-last = The arrow is named too early. Write the amazon, then its landing square, then the arrow, as in A1-B2/B1.
read-nothing = There is nothing to read. Write one move to a line, as in A1-B2/B1, or draw the board.
read-stray-line = “{ $text }” cannot be read as a move. Write it as in A1-B2/B1, or put # before it to make it a comment.
read-unknown-word = “{ $word }” was not understood. Write each move without other words, as in A1-B2/B1: the amazon, its landing square and the arrow. Or draw the board with W, B, x and dots.
read-unknown-heads = These heads do not say which column is the arrow, and the moves are legal either way. Call the columns “From”, “To” and “Arrow”, in that order.
read-too-many-nodes = The record has more nodes and comments than the limit of { $limit }. Split it.
read-match-log = This is a Botzone match log, which is not read. Give the bot’s input with its “requests” and “responses”, or write the moves as in C1-C5/E7.
read-ludii = This is a Ludii trial, which is not read. Write the moves one to a line, as in G1-G6/E8.
note-turn = Nothing says who moves. By the number of arrows, { $side ->
        [white] White
       *[black] Black
    } is assumed.
note-comment = This was kept as a comment, and no move in it was played. A move of the game is written without other words before it, as in A1-B2/B1.
note-played = Other words stand beside a move here, and it was played. If it is only a remark, put # before the line.
note-read-turn = This was taken to say that { $side ->
        [white] White
       *[black] Black
    } moves.
note-read-result = This was taken for the result: { $side ->
        [white] White
       *[black] Black
    } won.
note-unread-result = This was kept as a comment, and not taken for the result. A result is written once, as “1-0”, “White won” or “Black resigned”.
note-arrows = The label of a list here is unknown, so its squares were taken for arrows.
note-new-game = Another game is taken to begin here. If the same game goes on, number its moves in order.
note-same-game = The same game is taken to go on here. If another begins, number the moves of each from 1.

## FEN, diagrams and SGF

fen-symbol = Row { $row } of the FEN, from the top, has the unknown symbol “{ $symbol }”. A FEN has Q for White, q for Black, * for an arrow, and numbers for empty squares.
fen-ragged = Row { $row } of the FEN, from the top, has { $found } { $found ->
        [one] square
       *[other] squares
    }, but the first has { $expected }.
fen-field = “{ $field }” does not belong in a FEN.
diagram-ragged = This row of the diagram has { $found } { $found ->
        [one] square
       *[other] squares
    } instead of { $expected }.
diagram-symbol = The diagram has the unknown symbol “{ $symbol }”. Use W and B for the amazons, x for an arrow, and a dot for an empty square.
diagram-mixed = The diagram mixes Б and Ч with W and B. Use one pair.
diagram-labels = The diagram’s row numbers or column letters do not fit its squares.
diagram-side-by-side = Two diagrams stand side by side here. Put one below the other.
sgf-unexpected = “{ $symbol }” cannot stand here in SGF.
sgf-cut-short = The SGF is cut short: a bracket is never closed.
sgf-other-game = This SGF is of another game: GM[{ $number }], where Amazons is GM[18].
sgf-value = The SGF property { $property } cannot have the value “{ $value }” on this board.
sgf-late-setup = The SGF changes the setup after a move, which no game can do.
sgf-no-amazons = The SGF has moves, but its setup gives { $side ->
        [white] White no amazons: AW
       *[black] Black no amazons: AB
    } is empty or missing.
