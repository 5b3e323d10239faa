//! Commands for maps of one's own.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Error;
use crate::island::balance;
use crate::rules::{Map, Setup};
use crate::view::{Language, verdict};
use crate::{editor, formats};

#[derive(clap::Args)]
pub struct EditorArgs {
    /// A map file, a game record or an island code to begin with
    map: Option<PathBuf>,
    /// Where to write it [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct VerdictArgs {
    /// A map file, a game record or an island code
    map: PathBuf,
    /// Where it is lopsided, find the head starts that even it
    #[arg(long)]
    even: bool,
}

pub fn editor(args: EditorArgs) -> Result<(), Error> {
    let page = editor::page(
        args.map.as_deref().map(read_map).transpose()?.as_ref(),
        None,
    );
    match args.out {
        Some(path) => std::fs::write(&path, page).map_err(|error| Error::Path(path, error)),
        None => Ok(io::stdout().write_all(page.as_bytes())?),
    }
}

pub fn verdict(args: VerdictArgs) -> Result<(), Error> {
    let map = read_map(&args.map)?;
    let language = Language::default();
    Setup::new(2)
        .check(&map)
        .map_err(|error| Error::File(args.map, error.into()))?;
    writeln!(
        io::stdout(),
        "{}\n{}",
        verdict::suits(language, &map).plain(),
        language.catalog().verdict_heading()
    )?;
    let mut verdict = Vec::new();
    for plain in balance::verdict(&map) {
        let balance = if args.even {
            balance::improve(&map, plain)
        } else {
            plain
        };
        writeln!(
            io::stdout(),
            "- {}",
            verdict::balance(language, &balance).plain()
        )?;
        verdict.push(balance);
    }
    if let Some(shortfall) = verdict::shortfall(language, &verdict).filter(|_| args.even) {
        writeln!(io::stdout(), "{}", shortfall.plain())?;
    }
    Ok(())
}

fn read_map(path: &Path) -> Result<Map, Error> {
    let bytes = formats::read_or_code(path).map_err(|error| Error::Path(path.to_owned(), error))?;
    Map::from_json(&bytes).map_err(|error| Error::File(path.to_owned(), error))
}
