//! Writes the 16-bit offsets and lengths that resources hold.
//!
//! A number that is too big is cut short. Its resource is then too long as well, which `volumes`
//! refuses.

use alloc::vec::Vec;

pub(crate) fn push_u16(bytes: &mut Vec<u8>, number: usize) {
    bytes.extend((number as u16).to_le_bytes());
}

pub(crate) fn set_u16(bytes: &mut [u8], offset: usize, number: usize) {
    bytes[offset..offset + 2].copy_from_slice(&(number as u16).to_le_bytes());
}

/// Sets the number at `offset` to where the next byte will go.
pub(crate) fn point_to_end(bytes: &mut [u8], offset: usize) {
    set_u16(bytes, offset, bytes.len());
}

/// Appends a text, and the 0 that ends it.
pub(crate) fn push_string(bytes: &mut Vec<u8>, text: &[u8]) {
    bytes.extend(text);
    bytes.push(0);
}
