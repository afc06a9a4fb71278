//! `amazons serve`, spoken to over loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Child,
};

use crate::common::*;
use serde_json::json;

struct Server(Child, String);

impl Server {
    fn new() -> Server {
        let mut child = User::new()
            .command("serve --port 0 --no-open --threads 1")
            .current_dir(std::env::temp_dir())
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Server(child, line.split('/').nth(2).unwrap().to_owned())
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        let host = if headers.starts_with("Host") { String::new() } else { format!("Host: {}\r\n", self.1) };
        let length = body.len();
        write!(stream, "{request} HTTP/1.1\r\n{host}{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n")
            .unwrap();
        stream.write_all(body.as_bytes()).ok();
        stream
    }

    fn ask(&self, request: &str, headers: &str, body: &str) -> String {
        let mut answer = Vec::new();
        self.send(request, headers, body).read_to_end(&mut answer).ok();
        String::from_utf8_lossy(&answer).into_owned()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

fn think(seconds: f64) -> String {
    let state = json!({"sgf": "(;GM[18]XW[best])", "moves": []});
    json!({"lang": "en", "call": "play", "state": state, "request": {"do": "reply"}, "seconds": seconds}).to_string()
}

#[test]
fn it_serves_its_own_files_to_its_own_pages() {
    let server = Server::new();
    let page = server.ask("GET /", "", "");
    assert!(page.contains("content-security-policy: default-src 'none'") && page.contains("id=\"page\""));
    for (request, headers, body, status) in [
        ("GET /../Cargo.toml", "", "", "404"),
        ("GET /", "Host: example.org\r\n", "", "403"),
        ("POST /api/call", "Origin: http://example.org\r\n", "{}", "403"),
        ("POST /api/call", "", "{", "400"),
        ("POST /api/call", "", &think(61.0), "400"),
        ("POST /api/print", "", &" ".repeat((8 << 20) + 1), "413"),
    ] {
        assert_eq!(&server.ask(request, headers, body)[9..12], status, "{request} {headers}");
    }
}

#[test]
fn the_language_is_a_field_or_else_a_header() {
    let server = Server::new();
    let russian = "Accept-Language: ru-RU,ru;q=0.9\r\n";
    assert!(server.ask("POST /api/call", russian, "{").contains("Запрос непонятен"));
    assert!(server.ask("POST /api/call", "", r#"{"lang":"ru""#).contains("cannot be understood"));
    let bad_link = r#"{"call": "open", "source": {"link": "v=1"}, "lang" : "ru"}"#;
    assert!(server.ask("POST /api/call", "", bad_link).contains("Ссылка повреждена"));
}
