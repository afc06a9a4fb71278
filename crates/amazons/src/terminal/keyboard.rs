//! Lines from a person or a pipe, and the commands in them.

use std::io::{self, BufRead, IsTerminal, Read};

use amazons_app::Request;
use rustyline::{DefaultEditor, error::ReadlineError};

use crate::context::{Failure, Result};

/// The longest line that is read from a pipe at once.
const MAX_LINE: u64 = 1 << 16;

/// A typed line. Commands are understood in both languages.
pub enum Entry {
    Request(Request),
    Help,
    Rules,
    Board,
    Moves,
    Reach,
    Review,
    Retry(Option<usize>),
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
        match word.to_lowercase().replace('ё', "е").as_str() {
            "help" | "h" | "?" | "помощь" | "справка" => Entry::Help,
            "rules" | "правила" => Entry::Rules,
            "board" | "поле" | "доска" => Entry::Board,
            "moves" | "legal" | "ходы" => Entry::Moves,
            "reach" | "простор" => Entry::Reach,
            "review" | "разбор" => Entry::Review,
            "retry" | "переиграть" if rest.is_empty() => Entry::Retry(None),
            "retry" | "переиграть" => Entry::Retry(Some(rest.parse().unwrap_or(0))),
            "save" | "сохранить" => Entry::Save(rest.to_owned()),
            "load" | "open" | "открыть" | "загрузить" => Entry::Load(rest.to_owned()),
            "new" | "заново" | "новая" => Entry::New,
            "skip" | "next" | "дальше" => Entry::Skip,
            "quit" | "exit" | "q" | "выход" => Entry::Quit,
            "cancel" | "отмена" => Entry::Request(Request::Cancel),
            "undo" | "назад" | "отменить" => Entry::Request(Request::Undo),
            "redo" | "вперед" | "вернуть" => Entry::Request(Request::Redo),
            "resign" | "сдаюсь" | "сдаться" => Entry::Request(Request::Resign),
            "hint" | "подсказка" => Entry::Request(Request::Hint),
            "finish" | "доиграть" => Entry::Request(Request::Finish),
            _ if line.contains(|c: char| c.is_ascii_digit()) => Entry::Request(Request::Type { text: line.to_owned() }),
            _ => Entry::Unknown(line.chars().take(40).collect()),
        }
    }
}

/// Standard input, with line editing and a prompt if it is a terminal.
pub struct Keyboard(Option<DefaultEditor>);

impl Keyboard {
    pub fn new() -> Keyboard {
        let config = rustyline::Config::builder().auto_add_history(true).build();
        Keyboard(
            (io::stdin().is_terminal() && io::stdout().is_terminal())
                .then(|| DefaultEditor::with_config(config).ok())
                .flatten(),
        )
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
