//! What becomes of keys when no dialogue is open: "Input, Text, Menus, and Inventory", under "Event
//! queue" and "Parser results".
//!
//! A key fires a controller if the game has bound it. Otherwise it steers ego, or goes to the input
//! line.

use super::{
    agi::Agi,
    state::{
        input_line::edit,
        object::{EGO, Motion},
        progress::effort,
        world::STRING_LENGTH,
    },
};
use crate::{
    direction::STOPPED,
    keys::{self, ENTER, Key, RELEASE},
    reserved::{flag, var},
};

impl Agi {
    /// An entered line ends the wait between cycles early.
    pub(super) fn has_line_waiting(&self) -> bool {
        self.world.accepts_input && !self.line.typed.is_empty() && self.keys.front() == Some(&ENTER)
    }

    pub(super) fn next_key(&mut self) -> Option<Key> {
        let key = self.keys.pop_front()?;
        // A player who has answered the text on the display has read it.
        self.output.brief_text.forget();
        Some(key)
    }

    /// It stops after any key that the logics must see, since that may open a dialogue for which
    /// the keys after it are meant.
    pub(super) fn take_keys(&mut self) {
        while let Some(key) = self.next_key() {
            if let Some(controller) = self.world.controller_for(key) {
                self.controllers.push(controller);
                return;
            }
            if key == RELEASE {
                self.steer_ego(STOPPED);
                continue;
            }
            if let Some(direction) = keys::direction_of(key) {
                self.steer_ego(direction);
                continue;
            }
            self.world.vars[var::KEY] = key as u8;
            if !self.world.accepts_input {
                return;
            }
            self.type_key(key);
            if key == ENTER {
                return;
            }
        }
    }

    /// The key for the way that ego is already going stops it.
    fn steer_ego(&mut self, direction: u8) {
        let world = &mut self.world;
        let stops = direction == world.ego().direction && !world.holds_keys;
        world.vars[var::EGO_DIRECTION] = if stops { STOPPED } else { direction };
        if world.player_has_control {
            world.object(EGO).motion = Motion::Normal;
        }
    }

    fn type_key(&mut self, key: Key) {
        // The line shares its row with the prompt, which is string 0, and with the cursor.
        let room = STRING_LENGTH.saturating_sub(self.world.string(0).len() + 1);
        let max_length = room.min(self.world.vars[var::MAX_INPUT_LENGTH].into());
        edit(&mut self.line.typed, key, max_length);
        if key == ENTER && !self.line.typed.is_empty() {
            let entered = core::mem::take(&mut self.line.typed);
            self.parse(&entered);
            self.line.last = entered;
        }
        self.draw_input_line();
    }

    /// Looks a line's words up, for `said` to test.
    pub(super) fn parse(&mut self, line: &[u8]) {
        let dictionary = &self.game.dictionary;
        let words = dictionary.parse_line(line);
        self.timing.effort += dictionary.word_count() as u32 / effort::WORDS_SEARCHED;
        self.world.flags[flag::LINE_ENTERED] = !words.is_empty();
        self.world.flags[flag::LINE_ACCEPTED] = false;
        if words.last().is_some_and(|word| word.group.is_none()) {
            self.world.vars[var::UNKNOWN_WORD] = words.len() as u8;
        }
        self.line.words = words;
    }
}
