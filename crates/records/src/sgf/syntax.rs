//! SGF's brackets, nodes and properties, without their meaning.

use crate::{
    characters::is_space,
    error::{Note, Problem, ReadError},
    reading::MAX_DEPTH,
    record::Property,
};

#[derive(Clone)]
pub enum Item {
    Open,
    Node(Node),
    Close,
}

#[derive(Clone)]
pub struct Node {
    pub line: usize,
    pub properties: Vec<Property>,
}

impl Item {
    pub fn node(&self) -> Option<&Node> {
        if let Item::Node(node) = self { Some(node) } else { None }
    }
}

impl Node {
    pub fn values(&self, name: &'static str) -> impl Iterator<Item = &str> {
        let named = self.properties.iter().filter(move |property| property.name == name);
        named.flat_map(|property| &property.values).map(|value| value.trim_matches(is_space))
    }
}

/// Where the first game tree opens: at a bracket, a semicolon and a property's name or another sign of SGF.
fn find_tree(text: &str) -> Option<usize> {
    let first = text.len() - text.trim_start_matches(is_space).len();
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let node = text[at + 1..].trim_start_matches(is_space).strip_prefix(';');
        node.is_some_and(|node| {
            let rest = node.trim_start_matches(|c: char| c.is_ascii_alphabetic() || is_space(c));
            rest.is_empty() || rest.starts_with(['[', ';', '(']) || (at == first && rest.starts_with(')'))
        })
    })
}

pub fn is_sgf(text: &str) -> bool {
    find_tree(text).is_some()
}

/// Reads one game tree at a time, so that a collection needs no more working memory than its largest game.
pub struct Parser<'a> {
    rest: &'a str,
    line: usize,
    /// The brackets, nodes and values that a game may have, and those that this one has so far.
    most_parts: usize,
    parts: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, most_parts: usize) -> Parser<'a> {
        Parser { rest: text, line: 1, most_parts, parts: 0 }
    }

    /// The next game, from its `Open` to its `Close`.
    ///
    /// Words between games are skipped with a note, and a move of SGF there is an error.
    pub fn game(&mut self, notes: &mut Vec<Note>) -> Result<Option<Vec<Item>>, ReadError> {
        let start = find_tree(self.rest);
        let between = &self.rest[..start.unwrap_or(self.rest.len())];
        let before_moves = between.match_indices('[').filter_map(|(at, _)| between[..at].strip_suffix(['W', 'B']));
        let stray = before_moves.filter(|before| !before.ends_with(char::is_alphabetic)).map(str::len).next();
        if let Some(stray) = stray {
            self.advance(stray);
            return Err(self.unexpected());
        }
        if let Some(word) = between.find(char::is_alphanumeric) {
            notes.push(Note::SkippedLine { line: self.line + between[..word].matches('\n').count() });
        }
        self.advance(between.len());
        if start.is_none() {
            return Ok(None);
        }
        let mut items = Vec::new();
        let mut depth = 0;
        self.parts = 0;
        loop {
            self.count_part()?;
            let after_close = matches!(items.last(), Some(Item::Close));
            let item = match self.peek() {
                Some('(') => Item::Open,
                Some(')') => Item::Close,
                Some(';') if !after_close => Item::Node(Node { line: self.line, properties: Vec::new() }),
                _ => return Err(self.unexpected()),
            };
            self.advance(1);
            items.push(item);
            match items.last_mut() {
                Some(Item::Node(node)) => node.properties = self.properties()?,
                Some(Item::Open) if depth == MAX_DEPTH => return Err(Problem::TooDeep.at(self.line)),
                Some(Item::Open) => depth += 1,
                _ if depth == 1 => return Ok(Some(items)),
                _ => depth -= 1,
            }
        }
    }

    fn properties(&mut self) -> Result<Vec<Property>, ReadError> {
        let mut properties = Vec::new();
        while self.peek().is_some_and(|c| c.is_ascii_alphabetic()) {
            let written = self.advance(self.rest.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(self.rest.len()));
            // Old files spell names out, as in AddBlack, where only the capitals count.
            let capitals: String = written.chars().filter(char::is_ascii_uppercase).collect();
            let name = if capitals.is_empty() { written.to_ascii_uppercase() } else { capitals };
            let mut values = Vec::with_capacity(1);
            while self.peek() == Some('[') {
                self.count_part()?;
                values.push(self.value(name == "IP")?);
            }
            if values.is_empty() {
                return Err(self.unexpected());
            }
            properties.push(Property { name, values });
        }
        properties.shrink_to_fit();
        Ok(properties)
    }

    /// With `pocket`, one pair of unescaped brackets may stand inside the value.
    fn value(&mut self, pocket: bool) -> Result<String, ReadError> {
        let mut escaped = false;
        let mut inside = false;
        for (at, byte) in self.rest.bytes().enumerate().skip(1) {
            match byte {
                b']' if !escaped && !inside => return Ok(self.advance(at + 1)[1..at].to_owned()),
                b']' => inside = false,
                b'[' => inside = pocket,
                _ => {}
            }
            escaped = byte == b'\\' && !escaped;
        }
        Err(Problem::CutShort.at(self.line))
    }

    fn count_part(&mut self) -> Result<(), ReadError> {
        self.parts += 1;
        if self.parts > self.most_parts { Err(Problem::TooManyNodes.at(self.line)) } else { Ok(()) }
    }

    fn peek(&mut self) -> Option<char> {
        self.advance(self.rest.len() - self.rest.trim_start_matches(is_space).len());
        self.rest.chars().next()
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let passed;
        (passed, self.rest) = self.rest.split_at(bytes);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        passed
    }

    fn unexpected(&self) -> ReadError {
        self.rest.chars().next().map_or(Problem::CutShort, Problem::Unexpected).at(self.line)
    }
}
