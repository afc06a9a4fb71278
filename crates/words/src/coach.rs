//! The coach's sentences.

use amazons_coach::{
    Annotation, Chapter, DecidedEnd, Decision, Effect, Judgement, Lesson, Review, Summary, Theme, Verdict,
    first_to_run_out,
};
use amazons_rules::{BySide, Line, Part, Side};
use amazons_solver::MoveCount;

use crate::{Language, assessment::percent, say};

/// A move that costs less of the lead than this has cost nothing to speak of.
const LEAST_COST: f32 = 0.5;
/// A summary names so many ideas at the most.
const SUMMARY_IDEAS: usize = 3;

/// What is said of a lesson.
#[derive(Clone, Debug)]
pub struct LessonTexts {
    /// The name of its topic.
    pub topic: String,
    /// What to do.
    pub task: String,
    /// What is said once that is done.
    pub done: String,
}

impl Language {
    /// A move's grade in a word or two, marked if it is only an estimate.
    pub fn verdict(self, judgement: &Judgement) -> String {
        let text = match judgement.verdict {
            Verdict::Good if judgement.proven => say!(self, "verdict-wins"),
            Verdict::Good => say!(self, "verdict-good"),
            Verdict::Inaccuracy => say!(self, "verdict-inaccuracy"),
            Verdict::Mistake => say!(self, "verdict-mistake"),
            Verdict::Blunder if judgement.proven => say!(self, "verdict-loses"),
            Verdict::Blunder => say!(self, "verdict-blunder"),
            Verdict::Lost => say!(self, "verdict-lost"),
            Verdict::Opening => return say!(self, "verdict-opening"),
        };
        self.marked_if_estimated(judgement, text)
    }

    /// What a move has cost in chance and in moves, if that is anything to speak of.
    pub fn cost(self, judgement: &Judgement) -> Option<String> {
        let cost = judgement.cost?;
        let points = percent(judgement.before, judgement.side).saturating_sub(percent(judgement.after, judgement.side));
        let chance = (points > 0).then(|| say!(self, "cost-chance", points = points));
        let moves = match cost.wasted {
            0 => (cost.moves >= LEAST_COST).then(|| say!(self, "cost-lead", moves = self.decimal(cost.moves))),
            wasted => Some(say!(self, "cost-wasted", moves = wasted)),
        };
        let parts: Vec<String> = chance.into_iter().chain(moves).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// The decided end of a game of so many moves, in place of those moves.
    pub fn ending(self, ending: DecidedEnd, length: usize) -> String {
        let DecidedEnd { first, winner, wasted, .. } = ending;
        let decided = say!(self, "ending", first = first + 1, last = length, side = winner);
        if wasted == BySide::new(0, 0) {
            return decided;
        }
        format!("{decided} {}", say!(self, "ending-wasted", white = wasted.white, black = wasted.black))
    }

    /// What is wrong with a bad move: its idea, and whether the step or the arrow is at fault. It does not give the better
    /// move away.
    pub fn criticism(self, judgement: &Judgement) -> Vec<String> {
        let idea = judgement.idea.map(|point| self.point(&point));
        let idea = idea.map(|text| if judgement.proven { text } else { say!(self, "idea-estimated", text = text) });
        let fault = judgement.fault.filter(|&part| part == Part::Arrow || idea.is_none());
        let fault = fault.map(|part| {
            if judgement.proven { say!(self, "fault", part = part) } else { say!(self, "fault-estimated", part = part) }
        });
        fault.into_iter().chain(idea).collect()
    }

    /// The criticism of a bad move, its refutation, and a better move.
    pub fn explanation(self, judgement: &Judgement) -> Vec<String> {
        let mut lines = self.criticism(judgement);
        if !judgement.refutation.is_empty() {
            lines.push(say!(self, "refutation", line = judgement.refutation));
        }
        lines.extend(judgement.better.map(|better| say!(self, "better", better = better)));
        lines
    }

    /// The [decision](Language::decision) of a game; where proofs do not tell all, the moments that matter to whoever
    /// played the sides in `own`; and how each side has played.
    pub fn summary(self, game: &Line, review: &Review, own: BySide<bool>) -> Vec<String> {
        let mut lines = self.decision(review);
        if review.moves.iter().any(|judged| !judged.proven) {
            lines.extend(
                review.moments(own).into_iter().map(|index| self.turning_point(index + 1, &review.moves[index])),
            );
        }
        let of_side = |side| self.side_summary(side, &Summary::of(game, review, side));
        lines.extend(Side::BOTH.into_iter().filter_map(of_side));
        lines
    }

    /// Nothing for a side that never had a choice that mattered.
    fn side_summary(self, side: Side, summary: &Summary) -> Option<String> {
        let Summary { inaccuracies, mistakes, blunders, .. } = *summary;
        let accuracy = summary.accuracy?;
        let counts = say!(
            self,
            "summary-side",
            side = side,
            accuracy = accuracy,
            inaccuracies = inaccuracies,
            mistakes = mistakes,
            blunders = blunders
        );
        let ideas = self.ideas_behind(summary);
        Some(if ideas.is_empty() {
            counts
        } else {
            format!("{counts} {}", say!(self, "summary-ideas", ideas = ideas.join(", ")))
        })
    }

    /// The commonest ideas behind a side's errors, each with its count.
    pub fn ideas_behind(self, summary: &Summary) -> Vec<String> {
        summary
            .ideas
            .iter()
            .take(SUMMARY_IDEAS)
            .map(|&(idea, count)| format!("{} ({count})", self.idea(idea)))
            .collect()
    }

    /// The note on a move of a model game.
    pub fn annotation(self, note: &Annotation) -> String {
        let &Annotation { side, played, white_percent, better, point, effect } = note;
        let made = match better {
            Some(better) => say!(self, "guess-mistake", side = side, played = played, better = better),
            None => say!(self, "guess-played", side = side, played = played),
        };
        let chance = say!(self, "guess-chance", percent = white_percent);
        [Some(made), point.map(|point| self.point(&point)), effect.map(|effect| self.effect(effect)), Some(chance)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub(crate) fn effect(self, effect: Effect) -> String {
        match effect {
            Effect::Frees([had, has]) => say!(self, "effect-frees", had = had, has = has),
            Effect::Hems(square, [had, has]) => say!(self, "effect-hems", square = square, had = had, has = has),
            Effect::Spreads => say!(self, "effect-spreads"),
            Effect::Prevents(mv) => say!(self, "effect-prevents", reply = mv),
            Effect::Nears([had, has]) => say!(self, "effect-nears", had = had, has = has),
            Effect::Crowds([had, has]) => say!(self, "effect-crowds", had = had, has = has),
        }
    }

    /// What decided a game: how it ended if not on the board, and the move that lost it.
    pub fn decision(self, review: &Review) -> Vec<String> {
        let mut lines = Vec::new();
        match review.decision() {
            Decision::LostBy(index) => {
                let Judgement { played, side, .. } = review.moves[index];
                lines.push(say!(self, "lost-by", number = index + 1, played = played, side = side));
            }
            Decision::SeemsLostBy(index) => {
                let Judgement { played, side, .. } = review.moves[index];
                lines.push(say!(self, "seems-lost-by", number = index + 1, played = played, side = side));
            }
            Decision::NeverWinning(side) => lines.push(say!(self, "never-winning", side = side)),
            Decision::LostWhileWinning(side) => lines.push(say!(self, "lost-while-winning", side = side)),
            Decision::Unknown => {}
        }
        if review.moves.is_empty() {
            lines.push(say!(self, "no-moves"));
        } else if lines.is_empty() && !review.moves.iter().any(Judgement::is_bad) {
            lines.push(say!(self, "no-mistakes"));
        }
        if let Some(outcome) = review.outcome.filter(|outcome| outcome.reason != amazons_rules::Ending::NoMove) {
            lines.insert(0, self.outcome(outcome));
        }
        lines
    }

    /// How many moves each side has left once they are walled off, and who therefore wins with `mover` to move.
    pub fn moves_left(self, counts: BySide<MoveCount>, mover: Side) -> String {
        let shown = counts.map(|count| self.move_count(count));
        let counted = say!(self, "moves-left", white = shown.white, black = shown.black);
        let verdict = match first_to_run_out(counts, mover) {
            Some(loser) if counts.white == counts.black => say!(self, "moves-left-equal", side = !loser),
            Some(loser) => say!(self, "moves-left-more", side = !loser),
            None => return counted,
        };
        format!("{counted} {verdict}")
    }

    /// A puzzle's theme.
    pub fn theme(self, theme: Theme) -> String {
        self.idea(theme.idea())
    }

    /// The texts of a lesson. Their keys are made from its names, so a test checks them, not the compiler.
    pub fn lesson(self, lesson: &Lesson) -> LessonTexts {
        let Lesson { id, topic, .. } = lesson;
        if let Some((handout, _)) = lesson.place() {
            let task = self.format(&format!("problem-{id}"), &[]);
            return LessonTexts { topic: self.handout(handout), task, done: say!(self, "problem-right") };
        }
        LessonTexts {
            topic: self.lesson_topic(topic),
            task: self.format(&format!("lesson-{id}"), &[]),
            done: self.format(&format!("lesson-{id}-done"), &[]),
        }
    }

    /// The name of a topic of the path, likewise.
    pub fn lesson_topic(self, topic: &str) -> String {
        self.format(&format!("topic-{topic}"), &[])
    }

    /// The name of a chapter, likewise.
    pub fn chapter(self, chapter: &Chapter) -> String {
        self.format(&format!("chapter-{}", chapter.id), &[])
    }

    fn marked_if_estimated(self, judgement: &Judgement, text: String) -> String {
        if judgement.proven { text } else { say!(self, "estimated", text = text) }
    }

    /// A move with this number, and how far its player's chance fell.
    pub fn turning_point(self, number: usize, judged: &Judgement) -> String {
        let Judgement { played, side, .. } = *judged;
        let before = percent(judged.before, side);
        let after = percent(judged.after, side);
        let text =
            say!(self, "turning-point", number = number, played = played, side = side, before = before, after = after);
        self.marked_if_estimated(judged, text)
    }
}
