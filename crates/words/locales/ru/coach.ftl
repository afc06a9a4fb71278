## Reviews

verdict-wins = выигрывает
verdict-loses = проигрывает, а можно было выиграть
verdict-lost = выиграть было уже нельзя
verdict-good = хороший ход
verdict-inaccuracy = неточность
verdict-mistake = ошибка
verdict-blunder = грубая ошибка
verdict-opening = задан как дебют
estimated = { $text } (по оценке)
fault = { $part ->
        [step] Ошибка в шаге: с этой клетки не поможет ни один выстрел.
       *[arrow] Шаг верный, а выстрел — нет.
    }
fault-estimated = { $part ->
        [step] Похоже, ошибка в шаге.
       *[arrow] Похоже, шаг верный, а выстрел — нет.
    }
better = Лучше было { $better }.
refutation = Дальше может быть так: { $line }.
lost-by = Партию решил ход { $number }, { $played }: этим ходом { $side ->
        [white] белые
       *[black] чёрные
    } упустили выигрыш.
seems-lost-by = Похоже, партию решила ошибка { $side ->
        [white] белых
       *[black] чёрных
    }: ход { $number }, { $played }.
never-winning = У { $side ->
        [white] белых
       *[black] чёрных
    } в этой партии не было возможности выиграть: соперник ни разу не ошибся.
lost-while-winning = { $side ->
        [white] Белые
       *[black] Чёрные
    } в этот момент могли выиграть.
turning-point = Важный момент: ход { $number }, { $played }. Шансы { $side ->
        [white] белых
       *[black] чёрных
    } упали с { $before }% до { $after }%
no-mistakes = Заметных ошибок не было.
no-moves = Разбирать нечего: ходов нет.
summary-side = { $side ->
        [white] Белые
       *[black] Чёрные
    }: точность { $accuracy }%; неточностей — { $inaccuracies }, ошибок — { $mistakes }, грубых ошибок — { $blunders }.
summary-ideas = Какие идеи упущены: { $ideas }.
white-chance = белые { $percent }%
retry = Попробуйте ещё раз с хода { $number }. Подойдёт любой хороший ход.
retry-offer = Напишите «переиграть», чтобы заново сделать свой худший ход.
retry-nothing = Такого хода, чтобы переиграть, нет.
retry-done = Да, это хороший ход.

## Hints and endings

hint-step = Шагните с { $from } на { $to }.
hint-arrow = Шагните на { $to } и выстрелите в { $arrow }.
hint-lost = Если соперник не ошибётся, здесь не выиграть. Подскажу ход, после которого ему будет труднее всего.
hint-point = Посмотрите на клетку { $square }.
decided = Доказано: при верной игре выигрывают { $side ->
        [white] белые
       *[black] чёрные
    }.
finish-offer = Введите «доиграть», чтобы остальные ходы сделались сами, или играйте дальше.
cannot-finish = Исход партии ещё не решён.

## Puzzles

puzzle-title = Задача, сложность { $grade } из 5
puzzle-task = Ход { $side ->
        [white] белых
       *[black] чёрных
    }. Найдите ход, который выигрывает.
puzzle-task-trap = Ход { $side ->
        [white] белых
       *[black] чёрных
    }. Заприте чужую амазонку одним ходом.
puzzle-done = Решено!
bad-code = Такого кода нет. Проверьте цифры и наберите код с чёрточками: он напечатан внизу листа и выглядит так: 417305-12-005.
no-such-grade = Задачи на тему «{ $theme }» бывают только сложности { $grades }.
unfit-lost = В задаче { $number } не может выиграть тот, чей ход. Поменяйте очередь хода или крестики.
unfit-unsolved = Задачу { $number } не удаётся решить до конца. Подходит тетрадное поле с одной амазонкой у каждого или конец партии на большом поле.
homework-too-long = В одной ссылке может быть от 1 до { $limit } задач.
no-own-puzzles = Сначала добавьте задачу.
no-such-theme = У задач на поле { $size } есть такие темы: { $themes }.
themes-of-phase = { $text } Это при --phase { $phase }; в других частях партии темы другие.
too-few-puzzles = { $most ->
        [0] На этом поле нет задач такой сложности.
       *[other] Таких задач на этом поле только { $most }.
    }
no-puzzles-on-board = Задачи есть для полей paper, botzone и standard.
no-such-phase = Задачи из дебюта и середины игры есть только для поля 10×10: добавьте --board standard.
no-such-player = Ни в одной партии нет игрока «{ $name }».
no-missed-wins = В этих партиях нет хода, который доказанно упускает выигрыш. Остальные ошибки покажет «amazons review».
puzzle-task-estimated = Ход { $side ->
        [white] белых
       *[black] чёрных
    }. Найдите хороший ход. Выигрыш здесь не доказан, поэтому ход оценит движок.
right = Верно! Соперник ответил. Снова ваш ход.
task-help = Введите клетку или ход: B2 или A1-B2/B1 (откуда, куда, стрела). Ещё есть: подсказка, почему, отмена, поле, дальше, выход.
tasks-done = Выполнено: { $done } из { $count }.

## Guessing the moves of a game

guess-title = Угадайте ход: { $number } из { $count }
guess-task = Движок играл { $side ->
        [white] белыми
       *[black] чёрными
    }. Найдите его ход или другой, не хуже.
guess-same = Тот самый ход!
guess-as-good = Ваш ход { $played } почти не хуже.
guess-mistake = { $side ->
        [white] Белые
       *[black] Чёрные
    } играют { $played }, но, похоже, лучше было { $better }.
guess-played = { $side ->
        [white] Белые
       *[black] Чёрные
    } играют { $played }.
guess-chance = Шансы белых — около { $percent }%.
guess-done = Дальше { $side ->
        [white] белые
       *[black] чёрные
    } должны выиграть. Найдено ходов: { $found } из { $count }.
guess-name = { $number }. { $size }, за { $side ->
        [white] белых
       *[black] чёрных
    }
effect-frees = Амазонка выходит из тесноты: шагов у неё было { $had }, стало { $has }.
effect-hems = Амазонке на { $square } стало теснее: шагов у неё было { $had }, стало { $has }.
effect-spreads = Амазонка занимает четверть поля, где своих ещё не было.
effect-nears = Клеток, к которым эта сторона стоит ближе, было { $had }, стало { $has }.
effect-crowds = Клеток, к которым соперник стоит ближе, было { $had }, стало { $has }.
effect-prevents = Теперь у соперника нет хода { $reply }.
