//! One game on 10×10 with a clock. Each player has an address, a connection and a WebSocket.

use std::{io, net::Ipv4Addr, time::Duration};

use amazons_rules::{Move, Preset};
use futures_util::{SinkExt, StreamExt, future::join};
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep_until, timeout_at},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::{
    common::table::{random_move, text},
    http::Connection,
};

pub const PACE: Duration = Duration::from_secs(2);
pub const MOVES: u32 = 15;
/// A move that has not arrived this long after the game should have ended is lost.
const GRACE: Duration = Duration::from_secs(10);
const FIRST_CLIENT: Ipv4Addr = Ipv4Addr::new(10, 0, 0, 1);
const SOCKET_BUFFER_BYTES: usize = 4096;

type Socket = WebSocketStream<TcpStream>;

pub struct Game {
    code: String,
    moves: Vec<Move>,
    /// White and Black.
    seats: [Seat; 2],
    sockets: [Socket; 2],
}

struct Seat {
    connection: Connection,
    token: String,
}

impl Game {
    pub async fn open(address: &str, number: u32) -> io::Result<Game> {
        let clients = [0, 1].map(|side| Ipv4Addr::from_bits(FIRST_CLIENT.to_bits() + 2 * number + side));
        let clock = json!({"seconds": 600, "increment": 5});
        let terms = json!({"position": Preset::Standard.position(), "side": "white", "name": "Anna", "clock": clock});
        let (white, code) = Seat::take(address, clients[0], "/api/games", &terms).await?;
        let join = format!("/api/games/{code}/join");
        let (black, _) = Seat::take(address, clients[1], &join, &json!({"name": "Bo"})).await?;
        let sockets = [
            follow(address, clients[0], &code, &white.token).await?,
            follow(address, clients[1], &code, &black.token).await?,
        ];
        Ok(Game { code, moves: random_moves(number), seats: [white, black], sockets })
    }

    /// The delay of each move that arrived. It counts from when the move was due, so a late start hides nothing.
    pub async fn play(mut self, start: Instant) -> Vec<Duration> {
        let due = |ply: usize| start + PACE * ply as u32;
        let deadline = due(self.moves.len()) + GRACE;
        let path = format!("/api/games/{}/moves", self.code);
        let send = async {
            for (ply, mv) in self.moves.iter().enumerate() {
                sleep_until(due(ply)).await;
                let Seat { connection, token } = &mut self.seats[ply % 2];
                let body = json!({"move": mv, "ply": ply});
                let Ok(Ok(_)) = timeout_at(deadline, connection.post(&path, token, &body)).await else { return };
            }
        };
        let [white, black] = &mut self.sockets;
        let listen = join(arrivals(white, deadline), arrivals(black, deadline));
        let ((), (at_white, at_black)) = join(send, listen).await;
        let arrival = |ply: usize| if ply.is_multiple_of(2) { at_black.get(ply) } else { at_white.get(ply) };
        (0..self.moves.len()).filter_map(|ply| Some(*arrival(ply)? - due(ply))).collect()
    }
}

impl Seat {
    /// The seat, and the code of its game.
    async fn take(address: &str, client: Ipv4Addr, path: &str, body: &Value) -> io::Result<(Seat, String)> {
        let mut connection = Connection::open(address, client).await?;
        let key: Value = serde_json::from_slice(&connection.post(path, "", body).await?)?;
        Ok((Seat { connection, token: text(&key["token"]) }, text(&key["code"])))
    }
}

async fn follow(address: &str, client: Ipv4Addr, code: &str, token: &str) -> io::Result<Socket> {
    let mut request = format!("ws://{address}/api/live").into_client_request().map_err(io::Error::other)?;
    request.headers_mut().insert("x-forwarded-for", client.to_string().parse().map_err(io::Error::other)?);
    let config = WebSocketConfig::default().read_buffer_size(SOCKET_BUFFER_BYTES);
    let stream = TcpStream::connect(address).await?;
    let (mut socket, _) = client_async_with_config(request, stream, Some(config)).await.map_err(io::Error::other)?;
    socket.send(Message::text(json!({"code": code, "token": token}).to_string())).await.map_err(io::Error::other)?;
    Ok(socket)
}

/// When the socket first had each move.
async fn arrivals(socket: &mut Socket, deadline: Instant) -> Vec<Instant> {
    let mut times = Vec::new();
    while times.len() < MOVES as usize {
        let Ok(Some(Ok(message))) = timeout_at(deadline, socket.next()).await else { break };
        let view: Value = serde_json::from_slice(&message.into_data()).unwrap_or_default();
        if let Some(moves) = view["moves"].as_array() {
            times.resize(moves.len(), Instant::now());
        }
    }
    times
}

fn random_moves(seed: u32) -> Vec<Move> {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let mut position = Preset::Standard.position();
    let next = |_| {
        let mv = random_move(&position, &mut random).expect("no random game ends so early");
        position = position.play_unchecked(mv);
        mv
    };
    (0..MOVES).map(next).collect()
}
