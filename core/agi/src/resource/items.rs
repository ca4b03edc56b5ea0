//! The file `OBJECT`, which lists the inventory items: "Resource Containers", under "Inventory
//! metadata file".
//!
//! A header gives the length of a table, which has each item's first room and the offset of its
//! name.

use super::bytes::{cipher, string_at, u16_at};
use alloc::vec::Vec;

/// The room of an item that the player has.
pub const CARRIED: u8 = 255;
/// The table's length, and the number of the last animated object. Names' offsets count from its
/// end.
const HEADER_BYTES: usize = 3;
const MAX_ITEMS: usize = 256;
const MAX_NAME_LENGTH: usize = 80;

/// Something that the player can carry.
#[derive(Clone, PartialEq, Eq)]
pub struct Item {
    /// As the inventory shows it, in code page 437.
    pub name: Vec<u8>,
    /// Where it is when the game begins.
    pub room: u8,
}

pub(crate) fn parse(file: &[u8]) -> Option<Vec<Item>> {
    let mut file = file.to_vec();
    // The earliest games did not cipher it, which shows in a table that fits the file.
    if u16_at(&file, 0)? > file.len() {
        cipher(&mut file);
    }
    let table_length = u16_at(&file, 0)?;
    let table = file.get(HEADER_BYTES..HEADER_BYTES + table_length)?;
    let (entries, _) = table.as_chunks();
    let mut items = Vec::new();
    for &[low, high, room] in entries.iter().take(MAX_ITEMS) {
        let name_offset = usize::from(u16::from_le_bytes([low, high]));
        let mut name = string_at(&file, HEADER_BYTES + name_offset);
        name = name.get(..MAX_NAME_LENGTH).unwrap_or(name);
        items.push(Item {
            name: name.to_vec(),
            room,
        });
    }
    Some(items)
}
