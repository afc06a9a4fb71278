//! The ideas in sentences, each of which can be said aloud to a child.

use amazons_coach::{Claim, Evidence, Idea, Illustration, Point, Role, Slide, Strategy};
use amazons_rules::{BySide, Move, Side};

use crate::{Language, say};

/// The words of the page "How to win".
#[derive(Clone, Debug)]
pub struct StrategyTexts {
    /// Its heading.
    pub title: String,
    /// How to use the rules.
    pub introduction: String,
    /// For each rule: its heading, the rule, and what its picture shows.
    pub rules: Vec<[String; 3]>,
    /// What to check before each move, and advice for Black: each a heading and its paragraphs.
    pub advice: [(String, Vec<String>); 2],
    /// The heading of the game.
    pub game: String,
    /// For each of its pictures: the moves, and what they have achieved.
    pub notes: Vec<[String; 2]>,
    /// How far the rules go.
    pub limits: String,
}

impl Language {
    /// An idea's name. Its key is made from the name in files, so a test checks it, not the compiler.
    pub fn idea(self, idea: Idea) -> String {
        self.format(&format!("idea-{}", idea.name()), &[])
    }

    /// What to look for, without a word of where. Among many amazons and rooms, some ideas are put otherwise.
    pub fn idea_hint(self, idea: Idea, is_small_board: bool) -> String {
        match idea {
            Idea::ShutIn if !is_small_board => say!(self, "hint-large-shut-in"),
            Idea::Wall if !is_small_board => say!(self, "hint-large-wall"),
            _ => self.format(&format!("hint-idea-{}", idea.name()), &[]),
        }
    }

    /// A principle of the opening: its heading, the advice, and what its picture counts.
    pub fn principle(self, &Evidence { principle, games, wins, example }: &Evidence) -> [String; 3] {
        let text = |part| self.format(&format!("opening-{}{part}", principle.name()), &[]);
        let [white, black] = Side::BOTH.map(|side| principle.count(&example, side));
        let counted = say!(self, "opening-counted", what = text("-count"), white = white, black = black);
        let record = say!(self, "opening-record", percent = (100 * wins + games / 2) / games, games = games);
        [text("-title"), format!("{} {record}", text("")), counted]
    }

    /// The one sentence of a point.
    pub fn point(self, point: &Point) -> String {
        let &Point { squares, counts, side, .. } = point;
        let moves = self.counted_moves(counts);
        let room = say!(self, "count-squares", white = counts.white, black = counts.black);
        let count = counts.white.max(counts.black);
        let [reply, next] = [point.reply, point.follow_up].map(|mv| mv.map(|mv| self.action(mv)).unwrap_or_default());
        let [first, last] = [squares.first(), squares.iter().last()]
            .map(|each| each.map(|square| format!("{square:#}")).unwrap_or_default());
        match point.claim {
            Claim::Traps => say!(self, "claim-traps", side = !side),
            Claim::Walls => say!(self, "claim-walls", moves = moves),
            Claim::ClosesGap => say!(self, "claim-closes-gap", first = first, last = last, moves = moves),
            Claim::ShootsBack => say!(self, "claim-shoots-back", moves = moves),
            Claim::Outlasts => say!(self, "claim-outlasts", count = count, side = !side),
            Claim::Saves => say!(self, "claim-saves", moves = moves, side = !side),
            Claim::ClosesRoom => say!(self, "claim-closes-room", count = count),
            Claim::Waits => say!(self, "claim-waits", square = first, white = counts.white, black = counts.black),
            Claim::HoldsDoor => say!(self, "claim-holds-door", count = count),
            Claim::Parries => say!(self, "claim-parries", square = first),
            Claim::Threatens => say!(self, "claim-threatens", side = side, square = first),
            Claim::TakesCentre => say!(self, "claim-takes-centre", room = room),
            Claim::BlocksCentre => say!(self, "claim-blocks-centre", room = room),
            Claim::TakesSpace => {
                say!(self, "claim-takes-space", side = side, own = counts[side], other = counts[!side])
            }
            Claim::KeepsSpace => say!(self, "claim-keeps-space", reply = reply, room = room),
            Claim::RegainsSpace => {
                say!(self, "claim-regains-space", reply = reply, next = next, room = room)
            }
            Claim::Cramps => say!(self, "claim-cramps", square = first, count = count),
            Claim::MissesTrap => say!(self, "claim-misses-trap", square = first),
            Claim::MissesWall => say!(self, "claim-misses-wall", square = first),
            Claim::LeavesGap => say!(self, "claim-leaves-gap", first = first, last = last),
            Claim::Wastes => say!(self, "claim-wastes", count = squares.len(), squares = squares, moves = moves),
            Claim::SpoilsRoom => say!(self, "claim-spoils-room", count = count),
            Claim::WallsHastily => say!(self, "claim-walls-hastily", moves = moves),
            Claim::AllowsTrap => say!(self, "claim-allows-trap", reply = reply),
            Claim::AllowsWall => say!(self, "claim-allows-wall", reply = reply, moves = moves, side = side),
            Claim::AllowsThreat => say!(self, "claim-allows-threat", reply = reply, square = first),
            Claim::LeavesDoor => say!(self, "claim-leaves-door", square = first, reply = reply),
            Claim::LeavesCentre => say!(self, "claim-leaves-centre", room = room),
            Claim::GivesSpace => say!(self, "claim-gives-space", room = room),
            Claim::LosesSpace => say!(self, "claim-loses-space", reply = reply, room = room),
            Claim::CannotRegainSpace => {
                say!(self, "claim-cannot-regain-space", reply = reply, next = next, room = room)
            }
            Claim::GetsCramped => match point.reply {
                Some(_) => say!(self, "claim-gets-cramped-by", reply = reply, square = first, count = count),
                None => say!(self, "claim-gets-cramped", square = first, count = count),
            },
            Claim::MissesCramping => say!(self, "claim-misses-cramping", square = first, count = count),
            Claim::LosesRace => say!(self, "claim-loses-race", reply = reply, count = count),
        }
    }

    /// What a slide's move is, and then its point.
    pub fn slide(self, slide: &Slide, side: Side) -> String {
        let action = self.action(slide.played);
        let opening = match slide.role {
            Role::Wins => say!(self, "slide-wins", step = slide.played.to, arrow = slide.played.arrow),
            Role::WinsWithAnyArrow => say!(self, "slide-wins-with-any-arrow", step = slide.played.to),
            Role::Loses => say!(self, "slide-loses", step = slide.played.to, arrow = slide.played.arrow),
            Role::AllLose => say!(self, "why-all-lose", side = side),
            Role::Tempting => say!(self, "slide-tempting", step = slide.played.to, arrow = slide.played.arrow),
            Role::Answered => {
                say!(self, "slide-answered", reply = slide.reply.map_or(action, |reply| self.action(reply)))
            }
            Role::SeemsBest => say!(self, "slide-seems-best", step = slide.played.to, arrow = slide.played.arrow),
            Role::SeemsWorse => say!(self, "slide-seems-worse", step = slide.played.to, arrow = slide.played.arrow),
            Role::Better => say!(self, "slide-better", step = slide.played.to, arrow = slide.played.arrow),
        };
        let reason = slide.point.map(|point| self.point(&point)).or(slide.effect.map(|effect| self.effect(effect)));
        reason.map_or(opening.clone(), |reason| format!("{opening} {reason}"))
    }

    /// The page "How to win". The keys of its rules are made from their ideas.
    pub fn strategy(self, strategy: &Strategy) -> StrategyTexts {
        let sentence = |shown: &Illustration| shown.slide.point.map(|point| self.point(&point)).unwrap_or_default();
        let rule = |(idea, shown): &(Idea, Illustration)| {
            let text = |part| self.format(&format!("strategy-{}{part}", idea.name()), &[]);
            let is_a_warning = shown.slide.role == Role::Loses;
            let caption =
                if is_a_warning { say!(self, "strategy-avoid", text = sentence(shown)) } else { sentence(shown) };
            [text("-title"), text(""), caption]
        };
        let note = |(before, shown): &(Option<Move>, Illustration)| {
            let black = before.map(|played| say!(self, "played", side = Side::Black, played = played));
            let white = say!(self, "played", side = Side::White, played = shown.slide.played);
            [black.into_iter().chain([white]).collect::<Vec<_>>().join(" "), sentence(shown)]
        };
        StrategyTexts {
            title: say!(self, "ui-strategy"),
            introduction: [say!(self, "strategy-introduction"), say!(self, "strategy-legend")].join(" "),
            rules: strategy.rules.iter().map(rule).collect(),
            advice: [
                (
                    say!(self, "strategy-check-title"),
                    vec![say!(self, "strategy-check-wall"), say!(self, "strategy-check-danger")],
                ),
                (say!(self, "strategy-black-title"), vec![say!(self, "strategy-black")]),
            ],
            game: say!(self, "strategy-game"),
            notes: strategy.game.iter().map(note).collect(),
            limits: say!(self, "strategy-limits"),
        }
    }

    fn counted_moves(self, counts: BySide<usize>) -> String {
        say!(self, "count-moves", white = counts.white, black = counts.black)
    }

    fn action(self, mv: Move) -> String {
        say!(self, "action", step = mv.to, arrow = mv.arrow)
    }
}
