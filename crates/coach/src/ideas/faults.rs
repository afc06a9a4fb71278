//! What is wrong with a bad move, and would not be with a good one.

use amazons_rules::{BySide, Move, Position, Squares};

use super::{
    Claim, Point,
    candidate::{Candidate, centre, most_cramped, plain_wins},
    merits::{FEW_STEPS, door},
    squares::{closed_gap, cut_off, way_between},
};
use crate::{areas::wasted, size::is_small};

/// A difference of fewer squares in the lead is not worth speaking of.
const NOTABLE_LEAD: isize = 2;
/// On a large board: the smallest part that is worth a race.
const SMALLEST_PRIZE: usize = 5;

/// The two moves, and the opponent's good answers to the bad one.
struct Contrast {
    bad: Candidate,
    good: Candidate,
    answers: Vec<Candidate>,
}

/// The plainest comes first.
const TESTS: [fn(&Contrast) -> Option<Point>; 15] = [
    missed_trap,
    waste,
    hasty_wall,
    missed_wall,
    danger,
    door_left,
    centre_left,
    threat_allowed,
    shut_in_among_many,
    race_lost,
    left_behind,
    space_lost,
    space_given,
    shut_in,
    space_not_regained,
];

/// What is wrong with `bad`, and the one of the `good` moves that shows it. `answers` are the opponent's good answers to
/// the bad move. Both lists are in the order of preference, but a plainer idea counts for more.
pub fn fault(position: &Position, bad: Move, good: &[Move], answers: &[Move]) -> Option<(Point, Move)> {
    let bad = Candidate::new(position, bad);
    let answers: Vec<Candidate> = answers.iter().map(|&reply| bad.answered_by(reply)).collect();
    let contrast = |&good: &Move| Contrast { bad, good: Candidate::new(position, good), answers: answers.clone() };
    let contrasts: Vec<Contrast> = good.iter().map(contrast).collect();
    TESTS.into_iter().find_map(|test| contrasts.iter().find_map(|each| Some((test(each)?, each.good.mv))))
}

impl Contrast {
    fn after_answer(&self, answer: &Candidate, claim: Claim, squares: Squares, counts: BySide<usize>) -> Point {
        Point { reply: Some(answer.mv), ..self.bad.point(claim, squares, counts) }
    }
}

fn missed_trap(Contrast { bad, good, .. }: &Contrast) -> Option<Point> {
    let exits = bad.after.amazons(!bad.side).grown() & bad.after.empty();
    (good.traps() && !bad.traps()).then(|| bad.point(Claim::MissesTrap, exits, BySide::default()))
}

fn waste(Contrast { bad, good, .. }: &Contrast) -> Option<Point> {
    let lost = cut_off(&bad.before, bad.mv);
    let counted = bad.moves_left().zip(good.moves_left()).filter(|_| bad.is_behind_a_wall());
    if let Some((moves, _)) = counted.filter(|(fewer, more)| fewer[bad.side] < more[bad.side]) {
        return Some(bad.point(Claim::Wastes, lost, moves));
    }
    let moves = wasted(&bad.before, bad.mv);
    let squares = if lost.is_empty() { bad.mv.arrow.into() } else { lost };
    (moves > wasted(&good.before, good.mv))
        .then(|| bad.point(Claim::SpoilsRoom, squares, Candidate::count_of(bad.side, moves)))
}

fn hasty_wall(Contrast { bad, .. }: &Contrast) -> Option<Point> {
    let moves = bad.new_wall().filter(|moves| moves[bad.side] < moves[!bad.side])?;
    Some(bad.point(Claim::WallsHastily, bad.mv.arrow.into(), moves))
}

fn missed_wall(Contrast { bad, good, .. }: &Contrast) -> Option<Point> {
    good.new_wall().filter(|_| good.wins_plainly() && bad.moves_left().is_none())?;
    let way = way_between(&bad.after);
    // The gap is the reason only if the open way really goes through it.
    let is_on_the_way = |crosses: &Squares| {
        let passage = crosses.iter().fold(bad.after.live(), |beside, cross| beside & Squares::from(cross).grown());
        passage.len() == 2 && (passage & way) == passage
    };
    Some(match closed_gap(&good.after, good.mv.arrow).filter(is_on_the_way) {
        Some(crosses) => bad.point(Claim::LeavesGap, crosses, BySide::default()),
        None => bad.point(Claim::MissesWall, good.mv.arrow.into(), BySide::default()),
    })
}

fn danger(contrast @ Contrast { bad, good, .. }: &Contrast) -> Option<Point> {
    if bad.is_behind_a_wall() || plain_wins(&good.after).next().is_some() {
        return None;
    }
    let answer = plain_wins(&bad.after).max_by_key(|answer| (answer.traps(), answer.lead()))?;
    Some(if answer.traps() {
        contrast.after_answer(&answer, Claim::AllowsTrap, bad.after.amazons(bad.side), BySide::default())
    } else {
        contrast.after_answer(&answer, Claim::AllowsWall, answer.mv.arrow.into(), answer.moves_left()?)
    })
}

fn door_left(contrast @ Contrast { bad, good, answers }: &Contrast) -> Option<Point> {
    door(good).filter(|_| door(bad).is_none() && bad.after.empty().contains(good.mv.to))?;
    // The door is the reason only if the opponent steps into it, or through it.
    let is_on_the_way = |Move { from, to, .. }: Move| {
        to == good.mv.to || !Squares::from(from).queen_reach(bad.after.empty() - good.mv.to).contains(to)
    };
    let answer = answers.iter().find(|answer| is_on_the_way(answer.mv))?;
    Some(contrast.after_answer(answer, Claim::LeavesDoor, good.mv.to.into(), BySide::default()))
}

fn centre_left(contrast @ Contrast { bad, good, answers }: &Contrast) -> Option<Point> {
    let centre = centre(&bad.before)
        .filter(|centre| is_small(bad.before.size()) && [good.mv.to, good.mv.arrow].contains(centre))?;
    let answer = answers.iter().find(|answer| answer.mv.to == centre && answer.lead() > 0)?;
    Some(contrast.after_answer(answer, Claim::LeavesCentre, centre.into(), answer.room()))
}

fn threat_allowed(contrast @ Contrast { answers, .. }: &Contrast) -> Option<Point> {
    let is_decisive =
        |answer: &&Candidate| !answer.wins_plainly() && !answer.threats().is_empty() && answer.cannot_be_stopped();
    let answer = answers.iter().find(is_decisive)?;
    Some(contrast.after_answer(answer, Claim::AllowsThreat, answer.threats(), BySide::default()))
}

/// On a large board that comes before any count of squares.
fn shut_in_among_many(contrast: &Contrast) -> Option<Point> {
    (!is_small(contrast.bad.before.size())).then(|| shut_in(contrast))?
}

fn shut_in(Contrast { bad, good, answers }: &Contrast) -> Option<Point> {
    let side = bad.side;
    let cramped = |position: &Position| {
        position.amazons(side).iter().filter(|&each| position.steps(each).len() <= FEW_STEPS).count()
    };
    let at_once = (cramped(&bad.after) > cramped(&good.after)).then_some((bad.after, None));
    let after_answer = || {
        let answer = answers.first().filter(|answer| cramped(&answer.after) > cramped(&good.after))?;
        let is_avoidable =
            good.after.moves().all(|reply| cramped(&good.after.play_unchecked(reply)) < cramped(&answer.after));
        is_avoidable.then_some((answer.after, Some(answer.mv)))
    };
    let (position, reply) = at_once.or_else(after_answer)?;
    let was_free = |&amazon: &_| amazon == bad.mv.to || bad.before.steps(amazon).len() > FEW_STEPS;
    let (amazon, steps) = most_cramped(&position, position.amazons(side).iter().filter(was_free).collect())?;
    let point = bad.point(Claim::GetsCramped, amazon.into(), Candidate::count_of(side, steps));
    (steps <= FEW_STEPS).then_some(Point { reply, ..point })
}

fn race_lost(contrast @ Contrast { bad, good, answers }: &Contrast) -> Option<Point> {
    let answer = answers.first().filter(|_| !is_small(bad.before.size()))?;
    let kept = BySide::from(good.greediest_answer()?.after.first_to_reach())[bad.side];
    let lost = answer.own_squares() & kept;
    let prize = lost.iter().map(|square| Squares::from(square).flood(lost)).max_by_key(|part| part.len())?;
    let counts = Candidate::count_of(!bad.side, prize.len());
    (prize.len() >= SMALLEST_PRIZE).then(|| contrast.after_answer(answer, Claim::LosesRace, prize, counts))
}

fn left_behind(contrast: &Contrast) -> Option<Point> {
    space_given(contrast).filter(|_| contrast.bad.lead() <= 0)
}

fn space_given(Contrast { bad, good, .. }: &Contrast) -> Option<Point> {
    let is_notable = good.lead() > 0 && good.lead() >= bad.lead() + NOTABLE_LEAD;
    is_notable.then(|| bad.point(Claim::GivesSpace, bad.own_squares(), bad.room()))
}

fn space_lost(Contrast { bad, good, answers }: &Contrast) -> Option<Point> {
    let answer = answers.iter().max_by_key(|answer| answer.lead()).filter(|answer| answer.lead() > 0)?;
    (answer.lead() > good.greediest_answer()?.lead()).then(|| bad.count_after(Claim::LosesSpace, answer, None))
}

fn space_not_regained(Contrast { bad, good, answers }: &Contrast) -> Option<Point> {
    let (_, assured) = is_small(bad.before.size()).then(|| good.hardest_answer())??;
    let followed = answers.iter().filter_map(|answer| Some((answer, answer.greediest_answer()?)));
    let (answer, follow_up) = followed.min_by_key(|(_, follow_up)| follow_up.lead())?;
    (follow_up.lead() < assured.lead()).then(|| bad.count_after(Claim::CannotRegainSpace, answer, Some(&follow_up)))
}
