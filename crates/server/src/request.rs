//! What routes need to know of a request: who sends it, and its body.

use std::{convert::Infallible, time::Duration};

use amazons_api::Error;
use amazons_rooms::Token;
use amazons_words::Language;
use axum::{
    body::{Body, Bytes, to_bytes},
    extract::FromRequestParts,
    http::{header, request::Parts},
};

use crate::{failure::Failure, limits::Client};

/// How long a body may take to arrive.
const UPLOAD_TIME: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Caller {
    pub client: Client,
    /// For a request that does not name its own.
    pub language: Language,
    pub token: Option<Token>,
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Caller, Infallible> {
        let text = |name| parts.headers.get(name).and_then(|value| value.to_str().ok());
        let credentials = text(header::AUTHORIZATION).and_then(|value| value.split_once(' '));
        let bearer = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(Caller {
            client: *parts.extensions.get().expect("the guard has named the client"),
            language: Language::for_locale(text(header::ACCEPT_LANGUAGE).unwrap_or_default()),
            token: bearer.map(|(_, token)| Token::from(token.trim())),
        })
    }
}

pub async fn receive(body: Body, limit: usize) -> Result<Bytes, Failure> {
    let arrived = tokio::time::timeout(UPLOAD_TIME, to_bytes(body, limit)).await.map_err(|_| Failure::Slow)?;
    Ok(arrived.map_err(|_| Error::TooLarge)?)
}
