//! Compiles each file of a folder, and packs the results.

use crate::{
    folder::{Folder, Sources},
    items::Items,
    logic,
    picture::{self, Scenery},
    source::Error,
    tune, view,
    volumes::Volumes,
    words::Words,
};
use afterglow_agi::game::{
    Kind,
    container::{ITEMS_NAME, WORDS_NAME},
    find::Files,
};
use alloc::{collections::BTreeMap, string::String};

/// A compiled game.
pub struct Built {
    /// The game's files, by name.
    pub files: Files,
    /// The numbers of whatever logic 0 knows by name: `view.ego`, or a `#define`'s number, variable
    /// or flag.
    pub symbols: BTreeMap<String, u8>,
    /// Those of the names that stand for a variable, a flag or an item, each with its `v5` or the like.
    pub places: BTreeMap<String, String>,
}

/// Compiles a whole game. It stops at the first error.
pub fn build(sources: &Sources) -> Result<Built, Error> {
    let folder = Folder::read(sources)?;
    let words = Words::parse(folder.words_file())?;
    let items = Items::parse(folder.items_file())?;
    let scenery = Scenery::shared_in(&folder)?;
    let context = logic::Context {
        folder: &folder,
        words: &words,
        items: &items,
    };
    let mut symbols = BTreeMap::new();
    let mut places = BTreeMap::new();
    let mut volumes = Volumes::default();
    for kind in Kind::ALL {
        for (&number, &file) in folder.resources(kind) {
            let bytes = match kind {
                Kind::Logic => {
                    let logic = logic::compile(file, &context)?;
                    if number == 0 {
                        symbols = logic.symbols;
                        places = logic.places;
                    }
                    logic.bytes
                }
                Kind::Picture => picture::compile(file, &scenery)?,
                Kind::View => view::compile(file, folder.resources(Kind::View))?,
                Kind::Sound => tune::compile(file)?,
            };
            let added = volumes.add(kind, number, &bytes);
            added.map_err(|problem| file.start().error(problem))?;
        }
    }
    let mut files = volumes.into_files();
    files.push((WORDS_NAME.into(), words.to_bytes()));
    files.push((ITEMS_NAME.into(), items.to_bytes()));
    Ok(Built {
        files,
        symbols,
        places,
    })
}
