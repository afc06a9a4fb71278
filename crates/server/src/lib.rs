//! The browser app over HTTP, with games between devices and classes. It serves only the files built into it.
//!
//! One thread serves the rooms, and the requests that arrive while it syncs the disk make its next batch. After a change,
//! each WebSocket that watches the room asks for its own view again, with its own token. Searches have threads of their
//! own, so a tap never waits for one. Whatever a visitor can use up goes through a rate or a quota in `limits`.

mod actor;
mod adapters;
mod ask;
mod bodies;
mod connections;
mod contact;
mod failure;
mod guard;
mod hub;
mod invitation;
mod limits;
mod live;
mod log;
mod owner;
mod owner_routes;
mod page;
mod pool;
mod public_url;
mod quota;
mod rate;
mod reports;
mod request;
mod rooms;
mod shared;
mod visitor;

use std::{
    io,
    net::TcpListener,
    sync::{Arc, atomic::AtomicBool},
};

use amazons_rooms::Rooms;
use axum::{Router, middleware};

pub use adapters::{LanAddress, lan_addresses, url_of};
pub use contact::Contact;
pub use owner::Owner;
pub use public_url::PublicUrl;
pub use shared::Settings;
use shared::Shared;

/// Serves until `stop` is raised. Then it finishes the changes that are under way, and closes the store.
pub fn serve(listener: TcpListener, settings: Settings, rooms: Rooms, stop: &AtomicBool) -> io::Result<()> {
    let (shared, rooms_thread) = Shared::start(settings, listener.local_addr()?, rooms);
    let shared = Arc::new(shared);
    let api = page::calls()
        .merge(rooms::routes())
        .merge(live::routes())
        .merge(invitation::routes())
        .merge(owner_routes::routes());
    let counted = api.route_layer(middleware::from_fn_with_state(Arc::clone(&shared), guard::count));
    let routes = counted.fallback(axum::routing::get(page::file)).with_state(Arc::clone(&shared));
    // The guard may change the path, so it must come before the routing.
    let guard = middleware::from_fn_with_state(Arc::clone(&shared), guard::check);
    let router = Router::new().fallback_service(routes).layer(guard);

    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let served = runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        connections::accept(listener, router, &shared.limits.connections, &shared.settings.contact, stop).await;
        Ok(())
    });
    // Searches that nobody waits for any more are not waited for either.
    runtime.shutdown_background();
    shared.rooms.stop();
    rooms_thread.join().map_err(|_| io::Error::other("the store's thread has panicked"))?;
    served
}
