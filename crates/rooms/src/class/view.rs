//! A class as its teacher sees it, as a pupil does, and as someone at the door does.

use amazons_coach::is_small;
use amazons_records::miniature;
use amazons_rules::{ClockTerms, Move, Position, Side};
use chrono::NaiveDate;
use serde::Serialize;

use super::{Class, Contest, PupilId, Role, System, Table};
use crate::{code::Code, game::Game, refusal::Refusal};

/// The teacher sees this many of the latest rounds, and any older game that is not finished.
const ROUNDS_SHOWN: usize = 12;

/// A class at one moment.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ClassView {
    pub(crate) code: Code,
    is_open: bool,
    /// The names of the seats that may be claimed.
    free_seats: Vec<String>,
    pub(crate) pupil: Option<PupilView>,
    pub(crate) teacher: Option<TeacherView>,
    revision: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct PupilView {
    pub id: PupilId,
    name: String,
    /// The pupil's games in this contest, the first first.
    games: Vec<Code>,
    /// The one that is not finished.
    playing: Option<Code>,
    has_bye: bool,
    system: System,
    standings: Vec<Place>,
    tasks: Vec<TaskView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TeacherView {
    pupils: Vec<Member>,
    system: System,
    /// The board, as `5×5`.
    board: String,
    clock: Option<ClockTerms>,
    rounds: usize,
    /// A tournament in which everyone present has met everyone, or in which no round without a repeat is left.
    is_complete: bool,
    tables: Vec<TableView>,
    byes: Vec<String>,
    standings: Vec<Place>,
    earlier: Vec<EarlierContest>,
    tasks: Vec<TaskView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Member {
    id: PupilId,
    name: String,
    away: bool,
    has_device: bool,
    is_playing: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct TableView {
    game: Code,
    /// From 1.
    round: usize,
    white: String,
    black: String,
    winner: Option<Side>,
    /// For a game of the latest round, or one that is not finished.
    board: Option<BoardView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct BoardView {
    picture: Vec<String>,
    small: bool,
    on_paper: bool,
    start: Position,
    moves: Vec<Move>,
}

/// A line of the standings.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Place {
    pub place: usize,
    pub pupil: PupilId,
    pub name: String,
    pub points: u32,
    pub games: u32,
    pub buchholz: u32,
    pub sonneborn_berger: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct EarlierContest {
    system: System,
    #[cfg_attr(feature = "types", ts(type = "string"))]
    date: NaiveDate,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct TaskView {
    id: u32,
    positions: Vec<Position>,
    /// Pupils with the indices that they have solved. A pupil sees only their own.
    solved: Vec<(PupilId, usize)>,
}

impl BoardView {
    pub fn new(game: Game) -> BoardView {
        let line = game.played().line();
        BoardView {
            picture: miniature(line.position()),
            on_paper: game.is_on_paper(),
            small: is_small(line.start().size()),
            start: *line.start(),
            moves: line.moves().to_vec(),
        }
    }
}

impl Class {
    /// `board` looks a game up.
    pub fn view(&self, role: Role, board: impl Fn(Code) -> Option<BoardView>) -> ClassView {
        let free_seats = self.members().filter(|pupil| self.may_be_claimed(pupil));
        ClassView {
            code: self.code,
            is_open: self.is_open,
            free_seats: free_seats.map(|pupil| pupil.name.clone()).collect(),
            pupil: if let Role::Pupil(id) = role { Some(self.pupil_view(id)) } else { None },
            teacher: (role == Role::Teacher).then(|| self.teacher_view(board)),
            revision: self.revision,
        }
    }

    /// The members, and those who have left after playing in it.
    pub fn standings(&self, contest: &Contest) -> Vec<Place> {
        let is_current = std::ptr::eq(contest, &self.contest);
        let takes_part = |id| contest.tables_of(id).next().is_some();
        let listed = self.pupils.iter().filter(|pupil| takes_part(pupil.id) || (is_current && !pupil.removed));
        let ids: Vec<PupilId> = listed.map(|pupil| pupil.id).collect();
        let place = |standing: amazons_pairing::Standing| Place {
            place: standing.place,
            pupil: standing.player,
            name: self.name_of(standing.player),
            points: standing.points,
            games: standing.games,
            buchholz: standing.buchholz,
            sonneborn_berger: standing.sonneborn_berger,
        };
        contest.standings(&ids).into_iter().map(place).collect()
    }

    /// Those who may be paired.
    pub fn present(&self) -> impl Iterator<Item = PupilId> {
        self.members().filter(|pupil| !pupil.away).map(|pupil| pupil.id)
    }

    fn name_of(&self, id: PupilId) -> String {
        self.pupil(id).map(|pupil| pupil.name.clone()).unwrap_or_default()
    }

    fn task_views(&self, is_shown: impl Fn(PupilId) -> bool) -> Vec<TaskView> {
        let view = |task: &super::Task| TaskView {
            id: task.id,
            positions: task.positions.clone(),
            solved: task.solved.iter().copied().filter(|&(pupil, _)| is_shown(pupil)).collect(),
        };
        self.tasks.iter().rev().map(view).collect()
    }

    fn pupil_view(&self, id: PupilId) -> PupilView {
        let contest = &self.contest;
        PupilView {
            id,
            name: self.name_of(id),
            games: contest.tables_of(id).map(|table| table.game).collect(),
            playing: contest.tables_of(id).find(|table| table.winner.is_none()).map(|table| table.game),
            has_bye: contest.rounds.last().is_some_and(|round| round.byes.contains(&id)),
            system: contest.system,
            standings: self.standings(contest),
            tasks: self.task_views(|pupil| pupil == id),
        }
    }

    fn teacher_view(&self, board: impl Fn(Code) -> Option<BoardView>) -> TeacherView {
        let contest = &self.contest;
        let member = |pupil: &super::Pupil| Member {
            id: pupil.id,
            name: pupil.name.clone(),
            away: pupil.away,
            has_device: pupil.key.is_some(),
            is_playing: contest.is_playing(pupil.id),
        };
        let size = contest.terms.start.size();
        let byes = contest.rounds.last().map_or(&[][..], |round| &round.byes);
        TeacherView {
            pupils: self.members().map(member).collect(),
            system: contest.system,
            board: format!("{}×{}", size.width(), size.height()),
            clock: contest.terms.clock,
            rounds: contest.rounds.len(),
            is_complete: contest.system != System::Free
                && contest.next_round(self.present()) == Err(Refusal::AllHaveMet),
            tables: self.table_views(board),
            byes: byes.iter().map(|&id| self.name_of(id)).collect(),
            standings: self.standings(contest),
            earlier: self.earlier.iter().map(|&Contest { system, date, .. }| EarlierContest { system, date }).collect(),
            tasks: self.task_views(|_| true),
        }
    }

    fn table_views(&self, board: impl Fn(Code) -> Option<BoardView>) -> Vec<TableView> {
        let latest = self.contest.rounds.len();
        let mut views = Vec::new();
        for (round, number) in self.contest.rounds.iter().zip(1..) {
            for &Table { white, black, game, winner } in &round.tables {
                let is_current = number == latest || winner.is_none();
                if is_current || number + ROUNDS_SHOWN > latest {
                    let [white, black] = [white, black].map(|id| self.name_of(id));
                    let board = if is_current { board(game) } else { None };
                    views.push(TableView { game, round: number, white, black, winner, board });
                }
            }
        }
        views
    }
}
