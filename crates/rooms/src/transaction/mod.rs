//! Carries out requests against the store, inside a transaction that the caller holds.

mod classes;
mod games;
mod teaching;

use amazons_rules::Side;

use crate::{
    class::{BoardView, Class, Role},
    game::Game,
    refusal::Refusal,
    request::{Moment, Reply, Request, RoomView, Topic},
    store::Store,
};

pub struct Transaction<'a> {
    pub store: &'a Store,
    pub now: Moment,
    /// The milliseconds that clocks run by.
    pub uptime: u64,
    pub changed: Vec<Topic>,
}

impl Transaction<'_> {
    pub fn handle(&mut self, request: &Request) -> Result<Reply, Refusal> {
        match request {
            Request::NewGame(terms) => self.new_game(terms),
            Request::NewClass => self.new_class(),
            Request::Game { code, token, action } => self.act_in_game(*code, token.as_ref(), action),
            Request::Class { code, token, action } => self.act_in_class(*code, token.as_ref(), action),
            Request::Look { code, token } => match self.look_at_game(*code, token.as_ref()) {
                Err(Refusal::UnknownCode) => {
                    let class = self.store.class(*code)?;
                    Ok(self.class_reply(&class, class.role_of(token.as_ref())?))
                }
                reply => reply,
            },
        }
    }

    fn game_reply(&self, game: &Game, you: Option<Side>) -> Reply {
        Reply::Room(RoomView::Game(Box::new(game.view(you, self.uptime))))
    }

    fn class_reply(&self, class: &Class, role: Role) -> Reply {
        let board = |code| self.store.game(code).map(BoardView::new).ok();
        Reply::Room(RoomView::Class(Box::new(class.view(role, board))))
    }

    fn save_game(&mut self, game: &mut Game) -> Result<(), Refusal> {
        game.revision += 1;
        self.store.put_game(game, self.now.unix)?;
        self.changed.push(Topic::Room(game.code));
        self.changed.extend(game.class.map(Topic::Teaching));
        Ok(())
    }

    fn save_class(&mut self, class: &mut Class) -> Result<(), Refusal> {
        class.revision += 1;
        self.store.put_class(class, self.now.unix)?;
        self.changed.extend([Topic::Room(class.code), Topic::Teaching(class.code)]);
        Ok(())
    }
}
