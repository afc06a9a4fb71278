//! Tournaments: their results, their files, and taking them up again.

use std::collections::HashSet;

use crate::common::*;
use serde_json::{Value, json};

/// The games that this run played, and its last line.
fn run(user: &User, line: &str) -> (Vec<Value>, Value) {
    let mut lines = user.json(&format!("tournament {line} --json"), "");
    let last = lines.pop().unwrap();
    (lines, last)
}

fn column(result: &Value, key: &str) -> Value {
    result["standings"].as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

fn text(user: &User, name: &str) -> String {
    String::from_utf8(user.read(name)).unwrap()
}

#[test]
fn all_play_all_and_a_newcomer_plays_only_its_own_games() {
    let user = User::new();
    let (games, result) = run(&user, "random 5 2 --board 7x7 --games 10 --seed 1");
    assert_eq!((games.len(), column(&result, "name")), (30, json!(["5", "2", "random"])));
    for row in result["standings"].as_array().unwrap() {
        let wins = games.iter().filter(|game| game[game["winner"].as_str().unwrap()] == row["name"]).count();
        let [low, elo, high] =
            [&row["elo_interval"][0], &row["elo"], &row["elo_interval"][1]].map(|elo| elo.as_f64().unwrap());
        assert!(row["wins"] == wins && row["games"] == 20 && low < elo && elo < high, "{row}");
    }
    assert_eq!(run(&user, "random 5 2 --board 7x7 --games 10"), (Vec::new(), result));

    let (games, result) = run(&user, "3 2 random 5 --board 7x7 --games 10");
    assert!(games.len() == 30 && games.iter().all(|game| game["white"] == "3" || game["black"] == "3"));
    assert_eq!(column(&result, "games"), json!([30, 30, 30, 30]));
    assert_eq!(user.ok("convert tournament/games.sgf --to fen", "").lines().count(), 60);

    let other = user.run("tournament 2 5 --board 6x6", "");
    assert!(other.code == 2 && other.err.contains("--board"), "{}", other.err);
}

#[test]
fn a_gauntlet_and_a_swiss_play_only_their_pairs() {
    let user = User::new();
    let (games, _) = run(&user, "3 1 2 random --gauntlet -o g");
    assert!(games.len() == 6 && games.iter().all(|game| game["white"] == "3" || game["black"] == "3"));

    let (early, _) = run(&user, "1 2 3 4 random --swiss 2 -o s");
    let (late, result) = run(&user, "1 2 3 4 random 5 --swiss 3 -o s");
    let colours: HashSet<_> = early.iter().chain(&late).map(|game| [&game["white"], &game["black"]]).collect();
    assert_eq!((early.len(), late.len(), colours.len(), &result["games_left"]), (8, 6, 14, &json!(0)));
}

#[test]
fn a_file_gives_names_which_stay_text() {
    let user = User::new();
    let names = ["=1+1", "</script><b>\u{1b}[2J", "Аня];"];
    let field: String =
        names.iter().map(|name| format!("[[bot]]\r\nname = {}\r\ncommand = \"1\"\r\n", json!(name))).collect();
    user.write("field.toml", format!("\u{feff}{field}"));
    assert!(!user.ok("tournament field.toml", "").contains('\u{1b}'));
    assert!(text(&user, "tournament/crosstable.csv").contains(",'=1+1,"));
    assert_eq!(text(&user, "tournament/report.html").matches("</script>").count(), 3);
    assert!(!text(&user, "tournament/games.sgf").contains('\u{1b}'));
    assert!(text(&user, "tournament/games.sgf").contains("PW[Аня\\];]"));
}

#[test]
fn a_mistake_in_the_file_is_named_with_its_line() {
    for (second, cause) in [
        ("comand = \"2\"", "comand"),
        ("command = \"python3 bot.py\"", "must start with uci:"),
        ("command = \"1\"", "name of its own"),
        ("command = “2”", "straight quotes"),
        ("folder = \"gone\"\ncommand = \"2\"", "no folder"),
        ("time_factor = 0\ncommand = \"2\"", "time_factor"),
        ("options = { Hash = 1 }\ncommand = \"2\"", "UCI"),
    ] {
        let user = User::new();
        user.write("f.toml", format!("[[bot]]\ncommand = \"1\"\n[[bot]]\n{second}"));
        let outcome = user.run("tournament f.toml", "");
        assert!(outcome.code == 1 && outcome.err.contains("line 4") && outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[cfg(target_os = "linux")]
mod with_a_shell {
    use std::io::{BufRead, BufReader};

    use super::*;

    #[test]
    fn a_program_runs_in_its_folder_with_its_options_and_its_time() {
        let user = User::new();
        std::fs::create_dir_all(user.path("class/ann")).unwrap();
        std::os::unix::fs::symlink("/bin/sh", user.path("class/ann/shell")).unwrap();
        user.write("class/ann/bot.sh", format!("tee -a log | \"{PROGRAM}\" engine"));
        let field = "[[bot]]\ncommand = 'uci:./shell bot.sh'\nfolder = 'ann'\ntime_factor = 3\noptions = { Hash = 16 }";
        user.write("class/f.toml", field);
        assert_eq!(column(&run(&user, "class/f.toml random --time 7").1, "forfeits"), json!([0, 0]));
        let log = text(&user, "class/ann/log");
        assert!(log.contains("setoption name Hash value 16\n") && log.contains("go movetime 21000\n"), "{log}");

        user.write("class/f.toml", field.replace("Hash", "Hush"));
        assert!(user.run("tournament class/f.toml random -o other", "").err.contains("no UCI option “Hush”"));
    }

    #[test]
    fn a_bot_whose_file_has_changed_plays_again_and_its_old_games_come_back_with_it() {
        for format in ["", "--swiss 2"] {
            let user = User::new();
            let line = format!("'uci:sh my.sh' random 1 2 --time 20 --seed 1 {format}");
            let weak = "echo uciok; echo readyok; echo bestmove pardon; cat >/dev/null";
            user.write("my.sh", weak);
            let (_, first) = run(&user, &line);
            user.write("my.sh", format!("exec \"{PROGRAM}\" engine"));
            let (_, second) = run(&user, &line);
            assert_eq!(column(&second, "forfeits"), json!([0, 0, 0, 0]));
            assert_eq!(column(&second, "wins"), column(&run(&user, &format!("{line} -o fresh")).1, "wins"));
            user.write("my.sh", weak);
            assert_eq!(run(&user, &line), (Vec::new(), first));
        }
    }

    #[test]
    fn a_bots_data_is_a_part_of_it_and_its_log_is_not() {
        let user = User::new();
        std::fs::create_dir(user.path("ann")).unwrap();
        user.write("ann/bot.sh", format!("echo started >>$1; echo >game-$$.txt; exec \"{PROGRAM}\" engine"));
        user.write("class.toml", "[[bot]]\ncommand = 'uci:sh bot.sh bot.log'\nfolder = 'ann'");
        user.write("ann/bot.log", "of an earlier day");
        let played = |weights: &str| {
            user.write("ann/weights", weights);
            run(&user, "class.toml 1 --board 4x4 --time 20").0.len()
        };
        assert_eq!(["1", "1", "2", "2", "1"].map(played), [2, 0, 2, 0, 0]);
    }

    /// A bot that leaves its folder alone in the trial. In games it adds to a file, and makes a new one for each.
    fn user_with_a_writing_bot() -> User {
        let user = User::new();
        std::fs::create_dir(user.path("ann")).unwrap();
        let writes = "[ -e ../tried ] && echo game | tee -a old.log >game-$$.txt; touch ../tried";
        user.write("ann/bot.sh", format!("{writes}; exec \"{PROGRAM}\" engine"));
        user.write("ann/old.log", "of an earlier day");
        user.write("ann/weights", "1");
        user.write("class.toml", "[[bot]]\ncommand = 'uci:sh bot.sh'\nfolder = 'ann'");
        user
    }

    #[test]
    fn what_is_written_beside_a_bot_during_a_run_is_no_change_in_it() {
        for folder in ["results", "ann"] {
            let user = user_with_a_writing_bot();
            let played = || run(&user, &format!("class.toml 1 --board 4x4 --time 20 -o {folder}")).0.len();
            assert_eq!([played(), played()], [2, 0]);
            assert!(text(&user, "ann/old.log").ends_with("game\n"));
            user.write("ann/book", "added between runs");
            assert_eq!([played(), played()], [2, 0]);
        }
    }

    #[test]
    fn a_killed_run_keeps_the_games_of_a_bot_that_writes_unless_it_was_trained_anew() {
        const LINE: &str = "class.toml 1 --board 4x4 --time 20 --games 60 --threads 1";
        for (weights, keeps) in [("1", true), ("22", false)] {
            let user = user_with_a_writing_bot();
            let mut child = user.start(&format!("tournament {LINE} --json"));
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
            lines.nth(2).unwrap().unwrap();
            child.kill().unwrap();
            child.wait().unwrap();
            user.write("ann/weights", weights);
            assert_eq!(run(&user, LINE).0.len() < 60, keeps);
        }
    }

    #[test]
    fn the_rounds_of_a_bots_old_version_stay_aside_when_it_is_left_out() {
        let user = User::new();
        for version in ["old", "new"] {
            user.write("my.sh", format!("exec \"{PROGRAM}\" engine # {version}"));
            run(&user, "'uci:sh my.sh' random 1 2 3 4 --swiss 2 --board 4x4 --time 20");
        }
        let (games, result) = run(&user, "random 1 2 3 4 --swiss 3 --board 4x4 --time 20");
        assert_eq!((games.len(), &result["games"]), (4, &json!(12)));
    }

    #[test]
    fn every_program_that_does_not_run_is_named_before_any_game() {
        let user = User::new();
        let outcome = user.run("tournament 1 uci:./missing 'uci:sh missing.sh' --json", "");
        assert!(outcome.code == 1 && outcome.out.is_empty(), "{}", outcome.out);
        assert!(outcome.err.contains("Cannot start uci:./missing") && outcome.err.contains("missing.sh failed"));
        let refusal = user.run("tournament 1 'uci:sh missing.sh'", "").err;
        assert!(refusal.contains("did not run (uci:sh missing.sh)") && refusal.contains("--keep-broken"), "{refusal}");
        let (_, result) = run(&user, "1 'uci:sh missing.sh' --keep-broken --board 6x6");
        assert_eq!(column(&result, "forfeits"), json!([0, 2]));
    }

    #[test]
    fn programs_that_never_move_tie_however_they_fail() {
        let user = User::new();
        user.write("late.sh", "echo uciok; echo readyok; echo bestmove pardon; cat >/dev/null");
        let (_, result) = run(&user, "1 'uci:sh missing.sh' 'uci:sh late.sh' --keep-broken --board 6x6");
        assert_eq!(column(&result, "wins"), json!([4, 1, 1]));
    }

    #[test]
    fn after_kills_and_a_full_disk_no_game_is_lost_or_played_twice() {
        const LINE: &str = "1 2 3 random --board 7x7 --games 100 --seed 1";
        let user = User::new();
        let script = format!("trap '' XFSZ; ulimit -f 20; exec \"$0\" tournament {LINE} --json");
        let full = std::process::Command::new("sh")
            .args(["-c", &script, PROGRAM])
            .current_dir(user.path(""))
            .output()
            .unwrap();
        assert_eq!(full.status.code(), Some(1));
        let mut announced: Vec<String> = String::from_utf8(full.stdout).unwrap().lines().map(String::from).collect();
        assert!(announced.pop().unwrap().starts_with("{\"standings\""));
        for _ in 0..3 {
            let mut child = user.start(&format!("tournament {LINE} --json"));
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
            announced.extend(lines.by_ref().take(20));
            assert!(user.run(&format!("tournament {LINE}"), "").err.contains("Another tournament"));
            child.kill().unwrap();
            child.wait().unwrap();
        }
        let (_, resumed) = run(&user, LINE);
        assert_eq!(resumed, run(&user, &format!("{LINE} -o undisturbed")).1);
        let journal = text(&user, "tournament/journal.jsonl");
        assert!(announced.len() > 60 && announced.iter().all(|game| journal.contains(game)));
    }
}

#[test]
fn a_missing_program_can_be_entered_and_forfeits() {
    let user = User::new();
    assert!(user.run("tournament uci:./absent 1", "").err.contains("--keep-broken"));
    let (games, result) = run(&user, "uci:./absent 1 --keep-broken");
    assert_eq!((games.len(), column(&result, "wins")), (2, json!([2, 0])));
}

#[test]
fn a_student_who_has_handed_in_no_folder_forfeits() {
    let user = User::new();
    user.write("class.toml", "[[bot]]\ncommand = 'uci:python3 bot.py'\nfolder = 'nobody'");
    assert_eq!(column(&run(&user, "class.toml 1 --keep-broken").1, "forfeits"), json!([0, 2]));
}

#[test]
fn a_run_with_fewer_contestants_says_whom_it_leaves_out() {
    let user = User::new();
    run(&user, "random 1 2");
    assert!(user.run("tournament 1 2", "").err.contains("Left out this time: random."));
}

#[test]
fn a_swiss_gives_the_same_table_every_time() {
    let user = User::new();
    let table = |folder| run(&user, &format!("random 1 2 3 4 --games 20 --swiss 3 --seed 5 --threads 4 -o {folder}")).1;
    assert_eq!(table("a"), table("b"));
}

#[test]
fn results_that_were_edited_or_no_longer_count_are_kept_beside_the_new() {
    let user = User::new();
    run(&user, "1 2");
    run(&user, "1 2 3");
    assert!(!user.path("tournament/games.old.sgf").exists());
    user.write("tournament/crosstable.csv", "my marks");
    run(&user, "1 2 3");
    assert_eq!(text(&user, "tournament/crosstable.old.csv"), "my marks");
    let games = text(&user, "tournament/games.sgf");
    run(&user, "4 5");
    assert_eq!(text(&user, "tournament/games.old.sgf"), games);
}

#[test]
fn a_file_that_cannot_be_replaced_costs_nothing_else() {
    let user = User::new();
    run(&user, "1 2");
    let table = user.path("tournament/crosstable.csv");
    let mut permissions = table.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(table, permissions).unwrap();
    assert_eq!(run(&user, "1 2 3").1["games"], 6);
    assert_eq!(text(&user, "tournament/crosstable.new.csv").lines().count(), 4);
    assert_eq!(text(&user, "tournament/report.html").matches("\"chances\"").count(), 6);
}

#[test]
fn a_journal_of_version_1_resumes() {
    let user = User::new();
    std::fs::create_dir(user.path("tournament")).unwrap();
    user.write("tournament/journal.jsonl", include_str!("samples/journal-v1.jsonl"));
    let (games, result) = run(&user, "1 2 random uci:./absent 3 --keep-broken --swiss 3");
    assert_eq!((games.len(), &result["games"], &result["seed"]), (4, &json!(12), &json!(7)));
}

#[test]
fn a_pair_that_was_begun_keeps_its_opening_though_the_seed_now_draws_another() {
    let user = User::new();
    let (games, _) = run(&user, "1 random --board 7x7 --seed 4 --threads 1");
    let journal = text(&user, "tournament/journal.jsonl").replacen("\"seed\":4", "\"seed\":5", 1);
    let second_game = journal.rfind("\n{\"game\"").unwrap();
    user.write("tournament/journal.jsonl", &journal[..=second_game]);
    let (resumed, result) = run(&user, "1 random --board 7x7");
    assert_eq!((resumed.len(), &result["seed"]), (1, &json!(5)));
    assert_eq!(resumed[0]["moves"].as_array().unwrap()[..2], games[0]["moves"].as_array().unwrap()[..2]);
}
