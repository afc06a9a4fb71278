//! `amazons convert`.

use std::{io::IsTerminal, path::PathBuf};

use amazons_paper::Picture;
use amazons_records::{DiagramStyle, Record, write_diagram, write_moves, write_sgf};
use amazons_words::say;

use crate::{
    args::{Board, Choice},
    context::{Context, Failure, Result, printable, write_out},
    files,
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  amazons convert notebook.txt --to fen\n  amazons convert game.txt --to sgf -o game.sgf\n  amazons convert game.sgf --to png --last-move -o end.png"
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
    /// In a picture, draw the last move
    #[arg(long)]
    last_move: bool,
    /// In a picture, mark where the side to move can stand in one and in two moves
    #[arg(long)]
    reach: bool,
    #[command(flatten)]
    choice: Choice,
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
    Svg,
    Png,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let records = files::read_chosen(&args.input, &args.choice, &args.board, language)?;
    if matches!(args.to, Format::Svg | Format::Png) {
        if args.to == Format::Png && args.output.is_none() && std::io::stdout().is_terminal() {
            return Err(Failure::Usage(say!(language, "png-needs-file")));
        }
        let game = files::first(records, language).main_line();
        let mut picture = Picture::new(*game.position(), language.letters());
        picture.last = game.moves().last().copied().filter(|_| args.last_move);
        picture.reach = args.reach.then_some(game.position().turn());
        let bytes = if args.to == Format::Png { picture.png() } else { picture.svg().into_bytes() };
        return args
            .output
            .as_ref()
            .map_or_else(|| write_out(&bytes), |path| files::write_file(path, &bytes, language));
    }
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
        Format::Svg | Format::Png => unreachable!("pictures are written above"),
    };
    let text = records.iter().map(write).collect::<Vec<_>>().join(if args.to == Format::Fen { "" } else { "\n" });
    match &args.output {
        Some(path) => files::write_file(path, text.as_bytes(), language),
        None => write_out(printable(&text).as_bytes()),
    }
}
