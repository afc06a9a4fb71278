//! Gathers what each person may see of a game or a class.

use amazons_rules::Side;

use super::Transaction;
use crate::{
    class::{BoardView, Class, PupilFacts, PupilId, Role, Table, Task, TaskDetail, TaskFacts, TeacherFacts},
    code::Code,
    game::Game,
    refusal::Refusal,
    reply::{Archive, PlayedTable, Reply, RoomView},
    token::Token,
};

/// The teacher sees the marks of so many of the latest tasks as they come, and asks for the others.
const LIVE_TASKS: usize = 3;
/// The results that she can look back at, to correct one.
const PAST_TABLES: u32 = 400;
/// The register has so many of the latest days.
const REGISTER_DAYS: u32 = 40;
/// The games that a pupil is given at a time.
const OWN_GAMES: u32 = 20;

impl Transaction<'_> {
    /// Anyone with its code may watch a game of friends. A game of a class is for that class.
    pub(super) fn look_at_game(&self, code: Code, token: Option<&Token>) -> Result<Reply, Refusal> {
        let (game, class) = self.game(code)?;
        let you = match (game.side_of(token), class) {
            (Ok(side), _) => Some(side),
            (Err(Refusal::NoToken), None) => None,
            (Err(_), Some(class)) if matches!(class.role_of(token), Ok(Role::Teacher | Role::Pupil(_))) => None,
            (Err(refusal), _) => return Err(refusal),
        };
        Ok(self.game_reply(&game, you))
    }

    pub(super) fn game_reply(&self, game: &Game, you: Option<Side>) -> Reply {
        Reply::Room(RoomView::Game(Box::new(game.view(you, self.uptime))))
    }

    pub(super) fn class_reply(&self, class: &mut Class, role: Role) -> Result<Reply, Refusal> {
        let mut tally = || match class.tally.take() {
            Some(tally) => Ok::<_, Refusal>(tally),
            None => Ok(class.tally_of(&self.store.history(class.code, &class.contest)?)),
        };
        let view = match role {
            Role::Visitor => class.visitors_view(),
            Role::Waiting(number) => class.waiting_view(number),
            Role::Pupil(id) => {
                let tally = tally()?;
                class.pupils_view(id, &tally, self.pupil_facts(class, id)?)
            }
            Role::Teacher => {
                let tally = tally()?;
                class.teachers_view(&tally, self.teacher_facts(class)?)
            }
        };
        Ok(Reply::Room(RoomView::Class(Box::new(view))))
    }

    fn pupil_facts(&self, class: &Class, pupil: PupilId) -> Result<PupilFacts, Refusal> {
        let playing =
            self.store.unfinished_tables(class.code)?.into_iter().find(|table| table.side_of(pupil).is_some());
        let last_table = self.store.last_table_of(class.code, pupil)?.unwrap_or_default();
        let follows_first = |table: Table| {
            Ok(self
                .store
                .table_with_id(last_table)?
                .is_some_and(|first| first.round == table.round && first.contest == table.contest))
        };
        let is_return_game: Result<bool, Refusal> =
            playing.filter(|_| class.contest.is_double).map_or(Ok(false), follows_first);
        Ok(PupilFacts {
            playing,
            is_return_game: is_return_game?,
            last_table,
            marks: self.store.marks_of_pupil(class.code, pupil)?,
        })
    }

    fn teacher_facts(&self, class: &Class) -> Result<TeacherFacts, Refusal> {
        let mut tables = self.store.unfinished_tables(class.code)?;
        tables.extend(self.store.tables_of_last_round(class.code, &class.contest)?);
        tables.sort_by_key(|table| table.id);
        tables.dedup_by_key(|table| table.id);
        let with_board = |table| (table, self.game_at(class, &table).map(BoardView::new).ok());
        let latest_tasks = class.tasks.iter().rev().take(LIVE_TASKS);
        Ok(TeacherFacts {
            tables: tables.into_iter().map(with_board).collect(),
            marks: latest_tasks.map(|task| self.store.marks_of_task(class.code, task.id)).collect::<Result<_, _>>()?,
        })
    }

    /// `pupil` is the one whose marks alone are to be seen.
    pub(super) fn task(&self, class: &Class, task: u32, pupil: Option<PupilId>) -> Result<Reply, Refusal> {
        let positions = self.store.contents_of_task(class.code, task)?.positions;
        let problems = class.task(task)?.handout().map(|sheet| sheet.problems().iter().map(|each| each.key).collect());
        let mut marks = self.store.marks_of_task(class.code, task)?;
        marks.retain(|&(solver, _)| pupil.is_none_or(|pupil| pupil == solver));
        Ok(Reply::Task(TaskDetail { positions, problems, marks }))
    }

    pub(super) fn register(&self, class: &Class) -> Result<Reply, Refusal> {
        let facts_of = |task: &Task| {
            let ideas = self.store.contents_of_task(class.code, task.id)?.ideas;
            Ok(TaskFacts { ideas, marks: self.store.marks_of_task(class.code, task.id)? })
        };
        let facts: Vec<TaskFacts> = class.tasks.iter().map(facts_of).collect::<Result<_, Refusal>>()?;
        Ok(Reply::Register(class.register(&self.store.attendance(class.code, REGISTER_DAYS)?, &facts, self.today)))
    }

    pub(super) fn past(&self, class: &Class) -> Result<Reply, Refusal> {
        let tables = self.store.tables_before_last_round(class.code, &class.contest, PAST_TABLES)?;
        Ok(Reply::Past(class.past(tables, self.store.earlier_contests(class.code)?)))
    }

    pub(super) fn own_games(&self, class: &Class, pupil: PupilId, after: u32) -> Result<Reply, Refusal> {
        let played = self.store.tables_of(class.code, pupil, after, OWN_GAMES)?.into_iter().map(|table| {
            let game = self.game_at(class, &table).ok().map(|game| game.view(table.side_of(pupil), self.uptime));
            PlayedTable { table: table.id, game }
        });
        Ok(Reply::OwnGames(played.collect()))
    }

    /// `number` counts from the first contest; without it, the current one is meant.
    pub(super) fn standings(&self, class: &Class, number: Option<u32>) -> Result<Reply, Refusal> {
        let contests = self.store.earlier_contests(class.code)?;
        let wanted = number.unwrap_or(class.contest.number);
        let contest = contests.iter().chain([&class.contest]).find(|contest| contest.number == wanted);
        let contest = contest.ok_or(Refusal::NotInClass)?;
        Ok(Reply::Standings(class.report(contest, &self.store.history(class.code, contest)?)))
    }

    pub(super) fn archive(&self, class: Class) -> Result<Reply, Refusal> {
        let tables = self.store.all_tables(class.code)?.into_iter();
        let games =
            tables.map(|table| Ok((table, self.store.game_text(table.game)?))).collect::<Result<_, Refusal>>()?;
        Ok(Reply::Archive(Box::new(Archive { class, games })))
    }
}
