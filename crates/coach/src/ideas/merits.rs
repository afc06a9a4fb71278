//! What a good move does that a bad one does not.

use amazons_rules::{Move, Position, Squares};
use amazons_solver::Oracle;

use super::{
    Claim, Idea, Point,
    candidate::{Candidate, centre, most_cramped, plain_wins},
    squares::closed_gap,
};
use crate::{areas::WalledArea, size::is_small};

/// A door is worth speaking of with this many squares behind it, and so is a closed room.
const SMALLEST_ROOM: usize = 3;
/// An amazon with no more steps than this is cramped.
pub const FEW_STEPS: usize = 3;

/// A test gives its point, and a score by which another move does the same thing better or worse.
type Test = fn(&Candidate) -> Option<(Point, isize)>;

/// Each of these settles the game by itself.
const DECISIVE: [Test; 4] = [trap, saving, wall, threat];
/// These are reasons only where they go with winning. The plainest comes first.
const POSITIONAL: [Test; 8] = [centre_taken, closed_room, door, space, cramping, parry, space_kept, space_regained];

/// What `good` does that `bad` does not. Where an `oracle` knows the winning moves, an idea is preferred that leads to
/// them: at least half of the moves that follow it as well as `good` does must win, or every winning move must follow it so.
pub fn merit(position: &Position, good: Move, bad: Option<Move>, mut oracle: Option<&mut Oracle>) -> Option<Point> {
    let winning = oracle.as_mut().and_then(|oracle| oracle.winning_moves(position));
    let good = Candidate::new(position, good);
    let bad = bad.map(|bad| Candidate::new(position, bad));
    let falls_short = |test: Test, other: &Candidate, score| test(other).is_none_or(|(_, less)| less < score);
    let contrast = |test: Test| test(&good).filter(|&(_, score)| bad.is_none_or(|bad| falls_short(test, &bad, score)));
    let leads_to_a_win = |test: Test, score| {
        let Some(winning) = &winning else { return true };
        let as_good = position.moves().filter(|&mv| !falls_short(test, &Candidate::new(position, mv), score));
        let (wins, losses): (Vec<Move>, Vec<Move>) = as_good.partition(|mv| winning.contains(mv));
        wins.len() >= losses.len() || (wins.len() == winning.len() && wins.len() > 1)
    };
    let [ending @ .., threat] = DECISIVE;
    let guiding = |test: Test| contrast(test).filter(|&(_, score)| leads_to_a_win(test, score));
    let point = ending.into_iter().find_map(contrast).map(|(point, _)| point).or_else(|| patience(&good, &bad?));
    let positional = || {
        let guide = || POSITIONAL.into_iter().find_map(guiding);
        contrast(threat).or_else(guide).or_else(|| POSITIONAL.into_iter().find_map(contrast))
    };
    let point = point.or_else(|| positional().map(|(point, _)| point))?;
    if point.follow_up.is_some() { with_winning_follow_up(&good, bad, point.reply?, oracle?) } else { Some(point) }
}

/// The point with the greediest next move that keeps the win, if that still counts better than `bad` can. A child must
/// never be shown a move that throws the win away.
fn with_winning_follow_up(good: &Candidate, bad: Option<Candidate>, reply: Move, oracle: &mut Oracle) -> Option<Point> {
    let answer = good.answered_by(reply);
    let winning = oracle.winning_moves(&answer.after)?.into_iter().map(|mv| answer.answered_by(mv));
    let follow_up = winning.max_by_key(Candidate::lead).filter(|follow_up| follow_up.lead() >= 0)?;
    let is_better = bad.and_then(|bad| bad.hardest_answer()).is_none_or(|(_, worse)| worse.lead() < follow_up.lead());
    is_better.then(|| good.count_after(Claim::RegainsSpace, &answer, Some(&follow_up)))
}

/// What a move has plainly achieved, with no other move to set against it.
pub fn achievement(position: &Position, mv: Move) -> Option<Point> {
    let candidate = Candidate::new(position, mv);
    DECISIVE.into_iter().chain([space as Test]).find_map(|test| test(&candidate)).map(|(point, _)| point)
}

/// What is wrong with `bad`, if it leaves an amazon her steps that `good` would have shut in.
pub fn missed_cramping(position: &Position, bad: Move, good: Move) -> Option<Point> {
    let (point, _) = cramping(&Candidate::new(position, good))?;
    let after = position.play_unchecked(bad);
    let is_still_free = point.squares.iter().all(|amazon| after.steps(amazon).len() > point.counts[after.turn()]);
    is_still_free.then_some(Point { claim: Claim::MissesCramping, ..point })
}

/// Whether its player could trap, or build a wall that wins, by moving again.
pub fn threatens_to_win(position: &Position, mv: Move) -> bool {
    !Candidate::new(position, mv).threats().is_empty()
}

/// What a move shows of an idea that is being taught, if it is a case of that.
pub fn point_for(idea: Idea, position: &Position, mv: Move) -> Option<Point> {
    let tried = Candidate::new(position, mv);
    let test: Test = match idea {
        Idea::HastyWall => return patience(&tried, &Candidate::new(position, hastiest_wall(position)?)),
        Idea::Door => door,
        Idea::Centre => centre_taken,
        Idea::Space => space,
        _ => return achievement(position, mv).filter(|point| point.idea() == idea),
    };
    test(&tried).map(|(point, _)| point)
}

/// Of the moves that finish a wall with fewer moves behind it, the one that falls least short.
pub fn hastiest_wall(position: &Position) -> Option<Move> {
    let side = position.turn();
    let shortfall = |mv| {
        let moves = Candidate::new(position, mv).new_wall()?;
        moves[!side].checked_sub(moves[side]).filter(|&shortfall| shortfall > 0).map(|shortfall| (shortfall, mv))
    };
    position.moves().filter_map(shortfall).min_by_key(|&(shortfall, _)| shortfall).map(|(_, mv)| mv)
}

fn trap(tried: &Candidate) -> Option<(Point, isize)> {
    tried.traps().then(|| (tried.point(Claim::Traps, tried.after.amazons(!tried.side), Default::default()), 0))
}

fn saving(tried: &Candidate) -> Option<(Point, isize)> {
    let moves = tried.moves_left().filter(|_| tried.is_behind_a_wall() && tried.wins_plainly())?;
    Some((tried.point(Claim::Saves, tried.mv.arrow.into(), moves), 0))
}

fn wall(tried: &Candidate) -> Option<(Point, isize)> {
    let moves = tried.new_wall().filter(|_| tried.wins_plainly())?;
    let Move { from, arrow, .. } = tried.mv;
    let (claim, squares) = match closed_gap(&tried.after, arrow) {
        _ if moves.white == moves.black => (Claim::Outlasts, arrow.into()),
        _ if arrow == from => (Claim::ShootsBack, arrow.into()),
        Some(crosses) => (Claim::ClosesGap, crosses),
        None => (Claim::Walls, arrow.into()),
    };
    Some((tried.point(claim, squares, moves), 0))
}

fn patience(good: &Candidate, bad: &Candidate) -> Option<Point> {
    let moves = bad.new_wall().filter(|moves| moves[bad.side] < moves[!bad.side] && good.moves_left().is_none())?;
    Some(good.point(Claim::Waits, bad.mv.arrow.into(), moves))
}

fn threat(tried: &Candidate) -> Option<(Point, isize)> {
    let arrows = tried.threats();
    let is_decisive = !arrows.is_empty() && !tried.wins_plainly() && tried.cannot_be_stopped();
    is_decisive.then(|| (tried.point(Claim::Threatens, arrows, Default::default()), 0))
}

fn centre_taken(tried: &Candidate) -> Option<(Point, isize)> {
    let centre = centre(&tried.before).filter(|_| is_small(tried.before.size()) && tried.lead() > 0)?;
    let could_be_taken = tried.before.reach(!tried.side)[0].contains(centre);
    let claim = match tried.mv {
        Move { to, .. } if to == centre => Claim::TakesCentre,
        Move { arrow, .. } if arrow == centre && could_be_taken => Claim::BlocksCentre,
        _ => return None,
    };
    Some((tried.point(claim, centre.into(), tried.room()), isize::from(claim == Claim::TakesCentre)))
}

fn closed_room(tried: &Candidate) -> Option<(Point, isize)> {
    let shared = tried.before.amazons(!tried.side).flood(tried.before.live());
    let is_new = |area: &WalledArea| area.side == tried.side && !(area.squares & shared).is_empty();
    let area = WalledArea::all(&tried.after).into_iter().filter(is_new).max_by_key(|area| area.squares.len())?;
    let moves = area.moves.exact().filter(|&moves| moves >= SMALLEST_ROOM && tried.moves_left().is_none())?;
    Some((tried.point(Claim::ClosesRoom, area.squares, Candidate::count_of(tried.side, moves)), moves as isize))
}

pub fn door(tried: &Candidate) -> Option<(Point, isize)> {
    let room = Some(tried.guarded()).filter(|room| room.len() >= SMALLEST_ROOM)?;
    Some((tried.point(Claim::HoldsDoor, room, Candidate::count_of(tried.side, room.len())), 0))
}

fn space(tried: &Candidate) -> Option<(Point, isize)> {
    let lead = Some(tried.lead()).filter(|&lead| lead > 0)?;
    Some((tried.point(Claim::TakesSpace, tried.own_squares(), tried.room()), lead))
}

fn cramping(tried: &Candidate) -> Option<(Point, isize)> {
    let opponent = !tried.side;
    let has_lost_steps = |&amazon: &_| tried.after.steps(amazon).len() < tried.before.steps(amazon).len();
    let hemmed: Squares = tried.after.amazons(opponent).iter().filter(has_lost_steps).collect();
    let (amazon, steps) = most_cramped(&tried.after, hemmed).filter(|&(_, steps)| steps <= FEW_STEPS)?;
    Some((tried.point(Claim::Cramps, amazon.into(), Candidate::count_of(opponent, steps)), -(steps as isize)))
}

fn space_kept(tried: &Candidate) -> Option<(Point, isize)> {
    let answer = tried.greediest_answer().filter(|answer| answer.lead() <= 0 && answer.room()[tried.side] > 0)?;
    Some((tried.count_after(Claim::KeepsSpace, &answer, None), -answer.lead()))
}

fn space_regained(tried: &Candidate) -> Option<(Point, isize)> {
    let (answer, follow_up) = is_small(tried.before.size()).then(|| tried.hardest_answer())??;
    let point = tried.count_after(Claim::RegainsSpace, &answer, Some(&follow_up));
    (follow_up.lead() >= 0 && point.counts[tried.side] > 0).then_some((point, follow_up.lead()))
}

fn parry(tried: &Candidate) -> Option<(Point, isize)> {
    let threat = plain_wins(&tried.before.with_turn(!tried.side)).next()?;
    let is_gone = plain_wins(&tried.after).next().is_none();
    is_gone.then(|| (tried.point(Claim::Parries, threat.mv.arrow.into(), Default::default()), 0))
}
