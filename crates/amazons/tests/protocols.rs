//! The engine's protocols, and matches with programs that behave and that do not.

use std::io::{BufRead, BufReader, Write};

use crate::common::*;
use serde_json::Value;

const FIRST_REQUEST: &str = "1\n-1 -1 -1 -1 -1 -1\n";

fn summary(user: &User, line: &str) -> Value {
    user.json(&format!("match {line} --games 2 --seed 1 --json -o games.sgf"), "").pop().unwrap()
}

#[test]
fn uci_searches_counts_and_survives_bad_lines() {
    let input = "uci\nsetoption name MultiPV value 3\nsetoption name Threads value 0\nposition startpos moves g1g6,g6e8\n\
                 position startpos moves a1a2,a2a3\nposition fen nonsense\nfoo\nd\ngo nodes 5000\n\
                 position fen 4q/5/5/5/Q4 w\ngo perft 2\nposition fen Qq w\ngo wtime 100 btime 100\n";
    let out = User::new().ok("engine", input);
    assert_eq!(out.matches("info string error").count(), 4);
    for text in [
        "uciok",
        "Fen: 3q2q3/10/4*5/q8q/6Q3/10/Q8Q/10/10/3Q6 b",
        "multipv 3 score cp",
        "Nodes searched: 14831",
        "bestmove (none)",
    ] {
        assert!(out.contains(text), "{text}");
    }
}

#[test]
fn an_endless_uci_search_ends_on_stop_quit_or_the_end_of_input() {
    for ending in ["stop\nisready\n", "quit\n", ""] {
        assert_eq!(
            User::new().ok("engine --threads 2", &format!("go infinite\n{ending}")).matches("bestmove ").count(),
            1
        );
    }
}

#[test]
fn every_go_gets_its_bestmove() {
    let user = User::new();
    for go in ["go depth 3", "go mate 2", "go wibble nodes 3000 wobble 7", "go nodes many", "joho go nodes 100"] {
        let mut engine = user.start("engine");
        writeln!(engine.stdin.as_ref().unwrap(), "{go}").unwrap();
        // The input stays open, so the search must end by itself.
        let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.starts_with("bestmove ")), "{go}");
        finish(engine, "quit\n");
    }
    assert!(user.ok("engine", "go depth 3\n").contains("info depth 3 "));
}

#[test]
fn searchmoves_keeps_the_search_to_those_moves() {
    for (position, only) in
        [("startpos", "a4a3,a3a2"), ("fen 4q/5/5/5/Q4 w", "a1a2,a2a1"), ("fen Q3*1q w", "a1d1,d1c1")]
    {
        let out =
            User::new().ok("engine", &format!("position {position}\ngo searchmoves {only} a1a1,a1a1 nodes 3000\n"));
        assert!(out.ends_with(&format!("bestmove {only}\n")), "{out}");
    }
}

#[test]
fn a_pondering_search_answers_only_after_the_hit() {
    let mut engine = User::new().start("engine");
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "setoption name Ponder value true\ngo ponder movetime 1").unwrap();
    // The first report comes long after that millisecond.
    assert!(lines.next().unwrap().starts_with("info"));
    writeln!(input, "isready").unwrap();
    assert_eq!(lines.find(|line| !line.starts_with("info")).unwrap(), "readyok");
    writeln!(input, "ponderhit").unwrap();
    assert!(lines.find(|line| line.starts_with("bestmove")).unwrap().contains(" ponder "));
    drop(input);
    engine.wait().unwrap();
}

#[test]
fn botzone_in_its_three_modes() {
    let (user, engine) = (User::new(), "engine --protocol botzone --time 0.01");
    assert_eq!(user.ok(&format!("{engine} --once"), FIRST_REQUEST).split_whitespace().count(), 6);
    let json = r#"{"requests":[{"x0":2,"y0":0,"x1":2,"y1":4,"x2":4,"y2":4}],"responses":[]}"#;
    assert!(user.json(&format!("{engine} --once"), json)[0]["response"]["y0"].as_i64().unwrap() >= 5);
    let running = user.run(engine, &format!("{FIRST_REQUEST}\n9 9 9 9 9 9\nnonsense\n0 5 1 5 0 5\n"));
    assert_eq!(
        (running.out.matches(">>>BOTZONE_REQUEST_KEEP_RUNNING<<<").count(), running.err.lines().count()),
        (2, 2)
    );
    assert_eq!(user.run(engine, "2\n-1 -1 -1 -1 -1 -1\n").code, 1);
}

#[test]
fn our_engine_beats_level_1_through_every_protocol() {
    let user = User::new();
    let bot = "engine --protocol botzone --time 0.005";
    for (protocol, command) in
        [("uci", "engine"), ("botzone", bot), ("botzone-json", bot), ("botzone", &format!("{bot} --once"))]
    {
        let result = summary(
            &user,
            &format!("'{protocol}:\"{}\" {command}' 1 --board botzone --nodes 3000", PROGRAM.replace('\\', "/")),
        );
        assert_eq!((&result["wins"], result["forfeits"].to_string().as_str()), (&2.into(), "[0,0]"), "{protocol}");
        assert_eq!(user.ok("convert games.sgf --to fen", "").lines().count(), 2);
    }
}

#[test]
fn pairs_share_an_opening_and_a_sequential_test_stops_or_admits_doubt() {
    let user = User::new();
    let games = user.json("match 1 random --board 6x6 --games 4 --threads 1 --seed 1 --sprt 0 5 --json -o g.sgf", "");
    let opening = |game: usize| &games[game]["moves"].as_array().unwrap()[..2];
    assert!(opening(0) == opening(1) && opening(1) != opening(2) && games[0]["white"] == games[1]["black"]);
    assert_eq!(games[4]["verdict"], "inconclusive");
    let decided = user.json("match 5 random --games 999 --seed 1 --sprt 0 50 --json -o g.sgf", "").pop().unwrap();
    assert!(decided["verdict"] == "upper" && decided["games"].as_u64() < Some(100));
}

#[test]
fn a_match_gives_the_first_move_to_the_side_named() {
    for board in ["", "--board paper"] {
        let line = format!("match random random {board} --turn black --games 1 --json -o g.sgf");
        assert!(User::new().json(&line, "")[0]["moves"][0].as_str().unwrap().starts_with("e5"), "{line}");
    }
}

#[test]
fn a_match_says_when_its_games_repeat() {
    let outcome = User::new().run("match best best --board 1x3 --games 10 --json -o g.sgf", "");
    assert!(outcome.out.contains(r#""repeats":8"#), "{}", outcome.out);
    assert!(outcome.err.contains("do not narrow"));
}

#[test]
fn a_match_takes_openings_from_a_file_and_ends_proven_games() {
    let user = User::new();
    user.write("openings.txt", "1q2q1/q4q/6/6/Q4Q/1Q2Q1 w\n1q2q1/q4q/2*3/6/Q4Q/1Q2Q1 b\n");
    let games = user.json("match 2 2 --openings openings.txt --games 4 --threads 1 --adjudicate --json -o g.sgf", "");
    assert!(games[0]["start"] == games[1]["start"] && games[2]["start"].as_str().unwrap().contains("2*3"));
    for game in &games[..4] {
        let solved = &user.json(&format!("solve {} --json", game["position"]), "")[0];
        assert!(game["adjudicated"] == true && solved["winner"] == game["winner"], "{game}");
    }
    assert_eq!(user.run("match 1 2 --adjudicate", "").code, 2);
}

#[test]
fn the_record_has_each_moves_time_score_and_clock() {
    let user = User::new();
    let line =
        "match best best --board 7x7 --nodes 2000 --second-nodes 2000 --second-clock 100+1 --games 1 --json -o g.sgf";
    let game = &user.json(line, "")[0];
    let is_given = |key: &str| [0, 2, 3].map(|index| game[key][index].is_number());
    assert_eq!(
        ["times", "scores", "clocks"].map(is_given),
        [[false, true, true], [false, true, true], [false, false, true]]
    );
    let sgf = String::from_utf8(user.read("g.sgf")).unwrap();
    assert!(sgf.contains(" s, score ") && sgf.contains("BL[") && !sgf.contains("WL["), "{sgf}");
}

#[cfg(target_os = "linux")]
mod faults {
    use super::*;

    fn is_alive(pid: &str) -> bool {
        let state = || std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| !stat.contains(") Z"));
        (0..200).all(|_| {
            std::thread::sleep(std::time::Duration::from_millis(5));
            state()
        })
    }

    #[test]
    fn each_fault_loses_its_game_with_the_evidence_and_leaves_no_process() {
        for (action, kind, time) in [
            ("echo 3 3 3 4 3 5", "illegal", 20.0),
            ("echo pardon", "illegal", 20.0),
            ("exit 3", "crash", 20.0),
            ("sleep 100 & exit 3", "crash", 20.0),
            ("exec >&-; wait", "crash", 20.0),
            ("echo 2 0 2 1 2 2; exit 3", "crash", 20.0),
            ("wait", "timeout", 0.1),
            ("tr '\\0' a < /dev/zero", "flood", 20.0),
            ("yes >&2", "flood", 20.0),
        ] {
            let user = User::new();
            user.write(
                "bot.sh",
                format!("setsid sleep 100 >/dev/null 2>&1 & echo $! >> children; echo yikes >&2; {action}"),
            );
            let outcome =
                user.run(&format!("match 'botzone:sh bot.sh' random --games 2 --time {time} --json -o g.sgf"), "");
            let lines: Vec<Value> = outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
            assert_eq!((&lines[0]["forfeit"]["kind"], &lines[2]["losses"]), (&kind.into(), &2.into()), "{action}");
            assert!(
                outcome.err.contains(lines[0]["position"].as_str().unwrap()) && outcome.err.contains("\ny"),
                "{action}"
            );
            assert!(!String::from_utf8(user.read("children")).unwrap().lines().any(is_alive), "{action}");
        }
    }

    #[test]
    fn a_forfeit_says_what_the_bot_did_in_place_of_an_answer() {
        let uci = |answer: &str| {
            format!(
                "while read -r line; do case $line in uci) echo uciok;; isready) echo readyok;; go*) {answer};; esac; done"
            )
        };
        for (protocol, script, reason) in [
            ("uci", uci("echo a1b2,b2b1; echo info depth 1"), "It printed “a1b2,b2b1”, but"),
            ("uci", uci("printf 'bestmove a1b2,b2b1'"), "Does it end each line, and flush it?"),
            ("botzone", "echo 2 0 2 1 2 2; exit 3".to_owned(), "exit code 3. It had given its move"),
        ] {
            let user = User::new();
            user.write("bot.sh", script);
            let line = format!("match '{protocol}:sh bot.sh' random --games 1 --opening 0 --time 2 -o g.sgf");
            let outcome = user.run(&line, "");
            assert!(outcome.err.contains(reason), "{}", outcome.err);
        }
    }

    #[test]
    fn a_bot_that_cannot_be_started_again_loses_with_the_cause() {
        let user = User::new();
        user.write("bot.sh", "rm shell; echo 2 0 2 1 2 2");
        std::os::unix::fs::symlink("/bin/sh", user.path("shell")).unwrap();
        let outcome = user.run("match 'botzone:./shell bot.sh' random --games 1 --opening 0 --time 20 -o g.sgf", "");
        assert!(outcome.err.contains("could not be started: no such file"), "{}", outcome.err);
    }

    #[test]
    fn a_killed_match_leaves_no_bot_behind() {
        let user = User::new();
        user.write("bot.sh", "read line; setsid sleep 100 & echo $! $$ > draft; mv draft children; wait");
        let mut referee = user.start("match 'uci:sh bot.sh' random --games 1 -o g.sgf");
        while !user.path("children").exists() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        referee.kill().unwrap();
        referee.wait().unwrap();
        assert!(!String::from_utf8(user.read("children")).unwrap().split_whitespace().any(is_alive));
    }

    #[test]
    fn ctrl_c_keeps_the_finished_games() {
        let user = User::new();
        let mut child = user.start("match 3 2 --board standard --games 1000000 --json -o g.sgf");
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        lines.next();
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let summary: Value = serde_json::from_str(&lines.last().unwrap().unwrap()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(summary["games"], user.ok("convert g.sgf --to fen", "").lines().count());
    }
}
