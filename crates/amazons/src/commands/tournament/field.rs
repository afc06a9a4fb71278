//! The contestants of a tournament: from arguments, and from TOML files.

use std::{
    collections::BTreeMap,
    fs::File,
    io::Read,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use amazons_arena::Contestant;
use amazons_words::{Language, say};
use serde::Deserialize;
use toml::{Spanned, Value};

use crate::{
    context::Context,
    failure::{Failure, Result},
    files,
    output::warn,
};

const FIELD_SIZES: RangeInclusive<usize> = 2..=200;
const TIME_FACTORS: RangeInclusive<f64> = 0.001..=1000.0;
const MAX_FILE_BYTES: usize = 1 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FieldFile {
    bot: Vec<Listing>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listing {
    name: Option<Spanned<String>>,
    command: Spanned<String>,
    folder: Option<Spanned<PathBuf>>,
    time_factor: Option<Spanned<f64>>,
    #[serde(default)]
    options: BTreeMap<Spanned<String>, Value>,
}

/// What is wrong in a file, and at which byte.
struct FieldError(usize, String);

/// Each argument is a contestant, or else a file of them.
pub fn read(arguments: &[String], keeps_broken: bool, context: &Context) -> Result<Vec<Contestant>> {
    let language = context.language;
    let mut field = Vec::new();
    for argument in arguments {
        match argument.parse::<Contestant>() {
            Ok(mut contestant) => {
                let numbered = (2..).map(|number| format!("{argument} ({number})"));
                let mut names = [argument.clone()].into_iter().chain(numbered);
                contestant.name = names.find(|name| !is_taken(&field, name)).expect("the numbers never run out");
                field.push(contestant);
            }
            Err(_) if argument.to_lowercase().ends_with(".toml") => {
                read_file(Path::new(argument), &mut field, keeps_broken, context)?
            }
            Err(_) if argument.starts_with('\'') => return Err(Failure::Usage(say!(language, "help-single-quotes"))),
            Err(_) => return Err(Failure::Usage(say!(language, "field-argument", text = argument))),
        }
        if field.len() > *FIELD_SIZES.end() {
            break;
        }
    }
    if !FIELD_SIZES.contains(&field.len()) {
        return Err(Failure::Usage(say!(
            language,
            "field-size",
            least = FIELD_SIZES.start(),
            most = FIELD_SIZES.end()
        )));
    }
    field.iter_mut().for_each(|contestant| contestant.may_be_absent = keeps_broken);
    Ok(field)
}

fn is_taken(field: &[Contestant], name: &str) -> bool {
    field.iter().any(|contestant| contestant.name == name)
}

fn read_file(path: &Path, field: &mut Vec<Contestant>, keeps_broken: bool, context: &Context) -> Result {
    let language = context.language;
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes));
    if read.map_err(|error| files::cannot_read(&name, &error, language))? > MAX_FILE_BYTES {
        return Err(Failure::Input(say!(language, "field-too-large", path = name, limit = MAX_FILE_BYTES)));
    }
    let (text, note) = amazons_records::decode(&bytes, context.encoding);
    if let Some(note) = note {
        warn(&format!("{name}: {}", language.note(&note)));
    }
    let at_place = |FieldError(offset, problem)| {
        let line = text.as_bytes()[..offset.min(text.len())].iter().filter(|&&byte| byte == b'\n').count() + 1;
        Failure::Input(say!(language, "field-mistake", path = name, line = line, problem = problem))
    };

    let parsed = toml::from_str::<FieldFile>(&text).map_err(|error| {
        FieldError(error.span().map_or(0, |span| span.start), say!(language, "field-syntax", problem = error.message()))
    });
    let home = path.parent().filter(|home| !home.as_os_str().is_empty()).unwrap_or(Path::new("."));
    for listing in parsed.map_err(at_place)?.bot.into_iter().take(FIELD_SIZES.end() + 1) {
        let contestant = listing.contestant(home, field, keeps_broken, language).map_err(at_place)?;
        field.push(contestant);
    }
    Ok(())
}

impl Listing {
    /// Folders are found from `home`, which is that of the file.
    fn contestant(
        self,
        home: &Path,
        earlier: &[Contestant],
        keeps_broken: bool,
        language: Language,
    ) -> std::result::Result<Contestant, FieldError> {
        let command = self.command.get_ref().trim().to_owned();
        let unreadable = |_| FieldError(self.command.span().start, say!(language, "field-command", text = command));
        let mut contestant: Contestant = command.parse().map_err(unreadable)?;

        let name = self.name.as_ref().unwrap_or(&self.command);
        contestant.name = name.get_ref().trim().to_owned();
        if contestant.name.is_empty() || is_taken(earlier, &contestant.name) {
            return Err(FieldError(name.span().start, say!(language, "field-name", name = contestant.name)));
        }

        if let Some(given) = self.folder.as_ref().filter(|given| !keeps_broken && !home.join(given.get_ref()).is_dir())
        {
            let path = home.join(given.get_ref()).display().to_string();
            return Err(FieldError(given.span().start, say!(language, "field-folder", path = path)));
        }
        contestant.run_in(home, self.folder.as_ref().map(|given| given.get_ref().as_path()));

        if let Some(factor) = self.time_factor {
            if !TIME_FACTORS.contains(factor.get_ref()) {
                return Err(FieldError(factor.span().start, say!(language, "field-factor")));
            }
            contestant.time_factor = factor.into_inner();
        }

        for (option, value) in self.options {
            let text = option_text(value).filter(|_| contestant.is_uci());
            let text = text.ok_or_else(|| FieldError(option.span().start, say!(language, "field-option")))?;
            contestant.options.push((option.into_inner(), text));
        }
        Ok(contestant)
    }
}

/// A value as UCI takes it, if it can.
fn option_text(value: Value) -> Option<String> {
    match value {
        Value::String(text) if !text.contains(char::is_control) => Some(text),
        Value::Integer(number) => Some(number.to_string()),
        Value::Float(number) => Some(number.to_string()),
        Value::Boolean(is_on) => Some(is_on.to_string()),
        _ => None,
    }
}
