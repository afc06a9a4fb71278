//! A tournament with no computer: the pairs of each round, a table to fill in, and diplomas.

use amazons_engine::Random;
use amazons_pairing::{Round, System, next_round};
use amazons_paper::{Booklet, Diploma, Table};
use amazons_words::{Language, say};

/// The first rounds of a round robin, which needs no results to be paired. A round has two `games`, or one.
pub fn tournament(booklet: &mut Booklet, names: &[String], most_rounds: usize, games: usize, language: Language) {
    // The same list draws the same lots, so a sheet that is lost can be printed again.
    let mut lots = names.concat().bytes().map(u64::from).fold(Random::new(0), Random::branch);
    let mut drawn = names.to_vec();
    lots.sample(&mut drawn, names.len());
    let players: Vec<u32> = (0..).take(drawn.len()).collect();
    let mut rounds: Vec<Round> = Vec::new();
    while rounds.len() < most_rounds
        && let Some(round) = next_round(System::RoundRobin, &players, &rounds)
    {
        rounds.push(round);
    }
    let pairs: Vec<Table> =
        rounds.iter().zip(1..).map(|(round, number)| pairs(round, number, &drawn, games, language)).collect();
    booklet.tables(say!(language, "tournament-pairs"), &pairs);
    booklet.tables(say!(language, "ui-standings"), &[scores(&rounds, &drawn, games, language)]);
    booklet.diplomas(&names.iter().map(|name| Diploma { name: name.clone(), place: None }).collect::<Vec<_>>());
}

fn pairs(round: &Round, number: usize, names: &[String], games: usize, language: Language) -> Table {
    let name = |player: u32| names[player as usize].clone();
    let results = (1..=games).map(|game| say!(language, "tournament-game", number = game));
    let headings = [say!(language, "ui-table"), say!(language, "ui-white"), say!(language, "ui-black")];
    let mut rows = vec![headings.into_iter().chain(results).collect::<Vec<_>>()];
    for (pairing, table) in round.pairings.iter().zip(1..) {
        let filled = [format!("{table}"), name(pairing.white), name(pairing.black)];
        rows.push(filled.into_iter().chain(vec![":".to_owned(); games]).collect());
    }
    let mut caption = say!(language, "tournament-round", number = number, games = games);
    caption.extend(round.byes.iter().map(|&player| format!(" {}: {}", say!(language, "ui-bye"), name(player))));
    Table { caption, rows, wide: vec![(1, Table::NAMES), (2, Table::NAMES)] }
}

/// Whoever has no partner in a round scores as if they had won it, since not all may get that rest.
fn scores(rounds: &[Round], names: &[String], games: usize, language: Language) -> Table {
    let totals = [say!(language, "ui-column-points"), say!(language, "ui-column-place")];
    let numbers = (1..=rounds.len()).map(|number| number.to_string());
    let mut rows =
        vec![[say!(language, "ui-column-name")].into_iter().chain(numbers).chain(totals).collect::<Vec<_>>()];
    for (name, player) in names.iter().zip(0..) {
        let cell = |round: &Round| if round.byes.contains(&player) { games.to_string() } else { String::new() };
        rows.push(
            [name.clone()].into_iter().chain(rounds.iter().map(cell)).chain([String::new(), String::new()]).collect(),
        );
    }
    let whole = names.len().next_multiple_of(2) - 1;
    let partial = (rounds.len() < whole).then(|| say!(language, "tournament-partial", rounds = whole));
    let caption = [say!(language, "tournament-scores")].into_iter().chain(partial).collect::<Vec<_>>().join(" ");
    Table { caption, rows, wide: vec![(0, Table::NAMES)] }
}
