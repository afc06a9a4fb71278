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
bad-link = Ссылка повреждена, открыть её не удалось. Попросите прислать её ещё раз.
newer-link = Эта ссылка из более новой версии игры.
bad-state = Сохранённая партия повреждена, открыть её не удалось.
newer-state = Эта партия сохранена более новой версией игры, открыть её не удалось.
no-such-lesson = Такого урока нет.
bad-call = Запрос непонятен: { $reason }
call-too-large = Запись слишком большая: предел — { $limit } МиБ.
call-too-long = Думать можно не дольше { $limit } секунд.
call-too-slow = Запрос шёл слишком долго.
server-busy = Сервер занят: в очереди уже { $limit } запроса. Попробуйте чуть позже.
serve-address = «Амазонки» открыты по адресу { $address } (остановить: Ctrl-C)
serve-lan = В этой сети: { $address }
serve-public = Через прокси: { $address }
serve-no-data-folder = У этого пользователя нет папки для данных. Укажите её через --data.
serve-no-lan = Сетевой адрес этого компьютера не найден.
serve-cannot-listen = Не удалось занять порт { $port }: { $reason }. Выберите другой через --port.
no-amazon = У { $side ->
        [white] белых
       *[black] чёрных
    } нет амазонки. Поставьте на поле хотя бы одну.
hint-towards = Посмотрите в эту сторону: от { $from } к { $next }.

## The players

name-you = Вы
name-friend = Друг
name-program = Программа
character-name = { $who ->
        [chick] Цыплёнок Пик
        [hare] Заяц Прыг
        [hedgehog] Ёжик Фыр
        [beaver] Бобёр Боря
        [cat] Кошка Муся
        [fox] Лиса Искра
        [wolf] Волк Клык
        [owl] Сова Софья
       *[dragon] Дракон Гром
    }
character-manner = { $who ->
        [chick] Только что вылупился и делает первый ход, какой увидит.
        [hare] Вечно спешит: глянет на два-три хода — и прыг!
        [hedgehog] Обнюхает несколько ходов и выберет лучший из них.
        [beaver] Строит плотины и бережёт каждую свою клетку.
        [cat] Кажется сонной, но замечает больше, чем вы думаете.
        [fox] Прежде чем пойти, прикидывает, как вы ответите.
        [wolf] Смотрит далеко вперёд и редко прощает ошибки.
        [owl] На тетрадном поле не ошибается. Обыграть её там можно только белыми.
       *[dragon] Сильнее всех и никуда не торопится. Удачи!
    }
character-thinks = { $name } думает…
your-move = Ваш ход. Выберите { $side ->
        [white] белую
       *[black] чёрную
    } амазонку.
named-move = { $name }, ваш ход { $side ->
        [white] белыми
       *[black] чёрными
    }.
finale-you = Вы победили!
finale-side = Победа { $side ->
        [white] белых
       *[black] чёрных
    }!
finale-name = Побеждает { $name }!

## Games by link, and lists of games

send-invitation = Первым ходит друг. Отправьте ему ссылку.
send-and-wait = Отправьте свой ход другу. Ответ тоже придёт ссылкой.
arrived-invitation = Вы играете { $side ->
        [white] белыми
       *[black] чёрными
    }. После каждого хода отправляйте ссылку обратно.
arrived-continued = Друг ответил.
arrived-changed = Внимание: в этой ссылке один из сделанных ходов заменён. Прежние ходы сохранены как вариант.
arrived-nothing = В этой ссылке нет ничего нового. Вот как партия выглядит сейчас.
arrived-own = Это ваша собственная ссылка. Друг должен открыть её у себя.
no-puzzle = Выигрыш здесь не доказан, поэтому доиграйте партию с сильнейшим соперником.
card-unfinished = Не доиграна.
card-by-link = { $waiting ->
        [yes] По ссылкам: ждём ответа.
       *[no] По ссылкам: ваш ход.
    }
card-extent = { $size }, { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
