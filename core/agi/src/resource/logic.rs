//! A logic, which is a script and its messages: "Logic Bytecode", under "Logic payload".
//!
//! It holds the code's length, the code, a count of messages, a table of their offsets, and their
//! texts.

use super::bytes::{cipher, string_at, u16_at};
use alloc::vec::Vec;

/// A script and its messages.
pub struct Logic {
    /// The bytecode. [`crate::opcodes`] lists its commands.
    pub code: Vec<u8>,
    message_count: u8,
    /// The table of offsets, and then the deciphered texts. The table's entry 0 is the length of
    /// both.
    messages: Vec<u8>,
}

impl Logic {
    pub(crate) fn parse(bytes: &[u8], is_ciphered: bool) -> Option<Self> {
        let code_length = u16_at(bytes, 0)?;
        let (code, mut rest) = bytes.get(2..)?.split_at_checked(code_length)?;
        let message_count = rest.split_off_first().copied().unwrap_or(0);
        let mut messages = rest.to_vec();
        if is_ciphered && message_count > 0 {
            let table_length = 2 + 2 * usize::from(message_count);
            cipher(messages.get_mut(table_length..)?);
        }
        Some(Self {
            code: code.to_vec(),
            message_count,
            messages,
        })
    }

    /// The message with that number, counted from 1, if the logic has it.
    pub fn message(&self, number: u8) -> Option<&[u8]> {
        if !(1..=self.message_count).contains(&number) {
            return None;
        }
        match u16_at(&self.messages, 2 * usize::from(number))? {
            0 => None,
            offset => Some(string_at(&self.messages, offset)),
        }
    }
}
