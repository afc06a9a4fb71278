//! Lines from a person or a pipe, and the commands in them.

use std::io::{self, BufRead, IsTerminal, Read};

use amazons_app::Request;
use amazons_words::{Language, say};
use rustyline::{DefaultEditor, error::ReadlineError};

use crate::failure::{Failure, Result};

/// The longest line that is read from a pipe at once.
const MAX_LINE: u64 = 1 << 16;
/// How much of an unknown line is quoted back.
const QUOTED: usize = 40;

/// A typed line. Commands are understood in every language.
pub enum Entry {
    Request(Request),
    Help,
    Rules,
    Board,
    Moves,
    Reach,
    Review,
    Why(String),
    Save(String),
    Load(String),
    New,
    Skip,
    Quit,
    Unknown(String),
}

impl Entry {
    fn read(line: &str) -> Entry {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim().trim_matches(['"', '\'']);
        let word = word.to_lowercase();
        let word = word.strip_suffix('?').filter(|rest| !rest.is_empty()).unwrap_or(&word);
        let mut commands = Language::ALL.iter().flat_map(|&language| Entry::commands(language, rest));
        match commands.find(|(words, _)| words.split(", ").any(|known| known == word)) {
            Some((_, entry)) => entry,
            None if line.contains(|c: char| c.is_ascii_digit()) => {
                Entry::Request(Request::Type { text: line.to_owned() })
            }
            None => Entry::Unknown(line.chars().take(QUOTED).collect()),
        }
    }

    /// The words for each command, and what it means when `rest` follows it.
    fn commands(language: Language, rest: &str) -> Vec<(String, Entry)> {
        // No move has the number 0, so the controller refuses what is not a number.
        let retry =
            if rest.is_empty() { Request::RetryWorst } else { Request::Retry { number: rest.parse().unwrap_or(0) } };
        vec![
            (say!(language, "command-help"), Entry::Help),
            (say!(language, "command-rules"), Entry::Rules),
            (say!(language, "command-board"), Entry::Board),
            (say!(language, "command-moves"), Entry::Moves),
            (say!(language, "command-reach"), Entry::Reach),
            (say!(language, "command-review"), Entry::Review),
            (say!(language, "command-why"), Entry::Why(rest.to_owned())),
            (say!(language, "command-save"), Entry::Save(rest.to_owned())),
            (say!(language, "command-load"), Entry::Load(rest.to_owned())),
            (say!(language, "command-new"), Entry::New),
            (say!(language, "command-skip"), Entry::Skip),
            (say!(language, "command-quit"), Entry::Quit),
            (say!(language, "command-retry"), Entry::Request(retry)),
            (say!(language, "command-cancel"), Entry::Request(Request::Cancel)),
            (say!(language, "command-undo"), Entry::Request(Request::Undo)),
            (say!(language, "command-redo"), Entry::Request(Request::Redo)),
            (say!(language, "command-resign"), Entry::Request(Request::Resign)),
            (say!(language, "command-hint"), Entry::Request(Request::Hint)),
            (say!(language, "command-finish"), Entry::Request(Request::Finish)),
        ]
    }
}

/// Standard input, with line editing and a prompt if it is a terminal.
pub struct Keyboard(Option<DefaultEditor>);

impl Keyboard {
    pub fn new() -> Keyboard {
        let config = rustyline::Config::builder().auto_add_history(true).build();
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        Keyboard(if is_interactive { DefaultEditor::with_config(config).ok() } else { None })
    }

    /// The next line that is not blank. The end of the input is [`Entry::Quit`].
    pub fn entry(&mut self, prompt: &str) -> Result<Entry> {
        while let Some(line) = self.line(prompt)? {
            let line = line.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                return Ok(Entry::read(line));
            }
        }
        Ok(Entry::Quit)
    }

    fn line(&mut self, prompt: &str) -> Result<Option<String>> {
        let Some(editor) = &mut self.0 else {
            let mut bytes = Vec::new();
            let count = io::stdin().lock().take(MAX_LINE).read_until(b'\n', &mut bytes)?;
            return Ok((count > 0).then(|| String::from_utf8_lossy(&bytes).into_owned()));
        };
        match editor.readline(&format!("{prompt} ")) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(Failure::Interrupted),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => Ok(Some(String::new())),
            Err(error) => Err(Failure::Input(error.to_string())),
        }
    }
}
