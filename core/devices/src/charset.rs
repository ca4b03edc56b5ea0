//! Six-bit typewriter codes.
//!
//! A code means one character in lower case and another in upper case. The case is a state of the
//! typewriter, and has two codes of its own: `A` is typed as upper case, `a`, lower case.

use alloc::vec::Vec;

/// The highest code.
pub const LAST_CODE: u8 = 0o77;

/// One typewriter's codes.
pub struct Charset {
    /// What codes 00 to 77 type in each case; NUL for nothing.
    lower: &'static str,
    upper: &'static str,
    /// The codes that shift to each case.
    pub(crate) lower_case: u8,
    pub(crate) upper_case: u8,
    /// The codes that raise each half of the ribbon. If they are one code, it alternates.
    pub(crate) black: u8,
    pub(crate) red: u8,
    /// What a modern keyboard offers for the characters that it lacks.
    stand_ins: &'static [(char, char)],
    /// The characters that do not move the carriage, each with its combining form.
    overstrikes: &'static [(char, char)],
}

/// The TX-0's Friden Flexowriter. That its upper-case digits are superscripts is a guess.
pub const FLEXOWRITER: Charset = Charset {
    lower: "\0\0e8\0|a3 =s4i+u2\0.d5r1j7n,f6c-k\0t\0z\x08l\tw\0h\ny\0p\0q\0o\0b\0g\x009\0m\0x\0v\x000\0",
    upper: "\0\0E⁸\0_A³ :S⁴I/U²\0)D⁵R¹J⁷N(F⁶C‾K\0T\0Z\x08L\tW\0H\nY\0P\0Q\0O\0B\0G\0⁹\0M\0X\0V\0⁰\0",
    lower_case: 0o75,
    upper_case: 0o71,
    black: 0o20,
    red: 0o20,
    stand_ins: &[],
    overstrikes: &[],
};

/// The PDP-1's Soroban typewriter, in DEC's FIO-DEC code.
pub const FIO_DEC: Charset = Charset {
    lower: " 123456789\0\0\0\0\0\x000/stuvwxyz\0,\0\0\t\0·jklmnopqr\0\0-)‾(\0abcdefghi\0.\0\x08\0\n",
    upper: " \"'~⊃∨∧<>↑\0\0\0\0\0\0→?STUVWXYZ\0=\0\0\t\0_JKLMNOPQR\0\0+]|[\0ABCDEFGHI\0×\0\x08\0\n",
    lower_case: 0o72,
    upper_case: 0o74,
    black: 0o34,
    red: 0o35,
    stand_ins: &[
        ('#', '⊃'),
        ('!', '∨'),
        ('&', '∧'),
        ('^', '↑'),
        ('`', '→'),
        ('*', '×'),
        ('@', '·'),
        ('\\', '‾'),
    ],
    overstrikes: &[
        ('·', '\u{307}'),
        ('_', '\u{332}'),
        ('‾', '\u{305}'),
        ('|', '\u{20d2}'),
    ],
};

fn look_up(pairs: &[(char, char)], character: char) -> Option<char> {
    pairs
        .iter()
        .find(|(key, _)| *key == character)
        .map(|(_, value)| *value)
}

impl Charset {
    fn case(&self, upper: bool) -> &'static str {
        if upper { self.upper } else { self.lower }
    }

    fn shift_to(&self, upper: bool) -> u8 {
        if upper {
            self.upper_case
        } else {
            self.lower_case
        }
    }

    /// What a code types in the given case, if anything.
    pub(crate) fn character(&self, code: u8, upper: bool) -> Option<char> {
        self.case(upper)
            .chars()
            .nth(code.into())
            .filter(|character| *character != '\0')
    }

    /// The combining form of a character that does not move the carriage.
    pub(crate) fn overstrike(&self, character: char) -> Option<char> {
        look_up(self.overstrikes, character)
    }

    /// The key that types a character in the given case.
    pub fn code(&self, character: char, upper: bool) -> Option<u8> {
        let character = look_up(self.stand_ins, character).unwrap_or(character);
        if character == '\0' {
            return None;
        }
        let code = self.case(upper).chars().position(|key| key == character)?;
        Some(code as u8)
    }

    /// The keys for a text, from lower case and back to it; or the first character with no key.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>, char> {
        let mut codes = Vec::new();
        let mut upper = false;
        for character in text.chars() {
            if self.code(character, upper).is_none() {
                upper = !upper;
                codes.push(self.shift_to(upper));
            }
            codes.push(self.code(character, upper).ok_or(character)?);
        }
        if upper {
            codes.push(self.lower_case);
        }
        Ok(codes)
    }
}
