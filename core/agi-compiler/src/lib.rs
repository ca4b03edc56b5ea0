//! From a folder of text to a version 2 AGI game. `docs/agi-source.md` is the manual.
#![no_std]

extern crate alloc;

mod folder;
mod logic;
mod pack;
mod picture;
mod source;
mod tune;
mod view;
mod vocabulary;

use afterglow_agi::game::Kind;
use alloc::{collections::BTreeMap, string::String, vec::Vec};
use folder::{Files, Folder};

pub use folder::is_source;
pub use source::{Error, MAX_SOURCE_BYTES};

/// A folder's texts, by their paths within it, with `/` between folders.
pub type Sources = BTreeMap<String, String>;

pub struct Built {
    /// The game's files, by name.
    pub files: Vec<(String, Vec<u8>)>,
    /// The numbers of whatever logic 0 knows by name: `view.ego`, or a `#define`'s number, variable or flag.
    pub symbols: BTreeMap<String, u8>,
}

pub fn build(sources: &Sources) -> Result<Built, Error> {
    let Folder {
        files,
        numbered,
        names,
    } = Folder::read(sources)?;
    let words = vocabulary::Words::parse(files.get("words.txt").copied())?;
    let items = vocabulary::Items::parse(files.get("items.txt").copied())?;
    let scenery = picture::Scenery::gather(&files)?;
    let mut symbols = BTreeMap::new();
    let mut volumes = pack::Volumes::default();
    for (kind, numbered) in Kind::ALL.into_iter().zip(&numbered) {
        for (&number, &file) in numbered {
            let bytes = match kind {
                Kind::Logic => {
                    let (bytes, known) = logic::compile(
                        file,
                        &logic::Context {
                            files: &files,
                            names: &names,
                            words: &words,
                            items: &items,
                        },
                    )?;
                    symbols = if number == 0 { known } else { symbols };
                    bytes
                }
                Kind::Picture => picture::compile(file, &scenery)?,
                Kind::View => view::compile(file, numbered)?,
                Kind::Sound => tune::compile(file)?,
            };
            volumes
                .add(kind, number, &bytes)
                .map_err(|problem| file.start().error(problem))?;
        }
    }
    let mut files = volumes.into_files();
    files.extend([
        ("WORDS.TOK".into(), words.to_bytes()),
        ("OBJECT".into(), items.to_bytes()),
    ]);
    Ok(Built { files, symbols })
}
