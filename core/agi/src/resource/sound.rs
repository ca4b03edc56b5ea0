//! A sound: four lists of notes.

use super::u16_at;
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub struct Note {
    /// Sixtieths of a second.
    pub ticks: u16,
    /// For the noise voice, its control bits.
    pub divider: u16,
    pub attenuation: u8,
}

pub struct Sound {
    pub voices: [Vec<Note>; 4],
}

impl Sound {
    /// Editors got the register bits wrong often enough that only a note's voice is trusted.
    pub fn parse(bytes: &[u8]) -> Self {
        let notes_of = |voice: usize| {
            let list = u16_at(bytes, 2 * voice)
                .and_then(|at| bytes.get(at..))
                .unwrap_or(&[]);
            let notes = list
                .as_chunks()
                .0
                .iter()
                .map(|&[low, high, coarse, fine, volume]| Note {
                    ticks: u16::from_le_bytes([low, high]),
                    divider: if voice == 3 {
                        (fine & 7).into()
                    } else {
                        u16::from(coarse & 0x3f) << 4 | u16::from(fine & 15)
                    },
                    attenuation: volume & 15,
                });
            notes
                .take_while(|note| note.ticks != 0xffff)
                .filter(|note| note.ticks != 0)
                .collect()
        };
        Self {
            voices: core::array::from_fn(notes_of),
        }
    }
}
