//! Why a request has no answer, as a status and a sentence.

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
    /// This many requests are waiting already.
    Busy { waiting: usize },
    /// The client has passed one of its limits.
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
            Failure::Refused(error @ Error::TooLarge) => (StatusCode::PAYLOAD_TOO_LARGE, error.text(language)),
            Failure::Refused(error) => (StatusCode::BAD_REQUEST, error.text(language)),
            Failure::Room(refusal) => (status_of(refusal), refusal.text(language)),
            Failure::Slow => (StatusCode::REQUEST_TIMEOUT, say!(language, "call-too-slow")),
            Failure::Oversized => (StatusCode::PAYLOAD_TOO_LARGE, say!(language, "room-oversized")),
            Failure::Busy { waiting } => {
                (StatusCode::SERVICE_UNAVAILABLE, say!(language, "server-busy", limit = waiting))
            }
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
        BadName | BadPosition | BadClock | NotAMove | Illegal(_) => StatusCode::UNPROCESSABLE_ENTITY,
        SeatsTaken | NoOpponent | NotYourTurn | Stale | GameOver | CannotOffer | NotWalledOff => StatusCode::CONFLICT,
        DoorClosed | NameTaken | ClassFull | ClassCrowded | NotInClass => StatusCode::CONFLICT,
        RoundUnfinished | NobodyToPair | AllHaveMet => StatusCode::CONFLICT,
        Unreadable => StatusCode::INTERNAL_SERVER_ERROR,
        ServerFull | Storage(Trouble::Full) => StatusCode::INSUFFICIENT_STORAGE,
        Storage(_) => StatusCode::SERVICE_UNAVAILABLE,
    }
}
