//! Carries out requests against the store, inside a transaction that the caller holds.

mod classes;
mod games;
mod looking;
mod rounds;
mod teaching;

use chrono::NaiveDate;

use crate::{
    class::{Class, Table},
    code::Code,
    game::Game,
    refusal::Refusal,
    reply::{Reply, Topic},
    request::Request,
    store::Store,
};

pub struct Transaction<'a> {
    pub store: &'a Store,
    /// By the calendar.
    pub now: i64,
    pub today: NaiveDate,
    /// The milliseconds that clocks run by.
    pub uptime: u64,
    pub changed: Vec<Topic>,
    /// A name may have been deleted, which must not stay in the log.
    pub has_erased: bool,
}

impl<'a> Transaction<'a> {
    pub fn new(store: &'a Store, now: i64, today: NaiveDate, uptime: u64) -> Transaction<'a> {
        Transaction { store, now, today, uptime, changed: Vec::new(), has_erased: false }
    }

    pub fn handle(&mut self, request: &Request) -> Result<Reply, Refusal> {
        match request {
            Request::NewGame(terms) => self.new_game(terms),
            &Request::NewClass(from) => self.new_class(from),
            Request::Game { code, token, action } => self.act_in_game(*code, token.as_ref(), action),
            Request::Class { code, token, action } => self.act_in_class(*code, token.as_ref(), action),
            Request::Knock { code, knock } => self.knock(*code, knock),
            &Request::Solved { code, ref token, task, index } => self.mark_solved(code, token, task, index),
            &Request::Owner(action) => self.act_as_owner(action),
            Request::Look { code, token } => match self.look_at_game(*code, token.as_ref()) {
                Err(Refusal::UnknownCode) => {
                    let mut class = self.store.class(*code)?;
                    let role = class.role_of(token.as_ref())?;
                    self.class_reply(&mut class, role)
                }
                reply => reply,
            },
        }
    }

    /// A game with its players, and its class if it has one.
    fn game(&self, code: Code) -> Result<(Game, Option<Class>), Refusal> {
        let mut game = self.store.game(code)?;
        let Some(class) = game.class else { return Ok((game, None)) };
        let class = self.store.class(class)?;
        game.seats = class.seats_at(&self.store.table(class.code, code)?)?;
        Ok((game, Some(class)))
    }

    fn game_at(&self, class: &Class, table: &Table) -> Result<Game, Refusal> {
        let mut game = self.store.game(table.game)?;
        game.seats = class.seats_at(table)?;
        Ok(game)
    }

    fn save_game(&mut self, game: &mut Game) -> Result<(), Refusal> {
        game.revision += 1;
        self.store.put_game(game, self.now)?;
        self.changed.push(Topic::Room(game.code));
        self.changed.extend(game.class.map(Topic::Teaching));
        Ok(())
    }

    /// For a change to its pupils or its games, which everyone in it may see.
    fn save_class(&mut self, class: &mut Class) -> Result<(), Refusal> {
        class.tally = Some(class.tally_of(&self.store.history(class.code, &class.contest)?));
        self.changed.push(Topic::Room(class.code));
        self.save_for_teacher(class)
    }

    /// For a change that only the teacher sees.
    fn save_for_teacher(&mut self, class: &mut Class) -> Result<(), Refusal> {
        class.revision += 1;
        self.store.put_class(class, self.now)?;
        self.changed.push(Topic::Teaching(class.code));
        Ok(())
    }
}
