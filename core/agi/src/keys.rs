//! Keys as the BIOS gives them: a character's code, or else 256 times a scan code.

pub type Key = u16;

pub const BACKSPACE: Key = 8;
pub const ENTER: Key = 13;
pub const ESCAPE: Key = 27;
pub const UP: Key = 0x4800;
pub const DOWN: Key = 0x5000;
pub const LEFT: Key = 0x4b00;
pub const RIGHT: Key = 0x4d00;

/// For directions 1 to 8, clockwise from north.
pub const DIRECTIONS: [Key; 8] = [UP, 0x4900, RIGHT, 0x5100, DOWN, 0x4f00, LEFT, 0x4700];

pub fn direction_of(key: Key) -> Option<u8> {
    DIRECTIONS
        .iter()
        .position(|direction| *direction == key)
        .map(|index| index as u8 + 1)
}

/// A single character, or a name such as `enter`, `pageup`, `f5`, `ctrl-c` or `alt-z`.
pub fn named(name: &str) -> Option<Key> {
    if let Ok(&[code]) = crate::text::encode(name).as_deref() {
        return Some(code.into());
    }
    let name = name.to_ascii_lowercase();
    let place = |names: &str| names.split(' ').position(|known| known == name);
    if let Some(index) = place("up pageup right pagedown down end left home") {
        return Some(DIRECTIONS[index]);
    }
    if let Some(index) = place("f1 f2 f3 f4 f5 f6 f7 f8 f9 f10") {
        return Some((59 + index as Key) << 8);
    }
    if let Some(index) = place("backspace tab enter return escape esc space insert delete") {
        return Some(
            [
                BACKSPACE, 9, ENTER, ENTER, ESCAPE, ESCAPE, 32, 0x5200, 0x5300,
            ][index],
        );
    }
    match name.as_bytes() {
        [b'c', b't', b'r', b'l', b'-', letter @ b'a'..=b'z'] => Some(Key::from(letter - b'a' + 1)),
        [b'a', b'l', b't', b'-', letter @ b'a'..=b'z'] => {
            let by_scan_code = b"qwertyuiop    asdfghjkl     zxcvbnm";
            by_scan_code
                .iter()
                .position(|key| key == letter)
                .map(|index| (16 + index as Key) << 8)
        }
        _ => None,
    }
}
