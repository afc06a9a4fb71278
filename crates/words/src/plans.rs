//! The texts of the teacher's plans, and of their problems.

use amazons_coach::{Choice, Filling, Finding, Goal, Handout, Lesson, Plan, Region, Solved};
use amazons_rules::Side;
use serde::Serialize;

use crate::{Language, say};

/// What a line of a plan is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    /// Something for the teacher to do or to explain.
    Do,
    /// A question for the class.
    Ask,
    /// Its answer.
    Answer,
}

/// One part of a meeting.
#[derive(Clone, Debug)]
pub struct Stage {
    /// Its name and its minutes.
    pub title: String,
    /// In the order of saying.
    pub lines: Vec<(Voice, String)>,
    /// Whether the tasks at the blackboard follow them.
    pub shows_tasks: bool,
}

/// What a plan says.
#[derive(Clone, Debug)]
pub struct PlanTexts {
    /// Its subject.
    pub topic: String,
    /// What the children can do at its end.
    pub aim: String,
    /// What to bring, and what to do with a projector or phones.
    pub needs: [String; 2],
    /// Its parts, in order.
    pub stages: Vec<Stage>,
    /// For each task at the blackboard: the question, and the answer.
    pub tasks: Vec<[String; 2]>,
    /// The homework beside the problems, in words for the child.
    pub home: String,
}

impl Language {
    /// A meeting's subject. The keys of a plan's texts are made from its number, so a test checks them.
    pub fn topic(self, meeting: usize) -> String {
        self.format(&format!("plan-{meeting}-topic"), &[])
    }

    /// The texts of a plan.
    pub fn plan(self, plan: &Plan) -> PlanTexts {
        let text = |part| self.format(&format!("plan-{}-{part}", plan.number), &[]);
        let stage = |name: String, minutes: usize, parts: &[(Voice, &'static str)]| Stage {
            title: say!(self, "plan-stage", name = name, minutes = minutes),
            lines: parts.iter().map(|&(voice, part)| (voice, text(part))).collect(),
            shows_tasks: false,
        };
        let minutes = plan.minutes;
        let showing = || Stage {
            shows_tasks: true,
            ..stage(say!(self, "plan-showing"), minutes.showing, &[(Voice::Do, "idea")])
        };
        let circle = [(Voice::Ask, "circle"), (Voice::Answer, "circle-answer")];
        let closing = [(Voice::Ask, "question"), (Voice::Answer, "answer"), (Voice::Do, "closing")];
        let stages = [
            Some(stage(say!(self, "plan-opening"), minutes.opening, &[(Voice::Do, "opening")])),
            (!plan.shown.is_empty()).then(showing),
            Some(stage(self.handout(plan.classwork()), minutes.worksheet, &[(Voice::Do, "worksheet")])),
            Some(stage(say!(self, "plan-circle"), minutes.question, &circle)),
            Some(stage(say!(self, "plan-playing"), minutes.playing, &[(Voice::Do, "game")])),
            Some(stage(say!(self, "plan-closing"), minutes.closing, &closing)),
        ];
        PlanTexts {
            topic: self.topic(plan.number),
            aim: text("aim"),
            needs: [say!(self, "plan-needs"), text("devices")],
            stages: stages.into_iter().flatten().collect(),
            tasks: plan.shown.iter().map(|lesson| [self.lesson(lesson).task, self.model_answer(lesson)]).collect(),
            home: text("home"),
        }
    }

    /// A sheet's heading.
    pub fn handout(self, handout: Handout) -> String {
        match handout {
            Handout { meeting, is_for_home: true } => say!(self, "plan-homework", number = meeting),
            Handout { meeting, .. } if handout.is_a_test() => say!(self, "plan-test", number = meeting),
            Handout { meeting, .. } => say!(self, "plan-classwork", number = meeting),
        }
    }

    /// One of a problem's answers to choose from.
    pub fn choice(self, choice: Choice) -> String {
        match choice {
            Choice::Number(count) => count.to_string(),
            Choice::Move(mv) => format!("{mv:#}"),
        }
    }

    /// The answer to a problem, as short as it can be said.
    pub fn short_answer(self, problem: &Lesson, solved: &Solved) -> String {
        match (solved.finding, problem.goal) {
            (Finding::Marked(_), _) => say!(self, "answer-squares", squares = solved.shading.rooms.white),
            (Finding::Gap { .. } | Finding::Doors(_) | Finding::Counted { cross: Some(_), .. }, _) => {
                let squares = problem.answers().unwrap_or_default().iter().map(|square| format!("{square:#}"));
                squares.collect::<Vec<_>>().join(&format!(" {} ", say!(self, "answer-or")))
            }
            (Finding::Counted { .. }, Goal::Count) => solved.shading.counts.white.to_string(),
            (Finding::Counted { end, .. }, _) => say!(self, "answer-side", side = !end.loser()),
            (Finding::Illegal(mv, _) | Finding::Played(mv, _), _) => format!("{mv:#}"),
        }
    }

    /// Why it is right. White is the one who is asked in every problem.
    pub fn finding(self, solved: &Solved) -> String {
        let counts = solved.shading.counts;
        match solved.finding {
            Finding::Marked(Region::Steps) => say!(self, "finding-steps", count = counts.white),
            Finding::Marked(Region::Room) => say!(self, "finding-room", count = counts.white),
            Finding::Marked(Region::Own) => say!(self, "finding-own", white = counts.white, black = counts.black),
            Finding::Gap { square, crosses } => {
                let [first, last] = [crosses.first(), crosses.iter().last()].map(|each| each.unwrap_or(square));
                say!(self, "finding-gap", square = square, first = first, last = last)
            }
            Finding::Doors(doors) => say!(self, "finding-door", squares = doors),
            Finding::Counted { end, .. } => self.plain_end(end),
            Finding::Illegal(_, illegal) => self.illegal(&illegal),
            Finding::Played(_, point) => point.map(|point| self.point(&point)).unwrap_or_default(),
        }
    }

    /// For each side that has fewer moves than squares: how it makes them, and what is lost.
    pub fn fillings(self, problem: &Lesson, solved: &Solved) -> Vec<String> {
        let is_asked = |side| side == Side::White || problem.goal != Goal::Count;
        let sentence = |side| {
            let Filling { moves, lost } = Filling::of(&solved.shown, side);
            let moves: Vec<String> = moves.iter().map(|mv| format!("{mv:#}")).collect();
            (!lost.is_empty())
                .then(|| say!(self, "finding-filling", side = side, moves = moves.join(", "), lost = lost))
        };
        let is_counted = matches!(solved.finding, Finding::Counted { .. });
        Side::BOTH.into_iter().filter(|&side| is_counted && is_asked(side)).filter_map(sentence).collect()
    }

    /// For a task at the blackboard. Where the task or its closing words name the answer, they are enough.
    fn model_answer(self, lesson: &Lesson) -> String {
        let done = self.lesson(lesson).done;
        let is_named = matches!(lesson.goal, Goal::Play(_) | Goal::RunsOut | Goal::Door);
        let answer = match (lesson.answers(), lesson.model_move()) {
            _ if is_named => return done,
            (Some(squares), _) => say!(self, "plan-answer", answer = squares),
            (None, Some(only)) if lesson.solutions().len() == 1 => say!(self, "plan-answer", answer = only),
            (None, Some(best)) => say!(self, "plan-any-answer", answer = best),
            (None, None) => return done,
        };
        format!("{answer} {done}")
    }
}
