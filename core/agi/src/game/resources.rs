//! An open game, which hands out its resources by kind and number.

use super::{
    container::{Entry, Kind, Packing, Record},
    packed::{PALETTE_NUMBERS, PackedGame},
    survey::Survey,
    unpack,
};
use crate::{
    profile::Profile,
    resource::{
        items::{self, Item},
        logic::Logic,
        palette::{self, Palette},
        sound::Sound,
        view::View,
        words::Dictionary,
    },
};
use afterglow_machine::{Medium, Refusal};
use alloc::{format, vec::Vec};
use core::cell::OnceCell;

/// Without its dots, every version 3 is above this: 3.002.086 is 3002086.
pub(super) const VERSION_3: u32 = 3_000_000;

/// How a game uses variable 23. The interpreter's module `loudness` explains.
pub(crate) enum MeaningOfV23 {
    /// 15 is silent, as Sierra meant.
    Attenuation,
    /// 15 is loudest.
    Volume,
    /// The game took the variable for a free one.
    Nothing,
}

/// The resources of one kind. Each is parsed when it is first wanted.
struct Cache<T>(Vec<OnceCell<Result<T, Refusal>>>);

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self((0..=u8::MAX).map(|_| OnceCell::new()).collect())
    }
}

impl<T> Cache<T> {
    #[inline]
    fn get(&self, number: u8, parse: impl FnOnce() -> Result<T, Refusal>) -> Result<&T, Refusal> {
        let parsed = self.0[usize::from(number)].get_or_init(parse);
        parsed.as_ref().map_err(Refusal::clone)
    }
}

/// A game's resources. Playing never changes them, so they are in no snapshot.
#[derive(Default)]
pub struct Game {
    /// The inventory items, by number.
    pub items: Vec<Item>,
    pub(crate) dictionary: Dictionary,
    /// The interpreter finds this out when the game is first heard.
    pub(crate) meaning_of_v23: OnceCell<MeaningOfV23>,
    pub(super) packed: PackedGame,
    profile: Profile,
    has_mouse: OnceCell<bool>,
    logics: Cache<Logic>,
    pictures: Cache<Vec<u8>>,
    views: Cache<View>,
    sounds: Cache<Sound>,
}

impl Game {
    /// Opens what [`super::find`] made. Apart from logic 0, a bad resource is reported only when it
    /// is used.
    pub fn open(medium: &Medium) -> Result<Self, Refusal> {
        let packed = PackedGame::read(medium)?;
        let Some(items) = items::parse(&packed.files.items) else {
            return Err(Refusal("OBJECT is damaged: copy it again".into()));
        };
        let mut game = Self {
            items,
            dictionary: Dictionary::parse(&packed.files.words),
            profile: Profile::of(packed.files.version),
            packed,
            ..Self::default()
        };
        game.logic(0)?;
        // Fans sometimes shipped an early interpreter's data with a game that it could not run.
        if game.profile <= Profile::V2272 && game.survey().has_later_commands {
            game.profile = Profile::V2917;
        }
        Ok(game)
    }

    /// The version of the interpreter that it is for, without its dots: 2917, or 3002149.
    pub fn version(&self) -> u32 {
        self.packed.files.version
    }

    pub(crate) fn is_version_3(&self) -> bool {
        self.version() > VERSION_3
    }

    /// The rules that it is played by.
    pub fn profile(&self) -> Profile {
        self.profile
    }

    /// Whether it was made for the fan patch AGI Mouse, which exists only for version 2.
    pub fn has_mouse(&self) -> bool {
        let find_out = || !self.is_version_3() && self.survey().polls_mouse();
        *self.has_mouse.get_or_init(find_out)
    }

    /// Reads through all its logics, which is slow.
    pub(crate) fn survey(&self) -> Survey {
        let mut survey = Survey::default();
        for number in self.numbers(Kind::Logic) {
            if let Ok(logic) = self.logic(number) {
                survey.read(logic, self.profile);
            }
        }
        survey
    }

    /// The colours in the file `PAL.number`, if the game has it.
    pub fn palette(&self, number: u8) -> Option<Palette> {
        let index = number.checked_sub(PALETTE_NUMBERS.start)?;
        let file = self.packed.palettes.get(usize::from(index))?;
        palette::parse(file.as_ref()?)
    }

    /// The numbers of its resources of one kind, in rising order.
    pub fn numbers(&self, kind: Kind) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(move |number| self.entry(kind, *number).is_some())
    }

    /// The logic with that number.
    #[inline]
    pub fn logic(&self, number: u8) -> Result<&Logic, Refusal> {
        self.logics.get(number, || {
            // Messages are ciphered only in a logic that is not packed.
            let is_ciphered = self.record(Kind::Logic, number)?.packing == Packing::None;
            let bytes = self.unpacked(Kind::Logic, number)?;
            Logic::parse(&bytes, is_ciphered).ok_or_else(|| damaged(Kind::Logic, number))
        })
    }

    /// The drawing commands of the picture with that number.
    pub fn picture(&self, number: u8) -> Result<&Vec<u8>, Refusal> {
        self.pictures
            .get(number, || self.unpacked(Kind::Picture, number))
    }

    /// The view with that number.
    #[inline]
    pub fn view(&self, number: u8) -> Result<&View, Refusal> {
        self.views.get(number, || {
            let bytes = self.unpacked(Kind::View, number)?;
            View::parse(&bytes, self.profile).ok_or_else(|| damaged(Kind::View, number))
        })
    }

    /// The sound with that number.
    pub fn sound(&self, number: u8) -> Result<&Sound, Refusal> {
        self.sounds.get(number, || {
            let bytes = self.unpacked(Kind::Sound, number)?;
            Ok(Sound::parse(&bytes))
        })
    }

    /// How many bytes a disk drive must read for a resource.
    pub(crate) fn stored_size(&self, kind: Kind, number: u8) -> usize {
        self.record(kind, number)
            .map_or(0, |record| record.bytes.len())
    }

    pub(super) fn entry(&self, kind: Kind, number: u8) -> Option<Entry> {
        Entry::read(&self.packed.files.directories[kind as usize], number)
    }

    pub(super) fn volume(&self, number: usize) -> Result<&[u8], Refusal> {
        let files = &self.packed.files;
        match files.volumes.get(number) {
            Some(Some(volume)) => Ok(volume),
            _ => Err(Refusal(format!(
                "{}VOL.{number} is missing: open all of the game's disks together, \
                 or copy it from one of them",
                files.prefix
            ))),
        }
    }

    fn record(&self, kind: Kind, number: u8) -> Result<Record<'_>, Refusal> {
        let Some(entry) = self.entry(kind, number) else {
            return Err(Refusal(format!("the game has no {} {number}", kind.name())));
        };
        let volume = self.volume(entry.volume)?;
        Record::read(volume, entry.offset, self.is_version_3()).ok_or_else(|| damaged(kind, number))
    }

    fn unpacked(&self, kind: Kind, number: u8) -> Result<Vec<u8>, Refusal> {
        let record = self.record(kind, number)?;
        match record.packing {
            Packing::None => Ok(record.bytes.to_vec()),
            Packing::Picture => Ok(unpack::picture(record.bytes)),
            Packing::Lzw { unpacked_length } => {
                unpack::lzw(record.bytes, unpacked_length).ok_or_else(|| damaged(kind, number))
            }
        }
    }
}

fn damaged(kind: Kind, number: u8) -> Refusal {
    let kind = kind.name();
    Refusal(format!(
        "{kind} {number} is damaged: copy the game's files again"
    ))
}
