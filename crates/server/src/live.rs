//! Live updates over a WebSocket, which does not count towards a browser's six connections to a host.
//!
//! The client's one message is `{"code": …, "token": …}`, so that no token is in an address. It then gets the whole
//! view after each change, and `{}` now and then. The socket closes if the view is refused; a plain request tells why.

use std::{sync::Arc, time::Duration};

use amazons_rooms::{Code, Reply, Request, RoomView, Token, Topic};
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
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, sleep_until, timeout};

use crate::{
    ask::{ask, pass_on},
    failure::Failure,
    quota::Permit,
    request::Caller,
    shared::Shared,
};

const HEARTBEAT: Duration = Duration::from_secs(8);
/// A client that has not answered so many pings in a row is gone.
const MISSED_PINGS: u32 = 2;
const MAX_MESSAGE_BYTES: usize = 1024;
/// Changes that come faster are sent as one.
const GAME_PACE: Duration = Duration::from_millis(25);
const CLASS_PACE: Duration = Duration::from_millis(250);

#[derive(Deserialize)]
struct Hello {
    code: Code,
    token: Option<Token>,
}

pub fn routes() -> Router<Arc<Shared>> {
    Router::new().route("/api/live", get(upgrade))
}

async fn upgrade(State(shared): State<Arc<Shared>>, caller: Caller, upgrade: WebSocketUpgrade) -> Response {
    let Some(greeting) = shared.limits.greetings.take(&caller.visitor, 1) else {
        return Failure::TooMany.response(caller.language);
    };
    let small = upgrade.read_buffer_size(MAX_MESSAGE_BYTES).write_buffer_size(0);
    small.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES).on_upgrade(async move |mut socket| {
        let mut permit = greeting;
        follow(&shared, caller, &mut socket, &mut permit).await;
        send(&mut socket, Message::Close(None)).await;
    })
}

/// What a socket takes of its visitor's quota, and the least time between two of its views. A teacher's is the largest.
fn weight_and_pace(view: &RoomView) -> (usize, Duration) {
    match (view.topic(), view.class()) {
        (Topic::Teaching(_), _) => (20, CLASS_PACE),
        (Topic::Room(_), Some(_)) if view.is_from_a_seat() => (3, CLASS_PACE),
        (Topic::Room(_), Some(_)) => (1, CLASS_PACE),
        (Topic::Room(_), None) => (1, GAME_PACE),
    }
}

/// Follows a room, and returns when either end has no more to say.
async fn follow(shared: &Shared, caller: Caller, socket: &mut WebSocket, permit: &mut Permit) -> Option<()> {
    let hello = timeout(HEARTBEAT, socket.recv()).await.ok()??.ok()?;
    let Hello { code, token } = serde_json::from_slice(&hello.into_data()).ok()?;
    let look = Request::Look { code, token: token.clone() };
    let as_known = || shared.seats.visitor(caller.visitor.ip, token.as_ref().map(Token::hash));
    let greeted = Caller { visitor: as_known(), token: token.clone(), ..caller.clone() };
    let Reply::Room(first) = ask(shared, &greeted, look.clone()).await.ok()? else { return None };
    let (weight, pace) = weight_and_pace(&first);
    *permit = shared.limits.sockets.take(&as_known(), weight)?;
    let attend = |view: &RoomView| view.attendance().map(|(topic, seat)| shared.hub.watch(topic, Some(seat)));
    let mut attendance = attend(&first);
    let mut watch = shared.hub.watch(first.topic(), None);
    drop(first);

    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut unanswered = 0;
    // The room may have changed since the first look, before it was watched.
    let mut is_stale = true;
    let mut next_view = Instant::now();
    loop {
        if std::mem::take(&mut is_stale) {
            sleep_until(next_view).await;
            next_view = Instant::now() + pace;
            watch.mark_seen();
            let Reply::Room(view) = pass_on(shared, &as_known(), look.clone()).await.ok()? else { return None };
            if let Some(token) = &token {
                shared.seats.note(&caller.visitor, token.hash(), &view);
            }
            // A child who was waiting has been let in.
            if attendance.is_none() && view.attendance().is_some() {
                *permit = shared.limits.sockets.take(&as_known(), weight_and_pace(&view).0)?;
                attendance = attend(&view);
            }
            send(socket, Message::text(serde_json::to_string(&shared.hub.attended(view)).ok()?)).await?;
        }
        tokio::select! {
            () = watch.changed() => is_stale = true,
            message = socket.recv() => match message?.ok()? {
                Message::Pong(_) if unanswered > 0 => unanswered = 0,
                // Nothing has asked for these, so a flood of them is read slowly.
                Message::Ping(_) | Message::Pong(_) => sleep(pace).await,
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
