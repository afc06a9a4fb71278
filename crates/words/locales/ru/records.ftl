## Moves

move-garbled = Это не похоже на ход. Назовите амазонку, её новую клетку и цель стрелы, например A1-B2/B1.
move-cyrillic = Столбцы называются латинскими буквами (A, B, C, D, E…), а «{ $letter }» — русская буква.
move-several = До { $square } может дойти не одна амазонка. Укажите, какая ходит.
move-nobody = Ни одна ваша амазонка не может дойти до { $square }.
move-out-of-turn = В записи этот ход делает не та сторона.

## Any record

at-line = Строка { $line }: { $text }
read-too-large = Запись больше предела в { $limit } МиБ.
read-too-many = В файле слишком много партий или рядов диаграмм: предел — { $limit }. Разделите его.
read-too-deep = Вложенность SGF больше предела в { $limit } уровней.
read-encoding = Это не текст в кодировке UTF-8, UTF-16, Windows-1251 или GBK.
read-nothing = Не найдено ни диаграммы, ни FEN, ни списка ходов, ни SGF.
read-move = Ход { $number } ({ $own }-й у { $side ->
        [white] белых
       *[black] чёрных
    }), «{ $text }». { $reason }
read-which-board = Ход { $number }, «{ $text }», невозможен ни на одном из обычных полей. Укажите поле через --board или поставьте его FEN в первой строке.
read-numbering = После номера { $previous } идёт { $found }: ходы пропущены или перепутаны.
read-stray-line = «{ $text }» стоит среди ходов, но это не ход и не конец партии.
bad-size = Поля размером «{ $size }» не бывает: каждая сторона — от 1 до 11.
note-turn = В диаграмме не сказано, чей ход. По числу стрел считаем, что ход { $side ->
        [white] белых
       *[black] чёрных
    }.
note-half-move = Шаг без выстрела пропущен.
note-moves-beside-diagram = Эти ходы стоят рядом с диаграммой и не прочитаны.
note-skipped = Эта строка — не ходы, она пропущена.

## FEN, diagrams and SGF

fen-symbol = В ряду { $row } записи FEN, считая сверху, неизвестный знак «{ $symbol }».
fen-ragged = В ряду { $row } записи FEN, считая сверху, клеток: { $found }, а в первом — { $expected }.
fen-field = «{ $field }» — лишнее в записи FEN.
diagram-ragged = В этом ряду диаграммы клеток: { $found }, а должно быть { $expected }.
diagram-symbol = В диаграмме неизвестный знак «{ $symbol }».
diagram-mixed = В диаграмме смешаны буквы Б и Ч с буквами W и B. Оставьте одну пару.
diagram-labels = Номера рядов или буквы столбцов не сходятся с клетками диаграммы.
diagram-side-by-side = Здесь две диаграммы стоят рядом. Поставьте одну под другой.
sgf-unexpected = Знак «{ $symbol }» не может стоять в этом месте SGF.
sgf-cut-short = SGF обрывается: скобка не закрыта.
sgf-other-game = Это SGF другой игры: GM[{ $number }], а у «Амазонок» GM[18].
sgf-value = Свойство SGF { $property } не может иметь значение «{ $value }» на этом поле.
sgf-late-setup = В SGF расстановка меняется после хода, а в партии так не бывает.
