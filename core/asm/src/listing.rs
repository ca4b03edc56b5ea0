//! The source beside the words that it made, and the symbols.

use crate::Program;
use afterglow_devices::word::Word;
use alloc::{string::String, vec::Vec};
use core::fmt::Write;

/// A word, and where in the source it came from: for a macro's words, the call.
pub struct Placed {
    pub file: usize,
    pub offset: usize,
    pub address: u32,
    pub word: Word,
}

pub fn write(program: &Program) -> String {
    let mut placed: Vec<&Placed> = program.placed.iter().collect();
    placed.sort_by_key(|placed| (placed.file, placed.offset));
    let mut placed = placed.into_iter().peekable();
    let mut listing = String::new();
    let mut print = |line: core::fmt::Arguments| {
        let _ = write!(listing, "{line}");
        listing.truncate(listing.trim_end_matches(' ').len());
        listing.push('\n');
    };
    for (index, file) in program.warnings.files.iter().enumerate() {
        print(format_args!("{}\n", file.name));
        let mut end = 0;
        for (number, line) in (1..).zip(file.text.lines()) {
            end += line.len() + 1;
            let mut next = || placed.next_if(|placed| placed.file == index && placed.offset < end);
            // The source begins at a tab stop, so that its own tabs still line up.
            match next() {
                Some(Placed { address, word, .. }) => print(format_args!(
                    "{number:6}   {:>5} {word:06o}   {line}",
                    Address(*address)
                )),
                None => print(format_args!("{number:6}{:18}{line}", "")),
            }
            while let Some(Placed { address, word, .. }) = next() {
                print(format_args!("{:9}{:>5} {word:06o}", "", Address(*address)));
            }
        }
        print(format_args!(""));
    }
    print(format_args!("Symbols\n"));
    for (name, value) in &program.symbols {
        print(format_args!("{value:06o} {name}"));
    }
    listing
}

struct Address(u32);

impl core::fmt::Display for Address {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.pad(&alloc::format!("{:04o}", self.0))
    }
}
