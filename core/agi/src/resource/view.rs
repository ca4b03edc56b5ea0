//! A view, which is loops of cels: the chapter "View Resources and Cel Drawing".
//!
//! The header has the offset of each loop, and each loop the offsets of its cels. A cel's rows are
//! runs, each a byte with a colour in its high half and a length in its low half. A 0 ends a row.

use super::bytes::{string_at, u16_at};
use crate::profile::Profile;
use alloc::vec::Vec;

/// Where a view's header has its count of loops.
pub const LOOP_COUNT_AT: usize = 2;
/// Where it has the offset of its description, or 0.
pub const DESCRIPTION_AT: usize = 3;
/// Where its list of the loops' offsets begins.
pub const LOOP_OFFSETS_AT: usize = 5;
/// In a cel's third byte: it is drawn mirrored in every loop but the one that bits 4 to 6 name.
pub const MIRRORED_CEL: u8 = 0x80;
/// The same in a loop's first byte, for 2.230. Bits 4 and 5 name the loop.
const MIRRORED_LOOP: u8 = 0xc0;
const CEL_HEADER_BYTES: usize = 3;
const END_OF_ROW: u8 = 0;
/// How a view for the fan patch AGI256 begins. It has a byte for each pixel, and no mirroring.
const MARK_OF_256_COLOURS: &[u8] = &[0x0f, 0xf0];

/// One frame of an animation. [`View::paint`] gives its pixels.
#[derive(Clone, Copy)]
pub struct Cel {
    /// In the picture's pixels.
    pub width: u8,
    /// In rows.
    pub height: u8,
    transparent_colour: u8,
    is_mirrored: bool,
    rows_at: usize,
}

/// The animations of one figure.
///
/// Cels stay packed: loops may share them, so unpacking a small file could take gigabytes.
pub struct View {
    /// Each loop's cels. Neither this nor any loop is empty.
    pub loops: Vec<Vec<Cel>>,
    bytes: Vec<u8>,
}

impl View {
    pub(crate) fn parse(bytes: &[u8], profile: Profile) -> Option<Self> {
        let loop_count = *bytes.get(LOOP_COUNT_AT)?;
        if loop_count == 0 {
            return None;
        }
        let mut loops = Vec::new();
        for number in 0..loop_count {
            loops.push(parse_loop(bytes, number, profile)?);
        }
        Some(Self {
            loops,
            bytes: bytes.to_vec(),
        })
    }

    /// The text that `show.obj` shows beside it, which may be empty.
    pub fn description(&self) -> &[u8] {
        match u16_at(&self.bytes, DESCRIPTION_AT) {
            None | Some(0) => &[],
            Some(offset) => string_at(&self.bytes, offset),
        }
    }

    /// That cel of that loop, if there is one.
    pub fn cel(&self, loop_number: u8, cel: u8) -> Option<Cel> {
        let cels = self.loops.get(usize::from(loop_number))?;
        cels.get(usize::from(cel)).copied()
    }

    /// Calls `plot` with each opaque pixel's column, its row from the top, and its colour.
    #[inline]
    pub fn paint(&self, cel: Cel, mut plot: impl FnMut(i16, i16, u8)) {
        let has_256_colours = self.bytes.starts_with(MARK_OF_256_COLOURS);
        let width = i16::from(cel.width);
        let mut run_start = 0;
        let mut y = 0;
        for &byte in &self.bytes[cel.rows_at..] {
            if y == i16::from(cel.height) {
                break;
            }
            if byte == END_OF_ROW {
                run_start = 0;
                y += 1;
                continue;
            }
            let colour = if has_256_colours { byte } else { byte >> 4 };
            let length = if has_256_colours { 1 } else { byte & 0x0f };
            let run_end = width.min(run_start + i16::from(length));
            if colour != cel.transparent_colour {
                for x in run_start..run_end {
                    let x = if cel.is_mirrored { width - 1 - x } else { x };
                    plot(x, y, colour);
                }
            }
            run_start = run_end;
        }
    }
}

fn parse_loop(bytes: &[u8], number: u8, profile: Profile) -> Option<Vec<Cel>> {
    let start = u16_at(bytes, LOOP_OFFSETS_AT + 2 * usize::from(number))?;
    let header = *bytes.get(start)?;
    let cel_count = if profile.mirrors_whole_loops() {
        header & 0x0f
    } else {
        header
    };
    let has_256_colours = bytes.starts_with(MARK_OF_256_COLOURS);
    let mut cels = Vec::new();
    for index in 0..usize::from(cel_count) {
        let cel_at = start + u16_at(bytes, start + 1 + 2 * index)?;
        let &[width, height, mode] = bytes.get(cel_at..)?.first_chunk()?;
        let is_mirrored = if has_256_colours {
            false
        } else if profile.mirrors_whole_loops() {
            let drawn_for = (header >> 4) & 3;
            header & MIRRORED_LOOP == MIRRORED_LOOP && drawn_for != number
        } else {
            let drawn_for = (mode >> 4) & 7;
            mode & MIRRORED_CEL != 0 && drawn_for != number & 7
        };
        cels.push(Cel {
            width,
            height,
            transparent_colour: if has_256_colours { mode } else { mode & 0x0f },
            is_mirrored,
            rows_at: cel_at + CEL_HEADER_BYTES,
        });
    }
    if cels.is_empty() {
        // One clear pixel, so that an object always has a cel to show.
        cels.push(Cel {
            width: 1,
            height: 1,
            transparent_colour: 0,
            is_mirrored: false,
            rows_at: bytes.len(),
        });
    }
    Some(cels)
}
