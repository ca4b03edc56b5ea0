//! `OBJECT`: the things that the player can carry.

use super::{cipher, string_at, u16_at};
use alloc::vec::Vec;

pub const CARRIED: u8 = 255;

pub struct Item {
    pub name: Vec<u8>,
    pub room: u8,
}

pub fn parse(file: &[u8]) -> Option<Vec<Item>> {
    let mut file = Vec::from(file);
    // The earliest games did not cipher it.
    if u16_at(&file, 0)? > file.len() {
        cipher(&mut file);
    }
    let table = file.get(3..3 + u16_at(&file, 0)?)?;
    let item = |[low, high, room]: &[u8; 3]| {
        let name = string_at(&file, 3 + usize::from(u16::from_le_bytes([*low, *high])));
        Item {
            name: name.iter().copied().take(80).collect(),
            room: *room,
        }
    };
    Some(table.as_chunks().0.iter().take(256).map(item).collect())
}
