//! Picks a game out of whatever a visitor brings, or says what they brought instead.
//!
//! A host with one file calls [`from_archive`]. A host with a folder lists its files, reads those
//! for which [`is_wanted`] holds, and calls [`from_files`]. Both give a medium for [`Game::open`].

use super::{
    container::{
        DIRECTORY_NAMES, ITEMS_NAME, MAX_VOLUMES, WORDS_NAME, is_combined_directory,
        split_combined_directory,
    },
    packed::{GameFiles, PALETTE_NUMBERS, PackedGame},
    resources::Game,
    versions,
    zip::unreadable_disk_image,
};
use afterglow_machine::{Medium, Refusal};
use alloc::{format, string::String, vec::Vec};

pub use super::{
    packed::is_packed,
    versions::{versions_for, with_version},
    zip::{Files, MAX_FILE_BYTES, MAX_FILES, MAX_GAME_BYTES, is_zip, too_big, unzip},
};

/// A part of Sierra's interpreter, which many games came with. It states the version.
const INTERPRETER_DATA: &str = "AGIDATA.OVL";
/// AGDS was a Russian kit for making games. Its interpreter has this for the key to its cipher.
const AGDS_KEY: &[u8] = b"Alex Simkin";
const SCI_FILE_NAMES: [&str; 2] = ["RESOURCE.MAP", "RESMAP.000"];
const DISK_IMAGE_ENDINGS: [&str; 15] = [
    "IMG", "IMA", "DSK", "ADF", "PO", "DO", "2MG", "WOZ", "TD0", "IMD", "ST", "360", "720", "VFD",
    "FLP",
];

/// Whether a host should read this file. [`from_files`] needs only the names of the others.
pub fn is_wanted(path: &str) -> bool {
    let file = File::new(path, &[]);
    file.directory_prefix().is_some()
        || file.is_volume()
        || file.name.starts_with("PAL.10")
        || matches!(
            file.name.as_str(),
            WORDS_NAME | ITEMS_NAME | INTERPRETER_DATA
        )
}

/// A game from one file, which is a zip or what [`from_files`] made.
pub fn from_archive(bytes: &[u8]) -> Result<Medium, Refusal> {
    if is_packed(bytes) && bytes.len() <= MAX_GAME_BYTES {
        return Ok(Medium::new(bytes));
    }
    let files = unzip(bytes, |path, _| is_wanted(path))?;
    from_files(files)
}

/// A game from paths and their contents. Folders, letter case and stray files do not change the
/// medium.
pub fn from_files(files: Files) -> Result<Medium, Refusal> {
    let files: Vec<File> = files
        .iter()
        .map(|(path, bytes)| File::new(path, bytes))
        .collect();
    check_limits(&files)?;
    let location = locate_game(&files)?;
    let medium = pack(&files, location)?.to_medium();
    Game::open(&medium)?;
    Ok(medium)
}

/// One of the files that were brought.
struct File<'a> {
    /// With its last slash.
    folder: &'a str,
    /// In capitals.
    name: String,
    bytes: &'a [u8],
}

fn is_slash(byte: u8) -> bool {
    byte == b'/' || byte == b'\\'
}

impl<'a> File<'a> {
    fn new(path: &'a str, bytes: &'a [u8]) -> Self {
        let last_slash = path.bytes().rposition(is_slash);
        let name_at = last_slash.map_or(0, |slash| slash + 1);
        // Slicing that can panic would bring Unicode's tables into every embed.
        let (folder, name) = path.split_at_checked(name_at).unwrap_or(("", path));
        Self {
            folder,
            name: name.to_ascii_uppercase(),
            bytes,
        }
    }

    fn depth(&self) -> usize {
        self.folder.bytes().filter(|byte| is_slash(*byte)).count()
    }

    fn is_hidden(&self) -> bool {
        self.name.starts_with('.')
    }

    fn ending(&self) -> &str {
        self.name.rsplit_once('.').map_or("", |(_, ending)| ending)
    }

    /// What comes before `DIR`, if it is named as a directory is.
    fn directory_prefix(&self) -> Option<&str> {
        self.name.strip_suffix("DIR").filter(|_| !self.is_hidden())
    }

    /// Whether it is named as `VOL.0` and `GRVOL.12` are.
    fn is_volume(&self) -> bool {
        let stem = self
            .name
            .trim_end_matches(|last: char| last.is_ascii_digit());
        let has_number = stem != self.name;
        has_number && stem.ends_with("VOL.") && !self.is_hidden()
    }

    /// The game whose directory it is, if it is one.
    fn game(&self) -> Option<Location<'_>> {
        let prefix = if DIRECTORY_NAMES.contains(&self.name.as_str()) {
            None
        } else if is_combined_directory(self.bytes) {
            Some(self.directory_prefix()?)
        } else {
            return None;
        };
        Some(Location {
            folder: self.folder,
            prefix,
        })
    }
}

/// Where a game is among the files.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Location<'a> {
    folder: &'a str,
    /// What the names of its directory and volumes begin with. Only version 3 has one.
    prefix: Option<&'a str>,
}

fn check_limits(files: &[File]) -> Result<(), Refusal> {
    let total_size: usize = files.iter().map(|file| file.bytes.len()).sum();
    let has_big_file = files.iter().any(|file| file.bytes.len() > MAX_FILE_BYTES);
    if files.len() > MAX_FILES || has_big_file || total_size > MAX_GAME_BYTES {
        return Err(too_big());
    }
    Ok(())
}

/// The game that lies in the fewest folders. It is refused if another lies in as few.
fn locate_game<'a>(files: &'a [File]) -> Result<Location<'a>, Refusal> {
    let directories = files.iter().filter(|file| file.game().is_some());
    let least_depth = directories.map(File::depth).min();
    let nearest = files
        .iter()
        .filter(|file| Some(file.depth()) == least_depth);
    let mut games = nearest.filter_map(File::game);
    let Some(first) = games.next() else {
        return Err(no_game(files));
    };
    if let Some(second) = games.find(|game| *game != first) {
        return Err(Refusal(format!(
            "there is more than one game here, in `{}` and `{}`: choose the folder of one",
            first.folder, second.folder
        )));
    }
    Ok(first)
}

/// Says what the files seem to be, when they hold no game's directory.
fn no_game(files: &[File]) -> Refusal {
    let any = |test: fn(&File) -> bool| files.iter().any(test);
    let message = if any(|file| SCI_FILE_NAMES.contains(&file.name.as_str())) {
        "this is an SCI game, for Sierra's later interpreter. Only AGI games run here: try ScummVM"
    } else if any(|file| DISK_IMAGE_ENDINGS.contains(&file.ending())) {
        return unreadable_disk_image();
    } else if any(|file| file.is_volume()) {
        "the game's directory files, such as LOGDIR, are missing: choose its whole folder"
    } else if any(|file| file.ending() == "ZIP") {
        "there is only another zip in here: choose that zip itself"
    } else {
        "there is no AGI game here: \
         choose a folder or zip with files such as LOGDIR, VOL.0 and WORDS.TOK"
    };
    Refusal(message.into())
}

fn pack(files: &[File], location: Location) -> Result<PackedGame, Refusal> {
    let folder = Folder {
        files,
        path: location.folder,
    };
    let directories = folder.directories(location.prefix)?;
    let interpreter_data = folder.optional(INTERPRETER_DATA)?.unwrap_or_default();
    if interpreter_data
        .windows(AGDS_KEY.len())
        .any(|text| text == AGDS_KEY)
    {
        return Err(Refusal(
            "this game was made with AGDS, a Russian relative of AGI with its own cipher and \
             alphabet. It does not run here: try ScummVM"
                .into(),
        ));
    }
    let prefix = location.prefix.unwrap_or("");
    let mut volumes = Vec::new();
    for number in 0..MAX_VOLUMES {
        volumes.push(folder.optional(&format!("{prefix}VOL.{number}"))?);
    }
    let files = GameFiles {
        version: versions::choose(&interpreter_data, location.prefix.is_some()),
        prefix: prefix.into(),
        directories,
        volumes,
        words: folder.required(WORDS_NAME)?,
        items: folder.required(ITEMS_NAME)?,
    };
    let mut palettes = Vec::new();
    for number in PALETTE_NUMBERS {
        palettes.push(folder.optional(&format!("PAL.{number}"))?);
    }
    Ok(PackedGame { files, palettes })
}

/// Looks files up by name in the game's own folder.
struct Folder<'a> {
    files: &'a [File<'a>],
    path: &'a str,
}

impl Folder<'_> {
    fn optional(&self, name: &str) -> Result<Option<Vec<u8>>, Refusal> {
        let is_match = |file: &&File| file.folder == self.path && file.name == name;
        let mut matches = self.files.iter().filter(is_match);
        let Some(first) = matches.next() else {
            return Ok(None);
        };
        if matches.any(|other| other.bytes != first.bytes) {
            return Err(Refusal(format!(
                "two different files are called {name}, in different letter case: remove one"
            )));
        }
        Ok(Some(first.bytes.to_vec()))
    }

    fn required(&self, name: &str) -> Result<Vec<u8>, Refusal> {
        self.optional(name)?.ok_or_else(|| {
            Refusal(format!(
                "the game's file {name} is missing: copy it into the folder"
            ))
        })
    }

    fn directories(&self, prefix: Option<&str>) -> Result<[Vec<u8>; 4], Refusal> {
        if let Some(prefix) = prefix {
            let name = format!("{prefix}DIR");
            let directories = split_combined_directory(&self.required(&name)?);
            return directories.ok_or_else(|| Refusal(format!("{name} is damaged: copy it again")));
        }
        let mut directories: [Vec<u8>; 4] = Default::default();
        for (directory, name) in directories.iter_mut().zip(DIRECTORY_NAMES) {
            *directory = self.required(name)?;
        }
        Ok(directories)
    }
}
