//! The fans' patches to the interpreter. Each takes over a command that their games did not need.

use super::{Agi, Input, display::Pixels};
use crate::{
    game::Kind,
    resource::{
        palette::{self, Palette},
        picture::{HEIGHT, WIDTH},
    },
};

/// Where AGI Mouse reports the button, the picture's column and the display's row.
pub const MOUSE_VARIABLES: [u8; 3] = [27, 28, 29];

#[derive(Clone, Copy)]
pub enum Button {
    Left = 1,
    Right = 2,
}

impl Input {
    /// A click for AGI Mouse, at a column of the picture and a row of the display.
    pub fn click(button: Button, x: u8, y: u8) -> [Self; 3] {
        let values = [button as u8, x, y];
        core::array::from_fn(|index| Self::Variable(MOUSE_VARIABLES[index], values[index]))
    }
}

impl Agi {
    /// In a game for AGI Mouse, three of the variables stand for the mouse itself.
    pub(super) fn deposit(&mut self, number: u8, value: u8) {
        match MOUSE_VARIABLES.iter().position(|known| *known == number) {
            Some(index) if self.game.has_mouse() => self.mouse[index] = value,
            _ => self.world.vars[number] = value,
        }
    }

    /// AGI Mouse's `push.script`. A click is reported once, so none is missed or taken for two.
    pub(super) fn poll_mouse(&mut self) {
        if !self.game.has_mouse() {
            return;
        }
        for (number, value) in MOUSE_VARIABLES.into_iter().zip(self.mouse) {
            self.world.vars[number] = value;
        }
        self.mouse[0] = 0;
        // A loop that waits for a click is not stuck.
        self.pace.naps = 0;
    }

    /// AGIPAL's `shake.screen`. With no such file, the colours stay.
    pub(super) fn choose_palette(&mut self, number: u8) {
        if self.game.palette(number).is_some() {
            self.world.palette = Some(number);
            self.output.display_changed = true;
        }
    }

    /// What the display's values look like. Text mode has its own colours.
    pub fn palette(&self) -> Palette {
        let chosen = self.world.palette.filter(|_| !self.display.is_text);
        chosen
            .and_then(|number| self.game.palette(number))
            .unwrap_or_else(palette::standard)
    }

    /// Whether this picture is AGI256's: no strokes, but a byte for each pixel.
    pub(super) fn has_256_colours(&self, picture: u8) -> bool {
        self.game.stored_size(Kind::Picture, picture) == WIDTH * HEIGHT
    }

    /// AGI256's `set.simple`. The priorities stay those of the picture that was drawn before.
    pub(super) fn draw_256_colours(&mut self, picture: u8) {
        let pixels = self
            .game
            .picture(picture)
            .ok()
            .filter(|pixels| pixels.len() == WIDTH * HEIGHT);
        self.world.colours = pixels.cloned().map(Pixels);
        self.load(Kind::Picture, picture);
        self.pace.effort += 500;
        self.display.has_picture = false;
    }
}
