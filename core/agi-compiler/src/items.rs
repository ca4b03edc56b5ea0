//! From `items.txt` to the file `OBJECT`, which lists the inventory items.
//!
//! A line is an item's number, its first room or `carried`, and its name.

use crate::{
    bytes::{push_string, push_u16},
    source::{Error, Span},
};
use afterglow_agi::{
    resource::{
        cipher,
        items::{CARRIED, Item},
    },
    text,
};
use alloc::{format, vec, vec::Vec};

const MAX_NAME_LENGTH: usize = 38;
/// A name's offset, and a room.
const ENTRY_BYTES: usize = 3;
/// The highest animated object, for interpreters that need to be told.
const LAST_OBJECT: u8 = 31;

/// By number.
pub(crate) struct Items(Vec<Item>);

/// What stands for a number that no line has.
fn placeholder() -> Item {
    Item {
        name: b"?".into(),
        room: 0,
    }
}

impl Items {
    pub fn parse(file: Option<Span>) -> Result<Self, Error> {
        let mut items = Self(vec![placeholder()]);
        for line in file.into_iter().flat_map(Span::lines) {
            items.add(line)?;
        }
        Ok(items)
    }

    fn add(&mut self, line: Span) -> Result<(), Error> {
        let [number, room, ref name @ ..] = line.words()[..] else {
            let message = "write an item as its number, its room or `carried`, and its name";
            return Err(line.error(message));
        };
        let number: usize = number.number(0, 255)?;
        if number >= self.0.len() {
            self.0.resize(number + 1, placeholder());
        }
        let name: Vec<&str> = name.iter().map(|word| word.text()).collect();
        let name = line.encoded(&name.join(" "))?;
        let is_taken = self.0[number] != placeholder();
        if is_taken || !(1..=MAX_NAME_LENGTH).contains(&name.len()) {
            let message = format!("item {number} needs one name, of up to 38 characters");
            return Err(line.error(message));
        }
        let room = if room.is("carried") {
            CARRIED
        } else {
            room.number(0, 255)?
        };
        self.0[number] = Item { name, room };
        Ok(())
    }

    /// Letter case matters only between names that differ in nothing else.
    pub fn number_of(&self, name: &[u8]) -> Result<u8, &'static str> {
        if let Some(number) = self.0.iter().position(|item| item.name == name) {
            return Ok(number as u8);
        }
        let lower_case = |name: &[u8]| text::decode(name).to_lowercase();
        let is_alike = |number: &usize| lower_case(&self.0[*number].name) == lower_case(name);
        let alike: Vec<usize> = (0..self.0.len()).filter(is_alike).collect();
        match alike[..] {
            [] => Err("there is no such item: add it to items.txt"),
            [number] => Ok(number as u8),
            _ => Err("several items have this name: write it as items.txt does, or as i1"),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let table_length = ENTRY_BYTES * self.0.len();
        let mut bytes = Vec::new();
        let mut names = Vec::new();
        push_u16(&mut bytes, table_length);
        bytes.push(LAST_OBJECT);
        for item in &self.0 {
            push_u16(&mut bytes, table_length + names.len());
            bytes.push(item.room);
            push_string(&mut names, &item.name);
        }
        bytes.extend(names);
        cipher(&mut bytes);
        bytes
    }
}
