//! Changes to a study that its owner asks for. Nothing here changes the game.

use amazons_records::joined_comments;

use super::turn::Done;
use crate::{event::Refusal, session::Session};

/// The longest comment that can be written, in characters.
pub const MAX_COMMENT: usize = 5000;

pub fn comment(session: &mut Session, text: &str, replaces: Option<&str>) -> Done {
    check_no_task(session)?;
    if text.chars().count() > MAX_COMMENT {
        return Err(Refusal::CommentTooLong);
    }
    let unseen =
        session.study().comment(session.moves()).filter(|present| replaces.is_some_and(|seen| seen != present));
    session.comment(&joined_comments(&unseen.unwrap_or_default(), text.trim()));
    Ok(())
}

pub fn promote(session: &mut Session) -> Done {
    check_side_line(session)?;
    session.promote();
    Ok(())
}

pub fn delete(session: &mut Session) -> Done {
    check_side_line(session)?;
    session.delete_from_here();
    Ok(())
}

fn check_no_task(session: &Session) -> Done {
    if session.cursor.task.is_some() { Err(Refusal::NoStudy) } else { Ok(()) }
}

fn check_side_line(session: &Session) -> Done {
    check_no_task(session)?;
    if session.is_on_game() { Err(Refusal::NotASideLine) } else { Ok(()) }
}
