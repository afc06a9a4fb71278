//! The person who has started the server.

use std::{
    path::Path,
    sync::{Mutex, PoisonError},
};

use amazons_rooms::{Token, TokenHash, Trouble};

/// The owner's key and file.
pub struct Owner {
    pub(crate) key: Token,
    /// The ticket gives the key, once. The command that opens a browser can be seen by every user of the computer.
    ticket: Mutex<Option<TokenHash>>,
    pub(crate) file: Result<Mutex<amazons_rooms::Owner>, Trouble>,
}

impl Owner {
    /// If the folder cannot be used, the key lasts for this run alone.
    pub fn of(folder: &Path) -> Owner {
        let file = amazons_rooms::Owner::open(folder).and_then(|file| Ok((file.key()?, file)));
        let key = file.as_ref().map_or_else(|_| Token::random(), |(key, _)| key.clone());
        Owner { key, ticket: Mutex::default(), file: file.map(|(_, file)| Mutex::new(file)) }
    }

    /// The link for the owner's own eyes, given the server's address.
    pub fn link(&self, address: &str) -> String {
        link_with(address, &self.key)
    }

    /// A link that works once.
    pub fn ticket(&self, address: &str) -> String {
        let ticket = Token::random();
        *self.ticket.lock().unwrap_or_else(PoisonError::into_inner) = Some(ticket.hash());
        link_with(address, &ticket)
    }

    pub(crate) fn redeems(&self, token: &Token) -> bool {
        let mut ticket = self.ticket.lock().unwrap_or_else(PoisonError::into_inner);
        ticket.take_if(|ticket| *ticket == token.hash()).is_some()
    }
}

fn link_with(address: &str, token: &Token) -> String {
    format!("{address}#owner={}", token.secret())
}
