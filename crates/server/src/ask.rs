//! Takes a visitor's request to the rooms, within the limits on guessing and on creating.

use std::time::Instant;

use amazons_rooms::{GameAction, Refusal, Reply, Request};

use crate::{failure::Failure, rate::Rate, request::Caller, shared::Shared, visitor::Visitor};

pub async fn ask(shared: &Shared, caller: &Caller, request: Request) -> Result<Reply, Failure> {
    let limits = &shared.limits;
    let address = caller.visitor.unseated();
    let is_joining = matches!(request, Request::Game { action: GameAction::Join { .. }, .. } | Request::Knock { .. });
    let reply = match request.code() {
        None => charged(&limits.creating, &address, pass_on(shared, &caller.visitor, request), Result::is_ok).await,
        // One child's guesses must not keep a late classmate out.
        Some(code) if shared.seats.is_class_near(&address, code) => pass_on(shared, &caller.visitor, request).await,
        Some(_) if caller.token.is_none() || is_joining => {
            charged(&limits.guessing, &address, pass_on(shared, &caller.visitor, request), was_wrong).await
        }
        // A right token is answered even past the limit, so guesses stop no game. A wrong one learns nothing then.
        Some(_) => match pass_on(shared, &caller.visitor, request).await {
            reply if was_wrong(&reply) && !limits.guessing.admit(&address, Instant::now()) => Err(Failure::TooMany),
            reply => reply,
        },
    };
    if let (Some(token), Ok(Reply::Room(view)), false) = (&caller.token, &reply, is_joining) {
        shared.seats.note(&caller.visitor, token.hash(), view);
    }
    reply
}

/// Passes a request on in the visitor's turn.
pub async fn pass_on(shared: &Shared, visitor: &Visitor, request: Request) -> Result<Reply, Failure> {
    let limits = &shared.limits;
    let quota = if request.is_heavy() || visitor.is_teacher { &limits.heavy_work } else { &limits.light_work };
    shared.rooms.ask(request, quota.wait(visitor, 1).await).await
}

fn was_wrong(reply: &Result<Reply, Failure>) -> bool {
    matches!(reply, Err(Failure::Room(Refusal::UnknownCode | Refusal::WrongToken)))
}

/// A request is counted before its answer, or all that are sent at once would pass on the room for one.
async fn charged(
    rate: &Rate,
    visitor: &Visitor,
    asking: impl Future<Output = Result<Reply, Failure>>,
    counts: fn(&Result<Reply, Failure>) -> bool,
) -> Result<Reply, Failure> {
    if !rate.admit(visitor, Instant::now()) {
        return Err(Failure::TooMany);
    }
    let reply = asking.await;
    if !counts(&reply) {
        rate.refund(visitor);
    }
    reply
}
