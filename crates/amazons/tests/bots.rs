//! Each protocol from the referee's end, with mock bots in `sh`; the starters; and the check of a bot's rules.
#![cfg(target_os = "linux")]

use crate::common::*;
use serde_json::{Value, json};

const STARTERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../bots");

fn engine() -> String {
    format!("\"{PROGRAM}\" engine --protocol botzone --time 0.001")
}

fn text(user: &User, name: &str) -> String {
    String::from_utf8(user.read(name)).unwrap()
}

fn play(user: &User, contestants: &str) -> Vec<Value> {
    user.json(&format!("match {contestants} --games 2 --threads 1 --seed 1 --json -o g.sgf"), "")
}

#[test]
fn a_long_running_bot_starts_once_a_game_and_at_turn_1() {
    let user = User::new();
    user.write("bot.sh", format!("read turn; echo $turn >> starts; sleep 0.2; exec {}", engine()));
    assert_eq!(play(&user, "'botzone:sh bot.sh' random --time 20")[2]["forfeits"], json!([0, 0]));
    assert_eq!(text(&user, "starts"), "1\n1\n");
}

#[test]
fn a_bot_that_reads_to_the_end_gets_back_its_data_and_is_told_its_limits() {
    let user = User::new();
    let notes = r#"s/}$/,"data":{"a":[1]},"globaldata":{"b":2}}/"#;
    user.write("bot.sh", format!("cat > request; cat request >> log; {} --once < request | sed '{notes}'", engine()));
    assert_eq!(play(&user, "'botzone-json:sh bot.sh' random --time 2")[2]["forfeits"], json!([0, 0]));
    let requests: Vec<Value> = text(&user, "log").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let told = |request: &Value| json!(["data", "globaldata", "time_limit", "memory_limit"].map(|key| &request[key]));
    let second_game = requests.iter().rfind(|request| request["responses"] == json!([])).unwrap();
    assert_eq!(told(&requests[0]), json!(["", "", 4000, 256]));
    assert_eq!(told(&requests[1]), json!([{"a": [1]}, {"b": 2}, 2000, 256]));
    assert_eq!(told(second_game), json!(["", {"b": 2}, 4000, 256]));
}

#[test]
fn a_forfeit_quotes_the_move_as_the_bot_wrote_it() {
    let user = User::new();
    let reason = play(&user, "'botzone:echo 3 3 3 4 3 5' random")[0]["forfeit"]["reason"].to_string();
    assert!(reason.contains("D5-D4/D3") && reason.contains("3 3 3 4 3 5"), "{reason}");
}

#[test]
fn a_slow_start_is_named_and_can_be_allowed() {
    let user = User::new();
    user.write("bot.sh", format!("sleep 0.5; exec \"{PROGRAM}\" engine"));
    let reason = play(&user, "'uci:sh bot.sh' random --startup 0.05")[0]["forfeit"]["reason"].to_string();
    assert!(reason.contains("--startup"), "{reason}");
    assert_eq!(play(&user, "'uci:sh bot.sh' random --time 20")[2]["forfeits"], json!([0, 0]));
}

#[test]
fn a_clock_is_sent_runs_down_and_runs_out() {
    let user = User::new();
    user.write("bot.sh", format!("tee log | \"{PROGRAM}\" engine"));
    play(&user, "'uci:sh bot.sh' random --board 7x7 --clock 100+2 --nodes 1000 --second-clock 50 --opening 0");
    assert!(text(&user, "log").contains("go wtime 50000 btime 100000 winc 0 binc 2000 nodes 1000\n"));

    user.write("bot.sh", format!("sleep 0.1; {} --once", engine()));
    let game = &play(&user, "'botzone:sh bot.sh' random --clock 0.3 --margin 0.2")[0];
    assert!(game["forfeit"]["kind"] == "timeout" && game["moves"].as_array().unwrap().len() <= 10, "{game}");
}

#[test]
fn an_engine_that_misreads_the_board_is_not_played() {
    let user = User::new();
    let script = "while read -r word rest; do case $word in
        uci) echo \"option name UCI_Variant type combo default chess var chess $*\"; echo uciok;;
        isready) echo readyok;;
        d) echo 'Fen: 4q5/10/10/10/Q9/10/10/10/10/10 w - - 0 1';;
    esac; done";
    user.write("bot.sh", script);
    for (variants, cause) in [("var amazons", "cannot play on 5×5"), ("", "largeboards")] {
        let outcome = user.run(&format!("match 'uci:sh bot.sh {variants}' 1 -o g.sgf"), "");
        assert!(outcome.code == 1 && outcome.err.contains(cause), "{}", outcome.err);
    }
}

/// A UCI bot that does this once, and then answers each `go` with that.
fn uci_bot(at_start: &str, at_go: &str) -> String {
    format!(
        "{at_start}\nwhile read -r line; do case $line in uci) echo uciok;; isready) echo readyok;; go*) {at_go};; esac; done"
    )
}

#[test]
fn a_move_may_be_written_as_people_do_and_a_log_keeps_all_that_was_said() {
    let user = User::new();
    user.write("bot.sh", uci_bot("", "printf 'hm\\033[2J\\n' >&2; echo bestmove a1-b2/b1"));
    assert_eq!(play(&user, "'uci:sh bot.sh' random --log logs")[0]["moves"][0], "a1-b2/b1");
    let log = text(&user, "logs/game-1.log");
    assert!(
        ["white < go movetime 1000", "white > bestmove a1-b2/b1", "white ! hm"].iter().all(|line| log.contains(line)),
        "{log}"
    );
    assert!(!(log + &text(&user, "g.sgf")).contains('\u{1b}'));
}

#[test]
fn a_bot_and_its_children_stand_still_during_the_opponents_turn() {
    let user = User::new();
    user.write("first.sh", uci_bot("(setsid sleep 100 & echo $! > pids); echo $$ >> pids", "echo bestmove a1-b2/b1"));
    let look = "sleep 0.3; for pid in $(cat pids); do cut -d' ' -f3 /proc/$pid/stat; done > states; exit";
    user.write("second.sh", uci_bot("", look));
    user.ok("match 'uci:sh first.sh' 'uci:sh second.sh' --games 1 --time 20 -o g.sgf", "");
    assert_eq!(text(&user, "states"), "T\nT\n");
}

#[test]
#[ignore = "needs bubblewrap and python3"]
fn a_sandbox_keeps_a_bot_from_other_files_the_network_and_too_much_memory() {
    const MOST: &str = "700 << 20";
    let user = User::new();
    std::fs::create_dir(user.path("ann")).unwrap();
    user.write("secret", "");
    user.write("ann/helper.py", "");
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let succeeds = |deed: &str, option: &str| {
        let prelude = "import helper, mmap, os, socket, time\nprint('uciok\\nreadyok', flush=True)\nwhile input()[:2] != 'go': pass";
        user.write("ann/bot.py", format!("{prelude}\n{deed}\nprint('bestmove a1-b2/b1', flush=True)\ninput()"));
        let line = format!("match 'uci:python3 -B ann/bot.py' random --games 1 --time 60 --json -o g.sgf {option}");
        user.json(&line, "")[0]["moves"][0] == "a1-b2/b1"
    };
    assert!(succeeds("kept = b'x' * (300 << 20); open('/tmp/notes', 'w').write('x')", "--sandbox"));
    let connect = format!("socket.create_connection(('127.0.0.1', {}))", listener.local_addr().unwrap().port());
    let see_tester = format!("os.stat('/proc/{}/cmdline')", std::process::id());
    for deed in ["open('secret')", "open('ann/new', 'w')", &connect, &see_tester] {
        assert_eq!([succeeds(deed, ""), succeeds(deed, "--sandbox")], [true, false], "{deed}");
    }
    let fill = |file: &str| format!("file = {file}\nfor _ in range(700): file.write(bytes(1 << 20))\nfile.close()");
    for deed in [
        format!("kept = b'x' * ({MOST})"),
        fill("open('/dev/shm/x', 'wb')"),
        fill("open('/x', 'wb')"),
        fill("open('/dev/x', 'wb')"),
        fill("open(os.memfd_create('x'), 'wb')"),
        fill(&format!("mmap.mmap(-1, {MOST})")),
        "child = os.fork(); kept = b'x' * (350 << 20); time.sleep(30)".to_owned(),
    ] {
        assert!(!succeeds(&deed, "--sandbox"), "{deed}");
    }
}

#[test]
fn without_a_sandbox_to_be_had_nothing_is_played() {
    let user = User::new();
    user.write("bot.sh", "echo > ran");
    let child = user.command("match 'uci:/bin/sh bot.sh' 1 --sandbox").env("PATH", "").spawn().unwrap();
    let outcome = finish(child, "");
    assert!(outcome.code == 1 && outcome.err.contains("bubblewrap") && !user.path("ran").exists(), "{}", outcome.err);
}

#[test]
fn a_person_plays_a_program_and_can_take_a_move_back() {
    let user = User::new();
    let bot = format!("play --white 'botzone:{}' --black human", engine());
    let outcome = user.run(&bot, "c8-c7/c8\nundo\nf8-f7/f8\n");
    assert_eq!((outcome.out.matches("\nWhite: ").count(), outcome.code), (2, 0), "{}", outcome.out);

    let unnamed = user.run("play --resume", "");
    assert!(unnamed.code == 2 && unnamed.err.contains("--white"), "{}", unnamed.err);
    assert!(user.ok(&format!("{bot} --resume"), "a6-a7/a8\nc8-b8/c8\nh6-h7/h8\n").contains("\nWhite: "));
    assert!(user.ok("play --white 'botzone:echo no' --black human", "c8-c7/c8\n").contains("Black wins"));
}

#[test]
#[ignore = "needs python3, g++, java, and the bots folder of the repository"]
fn the_starters_pass_the_check_and_beat_random_moves_on_any_board() {
    let user = User::new();
    for build in [
        format!("g++ -std=c++17 -O1 -Wall -Werror -o starter {STARTERS}/uci_starter.cpp"),
        format!("javac -Xlint -Werror -d . {STARTERS}/UciStarter.java"),
    ] {
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &build])
                .current_dir(user.path(""))
                .status()
                .unwrap()
                .success()
        );
    }
    let over_uci =
        [format!("'uci:python3 {STARTERS}/uci_starter.py'"), "uci:./starter".into(), "'uci:java UciStarter'".into()];
    for bot in &over_uci {
        user.ok(&format!("check {bot} --board 11x4 --amazons 4"), "");
        let result = &play(&user, &format!("{bot} random --board standard --time 20"))[2];
        assert_eq!((&result["wins"], &result["forfeits"]), (&json!(2), &json!([0, 0])), "{bot}");
    }
    let result = &play(&user, &format!("'botzone:python3 {STARTERS}/starter.py' random --time 20"))[2];
    assert_eq!((&result["wins"], &result["forfeits"]), (&json!(2), &json!([0, 0])));
}

#[test]
#[ignore = "needs g++, and the bots folder of the repository"]
fn the_check_names_the_rule_that_a_bot_gets_wrong() {
    let starter = std::fs::read_to_string(format!("{STARTERS}/uci_starter.cpp")).unwrap();
    let corner_rule = "&& (!right || !up || is_free(next.x - right, next.y) || is_free(next.x, next.y - up));)";
    for (right, wrong, rule) in [
        ("at(from) = '.';", "", "square just left"),
        ("rows[y][x] == '.'", "rows[y][x] != 'Q' && rows[y][x] != 'q'", "The cross on"),
        ("is_free(next.x, next.y);)", &format!("is_free(next.x, next.y) {corner_rule}"), "diagonally"),
    ] {
        let user = User::new();
        assert!(starter.contains(right));
        user.write("bot.cpp", starter.replace(right, wrong));
        let built =
            std::process::Command::new("g++").args(["-std=c++17", "bot.cpp"]).current_dir(user.path("")).status();
        assert!(built.unwrap().success());
        let outcome = user.run("check uci:./a.out --board botzone", "");
        let first_failure: Vec<&str> =
            outcome.out.lines().skip_while(|line| !line.starts_with("FAILED")).take(2).collect();
        assert!(outcome.code == 1 && first_failure.concat().contains(rule), "{}", outcome.out);
    }
}
