//! Shows a wrong answer and its punishment, and then takes them back.

use amazons_coach::{Goal, Judgement, PlainEnd};
use amazons_rules::{Move, Position};

use super::turn::Turn;
use crate::{
    event::{Event, SecondChance},
    mistake::{Miss, Mistake},
    request::Request,
};

pub fn begin(turn: &mut Turn, mistake: Mistake) {
    let cursor = &mut turn.session.cursor;
    turn.events.push(Event::Played { side: cursor.position().turn(), mv: mistake.line[0] });
    cursor.mistake = Some(mistake);
}

/// Its punishment goes as far as its idea needs, or without one to the first plain end.
pub fn begin_judged(turn: &mut Turn, judgement: &Judgement) {
    let after = turn.session.position().play_unchecked(judgement.played);
    let punishment: Vec<Move> = match judgement.idea {
        Some(point) => point.sequel().collect(),
        None => until_plain_end(after, &judgement.refutation),
    };
    let line = [&[judgement.played], &punishment[..]].concat();
    let miss = if judgement.proven { Miss::Loses } else { Miss::Weaker };
    begin(turn, Mistake { miss, fault: judgement.fault, point: judgement.idea, line, shown: 1 });
}

fn until_plain_end(mut position: Position, moves: &[Move]) -> Vec<Move> {
    let is_needed = |mv: &Move| {
        let was_open = PlainEnd::of(&position).is_none();
        position = position.play_unchecked(*mv);
        was_open
    };
    moves.iter().copied().take_while(is_needed).collect()
}

/// Meets a request while a mistake is on the board. Returns whether that is all that there is to do.
pub fn intercept(turn: &mut Turn, request: &Request) -> bool {
    let cursor = &mut turn.session.cursor;
    let side = cursor.shown_position().turn();
    let Some(mistake) = &mut cursor.mistake else { return false };
    match request {
        Request::Look => {}
        Request::Reply => {
            if let Some(&mv) = mistake.line.get(mistake.shown) {
                mistake.shown += 1;
                turn.events.push(Event::Played { side, mv });
            }
        }
        // An impatient finger must not cut the punishment short.
        Request::Tap { .. } if !mistake.is_all_shown() => {}
        Request::Tap { .. } | Request::Cancel | Request::Undo => {
            let chance = take_back(turn);
            turn.events.push(Event::TryAgain(chance));
        }
        _ => {
            take_back(turn);
            return false;
        }
    }
    true
}

fn take_back(turn: &mut Turn) -> SecondChance {
    let cursor = &mut turn.session.cursor;
    let fault = cursor.mistake.take().and_then(|mistake| mistake.fault);
    if cursor.goal() == Some(Goal::WinAlone) {
        let start = cursor.line.beginning(0);
        turn.session.look_at(start);
        return SecondChance::FromStart;
    }
    fault.map_or(SecondChance::Plain, SecondChance::Change)
}
