//! A program's source files, as the page gives them to the modules that assemble.
#![warn(missing_docs)]

use afterglow_asm::Includer;
use serde::Deserialize;
use std::collections::BTreeMap;
use tsify::Tsify;

/// A program's source.
#[derive(Deserialize, Tsify)]
#[tsify(hashmap_as_object)]
pub struct Source {
    /// The machine that it is for, such as `pdp1`.
    pub model: String,
    /// The path of the file that includes the others.
    pub main: String,
    /// Each file's text, by its path.
    pub files: BTreeMap<String, String>,
}

impl Source {
    /// The file that the assembler begins with; or why it cannot be had.
    pub fn main_file(&mut self) -> Result<afterglow_asm::Source, String> {
        let path = self.main.clone();
        self.include("", &path)
    }
}

impl Includer for Source {
    fn include(&mut self, from: &str, name: &str) -> Result<afterglow_asm::Source, String> {
        let beside = match from.rsplit_once('/') {
            Some((folder, _)) => format!("{folder}/{name}"),
            None => name.to_string(),
        };
        // Files that are opened together arrive without their folders.
        let bare = name.rsplit('/').next().unwrap_or(name);
        let (path, text) = [beside.as_str(), bare]
            .into_iter()
            .find_map(|path| self.files.get_key_value(path))
            .ok_or("open it together with this file")?;
        Ok(afterglow_asm::Source::new(path, text))
    }
}
