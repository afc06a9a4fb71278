## Moves

move-garbled = This is not a move. Write the amazon, its landing square and the arrow, as in A1-B2/B1.
move-cyrillic = Columns are named with Latin letters (A, B, C, D, E…), and “{ $letter }” is Cyrillic.
move-several = More than one amazon can reach { $square }. Say which one moves.
move-nobody = None of your amazons can reach { $square }.
move-out-of-turn = The record gives this move to the side that is waiting.

## Any record

at-line = Line { $line }: { $text }
read-too-large = The record is larger than the limit of { $limit } MiB.
read-too-many = The file has more games or diagram rows than the limit of { $limit }. Split it.
read-too-deep = The SGF is nested deeper than the limit of { $limit }.
read-encoding = This is not text in UTF-8, UTF-16, Windows-1251 or GBK.
read-nothing = No diagram, FEN, move list or SGF was found.
read-move = Move { $number } ({ $side ->
        [white] White’s
       *[black] Black’s
    } move { $own }), “{ $text }”. { $reason }
read-which-board = Move { $number }, “{ $text }”, is illegal on the paper, standard and Botzone boards alike. Name the board with --board, or put its FEN on the first line.
read-numbering = Move number { $found } follows { $previous }, so moves are missing or out of order.
read-stray-line = “{ $text }” stands among the moves, but is not a move or the end of the game.
bad-size = There is no board of size “{ $size }”: each side must be from 1 to 11.
note-turn = The diagram does not say who moves. By the number of arrows, { $side ->
        [white] White
       *[black] Black
    } is assumed.
note-half-move = A step without its arrow was left out.
note-moves-beside-diagram = These moves stand beside a diagram and were not read.
note-skipped = This line is not moves and was skipped.

## FEN, diagrams and SGF

fen-symbol = Row { $row } of the FEN, from the top, has the unknown symbol “{ $symbol }”.
fen-ragged = Row { $row } of the FEN, from the top, has { $found } { $found ->
        [one] square
       *[other] squares
    }, but the first has { $expected }.
fen-field = “{ $field }” does not belong in a FEN.
diagram-ragged = This row of the diagram has { $found } { $found ->
        [one] square
       *[other] squares
    } instead of { $expected }.
diagram-symbol = The diagram has the unknown symbol “{ $symbol }”.
diagram-mixed = The diagram mixes Б and Ч with W and B. Use one pair.
diagram-labels = The diagram’s row numbers or column letters do not fit its squares.
diagram-side-by-side = Two diagrams stand side by side here. Put one below the other.
sgf-unexpected = “{ $symbol }” cannot stand here in SGF.
sgf-cut-short = The SGF is cut short: a bracket is never closed.
sgf-other-game = This SGF is of another game: GM[{ $number }], where Amazons is GM[18].
sgf-value = The SGF property { $property } cannot have the value “{ $value }” on this board.
sgf-late-setup = The SGF changes the setup after a move, which no game can do.
