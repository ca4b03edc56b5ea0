//! The console's state, and what a player does to it directly.

use super::places::Names;
use crate::{
    diary::Diary,
    game::editions,
    interpreter::{Agi, Button, Input},
    walker::Walker,
};
use afterglow_console::Console;
use afterglow_machine::{Medium, Refusal, Session};
use alloc::{collections::VecDeque, string::String};

/// The interpreter, and what its player has seen and is doing.
pub struct AgiConsole {
    /// The interpreter, with the log of its inputs.
    pub session: Session<Agi>,
    /// Presses direction keys, to take ego where the player has pointed.
    pub walker: Walker,
    /// What the generator and the drive have done.
    pub diary: Diary,
    /// What `examine` and `deposit` take besides `v5` and the like.
    pub names: Names,
    /// What has come up on the display, for the host to announce.
    pub unannounced: VecDeque<String>,
    /// The same, for the `typed` command.
    pub(super) unread: VecDeque<String>,
    /// Advice about the last command.
    pub(super) warning: Option<&'static str>,
}

impl AgiConsole {
    /// Gives the interpreter an input. Whoever presses a key has taken over from the walker.
    pub fn input(&mut self, input: Input) -> Result<(), Refusal> {
        let stops_walker = match input {
            Input::Insert(_) | Input::Reboot => true,
            Input::Keys(_) => self.machine().is_steerable(),
            _ => false,
        };
        if stops_walker {
            self.walker = Walker::default();
        }
        self.session.input(input)
    }

    /// Starts a game. A recording names it, and never holds it.
    pub fn insert(&mut self, game: Medium) -> Result<(), Refusal> {
        let id = game.id();
        for edition in editions(game) {
            self.session.media.publish(edition);
        }
        self.input(Input::Insert(id))
    }

    /// In a game for AGI Mouse, clicks at a column of the picture and a row of the display.
    pub fn click(&mut self, button: Button, x: u8, y: u8) -> Result<(), Refusal> {
        if !self.machine().game().has_mouse() {
            return Err(Refusal(
                "this game has no mouse: use `walk` or `key`".into(),
            ));
        }
        for input in Input::click(button, x, y) {
            self.input(input)?;
        }
        Ok(())
    }
}
