//! The coach's sentences.

use amazons_coach::{Decision, Judgement, Lesson, Reason, Review, Theme, Verdict};
use amazons_rules::{Direction, Move, Side};
use amazons_solver::MoveCount;

use crate::{Language, say};

impl Language {
    /// A move's grade in a word or two, marked if it is only an estimate.
    pub fn verdict(self, judgement: &Judgement) -> String {
        let key = match judgement.verdict {
            Verdict::Good if judgement.proven => "verdict-wins",
            Verdict::Good => "verdict-good",
            Verdict::Inaccuracy => "verdict-inaccuracy",
            Verdict::Mistake => "verdict-mistake",
            Verdict::Blunder if judgement.proven => "verdict-loses",
            Verdict::Blunder => "verdict-blunder",
            Verdict::Lost => "verdict-lost",
        };
        if judgement.proven { say!(self, key) } else { say!(self, "estimated", text = say!(self, key)) }
    }

    /// Which half of a bad move was at fault, and why. It does not give the better move away.
    pub fn criticism(self, judgement: &Judgement) -> Vec<String> {
        let fault = judgement.fault.map(|part| say!(self, "fault", part = part));
        fault.into_iter().chain(judgement.reason.map(|reason| self.reason(judgement.side, reason))).collect()
    }

    /// The criticism of a bad move, a better move, and the refutation.
    pub fn explanation(self, judgement: &Judgement) -> Vec<String> {
        let mut lines = self.criticism(judgement);
        lines.extend(judgement.better.map(|better| say!(self, "better", better = better)));
        if !judgement.refutation.is_empty() {
            lines.push(say!(self, "refutation", line = judgement.refutation));
        }
        lines
    }

    /// What decided a game: the move that lost it, or else its turning points.
    pub fn summary(self, review: &Review) -> Vec<String> {
        let mut lines = Vec::new();
        match review.decision() {
            Decision::LostBy(index) => {
                let Judgement { played, side, .. } = review.moves[index];
                lines.push(say!(self, "lost-by", number = index + 1, played = played, side = side));
            }
            Decision::NeverWinning(side) => lines.push(say!(self, "never-winning", side = side)),
            Decision::Unknown => {}
        }
        if review.moves.iter().any(|judged| !judged.proven) {
            lines.extend(review.turning_points().into_iter().map(|index| {
                let judged @ &Judgement { played, side, .. } = &review.moves[index];
                let [before, after] =
                    [judged.before, judged.after].map(|view| (100.0 * view.chance(side)).round() as usize);
                let text = say!(
                    self,
                    "turning-point",
                    number = index + 1,
                    played = played,
                    side = side,
                    before = before,
                    after = after
                );
                if judged.proven { text } else { say!(self, "estimated", text = text) }
            }));
        }
        if lines.is_empty() {
            lines.push(say!(self, if review.moves.is_empty() { "no-moves" } else { "no-mistakes" }));
        }
        lines
    }

    /// Stage 0 of a hint says which way to look, stage 1 gives the step, and any later one the arrow.
    pub fn hint(self, mv: Move, stage: u8) -> String {
        const WAYS: [&str; 8] = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
        match (stage, Direction::between(mv.from, mv.to)) {
            (0, Some(way)) => say!(self, "hint-way", from = mv.from, way = WAYS[way as usize]),
            (0 | 1, _) => say!(self, "hint-step", from = mv.from, to = mv.to),
            _ => say!(self, "hint-arrow", arrow = mv.arrow, whole = mv),
        }
    }

    /// How many moves White and Black have left, once they are walled off.
    pub fn moves_left(self, counts: [MoveCount; 2]) -> String {
        let [white, black] = counts.map(|count| {
            count.exact().map_or_else(|| format!("{}–{}", count.at_least, count.at_most), |moves| moves.to_string())
        });
        say!(self, "moves-left", white = white, black = black)
    }

    /// A puzzle's theme.
    pub fn theme(self, theme: Theme) -> String {
        let key = match theme {
            Theme::Trap => "theme-trap",
            Theme::Filling => "theme-filling",
            Theme::ShootBack => "theme-shoot-back",
            Theme::Wall => "theme-wall",
            Theme::HastyWall => "theme-hasty-wall",
            Theme::Space => "theme-space",
            Theme::Quiet => "theme-quiet",
        };
        say!(self, key)
    }

    /// A lesson's chapter, its task, and what is said once it is done.
    pub fn lesson(self, lesson: &Lesson) -> [String; 3] {
        let Lesson { id, chapter, .. } = lesson;
        [format!("chapter-{chapter}"), format!("lesson-{id}"), format!("lesson-{id}-done")].map(|key| say!(self, &key))
    }

    fn reason(self, side: Side, reason: Reason) -> String {
        match reason {
            Reason::Walled { own, other } => say!(self, "reason-walled", side = side, own = own, other = other),
            Reason::Trapped { reply } => say!(self, "reason-trapped", side = side, reply = reply, square = reply.to),
            Reason::WalledByReply { reply, own, other } => {
                say!(self, "reason-wall", side = side, reply = reply, own = own, other = other)
            }
            Reason::Space { reply, own, other } => {
                say!(self, "reason-space", side = side, reply = reply, own = own, other = other)
            }
            Reason::Reply { reply } => say!(self, "reason-reply", side = side, reply = reply),
        }
    }
}
