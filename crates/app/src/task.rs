//! Lessons, puzzles and second tries: a move is played only if it does what is asked.

use amazons_coach::{Goal, Lesson, Puzzle, Theme, judge, lessons, moves_left};
use amazons_engine::Player;
use amazons_records::{MoveFault, NodeId, Typed, read_typed};
use amazons_rules::{IllegalMove, Move, Position, Square, Squares};
use amazons_words::say;
use serde::{Deserialize, Serialize};

use crate::{Message, Session, TaskView, Tone, controller::Turn};

/// What a session asks of its player, beyond playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Task {
    /// The lesson with this index in [`lessons`].
    Lesson(usize),
    /// Win from the start. A position from a link has neither a grade nor a theme.
    Puzzle { grade: Option<u8>, theme: Option<Theme> },
    /// Find a good move at the current place.
    Retry,
}

impl Session {
    /// The lesson with this index, if there is one.
    pub fn lesson(index: usize) -> Option<Session> {
        Some(Session::with_task(lessons().get(index)?.position, Task::Lesson(index)))
    }

    /// A puzzle to solve.
    pub fn puzzle(puzzle: &Puzzle) -> Session {
        Session::with_task(puzzle.position, Task::Puzzle { grade: Some(puzzle.grade), theme: Some(puzzle.theme) })
    }

    pub(crate) fn with_task(position: Position, task: Task) -> Session {
        Session { task: Some(task), ..Session::new(position, [Player::Human; 2], 0) }
    }

    fn current_lesson(&self) -> Option<Lesson> {
        if let Some(Task::Lesson(index)) = self.task { lessons().get(index).copied() } else { None }
    }

    fn goal(&self) -> Option<Goal> {
        self.current_lesson().map(|lesson| lesson.goal)
    }
}

impl Turn<'_> {
    pub fn retry(&mut self, number: usize) {
        let record = &self.session.record;
        let line = record.path(record.end(if self.session.exploring { NodeId::ROOT } else { self.session.node }));
        match number.checked_sub(1).and_then(|index| record.origin(*line.get(index)?)) {
            Some((before, _)) => {
                self.session.go(before);
                (self.session.task, self.session.task_done) = (Some(Task::Retry), false);
            }
            None => self.tell(Tone::Refusal, say!(self.language, "retry-nothing")),
        }
    }

    pub fn asks_for_square(&self) -> bool {
        matches!(self.session.goal(), Some(Goal::Point(_)))
    }

    /// If the task is to point at a square, takes `text` as the answer.
    pub fn points_by_name(&mut self, text: &str) -> bool {
        let pointing = self.asks_for_square();
        match read_typed(&self.session.position(), text) {
            Ok(Typed::Square(square)) if pointing => _ = self.points(square),
            Err(fault @ (MoveFault::CyrillicColumn(_) | MoveFault::OffBoard(_))) if pointing => {
                self.tell(Tone::Refusal, self.language.move_fault(&fault));
            }
            _ if pointing => self.tell(Tone::Refusal, say!(self.language, "wrong-not-a-move")),
            _ => {}
        }
        pointing
    }

    /// If the task is to point at a square, takes `square` as the answer.
    pub fn points(&mut self, square: Square) -> bool {
        let Some(Goal::Point(wanted)) = self.session.goal() else { return false };
        if wanted.contains(square) {
            self.succeed(wanted);
            return true;
        }
        let position = self.session.position();
        let moves = position.reach(position.turn()).iter().position(|set| set.contains(square));
        let text = match wanted.len() {
            _ if !position.size().contains(square) => self.language.illegal(&IllegalMove::OffBoard(square)),
            1 => say!(self.language, "wrong-square", square = square),
            _ => {
                say!(self.language, "wrong-reach", square = square, moves = ["one", "two", "more"][moves.unwrap_or(2)])
            }
        };
        self.messages.push(Message::new(Tone::Refusal, text).at(square));
        true
    }

    pub fn tries_no_arrow(&self) -> bool {
        matches!(self.session.goal(), Some(Goal::Try(IllegalMove::NoArrow(_))))
    }

    /// A refusal is what some lessons are after.
    pub fn refused(&mut self, fault: &MoveFault) {
        if matches!((self.session.goal(), fault), (Some(Goal::Try(wanted)), MoveFault::Illegal(met)) if wanted == *met)
        {
            self.succeed(Squares::EMPTY);
        }
    }

    pub fn attempt(&mut self, mv: Move) {
        let (position, language) = (self.session.position(), self.language);
        self.session.half = None;
        match self.session.current_lesson().and_then(|lesson| lesson.accepts(mv)) {
            Some(true) => {
                self.play(mv);
                self.succeed(Squares::EMPTY);
            }
            Some(false) if self.session.goal() == Some(Goal::Trap) => {
                let next = position.play_unchecked(mv);
                let exits = next.amazons(next.turn()).grown() & next.empty();
                let text = say!(language, "wrong-trap", played = mv, squares = exits);
                self.messages.push(Message::new(Tone::Refusal, text).at(exits));
            }
            Some(false) => self.tell(Tone::Refusal, say!(language, "wrong-task", played = mv)),
            None => self.attempt_to_win(&position, mv),
        }
    }

    fn attempt_to_win(&mut self, position: &Position, mv: Move) {
        let (language, task) = (self.language, self.session.task);
        let judgement = judge(self.engine, position, mv, amazons_coach::REVIEW_NODES);
        if judgement.is_bad() {
            let mut sentences = vec![say!(language, "wrong", played = mv)];
            sentences.extend(language.criticism(&judgement));
            sentences.push(say!(language, "try-again"));
            return self.tell(Tone::Refusal, sentences.join(" "));
        }
        self.play(mv);
        if task == Some(Task::Retry) {
            self.session.task = None;
            return self.tell(Tone::Praise, say!(language, "retry-done"));
        }
        // A puzzle ends at the wall, unless what lies behind the wall is its point.
        let next = self.session.position();
        let counted = moves_left(&next)
            .filter(|_| self.session.goal().is_none() && moves_left(self.session.record.start()).is_none());
        if next.winner().is_some() || self.session.goal() == Some(Goal::Win) || counted.is_some() {
            self.messages.extend(
                counted
                    .filter(|_| next.winner().is_none())
                    .map(|counts| Message::new(Tone::Info, language.moves_left(counts))),
            );
            return self.succeed(Squares::EMPTY);
        }
        self.tell(Tone::Praise, say!(language, "right", played = mv));
        let defence = self.advice(&next).best();
        self.play(defence.expect("the game goes on"));
    }

    /// Gives the hint for a lesson whose answer is not simply the best move.
    pub fn hint_for_lesson(&mut self) -> bool {
        let Some(lesson) = self.session.current_lesson() else { return false };
        match (lesson.goal, lesson.position.moves().find(|&mv| lesson.accepts(mv) == Some(true))) {
            (_, Some(mv)) => self.give_hint(mv),
            (Goal::Point(wanted), _) => {
                let square = wanted.first().expect("a lesson has an answer");
                self.messages
                    .push(Message::new(Tone::Info, say!(self.language, "hint-point", square = square)).at(square));
            }
            (Goal::Try(_), _) => self.tell(Tone::Info, self.language.lesson(&lesson)[1].clone()),
            _ => return false,
        }
        true
    }

    fn succeed(&mut self, shown: Squares) {
        let language = self.language;
        let text = match (self.session.current_lesson(), self.session.task) {
            (Some(lesson), _) => language.lesson(&lesson)[2].clone(),
            (_, Some(Task::Puzzle { theme: Some(theme), .. })) => {
                format!(
                    "{} {}",
                    say!(language, "puzzle-done"),
                    say!(language, "puzzle-theme", theme = language.theme(theme))
                )
            }
            _ => say!(language, "puzzle-done"),
        };
        (self.session.task_done, self.session.half) = (true, None);
        self.messages.push(Message::new(Tone::Praise, text).at(shown));
    }

    pub fn task_view(&self) -> Option<TaskView> {
        let (language, session) = (self.language, &*self.session);
        let (title, text) = match session.task? {
            Task::Lesson(index) => {
                let [chapter, text, _] = language.lesson(&session.current_lesson()?);
                (say!(language, "lesson-title", number = index + 1, count = lessons().len(), chapter = chapter), text)
            }
            Task::Puzzle { grade, theme } => {
                let title = grade.map(|grade| say!(language, "puzzle-title", grade = grade)).unwrap_or_default();
                let key = if theme == Some(Theme::Trap) { "puzzle-task-trap" } else { "puzzle-task" };
                (title, say!(language, key, side = session.record.start().turn()))
            }
            Task::Retry => (String::new(), say!(language, "retry", number = session.game().moves().len() + 1)),
        };
        Some(TaskView { title, text, done: session.task_done })
    }
}
