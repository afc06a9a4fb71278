//! Who sends a request.

use std::{convert::Infallible, net::IpAddr, sync::Arc};

use amazons_rooms::{Network, Token};
use amazons_words::Language;
use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
    response::Response,
};

use crate::{failure::Failure, shared::Shared, visitor::Visitor};

/// Where a request comes from, once a proxy's word is taken into account.
#[derive(Clone, Copy)]
pub struct Origin {
    pub ip: IpAddr,
    /// From a browser on the server's own computer, and through no proxy.
    pub is_local: bool,
}

#[derive(Clone)]
pub struct Caller {
    pub visitor: Visitor,
    pub is_local: bool,
    /// For a request that does not name its own.
    pub language: Language,
    pub token: Option<Token>,
}

impl Caller {
    /// The answer, or else the failure in the caller's language.
    pub fn respond(&self, result: Result<Response, Failure>) -> Response {
        result.unwrap_or_else(|failure| failure.response(self.language))
    }

    /// Whose share of the store a new room takes.
    pub fn network(&self) -> Network {
        Network((!self.is_local).then(|| self.visitor.network()))
    }
}

impl FromRequestParts<Arc<Shared>> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Caller, Infallible> {
        if let Some(known) = parts.extensions.get::<Caller>() {
            return Ok(known.clone());
        }
        let text = |name| parts.headers.get(name).and_then(|value| value.to_str().ok());
        let credentials = text(header::AUTHORIZATION).and_then(|value| value.split_once(' '));
        let bearer = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let token = bearer.map(|(_, token)| Token::from(token.trim()));
        let Origin { ip, is_local } = *parts.extensions.get().expect("the guard has found the origin");
        let caller = Caller {
            visitor: shared.seats.visitor(ip, token.as_ref().map(Token::hash)),
            is_local,
            language: Language::for_locale(text(header::ACCEPT_LANGUAGE).unwrap_or_default()),
            token,
        };
        parts.extensions.insert(caller.clone());
        Ok(caller)
    }
}
