//! A game's files, and the resources in its volumes.

pub mod find;
pub(crate) mod survey;
pub mod unpack;
mod volumes;

use crate::resource::{
    items::{self, Item},
    logic::Logic,
    palette::{self, Palette},
    sound::Sound,
    u16_at,
    view::View,
    words::Dictionary,
};
use crate::{interpreter::MeaningOfV23, profile::Profile};
use afterglow_machine::{
    Medium, Refusal,
    format::{FirstVersion, Format, Version},
};
use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::cell::OnceCell;
use serde::{Deserialize, Serialize};
use survey::Survey;

const FORMAT: Format = Format {
    name: "AGI game",
    magic: *b"AGgm",
};

/// The order of these fields is the format, and decides the sha256 that names a game.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Files {
    version: u32,
    prefix: String,
    directories: [Vec<u8>; 4],
    volumes: Vec<Option<Vec<u8>>>,
    words: Vec<u8>,
    items: Vec<u8>,
}

impl FirstVersion for Files {}

/// Version 2, which only a game with AGIPAL's files needs.
#[derive(Serialize, Deserialize)]
struct FilesWithPalettes {
    files: Files,
    /// `PAL.100` to `PAL.109`.
    palettes: Vec<Option<Vec<u8>>>,
}

impl Version for FilesWithPalettes {
    type Previous = Files;

    fn from_previous(files: Files) -> Self {
        Self {
            files,
            palettes: Vec::new(),
        }
    }

    fn to_previous(&self) -> Option<Files> {
        self.palettes
            .iter()
            .all(Option::is_none)
            .then(|| self.files.clone())
    }
}

/// The numbers of AGIPAL's files.
const PALETTES: core::ops::Range<u8> = 100..110;

/// A game, and if it has palettes the same without them, which is how release 0.1.0 packed and named it.
pub fn editions(game: Medium) -> impl Iterator<Item = Medium> {
    let start = FORMAT
        .read_start::<Files>(game.bytes(), FilesWithPalettes::NUMBER)
        .ok();
    let files = start.filter(|(_, palettes)| !palettes.is_empty());
    files
        .map(|(files, _)| Medium::new(&FORMAT.write(&files)))
        .into_iter()
        .chain([game])
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Logic,
    Picture,
    View,
    Sound,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Logic, Self::Picture, Self::View, Self::Sound];

    pub fn name(self) -> &'static str {
        ["logic", "picture", "view", "sound"][self as usize]
    }
}

/// Each resource is parsed when it is first wanted.
struct Shelf<T>(Vec<OnceCell<Result<T, Refusal>>>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self((0..256).map(|_| OnceCell::new()).collect())
    }
}

impl<T> Shelf<T> {
    #[inline]
    fn get(&self, number: u8, parse: impl FnOnce() -> Result<T, Refusal>) -> Result<&T, Refusal> {
        self.0[usize::from(number)]
            .get_or_init(parse)
            .as_ref()
            .map_err(Refusal::clone)
    }
}

#[derive(Default)]
pub struct Game {
    files: Files,
    palettes: Vec<Option<Vec<u8>>>,
    profile: Profile,
    has_mouse: OnceCell<bool>,
    pub dictionary: Dictionary,
    pub items: Vec<Item>,
    /// The interpreter finds this out when the game is first heard.
    pub(crate) meaning_of_v23: OnceCell<MeaningOfV23>,
    logics: Shelf<Logic>,
    pictures: Shelf<Vec<u8>>,
    views: Shelf<View>,
    sounds: Shelf<Sound>,
}

fn damaged(kind: Kind, number: u8) -> Refusal {
    Refusal(format!(
        "{} {number} is damaged: copy the game's files again",
        kind.name()
    ))
}

impl Game {
    /// Takes what [`find`] made. Apart from logic 0, a bad resource is reported only when it is used.
    pub fn open(medium: &Medium) -> Result<Self, Refusal> {
        let FilesWithPalettes { files, palettes } = FORMAT
            .read(medium.bytes())
            .map_err(|error| Refusal(error.to_string()))?;
        let items = items::parse(&files.items)
            .ok_or_else(|| Refusal("OBJECT is damaged: copy it again".into()))?;
        let mut game = Self {
            dictionary: Dictionary::parse(&files.words),
            items,
            files,
            palettes,
            ..Self::default()
        };
        game.logic(0)?;
        game.profile = Profile::of(game.version());
        // Fans sometimes shipped an early interpreter's data with a game that it could not run.
        if game.profile <= Profile::V2272 && Survey::of(&game).has_later_commands {
            game.profile = Profile::V2917;
        }
        Ok(game)
    }

    /// Of the interpreter, without its dots: 2917, or 3002149.
    pub fn version(&self) -> u32 {
        self.files.version
    }

    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// It was made for the fan patch AGI Mouse, which exists only for version 2.
    pub fn has_mouse(&self) -> bool {
        *self
            .has_mouse
            .get_or_init(|| !self.is_version_3() && Survey::of(self).polls_mouse())
    }

    /// That of the file `PAL.number`, if the game has it.
    pub fn palette(&self, number: u8) -> Option<Palette> {
        let index = usize::from(number.checked_sub(PALETTES.start)?);
        palette::parse(self.palettes.get(index)?.as_ref()?)
    }

    pub fn is_version_3(&self) -> bool {
        self.version() > 3_000_000
    }

    /// A resource's volume and offset.
    fn entry(&self, kind: Kind, number: u8) -> Option<(usize, usize)> {
        let &[a, b, c] = self.files.directories[kind as usize]
            .as_chunks()
            .0
            .get(usize::from(number))?;
        (a >> 4 != 15).then(|| {
            (
                usize::from(a >> 4),
                u32::from_be_bytes([0, a & 15, b, c]) as usize,
            )
        })
    }

    pub fn numbers(&self, kind: Kind) -> impl Iterator<Item = u8> {
        (0..=255).filter(move |number| self.entry(kind, *number).is_some())
    }

    fn volume(&self, number: usize) -> Result<&[u8], Refusal> {
        self.files.volumes.get(number).and_then(Option::as_deref).ok_or_else(|| {
            Refusal(format!(
                "{}VOL.{number} is missing: open all of the game's disks together, or copy it from one of them",
                self.files.prefix
            ))
        })
    }

    /// A resource as it is stored, its full length, and whether it is a packed picture.
    fn stored(&self, kind: Kind, number: u8) -> Result<(&[u8], usize, bool), Refusal> {
        let (volume, offset) = self
            .entry(kind, number)
            .ok_or_else(|| Refusal(format!("the game has no {} {number}", kind.name())))?;
        let volume = self.volume(volume)?;
        let header = if self.is_version_3() { 7 } else { 5 };
        let found = || {
            let rest = volume
                .get(offset..)
                .filter(|rest| rest.starts_with(&[0x12, 0x34]))?;
            let stored = rest.get(header..header + u16_at(rest, header - 2)?)?;
            Some((
                stored,
                u16_at(rest, 3)?,
                self.is_version_3() && rest[2] & 0x80 != 0,
            ))
        };
        found().ok_or_else(|| damaged(kind, number))
    }

    /// How many bytes a disk drive must read for it.
    pub fn stored_size(&self, kind: Kind, number: u8) -> usize {
        self.stored(kind, number)
            .map_or(0, |(stored, ..)| stored.len())
    }

    /// `parse` is also told whether the resource was stored as it is.
    fn read<T>(
        &self,
        kind: Kind,
        number: u8,
        parse: impl Fn(&[u8], bool) -> Option<T>,
    ) -> Result<T, Refusal> {
        match self.stored(kind, number)? {
            (stored, _, true) => parse(&unpack::picture(stored), false),
            (stored, length, _) if length == stored.len() => parse(stored, true),
            (stored, length, _) => {
                unpack::lzw(stored, length).and_then(|bytes| parse(&bytes, false))
            }
        }
        .ok_or_else(|| damaged(kind, number))
    }

    #[inline]
    pub fn logic(&self, number: u8) -> Result<&Logic, Refusal> {
        self.logics
            .get(number, || self.read(Kind::Logic, number, Logic::parse))
    }

    pub fn picture(&self, number: u8) -> Result<&Vec<u8>, Refusal> {
        self.pictures.get(number, || {
            self.read(Kind::Picture, number, |bytes, _| Some(bytes.into()))
        })
    }

    #[inline]
    pub fn view(&self, number: u8) -> Result<&View, Refusal> {
        let parse = |bytes: &[u8], _| View::parse(bytes, self.profile());
        self.views
            .get(number, || self.read(Kind::View, number, parse))
    }

    pub fn sound(&self, number: u8) -> Result<&Sound, Refusal> {
        self.sounds.get(number, || {
            self.read(Kind::Sound, number, |bytes, _| Some(Sound::parse(bytes)))
        })
    }
}
