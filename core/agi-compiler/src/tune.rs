//! Sounds, from notes by name.

use crate::{
    pack::{push_word, set_word},
    source::{Error, Span},
};
use alloc::{format, vec, vec::Vec};

const SILENT: u8 = 15;
/// The chip's dividers, times 16, for the twelve notes from the C two octaves below middle C.
const DIVIDERS: [u32; 12] = [
    27364, 25828, 24378, 23010, 21719, 20500, 19349, 18263, 17238, 16271, 15357, 14496,
];

/// `c4` is middle C. A sharp is `#`, and a flat `b`.
fn divider(note: Span) -> Result<u16, Error> {
    let text = note.text().to_ascii_lowercase();
    let (letter, accidental, octave) = match text.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => (&0, 0, &0),
    };
    let step = b"c d ef g a b"
        .iter()
        .position(|known| known == letter)
        .filter(|_| octave.is_ascii_digit());
    let step =
        step.ok_or_else(|| note.error("write a note as in c4, f#5:2 or bb3:4, or `r` for a rest"))?;
    let semitone =
        u32::try_from(12 * (i32::from(octave - b'0') - 2) + step as i32 + accidental).ok();
    let divider =
        semitone.map(|semitone| ((DIVIDERS[semitone as usize % 12] >> (semitone / 12)) + 8) / 16);
    divider
        .filter(|divider| *divider < 1024)
        .map(|divider| divider as u16)
        .ok_or_else(|| note.error("the chip goes no lower than a2: raise this an octave"))
}

#[derive(Default)]
struct Voice {
    notes: Vec<u8>,
    attenuation: u8,
    /// Units since the last bar line; `None` before the first, since a tune may begin in mid-bar.
    in_bar: Option<u32>,
}

pub fn compile(file: Span) -> Result<Vec<u8>, Error> {
    let mut voices: [Voice; 4] = Default::default();
    let (mut number, mut unit, mut bar) = (0, 10, None);
    for line in file.lines() {
        let mut words = line.words().into_iter();
        while let Some(word) = words.next() {
            let mut value = |least, most| {
                words
                    .next()
                    .unwrap_or(word.end())
                    .number::<u32>(least, most)
            };
            let voice = &mut voices[number];
            match word.text().to_ascii_lowercase().as_str() {
                "unit" => unit = value(1, 600)?,
                "bar" => bar = Some(value(1, 100)?),
                "voice" => number = value(1, 3)? as usize - 1,
                "noise" => number = 3,
                "volume" => voice.attenuation = SILENT - value(0, 15)? as u8,
                "|" => {
                    if let (Some(found), Some(wanted)) = (voice.in_bar.replace(0), bar)
                        && found != wanted
                    {
                        return Err(word.error(format!(
                            "the bar that ends here has {found} units, and not {wanted}"
                        )));
                    }
                }
                _ => {
                    let colon = word.text().find(':').unwrap_or(word.text().len());
                    let name = word.part(0..colon);
                    let units = if colon < word.text().len() {
                        word.part(colon + 1..word.text().len()).number(1, 100)?
                    } else {
                        1
                    };
                    let noises = [
                        "buzz1", "buzz2", "buzz3", "buzz4", "hiss1", "hiss2", "hiss3", "hiss4",
                    ];
                    let (divider, attenuation) =
                        match noises.iter().position(|noise| name.is(noise)) {
                            _ if name.is("r") => (0, SILENT),
                            Some(control) if number == 3 => (control as u16, voice.attenuation),
                            _ if number == 3 => {
                                return Err(name.error(
                                    "the noise voice has hiss1 to hiss4, buzz1 to buzz4, and `r`",
                                ));
                            }
                            _ => (divider(name)?, voice.attenuation),
                        };
                    let register = 0x80 | (number as u8) << 5;
                    push_word(&mut voice.notes, (units * unit) as usize);
                    voice.notes.extend([
                        (divider >> 4) as u8,
                        register | divider as u8 & 15,
                        register | 0x10 | attenuation,
                    ]);
                    voice.in_bar = voice.in_bar.map(|so_far| so_far + units);
                }
            }
        }
    }
    let mut bytes = vec![0; 8];
    for (number, voice) in voices.iter().enumerate() {
        let at = bytes.len();
        set_word(&mut bytes, 2 * number, at);
        bytes.extend(voice.notes.iter().chain(&[0xff, 0xff]));
    }
    Ok(bytes)
}
