//! What one visitor spends is his own: whatever he holds, the others are served, and memory stays bounded.

use std::{io::Write, net::TcpStream};

use serde_json::{Value, json};

use crate::common::{
    client::{Answer, Client},
    host::*,
    table::*,
};

const OPTIONS: &str = "--public-url https://example.org/ --threads 1";
const MEBIBYTE: usize = 1 << 20;

fn from(host: &Host, address: &str) -> Client {
    host.client().with("x-forwarded-for", address)
}

fn reply(opponent: &str, seconds: Option<f64>) -> Value {
    let state = json!({"sgf": format!("(;GM[18]XW[{opponent}])"), "moves": []});
    json!({"lang": "en", "call": "play", "state": state, "request": {"do": "reply"}, "seconds": seconds})
}

fn read(text: &str) -> String {
    json!({"lang": "en", "call": "read", "document": {"text": text}}).to_string()
}

/// A child in a class, at the address that the greedy visitor has too.
fn classmate(host: &Host) -> Client {
    let school = from(host, "192.0.2.1");
    school.holding(&Key::new_class(&school).enrol(&school, "Zoya").token)
}

#[track_caller]
fn assert_served(client: &Client) {
    client.post("/api/call", &reply("1", None)).ok();
    assert_eq!(client.post("/api/print", &json!({"lang": "en", "kind": "rules"})).status, 200);
    client.ask("POST", "/api/call", &read(&format!("(;GM[18]C[{}])", "x".repeat(MEBIBYTE)))).unwrap().ok();
}

fn is_answered(stream: &TcpStream) -> bool {
    let is_answered = stream.set_nonblocking(true).and_then(|()| stream.peek(&mut [0])).is_ok();
    stream.set_nonblocking(false).unwrap();
    is_answered
}

#[test]
fn held_searches_keep_nobody_else_waiting_and_stop_when_they_are_abandoned() {
    let host = Host::new(OPTIONS);
    let (greedy, classmate) = (from(&host, "192.0.2.1"), classmate(&host));
    let hold = || greedy.begin("/api/call", &reply("best", Some(60.0)).to_string());
    let mut held: Vec<TcpStream> = (0..66).map(|_| hold()).collect();
    let refused = wait_for(|| held.iter().position(is_answered));
    Answer::read(held.remove(refused)).unwrap().refused(429);
    for other in [&classmate, &from(&host, "192.0.2.2")] {
        assert_served(other);
        other.post("/api/call", &reply("1", Some(30.0))).ok();
    }
    assert!(held.iter().filter(|stream| !is_answered(stream)).count() > 60);

    // Over an hour of thinking was asked for. An answer now means that all of it was dropped.
    drop(held);
    wait_for(|| (greedy.post("/api/call", &reply("1", Some(30.0))).status == 200).then_some(()));
}

#[test]
fn stalled_uploads_keep_nobody_else_waiting() {
    let host = Host::new(OPTIONS);
    let (greedy, classmate) = (from(&host, "192.0.2.1"), classmate(&host));
    let stall = |bytes: usize| {
        let request = greedy.request("POST", "/api/call", &" ".repeat(bytes));
        let mut stream = greedy.connect().unwrap();
        stream.write_all(&request.as_bytes()[..request.len() - bytes + 1]).unwrap();
        stream
    };
    let stalled: Vec<TcpStream> = [8 * MEBIBYTE, 60_000].repeat(50).into_iter().map(stall).collect();
    assert_served(&classmate);
    assert_served(&from(&host, "192.0.2.2"));
    drop(stalled);
}

#[test]
fn unread_answers_count_against_whoever_leaves_them() {
    let host = Host::new(OPTIONS);
    let greedy = from(&host, "192.0.2.1");
    // Each control character takes six bytes in the answer.
    let call = json!({"lang": "en", "call": "read", "document": {"file": "AQEB".repeat(400_000)}});
    let call = call.to_string().replace("\"AQEB", "\"KDtHTVsxOF1DW3h4AQEB").replace("AQEB\"", "AQEBXSk=\"");
    let begin = || {
        let stream = greedy.begin("/api/call", &call);
        wait_for(|| is_answered(&stream).then_some(()));
        stream
    };
    let unread: Vec<TcpStream> = (0..3).map(|_| begin()).collect();
    assert_served(&from(&host, "192.0.2.2"));
    let statuses: Vec<u16> = unread.into_iter().map(|stream| Answer::read(stream).unwrap().status).collect();
    assert_eq!(statuses, [200, 200, 429]);
}

#[test]
fn a_call_with_too_many_parts_is_refused_in_little_memory() {
    let host = Host::new(OPTIONS);
    let list = |item: &str, count: usize| vec![item; count].join(",");
    let calls = [
        format!(r#"{{"lang":"en","call":"cards","states":[{}]}}"#, list("{}", 2_700_000)),
        format!(r#"{{"lang":"en","call":"cards","states":[{}]}}"#, list("{}", 1001)),
        format!(r#"{{"lang":"en","call":"words","unknown":[{}]}}"#, list("0", 4_000_000)),
        read(&"(;GM[18])".repeat(400_000)),
        read(&format!("(;GM[18]{})", ";".repeat(4_000_000))),
        read(&format!("(;GM[18]{})", "A[]".repeat(1_300_000))),
        read(&format!("(;GM[18]SZ[5]{}{})", ";".repeat(100_000), "(;AW[aa]AB[ee])".repeat(9000))),
        read(&format!("a1-b2/b1 {}", "{x}".repeat(1_300_000))),
        read(&".\n".repeat(2_000_000)),
    ];
    for call in calls {
        assert!(host.client().ask("POST", "/api/call", &call).unwrap().refused(413).contains("too much"));
    }
    assert!(host.peak_megabytes().is_none_or(|peak| peak < 150.0));
}
