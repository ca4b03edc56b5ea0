//! A logic: its code and its messages.

use super::{cipher, string_at, u16_at};
use alloc::vec::Vec;

pub struct Logic {
    pub code: Vec<u8>,
    count: u8,
    /// From the section's size onward, deciphered.
    messages: Vec<u8>,
}

impl Logic {
    pub fn parse(bytes: &[u8], is_ciphered: bool) -> Option<Self> {
        let (code, rest) = bytes.get(2..)?.split_at_checked(u16_at(bytes, 0)?)?;
        let (&count, messages) = rest.split_first().unwrap_or((&0, &[]));
        let mut messages = Vec::from(messages);
        if is_ciphered && count > 0 {
            cipher(messages.get_mut(2 + 2 * usize::from(count)..)?);
        }
        Some(Self {
            code: code.into(),
            count,
            messages,
        })
    }

    /// They count from 1.
    pub fn message(&self, number: u8) -> Option<&[u8]> {
        let offset = u16_at(&self.messages, 2 * usize::from(number))?;
        ((1..=self.count).contains(&number) && offset != 0)
            .then(|| string_at(&self.messages, offset))
    }
}
