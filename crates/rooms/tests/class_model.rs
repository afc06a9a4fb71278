//! Seeded random lessons with a clock, against a list of games that is kept the slow and obvious way.

mod common;

use std::collections::{BTreeMap, BTreeSet};

use amazons_engine::Random;
use common::*;
use serde_json::{Value, json};

const LESSONS: u64 = 24;
const STEPS: usize = 60;
const ON_PHONES: [&str; 4] = ["Anna", "Boris", "Vera", "Gleb"];
const ON_PAPER: &str = "Dasha";
const CLOCK_MILLISECONDS: u64 = 60_000;

#[derive(Clone, Debug)]
struct Game {
    round: u64,
    players: [String; 2],
    winner: Option<String>,
}

struct Lesson {
    school: School,
    random: Random,
    is_swiss: bool,
    games_each: usize,
    keys: BTreeMap<String, Value>,
    /// By their codes.
    games: BTreeMap<String, Game>,
    byes: BTreeMap<u64, Vec<String>>,
    /// What each phone has fetched: its corrections, its last table, and each game's winner.
    phones: BTreeMap<String, (Value, Value, BTreeMap<String, Value>)>,
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

impl Lesson {
    fn new(seed: u64) -> Lesson {
        let mut school = School::new();
        let keys = ON_PHONES.map(|name| (name.to_owned(), school.join(name))).into();
        school.tell(json!({"do": "add", "name": ON_PAPER})).unwrap();
        let (is_swiss, is_double) = (seed.is_multiple_of(2), seed % 4 < 2);
        let system = if is_swiss { "swiss" } else { "round-robin" };
        let clock = json!({"seconds": CLOCK_MILLISECONDS / 1000, "increment": 0});
        let begin = json!({"do": "begin", "system": system, "position": PAPER, "clock": clock, "is_double": is_double});
        school.tell(begin).unwrap();
        let (games, byes, phones) = Default::default();
        let games_each = 1 + usize::from(is_double);
        let mut lesson = Lesson { school, random: Random::new(seed), is_swiss, games_each, keys, games, byes, phones };
        lesson.take_in_pairs();
        lesson
    }

    /// Whom to pair is the rooms' choice. All else the model works out for itself.
    fn take_in_pairs(&mut self) {
        let view = self.school.view();
        for table in list(&view["tables"]) {
            let players = ["white", "black"].map(|side| text(&table[side]));
            let game = Game { round: table["round"].as_u64().unwrap(), players, winner: None };
            self.games.entry(text(&table["game"])).or_insert(game);
        }
        let round = view["rounds"].as_u64().unwrap();
        self.byes.retain(|&earlier, _| earlier < round);
        self.byes.insert(round, list(&view["byes"]).iter().map(text).collect());
    }

    fn pick(&mut self, values: &Value) -> Option<Value> {
        let values = list(values);
        (!values.is_empty()).then(|| values[self.random.below(values.len())].clone())
    }

    fn step(&mut self) -> &'static str {
        let view = self.school.view();
        let pupil = self.pick(&view["pupils"]).unwrap();
        let action = self.random.below(16);
        let Some(table) = self.pick(&view["tables"]).filter(|_| action >= 5) else {
            return self.act_on_class(action, &view, &pupil);
        };
        let code = text(&table["game"]);
        let game = self.games[&code].clone();
        let is_same_pair = |other: &Game| other.round == game.round && other.players.contains(&game.players[0]);
        match action {
            5..=11 => {
                let side = self.random.below(2);
                self.school.tell(json!({"do": "result", "game": code, "winner": (["white", "black"][side])})).unwrap();
                self.games.get_mut(&code).unwrap().winner = Some(game.players[side].clone());
                if game.winner.is_some() { "corrected" } else { "ended" }
            }
            12 if self.school.tell(json!({"do": "resume", "game": code})).is_ok() => {
                assert!(game.winner.is_some());
                self.games.get_mut(&code).unwrap().winner = None;
                "resumed"
            }
            13 if self.games.values().filter(|other| other.round == game.round).count() > self.games_each => {
                self.school.tell(json!({"do": "result", "game": code, "winner": null})).unwrap();
                let left: Vec<String> =
                    list(&self.school.view()["tables"]).iter().map(|each| text(&each["game"])).collect();
                self.games.retain(|each, other| !is_same_pair(other) || left.contains(each));
                assert!(!self.games.contains_key(&code));
                self.pair_again(&view, &game)
            }
            14 if game.players[1] == ON_PAPER && game.winner.is_none() && list(&table["board"]["moves"]).is_empty() => {
                let key = json!({"code": code, "token": self.keys[&game.players[0]]["token"]});
                self.school.host.in_game(&key, json!({"moves": {"move": "a1-b2/b1", "ply": 0}})).unwrap();
                self.school.host.wait(2 * CLOCK_MILLISECONDS);
                "tapped against paper"
            }
            _ => "nothing",
        }
    }

    /// A pair that is called off can sit down again, unless its other game still goes on.
    fn pair_again(&mut self, view: &Value, game: &Game) -> &'static str {
        let pupil =
            |name: &String| list(&view["pupils"]).iter().find(|each| each["name"] == *name).unwrap()["id"].clone();
        let own = |other: &&Game| other.round == game.round && other.players.contains(&game.players[0]);
        let is_playing = self.games.values().filter(own).any(|other| other.winner.is_none());
        let paired = self.school.tell(json!({"do": "pair", "pupils": game.players.each_ref().map(pupil)}));
        assert_eq!(paired.is_ok(), !is_playing, "{paired:?}");
        self.take_in_pairs();
        let whites: BTreeSet<&String> = self.games.values().filter(own).map(|other| &other.players[0]).collect();
        assert!(is_playing || whites.len() == self.games_each);
        if is_playing { "called off" } else { "paired again" }
    }

    fn act_on_class(&mut self, action: usize, view: &Value, pupil: &Value) -> &'static str {
        if action == 0 {
            self.school.tell(json!({"do": "away", "pupil": pupil["id"], "away": pupil["away"] == false})).unwrap();
            return "away";
        }
        let paired = self.school.tell(json!({"do": "round"}));
        assert!(
            paired.is_err() || (view["is_complete"] == false && self.games.values().all(|game| game.winner.is_some()))
        );
        self.take_in_pairs();
        if paired == Err(amazons_rooms::Refusal::OthersAreAway) { "waited for the absent" } else { "round" }
    }

    fn points_of(&self, name: &String) -> usize {
        let in_round = |round: u64| self.games.values().filter(move |game| game.round == round);
        let most_games = |round| {
            in_round(round)
                .map(|game| in_round(round).filter(|other| other.players.contains(&game.players[0])).count())
                .max()
        };
        let scores = |&(&round, byes): &(&u64, &Vec<String>)| {
            self.is_swiss && byes.contains(name) && in_round(round).all(|game| game.winner.is_some())
        };
        let for_byes: usize = self.byes.iter().filter(scores).filter_map(|(&round, _)| most_games(round)).sum();
        for_byes + self.games.values().filter(|game| game.winner.as_ref() == Some(name)).count()
    }

    fn check_teachers_view(&mut self) {
        let view = self.school.view();
        let standings = list(&view["standings"]);
        assert_eq!(standings.len(), ON_PHONES.len() + 1);
        for line in standings {
            assert_eq!(line["points"], self.points_of(&text(&line["name"])), "{line}");
        }
        assert!(standings[0]["games"] != 0 || standings[1]["place"] == 1);
        let desks: BTreeSet<_> = list(&view["tables"]).iter().map(|table| table["number"].as_u64()).collect();
        let pair = |game: &Game| game.players.iter().cloned().collect::<BTreeSet<_>>();
        let pairs: BTreeSet<_> = self.games.values().filter(|game| view["rounds"] == game.round).map(pair).collect();
        assert_eq!(desks.len(), pairs.len());
        if !self.is_swiss {
            let met: BTreeSet<_> = self.games.values().map(pair).collect();
            let is_over = met.len() == 10 && self.games.values().all(|game| game.winner.is_some());
            assert_eq!(view["is_complete"], is_over);
        }
    }

    /// Each phone fetches as the page does, and must end up with the results that count.
    fn check_phones(&mut self) {
        for (name, key) in &self.keys {
            let seen = self.school.host.look(key).unwrap()["pupil"].take();
            let (corrections, after, winners) =
                self.phones.entry(name.clone()).or_insert((json!(0), json!(0), BTreeMap::new()));
            if *corrections != seen["corrections"] {
                (*corrections, *after) = (seen["corrections"].clone(), json!(0));
            }
            for played in list(&self.school.host.in_class(key, json!({"own-games": {"after": after}})).unwrap()) {
                let game = &played["game"];
                winners.insert(text(&game["code"]), game[text(&game["winner"])].clone());
                *after = played["table"].clone();
            }
            let own = || self.games.iter().filter(|(_, game)| game.players.contains(name));
            for (code, game) in own().filter(|(_, game)| game.winner.is_some()) {
                assert_eq!(winners[code], json!(game.winner), "{name}");
            }
            assert_eq!(seen["playing"].is_null(), own().all(|(_, game)| game.winner.is_some()));
            let member = list(&self.school.view()["pupils"]).iter().find(|each| each["name"] == *name).unwrap().clone();
            assert_eq!(seen["away"], member["away"]);
        }
    }
}

#[test]
fn a_tournament_is_what_the_model_says_whatever_the_teacher_does() {
    let mut met = BTreeSet::new();
    for seed in 0..LESSONS {
        let mut lesson = Lesson::new(seed);
        for _ in 0..STEPS {
            met.insert(lesson.step());
            lesson.check_teachers_view();
            lesson.check_phones();
        }
    }
    for wanted in ["corrected", "resumed", "paired again", "tapped against paper", "waited for the absent"] {
        assert!(met.contains(wanted), "{wanted}");
    }
}

#[test]
fn a_child_whose_only_round_was_a_bye_stays_in_the_table_for_good() {
    let mut lesson = Lesson::new(0);
    let view = lesson.school.view();
    for table in list(&view["tables"]) {
        lesson.school.tell(json!({"do": "result", "game": table["game"], "winner": "white"})).unwrap();
    }
    let rested = list(&view["pupils"]).iter().find(|pupil| pupil["name"] == view["byes"][0]).unwrap();
    lesson.school.tell(json!({"do": "remove", "pupils": [rested["id"]]})).unwrap();
    lesson.school.tell(json!({"do": "begin", "system": "free", "position": PAPER})).unwrap();
    let School { host, teacher } = &mut lesson.school;
    let rows = host.in_class(teacher, json!({"standings": {"contest": 0}})).unwrap();
    assert!(list(&rows).iter().any(|row| row[1] == rested["name"] && row[2] == "2"), "{rows}");
}

#[test]
fn an_invitation_can_be_withdrawn_until_it_is_taken_up() {
    let mut host = Host::new();
    let [open, taken] = [(); 2].map(|()| host.new_game(PAPER, Value::Null));
    host.in_game(&taken, json!({"join": {"name": "Bo"}})).unwrap();
    assert!(host.in_game(&taken, json!({"withdraw": {}})).is_err());
    host.in_game(&open, json!({"withdraw": {}})).unwrap();
    assert_eq!(host.in_game(&open, json!({"join": {"name": "Bo"}})), Err(amazons_rooms::Refusal::UnknownCode));
}
