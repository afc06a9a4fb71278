//! `amazons classes`.

use std::{net::Ipv4Addr, path::PathBuf};

use amazons_rooms::{ClassSummary, Code, Key, Moment, OwnerAction, Refusal, Reply, Rooms};
use amazons_server::{PublicUrl, url_of};
use amazons_words::{Language, say};

use super::serve::{USUAL_PORT, data_folder};
use crate::{
    context::{Context, today},
    failure::{Failure, Result},
    output::print,
};

#[derive(clap::Args)]
#[command(after_help = "amazons classes\n  amazons classes --link 12345678\n  \
                        amazons classes --data /var/lib/amazons --delete 12345678")]
pub struct Arguments {
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[arg(long, value_name = "CODE", num_args = 1..=2, conflicts_with = "delete")]
    link: Option<Vec<String>>,
    #[arg(long, value_name = "URL", requires = "link")]
    public_url: Option<PublicUrl>,
    #[arg(long, value_name = "CODE", num_args = 1..=2)]
    delete: Option<Vec<String>>,
}

pub fn run(context: &Context, args: &Arguments) -> Result {
    let language = context.language;
    let folder = data_folder(args.data.as_deref(), language)?;
    let place = folder.display().to_string();
    let refused = |refusal: Refusal| {
        let reason =
            if let Refusal::Storage(trouble) = refusal { trouble.cause(language) } else { refusal.text(language) };
        Failure::Input(format!("{place}: {reason}"))
    };
    // The page shows a code as two groups of digits.
    let code = |groups: &Vec<String>| groups.concat().replace(' ', "").parse::<Code>().map_err(refused);
    let action = match (&args.link, &args.delete) {
        (Some(typed), _) => OwnerAction::NewKey(code(typed)?),
        (_, Some(typed)) => OwnerAction::Delete(code(typed)?),
        _ => OwnerAction::List,
    };
    let now = Moment { unix: chrono::Utc::now().timestamp(), today: today(), ..Moment::default() };
    match Rooms::administer(&folder, action, now).map_err(refused)? {
        Reply::Classes(classes) if classes.is_empty() => print(say!(language, "classes-none", folder = place)),
        Reply::Classes(classes) => classes.iter().try_for_each(|class| print(line(class, language))),
        Reply::Key(Key { code, token }) => {
            let usual = || url_of(Ipv4Addr::LOCALHOST.into(), USUAL_PORT);
            let address = args.public_url.as_ref().map_or_else(usual, ToString::to_string);
            print(format!("{address}#room={code}&key={}", token.secret()))
        }
        _ => print(say!(language, "classes-deleted")),
    }
}

fn line(ClassSummary { code, date, pupils, names }: &ClassSummary, language: Language) -> String {
    let more = if *pupils > names.len() { ", …" } else { "" };
    let line =
        format!("{code}  {date}  {}  {}{more}", say!(language, "classes-pupils", count = *pupils), names.join(", "));
    line.trim_end().to_owned()
}
