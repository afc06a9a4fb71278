use amazons_rules::{Position, Side, Size, Square};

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
        (if self == Letters::Russian { ['Б', 'Ч'] } else { ['W', 'B'] })[side as usize]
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

/// A position as a diagram, with a line end after each line.
pub fn write_diagram(position: &Position, style: DiagramStyle, letters: Letters) -> String {
    draw_diagram(position.size(), style, |square| letters.symbol(position, square).to_string())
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
