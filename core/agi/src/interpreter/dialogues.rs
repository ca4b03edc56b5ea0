//! Gives keys to whichever dialogue is open, and edits a prompt's line.
//!
//! A dialogue is taken out of the machine for each key. One that goes on puts itself back.

use super::{
    agi::Agi,
    state::{
        dialogue::{Dialogue, Prompt, Purpose},
        display::{BLACK, Colours},
        input_line::edit,
        world::STRING_LENGTH,
    },
};
use crate::{
    keys::{ENTER, ESCAPE, Key, RELEASE},
    reserved::var,
    text::take_number,
};
use afterglow_machine::Refusal;

/// A string's last byte is for its terminator.
const MAX_ANSWER_LENGTH: u8 = STRING_LENGTH as u8 - 1;

impl Agi {
    /// Takes one key. A dialogue whose time is up gets Enter instead.
    pub(super) fn continue_dialogue(&mut self) -> Result<(), Refusal> {
        let Some(dialogue) = self.dialogue.take() else {
            return Ok(());
        };
        let key = if dialogue.ends_at().is_some_and(|time| time <= self.now) {
            ENTER
        } else {
            self.timing.sleeps = 0;
            self.next_key().unwrap_or(RELEASE)
        };
        match dialogue {
            Dialogue::Shake { .. } => self.output.display_changed = true,
            Dialogue::Window { closes_at, outcome } if matches!(key, ENTER | ESCAPE) => {
                self.close_windows();
                if closes_at.is_some() {
                    self.world.vars[var::WINDOW_TIME] = 0;
                }
                if key == ENTER {
                    self.confirm(outcome)?;
                }
            }
            Dialogue::Window { .. } => self.dialogue = Some(dialogue),
            Dialogue::Prompt(prompt) => self.handle_prompt_key(prompt, key),
            Dialogue::Inventory { chosen } => self.handle_inventory_key(chosen, key),
            Dialogue::Menu => self.handle_menu_key(key),
            Dialogue::Slots { is_saving, chosen } => {
                self.handle_slots_key(is_saving, chosen, key)?
            }
        }
        Ok(())
    }

    /// Takes a line of text at the cursor, beginning with `text`.
    pub(super) fn open_prompt(&mut self, purpose: Purpose, text: &[u8], max_length: u8) {
        let colours = match purpose {
            Purpose::NameOfSave(_) => Colours::WHITE_ON_BLACK,
            _ => self.text_colours(),
        };
        let prompt = Prompt {
            purpose,
            text: text.to_vec(),
            max_length: max_length.min(MAX_ANSWER_LENGTH),
            position: self.display.cursor,
            colours,
        };
        self.show_prompt(prompt, 0);
    }

    /// `erased` is how many characters have been rubbed out since it was last shown.
    fn show_prompt(&mut self, prompt: Prompt, erased: usize) {
        let cursor = match prompt.purpose {
            Purpose::NameOfSave(_) => Some(b'_'),
            _ => self.world.cursor,
        };
        let mut text = prompt.text.clone();
        text.extend(cursor);
        text.resize(text.len() + erased, b' ');
        self.write(prompt.position, &text, prompt.colours);
        self.dialogue = Some(Dialogue::Prompt(prompt));
    }

    fn handle_prompt_key(&mut self, mut prompt: Prompt, key: Key) {
        if matches!(key, ENTER | ESCAPE) {
            self.close_prompt(&prompt, key == ENTER);
            return;
        }
        let length_before = prompt.text.len();
        edit(&mut prompt.text, key, prompt.max_length.into());
        let erased = length_before.saturating_sub(prompt.text.len());
        self.show_prompt(prompt, erased);
    }

    fn close_prompt(&mut self, prompt: &Prompt, is_accepted: bool) {
        if self.world.cursor.is_some() {
            let cursor_at = prompt.position.advanced(prompt.text.len());
            self.write(cursor_at, b" ", prompt.colours);
        }
        let answer: &[u8] = if is_accepted { &prompt.text } else { &[] };
        match prompt.purpose {
            Purpose::String(number) => self.world.set_string(number, answer),
            Purpose::Number(number) => {
                self.world.vars[number] = take_number(&mut answer.trim_ascii());
                self.clear_row(self.world.input_row, BLACK);
                self.draw_input_line();
            }
            Purpose::NameOfSave(slot) => {
                self.close_windows();
                if is_accepted {
                    self.save(slot, answer);
                }
            }
        }
    }
}
