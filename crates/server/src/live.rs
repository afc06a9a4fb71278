//! Live updates over a WebSocket, which does not count towards a browser's six connections to a host.
//!
//! The client's one message is `{"code": …, "token": …}`, so that no token is in an address. It then gets the whole
//! view after each change, and `{}` now and then. The socket closes if the view is refused; a plain request tells why.

use std::{sync::Arc, time::Duration};

use amazons_rooms::{Code, Reply, Request, Token};
use axum::{
    Router,
    body::Bytes,
    extract::{
        State, WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
    routing::get,
};
use serde::Deserialize;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use crate::{failure::Failure, request::Caller, rooms, shared::Shared};

const HEARTBEAT: Duration = Duration::from_secs(8);
/// A client that has not answered so many pings in a row is gone.
const MISSED_PINGS: u32 = 2;
const MAX_MESSAGE_BYTES: usize = 1024;

#[derive(Deserialize)]
struct Hello {
    code: Code,
    token: Option<Token>,
}

pub fn routes() -> Router<Arc<Shared>> {
    Router::new().route("/api/live", get(upgrade))
}

async fn upgrade(State(shared): State<Arc<Shared>>, caller: Caller, upgrade: WebSocketUpgrade) -> Response {
    let Some(permit) = shared.limits.sockets.take(Some(caller.client)) else {
        return Failure::TooMany.response(caller.language);
    };
    let small = upgrade.read_buffer_size(MAX_MESSAGE_BYTES).write_buffer_size(0);
    small.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES).on_upgrade(async move |mut socket| {
        follow(&shared, caller, &mut socket).await;
        send(&mut socket, Message::Close(None)).await;
        drop(permit);
    })
}

/// It returns when either end has no more to say.
async fn follow(shared: &Shared, caller: Caller, socket: &mut WebSocket) -> Option<()> {
    let hello = timeout(HEARTBEAT, socket.recv()).await.ok()??.ok()?;
    let Hello { code, token } = serde_json::from_slice(&hello.into_data()).ok()?;
    let look = Request::Look { code, token: token.clone() };
    let Reply::Room(first) = rooms::ask(shared, &Caller { token, ..caller }, look.clone()).await.ok()? else {
        return None;
    };
    let _attendance = first.attendance().map(|(topic, seat)| shared.hub.watch(topic, Some(seat)));
    let mut watch = shared.hub.watch(first.topic(), None);
    drop(first);

    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut unanswered = 0;
    // The room may have changed since the first look, before it was watched.
    let mut is_stale = true;
    loop {
        if std::mem::take(&mut is_stale) {
            let Reply::Room(view) = shared.rooms.ask(look.clone()).await.ok()? else { return None };
            send(socket, Message::text(serde_json::to_string(&shared.hub.attended(view)).ok()?)).await?;
        }
        tokio::select! {
            () = watch.changed() => is_stale = true,
            message = socket.recv() => match message?.ok()? {
                Message::Pong(_) => unanswered = 0,
                Message::Ping(_) => {}
                _ => return None,
            },
            _ = heartbeat.tick() => {
                unanswered += 1;
                if unanswered > MISSED_PINGS {
                    return None;
                }
                // A page cannot see pings, so it gets a sign of life of its own.
                send(socket, Message::text("{}")).await?;
                send(socket, Message::Ping(Bytes::new())).await?;
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(HEARTBEAT, socket.send(message)).await.ok()?.ok()
}
