//! What becomes of keys between dialogues, and the input line.

use super::{
    Agi,
    object::Motion,
    world::{STRING_LENGTH, flag, var},
};
use crate::keys::{self, BACKSPACE, ENTER, Key};
use alloc::vec::Vec;

/// Stands in the queue for a direction key that was let go.
pub const RELEASE: Key = 0xffff;

#[derive(Clone, Default)]
pub struct Line {
    pub typed: Vec<u8>,
    pub(super) last: Vec<u8>,
    /// Those of the last line, each with its group unless it is unknown.
    pub words: Vec<(Vec<u8>, Option<u16>)>,
}

impl Line {
    pub fn echo(&mut self) {
        self.typed.extend(self.last.iter().skip(self.typed.len()));
    }
}

/// Adds a character to a text, or rubs one out.
pub fn edit(text: &mut Vec<u8>, key: Key, longest: usize) {
    match key {
        BACKSPACE => drop(text.pop()),
        32..=255 if text.len() < longest => text.push(key as u8),
        _ => {}
    }
}

impl Agi {
    /// An entered line ends the wait between cycles early.
    pub(super) fn has_line_waiting(&self) -> bool {
        self.world.accepts_input && !self.line.typed.is_empty() && self.keys.front() == Some(&ENTER)
    }

    /// A player who has answered the text on the display has read it.
    pub(super) fn next_key(&mut self) -> Option<Key> {
        let key = self.keys.pop_front()?;
        self.output.glimpse = Default::default();
        Some(key)
    }

    pub(super) fn take_keys(&mut self) {
        while let Some(key) = self.next_key() {
            let world = &mut self.world;
            if let Some((_, controller)) = world.bindings.iter().find(|(bound, _)| *bound == key) {
                self.controllers.push(*controller);
                // It may open a dialogue, which the keys after it are meant for.
                return;
            }
            if let Some(direction) = keys::direction_of(key).or((key == RELEASE).then_some(0)) {
                let stops = direction == world.objects[0].direction && !world.holds_keys;
                world.vars[var::EGO_DIRECTION] = if stops { 0 } else { direction };
                if world.player_has_control {
                    world.objects[0].motion = Motion::Normal;
                }
                continue;
            }
            world.vars[var::KEY] = key as u8;
            if !world.accepts_input {
                return;
            }
            let room = STRING_LENGTH.saturating_sub(world.string(0).len() + 1);
            edit(
                &mut self.line.typed,
                key,
                room.min(world.vars[var::LONGEST_LINE].into()),
            );
            let enters = key == ENTER && !self.line.typed.is_empty();
            if enters {
                self.line.last = core::mem::take(&mut self.line.typed);
                self.parse(&self.line.last.clone());
            }
            self.draw_input_line();
            if key == ENTER {
                return;
            }
        }
    }

    pub(super) fn parse(&mut self, line: &[u8]) {
        self.line.words = self.game.dictionary.understand(line);
        self.pace.effort += self.game.dictionary.words.len() as u32 / 16;
        let world = &mut self.world;
        (
            world.flags[flag::LINE_ENTERED],
            world.flags[flag::LINE_ACCEPTED],
        ) = (!self.line.words.is_empty(), false);
        if let Some((_, None)) = self.line.words.last() {
            world.vars[var::UNKNOWN_WORD] = self.line.words.len() as u8;
        }
    }

    pub(super) fn draw_input_line(&mut self) {
        if self.world.accepts_input && !self.display.is_text {
            let mut text = self.expanded(self.world.string(0));
            text.extend(self.line.typed.iter().chain(&self.world.cursor));
            let (row, colours) = (self.world.input_row, self.text_colours());
            self.clear_row(row, colours.1);
            self.write(row, 0, &text, colours);
        }
    }
}
