//! `amazons convert`.

use std::path::PathBuf;

use amazons_records::{DiagramStyle, Record, write_diagram, write_moves, write_sgf};

use crate::{
    args::Board,
    context::{Context, Result, printable, write_out},
    files,
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  amazons convert notebook.txt --to fen\n  amazons convert game.txt --to sgf -o game.sgf"
)]
pub struct Arguments {
    /// A file in any format, - for standard input, or a FEN
    input: PathBuf,
    /// The format. A game gives its last position, except as moves or sgf
    #[arg(long)]
    to: Format,
    /// Write to this file, which is left as it was if anything fails
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    board: Board,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Fen,
    Diagram,
    Plain,
    Moves,
    Sgf,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let records = files::read_input(&args.input, &args.board, language)?;
    let diagram = |record: &Record, style| write_diagram(record.main_line().position(), style, language.letters());
    let write = |record: &Record| match args.to {
        Format::Fen => format!("{}\n", record.main_line().position()),
        Format::Diagram => diagram(record, DiagramStyle::Boxed),
        Format::Plain => diagram(record, DiagramStyle::Plain),
        Format::Moves => {
            // In a collection each game starts with its FEN, which also tells where the one before ends.
            let (moves, start) = (write_moves(&record.main_line()), format!("{}\n", record.start()));
            if records.len() == 1 || moves.starts_with(&start) { moves } else { start + &moves }
        }
        Format::Sgf => write_sgf(record),
    };
    let text = records.iter().map(write).collect::<Vec<_>>().join(if args.to == Format::Fen { "" } else { "\n" });
    match &args.output {
        Some(path) => files::write_file(path, text.as_bytes(), language),
        None => write_out(printable(&text).as_bytes()),
    }
}
