//! `words.txt` and `items.txt`.

use crate::{
    pack::push_word,
    source::{Error, Span},
};
use afterglow_agi::resource::{
    cipher,
    items::CARRIED,
    words::{ANY_WORD, IGNORED, REST_OF_LINE},
};
use afterglow_agi::text;
use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};

/// The highest animated object, for interpreters that need to be told.
const LAST_OBJECT: u8 = 31;

/// A word as the interpreter would see it typed: `T-shirt` is `tshirt`.
pub fn as_parsed(word: &str) -> String {
    let kept = word.replace(['\'', '`', '-'], "").to_ascii_lowercase();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub struct Words(pub BTreeMap<String, u16>);

impl Words {
    /// A line is a group of synonyms, with commas between. `ignore:` begins a line of words to pass over.
    pub fn parse(file: Option<Span>) -> Result<Self, Error> {
        let mut words =
            BTreeMap::from([("anyword".into(), ANY_WORD), ("rol".into(), REST_OF_LINE)]);
        for (line, group) in file
            .iter()
            .flat_map(|file| file.lines())
            .zip(2..REST_OF_LINE)
        {
            let ignores = line.text().to_ascii_lowercase().starts_with("ignore:");
            for word in line
                .split(|character| matches!(character, ',' | ':'))
                .skip(ignores.into())
            {
                let text = as_parsed(word.text());
                let is_plain = text
                    .bytes()
                    .all(|byte| byte.is_ascii_alphanumeric() || byte == b' ');
                if !is_plain || !(1..=40).contains(&text.len()) {
                    return Err(word.error("a word is up to 40 letters, digits and spaces"));
                }
                if words
                    .insert(text, if ignores { IGNORED } else { group })
                    .is_some()
                    || words.len() > 1500
                {
                    return Err(word.error(
                        "this word is already listed, or is over the limit of 1,500: remove it",
                    ));
                }
            }
        }
        Ok(Self(words))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut bytes, mut previous) = (vec![0; 52], "");
        for (word, group) in &self.0 {
            let shared = word
                .bytes()
                .zip(previous.bytes())
                .take_while(|(a, b)| a == b)
                .count();
            // The index has only letters. Words that begin with a digit come before it points.
            if shared == 0 && word.starts_with(char::is_alphabetic) {
                let (index, at) = (
                    2 * usize::from(word.as_bytes()[0] - b'a'),
                    bytes.len() as u16,
                );
                bytes[index..index + 2].copy_from_slice(&at.to_be_bytes());
            }
            bytes.push(shared as u8);
            bytes.extend(
                word.bytes()
                    .enumerate()
                    .skip(shared)
                    .map(|(at, letter)| letter ^ if at + 1 == word.len() { 0xff } else { 0x7f }),
            );
            bytes.extend(group.to_be_bytes());
            previous = word;
        }
        bytes.push(0);
        bytes
    }
}

/// Each one's name and first room.
pub struct Items(pub Vec<(Vec<u8>, u8)>);

impl Items {
    /// A line is a number, a room or `carried`, and a name.
    pub fn parse(file: Option<Span>) -> Result<Self, Error> {
        let placeholder = (Vec::from(b"?"), 0);
        let mut items = vec![placeholder.clone()];
        for line in file.iter().flat_map(|file| file.lines()) {
            let [number, room, name @ ..] = &line.words()[..] else {
                return Err(
                    line.error("write an item as its number, its room or `carried`, and its name")
                );
            };
            let index = number.number(0, 255)?;
            items.resize(items.len().max(index + 1), placeholder.clone());
            let name = line.encoded(
                &name
                    .iter()
                    .map(|word| word.text())
                    .collect::<Vec<_>>()
                    .join(" "),
            )?;
            if items[index] != placeholder || !(1..=38).contains(&name.len()) {
                return Err(line.error(format!(
                    "item {index} needs one name, of up to 38 characters"
                )));
            }
            items[index] = (
                name,
                if room.is("carried") {
                    CARRIED
                } else {
                    room.number(0, 255)?
                },
            );
        }
        Ok(Self(items))
    }

    /// Letter case matters only between names that differ in nothing else.
    pub fn number_of(&self, name: &[u8]) -> Result<u8, &'static str> {
        let names = || self.0.iter().map(|(known, _)| known).enumerate();
        if let Some((number, _)) = names().find(|(_, known)| *known == name) {
            return Ok(number as u8);
        }
        let lower_case = |name: &[u8]| text::decode(name).to_lowercase();
        let mut alike = names().filter(|(_, known)| lower_case(known) == lower_case(name));
        match (alike.next(), alike.next()) {
            (Some((number, _)), None) => Ok(number as u8),
            (Some(_), Some(_)) => {
                Err("several items have this name: write it as items.txt does, or as i1")
            }
            (None, _) => Err("there is no such item: add it to items.txt"),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut bytes, mut names) = (Vec::new(), Vec::new());
        push_word(&mut bytes, 3 * self.0.len());
        bytes.push(LAST_OBJECT);
        for (name, room) in &self.0 {
            push_word(&mut bytes, 3 * self.0.len() + names.len());
            bytes.push(*room);
            names.extend(name.iter().chain(&[0]));
        }
        bytes.append(&mut names);
        cipher(&mut bytes);
        bytes
    }
}
