//! HTTP and WebSocket, with a connection for each request.

use std::{
    io::{self, Read, Write},
    net::TcpStream,
    time::Duration,
};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Error, HandshakeError, Message, WebSocket, client::IntoClientRequest};

/// Only a hang takes this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub struct Client {
    address: String,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

pub struct Socket(WebSocket<TcpStream>);

impl Client {
    pub fn new(address: &str) -> Client {
        Client { address: address.to_owned(), headers: vec![("host", address.to_owned())] }
    }

    /// The same client with this header, whose name is in small letters.
    pub fn with(&self, name: &'static str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.retain(|&(other, _)| other != name);
        client.headers.push((name, value.to_owned()));
        client
    }

    pub fn holding(&self, token: &str) -> Client {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub fn get(&self, path: &str) -> Answer {
        self.ask("GET", path, "").unwrap()
    }

    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.ask("POST", path, &body.to_string()).unwrap()
    }

    pub fn ask(&self, method: &str, path: &str, body: &str) -> io::Result<Answer> {
        let mut stream = self.connect()?;
        stream.write_all(self.with("connection", "close").request(method, path, body).as_bytes())?;
        Answer::read(stream)
    }

    pub fn request(&self, method: &str, path: &str, body: &str) -> String {
        let headers: String = self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        format!("{method} {path} HTTP/1.1\r\n{headers}content-length: {}\r\n\r\n{body}", body.len())
    }

    /// Sends a request, and leaves its answer unread.
    pub fn begin(&self, path: &str, body: &str) -> TcpStream {
        let mut stream = self.connect().unwrap();
        stream.write_all(self.with("connection", "close").request("POST", path, body).as_bytes()).ok();
        stream
    }

    pub fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect(&self.address)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok(stream)
    }

    /// A socket that follows a room, or the status with which it is refused.
    pub fn follow_at(&self, path: &str, code: &str, token: Option<&str>) -> Result<Socket, u16> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let mut socket = match tungstenite::client(request, self.connect().unwrap()) {
            Ok((socket, _)) => socket,
            Err(HandshakeError::Failure(Error::Http(refusal))) => return Err(refusal.status().as_u16()),
            Err(error) => panic!("{error}"),
        };
        socket.send(Message::text(json!({"code": code, "token": token}).to_string())).unwrap();
        Ok(Socket(socket))
    }

    pub fn follow(&self, code: &str, token: Option<&str>) -> Socket {
        self.follow_at("/api/live", code, token).unwrap()
    }
}

impl Answer {
    /// Reads until the server closes the connection. An answer that was cut short is an error.
    pub fn read(mut stream: TcpStream) -> io::Result<Answer> {
        let mut bytes = Vec::new();
        // A server that refuses a body unread resets the connection after its answer.
        stream.read_to_end(&mut bytes).ok();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        if length.is_some_and(|length| body.len() < length) {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Ok(Answer { status, head: head.to_owned(), body: body.to_owned() })
    }

    /// The JSON of an answer that must be a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    /// The sentence of an answer that must be a refusal with this status.
    #[track_caller]
    pub fn refused(&self, status: u16) -> String {
        assert_eq!(self.status, status, "{}", self.body);
        serde_json::from_str::<Value>(&self.body).unwrap()["error"].as_str().unwrap().to_owned()
    }
}

impl Socket {
    /// The next view, unless the server closes the socket.
    pub fn view(&mut self) -> Option<Value> {
        loop {
            match self.0.read().ok()? {
                Message::Text(text) if text != "{}" => return Some(serde_json::from_str(&text).unwrap()),
                Message::Close(_) => return None,
                _ => {}
            }
        }
    }

    /// Reads past one message, and returns whether there was one.
    pub fn skip(&mut self) -> bool {
        self.0.read().is_ok()
    }

    pub fn view_where(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::from_fn(|| self.view()).find(is_wanted).expect("the socket stays open")
    }

    pub fn send(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }
}
