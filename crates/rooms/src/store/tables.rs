//! The rounds of a class's contests: who has played whom, and who had a bye.

use amazons_pairing::{Pairing, Round};
use amazons_rules::Side;
use rusqlite::{Params, Row};

use super::{Store, json, parse};
use crate::{
    class::{Contest, PupilId, Table},
    code::Code,
    refusal::{Refusal, Trouble},
};

fn winner(white_won: Option<bool>) -> Option<Side> {
    white_won.map(|white_won| if white_won { Side::White } else { Side::Black })
}

impl Store {
    /// `rest` follows the name of the table in the query.
    fn tables(&self, rest: &str, parameters: impl Params) -> Result<Vec<Table>, Trouble> {
        let read = |row: &Row| {
            Ok(Table {
                id: row.get(0)?,
                contest: row.get(1)?,
                round: row.get(2)?,
                white: row.get(3)?,
                black: row.get(4)?,
                game: row.get(5)?,
                winner: winner(row.get(6)?),
                number: row.get(7)?,
            })
        };
        self.rows(
            &format!("SELECT id, contest, round, white, black, game, white_won, number FROM tables {rest}"),
            parameters,
            read,
        )
    }

    pub fn table(&self, class: Code, game: Code) -> Result<Table, Refusal> {
        self.tables("WHERE game = ? AND class = ?", [game, class])?.pop().ok_or(Refusal::NotInClass)
    }

    pub fn table_with_id(&self, id: u32) -> Result<Option<Table>, Trouble> {
        Ok(self.tables("WHERE id = ?", [id])?.pop())
    }

    pub fn all_tables(&self, class: Code) -> Result<Vec<Table>, Trouble> {
        self.tables("WHERE class = ? ORDER BY contest, round, id", [class])
    }

    pub fn count_tables(&self, class: Code) -> Result<usize, Trouble> {
        let count: Option<u32> = self.value("SELECT count(*) FROM tables WHERE class = ?", [class])?;
        Ok(count.unwrap_or_default() as usize)
    }

    /// The earliest first.
    pub fn unfinished_tables(&self, class: Code) -> Result<Vec<Table>, Trouble> {
        self.tables("INDEXED BY tables_unfinished WHERE class = ? AND white_won IS NULL ORDER BY id", [class])
    }

    pub fn tables_of_last_round(&self, class: Code, contest: &Contest) -> Result<Vec<Table>, Trouble> {
        self.tables("WHERE class = ? AND contest = ? AND round = ?", (class, contest.number, contest.rounds))
    }

    /// Finished ones, the latest first.
    pub fn tables_before_last_round(&self, class: Code, contest: &Contest, most: u32) -> Result<Vec<Table>, Trouble> {
        let rest = "WHERE class = ? AND contest = ? AND round < ? AND white_won IS NOT NULL
                    ORDER BY round DESC, id DESC LIMIT ?";
        self.tables(rest, (class, contest.number, contest.rounds, most))
    }

    /// A pupil's finished ones, from the first after a given one.
    pub fn tables_of(&self, class: Code, pupil: PupilId, after: u32, most: u32) -> Result<Vec<Table>, Trouble> {
        let rest = "WHERE id IN (SELECT id FROM tables WHERE class = ?1 AND white = ?2 AND id > ?3
                       UNION ALL SELECT id FROM tables WHERE class = ?1 AND black = ?2 AND id > ?3)
                    AND white_won IS NOT NULL ORDER BY id LIMIT ?4";
        self.tables(rest, (class, pupil, after, most))
    }

    /// The number of a pupil's latest table that is finished.
    pub fn last_table_of(&self, class: Code, pupil: PupilId) -> Result<Option<u32>, Trouble> {
        let latest_as = |side| {
            let sql = format!(
                "SELECT id FROM tables WHERE class = ? AND {side} = ? AND white_won IS NOT NULL ORDER BY id DESC LIMIT 1"
            );
            self.value(&sql, (class, pupil))
        };
        Ok(latest_as("white")?.max(latest_as("black")?))
    }

    /// A contest's rounds, as pairing needs them.
    pub fn history(&self, class: Code, contest: &Contest) -> Result<Vec<Round>, Refusal> {
        let mut rounds: Vec<Round> = vec![Round::default(); contest.rounds as usize];
        let of_contest = (class, contest.number);
        let index = |row: &Row| row.get::<_, u32>(0).map(|round| round.saturating_sub(1) as usize);
        let sql =
            "SELECT round, white, black, white_won FROM tables WHERE class = ? AND contest = ? ORDER BY round, id";
        let read = |row: &Row| {
            Ok((index(row)?, Pairing { white: row.get(1)?, black: row.get(2)?, winner: winner(row.get(3)?) }))
        };
        for (index, pairing) in self.rows(sql, of_contest, read)? {
            rounds.get_mut(index).ok_or(Refusal::Unreadable)?.pairings.push(pairing);
        }
        let sql = "SELECT round, pupil FROM byes WHERE class = ? AND contest = ?";
        for (index, pupil) in self.rows(sql, of_contest, |row| Ok((index(row)?, row.get(1)?)))? {
            rounds.get_mut(index).ok_or(Refusal::Unreadable)?.byes.push(pupil);
        }
        Ok(rounds)
    }

    /// In the contest's last round, with its number.
    pub fn add_table(
        &self,
        class: Code,
        contest: &Contest,
        (pairing, number): (Pairing, u32),
        game: Code,
    ) -> Result<(), Trouble> {
        let sql = "INSERT INTO tables (game, class, contest, round, white, black, number) VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.run(sql, (game, class, contest.number, contest.rounds, pairing.white, pairing.black, number)).map(drop)
    }

    /// Likewise.
    pub fn add_bye(&self, class: Code, contest: &Contest, pupil: PupilId) -> Result<(), Trouble> {
        self.run("INSERT INTO byes VALUES (?, ?, ?, ?)", (class, contest.number, contest.rounds, pupil)).map(drop)
    }

    /// Likewise.
    pub fn delete_bye(&self, class: Code, contest: &Contest, pupil: PupilId) -> Result<(), Trouble> {
        let sql = "DELETE FROM byes WHERE class = ? AND contest = ? AND round = ? AND pupil = ?";
        self.run(sql, (class, contest.number, contest.rounds, pupil)).map(drop)
    }

    /// Whether a pupil has a finished game or a bye, in any contest.
    pub fn has_taken_part(&self, class: Code, pupil: PupilId) -> Result<bool, Trouble> {
        let bye: Option<u32> = self.value("SELECT round FROM byes WHERE class = ? AND pupil = ?", (class, pupil))?;
        Ok(bye.is_some() || self.last_table_of(class, pupil)?.is_some())
    }

    pub fn put_winner(&self, game: Code, winner: Option<Side>) -> Result<(), Trouble> {
        self.run("UPDATE tables SET white_won = ? WHERE game = ?", (winner.map(|winner| winner == Side::White), game))
            .map(drop)
    }

    /// Takes a round out if it has no game left, and numbers the later ones anew. Returns whether it did.
    pub fn drop_round_if_empty(&self, class: Code, contest: u32, round: u32) -> Result<bool, Trouble> {
        let which = (class, contest, round);
        if self.value::<u32>("SELECT id FROM tables WHERE class = ? AND contest = ? AND round = ?", which)?.is_some() {
            return Ok(false);
        }
        self.run("DELETE FROM byes WHERE class = ? AND contest = ? AND round = ?", which)?;
        self.run("UPDATE byes SET round = round - 1 WHERE class = ? AND contest = ? AND round > ?", which)?;
        self.run("UPDATE tables SET round = round - 1 WHERE class = ? AND contest = ? AND round > ?", which)?;
        Ok(true)
    }

    pub fn add_earlier_contest(&self, class: Code, contest: &Contest) -> Result<(), Trouble> {
        self.run("INSERT INTO contests VALUES (?, ?, ?)", (class, contest.number, json(contest))).map(drop)
    }

    /// The first first.
    pub fn earlier_contests(&self, class: Code) -> Result<Vec<Contest>, Refusal> {
        let sql = "SELECT body FROM contests WHERE class = ? ORDER BY number";
        self.rows(sql, [class], |row| row.get::<_, String>(0))?.iter().map(|body| parse(body)).collect()
    }
}
