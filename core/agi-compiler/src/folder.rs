//! Which file of a folder is which resource.
//!
//! A path says it all: `views/3-little-dog.view` is view 3, which logic knows as `view.little_dog`.

use crate::source::{Error, MAX_SOURCE_BYTES, Span};
use afterglow_agi::game::Kind;
use alloc::{collections::BTreeMap, format, string::String};

/// A folder's texts, by their paths within it, with `/` between folders.
pub type Sources = BTreeMap<String, String>;

/// The files of one kind of resource, by number.
pub(crate) type Resources<'a> = BTreeMap<u8, Span<'a>>;

pub(crate) const LOGIC_FOLDER: &str = "logic/";
const SCENERY_FOLDER: &str = "pictures/scenery/";
const PICTURE_ENDING: &str = ".pic";
const WORDS_PATH: &str = "words.txt";
const ITEMS_PATH: &str = "items.txt";

/// How the files of one kind of resource are named.
struct Naming {
    kind: Kind,
    folder: &'static str,
    ending: &'static str,
    /// What comes before a file's own name in logic.
    prefix: &'static str,
}

static NAMINGS: [Naming; 4] = [
    Naming {
        kind: Kind::Logic,
        folder: LOGIC_FOLDER,
        ending: ".lgc",
        prefix: "logic.",
    },
    Naming {
        kind: Kind::Picture,
        folder: "pictures/",
        ending: PICTURE_ENDING,
        prefix: "pic.",
    },
    Naming {
        kind: Kind::View,
        folder: "views/",
        ending: ".view",
        prefix: "view.",
    },
    Naming {
        kind: Kind::Sound,
        folder: "sounds/",
        ending: ".tune",
        prefix: "sound.",
    },
];

impl Naming {
    fn by_folder(path: &str) -> Option<&'static Self> {
        NAMINGS
            .iter()
            .find(|naming| path.starts_with(naming.folder))
    }

    fn by_ending(path: &str) -> Option<&'static Self> {
        NAMINGS.iter().find(|naming| path.ends_with(naming.ending))
    }
}

/// A path in lower case, without the `.txt` that Notepad adds to a name that has an ending already.
pub(crate) fn normalised(path: &str) -> String {
    let path = path.to_ascii_lowercase();
    match path.strip_suffix(".txt") {
        Some(meant) if meant.ends_with(".txt") || Naming::by_ending(meant).is_some() => {
            meant.into()
        }
        _ => path,
    }
}

/// Whether [`crate::build`] might read a file with this path.
pub fn is_source(path: &str) -> bool {
    let path = normalised(path);
    Naming::by_folder(&path).is_some()
        || Naming::by_ending(&path).is_some()
        || matches!(path.as_str(), WORDS_PATH | ITEMS_PATH)
}

fn is_scenery(path: &str) -> bool {
    path.starts_with(SCENERY_FOLDER) && path.ends_with(PICTURE_ENDING)
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The parts of a path that is named as a resource's should be.
struct ResourcePath<'a> {
    naming: &'static Naming,
    digits: &'a str,
    /// It may be empty.
    name: &'a str,
}

impl<'a> ResourcePath<'a> {
    fn parse(path: &'a str) -> Option<Self> {
        let naming = Naming::by_folder(path)?;
        let stem = file_name(path).strip_suffix(naming.ending)?;
        let (digits, name) = stem.split_once('-').unwrap_or((stem, ""));
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Some(Self {
            naming,
            digits,
            name,
        })
    }
}

#[derive(Default)]
pub(crate) struct Folder<'a> {
    /// Every source, by its [`normalised`] path.
    pub files: BTreeMap<String, Span<'a>>,
    /// The resources' numbers, by the names that logic knows.
    pub names: BTreeMap<String, u8>,
    /// For each [`Kind`].
    resources: [Resources<'a>; 4],
}

impl<'a> Folder<'a> {
    pub fn read(sources: &'a Sources) -> Result<Self, Error> {
        let mut folder = Self::default();
        for (path, text) in sources {
            let file = Span::of_file(path, text);
            folder
                .add(file)
                .map_err(|problem| file.start().error(problem))?;
        }
        for (path, file) in &folder.files {
            if let Some(advice) = folder.advice_if_misnamed(path) {
                let message = format!("this file would be left out: {advice}");
                return Err(file.start().error(message));
            }
        }
        if !folder.resources(Kind::Logic).contains_key(&0) {
            let missing = Span::of_file("logic/0-main.lgc", "");
            return Err(missing.error("every game needs logic 0: write this file"));
        }
        Ok(folder)
    }

    pub fn resources(&self, kind: Kind) -> &Resources<'a> {
        &self.resources[kind as usize]
    }

    pub fn words_file(&self) -> Option<Span<'a>> {
        self.files.get(WORDS_PATH).copied()
    }

    pub fn items_file(&self) -> Option<Span<'a>> {
        self.files.get(ITEMS_PATH).copied()
    }

    pub fn scenery_files(&self) -> impl Iterator<Item = Span<'a>> {
        let scenery = self.files.iter().filter(|(path, _)| is_scenery(path));
        scenery.map(|(_, file)| *file)
    }

    fn add(&mut self, file: Span<'a>) -> Result<(), String> {
        if file.text().len() > MAX_SOURCE_BYTES {
            return Err("this file is over the limit of 1 MiB: is it source?".into());
        }
        let path = normalised(file.path);
        if let Some(other) = self.files.insert(path.clone(), file) {
            let other = other.path;
            return Err(format!(
                "{other} is taken for the same file: keep one of them"
            ));
        }
        let Some(ResourcePath {
            naming,
            digits,
            name,
        }) = ResourcePath::parse(&path)
        else {
            return Ok(());
        };
        let Ok(number) = digits.parse() else {
            return Err("this file's number is not from 0 to 255: rename it".into());
        };
        let resources = &mut self.resources[naming.kind as usize];
        if let Some(other) = resources.insert(number, file) {
            let other = other.path;
            return Err(format!("{other} has the same number: rename one of them"));
        }
        if name.is_empty() {
            return Ok(());
        }
        let name_in_logic = format!("{}{}", naming.prefix, name.replace('-', "_"));
        if let Some(other_number) = self.names.insert(name_in_logic, number) {
            let other = resources[&other_number].path;
            return Err(format!("{other} has the same name: rename one of them"));
        }
        Ok(())
    }

    /// What to do about a file that looks like a resource and is none. A spare copy of a resource,
    /// such as `1-shore.pic.bak`, needs nothing done.
    fn advice_if_misnamed(&self, path: &str) -> Option<String> {
        let name = file_name(path);
        if ResourcePath::parse(path).is_some() || is_scenery(path) || name.starts_with('.') {
            return None;
        }
        let naming = Naming::by_ending(path).or(Naming::by_folder(path))?;
        let Naming {
            kind,
            folder,
            ending,
            ..
        } = *naming;
        let digit_count = name.bytes().take_while(u8::is_ascii_digit).count();
        let digits = &name[..digit_count];
        let seems_meant = match digits.parse::<u8>() {
            Ok(number) => {
                let is_text = name.ends_with(ending)
                    || name.ends_with(".txt")
                    || name.ends_with(".rtf")
                    || !name.contains('.');
                is_text && !self.resources(kind).contains_key(&number)
            }
            Err(_) => path.starts_with(folder) && path.ends_with(ending),
        };
        if !seems_meant || self.seems_included(path) {
            return None;
        }
        let number = if digits.is_empty() { "NUMBER" } else { digits };
        Some(format!(
            "save it as plain text in {folder}{number}-NAME{ending}, or move it out"
        ))
    }

    /// Whether it lies among the logics, and one of them mentions its name.
    fn seems_included(&self, path: &str) -> bool {
        if !path.starts_with(LOGIC_FOLDER) {
            return false;
        }
        let name = file_name(path);
        self.files.iter().any(|(other_path, other)| {
            other_path.starts_with(LOGIC_FOLDER) && other.text().to_ascii_lowercase().contains(name)
        })
    }
}
