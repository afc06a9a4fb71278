//! Why a request has no answer, as a status and a sentence.

use std::time::Duration;

use amazons_api::Error;
use amazons_rooms::{Refusal, Trouble};
use amazons_words::{Language, say};
use axum::{
    Json,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::json;

/// The seconds after which every limit has room for one more.
const RETRY_AFTER: u16 = 10;
/// A client that asks again at once would otherwise keep the server as busy refusing as it would be answering.
pub const PAUSE_BEFORE_REFUSING: Duration = Duration::from_millis(250);

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// The controller said no.
    Refused(Error),
    /// The rooms said no.
    Room(Refusal),
    /// The body did not arrive in time.
    Slow,
    /// The body is larger than a game or a class has any use for.
    Oversized,
    /// The system has no thread to give.
    Busy,
    /// The visitor has passed one of the limits.
    TooMany,
    /// The work panicked, which is a bug of ours.
    Crashed,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Refused(error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Room(refusal)
    }
}

impl Failure {
    /// JSON whose `error` is the sentence.
    pub fn response(&self, language: Language) -> Response {
        let (status, text) = match self {
            Failure::Refused(error @ (Error::TooLarge | Error::TooMany)) => {
                (StatusCode::PAYLOAD_TOO_LARGE, error.text(language))
            }
            Failure::Refused(error) => (StatusCode::BAD_REQUEST, error.text(language)),
            Failure::Room(refusal) => (status_of(refusal), refusal.text(language)),
            Failure::Slow => (StatusCode::REQUEST_TIMEOUT, say!(language, "call-too-slow")),
            Failure::Oversized => (StatusCode::PAYLOAD_TOO_LARGE, say!(language, "room-oversized")),
            Failure::Busy => (StatusCode::SERVICE_UNAVAILABLE, say!(language, "server-busy")),
            Failure::TooMany => (StatusCode::TOO_MANY_REQUESTS, say!(language, "too-many-requests")),
            Failure::Crashed => (StatusCode::INTERNAL_SERVER_ERROR, say!(language, "ui-crashed")),
        };
        let mut response = (status, Json(json!({"error": text}))).into_response();
        let advice = match status {
            StatusCode::TOO_MANY_REQUESTS => Some((header::RETRY_AFTER, HeaderValue::from(RETRY_AFTER))),
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))),
            _ => None,
        };
        response.headers_mut().extend(advice);
        response
    }
}

fn status_of(refusal: &Refusal) -> StatusCode {
    use Refusal::*;
    match refusal {
        UnknownCode => StatusCode::NOT_FOUND,
        NoToken => StatusCode::UNAUTHORIZED,
        WrongToken => StatusCode::FORBIDDEN,
        Malformed(_) => StatusCode::BAD_REQUEST,
        BadName | BadPosition | BadClock | NotSolved | NotAMove | Illegal(_) => StatusCode::UNPROCESSABLE_ENTITY,
        SeatsTaken | NoOpponent | NotYourTurn | Stale | GameOver | CannotOffer | NotWalledOff => StatusCode::CONFLICT,
        DoorClosed | DoorCrowded | PassUsed | NameTaken | ClassFull | ClassCrowded | NotInClass => StatusCode::CONFLICT,
        RoundUnfinished | NobodyToPair | AllHaveMet | OthersAreAway | NotInThisRound | CannotResume => {
            StatusCode::CONFLICT
        }
        Unreadable => StatusCode::INTERNAL_SERVER_ERROR,
        ShareUsed | ServerFull | Storage(Trouble::Full) => StatusCode::INSUFFICIENT_STORAGE,
        Storage(_) => StatusCode::SERVICE_UNAVAILABLE,
    }
}
