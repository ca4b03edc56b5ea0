//! The formats of a game's parts. A parser gives `None` for what is damaged past use.

pub mod items;
pub mod logic;
pub mod palette;
pub mod picture;
pub mod sound;
pub mod view;
pub mod words;

pub(crate) fn u16_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

/// Up to the first NUL, or the end.
pub(crate) fn string_at(bytes: &[u8], at: usize) -> &[u8] {
    bytes
        .get(at..)
        .and_then(|rest| rest.split(|byte| *byte == 0).next())
        .unwrap_or(&[])
}

/// Ciphers or deciphers, which are the same.
pub fn cipher(bytes: &mut [u8]) {
    bytes
        .iter_mut()
        .zip(b"Avis Durgan".iter().cycle())
        .for_each(|(byte, key)| *byte ^= key);
}
