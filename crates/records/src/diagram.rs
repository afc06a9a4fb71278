//! Draws boards in text.

use amazons_rules::{Position, Side, Size, Square, Squares};

/// The rows from the top, for a small picture: `w` and `b` for the amazons, `a` for an arrow, and `e` if empty.
pub fn miniature(position: &Position) -> Vec<String> {
    let letter = |square| match position.amazon_at(square) {
        Some(Side::White) => 'w',
        Some(Side::Black) => 'b',
        None if position.empty().contains(square) => 'e',
        None => 'a',
    };
    position.size().rows().map(|row| row.map(letter).collect()).collect()
}

/// The two ways to draw a board in text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagramStyle {
    /// With a frame round each square.
    Boxed,
    /// Without lines.
    Plain,
}

/// The letters that stand for the amazons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    /// Б and Ч.
    Russian,
    /// W and B.
    English,
}

impl Letters {
    /// The letter of a side's amazons.
    pub fn amazon(self, side: Side) -> char {
        match (self, side) {
            (Letters::Russian, Side::White) => 'Б',
            (Letters::Russian, Side::Black) => 'Ч',
            (Letters::English, Side::White) => 'W',
            (Letters::English, Side::Black) => 'B',
        }
    }

    /// The line that tells the reader who moves. It is a part of the format, so it does not come from the translations.
    fn caption(self, side: Side) -> &'static str {
        match (self, side) {
            (Letters::Russian, Side::White) => "Ход белых.\n",
            (Letters::Russian, Side::Black) => "Ход чёрных.\n",
            (Letters::English, Side::White) => "White to move.\n",
            (Letters::English, Side::Black) => "Black to move.\n",
        }
    }

    /// What a diagram shows on a square.
    pub fn symbol(self, position: &Position, square: Square) -> char {
        match position.amazon_at(square) {
            Some(side) => self.amazon(side),
            None if position.empty().contains(square) => '·',
            None => '×',
        }
    }
}

/// Who moves in a diagram that does not say: White after an even number of arrows.
pub fn usual_turn(arrows: Squares) -> Side {
    if arrows.len().is_multiple_of(2) { Side::White } else { Side::Black }
}

/// A position as a diagram, with a line end after each line. Where the arrows do not tell who moves, a last line does.
pub fn write_diagram(position: &Position, style: DiagramStyle, letters: Letters) -> String {
    let board = draw_diagram(position.size(), style, |square| letters.symbol(position, square).to_string());
    if position.turn() == usual_turn(position.arrows()) { board } else { board + letters.caption(position.turn()) }
}

/// A diagram with any content: `cell` gives each square's text, one character wide.
pub fn draw_diagram(size: Size, style: DiagramStyle, cell: impl Fn(Square) -> String) -> String {
    let gap = if style == DiagramStyle::Boxed { "   " } else { "  " };
    let columns: Vec<String> = ('A'..).take(size.width()).map(String::from).collect();
    let rule = |left, middle, right| format!("      {left}{}{right}\n", vec!["───"; size.width()].join(middle));
    let mut text = format!("        {}\n", columns.join(gap));
    for (row, number) in size.rows().zip((1..=size.height()).rev()) {
        let cells: Vec<String> = row.map(&cell).collect();
        if style == DiagramStyle::Plain {
            text += &format!("{number:>3}     {}\n", cells.join(gap));
            continue;
        }
        text += &if number == size.height() { rule('┌', "┬", '┐') } else { rule('├', "┼", '┤') };
        text += &format!("{number:>3}   │ {} │\n", cells.join(" │ "));
    }
    if style == DiagramStyle::Boxed {
        text += &rule('└', "┴", '┘');
    }
    text
}
