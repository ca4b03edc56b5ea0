//! A game as one medium: our own format `AGgm`, which `docs/formats.md` describes.

use afterglow_machine::{
    Medium, Refusal,
    format::{FirstVersion, Format, Version},
};
use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::ops::Range;
use serde::{Deserialize, Serialize};

const FORMAT: Format = Format {
    name: "AGI game",
    magic: *b"AGgm",
};

/// The numbers of AGIPAL's files, `PAL.100` to `PAL.109`.
pub(super) const PALETTE_NUMBERS: Range<u8> = 100..110;

/// Version 1. The order of these fields is the format, and decides the sha256 that names a game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct GameFiles {
    /// The interpreter's version, without its dots.
    pub version: u32,
    /// What a version 3 game's file names begin with, such as `GR`.
    pub prefix: String,
    pub directories: [Vec<u8>; 4],
    pub volumes: Vec<Option<Vec<u8>>>,
    pub words: Vec<u8>,
    pub items: Vec<u8>,
}

impl FirstVersion for GameFiles {}

/// Version 2. A game with no palettes is still written as version 1.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct PackedGame {
    pub files: GameFiles,
    /// For each of [`PALETTE_NUMBERS`].
    pub palettes: Vec<Option<Vec<u8>>>,
}

impl Version for PackedGame {
    type Previous = GameFiles;

    fn from_previous(files: GameFiles) -> Self {
        Self {
            files,
            palettes: Vec::new(),
        }
    }

    fn to_previous(&self) -> Option<GameFiles> {
        if self.palettes.iter().any(Option::is_some) {
            return None;
        }
        Some(self.files.clone())
    }
}

impl PackedGame {
    pub fn read(medium: &Medium) -> Result<Self, Refusal> {
        let packed = FORMAT.read(medium.bytes());
        packed.map_err(|error| Refusal(error.to_string()))
    }

    pub fn to_medium(&self) -> Medium {
        Medium::new(&FORMAT.write(self))
    }
}

/// Whether these bytes are a game that is already packed as a medium.
pub fn is_packed(bytes: &[u8]) -> bool {
    FORMAT.recognises(bytes)
}

/// Each medium by which a recording or a save may know this game.
///
/// The last is the game itself. If it has palettes, the same game without them comes first, because
/// release 0.1.0 packed it so.
pub fn editions(game: Medium) -> impl Iterator<Item = Medium> {
    let mut editions = Vec::new();
    if let Ok((files, palettes)) = FORMAT.read_start::<GameFiles>(game.bytes(), PackedGame::NUMBER)
        && !palettes.is_empty()
    {
        editions.push(Medium::new(&FORMAT.write(&files)));
    }
    editions.push(game);
    editions.into_iter()
}
