//! An idea must be the real reason: what it points to is true of the good move and not of the bad one, by a slow count.

mod slow;

use std::collections::BTreeMap;

use amazons_coach::{Claim::*, *};
use amazons_engine::{Engine, Level};
use amazons_rules::*;
use slow::*;

const NODES: u64 = 20_000;

fn free_steps(position: &Position, side: Side) -> isize {
    steps(position.amazons(side).first().unwrap(), position.empty()).len() as isize
}

/// The squares that the side to move could walk to, if only the other amazon were not in the way.
fn guarded(after: &Position) -> Squares {
    let (theirs, guard) = (after.amazons(after.turn()), after.amazons(!after.turn()));
    walk(theirs, after.empty() | theirs | guard) - walk(theirs, after.empty() | theirs) - guard - theirs
}

fn cannot_be_stopped(after: &Position) -> bool {
    afters(after).all(|answered| plain_wins(&answered).next().is_some())
}

fn best_lead(position: &Position) -> isize {
    afters(position).map(|after| lead(&after, position.turn())).max().unwrap_or(isize::MIN / 2)
}

/// How well a move does what a claim is about. More is better.
fn measure(claim: Claim, position: &Position, mv: Move) -> isize {
    let (side, after, centre) = (position.turn(), position.play(mv).unwrap(), square("c3"));
    match claim {
        Traps | MissesTrap => (after.move_count() == 0).into(),
        Walls | ClosesGap | ShootsBack | Outlasts | Saves | MissesWall | LeavesGap => is_plain_win(&after).into(),
        Wastes => runs(&after)[side] as isize,
        Waits | WallsHastily => (is_open(&after) || is_plain_win(&after)).into(),
        HoldsDoor | LeavesDoor => (guarded(&after).len() >= 3).into(),
        Parries | AllowsTrap | AllowsWall => plain_wins(&after).next().is_none().into(),
        Threatens => (plain_wins(&after.with_turn(side)).next().is_some() && cannot_be_stopped(&after)).into(),
        AllowsThreat => (!afters(&after).any(|answered| cannot_be_stopped(&answered))).into(),
        TakesCentre => (mv.to == centre && lead(&after, side) > 0).into(),
        BlocksCentre => ([mv.to, mv.arrow].contains(&centre) && lead(&after, side) > 0).into(),
        LeavesCentre => after.moves().all(|reply| reply.to != centre).into(),
        TakesSpace | GivesSpace => lead(&after, side),
        KeepsSpace | LosesSpace => -best_lead(&after),
        RegainsSpace | CannotRegainSpace => afters(&after).map(|each| best_lead(&each)).min().unwrap_or(isize::MAX),
        Cramps => -free_steps(&after, !side),
        GetsCramped => {
            let fewest = afters(&after).map(|answered| free_steps(&answered, side)).min();
            fewest.unwrap_or(isize::MAX).max(0) + 100 * free_steps(&after, side).min(4)
        }
        ClosesRoom | SpoilsRoom | LosesRace | MissesCramping => panic!("{claim:?} is for several amazons"),
    }
}

/// The squares and numbers of a point's sentence, against the board that it is shown on.
fn check_sentence(position: &Position, mv: Move, point: &Point) {
    let (side, after) = (position.turn(), position.play(mv).unwrap());
    let shown = point.sequel().fold(after, |at, mv| at.play(mv).unwrap());
    let (pointed, counts) = (point.squares, point.counts);
    let is_won_wall = || is_walled(&shown) && is_plain_win(&shown) && counts == runs(&shown);
    let winning_arrows = |position: &Position| plain_wins(position).map(|win| win.arrow).collect::<Squares>();
    let is_gap = || {
        let [one, other] = pointed.iter().collect::<Vec<_>>()[..] else { return false };
        let is_slant = one.column().abs_diff(other.column()) == 1 && one.row().abs_diff(other.row()) == 1;
        let corners = [(one, other), (other, one)].map(|(a, b)| Square::new(a.column(), b.row()).unwrap());
        let crosses = corners.iter().filter(|&&corner| shown.arrows().contains(corner)).count();
        is_slant && (pointed - shown.arrows()).is_empty() && crosses == usize::from(point.claim == ClosesGap)
    };
    let holds = match point.claim {
        Traps | AllowsTrap => shown.move_count() == 0 && pointed == shown.amazons(shown.turn()),
        Walls | AllowsWall => is_open(position) && is_won_wall(),
        ClosesGap => is_won_wall() && is_gap(),
        ShootsBack => is_won_wall() && mv.arrow == mv.from,
        Outlasts => is_won_wall() && counts.white == counts.black,
        Saves => is_walled(position) && is_won_wall(),
        Waits => {
            let mut walls = position.moves().filter(|wall| pointed.contains(wall.arrow));
            let is_the_wall = |walled: Position| is_walled(&walled) && runs(&walled) == counts;
            counts[side] < counts[!side] && walls.any(|wall| is_the_wall(position.play_unchecked(wall)))
        }
        HoldsDoor => pointed == guarded(&after) && counts[side] == pointed.len(),
        Parries => (pointed - winning_arrows(&position.with_turn(!side))).is_empty(),
        Threatens | AllowsThreat => {
            pointed == winning_arrows(&shown.with_turn(!shown.turn())) && cannot_be_stopped(&shown)
        }
        TakesCentre | BlocksCentre | TakesSpace => counts == squares(&shown) && lead(&shown, side) > 0,
        LeavesCentre => counts == squares(&shown) && shown.amazon_at(square("c3")) == Some(!side),
        GivesSpace => counts == squares(&shown),
        LosesSpace => counts == squares(&shown) && lead(&shown, side) < 0,
        RegainsSpace => counts == squares(&shown) && lead(&shown, side) >= 0,
        KeepsSpace => counts == squares(&shown) && lead(&shown, side) == measure(point.claim, position, mv).max(0),
        CannotRegainSpace => {
            counts == squares(&shown) && lead(&shown, side) == best_lead(&after.play(point.reply.unwrap()).unwrap())
        }
        Cramps => pointed == shown.amazons(!side) && counts[!side] as isize == free_steps(&shown, !side),
        GetsCramped => pointed == shown.amazons(side) && counts[side] as isize == free_steps(&shown, side),
        MissesTrap => pointed.iter().all(|exit| shown.moves().any(|reply| reply.to == exit)) && !pointed.is_empty(),
        MissesWall => is_open(&shown) && (pointed - winning_arrows(position)).is_empty(),
        LeavesGap => is_open(&shown) && is_gap(),
        Wastes | WallsHastily => is_walled(&shown) && counts == runs(&shown) && counts[side] < counts[!side],
        LeavesDoor => point.reply.is_some_and(|reply| !steps(reply.from, after.empty() - pointed).contains(&reply.to)),
        ClosesRoom | SpoilsRoom | LosesRace | MissesCramping => false,
    };
    assert!(holds, "{position} {mv}: {point:?}");
}

fn check_contrast(position: &Position, good: Move, bad: Move, point: &Point) {
    let [better, worse] = [good, bad].map(|mv| measure(point.claim, position, mv));
    assert!(better > worse, "{position}: {good} against {bad}: {point:?}");
}

/// How often each idea was given, and how often none.
#[derive(Default)]
struct Tally(BTreeMap<Option<Idea>, usize>);

impl Tally {
    fn add(&mut self, engine: &mut Engine, why: &Why) {
        let position = &why.position;
        let winning = engine.oracle().winning_moves(position).unwrap();
        let (good, bad) = match why.wins() {
            true => (why.played, why.tempting.unwrap().0),
            false => (why.slides.last().unwrap().played, why.played),
        };
        assert!(winning.contains(&good) && !winning.contains(&bad) && why.slides.len() <= 3);
        for slide in &why.slides {
            let winner = engine.oracle().winner(&slide.shown(position)).unwrap();
            assert_eq!(winner == position.turn(), winning.contains(&slide.played), "{position}: {slide:?}");
            let Some(point) = slide.point else { continue };
            if slide.role == Role::Answered {
                check_sentence(&position.play_unchecked(slide.played), slide.reply.unwrap(), &point);
            } else {
                check_sentence(position, slide.played, &point);
                check_contrast(position, good, bad, &point);
            }
        }
        *self.0.entry(why.point().map(|point| point.idea())).or_default() += 1;
    }

    fn of_puzzles(counts: [usize; 5]) -> Tally {
        let (mut tally, mut engine) = (Tally::default(), Engine::default());
        for puzzle in GRADES.zip(counts).flat_map(|(grade, count)| puzzles(28, count, Some(grade))) {
            let why = why_won(&mut engine, &puzzle.position, NODES).unwrap();
            tally.add(&mut engine, &why);
        }
        tally
    }

    /// Of the moves with which levels 2 to 5 turn a win into a loss.
    fn of_losing_moves(games: u64) -> Tally {
        let (mut tally, mut engine) = (Tally::default(), Engine::default());
        for seed in 0..games {
            let level = Level::new(2 + (seed % 4) as u8).unwrap();
            let mut position = Position::paper();
            while let Some(mv) = engine.level_move(&position, level, seed) {
                let winning = engine.oracle().winning_moves(&position).unwrap();
                if !winning.is_empty() && !winning.contains(&mv) {
                    let why = why(&mut engine, &position, mv, NODES).unwrap();
                    tally.add(&mut engine, &why);
                }
                position = position.play_unchecked(mv);
            }
        }
        tally
    }

    fn total(&self) -> usize {
        self.0.values().sum()
    }

    fn check_shares(&self, name: &str) {
        let percent = |count: &usize| 100.0 * *count as f32 / self.total() as f32;
        let shares = self.0.iter().map(|(idea, count)| (idea.map_or("none", Idea::name), percent(count)));
        println!("{name}, {}: {:.1?}", self.total(), shares.collect::<Vec<_>>());
        assert!(self.0.get(&None).map_or(0.0, percent) <= 10.0, "{name}");
        assert!(self.0.values().all(|count| percent(count) <= 40.0), "{name}");
    }
}

#[test]
fn the_idea_of_a_puzzle_is_its_real_reason() {
    assert!(Tally::of_puzzles([10, 25, 25, 10, 5]).0.len() > 10);
}

#[test]
fn the_idea_of_a_losing_move_is_its_real_reason() {
    let tally = Tally::of_losing_moves(12);
    assert!(tally.total() > 20 && tally.0.len() > 5);
}

#[test]
#[ignore = "takes minutes"]
fn at_length_nine_puzzles_in_ten_get_an_idea_and_none_is_given_to_four() {
    Tally::of_puzzles([400, 600, 600, 300, 100]).check_shares("puzzles");
}

#[test]
#[ignore = "takes minutes"]
fn at_length_nine_losing_moves_in_ten_get_an_idea_and_none_is_given_to_four() {
    Tally::of_losing_moves(800).check_shares("losing moves");
}

#[test]
fn the_start_takes_three_pictures_at_most_and_opens_with_the_centre() {
    let why = why_won(&mut Engine::default(), &Position::paper(), NODES).unwrap();
    assert_eq!((why.played.to_string().as_str(), why.slides[0].role), ("a1-c3/d4", Role::WinsWithAnyArrow));
    assert_eq!(why.point().unwrap().idea(), Idea::Centre);
    assert!(why.slides.len() <= 3 && why.slides[1].role == Role::Tempting);
}

#[test]
fn an_amazon_walked_into_a_corner_of_a_large_board_is_shut_in() {
    let position: Position = "3q2q3/10/10/q8q/10/10/9Q/2Q7/*9/2*Q2Q3 w".parse().unwrap();
    let mv: Move = "c3-a1/b2".parse().unwrap();
    let judged = judge(&mut Engine::default(), &position, mv, NODES);
    let point = judged.idea.unwrap();
    assert!(judged.is_bad() && !judged.proven);
    assert_eq!((point.idea(), point.squares), (Idea::ShutIn, mv.to.into()));
    assert_eq!(point.counts.white, steps(mv.to, position.play_unchecked(mv).empty()).len());
}
