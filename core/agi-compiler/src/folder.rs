//! Which file of a folder is which resource.

use crate::{
    Sources,
    source::{Error, MAX_SOURCE_BYTES, Span, span_of},
};
use alloc::{collections::BTreeMap, format, string::String};

/// For each kind of resource: its folder, its files' ending, and what comes before its names in logic.
const KINDS: [(&str, &str, &str); 4] = [
    ("logic/", ".lgc", "logic."),
    ("pictures/", ".pic", "pic."),
    ("views/", ".view", "view."),
    ("sounds/", ".tune", "sound."),
];

/// Every source, by [`key_of`] its path.
pub type Files<'a> = BTreeMap<String, Span<'a>>;

/// A path in lower case, without the `.txt` that Notepad adds to a name that has an ending already.
pub fn key_of(path: &str) -> String {
    let path = path.to_ascii_lowercase();
    match path.strip_suffix(".txt") {
        Some(meant) if meant.ends_with(".txt") || kind_by_ending(meant).is_some() => meant.into(),
        _ => path,
    }
}

/// Whether [`crate::build`] might read a file with this path.
pub fn is_source(path: &str) -> bool {
    let path = key_of(path);
    kind_by_folder(&path).or(kind_by_ending(&path)).is_some()
        || matches!(path.as_str(), "words.txt" | "items.txt")
}

fn kind_by_folder(path: &str) -> Option<usize> {
    KINDS
        .iter()
        .position(|(folder, ..)| path.starts_with(folder))
}

fn kind_by_ending(path: &str) -> Option<usize> {
    KINDS
        .iter()
        .position(|(_, ending, _)| path.ends_with(ending))
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The kind, number and name of a file that is named as a resource should be.
fn resource_at(path: &str) -> Option<(usize, &str, &str)> {
    let kind = kind_by_folder(path)?;
    let stem = file_name(path).strip_suffix(KINDS[kind].1)?;
    let (digits, name) = stem.split_once('-').unwrap_or((stem, ""));
    digits
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then_some((kind, digits, name))
}

#[derive(Default)]
pub struct Folder<'a> {
    pub files: Files<'a>,
    /// The resources of each kind.
    pub numbered: [BTreeMap<u8, Span<'a>>; 4],
    /// Their numbers, by the names that logic knows.
    pub names: BTreeMap<String, u8>,
}

impl<'a> Folder<'a> {
    pub fn read(sources: &'a Sources) -> Result<Self, Error> {
        let mut folder = Self::default();
        for (path, text) in sources {
            folder.add(span_of(path, text))?;
        }
        for (path, file) in &folder.files {
            if let Some(cure) = folder.misnaming(path) {
                return Err(file
                    .start()
                    .error(format!("this file would be left out: {cure}")));
            }
        }
        if !folder.numbered[0].contains_key(&0) {
            let missing = span_of("logic/0-main.lgc", "");
            return Err(missing.error("every game needs logic 0: write this file"));
        }
        Ok(folder)
    }

    fn add(&mut self, file: Span<'a>) -> Result<(), Error> {
        let refuse = |message: String| Err(file.start().error(message));
        if file.text().len() > MAX_SOURCE_BYTES {
            return refuse("this file is over the limit of 1 MiB: is it source?".into());
        }
        let path = key_of(file.path);
        if let Some(other) = self.files.insert(path.clone(), file) {
            return refuse(format!(
                "{} is taken for the same file: keep one of them",
                other.path
            ));
        }
        let Some((kind, digits, name)) = resource_at(&path) else {
            return Ok(());
        };
        let Ok(number) = digits.parse() else {
            return refuse("this file's number is not from 0 to 255: rename it".into());
        };
        if let Some(other) = self.numbered[kind].insert(number, file) {
            return refuse(format!(
                "{} has the same number: rename one of them",
                other.path
            ));
        }
        let known_as = format!("{}{}", KINDS[kind].2, name.replace('-', "_"));
        if !name.is_empty()
            && let Some(other) = self.names.insert(known_as, number)
        {
            let other = self.numbered[kind][&other].path;
            return refuse(format!("{other} has the same name: rename one of them"));
        }
        Ok(())
    }

    /// The cure, if a file looks like a resource and is none. A spare copy of one is let be.
    fn misnaming(&self, path: &str) -> Option<String> {
        let name = file_name(path);
        let is_scenery = path.starts_with("pictures/scenery/") && path.ends_with(".pic");
        if resource_at(path).is_some() || is_scenery || name.starts_with('.') {
            return None;
        }
        let kind = kind_by_ending(path).or(kind_by_folder(path))?;
        let (folder, ending, _) = KINDS[kind];
        let digits = name
            .split(|next: char| !next.is_ascii_digit())
            .next()
            .unwrap_or("");
        let is_lost = match digits.parse::<u8>() {
            Ok(number) => {
                let is_text = [ending, ".txt", ".rtf"]
                    .iter()
                    .any(|known| name.ends_with(known));
                (is_text || !name.contains('.')) && !self.numbered[kind].contains_key(&number)
            }
            Err(_) => path.starts_with(folder) && path.ends_with(ending),
        };
        let number = if digits.is_empty() { "NUMBER" } else { digits };
        (is_lost && !self.is_included(path)).then(|| {
            format!("save it as plain text in {folder}{number}-NAME{ending}, or move it out")
        })
    }

    fn is_included(&self, path: &str) -> bool {
        let name = file_name(path);
        let mut logics = self
            .files
            .iter()
            .filter(|(path, _)| path.starts_with("logic/"));
        path.starts_with("logic/")
            && logics.any(|(_, file)| file.text().to_ascii_lowercase().contains(name))
    }
}
