//! How directories and volumes are laid out: "Resource Containers", from "Directory entries" to
//! "Volume record".

use crate::resource::u16_at;
use alloc::vec::Vec;

/// The names of a version 2 game's directories, in the order of [`Kind::ALL`].
pub const DIRECTORY_NAMES: [&str; 4] = ["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR"];
/// The name of the dictionary's file.
pub const WORDS_NAME: &str = "WORDS.TOK";
/// The name of the inventory items' file.
pub const ITEMS_NAME: &str = "OBJECT";

/// A directory's entry is a big-endian number of so many bytes: a volume's number, and then an
/// offset.
pub const ENTRY_BYTES: usize = 3;
/// How many of an entry's bits are the offset.
pub const OFFSET_BITS: u32 = 20;
/// Volumes are numbered below this. An entry with this number stands for no resource.
pub const MAX_VOLUMES: usize = 15;
/// How each resource in a volume begins.
pub const RECORD_SIGNATURE: [u8; 2] = [0x12, 0x34];
/// In version 3, this bit of the byte after the signature marks a packed picture.
const PACKED_PICTURE: u8 = 0x80;

/// The four kinds of numbered resource.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A script.
    Logic,
    /// A room's background.
    Picture,
    /// A figure's animations.
    View,
    /// A tune or a sound effect.
    Sound,
}

impl Kind {
    /// In the order of their directories.
    pub const ALL: [Self; 4] = [Self::Logic, Self::Picture, Self::View, Self::Sound];

    /// In lower case, as messages have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Logic => "logic",
            Self::Picture => "picture",
            Self::View => "view",
            Self::Sound => "sound",
        }
    }
}

/// Where a directory says that a resource is.
pub(super) struct Entry {
    pub volume: usize,
    pub offset: usize,
}

impl Entry {
    pub fn read(directory: &[u8], number: u8) -> Option<Self> {
        let (entries, _) = directory.as_chunks::<ENTRY_BYTES>();
        let &[high, middle, low] = entries.get(usize::from(number))?;
        let bits = u32::from_be_bytes([0, high, middle, low]) as usize;
        let volume = bits >> OFFSET_BITS;
        let offset = bits % (1 << OFFSET_BITS);
        (volume < MAX_VOLUMES).then_some(Self { volume, offset })
    }
}

/// A resource as its volume has it.
pub(super) struct Record<'a> {
    pub bytes: &'a [u8],
    pub packing: Packing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Packing {
    None,
    Picture,
    Lzw { unpacked_length: usize },
}

impl<'a> Record<'a> {
    /// After the signature come the volume's number, the resource's length, and in version 3 its
    /// length as it is stored.
    pub fn read(volume: &'a [u8], offset: usize, is_version_3: bool) -> Option<Self> {
        let mut rest = volume.get(offset..)?.strip_prefix(&RECORD_SIGNATURE)?;
        let volume_byte = *rest.split_off_first()?;
        let mut take_length = || u16_at(rest.split_off(..2)?, 0);
        let unpacked_length = take_length()?;
        let stored_length = if is_version_3 {
            take_length()?
        } else {
            unpacked_length
        };
        let packing = if is_version_3 && volume_byte & PACKED_PICTURE != 0 {
            Packing::Picture
        } else if stored_length == unpacked_length {
            Packing::None
        } else {
            Packing::Lzw { unpacked_length }
        };
        let bytes = rest.get(..stored_length)?;
        Some(Self { bytes, packing })
    }
}

/// Version 3 has all four directories in one file, which begins with their offsets. So the first is
/// 8.
pub(super) fn is_combined_directory(file: &[u8]) -> bool {
    u16_at(file, 0) == Some(8)
}

pub(super) fn split_combined_directory(file: &[u8]) -> Option<[Vec<u8>; 4]> {
    let logics_at = u16_at(file, 0)?;
    let pictures_at = u16_at(file, 2)?;
    let views_at = u16_at(file, 4)?;
    let sounds_at = u16_at(file, 6)?;
    Some([
        file.get(logics_at..pictures_at)?.to_vec(),
        file.get(pictures_at..views_at)?.to_vec(),
        file.get(views_at..sounds_at)?.to_vec(),
        file.get(sounds_at..)?.to_vec(),
    ])
}
