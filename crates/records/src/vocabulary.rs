//! The words, in Russian and English, that mean something in a record. Only whole words count.

use amazons_rules::{Ending, Side};

/// What a known word means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Side(Side),
    /// «Ход», before a number or a side.
    Move,
    /// «Ходят», after a side.
    Moves,
    /// It joins the squares of a move: «на», «стрела».
    Link,
    /// It joins only an arrow to its step.
    And,
    /// It heads a list of blocked squares.
    Arrows,
    Wins,
    Loses(Ending),
    /// "On time", beside a win or a loss.
    Time,
}

pub fn term(word: &str) -> Option<Term> {
    /// In bytes. No known word is longer.
    const LONGEST: usize = 24;
    if word.len() > LONGEST {
        return None;
    }
    Some(match word.to_lowercase().replace('ё', "е").as_str() {
        "белые" | "белых" | "белым" | "белая" | "белый" | "бел" | "б" | "white" | "w" => {
            Term::Side(Side::White)
        }
        "черные" | "черных" | "черным" | "черная" | "черный" | "черн" | "ч" | "black" | "b" => {
            Term::Side(Side::Black)
        }
        "ход" | "очередь" | "move" | "turn" | "play" => Term::Move,
        "ходят" | "ходит" | "начинают" | "moves" | "starts" | "plays" => Term::Moves,
        "стрела" | "стрелу" | "стрелой" | "стр" | "стреляет" | "стреляют" | "стреляю" | "выстрел" | "крестик" => {
            Term::Link
        }
        "arrow" | "shot" | "shoot" | "shoots" | "shooting" | "fires" | "cross" | "x" | "х" => Term::Link,
        "с" | "из" | "на" | "в" | "from" | "to" | "at" | "on" | "амазонка" | "амазонки" | "amazon" | "amazons" => {
            Term::Link
        }
        "и" | "and" => Term::And,
        "стрелы" | "крестики" | "кресты" | "arrows" | "crosses" | "blocked" => Term::Arrows,
        "победа" | "победили" | "победил" | "побеждают" | "выиграли" | "выиграл" | "выигрывают" => {
            Term::Wins
        }
        "победитель" | "win" | "wins" | "won" | "winner" => Term::Wins,
        "сдались" | "сдался" | "сдалась" | "сдаются" | "сдаюсь" | "сдача" => {
            Term::Loses(Ending::Resignation)
        }
        "resign" | "resigns" | "resigned" | "resignation" => Term::Loses(Ending::Resignation),
        "проиграли" | "проиграл" | "поражение" | "lose" | "loses" | "lost" => {
            Term::Loses(Ending::Unstated)
        }
        "времени" | "время" | "time" => Term::Time,
        _ => return None,
    })
}
