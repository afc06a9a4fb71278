//! Why a request has no answer, as a status and a sentence.

use amazons_app::Error;
use amazons_words::{Language, say};
use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// The controller said no.
    Refused(Error),
    /// The body did not arrive in time.
    Slow,
    /// This many requests are waiting already.
    Busy { waiting: usize },
    /// The work panicked, which is a bug of ours.
    Crashed,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Refused(error)
    }
}

impl Failure {
    pub fn response(&self, language: Language) -> Response {
        let status_and_text = match self {
            Failure::Refused(error @ Error::TooLarge) => (StatusCode::PAYLOAD_TOO_LARGE, error.text(language)),
            Failure::Refused(error) => (StatusCode::BAD_REQUEST, error.text(language)),
            Failure::Slow => (StatusCode::REQUEST_TIMEOUT, say!(language, "call-too-slow")),
            Failure::Busy { waiting } => {
                (StatusCode::SERVICE_UNAVAILABLE, say!(language, "server-busy", limit = waiting))
            }
            Failure::Crashed => (StatusCode::INTERNAL_SERVER_ERROR, say!(language, "ui-crashed")),
        };
        status_and_text.into_response()
    }
}
