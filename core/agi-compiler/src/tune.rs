//! Compiles a sound, from notes by name.
//!
//! A tune is a stream of words, in which lines do not matter. Each is a setting such as `unit 10`,
//! a bar line, or a note such as `c5:3` for the voice that was chosen last.

use crate::{
    bytes::{point_to_end, push_u16},
    source::{Error, Span},
};
use afterglow_agi::resource::sound::{END_OF_VOICE, VOICES, chip};
use alloc::{format, vec, vec::Vec};

const NOISE_VOICE: usize = VOICES - 1;
const SILENT: u8 = 15;
const DEFAULT_TICKS_PER_UNIT: u32 = 10;
/// In the order of the noise voice's control bits.
const NOISES: [&str; 8] = [
    "buzz1", "buzz2", "buzz3", "buzz4", "hiss1", "hiss2", "hiss3", "hiss4",
];

/// The octave that [`DIVIDERS`] has, which is two below middle C's. Each one higher halves them.
const LOWEST_OCTAVE: i32 = 2;
/// The chip's dividers for the twelve notes from C, in sixteenths.
const DIVIDERS: [u32; 12] = [
    27364, 25828, 24378, 23010, 21719, 20500, 19349, 18263, 17238, 16271, 15357, 14496,
];
/// The chip has ten bits for a divider.
const MAX_DIVIDER: u32 = 1023;

pub(crate) fn compile(file: Span) -> Result<Vec<u8>, Error> {
    let mut tune = Tune {
        voices: Default::default(),
        chosen: 0,
        ticks_per_unit: DEFAULT_TICKS_PER_UNIT,
        units_per_bar: None,
    };
    for line in file.lines() {
        tune.read_line(line)?;
    }
    Ok(tune.to_bytes())
}

struct Tune {
    voices: [Voice; VOICES],
    /// The voice that notes go to.
    chosen: usize,
    ticks_per_unit: u32,
    units_per_bar: Option<u32>,
}

#[derive(Default)]
struct Voice {
    /// Its notes, as they are stored.
    bytes: Vec<u8>,
    attenuation: u8,
    /// Since the last bar line. `None` before the first, since a tune may begin in mid-bar.
    units_in_bar: Option<u32>,
}

impl Tune {
    fn read_line(&mut self, line: Span) -> Result<(), Error> {
        let mut words = line.words().into_iter();
        while let Some(word) = words.next() {
            let mut value = |least: u32, most: u32| {
                let next_word = words.next().unwrap_or(word.end());
                next_word.number(least, most)
            };
            match word.lower_case().as_str() {
                "unit" => self.ticks_per_unit = value(1, 600)?,
                "bar" => self.units_per_bar = Some(value(1, 100)?),
                "voice" => self.chosen = value(1, 3)? as usize - 1,
                "noise" => self.chosen = NOISE_VOICE,
                "volume" => self.voices[self.chosen].attenuation = SILENT - value(0, 15)? as u8,
                "|" => self.end_bar(word)?,
                _ => self.add_note(word)?,
            }
        }
        Ok(())
    }

    fn end_bar(&mut self, bar_line: Span) -> Result<(), Error> {
        let voice = &mut self.voices[self.chosen];
        if let Some(found) = voice.units_in_bar
            && let Some(wanted) = self.units_per_bar
            && found != wanted
        {
            let message = format!("the bar that ends here has {found} units, and not {wanted}");
            return Err(bar_line.error(message));
        }
        voice.units_in_bar = Some(0);
        Ok(())
    }

    fn add_note(&mut self, word: Span) -> Result<(), Error> {
        let mut name = word;
        let mut units = 1;
        if let Some(colon) = word.text().find(':') {
            name = word.part(0..colon);
            units = word.after(colon + 1).number(1, 100)?;
        }
        let is_rest = name.is("r");
        let divider = if is_rest {
            0
        } else if self.chosen == NOISE_VOICE {
            noise_control(name)?
        } else {
            divider_of(name)?
        };
        let voice = &mut self.voices[self.chosen];
        let attenuation = if is_rest { SILENT } else { voice.attenuation };
        push_u16(&mut voice.bytes, (units * self.ticks_per_unit) as usize);
        voice.bytes.push(chip::divider_high(divider));
        voice.bytes.push(chip::divider_low(self.chosen, divider));
        voice
            .bytes
            .push(chip::attenuation(self.chosen, attenuation));
        if let Some(units_in_bar) = &mut voice.units_in_bar {
            *units_in_bar += units;
        }
        Ok(())
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = vec![0; 2 * VOICES];
        for (number, voice) in self.voices.iter().enumerate() {
            point_to_end(&mut bytes, 2 * number);
            bytes.extend(&voice.bytes);
            bytes.extend(END_OF_VOICE.to_le_bytes());
        }
        bytes
    }
}

fn noise_control(name: Span) -> Result<u16, Error> {
    match NOISES.iter().position(|noise| name.is(noise)) {
        Some(control) => Ok(control as u16),
        None => Err(name.error("the noise voice has hiss1 to hiss4, buzz1 to buzz4, and `r`")),
    }
}

fn divider_of(name: Span) -> Result<u16, Error> {
    let Some(semitones) = semitones_above_lowest(&name.lower_case()) else {
        return Err(name.error("write a note as in c4, f#5:2 or bb3:4, or `r` for a rest"));
    };
    let too_low = || name.error("the chip goes no lower than a2: raise this an octave");
    let semitones = usize::try_from(semitones).map_err(|_| too_low())?;
    let sixteenths = DIVIDERS[semitones % 12] >> (semitones / 12);
    let divider = (sixteenths + 8) / 16;
    if divider > MAX_DIVIDER {
        return Err(too_low());
    }
    Ok(divider as u16)
}

/// `c4` is middle C. A sharp is `#`, and a flat `b`.
fn semitones_above_lowest(name: &str) -> Option<i32> {
    let [letter, accidental @ .., octave @ b'0'..=b'9'] = name.as_bytes() else {
        return None;
    };
    let above_c = match letter {
        b'c' => 0,
        b'd' => 2,
        b'e' => 4,
        b'f' => 5,
        b'g' => 7,
        b'a' => 9,
        b'b' => 11,
        _ => return None,
    };
    let shift = match accidental {
        b"" => 0,
        b"#" => 1,
        b"b" => -1,
        _ => return None,
    };
    let octaves = i32::from(octave - b'0') - LOWEST_OCTAVE;
    Some(12 * octaves + above_c + shift)
}
