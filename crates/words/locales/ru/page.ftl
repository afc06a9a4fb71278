## The page's own words. They have no variables.

## Sections and settings

ui-title = Амазонки
ui-play = Играть
ui-learn = Учиться
ui-analyse = Разбор
ui-games = Партии
ui-print = Печать
ui-sections = Разделы
ui-settings = Настройки
ui-language = Язык
ui-theme = Цвета
ui-theme-auto = Как в системе
ui-theme-light = Светлые
ui-theme-dark = Тёмные
ui-look = Вид поля
ui-look-auto = По размеру
ui-look-notebook = Тетрадь
ui-look-chequered = Доска
ui-sound = Звук
ui-sound-on = Включён
ui-sound-off = Выключен
ui-keys = Клавиши: стрелки — по полю, Enter — выбрать, Esc — отмена; Z (Я) — назад, Y (Н) — вперёд, H (Р) — подсказка, F (А) — перевернуть поле.
ui-more = Ещё
ui-close = Закрыть
ui-cancel = Отмена

## At the board

ui-goal = Ходите, стреляйте и заприте соперника: кому некуда пойти, тот проиграл.
ui-board = Поле
ui-white = Белые
ui-black = Чёрные
ui-undo = Назад
ui-redo = Вперёд
ui-hint = Подсказка
ui-flip = Перевернуть поле
ui-resign = Сдаться
ui-resign-ask = Сдаться в этой партии?
ui-play-on = Играть дальше
ui-finish = Доиграть за меня
ui-thinking = Компьютер думает…
ui-move-now = Поторопить
ui-to-game = Вернуться к партии
ui-panel = Ходы и отметки на поле
ui-moves = Ходы
ui-strip = Партия ход за ходом
ui-start = Начало
ui-show = Показать на поле
ui-overlay-reach = Куда дойти
ui-overlay-territory = Чьи клетки
ui-overlay-truth = Выигрыш
ui-proving = Ищем доказательства…
ui-rules = Правила
ui-rematch = Реванш
ui-next-opponent = Следующий соперник
ui-review-short = Разобрать

## A new game

ui-new = Новая игра
ui-opponent = Соперник
ui-against-computer = Компьютер
ui-against-here = Вдвоём
ui-against-link = По ссылке
ui-against-here-how = Двое ходят по очереди на этом устройстве.
ui-against-link-how = После каждого хода вы отправляете другу ссылку в любом мессенджере.
ui-ladder = Соперники
ui-beaten = есть победа
ui-beaten-fairly = есть победа в честной игре
ui-colour = Ваш цвет
ui-own-name = Ваше имя
ui-friend-name = Имя друга
ui-white-name = Имя белых
ui-black-name = Имя чёрных
ui-paper = Тетрадное 5×5
ui-standard = Большое 10×10
ui-botzone = Botzone 8×8
ui-custom = Другой размер
ui-here = Как сейчас на поле
ui-other-boards = Другие поля
ui-width = Столбцов
ui-height = Рядов
ui-amazons = Амазонок
ui-clock = С часами
ui-minutes = Минут каждому
ui-increment = Секунд за ход
ui-fair = Честная игра
ui-fair-how = Без подсказок и без отмены ходов.
ui-stand-in = За вас играет
ui-stand-in-nobody = Я
ui-begin = Начать

## Learning

ui-lessons = Уроки
ui-puzzles = Задачи
ui-grade = Сложность
ui-solved = решено
ui-done = пройден
ui-homework = Задание для вас
ui-next = Дальше
ui-again = Сначала
ui-to-first = К первой задаче
ui-path = Ваш путь
ui-why = Почему?
ui-another-try = Ещё раз
ui-defence = Попытка
ui-another-defence = А если иначе?
ui-defences = Как можно защищаться
ui-understood = Понятно
ui-leave-why = Выйти
ui-puzzle-theme = Тема
ui-all-themes = Любая
ui-solve-puzzles = Решать задачи
ui-came-back = Эта задача уже была. Получится ли теперь?
ui-skip = Пропустить
ui-mark-first = с первого раза
ui-mark-later = не с первого раза
ui-mark-missed = не получилось
ui-mark-untried = ещё не решали
ui-marks-done = Готово
ui-example = Пример
ui-in-class = В классе
ui-at-home = Дома
ui-plan = План на 45 минут
ui-send-to-class = Раздать классу
ui-set-homework = Задать на дом
ui-which-class = Какому классу?
ui-homework-set = Задание появилось на странице класса.
ui-meetings = Занятия
ui-send-result = Отправить результат
ui-send-result-how = Напишите своё имя, скопируйте результат и отправьте его учителю.
ui-leave-projector = Обычный вид
ui-pen = Рисовать
ui-erase = Стереть
ui-answer = Ответ

## Analysis

ui-review = Разобрать партию
ui-reviewing = Идёт разбор…
ui-retry = Переиграть отсюда
ui-refutation = Показать, что дальше
ui-better = Как было лучше
ui-graph = Шансы белых после каждого хода. Пустая точка значит «примерно», красная — чья-то ошибка.
ui-locked = Это честная игра. Разбор откроется, когда она закончится.
ui-play-here = Играть отсюда
ui-edit = Расставить фигуры
ui-place = Ставить
ui-cross = Крестик
ui-empty = пусто
ui-turn = Чей ход
ui-turn-usual = Белых, если крестиков чётное число
ui-clear = Очистить
ui-apply = Готово
ui-import = Открыть запись или копию
ui-import-how = Вставьте ссылку, диаграмму, FEN, список ходов или SGF. Файл можно просто перетащить на страницу.
ui-file = Или выберите файл
ui-open = Открыть

## The list of games

ui-my-games = Мои партии
ui-no-games = Партий пока нет. Каждая сыгранная партия появится здесь.
ui-games-not-in-file = Партии хранит этот браузер, а не файл amazons.html. Прежде чем перенести файл или сменить компьютер, сохраните копию.
ui-export-all = Партии в SGF
ui-show-more = Показать ещё
ui-record = запись
ui-damaged-game = Эту партию не удаётся прочитать.
ui-delete = Удалить
ui-delete-ask = Удалить эту партию насовсем?
ui-collection = Партии в этой записи
ui-add-all = Добавить все в мои партии
ui-added = Добавлено партий
ui-extended = Дополнены ходами или комментариями
ui-had-already = Уже были
ui-left-out = Не удалось прочитать
ui-no-room = В браузере не хватило места для партий

## Sharing

ui-share = Поделиться
ui-share-play = Сыграть
ui-share-play-how = Игра с этого места против компьютера, без подсказок.
ui-share-solve = Решить
ui-share-solve-how = Задача: найти выигрыш. Ответ не показывается.
ui-share-look = Посмотреть
ui-share-look-how = Видна вся партия и то, кто выигрывает.
ui-share-line = Посмотреть вариант
ui-share-line-how = Видны ходы до этого места и то, кто выигрывает.
ui-share-choose = Выберите, для чего нужна ссылка, и она скопируется.
ui-send-move = Отправить ход
ui-send-link = Отправить ссылку
ui-send-how = Отправьте эту ссылку другу. Он сделает свой ход и пришлёт ссылку в ответ.
ui-sent = Теперь дождитесь ссылки от друга и откройте её.
ui-send-again = Отправить снова
ui-sent-already = Возможно, друг уже получил ваш ход. Меняйте его, только если друг согласен.
ui-no-win = Для того, чей ход, выигрыш здесь не доказан. Поэтому откроется не задача, а партия с сильнейшим соперником.
ui-send-by = Отправить через…
ui-copy = Скопировать
ui-diagram = Диаграмма
ui-picture = Картинка
ui-exported = Текст для копирования
ui-copied = Скопировано. Вставьте в сообщение.
ui-not-copied = Браузер не дал скопировать. Текст выделен: скопируйте его сами.
ui-link-computer = Эта ссылка откроется только на этом компьютере.
ui-link-nowhere = Эта копия игры — файл, поэтому её ссылки по щелчку не открываются.
ui-link-network = Эта ссылка откроется только в этой сети, например через тот же Wi-Fi.
ui-link-paste = В другом месте её можно вставить в другую копию игры, в разделе «Партии».

## Printing

ui-print-kit = Всё для урока
ui-print-rules = Правила
ui-print-board = Поле с фишками
ui-print-sheet = Партия по ходам
ui-print-puzzles = Задачи
ui-print-game = Эта партия
ui-print-course = Шесть занятий
ui-print-boards = Поля для игры
ui-print-key = Ответы
ui-meeting = Занятие
ui-for-children = Только листы для детей
ui-download-key = Скачать ответы
ui-sheet-code = Код листа
ui-other-puzzles = Другие задачи
ui-puzzles-from = Какие задачи
ui-puzzle-board = Поле в задачах
ui-puzzles-ours = Готовые
ui-puzzles-own = Свои
ui-add-puzzle = Добавить задачу
ui-no-own = Расставьте фигуры так, чтобы тот, чей ход, выигрывал. Ответы найдутся сами.
ui-homework-link = Ссылка на домашнее задание
ui-homework-link-how = Отправьте эту ссылку детям. В конце каждый получит результат и пришлёт его вам.
ui-homework-link-local = Дома эта ссылка сама не откроется: игра запущена на вашем компьютере. Раздайте лист на бумаге. У кого есть файл amazons.html, тот может вставить ссылку в разделе «Партии» и прислать вам результат.
ui-number-sign = №
ui-preview = Так это будет выглядеть
ui-print-what = Что напечатать
ui-paper-size = Бумага
ui-count = Сколько задач
ui-all-grades = Разная
ui-address = Адрес сайта с игрой, для QR-кодов
ui-notes = С примечаниями из разбора
ui-download = Скачать PDF
ui-working = Готовится…

## Trouble

ui-offline = Нет связи с игрой. Ничего не пропало: она продолжится, когда связь появится.
ui-offline-once = Нет связи с игрой. Попробуйте снова, когда связь появится.
ui-crashed = В программе произошёл сбой. Ваша партия не пострадала.
ui-try-again = Повторить
ui-storage-damaged = Одна из записей в браузере повреждена и пропущена. Остальные целы.
ui-storage-full = Браузер не сохраняет партию. Сохраните её как файл или ссылку.
ui-teacher = Учителю
ui-check-notebook = Проверить партию из тетради
ui-check = Проверить
ui-notebook-how = Отметьте ходы на поле или напишите их. A1-B2/B4 значит: с A1 на B2, стрела на B4.
ui-notebook-example = A1-B2/B4 E5-D4/C3
ui-backup = Сохранить копию
ui-backup-offer = Браузер может забыть ваши партии и успехи. Копия сохранит их в одном файле.
ui-install-offer = А ещё можно добавить игру на главный экран.
ui-not-now = Не сейчас
ui-backup-damaged = Эта копия повреждена или обрезана. Ничего не изменилось.
ui-backup-newer = Эта копия сделана в более новой версии игры. Ничего не изменилось.
ui-restored = Копия восстановлена.
ui-add-amazon = Добавить амазонку
ui-remove-amazon = Убрать эту
ui-print-blank = Пустые поля
ui-blank-kind = Какие поля
ui-project-lessons = Уроки на проекторе
ui-project-board = Поле на проекторе
ui-no-classes = Для класса нужна программа на компьютере: amazons serve --lan.
ui-said = Сообщения
