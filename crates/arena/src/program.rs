//! A contestant's command, and the files that it names.

use std::{
    env, io,
    path::{self, Path, PathBuf},
    process::Command,
};

/// The memory of a program in a sandbox, with all that it starts.
pub const SANDBOX_MEBIBYTES: u64 = 512;
/// Where a program in a sandbox finds others.
pub const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin";
/// What a word may leave off the name of its file, as in `java Bot` and `python3 -m bot`.
const IMPLIED_EXTENSIONS: [&str; 4] = ["", ".class", ".py", ".exe"];

/// How to run a program.
#[derive(Clone, Debug)]
pub struct Program {
    /// The program and its arguments. There is at least the program.
    pub words: Vec<String>,
    /// Where it runs, if not in the current folder.
    pub folder: Option<PathBuf>,
    /// If it is shut in: what it sees besides the system.
    pub sandbox: Option<Vec<PathBuf>>,
}

impl Program {
    /// Splits a command as a shell would, but keeps the backslashes of Windows' paths. A file's path needs no quotes.
    pub fn parse(command: &str) -> Option<Program> {
        const KEPT: &str = "\0";
        let mut marked = String::new();
        for (at, c) in command.char_indices() {
            let is_before_name =
                command[at + c.len_utf8()..].starts_with(|next: char| next.is_alphanumeric() || next == '_');
            let is_in_path = cfg!(windows) || (is_before_name && !marked.ends_with('\\'));
            if c == '\\' && is_in_path { marked += KEPT } else { marked.push(c) }
        }
        let words = match Path::new(command).is_file() {
            true => vec![command.to_owned()],
            false => shell_words::split(&marked).ok()?.into_iter().map(|word| word.replace(KEPT, "\\")).collect(),
        };
        (!words.is_empty()).then_some(Program { words, folder: None, sandbox: None })
    }

    pub fn working_folder(&self) -> io::Result<PathBuf> {
        self.folder.as_deref().unwrap_or(Path::new(".")).canonicalize()
    }

    /// The first word. If that is a path, it is given from the current folder.
    pub fn path(&self) -> PathBuf {
        match &self.folder {
            Some(folder) if self.is_path() => folder.join(&self.words[0]),
            _ => PathBuf::from(&self.words[0]),
        }
    }

    fn is_path(&self) -> bool {
        self.words[0].contains(path::is_separator)
    }

    pub fn command(&self) -> io::Result<Command> {
        // Systems differ in where they look for `./bot`: in the old folder or in the new.
        let mut command = Command::new(if self.is_path() { path::absolute(self.path())? } else { self.path() });
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command.args(&self.words[1..]);
        Ok(command)
    }

    /// The program's own file. In a sandbox the system's comes first, since a version manager does not work there.
    pub fn locate(&self) -> Option<PathBuf> {
        if self.is_path() {
            return with_extensions(&self.working_folder().ok()?.join(&self.words[0])).find(|path| path.is_file());
        }
        let system = env::split_paths(SYSTEM_PATH).filter(|_| self.sandbox.is_some());
        let own = env::var_os("PATH").unwrap_or_default();
        let folders = system.chain(env::split_paths(&own));
        folders.flat_map(|folder| with_extensions(&folder.join(&self.words[0]))).find(|path| path.is_file())
    }

    /// The files and folders that its arguments or `other_words` name, whole or in a part such as that after `--weights=`.
    pub fn named_paths<'a>(&'a self, other_words: impl Iterator<Item = &'a String>) -> Vec<PathBuf> {
        let Ok(folder) = self.working_folder() else { return Vec::new() };
        let parts = |word: &'a String| word.split([' ', '=', ':', ';']).chain([word.as_str()]);
        let names = self.words[1..]
            .iter()
            .chain(other_words)
            .flat_map(parts)
            .filter(|name| name.contains(|c| !path::is_separator(c)));
        let candidates = names.flat_map(|name| with_extensions(&folder.join(name)).chain(package(&folder, name)));
        let mut found: Vec<PathBuf> = Vec::new();
        for path in candidates.filter(|path| path.is_file() || path.is_dir()) {
            if !found.contains(&path) {
                found.push(path);
            }
        }
        found
    }

    /// Whether the first word is the bot itself, and not just the interpreter of a file that follows.
    pub fn is_own_file(&self, named: &[PathBuf]) -> bool {
        self.is_path() || named.is_empty()
    }
}

/// The outermost folder of a module with a name such as `mine.search.bot`.
fn package(folder: &Path, name: &str) -> Option<PathBuf> {
    let (outermost, _) = name.split_once('.').filter(|_| name.split('.').all(|part| !part.is_empty()))?;
    with_extensions(&folder.join(name.replace('.', "/"))).any(|path| path.exists()).then(|| folder.join(outermost))
}

fn with_extensions(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let path = path.as_os_str().to_owned();
    IMPLIED_EXTENSIONS.into_iter().map(move |extension| {
        let mut whole = path.clone();
        whole.push(extension);
        // This drops each `.` from it.
        Path::new(&whole).components().collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dotted_name_brings_its_package() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert_eq!(package(folder, "src.tournament"), Some(folder.join("src")));
        assert!(["src.nothing", "./src", "..", "src"].iter().all(|name| package(folder, name).is_none()));
    }

    #[test]
    fn a_path_keeps_its_backslashes_and_quotes_keep_its_spaces() {
        let words = |command| Program::parse(command).unwrap().words;
        assert_eq!(words(r"C:\bots\a.exe -x"), [r"C:\bots\a.exe", "-x"]);
        assert_eq!(words(r#"python "C:\My bots\1.py""#), ["python", r"C:\My bots\1.py"]);
        assert_eq!(words(r"'D:\Мои боты\бот.exe'"), [r"D:\Мои боты\бот.exe"]);
        if cfg!(unix) {
            assert_eq!(words(r#"my\ bot "a\"b\\c""#), ["my bot", r#"a"b\c"#]);
        }
    }
}
