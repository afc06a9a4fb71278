## Matches

match-result = { $first } против { $second }: { $wins }–{ $losses }, { $percent }%
match-elo = Разница Эло: { $elo } (интервал 95%: от { $low } до { $high })
match-verdict = Вывод: { $verdict ->
        [stronger] первый сильнее
        [weaker] первый слабее
       *[inconclusive] данных недостаточно
    }
match-sprt = Последовательный тест, { $lower } против { $upper } Эло, логарифм правдоподобия { $ratio } из ±2.94: { $verdict ->
        [upper] принята верхняя граница
        [lower] принята нижняя граница
       *[inconclusive] данных недостаточно
    }
match-times = Самый долгий ход: { $first } с и { $second } с. Технических поражений: { $own } и { $other }. Зерно: { $seed }.
match-repeats = Партий, повторяющих прежние ход в ход: { $count }. Они идут в счёт, но погрешность не уменьшают. Ботам, которые всегда ходят одинаково, нужен --opening или --openings.
match-forfeit = Партия { $game }: техническое поражение { $name } в позиции { $position }. { $reason }
match-stderr = Конец его потока ошибок:
match-games = Партии записаны в { $path }
match-file-busy = В { $path } сейчас пишет другой матч, поэтому эти партии пойдут в { $other }
match-wrong-board = Боты Botzone играют только на поле botzone, с первым ходом чёрных.
match-cannot-start = Не удалось запустить { $name }: { $program }: { $reason }
fault-illegal = Невозможный ход { $played }, в записи программы «{ $written }». { $reason }
fault-unreadable = Неверный ответ: «{ $text }» — не ход на этом поле.
fault-exit = Программа завершилась с кодом { $code }.
fault-after-move = Ход она выдала, но на Botzone сбой после хода — тоже поражение.
fault-signal = Программа упала с сигналом { $signal }.
fault-silent = Программа закрыла вывод, не сделав хода.
fault-restart = Программу не удалось запустить: { $reason }
fault-timeout = Время вышло.
fault-mute = Время вышло на первом же ходу. Заканчивает ли программа каждую строку и сбрасывает ли буфер вывода (flush)?
fault-unheeded = Время вышло на первом же ходу. Программа напечатала «{ $line }», но ответ — это строка, которая начинается со слова «bestmove»; после неё нужно сбросить буфер (flush).
fault-flood = Программа печатает без конца.
match-bad-sprt = В --sprt сначала указывают меньшую разницу Эло, потом большую.
fault-not-ready = Программа не ответила «{ $word }» вовремя. После каждой строки нужно сбрасывать буфер вывода (flush); если она долго запускается, увеличьте --startup.
fault-other-board = Возможно, она не умеет играть на поле такого размера.
unfit-variant = У { $name } нет amazons в списке вариантов. Fairy-Stockfish нужно собрать с largeboards=yes all=yes.
unfit-board = { $name } не умеет играть на поле { $size }: позицию { $position } он читает как { $shown }. Попробуйте --board standard.
unfit-option = У { $name } нет параметра UCI «{ $option }».
botzone-opening = С дебютом бот Botzone может начать не с первого хода. На самом Botzone так не бывает, и бот с долгим запуском может из-за этого получить техническое поражение.
opening-over = { $path }: дебют { $number } — уже оконченная партия.
adjudicate-at-once = Победитель в этой начальной позиции известен, поэтому --adjudicate закончил бы каждую партию до первого хода.
adjudicated = Партия остановлена: победитель доказан.
move-time = время на ход: { $seconds } с
move-score = оценка { $score }
time-left = осталось:
bot-unnamed = В этой партии играет программа. Укажите её снова, через --{ $side }.

## Tournaments

field-argument = «{ $text }» — не участник. Укажите random, уровень от 1 до 9, best, uci:КОМАНДА, botzone:КОМАНДА, botzone-json:КОМАНДА или файл .toml.
field-size = В турнире может быть от { $least } до { $most } участников.
field-too-large = { $path }: файл участников занимает не больше { $limit } байт.
field-mistake = { $path }, строка { $line }: { $problem }
field-syntax = { $problem }. Каждый участник — это таблица [[bot]] со строками вида command = "uci:./bot", в прямых кавычках.
field-command = «{ $text }» должно начинаться с uci:, botzone: или botzone-json: и не иметь незакрытых кавычек либо быть random, уровнем от 1 до 9 или best.
field-name = Каждому участнику нужно своё имя, а «{ $name }» не годится.
field-folder = Папки { $path } нет.
field-factor = time_factor — это число от 0.001 до 1000.
field-option = Параметры бывают только у программ UCI, и каждый — это число, true, false или одна строка текста.
trial-running = пробный ход каждого участника
trial-failed = { $name } не справился с пробным ходом.
trial-unfit = Партии не начаты. Исправьте этих участников или уберите их.
trial-broken = Партии не начаты. Исправьте программы, которые не заработали ({ $names }), или допустите их как есть через --keep-broken.
journal-damaged = { $path }, строка { $line }: она повреждена или записана более новой версией. Ничего не изменено. Если удалить строку партии, эта партия будет сыграна заново.
tournament-busy = В { $path } уже идёт другой турнир.
tournament-foreign = { $path } уже есть и создан не турниром. Укажите другую папку через -o.
tournament-differs = Турнир в { $path } начат с другим { $option }. Повторите его параметры, чтобы продолжить, или укажите новую папку через -o.
tournament-too-long = В турнире может быть не больше { $limit } партий.
tournament-resumed = Продолжается турнир в { $path }. Сыграно партий: { $done }. Осталось: { $left }.
tournament-resume = Та же команда продолжит турнир.
tournament-count = Партий: { $games }. Зерно: { $seed }.
tournament-unfinished = Турнир не окончен. Осталось партий: { $left }.
swiss-exhausted = После тура { $rounds } нельзя составить пары без повторных встреч.
tournament-report = Отчёт — { $path }, рядом с ним партии и таблица.
column-rank = Место
column-bot = Имя
column-score = Очки
column-won = Победы
column-played = Партии
column-elo = Эло
column-low = От
column-high = До
column-forfeits = Техн. поражения
standings-how = Эло отсчитывается от среднего по участникам. «От» и «До» — его интервал 95%.
crosstable-how = Победы участника в строке над участником в столбце:
report-title = Турнир по «Амазонкам»
report-standings = Итоги
report-crosstable = Таблица встреч
report-games = Партии
report-game = Партия
report-winner = Победитель
report-moves = Ходов
report-move = Ход
report-time = Секунды
report-score = Оценка
report-first = В начало
report-previous = Назад
report-next = Вперёд
report-last = В конец
report-forfeit = Техническое поражение { $name }. { $reason }
report-no-move = У { $name } нет хода.

## Checking a program

check-topic = { $topic ->
        [start] Первый ход каждой стороны.
        [history] Восстановление позиции по ходам.
        [arrows] Ни амазонка, ни стрела не проходят сквозь прежнюю стрелу.
        [amazons] Ни амазонка, ни стрела не проходят сквозь амазонку.
        [shootingback] Стрелять можно и в только что покинутую клетку.
        [diagonal] Амазонка может пройти по диагонали между двумя закрытыми клетками.
        [trapped] Игра идёт, пока может ходить хотя бы одна амазонка.
        [toprow] Ходы в верхнем ряду читаются и пишутся как все прочие.
       *[games] Целая партия каждым цветом.
    }
check-passed = верно{"     "}{ $rule }
check-failed = ОШИБКА{"    "}{ $rule }
check-skipped = пропуск{"   "}{ $rule } (Бот с долгим запуском не обязан начинать с середины партии.)
check-history = Сделанные ходы: { $moves }.
check-legal = Возможных ходов: { $count }, в том числе { $moves }.
check-all-passed = Все ходы программы на поле { $size } были по правилам.
check-failures = Не пройдено проверок: { $count }. Начните с первой: одна ошибка может провалить несколько.
match-not-executable = Перед сценарием нужен его интерпретатор, например uci:python3 bot.py, или право на выполнение.
check-waiting = ждём ответов программы, каждого не дольше 30 секунд
tournament-left-out = На этот раз не названы: { $names }. Их партии сохранены и вернутся в итоги, когда вы назовёте их снова.
tournament-begun-with = Тогда было: { $value }.

## The sandbox

fault-memory = Программа заняла больше, чем разрешено в песочнице: { $limit } МиБ и 512 потоков на все её процессы.
sandbox-unsupported = Ничего не сыграно: --sandbox работает только в Linux. В Windows запустите эту команду в WSL 2.
sandbox-missing = Ничего не сыграно: для --sandbox нужен bubblewrap. Установите пакет с таким именем.
sandbox-refused = Ничего не сыграно: здесь не удаётся создать песочницу. Нужны bubblewrap не старше 0.7 и право создавать пространства имён пользователей. { $reason }

## What a tournament's report teaches

terms-board = Поле: { $size }, начальная позиция { $position }.
terms-time = Время: { $seconds } с на ход.
terms-clock = Часы: { $initial } с и ещё { $increment } с после каждого хода.
terms-nodes = Перебор: позиций на ход — { $nodes }.
terms-listed = Дебюты: из файла ({ $count }), каждый за оба цвета.
terms-botzone = Дебюты: для ботов Botzone не задаются.
terms-random = Дебюты: { $count ->
        [0] не задаются.
       *[other] случайные первые ходы ({ $count }), за оба цвета.
    }
tie-break = { $above } и { $below }: очков поровну. Выше стоит { $above } — { $by ->
        [buchholz] по коэффициенту Бухгольца, сумме очков соперников.
        [sonnebornberger] по коэффициенту Бергера, сумме очков побеждённых соперников.
       *[directwins] по победам в личных встречах.
    }
tournament-changed = Изменились с прошлого запуска: { $names }. Их прежние партии отложены, они играют заново.
tournament-beside = Новый файл: { $path }.
tournament-sketching = ищем решающие ходы
tournament-shown = В отчёте показаны первые партии каждой пары, всего { $count }. Все партии — в games.sgf.
tournament-unsketched = Партий, которые не хватило времени разобрать: { $count }. Та же команда продолжит разбор.
report-fault = { $kind ->
        [illegal] Невозможный ход
        [timeout] Просрочка времени
        [flood] Слишком много вывода
        [memory] Слишком много памяти
       *[crash] Падение программы
    }
report-part = { $part ->
        [step] Неудачный шаг
       *[arrow] Неудачная стрела
    }
report-margin = Перевес в конце, в ходах: { $moves }, впереди { $name }.
report-deciding = { $proven ->
        [yes] Партию проиграл ход { $number }, { $played } ({ $name }).
       *[no] По оценке, дороже всего обошёлся ход { $number }, { $played } ({ $name }).
    }
report-usual-error = Частая ошибка
report-errors = Из-за чего проиграны партии
report-errors-how = Каждое поражение считается один раз: по нарушению или по идее, которую упустил решающий ход.
report-error = Причина
report-chance = Шансы белых по ходам. Красным отмечен решающий ход.
report-chance-column = Шансы белых
report-unsketched = Эту партию не хватило времени разобрать. Запустите команду турнира ещё раз.
report-no-deciding = Одного хода, который решил бы партию, не найдено.
report-show-played = Показать этот ход
report-show-better = Показать лучший
report-copy = Скопировать FEN
report-copied = Скопировано
report-save = Сохранить партию в SGF
terms-sandbox = Программы работали в песочнице.
report-missed = Упущено: { $idea }
