//! The teacher's six meetings, for the screen.

use amazons_coach::{Plan, plans};
use amazons_records::miniature;
use amazons_words::{Language, Voice};
use serde::Serialize;

use crate::sets::PuzzleSet;

/// A meeting's plan, and its two sheets.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Meeting {
    topic: String,
    aim: String,
    needs: [String; 2],
    stages: Vec<Stage>,
    /// The keys of the lessons that it shows.
    shown: Vec<usize>,
    classwork: PuzzleSet,
    homework: PuzzleSet,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Stage {
    title: String,
    #[cfg_attr(feature = "types", ts(type = r#"["do" | "ask" | "answer", string][]"#))]
    lines: Vec<(Voice, String)>,
    examples: Vec<Example>,
}

/// A task at the blackboard.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Example {
    picture: Vec<String>,
    question: String,
    answer: String,
}

impl Meeting {
    pub fn all(language: Language) -> Vec<Meeting> {
        plans().iter().map(|plan| Meeting::new(plan, language)).collect()
    }

    fn new(plan: &Plan, language: Language) -> Meeting {
        let texts = language.plan(plan);
        let examples = || {
            let tasks = plan.shown.iter().zip(texts.tasks.clone());
            tasks.map(|(lesson, [question, answer])| Example { picture: miniature(&lesson.position), question, answer })
        };
        let stage = |stage: &amazons_words::Stage| Stage {
            title: stage.title.clone(),
            lines: stage.lines.clone(),
            examples: examples().filter(|_| stage.shows_tasks).collect(),
        };
        Meeting {
            stages: texts.stages.iter().map(stage).collect(),
            topic: texts.topic,
            aim: texts.aim,
            needs: texts.needs,
            shown: plan.shown.iter().map(|lesson| lesson.key).collect(),
            classwork: PuzzleSet::of_handout(plan.classwork()),
            homework: PuzzleSet::of_handout(plan.homework()),
        }
    }
}
