//! The fans' patches to the interpreter. Each takes over a command that their games did not need.
//!
//! | Patch | Gives a game | Takes over |
//! |---|---|---|
//! | AGI Mouse | Clicks | `push.script` |
//! | AGIPAL | Its own sixteen colours | `shake.screen` |
//! | AGI256 | Pictures and views of 256 colours | `set.simple` |
//!
//! agi-re has none of them. AGILE's `Commands.java` shows what they do.

use super::{agi::Agi, state::progress::effort};
use crate::{
    game::Kind,
    reserved::var,
    resource::{
        palette::{self, Palette},
        picture::{HEIGHT, WIDTH},
    },
};

/// A picture for AGI256 has no strokes, but a byte for each pixel.
const RAW_PICTURE_BYTES: usize = WIDTH * HEIGHT;

impl Agi {
    /// For a host's input. In a game for AGI Mouse, three of the variables stand for the mouse
    /// itself.
    pub(super) fn set_variable_or_mouse(&mut self, number: u8, value: u8) {
        match number {
            var::MOUSE_BUTTON if self.game.has_mouse() => self.mouse.button = value,
            var::MOUSE_X if self.game.has_mouse() => self.mouse.x = value,
            var::MOUSE_Y if self.game.has_mouse() => self.mouse.y = value,
            _ => self.world.vars[number] = value,
        }
    }

    /// AGI Mouse's `push.script`. A click is reported once, so none is missed or taken for two.
    pub(super) fn poll_mouse(&mut self) {
        if !self.game.has_mouse() {
            return;
        }
        self.world.vars[var::MOUSE_BUTTON] = self.mouse.button;
        self.world.vars[var::MOUSE_X] = self.mouse.x;
        self.world.vars[var::MOUSE_Y] = self.mouse.y;
        self.mouse.button = 0;
        // A loop that waits for a click is not stuck.
        self.timing.sleeps = 0;
    }

    /// AGIPAL's `shake.screen`. With no such file, the colours stay.
    pub(super) fn choose_palette(&mut self, number: u8) {
        if self.game.palette(number).is_some() {
            self.world.palette = Some(number);
            self.output.display_changed = true;
        }
    }

    /// What the values of [`Self::display`] look like. Text mode always has the standard colours.
    pub fn palette(&self) -> Palette {
        if !self.display.is_text
            && let Some(number) = self.world.palette
            && let Some(palette) = self.game.palette(number)
        {
            return palette;
        }
        palette::standard()
    }

    pub(super) fn has_256_colours(&self, picture: u8) -> bool {
        self.game.stored_size(Kind::Picture, picture) == RAW_PICTURE_BYTES
    }

    /// AGI256's `set.simple`. The priorities stay those of the picture that was drawn before.
    pub(super) fn draw_256_colours(&mut self, picture: u8) {
        self.world.colours_256 = match self.game.picture(picture) {
            Ok(pixels) if pixels.len() == RAW_PICTURE_BYTES => Some(pixels.clone()),
            _ => None,
        };
        self.load(Kind::Picture, picture);
        self.timing.effort += effort::PICTURE;
        self.display.has_picture = false;
    }
}
