//! A class as its teacher sees it, as a pupil does, and as someone at the door does.
//!
//! A view is sent anew after each change, so it holds only what is going on. The past is asked for apart.

use amazons_coach::is_small;
use amazons_records::miniature;
use amazons_rules::{ClockTerms, Move, Position, Side};
use chrono::NaiveDate;
use serde::Serialize;

use super::{Class, Contest, Marks, Pupil, PupilId, System, Table, Tally, Task, contest::Score, door::KnockView};
use crate::{code::Code, game::Game};

/// A class at one moment. Whoever has no seat sees only whether the door is open.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ClassView {
    pub(crate) code: Code,
    is_open: bool,
    /// For a device that waits to be let in: the number that it is to show.
    waiting: Option<u32>,
    pub(crate) pupil: Option<PupilView>,
    pub(crate) teacher: Option<TeacherView>,
    revision: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct PupilView {
    pub id: PupilId,
    name: String,
    /// The pupil's game that is not finished.
    playing: Option<Code>,
    /// The number of its desk.
    desk: Option<u32>,
    /// This is the second game of the same pair in this round.
    is_return_game: bool,
    /// The number of the table of their latest game that is finished, or 0.
    last_table: u32,
    /// A count that grows when an earlier one has changed.
    corrections: u32,
    /// The teacher has marked them absent, so they are not paired.
    away: bool,
    has_bye: bool,
    /// The tournament has no round left to pair.
    is_complete: bool,
    system: System,
    /// There are none during a game.
    standings: Vec<Place>,
    tasks: Vec<TaskView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TeacherView {
    pupils: Vec<Member>,
    knocks: Vec<KnockView>,
    system: System,
    /// The board, as `5×5`.
    board: String,
    clock: Option<ClockTerms>,
    rounds: u32,
    is_double: bool,
    is_complete: bool,
    /// The tables of the latest round, and any that are not finished.
    tables: Vec<TableView>,
    byes: Vec<String>,
    standings: Vec<Place>,
    /// How many contests came before this one.
    earlier: u32,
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
    /// Whether the pupil could be given a game now, by the teacher's own choice.
    is_free: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct TableView {
    game: Code,
    round: u32,
    number: u32,
    white: String,
    black: String,
    winner: Option<Side>,
    /// Tables of the past have none.
    board: Option<BoardView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct BoardView {
    picture: Vec<String>,
    small: bool,
    on_paper: bool,
    /// The teacher ended the game, so she may let it go on.
    can_resume: bool,
    start: Position,
    moves: Vec<Move>,
}

/// A line of the standings.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Place {
    pub name: String,
    #[serde(flatten)]
    pub score: Score,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct TaskView {
    #[serde(flatten)]
    task: Task,
    /// A pupil sees their own marks. The teacher sees everyone's, but only for the latest tasks.
    marks: Option<Vec<(PupilId, Marks)>>,
}

/// What a teacher can look back at.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Past {
    /// The latest results of this contest, before its last round. The latest comes first.
    tables: Vec<TableView>,
    contests: Vec<EarlierContest>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct EarlierContest {
    system: System,
    #[cfg_attr(feature = "types", ts(type = "string"))]
    date: NaiveDate,
}

/// A class in the list that the server's owner gets.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ClassSummary {
    /// Its code.
    pub code: Code,
    /// The day on which its current contest began.
    #[cfg_attr(feature = "types", ts(type = "string"))]
    pub date: NaiveDate,
    /// How many members it has.
    pub pupils: usize,
    /// The names of the first few.
    pub names: Vec<String>,
}

/// What the store knows of a pupil, beside the class.
pub struct PupilFacts {
    pub playing: Option<Table>,
    pub is_return_game: bool,
    pub last_table: u32,
    /// With the task's number.
    pub marks: Vec<(u32, Marks)>,
}

/// What the store knows for a teacher, beside the class.
pub struct TeacherFacts {
    pub tables: Vec<(Table, Option<BoardView>)>,
    /// The marks of the latest tasks, the latest first.
    pub marks: Vec<Vec<(PupilId, Marks)>>,
}

impl BoardView {
    pub fn new(game: Game) -> BoardView {
        let line = game.played().line();
        BoardView {
            picture: miniature(line.position()),
            on_paper: game.is_on_paper(),
            can_resume: game.is_ended_by_teacher(),
            small: is_small(line.start().size()),
            start: *line.start(),
            moves: line.moves().to_vec(),
        }
    }
}

impl Class {
    pub fn visitors_view(&self) -> ClassView {
        let &Class { code, revision, .. } = self;
        ClassView { code, is_open: self.door.is_open(), waiting: None, pupil: None, teacher: None, revision }
    }

    pub fn waiting_view(&self, number: u32) -> ClassView {
        ClassView { waiting: Some(number), ..self.visitors_view() }
    }

    pub fn pupils_view(&self, id: PupilId, tally: &Tally, facts: PupilFacts) -> ClassView {
        let PupilFacts { playing, is_return_game, last_table, marks } = facts;
        let task_view = |task: &Task| {
            let own = marks.iter().filter(|&&(each, _)| each == task.id).map(|&(_, marks)| (id, marks));
            TaskView { task: task.clone(), marks: Some(own.collect()) }
        };
        let pupil = PupilView {
            id,
            name: self.name_of(id),
            playing: playing.map(|table| table.game),
            desk: playing.map(|table| table.number),
            is_return_game,
            last_table,
            corrections: self.pupil(id).map_or(0, |pupil| pupil.corrections),
            away: self.pupil(id).is_ok_and(|pupil| pupil.away),
            has_bye: tally.byes.contains(&id),
            is_complete: tally.is_complete,
            system: self.contest.system,
            standings: if playing.is_some() { Vec::new() } else { self.places(&tally.scores) },
            tasks: self.tasks.iter().rev().map(task_view).collect(),
        };
        ClassView { pupil: Some(pupil), ..self.visitors_view() }
    }

    pub fn teachers_view(&self, tally: &Tally, TeacherFacts { tables, marks }: TeacherFacts) -> ClassView {
        let contest = &self.contest;
        let member = |pupil: &Pupil| {
            let own = || tables.iter().map(|(table, _)| table).filter(|table| table.side_of(pupil.id).is_some());
            let is_playing = own().any(|table| table.winner.is_none());
            let lacks_a_game = contest.system == System::Free || own().count() <= usize::from(contest.is_double);
            let Pupil { id, name, away, .. } = pupil.clone();
            Member { id, name, away, has_device: pupil.key.is_some(), is_playing, is_free: lacks_a_game && !is_playing }
        };
        let size = contest.terms.start.size();
        let mut marks = marks.into_iter();
        let teacher = TeacherView {
            pupils: self.members().map(member).collect(),
            knocks: self.knock_views(),
            system: contest.system,
            board: format!("{}×{}", size.width(), size.height()),
            clock: contest.terms.clock,
            rounds: contest.rounds,
            is_double: contest.is_double,
            is_complete: tally.is_complete,
            tables: tables.into_iter().map(|(table, board)| self.table_view(table, board)).collect(),
            byes: tally.byes.iter().map(|&id| self.name_of(id)).collect(),
            standings: self.places(&tally.scores),
            earlier: contest.number,
            tasks: self.tasks.iter().rev().map(|task| TaskView { task: task.clone(), marks: marks.next() }).collect(),
        };
        ClassView { teacher: Some(teacher), ..self.visitors_view() }
    }

    pub fn past(&self, tables: Vec<Table>, contests: Vec<Contest>) -> Past {
        Past {
            tables: tables.into_iter().map(|table| self.table_view(table, None)).collect(),
            contests: contests
                .into_iter()
                .map(|Contest { system, date, .. }| EarlierContest { system, date })
                .collect(),
        }
    }

    pub fn summary(&self) -> ClassSummary {
        const NAMES_SHOWN: usize = 3;
        ClassSummary {
            code: self.code,
            date: self.contest.date,
            pupils: self.members().count(),
            names: self.members().take(NAMES_SHOWN).map(|pupil| pupil.name.clone()).collect(),
        }
    }

    pub(super) fn places(&self, scores: &[Score]) -> Vec<Place> {
        scores.iter().map(|&score| Place { name: self.name_of(score.pupil), score }).collect()
    }

    fn name_of(&self, id: PupilId) -> String {
        self.pupil(id).map(|pupil| pupil.name.clone()).unwrap_or_default()
    }

    fn table_view(
        &self,
        Table { round, white, black, game, winner, number, .. }: Table,
        board: Option<BoardView>,
    ) -> TableView {
        TableView { game, round, number, white: self.name_of(white), black: self.name_of(black), winner, board }
    }
}
