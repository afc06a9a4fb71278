//! Games between devices and classes, as the real program serves them over loopback.
#![cfg(unix)]

mod access;
mod addresses;
mod clocks;
mod kills;
mod limits;
mod owner;
mod rights;
mod routes;
mod shares;
mod store;
