//! The address at which a reverse proxy offers the server.

use std::{fmt, str::FromStr};

use axum::http::Uri;

/// An `http` or `https` address, perhaps with a path.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser sends it: in small letters, and without a default port.
    pub(crate) origin: String,
    pub(crate) host: String,
    /// The path has no slash at its end, so that of a whole host is empty.
    pub(crate) path: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        const EXPECTED: &str = "expected an address such as https://example.org/amazons/";
        let uri: Uri = text.parse().map_err(|_| EXPECTED)?;
        let (scheme, default_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(EXPECTED),
        };
        let host = uri.host().filter(|_| !text.contains(['@', '?', '#'])).ok_or(EXPECTED)?.to_ascii_lowercase();
        let port = uri.port_u16().filter(|&port| port != default_port).map(|port| format!(":{port}"));
        let origin = format!("{scheme}://{host}{}", port.unwrap_or_default());
        Ok(PublicUrl { origin, host, path: uri.path().trim_end_matches('/').to_owned() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}/", self.origin, self.path)
    }
}
