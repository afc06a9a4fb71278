//! Requests about one game.

use amazons_rules::{BySide, Move};

use super::Transaction;
use crate::{
    code::Code,
    game::{Game, Seat, Terms},
    name::nickname,
    refusal::{Refusal, Trouble},
    reply::{Key, Reply, Topic},
    request::{GameAction, NewGame},
    token::Token,
};

impl Transaction<'_> {
    pub(super) fn new_game(&mut self, asked: &NewGame) -> Result<Reply, Refusal> {
        let terms = Terms::new(&asked.position, asked.clock)?;
        let token = Token::random();
        let seat = Seat { name: nickname(&asked.name)?, key: Some(token.hash()) };
        let seats = BySide::from_fn(|side| (side == asked.side).then(|| seat.clone()));
        let code = self.store.unused_code()?;
        self.save_game(&mut Game::new(code, terms, seats, self.today))?;
        self.store.charge_game(code, self.store.bucket_of(asked.from)?)?;
        Ok(Reply::Key(Key { code, token }))
    }

    pub(super) fn act_in_game(
        &mut self,
        code: Code,
        token: Option<&Token>,
        action: &GameAction,
    ) -> Result<Reply, Refusal> {
        let seated = || -> Result<_, Refusal> {
            let (game, _) = self.game(code)?;
            Ok((game.side_of(token)?, game))
        };
        let now = self.uptime;
        match action {
            GameAction::Look {} => self.look_at_game(code, token),
            GameAction::Join { name, token } => self.join_game(code, name, token.as_ref()),
            GameAction::Move { text, ply, takebacks } => {
                let (side, mut game) = seated()?;
                let mv: Move = text.parse().map_err(|_| Refusal::NotAMove)?;
                if !game.has_move(side, mv, *ply) {
                    game.check_fresh(Some(*ply), *takebacks)?;
                    game.play(side, mv, now)?;
                    self.save_progress(&mut game)?;
                }
                Ok(self.game_reply(&game, Some(side)))
            }
            GameAction::Resign {} => {
                let (side, mut game) = seated()?;
                let was_over = game.played().outcome().is_some();
                game.resign(side, now)?;
                if !was_over {
                    self.save_progress(&mut game)?;
                }
                Ok(self.game_reply(&game, Some(side)))
            }
            GameAction::Withdraw {} => {
                let (_, game) = seated()?;
                if game.has_both_players() {
                    return Err(Refusal::SeatsTaken);
                }
                self.store.delete_game(code)?;
                self.changed.push(Topic::Room(code));
                self.has_erased = true;
                Ok(Reply::Deleted)
            }
            GameAction::Offer { kind, ply } => {
                let (side, mut game) = seated()?;
                game.check_fresh(*ply, None)?;
                let is_rematch = game.offer(side, *kind, now)?;
                self.save_agreement(&mut game, is_rematch)?;
                Ok(self.game_reply(&game, Some(side)))
            }
            GameAction::Answer { kind, accept } => {
                let (side, mut game) = seated()?;
                let is_rematch = game.answer(side, *kind, *accept, now);
                self.save_agreement(&mut game, is_rematch)?;
                Ok(self.game_reply(&game, Some(side)))
            }
        }
    }

    fn join_game(&mut self, code: Code, name: &str, chosen: Option<&Token>) -> Result<Reply, Refusal> {
        let (mut game, _) = self.game(code)?;
        let token = Token::chosen_or_random(chosen)?;
        if game.side_of(Some(&token)).is_err() {
            game.join(Seat { name: nickname(name)?, key: Some(token.hash()) })?;
            self.save_game(&mut game)?;
        }
        Ok(Reply::Key(Key { code, token }))
    }

    fn save_agreement(&mut self, game: &mut Game, is_rematch: bool) -> Result<(), Refusal> {
        if is_rematch {
            let code = self.store.unused_code()?;
            self.save_game(&mut game.rematch(code, self.today))?;
            self.store.charge_game(code, self.store.creator_of_game(game.code)?)?;
            game.next = Some(code);
        }
        self.save_progress(game)
    }

    /// Saves a game, and tells its class if it has ended.
    fn save_progress(&mut self, game: &mut Game) -> Result<(), Refusal> {
        self.save_game(game)?;
        let Some((class, outcome)) = game.class.zip(game.played().outcome()) else { return Ok(()) };
        let table = self.store.table(class, game.code)?;
        if table.winner.is_some() {
            return Ok(());
        }
        let mut class = self.store.class(class)?;
        self.count_result(&mut class, &table, Some(outcome.winner))?;
        self.note_presence(&class, [table.white, table.black].into_iter().filter(|_| game.have_both_moved()))?;
        self.save_class(&mut class)
    }

    /// Ends every game whose clock has run out.
    pub fn call_time(&mut self) -> Result<(), Trouble> {
        while let Some((code, _)) = self.store.first_deadline()?.filter(|&(_, deadline)| deadline <= self.uptime) {
            let ended = self.store.game(code).and_then(|mut game| {
                game.charge(self.uptime);
                self.save_progress(&mut game)
            });
            match ended {
                Err(Refusal::Storage(trouble)) => return Err(trouble),
                // One game that cannot be read must not stop all the clocks.
                Err(_) => self.store.forget_deadline(code)?,
                Ok(()) => {}
            }
        }
        Ok(())
    }
}
