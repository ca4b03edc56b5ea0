//! The site's tapes, games and sources: today's, and those of every release before.

use afterglow_machine::MediumId;
use afterglow_tapes::{ALL, RELEASED, SOURCES, Source, medium_of};
use anyhow::Result;
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;
use xshell::Shell;

pub const CATALOGUE: &str = "released/catalogue.json";

/// What people call each game. A line stays for as long as a release has that file.
const TITLES: [(&str, &str); 2] = [
    ("lighthouse.zip", "The Lighthouse"),
    ("rhymes.zip", "Higgledy-Piggledy"),
];

pub struct File {
    /// By which a recording names it. For a zip, that is the hash of the game inside.
    pub id: MediumId,
    pub name: String,
    /// Below `dist/`.
    pub path: String,
    pub bytes: Vec<u8>,
}

impl File {
    fn new(folder: &str, name: &str, bytes: &[u8]) -> Self {
        Self {
            id: medium_of(bytes).id(),
            name: name.into(),
            path: format!("{folder}/{name}"),
            bytes: bytes.into(),
        }
    }

    /// What the workbench opens.
    fn of_source(source: &Source) -> Self {
        let files = BTreeMap::from_iter(source.files.iter().copied());
        let json = json!({ "model": source.model, "main": source.files[0].0, "files": files });
        Self::new(
            "sources",
            &format!("{}.json", source.tape),
            json.to_string().as_bytes(),
        )
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    sha256: String,
    name: String,
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'static str>,
    is_current: bool,
}

pub struct Collection {
    current: Vec<File>,
    /// The oldest release first.
    released: Vec<File>,
}

fn find(files: &[File], id: MediumId) -> Option<&File> {
    files.iter().find(|file| file.id == id)
}

impl Collection {
    pub fn of_this_build() -> Self {
        let tapes = ALL
            .iter()
            .map(|tape| File::new("tapes", tape.name, tape.lines));
        let sources = SOURCES.iter().map(File::of_source);
        let released = RELEASED
            .iter()
            .map(|file| File::new(&format!("released/{}", file.release), file.name, file.bytes));
        Self {
            current: tapes.chain(sources).collect(),
            released: released.collect(),
        }
    }

    /// The current files that no release has.
    pub fn unpinned(&self) -> impl Iterator<Item = &File> {
        self.current
            .iter()
            .filter(|file| find(&self.released, file.id).is_none())
    }

    /// One copy of everything.
    fn shipped(&self) -> impl Iterator<Item = &File> {
        let superseded = self
            .released
            .iter()
            .filter(|file| find(&self.current, file.id).is_none());
        self.current.iter().chain(superseded)
    }

    fn catalogue(&self) -> Vec<Entry> {
        let entry = |file: &File| {
            let current = find(&self.current, file.id);
            let title = TITLES.iter().find(|(name, _)| *name == file.name);
            Entry {
                sha256: file.id.to_string(),
                name: file.name.clone(),
                file: current.unwrap_or(file).path.clone(),
                title: title.map(|(_, title)| *title),
                is_current: current.is_some(),
            }
        };
        self.released
            .iter()
            .chain(self.unpinned())
            .map(entry)
            .collect()
    }

    pub fn write(&self, sh: &Shell) -> Result<()> {
        for file in self.shipped() {
            sh.write_file(format!("dist/{}", file.path), &file.bytes)?;
        }
        // An exhibit starts from these, so that its machine need not know how to unzip.
        for tape in ALL.iter().filter(|tape| tape.name.ends_with(".zip")) {
            let packed = miniz_oxide::deflate::compress_to_vec_zlib(tape.medium().bytes(), 10);
            sh.write_file(
                format!("dist/tapes/{}", tape.name.replace(".zip", ".game")),
                packed,
            )?;
        }
        let catalogue = serde_json::to_string(&self.catalogue())?;
        Ok(sh.write_file(format!("dist/{CATALOGUE}"), catalogue)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_current_tape_game_and_source_is_pinned() {
        let collection = Collection::of_this_build();
        let unpinned: Vec<_> = collection.unpinned().map(|file| &file.name).collect();
        assert!(
            unpinned.is_empty(),
            "no release has {unpinned:?} as they are now: run `cargo xtask release NAME`"
        );
    }

    #[test]
    fn every_game_has_a_title() {
        for entry in Collection::of_this_build().catalogue() {
            assert_eq!(
                entry.title.is_some(),
                entry.name.ends_with(".zip"),
                "{}",
                entry.name
            );
        }
    }

    #[test]
    fn a_changed_tape_is_shipped_in_both_forms_and_an_unchanged_one_once() {
        let collection = Collection {
            current: vec![
                File::new("tapes", "a.rim", b"new"),
                File::new("tapes", "b.rim", b"b"),
            ],
            released: vec![
                File::new("released/1.0", "a.rim", b"old"),
                File::new("released/1.0", "b.rim", b"b"),
            ],
        };
        let shipped: Vec<_> = collection.shipped().map(|file| &file.path).collect();
        assert_eq!(
            shipped,
            ["tapes/a.rim", "tapes/b.rim", "released/1.0/a.rim"]
        );

        let entry = |bytes: &[u8], name, file, is_current| {
            let sha256 = MediumId::of(bytes).to_string();
            json!({ "sha256": sha256, "name": name, "file": file, "isCurrent": is_current })
        };
        let expected = [
            entry(b"old", "a.rim", "released/1.0/a.rim", false),
            entry(b"b", "b.rim", "tapes/b.rim", true),
            entry(b"new", "a.rim", "tapes/a.rim", true),
        ];
        assert_eq!(json!(collection.catalogue()), json!(expected));
    }
}
