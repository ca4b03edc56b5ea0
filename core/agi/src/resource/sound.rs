//! A sound, which is four lists of notes: "Sound Resources and Playback", under "Payload format".
//!
//! A note is stored as its length and then as three bytes for the Tandy's sound chip, an SN76489.

use super::bytes::u16_at;
use afterglow_devices::sn76489::NOISE;
use alloc::vec::Vec;

/// Three for tones, and the last for noise.
pub const VOICES: usize = 4;
/// In place of a note's length, this ends a voice's list.
pub const END_OF_VOICE: u16 = 0xffff;

/// One note of one voice.
#[derive(Clone, Copy)]
pub struct Note {
    /// How long it lasts, in sixtieths of a second.
    pub ticks: u16,
    /// What the chip divides its clock by, in 10 bits. For the noise voice, its 3 control bits.
    pub divider: u16,
    /// From 0, which is loudest, to 15, which is silent.
    pub attenuation: u8,
}

/// A tune or a sound effect.
pub struct Sound {
    /// Each voice's notes, in order.
    pub voices: [Vec<Note>; VOICES],
}

impl Sound {
    pub(crate) fn parse(bytes: &[u8]) -> Self {
        Self {
            voices: core::array::from_fn(|voice| parse_voice(bytes, voice)),
        }
    }
}

/// The bits that name the chip's register are ignored, because editors often got them wrong.
fn parse_voice(bytes: &[u8], voice: usize) -> Vec<Note> {
    let list = u16_at(bytes, 2 * voice).and_then(|offset| bytes.get(offset..));
    let (records, _) = list.unwrap_or(&[]).as_chunks();
    let mut notes = Vec::new();
    for &[ticks_low, ticks_high, coarse, fine, attenuation] in records {
        let ticks = u16::from_le_bytes([ticks_low, ticks_high]);
        let divider = if voice == NOISE {
            u16::from(fine & 0x07)
        } else {
            (u16::from(coarse & 0x3f) << 4) | u16::from(fine & 0x0f)
        };
        match ticks {
            END_OF_VOICE => break,
            0 => {}
            _ => notes.push(Note {
                ticks,
                divider,
                attenuation: attenuation & 0x0f,
            }),
        }
    }
    notes
}

/// The bytes that set the sound chip's registers: "Sound Resources and Playback", under
/// "Four-channel command output".
pub mod chip {
    const SELECT_REGISTER: u8 = 0x80;
    const ATTENUATION_REGISTER: u8 = 0x10;

    fn select(voice: usize) -> u8 {
        SELECT_REGISTER | ((voice as u8) << 5)
    }

    /// Selects a voice, and sets the low four bits of its divider.
    pub fn divider_low(voice: usize, divider: u16) -> u8 {
        select(voice) | (divider as u8 & 0x0f)
    }

    /// Sets the other six bits of the selected voice's divider.
    pub fn divider_high(divider: u16) -> u8 {
        (divider >> 4) as u8
    }

    /// Sets a voice's attenuation.
    pub fn attenuation(voice: usize, attenuation: u8) -> u8 {
        select(voice) | ATTENUATION_REGISTER | attenuation
    }
}
