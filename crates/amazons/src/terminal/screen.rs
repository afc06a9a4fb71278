//! Draws views as text, in colour on a terminal.

use std::io::Write;

use amazons_app::{Event, Half, Message, Tone, View};
use amazons_coach::{Point, Slide};
use amazons_records::{DiagramStyle, draw_diagram};
use amazons_rules::{Move, Position, Side, Square};
use amazons_words::{Language, say};
use anstyle::{AnsiColor, Style};

use crate::{failure::Result, output::printable};

/// Prose is wrapped to this many characters on a terminal.
const WIDTH: usize = 79;
/// Frames would make a board of more rows taller than a terminal.
const MOST_FRAMED_ROWS: usize = 8;

pub struct Screen {
    language: Language,
    /// What the board on the screen shows.
    drawn: Option<(Position, Option<Half>)>,
}

fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

fn colour_of(side: Side) -> Style {
    if side == Side::White { AnsiColor::Yellow.on_default() } else { AnsiColor::Cyan.on_default() }
}

fn is_part_of(mv: Option<Move>, square: Square) -> bool {
    mv.is_some_and(|mv| [mv.from, mv.to, mv.arrow].contains(&square))
}

/// An indented line stays indented where it is broken.
fn wrap(text: &str) -> String {
    let fill = |line: &str| {
        let indent = &line[..line.len() - line.trim_start().len()];
        textwrap::fill(line, textwrap::Options::new(WIDTH).subsequent_indent(indent))
    };
    text.split('\n').map(fill).collect::<Vec<_>>().join("\n")
}

impl Screen {
    pub fn new(language: Language) -> Screen {
        Screen { language, drawn: None }
    }

    pub fn say(&self, text: &str) -> Result {
        self.styled(Style::new(), text)
    }

    pub fn heading(&self, text: &str) -> Result {
        self.say("")?;
        self.styled(Style::new().bold(), text)
    }

    /// Makes the next view draw its board, changed or not.
    pub fn redraw(&mut self) {
        self.drawn = None;
    }

    /// Shows what happened, and the board and the status if they are news.
    pub fn show(&mut self, view: &View) -> Result {
        let board = (view.position, view.half);
        let changed = self.drawn.replace(board) != Some(board);
        let messages: Vec<Message> = view.events.iter().map(|event| event.message(self.language)).collect();
        // Whatever follows the last move speaks of the new board, so it goes below it.
        let last_move = messages.iter().rposition(|message| message.tone == Tone::Played);
        let (above, below) = messages.split_at(last_move.map_or(0, |index| index + 1));
        above.iter().try_for_each(|message| self.message(message))?;
        if changed {
            self.board(view)?;
        }
        below.iter().try_for_each(|message| self.message(message))?;

        let is_news = changed || messages.is_empty();
        // A task has its own text, which says more than whose turn it is.
        let is_useful = view.assignment.is_none_or(|assignment| !assignment.done && view.half.is_some());
        if is_news && is_useful {
            if !view.targets.is_empty() {
                self.say(&say!(self.language, "possible-squares", squares = view.targets))?;
            }
            self.styled(Style::new().bold(), &view.status.text(self.language))?;
        }
        Ok(())
    }

    /// A board with the move that led to it marked.
    pub fn position(&self, position: &Position, last: Option<Move>) -> Result {
        self.diagram(position, |square| self.cell(position, square, is_part_of(last, square)))
    }

    /// A slide of the explanation of a move in this position.
    pub fn slide(&self, position: &Position, slide: &Slide) -> Result {
        let shown = slide.shown(position);
        self.diagram(&shown, |square| self.shaded_cell(&shown, square, slide.point, slide.moves().last().copied()))
    }

    /// A square of a side's room has that side's letter, small.
    fn shaded_cell(&self, position: &Position, square: Square, point: Option<Point>, last: Option<Move>) -> String {
        let rooms = point.map(|point| point.shading(position).rooms).unwrap_or_default();
        let is_framed = point.is_some_and(|point| point.framed().contains(square));
        match Side::BOTH.into_iter().find(|&side| rooms[side].contains(square)) {
            Some(side) => paint(colour_of(side), self.language.letters().amazon(side).to_lowercase()),
            None => self.cell(position, square, is_framed || is_part_of(last, square)),
        }
    }

    /// Where each side can stand in one move and in two.
    pub fn reach(&self, position: &Position) -> Result {
        for side in Side::BOTH {
            let [one, two] = position.reach(side);
            self.diagram(position, |square| {
                if one.contains(square) {
                    paint(AnsiColor::Green.on_default().bold(), 1)
                } else if two.contains(square) {
                    paint(AnsiColor::Green.on_default(), 2)
                } else {
                    self.cell(position, square, false)
                }
            })?;
            self.say(&say!(self.language, "reach", side = side, one = one.len(), two = two.len()))?;
        }
        Ok(())
    }

    /// Every legal move, a line to a step.
    pub fn moves(&self, position: &Position) -> Result {
        let moves: Vec<Move> = position.moves().collect();
        self.say(&say!(self.language, "legal-moves", count = moves.len()))?;
        for step in moves.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to)) {
            let arrows: Vec<String> = step.iter().map(|mv| format!("{:#}", mv.arrow)).collect();
            self.say(&format!("  {:#}-{:#} / {}", step[0].from, step[0].to, arrows.join(" ")))?;
        }
        Ok(())
    }

    pub fn rules(&self) -> Result {
        let language = self.language;
        self.say(&format!("{}\n{}\n", say!(language, "rules-start"), say!(language, "rules-squares")))?;
        language.rules().iter().zip(1..).try_for_each(|(rule, number)| self.say(&format!("{number}. {rule}")))?;
        self.say("")?;
        for dispute in language.disputes() {
            self.say(&format!("{} {}", dispute.question, dispute.answer))?;
        }
        self.say(&format!("\n{}", say!(language, "rules-sizes")))
    }

    fn message(&self, message: &Message) -> Result {
        let style = match message.tone {
            Tone::Refusal => AnsiColor::Red.on_default(),
            Tone::Setback => Style::new().bold(),
            Tone::Praise => AnsiColor::Green.on_default(),
            Tone::Played | Tone::Info => Style::new(),
        };
        self.styled(style, &message.text)
    }

    fn board(&self, view: &View) -> Result {
        let moved = view.half.and_then(|half| Some((half.to?, half.from)));
        let last = view.last.filter(|_| view.half.is_none());
        let point = view.events.iter().find_map(Event::point);
        self.diagram(&view.position, |square| match moved {
            _ if view.targets.contains(square) => paint(AnsiColor::Green.on_default(), '○'),
            Some((to, from)) if to == square => self.cell(&view.position, from, true),
            _ => self.shaded_cell(&view.position, square, point, last),
        })
    }

    fn cell(&self, position: &Position, square: Square, marked: bool) -> String {
        let style = match position.amazon_at(square) {
            Some(side) => colour_of(side).bold(),
            None if position.empty().contains(square) => Style::new().dimmed(),
            None => AnsiColor::Red.on_default(),
        };
        paint(if marked { style.invert() } else { style }, self.language.letters().symbol(position, square))
    }

    fn diagram(&self, position: &Position, cell: impl Fn(Square) -> String) -> Result {
        let style =
            if position.size().height() <= MOST_FRAMED_ROWS { DiagramStyle::Boxed } else { DiagramStyle::Plain };
        Ok(writeln!(anstream::stdout(), "\n{}", draw_diagram(position.size(), style, cell))?)
    }

    fn styled(&self, style: Style, text: &str) -> Result {
        let text = printable(text);
        let text = if std::io::IsTerminal::is_terminal(&std::io::stdout()) { wrap(&text) } else { text };
        Ok(writeln!(anstream::stdout(), "{}", paint(style, text))?)
    }
}
