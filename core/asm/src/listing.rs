//! The source beside the words that it made, and the symbols.

use crate::source::Source;
use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

/// A word, and where in the source it came from: for a macro's words, the call.
pub struct PlacedWord {
    pub file: usize,
    pub offset: usize,
    pub address: u32,
    pub word: Word,
}

impl PlacedWord {
    fn address_and_word(&self) -> String {
        format!("{:04o} {:06o}", self.address, self.word)
    }
}

#[derive(Default)]
struct Listing {
    text: String,
}

impl Listing {
    fn add_line(&mut self, line: &str) {
        self.text += line.trim_end_matches(' ');
        self.text.push('\n');
    }

    fn add_heading(&mut self, heading: &str) {
        self.text += heading;
        self.text += "\n\n";
    }

    /// `placed` holds the file's words, in the order of their offsets.
    fn add_file(&mut self, file: &Source, mut placed: &[&PlacedWord]) {
        self.add_heading(&file.name);
        let mut line_end = 0;
        for (number, line) in (1..).zip(file.text.lines()) {
            line_end += line.len() + 1;
            let count = placed.partition_point(|word| word.offset < line_end);
            let (on_line, later) = placed.split_at(count);
            placed = later;

            let mut words = on_line.iter().map(|word| word.address_and_word());
            let first = words.next().unwrap_or_default();
            // The source begins at a tab stop, so that its own tabs still line up.
            self.add_line(&format!("{number:6}   {first:>12}   {line}"));
            for word in words {
                self.add_line(&format!("{word:>21}"));
            }
        }
        self.add_line("");
    }
}

pub fn write(files: &[Source], placed: &[PlacedWord], symbols: &BTreeMap<String, Word>) -> String {
    let mut placed: Vec<&PlacedWord> = placed.iter().collect();
    placed.sort_by_key(|word| (word.file, word.offset));

    let mut listing = Listing::default();
    for (index, file) in files.iter().enumerate() {
        let first = placed.partition_point(|word| word.file < index);
        let end = placed.partition_point(|word| word.file <= index);
        listing.add_file(file, &placed[first..end]);
    }
    listing.add_heading("Symbols");
    for (name, value) in symbols {
        listing.add_line(&format!("{value:06o} {name}"));
    }
    listing.text
}
