//! Keys as the PC's BIOS gives them: "Input, Text, Menus, and Inventory", under "Event queue".

use crate::{code_page, direction};

/// A character's code; or, for a key that types none, 256 times its scan code.
pub type Key = u16;

/// Rubs out the last character.
pub const BACKSPACE: Key = 8;
const TAB: Key = 9;
/// Enters a line, or closes a window.
pub const ENTER: Key = 13;
/// Closes a window, and in most games opens the menu.
pub const ESCAPE: Key = 27;
const SPACE: Key = 32;
/// The up arrow.
pub const UP: Key = 0x4800;
/// The down arrow.
pub const DOWN: Key = 0x5000;
/// The left arrow.
pub const LEFT: Key = 0x4b00;
/// The right arrow.
pub const RIGHT: Key = 0x4d00;
pub(crate) const HOME: Key = 0x4700;
pub(crate) const END: Key = 0x4f00;
pub(crate) const PAGE_UP: Key = 0x4900;
pub(crate) const PAGE_DOWN: Key = 0x5100;
const INSERT: Key = 0x5200;
const DELETE: Key = 0x5300;
/// No real key. It stands in the interpreter's queue for a direction key that was let go.
pub(crate) const RELEASE: Key = 0xffff;

/// The keys for directions 1 to 8, clockwise from north.
pub const DIRECTIONS: [Key; 8] = [UP, PAGE_UP, RIGHT, PAGE_DOWN, DOWN, END, LEFT, HOME];

const F1_SCAN_CODE: usize = 59;
const FUNCTION_KEYS: [&str; 10] = ["f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10"];
const Q_SCAN_CODE: usize = 16;
/// Scan codes run along the keyboard's rows. A space stands for a key that is no letter.
const LETTERS_BY_SCAN_CODE: &[u8] = b"qwertyuiop    asdfghjkl     zxcvbnm";

/// The [direction] that a key stands for, if any.
pub fn direction_of(key: Key) -> Option<u8> {
    let index = DIRECTIONS.iter().position(|known| *known == key)?;
    Some(direction::NORTH + index as u8)
}

/// The key that stands for a [direction], unless that is no movement.
pub fn for_direction(direction: u8) -> Option<Key> {
    let index = direction.checked_sub(direction::NORTH)?;
    DIRECTIONS.get(usize::from(index)).copied()
}

/// The key for a single character, or for a name such as `enter`, `pageup`, `f5`, `ctrl-c` or
/// `alt-z`.
pub fn named(name: &str) -> Option<Key> {
    if let Ok(&[code]) = code_page::encode(name).as_deref() {
        return Some(code.into());
    }
    let name = name.to_ascii_lowercase();
    if let Some(letter) = letter_after("ctrl-", &name) {
        return Some(Key::from(letter - b'a' + 1));
    }
    if let Some(letter) = letter_after("alt-", &name) {
        let index = LETTERS_BY_SCAN_CODE.iter().position(|key| *key == letter)?;
        return Some(from_scan_code(Q_SCAN_CODE + index));
    }
    if let Some(index) = FUNCTION_KEYS.iter().position(|known| *known == name) {
        return Some(from_scan_code(F1_SCAN_CODE + index));
    }
    match name.as_str() {
        "up" => Some(UP),
        "down" => Some(DOWN),
        "left" => Some(LEFT),
        "right" => Some(RIGHT),
        "home" => Some(HOME),
        "end" => Some(END),
        "pageup" => Some(PAGE_UP),
        "pagedown" => Some(PAGE_DOWN),
        "backspace" => Some(BACKSPACE),
        "tab" => Some(TAB),
        "enter" | "return" => Some(ENTER),
        "escape" | "esc" => Some(ESCAPE),
        "space" => Some(SPACE),
        "insert" => Some(INSERT),
        "delete" => Some(DELETE),
        _ => None,
    }
}

fn letter_after(prefix: &str, name: &str) -> Option<u8> {
    match name.strip_prefix(prefix)?.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(*letter),
        _ => None,
    }
}

fn from_scan_code(scan_code: usize) -> Key {
    (scan_code as Key) << 8
}
