## Analysis, reviews in figures, studies and progress

decimal-point = ,
board-size = { $size }
lead-counted = Перевес { $side ->
        [white] белых
       *[black] чёрных
    } по точному счёту: { $moves } хода (очередь хода стоит полхода).
lead-estimated = Перевес { $side ->
        [white] белых
       *[black] чёрных
    } — около { $moves } хода.
lead-none = Перевеса ни у кого нет.
score-proven = { $side ->
        [white] белые ✓
       *[black] чёрные ✓
    }
effort-thousands = Просмотрено позиций: { $count } тыс.
effort-millions = Просмотрено позиций: { $count } млн.
cell-count = ходов у { $side ->
        [white] белых
       *[black] чёрных
    } в этой области: { $moves }
cell-likely = скорее достанется { $side ->
        [white] белым
       *[black] чёрным
    }
overlay-ownership = Чем крупнее метка, тем вероятнее клетка достанется этой стороне. Число — сколько ходов в отгороженной области.
analyse-map = Кому скорее достанется клетка: от +9 (белым) до -9 (чёрным):
analyse-area = Ходов у { $side ->
        [white] белых
       *[black] чёрных
    } на клетках { $squares }: { $moves }.
no-such-move = В партии всего { $length } { $length ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
cost = Цена хода: { $cost }.
cost-chance = { $points }% шансов
cost-lead = около { $moves } хода перевеса
cost-wasted = впустую — { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
ending = Ходы { $first }–{ $last }: победа { $side ->
        [white] белых
       *[black] чёрных
    } уже доказана.
ending-wasted = Потеряно ходов: у белых { $white }, у чёрных { $black }.
playing-on = Компьютер играет с вами дальше. Сама партия остаётся как была.
no-study = В задании нет комментариев и вариантов.
not-a-side-line = Это ход самой партии: она остаётся такой, какой была сыграна.
comment-too-long = В комментарии может быть не больше { $limit } знаков.
rating-none = Доиграйте на этом поле партию с компьютером, и здесь появится оценка вашего уровня.
rating-too-few = Слишком мало партий, чтобы оценить ваш уровень. Нужно хотя бы пять, с соперниками, которые иногда вас обыгрывают.
rating = Ваш уровень — около { $level }, скорее всего от { $low } до { $high }. Учтено партий: { $games }; последние весят больше.
habits-none = На этом поле ещё нет разобранных партий.
habits-games = Разобрано партий: { $games }.
habits-part = { $part ->
        [steps] На шагах вы теряете больше, чем на выстрелах.
        [arrows] На выстрелах вы теряете больше, чем на шагах.
       *[even] На шагах и выстрелах вы теряете примерно поровну.
    }
habits-stage = { $stage ->
        [early] Больше всего — в начале, пока не занята четверть поля.
        [late] Больше всего — позже, когда занята четверть поля.
       *[even] В начале и в конце партии — примерно поровну.
    }
habits-wasted = На своей территории вы потеряли впустую { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
ui-engine = Движок
ui-engine-on = Анализ включён
ui-engine-lines = Вариантов
ui-deepening = Ищу глубже…
ui-comment = Комментарий
ui-comment-save = Сохранить
ui-promote = Сделать первым
ui-delete-line = Удалить отсюда
ui-delete-line-ask = Удалить этот ход варианта со всеми ходами и комментариями после него?
ui-moments = Главные моменты
ui-accuracy = Точность
ui-inaccuracies = Неточности
ui-mistakes = Ошибки
ui-blunders = Грубые ошибки
ui-ideas-behind = Упущенные идеи
ui-graph-lead = Пунктир — перевес белых в ходах.
ui-unfold = Показать эти ходы
ui-fold = Свернуть окончание
ui-mend = Задачи из моих ошибок
ui-progress = Мои успехи
ui-progress-none = Доиграйте партию с компьютером, и здесь появятся ваши результаты.
ui-level = Уровень
ui-level-graph = Ваш уровень после каждой партии и его погрешность. Точка — соперник: закрашена, если вы выиграли.
ui-against-levels = Победы и поражения, от старых к новым
ui-habits = Где вы теряете шансы
ui-by-steps = Шаги
ui-by-arrows = Выстрелы
ui-early = В начале
ui-late = Позже
ui-review-more = Разобрать последние партии
ui-review-stop = Остановить
ui-better-was = Лучше было
ui-game-went = В самой партии было:
ui-analyse-puzzle = Открыть задачу в разборе
