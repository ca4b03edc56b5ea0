//! The tape at the reader's head and at the punch, as SVG paths with a unit for each hole.

use super::Console;
use crate::dom::{self, Shown};
use afterglow_devices::computer::Computer;
use std::fmt::Write;
use web_sys::Element;

/// Lines shown on each side of the head.
const REACH: usize = 50;
const CHANNELS: usize = super::Computer::TAPE_CHANNELS;

pub struct TapeView {
    is_punch: bool,
    /// The paper, its holes, and its feed holes.
    paths: Vec<(Element, String)>,
    shown: Shown<(*const u8, usize)>,
}

impl TapeView {
    pub fn all(root: &Element) -> Vec<Self> {
        let view = |(element, device): (Element, String)| Self {
            is_punch: device == "punch",
            paths: dom::with(&element, "data-path"),
            shown: Shown::NOTHING,
        };
        dom::with(root, "data-tape").into_iter().map(view).collect()
    }

    pub fn show(&mut self, console: &Console) {
        let reader = &console.machine().peripherals().reader;
        let (lines, head) = match self.is_punch {
            true => (console.punched(), console.punched().len()),
            false => (reader.lines(), reader.position()),
        };
        if !self.shown.changes_to((lines.as_ptr(), head)) {
            return;
        }
        let (first, end) = (
            head.saturating_sub(2 * REACH),
            lines.len().min(head + REACH),
        );
        let x_of = |line: usize| line as i32 - head as i32;
        let (left, length) = (x_of(first), end - first);
        let mut holes = String::new();
        for (line, bits) in (first..).zip(&lines[first..end]) {
            for channel in (0..CHANNELS).filter(|channel| bits >> channel & 1 != 0) {
                // The feed holes run between the third channel and the fourth.
                let _ = write!(
                    holes,
                    "M{} {}h0",
                    x_of(line),
                    channel + 1 + usize::from(channel >= 3)
                );
            }
        }
        let outlines = [
            format!("M{left} 0h{length}v{}H{left}z", CHANNELS + 2),
            holes,
            format!("M{left} 4h{length}"),
        ];
        for ((path, _), outline) in self.paths.iter().zip(outlines) {
            dom::set(path, "d", &outline);
        }
    }
}
