## Said by the controller to the page

cell = { $square }, { $content ->
        [white] белая амазонка
        [black] чёрная амазонка
        [arrow] крестик
       *[empty] пусто
    }{ $target ->
        [yes] , сюда можно
       *[no] {""}
    }
cell-reach = { $side ->
        [white] белые
       *[black] чёрные
    } дойдут за { $moves ->
        [one] один ход
       *[other] два хода
    }
cell-owner = { $side ->
        [white] белые
       *[black] чёрные
    } успевают первыми
cell-truth = { $wins ->
        [yes] выигрывает
       *[no] проигрывает
    }
overlay-reach = Цифра в клетке показывает, за сколько ходов до неё дойдут: верхняя — белые, нижняя — чёрные.
overlay-territory = Клеток, куда первыми успевают белые: { $white }, чёрные: { $black }.
overlay-truth = Галочки — { $part ->
        [step] выигрывающие шаги
       *[arrow] выигрывающие выстрелы
    }, чёрточки — проигрывающие.
overlay-unproven = В этой позиции пока ничего не доказано.
overlay-partly = Про клетки без отметки ничего не доказано.
overlay-hidden = Пока вы переигрываете, выигрывающие ходы скрыты.
game-title = { $size } · { $white } – { $black } · { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
assess-proven = Доказано: выигрывают { $side ->
        [white] белые
       *[black] чёрные
    }.
assess-estimate = Шансы белых — примерно { $percent }%.
bad-link = Ссылка повреждена, открыть её не удалось.
newer-link = Эта ссылка из более новой версии игры.
bad-state = Сохранённая партия повреждена, открыть её не удалось.
newer-state = Эта партия сохранена более новой версией игры, открыть её не удалось.
no-such-lesson = Такого урока нет.
bad-call = Запрос непонятен: { $reason }
call-too-large = Запись слишком большая: предел — 1 МиБ.
call-too-long = Думать можно не дольше { $limit } секунд.
call-too-slow = Запрос шёл слишком долго.
server-busy = Сервер занят: в очереди уже { $limit } запроса. Попробуйте чуть позже.
serve-address = «Амазонки» открыты по адресу { $address } (остановить: Ctrl-C)
serve-lan = В этой сети: { $address }
serve-no-lan = Сетевой адрес этого компьютера не найден.
serve-cannot-listen = Не удалось занять порт { $port }: { $reason }. Выберите другой через --port.

## The page's own words

ui-title = Амазонки
ui-play = Играть
ui-learn = Учиться
ui-analyse = Разбор
ui-print = Печать
ui-sections = Разделы
ui-theme = Светлая или тёмная тема
ui-board = Поле
ui-undo = Назад
ui-redo = Вперёд
ui-hint = Подсказка
ui-cancel = Отмена
ui-close = Закрыть
ui-new = Новая игра
ui-resign = Сдаться
ui-finish = Доиграть за меня
ui-thinking = Компьютер думает…
ui-move-now = Поторопить
ui-review = Разобрать партию
ui-reviewing = Идёт разбор…
ui-retry = Переиграть отсюда
ui-refutation = Показать, что дальше
ui-better = Как было лучше
ui-to-game = Вернуться к партии
ui-graph = Шансы белых после каждого хода. Пустая точка значит «примерно».
ui-moves = Ходы
ui-strip = Партия ход за ходом
ui-start = Начало
ui-show = Показать на поле
ui-overlay-none = Ничего
ui-overlay-reach = Простор
ui-overlay-territory = Территория
ui-overlay-truth = Выигрыш
ui-rules = Правила
ui-games = Прошлые партии
ui-delete = Удалить
ui-white = Белые
ui-black = Чёрные
ui-human = Человек
ui-level = Уровень
ui-best = Сильнейший
ui-paper = Тетрадное 5×5
ui-standard = Большое 10×10
ui-botzone = Botzone 8×8
ui-custom = Другой размер
ui-here = Эта позиция
ui-width = Столбцов
ui-height = Рядов
ui-amazons = Амазонок у каждого
ui-begin = Начать
ui-lessons = Уроки
ui-puzzles = Задачи
ui-grade = Сложность
ui-solved = решено
ui-done = пройден
ui-next = Дальше
ui-again = Сначала
ui-edit = Расставить позицию
ui-edit-how = Выберите, что ставить, и нажимайте на клетки. Второе нажатие очищает клетку.
ui-place = Ставить
ui-cross = Крестик
ui-empty = пусто
ui-turn = Чей ход
ui-clear = Очистить
ui-apply = Готово
ui-import = Открыть запись
ui-import-how = Вставьте диаграмму, FEN, список ходов или SGF. Файл можно просто перетащить на страницу.
ui-file = Или выберите файл
ui-open = Открыть
ui-export = Сохранить и отправить
ui-link-game = Ссылка на партию
ui-link-line = Ссылка на этот вариант
ui-link-position = Ссылка на позицию
ui-diagram = Диаграмма
ui-picture = Картинка
ui-exported = Текст для копирования
ui-copied = Скопировано.
ui-link-local = Эти ссылки откроются только на этом компьютере. Чтобы отправить партию, возьмите FEN или SGF.
ui-play-on = Играть отсюда
ui-print-kit = Всё для урока
ui-print-rules = Правила
ui-print-board = Поле с фишками
ui-print-sheet = Лист с мини-полями
ui-print-puzzles = Задачи с ответами
ui-print-game = Эта партия
ui-print-what = Что напечатать
ui-paper-size = Бумага
ui-count = Сколько задач
ui-all-grades = Разная
ui-seed = Номер набора (тот же номер — те же задачи)
ui-address = Адрес сайта с игрой, для QR-кодов
ui-notes = С примечаниями из разбора
ui-download = Скачать PDF
ui-working = Готовится…
ui-offline = Нет связи с игрой. Ничего не пропало: попробуйте снова, когда связь появится.
ui-crashed = В программе произошёл сбой. Ваша партия не пострадала.
ui-proving = Ищем доказательства…
ui-try-connection = Повторить
ui-storage-damaged = Одна из записей в браузере повреждена и пропущена. Остальные целы.
ui-storage-full = Браузер не сохраняет партию. Сохраните её как файл или ссылку.
ui-too-large = Запись слишком большая: предел — 1 МиБ.
ui-keys = Клавиши: стрелки — по полю, Enter — выбрать, Esc — отмена; Z (Я) — назад, Y (Н) — вперёд, H (Р) — подсказка.
