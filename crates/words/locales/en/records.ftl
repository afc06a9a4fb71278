## Moves

move-garbled = This is not a move. Write the amazon, its landing square and the arrow, as in A1-B2/B1.
move-cyrillic = The Cyrillic letter “{ $letter }” does not name a column here. Write the columns as A, B, C, D, E or as А, Б, В, Г, Д, without mixing the two.
move-several = More than one amazon can reach { $square }. Say which one moves.
move-nobody = None of your amazons can reach { $square }.
move-out-of-turn = The record gives this move to the side that is waiting.

## Any record

at-line = Line { $line }: { $text }
read-too-large = The record is larger than the limit of { $limit } MiB.
read-too-many = The file has more games or diagram rows than the limit of { $limit }. Split it.
read-too-deep = The SGF is nested deeper than the limit of { $limit }.
read-encoding = This is not plain text. If it is UTF-16, save it as UTF-8 or give --encoding utf-16le.
read-nothing = No diagram, FEN, move list or SGF was found.
read-move = Move { $number } ({ $side ->
        [white] White’s
       *[black] Black’s
    } move { $own }), “{ $text }”. { $reason }
read-which-board = Move { $number }, “{ $text }”, is illegal on the paper, standard and Botzone boards alike. Name the board with --board, or put its FEN on the first line.
read-numbering = Move number { $found } follows { $previous }, so moves are missing or out of order.
read-stray-line = “{ $text }” cannot be read as a move. Correct it, or put # before it to make it a comment.
bad-size = There is no board of size “{ $size }”: each side must be from 1 to 11.
note-turn = The diagram does not say who moves. By the number of arrows, { $side ->
        [white] White
       *[black] Black
    } is assumed.
note-half-move = A step without its arrow was left out.
move-which-columns = Is В the second column or the third? The move is legal either way. Write it with Latin letters.
read-which-columns = Is В the second column or the third? The moves are legal either way: this one is { $first } or { $second }. Write the columns with Latin letters.
read-document = This is a document, not plain text. Save it as text (.txt or .csv), or copy the record out of it.
read-json = This JSON is not a Botzone history: it needs “requests” and “responses” that take turns.
diagram-other-size = The text says { $stated }, but the diagram is { $found }.
note-beside-sgf = The text that begins here is outside the SGF, so it was left out.
note-comment = This has squares in it, but is not written as a move, so it was kept as a comment.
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
