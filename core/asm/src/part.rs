//! A part of a program, and the two ways to lay its words out on tape.

use afterglow_devices::word::Word;
use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

/// A block ends at each multiple of this, as on the historical tapes.
const BLOCK_WORDS: u32 = 0o100;

/// What one press of Read In loads: everything up to a `start`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Part {
    /// Its first line.
    pub title: String,
    /// By their addresses.
    pub words: BTreeMap<u32, Word>,
    /// The value written after `start`.
    pub start: Option<Word>,
    /// `noinput`: the tape is to have no input routine.
    pub no_input: bool,
}

/// Words for neighbouring addresses.
pub(crate) struct Block {
    pub first: u32,
    pub words: Vec<Word>,
}

impl Block {
    /// The address after its last.
    pub fn end(&self) -> u32 {
        self.first + self.words.len() as u32
    }
}

impl Part {
    /// Its words as an input routine takes them.
    pub(crate) fn blocks(&self) -> Vec<Block> {
        let mut blocks: Vec<Block> = Vec::new();
        for (&address, &word) in &self.words {
            let may_go_on = !address.is_multiple_of(BLOCK_WORDS);
            match blocks.last_mut() {
                Some(block) if may_go_on && block.end() == address => block.words.push(word),
                _ => blocks.push(Block {
                    first: address,
                    words: vec![word],
                }),
            }
        }
        blocks
    }

    /// Its words as read-in mode takes them: each after a `store` order with its address.
    pub(crate) fn read_in_pairs(&self, store: Word) -> Vec<Word> {
        let pair = |(address, word): (&u32, &Word)| [store | address, *word];
        self.words.iter().flat_map(pair).collect()
    }
}
