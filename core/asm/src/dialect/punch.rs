//! Punches a tape: a blank leader, groups of words with a gap after each, and a blank trailer.

use afterglow_devices::word::Word;
use alloc::{vec, vec::Vec};

/// These two are counted in lines, of which there are ten to the inch.
const LEADER: usize = 60;
const GAP: usize = 4;

pub struct Punch {
    tape: Vec<u8>,
    blank: u8,
    lines_of: fn(Word) -> [u8; 3],
}

impl Punch {
    pub fn new(blank: u8, lines_of: fn(Word) -> [u8; 3]) -> Self {
        Self {
            tape: vec![blank; LEADER],
            blank,
            lines_of,
        }
    }

    pub fn group(&mut self, words: &[Word]) {
        for word in words {
            self.tape.extend((self.lines_of)(*word));
        }
        self.tape.extend([self.blank; GAP]);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.tape.extend([self.blank; LEADER]);
        self.tape
    }
}
