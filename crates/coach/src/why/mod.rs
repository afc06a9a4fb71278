//! Why a proven move wins or loses: its idea, the move to set against it, and the proven lines for whoever asks.

mod clearest;
mod contrast;
mod defences;
mod variation;

use amazons_engine::Engine;
use amazons_rules::{Move, Position, Side};
use serde::{Deserialize, Serialize};

use crate::{
    effect::Effect,
    ideas::{PlainEnd, Point, achievement, merit},
    puzzles::find_puzzle,
};
use clearest::clearest_win;
pub use contrast::{Refuted, Win, best_win, first_move, merit_of_choice, refute};
use contrast::{contrast, proven_wins};
pub use variation::{Variation, next_move};

/// The explanation of a proven move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    /// The position before the move.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// Who wins after it.
    pub winner: Side,
    /// What to show and say, in order: three at the most. The first is about the move itself.
    pub slides: Vec<Slide>,
    /// A losing move with its winning answer: the one that a child would try, or the move itself if that loses.
    pub tempting: Option<(Move, Move)>,
    /// One for each of up to three defences, the likeliest first. After a losing move they all start with the same reply.
    /// If the end comes before the loser has a say, there is just one.
    pub variations: Vec<Variation>,
}

/// One picture of an explanation: a move from its position, perhaps with a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    /// What the move is to the explanation.
    pub role: Role,
    /// The move.
    pub played: Move,
    /// The reply.
    pub reply: Option<Move>,
    /// What the picture shows, if any idea fits.
    pub point: Option<Point>,
    /// Of a move that seems best and has no point: what it plainly changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
}

/// What a slide's move is to its explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// The move that is explained, which wins.
    Wins,
    /// The same, where its step wins with each of several arrows.
    WinsWithAnyArrow,
    /// The move that is explained, which loses.
    Loses,
    /// The same, where every move does.
    AllLose,
    /// The losing move that a child would try.
    Tempting,
    /// A losing move with its answer. The point is the answer's.
    Answered,
    /// The move that would have won.
    Better,
    /// The move that is explained, which by estimate is the best.
    SeemsBest,
    /// The natural move or a wrong answer, which by estimate is worse.
    SeemsWorse,
}

impl Slide {
    pub(crate) fn new(role: Role, played: Move, point: Option<Point>) -> Slide {
        Slide { role, played, reply: point.and_then(|point| point.reply), point, effect: None }
    }

    /// Its moves, from the position that is explained.
    pub fn moves(&self) -> Vec<Move> {
        [self.played].into_iter().chain(self.reply).chain(self.point.and_then(|point| point.follow_up)).collect()
    }

    /// The position that it shows, given the one that is explained.
    pub fn shown(&self, position: &Position) -> Position {
        self.moves().into_iter().fold(*position, |position, mv| position.play_unchecked(mv))
    }
}

impl Why {
    /// The position after the move.
    pub fn after(&self) -> Position {
        self.position.play_unchecked(self.played)
    }

    /// Whether the move wins.
    pub fn wins(&self) -> bool {
        self.winner == self.position.turn()
    }

    /// Whether its variations go any further than its slides.
    pub fn has_proof_to_show(&self) -> bool {
        self.variations.iter().any(|variation| variation.moves.len() > usize::from(!self.wins()))
    }

    /// The reason, if any idea fits.
    pub fn point(&self) -> Option<Point> {
        self.slides[0].point
    }
}

/// Explains a legal move, if the tables or `nodes` of work for each proof show who wins after it.
pub fn why(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> Option<Why> {
    let after = position.play_unchecked(played);
    let winner = engine.prove(&after, nodes)?;
    let wins = winner == position.turn();
    let (slides, tempting) =
        if wins { of_win(engine, position, played, nodes) } else { of_loss(engine, position, played, nodes) };
    let answer = if wins { None } else { Some(tempting?.1) };
    let variations = Variation::all(engine, after, answer, winner, nodes);
    Some(Why { position: *position, played, winner, slides, tempting, variations })
}

/// The pictures for an answer to a puzzle that is an estimate, if the position is one of those. A good answer is set
/// against the natural move, and a bad one against the best.
pub fn slides_of_estimate(engine: &mut Engine, position: &Position, answer: Option<Move>) -> Option<[Slide; 2]> {
    let puzzle = find_puzzle(position)?;
    let [natural, punishment] = puzzle.tempting?;
    let best = puzzle.solutions[0];
    let played = answer.unwrap_or(best);
    let good = |mv, bad| {
        let point = merit(position, mv, Some(bad), None);
        let effect = Effect::of(position, mv, Some(punishment)).filter(|_| point.is_none());
        Slide { effect, ..Slide::new(Role::SeemsBest, mv, point) }
    };
    Some(match puzzle.refusal_of(engine, played) {
        Some(judged) => [Slide::new(Role::SeemsWorse, played, judged.idea), good(best, played)],
        None => [good(played, natural), Slide::new(Role::SeemsWorse, natural, puzzle.flaw())],
    })
}

/// Whether [`why`] has an answer. It takes far less work than the answer does.
pub fn is_explicable(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> bool {
    let after = position.play_unchecked(played);
    engine
        .prove(&after, nodes)
        .is_some_and(|winner| winner == position.turn() || clearest_win(engine, &after, nodes).is_some())
}

/// Explains the clearest win of the side to move, if one is proven.
pub fn why_won(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Why> {
    let played = best_win(engine, position, nodes)?.mv;
    why(engine, position, played, nodes)
}

/// The same, or in a position that is proven to be lost, why the likeliest move loses.
pub fn why_best(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Why> {
    if engine.prove(position, nodes)? == position.turn() {
        return why_won(engine, position, nodes);
    }
    why(engine, position, defences::likeliest_defence(position)?, nodes)
}

/// The idea of a move that is known to win.
pub fn idea_of_win(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> Option<Point> {
    contrast(engine, position, &[played], nodes).merit
}

type Story = (Vec<Slide>, Option<(Move, Move)>);

fn of_win(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> Story {
    let Win { merit, tempting, .. } = contrast(engine, position, &[played], nodes);
    let winning = engine.oracle().winning_moves(position).unwrap_or_default();
    let arrows = position.shots(played.from, played.to);
    let any_arrow_wins = arrows.len() > 1 && arrows.iter().all(|arrow| winning.contains(&Move { arrow, ..played }));
    let role = if any_arrow_wins { Role::WinsWithAnyArrow } else { Role::Wins };
    let mut slides = vec![Slide::new(role, played, merit)];
    let Some(bad) = tempting else { return (slides, None) };
    let refuted = refute(engine, position, bad, &[played], nodes);
    slides.extend(failure(position, Slide::new(Role::Tempting, bad, refuted.fault), refuted.answer));
    (slides, refuted.answer.map(|answer| (bad, answer)))
}

fn of_loss(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> Story {
    let wins = proven_wins(engine, position, nodes);
    if wins.is_empty() {
        let is_hopeless = engine.prove(position, nodes) == Some(!position.turn());
        let answer = clearest_win(engine, &position.play_unchecked(played), nodes);
        let slide = Slide::new(if is_hopeless { Role::AllLose } else { Role::Loses }, played, None);
        return (failure(position, slide, answer), answer.map(|answer| (played, answer)));
    }
    let Refuted { better, fault, answer } = refute(engine, position, played, &wins, nodes);
    let mut slides = failure(position, Slide::new(Role::Loses, played, fault), answer);
    slides.push(Slide::new(Role::Better, better, merit(position, better, Some(played), Some(engine.oracle()))));
    (slides, answer.map(|answer| (played, answer)))
}

/// A losing move's slide, and its answer's, unless the first shows the answer or the end already.
fn failure(position: &Position, slide: Slide, answer: Option<Move>) -> Vec<Slide> {
    let after = position.play_unchecked(slide.played);
    let needs_answer = slide.reply.is_none() && PlainEnd::of(&after).is_none();
    let answered =
        |answer| Slide { role: Role::Answered, reply: Some(answer), point: achievement(&after, answer), ..slide };
    [slide].into_iter().chain(answer.filter(|_| needs_answer).map(answered)).collect()
}
