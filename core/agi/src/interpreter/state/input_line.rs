//! The line on which the player types commands.

use crate::{
    keys::{BACKSPACE, Key},
    resource::words::ParsedWord,
};
use alloc::vec::Vec;

#[derive(Clone, Default)]
pub(crate) struct InputLine {
    /// What has been typed and not yet entered.
    pub typed: Vec<u8>,
    /// The last line that was entered.
    pub last: Vec<u8>,
    /// The words of the last line that was parsed.
    pub words: Vec<ParsedWord>,
}

impl InputLine {
    /// `echo.line`: completes what has been typed from the last line.
    pub fn echo(&mut self) {
        let rest = self.last.get(self.typed.len()..).unwrap_or(&[]);
        self.typed.extend_from_slice(rest);
    }

    /// The text of a parsed word, counted from 0. It is empty if there is no such word.
    pub fn word(&self, index: usize) -> &[u8] {
        self.words.get(index).map_or(&[], |word| &word.text)
    }
}

/// Adds a key's character to a text, or for Backspace takes one away.
pub(crate) fn edit(text: &mut Vec<u8>, key: Key, max_length: usize) {
    if key == BACKSPACE {
        text.pop();
    } else if let Ok(character @ b' '..) = u8::try_from(key)
        && text.len() < max_length
    {
        text.push(character);
    }
}
