//! The routes of the person who has started the server: their classes, and the copy of their library.
//!
//! They need the owner's key, and work only from the server's own computer. So a key that a class has seen on the
//! projector is of no use to it.

use std::sync::{Arc, PoisonError};

use amazons_api::MAX_CALL_BYTES;
use amazons_rooms::{LibraryChanges, OwnerAction, Refusal, Request, Token};
use axum::{
    Json, Router,
    body::Body,
    extract::{Path, State},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde_json::json;

use crate::{
    ask::pass_on,
    bodies::{malformed, receive},
    failure::Failure,
    owner::Owner,
    request::Caller,
    rooms::response_of,
    shared::Shared,
};

/// One record may be as large as a call, and grows by its escapes.
const MAX_CHANGES_BYTES: usize = 2 * MAX_CALL_BYTES;

type Server = State<Arc<Shared>>;

pub fn routes() -> Router<Arc<Shared>> {
    Router::new()
        .route("/api/owner/key", post(key))
        .route("/api/owner/classes", get(classes))
        .route("/api/owner/classes/{code}", post(class_key))
        .route("/api/owner/library", post(library))
}

/// The owner, if the caller's token passes as theirs.
fn owner<'a>(shared: &'a Shared, caller: &Caller, passes: fn(&Owner, &Token) -> bool) -> Result<&'a Owner, Failure> {
    let token = caller.token.as_ref().ok_or(Refusal::NoToken)?;
    let owner = shared.settings.owner.as_ref().filter(|owner| caller.is_local && passes(owner, token));
    Ok(owner.ok_or(Refusal::WrongToken)?)
}

fn is_key(owner: &Owner, token: &Token) -> bool {
    owner.key.hash() == token.hash()
}

async fn key(State(shared): Server, caller: Caller) -> Response {
    let owner = owner(&shared, &caller, |owner, token| is_key(owner, token) || owner.redeems(token));
    caller.respond(owner.map(|owner| Json(json!({"key": owner.key})).into_response()))
}

async fn classes(State(shared): Server, caller: Caller) -> Response {
    caller.respond(act(&shared, &caller, Ok(OwnerAction::List)).await)
}

async fn class_key(State(shared): Server, caller: Caller, Path(code): Path<String>) -> Response {
    caller.respond(act(&shared, &caller, code.parse().map(OwnerAction::NewKey)).await)
}

async fn act(shared: &Shared, caller: &Caller, action: Result<OwnerAction, Refusal>) -> Result<Response, Failure> {
    owner(shared, caller, is_key)?;
    response_of(shared, caller, pass_on(shared, &caller.visitor, Request::Owner(action?)).await?).await
}

async fn library(State(shared): Server, caller: Caller, body: Body) -> Response {
    let news = async {
        owner(&shared, &caller, is_key)?;
        let bytes = receive(&shared.limits, &caller.visitor, body, MAX_CHANGES_BYTES).await?;
        let (shared, caller) = (Arc::clone(&shared), caller.clone());
        let exchange = move || {
            let changes: LibraryChanges = serde_json::from_slice(&bytes).map_err(malformed)?;
            let file = owner(&shared, &caller, is_key)?.file.as_ref().map_err(|&trouble| Refusal::from(trouble))?;
            let news = file.lock().unwrap_or_else(PoisonError::into_inner).exchange(&changes);
            Ok(Json(news.map_err(Refusal::from)?).into_response())
        };
        tokio::task::spawn_blocking(exchange).await.map_err(|_| Failure::Crashed)?
    };
    caller.respond(news.await)
}
