//! The tape at the reader's head and at the punch, as SVG paths.
//!
//! A unit is one hole's spacing. The head is at x = 0, and the tape's upper edge at y = 0.

use serde::Serialize;
use std::fmt::Write;
use tsify::Tsify;

/// How many lines are drawn that have passed the head, and that have yet to.
const LINES_BEHIND: usize = 100;
const LINES_AHEAD: usize = 50;
/// The feed holes run between the third channel and the fourth.
const FEED_ROW: usize = 4;
/// Any odd number of about this size mixes a hash well. This one is FNV's.
const HASH_FACTOR: u32 = 16_777_619;

/// One of the two devices that tape passes through.
#[derive(Clone, Copy, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum TapeDevice {
    Reader,
    Punch,
}

/// Three SVG paths.
#[derive(Serialize, Tsify)]
pub struct TapeDrawing {
    /// The paper's outline.
    stock: String,
    /// A stroke of no length for each hole.
    holes: String,
    /// A line along the feed holes.
    feed: String,
}

/// The stretch of a tape that can be seen.
pub struct TapeWindow<'a> {
    lines: &'a [u8],
    /// Where its first line is.
    left: i32,
    /// How many holes a line has room for.
    channels: usize,
}

impl<'a> TapeWindow<'a> {
    /// `head` is the index of the next line to be read or punched.
    pub fn new(tape: &'a [u8], head: usize, channels: usize) -> Self {
        let first = head.saturating_sub(LINES_BEHIND);
        let end = tape.len().min(head + LINES_AHEAD);
        Self {
            lines: tape.get(first..end).unwrap_or_default(),
            left: first as i32 - head as i32,
            channels,
        }
    }

    /// A hash of all that the drawing depends on.
    pub fn revision(&self) -> u32 {
        let mix = |hash: u32, value: u32| (hash ^ value).wrapping_mul(HASH_FACTOR);
        let shape = mix(mix(1, self.left as u32), self.lines.len() as u32);
        let lines = self.lines.iter().map(|line| u32::from(*line));
        lines.fold(shape, mix)
    }

    pub fn drawing(&self) -> TapeDrawing {
        let left = self.left;
        let length = self.lines.len();
        let height = self.channels + 2;
        let mut holes = String::new();
        for (x, line) in (left..).zip(self.lines) {
            for channel in (0..self.channels).filter(|channel| line >> channel & 1 != 0) {
                let _ = write!(holes, "M{x} {}h0", row_of(channel));
            }
        }
        TapeDrawing {
            stock: format!("M{left} 0h{length}v{height}H{left}z"),
            holes,
            feed: format!("M{left} {FEED_ROW}h{length}"),
        }
    }
}

fn row_of(channel: usize) -> usize {
    let row = channel + 1;
    if row < FEED_ROW { row } else { row + 1 }
}
