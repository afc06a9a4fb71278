//! The words, in Russian and English, that mean something in a record. Only whole words count.

use amazons_rules::{Ending, Side};

/// Some systems write ё as е and this mark.
const DIAERESIS: char = '\u{308}';

/// What a known word means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Side(Side),
    /// «Ход», before a number or a side.
    Move,
    /// «Ходят», after a side.
    Moves,
    /// A word that joins the squares of a move: «с», «на».
    Link,
    /// A word that stands before the arrow of a move: «стрела», «х».
    Arrow,
    /// A word that joins only an arrow to its step.
    And,
    /// A word that heads a list of blocked squares.
    Arrows,
    Wins,
    Loses(Ending),
    /// "On time", beside a win or a loss.
    Time,
    /// What it speaks of did not happen, or is past: «лучше», «не», "threat", "last".
    Unreal,
    /// What it speaks of is supposed.
    If,
}

pub fn term(word: &str) -> Option<Term> {
    /// In bytes. No known word is longer.
    const LONGEST: usize = 24;
    if word.len() > LONGEST {
        return None;
    }
    Some(match word.to_lowercase().replace('ё', "е").replace(DIAERESIS, "").as_str() {
        "белые" | "белых" | "белым" | "белыми" | "белая" | "белый" | "бел" | "б" | "white" | "w" => {
            Term::Side(Side::White)
        }
        "черные" | "черных" | "черным" | "черными" | "черная" | "черный" | "черн" | "ч" | "black" | "b" => {
            Term::Side(Side::Black)
        }
        "ход" | "очередь" | "move" | "turn" | "play" => Term::Move,
        "ходят" | "ходит" | "начинают" | "moves" | "starts" | "plays" => Term::Moves,
        "стрела" | "стрелу" | "стрелой" | "стр" | "стреляет" | "стреляют" | "стреляю" | "выстрел" | "крестик" => {
            Term::Arrow
        }
        "arrow" | "shot" | "shoot" | "shoots" | "shooting" | "fires" | "cross" | "x" | "х" => Term::Arrow,
        "с" | "из" | "за" | "на" | "в" | "from" | "to" | "at" | "on" | "амазонка" | "амазонки" | "amazon"
        | "amazons" => Term::Link,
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
        "не" | "бы" | "чуть" | "почти" | "можно" | "нельзя" | "надо" | "лучше" | "сильнее" | "хуже" => {
            Term::Unreal
        }
        "вместо" | "или" | "угроза" | "грозит" | "угрожает" | "угрожают" | "вариант" | "например" => {
            Term::Unreal
        }
        "неверно" | "подсказка" | "ответ" | "решение" | "последний" | "был" | "было" => {
            Term::Unreal
        }
        "not" | "t" | "almost" | "would" | "could" | "should" | "better" | "worse" | "instead" | "or" => Term::Unreal,
        "threat" | "threatens" | "variation" | "example" | "wrong" | "hint" | "answer" | "solution" => Term::Unreal,
        "last" | "was" => Term::Unreal,
        "если" | "if" => Term::If,
        "просрочили" | "просрочил" => Term::Loses(Ending::Time),
        _ => return None,
    })
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != DIAERESIS).filter(|word| !word.is_empty())
}

/// Whether a text speaks of what might have been played, or of what was played before.
pub fn is_unreal(text: &str) -> bool {
    words(text).any(|word| matches!(term(word), Some(Term::Unreal | Term::If)))
}
