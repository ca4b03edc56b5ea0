//! Picks a game out of whatever a visitor brings, or says what they brought instead.

use super::{FORMAT, FilesWithPalettes, Game, PALETTES};
use afterglow_machine::{Medium, Refusal};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use rawzip::{CompressionMethod, ZipArchive};

/// A directory cannot point further than 1 MiB into a volume.
pub const MAX_FILE_BYTES: usize = 2 << 20;
/// Of a zip, and of all the files that are read from a zip or a folder.
pub const MAX_GAME_BYTES: usize = 16 << 20;
/// Of any kind, in a zip or a folder.
pub const MAX_FILES: usize = 20_000;

/// Each file's path and contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// One for each profile, and the last, without their dots.
const VERSIONS: [u32; 10] = [
    2089, 2230, 2272, 2411, 2440, 2917, 2936, 3_002_086, 3_002_102, 3_002_149,
];
/// AGDS was a Russian kit for making games. Its interpreter has this for the key to its cipher.
const AGDS_KEY: &[u8] = b"Alex Simkin";
const DIRECTORIES: [&str; 4] = ["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR"];
const INTERPRETER_DATA: &str = "AGIDATA.OVL";
const DISK_IMAGES: &str = "IMG IMA DSK ADF PO DO 2MG WOZ TD0 IMD ST 360 720 VFD FLP";

/// The folder, and the file's name in capitals.
fn split(path: &str) -> (&str, String) {
    let name_at = path
        .bytes()
        .rposition(|byte| byte == b'/' || byte == b'\\')
        .map_or(0, |at| at + 1);
    // Slicing that can panic would bring Unicode's tables into every embed.
    let (folder, name) = path.split_at_checked(name_at).unwrap_or(("", path));
    (folder, name.to_ascii_uppercase())
}

/// What comes before `VOL.n`.
fn volume_prefix(name: &str) -> Option<&str> {
    let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
    stem.strip_suffix("VOL.")
        .filter(|prefix| stem != name && !prefix.starts_with('.'))
}

/// Whether a host should read this file. [`from_files`] needs only the names of the others.
pub fn is_wanted(path: &str) -> bool {
    let name = split(path).1;
    name.ends_with("DIR") && !name.starts_with('.')
        || volume_prefix(&name).is_some()
        || name.starts_with("PAL.10")
        || matches!(name.as_str(), "WORDS.TOK" | "OBJECT" | INTERPRETER_DATA)
}

pub fn too_big() -> Refusal {
    Refusal("this is over the limit of 16 MiB, 2 MiB a file or 20,000 files, which no AGI game comes near: choose one game's own folder".into())
}

/// A game from one file, which is a zip or what [`from_files`] made.
pub fn from_archive(bytes: &[u8]) -> Result<Medium, Refusal> {
    if is_packed(bytes) && bytes.len() <= MAX_GAME_BYTES {
        return Ok(Medium::new(bytes));
    }
    from_files(unzip(bytes, |path, _| is_wanted(path))?)
}

/// Whether it is what [`from_files`] makes.
pub fn is_packed(bytes: &[u8]) -> bool {
    FORMAT.recognises(bytes)
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

/// A file that is not wanted, by its path and size, is given as empty.
pub fn unzip(bytes: &[u8], is_wanted: fn(&str, u64) -> bool) -> Result<Files, Refusal> {
    if bytes.len() > MAX_GAME_BYTES {
        return Err(too_big());
    }
    let Ok(zip) = ZipArchive::from_slice(bytes) else {
        let is_disk = [160, 180, 320, 360, 720, 880, 1200, 1440]
            .iter()
            .any(|size| size << 10 == bytes.len());
        return Err(match bytes {
            [b'P', b'K', ..] => damaged_zip(),
            _ if is_disk => disk_image(),
            _ => {
                Refusal("this is not a zip or a floppy image: choose the game's whole folder, a zip of it, or its disks".into())
            }
        });
    };
    let (mut files, mut total) = (Vec::new(), 0);
    let mut entries = zip.entries();
    while let Some(entry) = entries.next_entry().map_err(|_| damaged_zip())? {
        let path = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
        let size = entry.uncompressed_size_hint();
        let size = if is_wanted(&path, size) { size } else { 0 };
        total += size.min(u32::MAX.into());
        if size > MAX_FILE_BYTES as u64 || total > MAX_GAME_BYTES as u64 || files.len() == MAX_FILES
        {
            return Err(too_big());
        }
        let mut contents = Vec::new();
        if size > 0 {
            let stored = zip
                .get_entry(entry.wayfinder())
                .map_err(|_| damaged_zip())?;
            contents = match entry.compression_method() {
                CompressionMethod::STORE => {
                    stored.data().iter().copied().take(size as usize).collect()
                }
                CompressionMethod::DEFLATE => {
                    miniz_oxide::inflate::decompress_to_vec_with_limit(stored.data(), size as usize)
                        .map_err(|_| damaged_zip())?
                }
                _ => return Err(Refusal(
                    "this zip is packed in an old or unusual way: unpack it, and choose the folder"
                        .into(),
                )),
            };
            if crc32(&contents) != entry.crc32() {
                return Err(damaged_zip());
            }
        }
        files.push((path, contents));
    }
    Ok(files)
}

/// Bit by bit, because the libraries' tables would be a tenth of the browser's module.
fn crc32(bytes: &[u8]) -> u32 {
    let shifted = |crc: u32, _| crc >> 1 ^ if crc & 1 != 0 { 0xedb8_8320 } else { 0 };
    !bytes
        .iter()
        .fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(*byte), shifted))
}

fn damaged_zip() -> Refusal {
    Refusal("this zip is cut off, damaged or locked with a password: download it again, or unpack it and choose the folder".into())
}

fn disk_image() -> Refusal {
    Refusal("this disk image is not a plain one of a PC's floppy: copy the files from every disk of the game into one folder, and choose that".into())
}

/// One medium from paths and their contents. Neither folders, letter case nor stray files change it.
pub fn from_files(files: Files) -> Result<Medium, Refusal> {
    let sizes = || files.iter().map(|(_, bytes)| bytes.len());
    if files.len() > MAX_FILES
        || sizes().any(|size| size > MAX_FILE_BYTES)
        || sizes().sum::<usize>() > MAX_GAME_BYTES
    {
        return Err(too_big());
    }
    let files: Vec<_> = files
        .iter()
        .map(|(path, bytes)| (split(path), bytes.as_slice()))
        .collect();
    let (folder, prefix) = choose_game(&files)?;
    let file = |wanted: &str| {
        let mut found = files
            .iter()
            .filter(|((within, name), _)| *within == folder && name == wanted);
        let first = found.next().map(|(_, bytes)| Vec::from(*bytes));
        match found.any(|(_, other)| Some(*other) != first.as_deref()) {
            true => Err(Refusal(format!(
                "two different files are called {wanted}, in different letter case: remove one"
            ))),
            false => Ok(first),
        }
    };
    let needed = |name: &str| {
        file(name)?.ok_or_else(|| {
            Refusal(format!(
                "the game's file {name} is missing: copy it into the folder"
            ))
        })
    };
    let directories = match prefix {
        None => [
            needed(DIRECTORIES[0])?,
            needed(DIRECTORIES[1])?,
            needed(DIRECTORIES[2])?,
            needed(DIRECTORIES[3])?,
        ],
        Some(prefix) => split_directory(&needed(&format!("{prefix}DIR"))?)
            .ok_or_else(|| Refusal(format!("{prefix}DIR is damaged: copy it again")))?,
    };
    let data = file(INTERPRETER_DATA)?.unwrap_or_default();
    if data.windows(AGDS_KEY.len()).any(|text| text == AGDS_KEY) {
        return Err(Refusal("this game was made with AGDS, a Russian relative of AGI with its own cipher and alphabet. It does not run here: try ScummVM".into()));
    }
    let stated = stated_version(&data);
    let version = match prefix {
        None => stated.filter(|version| *version < 3000).unwrap_or(2917),
        Some(_) => stated
            .filter(|version| *version > 3_000_000)
            .unwrap_or(3_002_149),
    };
    let prefix = String::from(prefix.unwrap_or(""));
    let volumes = (0..15)
        .map(|number| file(&format!("{prefix}VOL.{number}")))
        .collect::<Result<_, _>>()?;
    let files = super::Files {
        version,
        prefix,
        directories,
        volumes,
        words: needed("WORDS.TOK")?,
        items: needed("OBJECT")?,
    };
    let palettes = PALETTES
        .map(|number| file(&format!("PAL.{number}")))
        .collect::<Result<_, _>>()?;
    let medium = Medium::new(&FORMAT.write(&FilesWithPalettes { files, palettes }));
    Game::open(&medium).map(|_| medium)
}

fn with_dots(version: u32) -> String {
    match version {
        ..1_000_000 => format!("{}.{:03}", version / 1000, version % 1000),
        _ => format!("{}.{:03}", with_dots(version / 1000), version % 1000),
    }
}

/// The version that a game is played with, and then the others that could read its files.
pub fn versions_for(game: &Game) -> Vec<String> {
    let others = VERSIONS
        .into_iter()
        .filter(|other| *other != game.version() && (*other > 3_000_000) == game.is_version_3());
    [game.version()]
        .into_iter()
        .chain(others)
        .map(with_dots)
        .collect()
}

/// The same game for another interpreter, such as `2.440`. It has another sha256, and its own saves.
pub fn with_version(game: &Medium, version: &str) -> Result<Medium, Refusal> {
    let mut game = Game::open(game)?;
    let known = versions_for(&game);
    let version = version.trim().to_string();
    if !known.contains(&version) {
        let known = known.join(", ");
        return Err(Refusal(format!(
            "this game's files suit only these interpreters: {known}"
        )));
    }
    game.files.version = version
        .replace('.', "")
        .parse()
        .unwrap_or(game.files.version);
    Ok(Medium::new(&FORMAT.write(&FilesWithPalettes {
        files: game.files,
        palettes: game.palettes,
    })))
}

type Named<'a> = ((&'a str, String), &'a [u8]);

/// The folder of the game that lies nearest the top, and its files' prefix if it is of version 3.
fn choose_game<'a>(files: &'a [Named<'a>]) -> Result<(&'a str, Option<&'a str>), Refusal> {
    let mut games: Vec<(&str, Option<&str>)> = Vec::new();
    for ((folder, name), bytes) in files {
        let game = match name.strip_suffix("DIR") {
            _ if DIRECTORIES.contains(&name.as_str()) => (*folder, None),
            Some(prefix) if bytes.starts_with(&[8, 0]) && !name.starts_with('.') => {
                (*folder, Some(prefix))
            }
            _ => continue,
        };
        let depth = |folder: &str| folder.bytes().filter(|byte| b"/\\".contains(byte)).count();
        match games
            .first()
            .map(|(first, _)| depth(folder).cmp(&depth(first)))
        {
            Some(core::cmp::Ordering::Less) => games = Vec::from([game]),
            Some(core::cmp::Ordering::Greater) => {}
            _ if games.contains(&game) || games.len() == 2 => {}
            _ => games.push(game),
        }
    }
    let any = |test: &dyn Fn(&str) -> bool| files.iter().any(|((_, name), _)| test(name));
    let has_ending = |name: &str, endings: &str| {
        name.rsplit_once('.')
            .is_some_and(|(_, ending)| endings.split(' ').any(|known| known == ending))
    };
    let message = match games[..] {
        [game] => return Ok(game),
        [(first, _), (second, _)] => {
            return Err(Refusal(format!(
                "there is more than one game here, in `{first}` and `{second}`: choose the folder of one"
            )));
        }
        _ if any(&|name| name == "RESOURCE.MAP" || name == "RESMAP.000") => {
            "this is an SCI game, for Sierra's later interpreter. Only AGI games run here: try ScummVM"
        }
        _ if any(&|name| has_ending(name, DISK_IMAGES)) => return Err(disk_image()),
        _ if any(&|name| volume_prefix(name).is_some()) => {
            "the game's directory files, such as LOGDIR, are missing: choose its whole folder"
        }
        _ if any(&|name| has_ending(name, "ZIP")) => {
            "there is only another zip in here: choose that zip itself"
        }
        _ => {
            "there is no AGI game here: choose a folder or zip with files such as LOGDIR, VOL.0 and WORDS.TOK"
        }
    };
    Err(Refusal(message.into()))
}

fn split_directory(file: &[u8]) -> Option<[Vec<u8>; 4]> {
    let start = |kind: usize| {
        if kind == 4 {
            Some(file.len())
        } else {
            crate::resource::u16_at(file, 2 * kind)
        }
    };
    let part = |kind| file.get(start(kind)?..start(kind + 1)?).map(Vec::from);
    Some([part(0)?, part(1)?, part(2)?, part(3)?])
}

/// The digits after `Version ` in the interpreter's own data: 2917, or 3002149.
fn stated_version(data: &[u8]) -> Option<u32> {
    let at = data
        .windows(10)
        .position(|text| matches!(text.strip_prefix(b"Version "), Some([_, b'.'])))?;
    let digits = data[at + 8..]
        .iter()
        .take(9)
        .filter(|byte| **byte != b'.')
        .take_while(|byte| byte.is_ascii_digit());
    Some(digits.fold(0, |number, digit| number * 10 + u32::from(digit - b'0')))
        .filter(|version| *version >= 2000)
}
