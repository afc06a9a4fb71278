## Refusals

room-unknown = Партии или класса с таким кодом нет. Проверьте цифры; а может быть, их удалили.
room-no-token = Для этого нужен ключ участника.
room-wrong-token = У этого устройства нет такого места.
room-bad-name = Имя должно быть в одну строку, от 1 до { $limit } знаков.
room-bad-position = В этой позиции нельзя сделать ход, или она записана неверно.
room-bad-clock = На часах должно быть больше 0 и не больше { $seconds } секунд, а добавка за ход — не больше { $increment }.
room-not-a-move = Ход записывается так: a1-b2/b1.
room-seats-taken = Оба места заняты. Можно смотреть.
room-no-opponent = Соперник ещё не пришёл.
room-stale = Партия уже ушла вперёд.
room-cannot-offer = Сейчас этого предложить нельзя.
room-server-full = На этом сервере больше нет места для партий. Играйте на одном устройстве или по ссылке.
room-unreadable = Эта партия или этот класс повреждены на сервере.
room-oversized = Запрос слишком большой.
too-many-requests = С вашего адреса пришло слишком много запросов. Немного подождите.
class-door-closed = Вход в класс закрыт. Попросите учителя открыть его.
class-name-taken = Такое имя в классе уже есть. Добавьте букву, а если это вы — попросите учителя вернуть вам место.
class-full = В классе не может быть больше { $limit } учеников.
class-crowded = В этом классе слишком много партий или заданий. Уберите задание или откройте новый класс.
class-not-in = Этого в классе уже нет.
class-round-unfinished = Ещё не во всех партиях этого тура есть результат.
class-nobody-to-pair = Нужны двое учеников, которые на месте и сейчас не играют.
class-all-have-met = Туров без повторных встреч больше нет. Турнир окончен.

## The store

store-full = На диске сервера кончилось место.
store-unwritable = Сервер не может писать в свою папку с данными.
store-in-use = Папку с данными уже заняла другая копия сервера.
store-newer = База данных сервера создана более новой версией и оставлена как есть.
store-damaged = База данных сервера повреждена и оставлена как есть.
store-consequence = Игра на двух устройствах и классы пока не работают; на одном устройстве играть можно.

## For the teacher

csv-separator = ;
blunder = Ход { $number }, { $played }: { $side ->
        [white] белые
       *[black] чёрные
    } упустили выигрыш.

## The page's words for games between devices

ui-together = По сети
ui-friend-game = Игра с другом
ui-friend-game-how = Каждый играет на своём устройстве. Вы получите ссылку и код для друга.
ui-against-online = По сети
ui-against-online-how = Вы получите ссылку и код, а друг войдёт со своего устройства.
ui-minutes-short = мин
ui-seconds-short = с
ui-invite = Позвать друга
ui-have-code = У меня есть код
ui-code = Код
ui-enter = Войти
ui-code-length = В коде восемь цифр.
ui-my-rooms = Вернуться
ui-no-server = У этой копии игры нет сервера. С другом всё равно можно сыграть: отправляйте друг другу ходы ссылками.
ui-play-by-link = Играть по ссылке
ui-connecting = Соединяемся…
ui-leave = Все мои игры и классы
ui-waiting-friend = Ждём друга
ui-invite-how = Наведите камеру на картинку или откройте ссылку. Ещё можно открыть игру, нажать «По сети» и ввести код.
ui-qr = QR-код ссылки
ui-copy-link = Скопировать ссылку
ui-start-with-lan = Другие устройства не видят этот компьютер. Запустите программу так: amazons serve --lan
ui-invites-you = зовёт вас играть
ui-join = Присоединиться
ui-online = в сети
ui-not-online = не в сети
ui-on-paper = на бумаге
ui-play-on-paper = У соперника сейчас нет телефона. Сыграйте на бумаге и скажите учителю, кто победил.
ui-is-away = сейчас не в сети.
ui-watching = Вы смотрите партию.
ui-sending = Отправляем ваш ход…
ui-ask-takeback = Попросить вернуть ход
ui-offer-finish = Предложить закончить по счёту
ui-offered-takeback = Соперник просит вернуть свой ход.
ui-offered-finish-win = Соперник предлагает закончить. По счёту ходов выигрываете вы.
ui-offered-finish-lose = Соперник предлагает закончить. По счёту ходов вы проигрываете.
ui-offered-rematch = Соперник предлагает реванш.
ui-offer-waits = Ждём ответа соперника…
ui-offer-lapsed = Соперник не согласился.
ui-agree = Согласиться
ui-decline = Нет
ui-withdraw = Отозвать
ui-to-rematch = К реваншу
ui-watch-link = Ссылка для зрителей
ui-other-device = Продолжить на другом устройстве
ui-private-how = Кто откроет эту ссылку, займёт ваше место. Никому её не давайте.

## The page's words for classes

ui-class = Класс
ui-for-teacher = Учителю
ui-class-how = Дети входят по коду. Вы составляете пары, видите все доски и раздаёте задачи.
ui-open-class = Открыть класс
ui-my-class = Мой класс
ui-join-class = Войти в класс
ui-is-that-you = Кто-то из них — это вы?
ui-door-closed = Вход в класс закрыт.
ui-close-door = Закрыть вход
ui-open-door = Открыть вход
ui-show-code = Показать код
ui-teacher-link = Моя личная ссылка
ui-teacher-link-how = По этой ссылке вы вернётесь в свой класс с любого устройства. Сохраните её и не показывайте детям.
ui-delete-class = Удалить класс
ui-delete-class-ask = Удалить класс насовсем, со всеми именами, партиями и результатами?
ui-pupils = Ученики
ui-no-pupils = Пока никто не вошёл.
ui-add-pupil = Добавить ученика без телефона
ui-name = Имя
ui-rename = Переименовать
ui-remove = Убрать из класса
ui-remove-ask = Убрать ученика? Сыгранные партии останутся в таблице.
ui-release = Вернуть место
ui-release-ask = Прежнее устройство ученика отключится. Пусть он снова введёт код класса и нажмёт на своё имя.
ui-mark-away = Сегодня отсутствует
ui-mark-here = Снова на занятии
ui-away = отсутствует
ui-no-device = без телефона
ui-system = Как составлять пары
ui-system-free = Свободная игра
ui-system-round-robin = Круговой турнир
ui-system-swiss = Швейцарская система
ui-system-free-how = Вы в любой момент ставите в пары тех, кто свободен.
ui-system-round-robin-how = Каждый играет с каждым по одному разу.
ui-system-swiss-how = В каждом туре встречаются те, у кого поровну очков. Закончить можно после любого тура; обычно их четыре или пять.
ui-new-contest = Турнир, поле, часы…
ui-new-contest-title = Турнир или свободная игра
ui-calls-off = Недоигранные партии будут отменены.
ui-pair-all = Составить пары
ui-pair-two = Выбрать пару
ui-next-round = Следующий тур
ui-tournament-over = Турнир окончен.
ui-round = Тур
ui-bye = Без пары
ui-earlier-rounds = Прошлые партии
ui-projector = На проектор
ui-result = Результат
ui-won-by = Победа:
ui-call-off = Отменить партию
ui-call-off-ask = Партия будет удалена, и эту пару можно будет составить заново.
ui-standings = Таблица
ui-column-place = Место
ui-column-name = Имя
ui-column-points = Очки
ui-column-games = Партии
ui-column-buchholz = Бухгольц
ui-column-berger = Бергер
ui-tie-breaks = При равных очках выше тот, у кого были сильнее соперники или победы.
ui-print-standings = Напечатать
ui-save-csv = Для Excel (CSV)
ui-save-games = Все партии (SGF)
ui-earlier-contests = Прошлые таблицы
ui-tasks = Задания
ui-send-puzzles = Раздать задачи
ui-send-position = Раздать позицию
ui-send = Раздать
ui-task = Задание
ui-withdraw-task = Убрать задание
ui-withdraw-task-ask = Задание исчезнет вместе с отметками о решении.
ui-puzzle = Задача
ui-wait-teacher = Подождите здесь. Когда учитель составит пары, партия откроется сама.
ui-your-bye = В этот раз у вас нет пары. Подождите следующих партий.
ui-to-class = В класс
