//! A view: loops of cels.

use super::{string_at, u16_at};
use crate::profile::Profile;
use alloc::vec::Vec;

#[derive(Clone, Copy)]
pub struct Cel {
    pub width: u8,
    pub height: u8,
    transparent: u8,
    is_flipped: bool,
    rows_at: usize,
}

/// Cels stay packed: loops may share them, so unpacking a small file could take gigabytes.
pub struct View {
    /// Neither this nor any loop is empty.
    pub loops: Vec<Vec<Cel>>,
    bytes: Vec<u8>,
}

/// How a view for the fan patch AGI256 begins. It has a byte for each pixel, and no mirroring.
const MARK_OF_256_COLOURS: &[u8] = &[0x0f, 0xf0];

impl View {
    pub fn parse(bytes: &[u8], profile: Profile) -> Option<Self> {
        let cels_of = |number: u8| {
            let start = u16_at(bytes, 5 + 2 * usize::from(number))?;
            let header = *bytes.get(start)?;
            let count = if profile.mirrors_whole_loops() {
                header & 15
            } else {
                header
            };
            let cel = |index: u8| {
                let at = start + u16_at(bytes, start + 1 + 2 * usize::from(index))?;
                let &[width, height, mode] = bytes.get(at..)?.first_chunk()?;
                let rows_at = at + 3;
                if bytes.starts_with(MARK_OF_256_COLOURS) {
                    return Some(Cel {
                        width,
                        height,
                        transparent: mode,
                        is_flipped: false,
                        rows_at,
                    });
                }
                // Either byte names the loop that the rows were drawn for.
                let is_flipped = if profile.mirrors_whole_loops() {
                    header & 0xc0 == 0xc0 && header >> 4 & 3 != number
                } else {
                    mode & 0x80 != 0 && mode >> 4 & 7 != number & 7
                };
                Some(Cel {
                    width,
                    height,
                    transparent: mode & 15,
                    is_flipped,
                    rows_at,
                })
            };
            let cels = (0..count).map(cel).collect::<Option<Vec<_>>>()?;
            let blank = Cel {
                width: 1,
                height: 1,
                transparent: 0,
                is_flipped: false,
                rows_at: bytes.len(),
            };
            Some(if cels.is_empty() {
                Vec::from([blank])
            } else {
                cels
            })
        };
        let loops = (0..*bytes.get(2)?)
            .map(cels_of)
            .collect::<Option<Vec<_>>>()?;
        (!loops.is_empty()).then(|| Self {
            loops,
            bytes: bytes.into(),
        })
    }

    pub fn description(&self) -> &[u8] {
        u16_at(&self.bytes, 3)
            .filter(|at| *at != 0)
            .map_or(&[], |at| string_at(&self.bytes, at))
    }

    pub fn cel(&self, loop_number: u8, cel: u8) -> Option<Cel> {
        self.loops
            .get(usize::from(loop_number))?
            .get(usize::from(cel))
            .copied()
    }

    /// Gives each opaque pixel's column, row from the top, and colour.
    #[inline]
    pub fn paint(&self, cel: Cel, mut plot: impl FnMut(i16, i16, u8)) {
        let (width, mut x, mut y) = (i16::from(cel.width), 0, 0);
        let has_256_colours = self.bytes.starts_with(MARK_OF_256_COLOURS);
        for byte in &self.bytes[cel.rows_at..] {
            if y == cel.height.into() {
                break;
            }
            let (colour, run) = if has_256_colours {
                (*byte, u8::from(*byte != 0))
            } else {
                (byte >> 4, byte & 15)
            };
            let end = width.min(x + i16::from(run));
            if colour != cel.transparent {
                (x..end)
                    .for_each(|x| plot(if cel.is_flipped { width - 1 - x } else { x }, y, colour));
            }
            (x, y) = if *byte == 0 { (0, y + 1) } else { (end, y) };
        }
    }
}
