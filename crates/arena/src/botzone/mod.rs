//! Botzone's protocol: simple and JSON, each of them also long-running.

mod client;
mod request;
mod server;
mod wire;

pub(crate) use client::Client;
pub use server::serve;
pub(crate) use wire::Format;
