//! A connection that is kept alive, as a browser's is. It names its client as a proxy would.

use std::{io, net::Ipv4Addr};

use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

pub struct Connection {
    stream: BufReader<TcpStream>,
    client: Ipv4Addr,
}

impl Connection {
    pub async fn open(address: &str, client: Ipv4Addr) -> io::Result<Connection> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Connection { stream: BufReader::new(stream), client })
    }

    /// The body of the answer. Any status but 200 is an error.
    pub async fn post(&mut self, path: &str, token: &str, body: &Value) -> io::Result<Vec<u8>> {
        let body = body.to_string();
        let request = format!(
            "POST {path} HTTP/1.1\r\nhost: localhost\r\nx-forwarded-for: {}\r\nauthorization: Bearer {token}\r\n\
             content-length: {}\r\n\r\n{body}",
            self.client,
            body.len()
        );
        self.stream.write_all(request.as_bytes()).await?;

        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.stream.read_line(&mut head).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut answer = vec![0; length.ok_or(io::ErrorKind::InvalidData)?];
        self.stream.read_exact(&mut answer).await?;
        if head.starts_with("HTTP/1.1 200") {
            Ok(answer)
        } else {
            Err(io::Error::other(String::from_utf8_lossy(&answer)))
        }
    }
}
