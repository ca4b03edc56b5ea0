//! What the formats have in common: 16-bit numbers, strings, and Sierra's cipher.

const CIPHER_KEY: &[u8] = b"Avis Durgan";

/// A little-endian number. Nearly all are offsets or lengths, so it comes as a `usize`.
pub(crate) fn u16_at(bytes: &[u8], offset: usize) -> Option<usize> {
    let pair = bytes.get(offset..)?.first_chunk()?;
    Some(u16::from_le_bytes(*pair).into())
}

/// Up to the first NUL, or the end.
pub(crate) fn string_at(bytes: &[u8], offset: usize) -> &[u8] {
    let rest = bytes.get(offset..).unwrap_or(&[]);
    match rest.iter().position(|byte| *byte == 0) {
        Some(end) => &rest[..end],
        None => rest,
    }
}

/// Ciphers or deciphers messages and the file `OBJECT`. It is an exclusive or, so it undoes itself.
pub fn cipher(bytes: &mut [u8]) {
    for (byte, key) in bytes.iter_mut().zip(CIPHER_KEY.iter().cycle()) {
        *byte ^= key;
    }
}
