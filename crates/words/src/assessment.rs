//! Chances, leads and levels in words and figures.

use amazons_coach::{Assessment, Candidate, Habits, MoveCount, Rating, is_small};
use amazons_engine::Outlook;
use amazons_rules::{Side, Size};

use crate::{Language, say};

/// An estimate must not look like a certainty, so it keeps this far from 0% and from 100%.
const LEAST_PERCENT: usize = 1;
/// A smaller estimated lead is no lead to speak of.
const LEAST_LEAD: f32 = 0.25;
/// One kind of mistake stands out once it has this share of all that was lost.
const TELLING_SHARE: f32 = 0.6;

/// A side's chance in percent.
pub(crate) fn percent(outlook: Outlook, side: Side) -> usize {
    let percent = (100.0 * outlook.chance(side)).round() as usize;
    if outlook.winner().is_some() { percent } else { percent.clamp(LEAST_PERCENT, 100 - LEAST_PERCENT) }
}

impl Language {
    /// Who wins, for certain or by an estimate.
    pub fn outlook(self, outlook: Outlook) -> String {
        match outlook.winner() {
            Some(side) => say!(self, "assess-proven", side = side),
            None => say!(self, "assess-estimate", percent = percent(outlook, Side::White)),
        }
    }

    /// Who leads, and by how many moves. Nothing where a proof on a small board says all.
    pub fn lead(self, assessment: &Assessment, size: Size) -> String {
        let best = assessment.best();
        let side = if best.white_lead > 0.0 { Side::White } else { Side::Black };
        let moves = self.decimal(best.white_lead.abs());
        match best.white_lead.abs() {
            _ if assessment.is_counted => say!(self, "lead-counted", side = side, moves = moves),
            _ if needs_no_lead(best, size) => String::new(),
            ..LEAST_LEAD => say!(self, "lead-none"),
            _ => say!(self, "lead-estimated", side = side, moves = moves),
        }
    }

    /// A line's outlook and lead, in short and from White's side.
    pub fn score(self, line: &Candidate, size: Size) -> String {
        let outlook = match line.outlook.winner() {
            Some(side) => say!(self, "score-proven", side = side),
            None => format!("{}%", percent(line.outlook, Side::White)),
        };
        if needs_no_lead(line, size) { outlook } else { format!("{outlook} {}", self.signed(line.white_lead)) }
    }

    /// How many positions a search has looked at. Nothing if it took none.
    pub fn effort(self, nodes: u64) -> String {
        const THOUSAND: u64 = 1000;
        const MILLION: u64 = 1_000_000;
        match nodes {
            0 => String::new(),
            1..MILLION => say!(self, "effort-thousands", count = nodes.div_ceil(THOUSAND)),
            _ => say!(self, "effort-millions", count = self.decimal(nodes as f32 / MILLION as f32)),
        }
    }

    /// A number of moves, or the range that it is known to lie in.
    pub fn move_count(self, count: MoveCount) -> String {
        count.exact().map_or_else(|| format!("{}–{}", count.at_least, count.at_most), |moves| moves.to_string())
    }

    /// A player's level after so many games.
    pub fn rating(self, rating: Option<Rating>, games: usize) -> String {
        let Some(rating) = rating else { return say!(self, "rating-none") };
        if !rating.is_telling(games) {
            return say!(self, "rating-too-few");
        }
        let [level, low, high] = [rating.level, rating.low, rating.high].map(|level| self.decimal(level as f32));
        say!(self, "rating", level = level, low = low, high = high, games = games)
    }

    /// What the reviews of so many games show.
    pub fn habits(self, habits: &Habits, games: usize) -> Vec<String> {
        if games == 0 {
            return vec![say!(self, "habits-none")];
        }
        let mut sentences = vec![say!(self, "habits-games", games = games)];
        let leaning = |loss: f32, kinds: [&'static str; 2]| match loss / habits.total() {
            share if share >= TELLING_SHARE => kinds[0],
            share if 1.0 - share >= TELLING_SHARE => kinds[1],
            _ => "even",
        };
        if habits.total() > 0.0 {
            let part = leaning(habits.early.steps + habits.late.steps, ["steps", "arrows"]);
            let stage = leaning(habits.early.steps + habits.early.arrows, ["early", "late"]);
            sentences.extend([say!(self, "habits-part", part = part), say!(self, "habits-stage", stage = stage)]);
        } else {
            sentences.push(say!(self, "no-mistakes"));
        }
        sentences.extend((habits.wasted > 0).then(|| say!(self, "habits-wasted", moves = habits.wasted)));
        sentences
    }

    /// A number to one decimal place.
    pub fn decimal(self, number: f32) -> String {
        format!("{number:.1}").replace('.', &say!(self, "decimal-point"))
    }

    /// The same with its sign, unless it rounds to nothing.
    pub(crate) fn signed(self, number: f32) -> String {
        let size = self.decimal(number.abs());
        match number {
            _ if size == self.decimal(0.0) => size,
            ..0.0 => format!("−{size}"),
            _ => format!("+{size}"),
        }
    }
}

fn needs_no_lead(line: &Candidate, size: Size) -> bool {
    line.outlook.winner().is_some() && is_small(size)
}
