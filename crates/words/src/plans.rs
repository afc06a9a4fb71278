//! The texts of the teacher's plans.

use amazons_coach::Plan;

use crate::Language;

/// What a plan says.
#[derive(Clone, Debug)]
pub struct PlanTexts {
    /// Its subject.
    pub topic: String,
    /// What the children can do at its end.
    pub aim: String,
    /// How to begin.
    pub opening: String,
    /// What to say before the tasks at the blackboard.
    pub idea: String,
    /// The common mistake on the worksheet, and its remedy.
    pub trouble: String,
    /// What the pairs play.
    pub game: String,
    /// The closing question.
    pub question: String,
    /// Its answer.
    pub answer: String,
    /// The homework beside the puzzles, in words for the child.
    pub home: String,
}

impl Language {
    /// The texts of a plan. Their keys are made from its number, so a test checks them, not the compiler.
    pub fn plan(self, plan: &Plan) -> PlanTexts {
        let text = |part| self.format(&format!("plan-{}-{part}", plan.number), &[]);
        PlanTexts {
            topic: text("topic"),
            aim: text("aim"),
            opening: text("opening"),
            idea: text("idea"),
            trouble: text("trouble"),
            game: text("game"),
            question: text("question"),
            answer: text("answer"),
            home: text("home"),
        }
    }
}
