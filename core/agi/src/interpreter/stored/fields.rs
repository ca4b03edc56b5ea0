//! Small values, which the formats hold as tuples and arrays, and screens, which they hold as runs.

use super::v1::Runs;
use crate::{
    interpreter::state::{
        display::{Colours, DISPLAY_HEIGHT, DISPLAY_WIDTH, TextPosition},
        mouse::Mouse,
        playback::Voice,
        progress::{CodeAddress, Status},
        world::{Binding, Block},
    },
    resource::words::ParsedWord,
};
use alloc::vec::Vec;

/// No screen is bigger than the display, so a damaged one is unpacked no further.
const MAX_PIXELS: usize = DISPLAY_WIDTH * DISPLAY_HEIGHT;

impl Runs {
    pub fn pack(pixels: &[u8]) -> Self {
        let mut bytes = Vec::new();
        for alike in pixels.chunk_by(PartialEq::eq) {
            for run in alike.chunks(u8::MAX.into()) {
                bytes.extend([run.len() as u8, run[0]]);
            }
        }
        Self(bytes)
    }

    pub fn unpack(self) -> Vec<u8> {
        let (runs, _) = self.0.as_chunks();
        let mut pixels = Vec::new();
        for &[length, value] in runs {
            let end = pixels.len() + usize::from(length);
            pixels.resize(end.min(MAX_PIXELS), value);
        }
        pixels
    }
}

impl From<Colours> for (u8, u8) {
    fn from(colours: Colours) -> Self {
        (colours.ink, colours.paper)
    }
}

impl From<(u8, u8)> for Colours {
    fn from((ink, paper): (u8, u8)) -> Self {
        Self { ink, paper }
    }
}

impl From<TextPosition> for (u8, u8) {
    fn from(position: TextPosition) -> Self {
        (position.row, position.column)
    }
}

impl From<(u8, u8)> for TextPosition {
    fn from((row, column): (u8, u8)) -> Self {
        Self { row, column }
    }
}

impl From<Binding> for (u16, u8) {
    fn from(binding: Binding) -> Self {
        (binding.key, binding.controller)
    }
}

impl From<(u16, u8)> for Binding {
    fn from((key, controller): (u16, u8)) -> Self {
        Self { key, controller }
    }
}

impl From<CodeAddress> for (u8, u16) {
    fn from(address: CodeAddress) -> Self {
        (address.logic, address.offset)
    }
}

impl From<(u8, u16)> for CodeAddress {
    fn from((logic, offset): (u8, u16)) -> Self {
        Self { logic, offset }
    }
}

impl From<Status> for (u8, bool) {
    fn from(status: Status) -> Self {
        (status.score, status.is_sound_on)
    }
}

impl From<(u8, bool)> for Status {
    fn from((score, is_sound_on): (u8, bool)) -> Self {
        Self { score, is_sound_on }
    }
}

impl From<Voice> for (u16, u16) {
    fn from(voice: Voice) -> Self {
        (voice.note, voice.age)
    }
}

impl From<(u16, u16)> for Voice {
    fn from((note, age): (u16, u16)) -> Self {
        Self { note, age }
    }
}

impl From<ParsedWord> for (Vec<u8>, Option<u16>) {
    fn from(word: ParsedWord) -> Self {
        (word.text, word.group)
    }
}

impl From<(Vec<u8>, Option<u16>)> for ParsedWord {
    fn from((text, group): (Vec<u8>, Option<u16>)) -> Self {
        Self { text, group }
    }
}

impl From<Block> for [u8; 4] {
    fn from(block: Block) -> Self {
        [block.left, block.top, block.right, block.bottom]
    }
}

impl From<[u8; 4]> for Block {
    fn from([left, top, right, bottom]: [u8; 4]) -> Self {
        Self {
            left,
            top,
            right,
            bottom,
        }
    }
}

impl From<Mouse> for [u8; 3] {
    fn from(mouse: Mouse) -> Self {
        [mouse.button, mouse.x, mouse.y]
    }
}

impl From<[u8; 3]> for Mouse {
    fn from([button, x, y]: [u8; 3]) -> Self {
        Self { button, x, y }
    }
}
