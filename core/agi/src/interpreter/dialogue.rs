//! Whatever holds the game up until the player answers: windows, prompts and the inventory.

use super::{
    Agi,
    display::{BLACK_ON_WHITE, COLUMNS, Colours, WHITE_ON_BLACK},
    keyboard::{RELEASE, edit},
    world::{STRING_LENGTH, flag, var},
};
use crate::{
    keys::{DOWN, ENTER, ESCAPE, Key, LEFT, RIGHT, UP},
    resource::items::CARRIED,
};
use afterglow_machine::{Micros, Refusal, SECOND};
use alloc::vec::Vec;

/// What Enter does to a window, apart from closing it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Nothing,
    /// The game was paused.
    Resume,
    Restart,
    Quit,
}

/// Where a prompt's answer goes.
#[derive(Clone, Copy)]
pub enum Purpose {
    String(u8),
    Number(u8),
    NameOfSave(u8),
}

#[derive(Clone)]
pub struct Prompt {
    pub(super) purpose: Purpose,
    pub(super) text: Vec<u8>,
    pub(super) longest: u8,
    pub(super) place: (u8, u8),
    pub(super) colours: Colours,
}

#[derive(Clone)]
pub enum Dialogue {
    Window {
        closes_at: Option<Micros>,
        outcome: Outcome,
    },
    Shake {
        until: Micros,
    },
    Prompt(Prompt),
    Inventory {
        chosen: u8,
    },
    Menu,
    Slots {
        saves: bool,
        chosen: u8,
    },
}

impl Dialogue {
    pub fn stops_clock(&self) -> bool {
        !matches!(
            self,
            Self::Window {
                outcome: Outcome::Nothing,
                ..
            } | Self::Shake { .. }
                | Self::Prompt(_)
        )
    }

    pub fn due_at(&self, has_key: bool) -> Micros {
        match self {
            Self::Shake { until } => *until,
            _ if has_key => 0,
            Self::Window {
                closes_at: Some(time),
                ..
            } => *time,
            _ => Micros::MAX,
        }
    }
}

impl Agi {
    pub(super) fn print(&mut self, text: &[u8], place: Option<(u8, u8)>, width: u8) {
        self.draw_window(text, place, width);
        if core::mem::take(&mut self.world.flags[flag::LEAVES_WINDOW]) {
            self.output.glimpse.show(text, self.now);
        } else {
            let time = Micros::from(self.world.vars[var::WINDOW_TIME]) * SECOND / 2;
            let closes_at = (time != 0).then_some(self.now + time);
            self.dialogue = Some(Dialogue::Window {
                closes_at,
                outcome: Outcome::Nothing,
            });
        }
    }

    /// One of the interpreter's own windows.
    pub(super) fn ask(&mut self, text: &[u8], outcome: Outcome) {
        self.draw_window(text, None, 34);
        self.dialogue = Some(Dialogue::Window {
            closes_at: None,
            outcome,
        });
    }

    /// Takes a line of text, at the cursor.
    pub(super) fn prompt(&mut self, purpose: Purpose, text: &[u8], longest: u8) {
        let colours = if matches!(purpose, Purpose::NameOfSave(_)) {
            WHITE_ON_BLACK
        } else {
            self.text_colours()
        };
        let prompt = Prompt {
            purpose,
            text: text.into(),
            // A string's last byte is for its terminator.
            longest: longest.min(STRING_LENGTH as u8 - 1),
            place: self.display.cursor,
            colours,
        };
        self.show_prompt(prompt, 0);
    }

    fn show_prompt(&mut self, prompt: Prompt, rubbed_out: usize) {
        let mut text = prompt.text.clone();
        text.extend(if matches!(prompt.purpose, Purpose::NameOfSave(_)) {
            Some(b'_')
        } else {
            self.world.cursor
        });
        text.resize(text.len() + rubbed_out, b' ');
        self.write(prompt.place.0, prompt.place.1, &text, prompt.colours);
        self.dialogue = Some(Dialogue::Prompt(prompt));
    }

    /// Takes one key, or notes that the time is up. A dialogue that goes on puts itself back.
    pub(super) fn attend_dialogue(&mut self) -> Result<(), Refusal> {
        let Some(dialogue) = self.dialogue.take() else {
            return Ok(());
        };
        let is_late = dialogue.due_at(false) <= self.now;
        let key = if is_late {
            ENTER
        } else {
            self.next_key().unwrap_or(RELEASE)
        };
        if !is_late {
            self.pace.naps = 0;
        }
        match dialogue {
            Dialogue::Shake { .. } => self.output.display_changed = true,
            Dialogue::Window { closes_at, outcome } if matches!(key, ENTER | ESCAPE) => {
                self.close_windows();
                if closes_at.is_some() {
                    self.world.vars[var::WINDOW_TIME] = 0;
                }
                match (key, outcome) {
                    (ENTER, Outcome::Restart) => self.restart()?,
                    (ENTER, Outcome::Quit) => self.quit(),
                    _ => {}
                }
            }
            Dialogue::Window { .. } => self.dialogue = Some(dialogue),
            Dialogue::Prompt(prompt) => self.attend_prompt(prompt, key),
            Dialogue::Inventory { chosen } => self.attend_inventory(chosen, key),
            Dialogue::Menu => self.attend_menu(key),
            Dialogue::Slots { saves, chosen } => self.attend_slots(saves, chosen, key)?,
        }
        Ok(())
    }

    fn attend_prompt(&mut self, mut prompt: Prompt, key: Key) {
        let length = prompt.text.len();
        if !matches!(key, ENTER | ESCAPE) {
            edit(&mut prompt.text, key, prompt.longest.into());
            let rubbed_out = length.saturating_sub(prompt.text.len());
            return self.show_prompt(prompt, rubbed_out);
        }
        if self.world.cursor.is_some() {
            self.write(
                prompt.place.0,
                prompt.place.1.saturating_add(length as u8),
                b" ",
                prompt.colours,
            );
        }
        let text = if key == ENTER {
            prompt.text.as_slice()
        } else {
            &[]
        };
        match prompt.purpose {
            Purpose::String(number) => self.world.set_string(number, text),
            Purpose::Number(number) => {
                self.world.vars[number] = super::messages::take_number(&mut text.trim_ascii());
                self.clear_row(self.world.input_row, 0);
                self.draw_input_line();
            }
            Purpose::NameOfSave(slot) => {
                self.close_windows();
                if key == ENTER {
                    self.save(slot, text);
                }
            }
        }
    }

    pub(super) fn carried(&self) -> Vec<u8> {
        (0..=255)
            .take(self.game.items.len())
            .filter(|item| self.world.item_rooms[*item] == CARRIED)
            .collect()
    }

    fn chooses_items(&self) -> bool {
        self.world.flags[flag::CHOOSES_ITEMS] && self.game.profile().can_choose_items()
    }

    pub(super) fn open_inventory(&mut self) {
        self.enter_text_mode(15);
        let mut heard = Vec::from(b"You are carrying:");
        self.write(0, 11, &heard, BLACK_ON_WHITE);
        if self.carried().is_empty() {
            self.write(2, 16, b"nothing", BLACK_ON_WHITE);
            heard.extend(b"\nnothing");
        }
        for item in self.carried() {
            heard.extend(b"\n".iter().chain(&self.game.items[usize::from(item)].name));
        }
        self.announce(&heard);
        let advice: &[u8] = match self.chooses_items() {
            true => b"Enter chooses. Esc goes back.",
            false => b"Any key goes back to the game.",
        };
        self.write(24, 5, advice, BLACK_ON_WHITE);
        self.list_items(0);
    }

    fn list_items(&mut self, chosen: u8) {
        let game = self.game.clone();
        for (place, item) in (0..44).zip(self.carried()) {
            let name = &game.items[usize::from(item)].name;
            let column = if place % 2 == 0 {
                1
            } else {
                (COLUMNS - 1).saturating_sub(name.len() as u8)
            };
            let is_marked = place == chosen && self.chooses_items();
            self.write(
                2 + place / 2,
                column,
                name,
                if is_marked {
                    WHITE_ON_BLACK
                } else {
                    BLACK_ON_WHITE
                },
            );
        }
        self.dialogue = Some(Dialogue::Inventory { chosen });
    }

    fn attend_inventory(&mut self, chosen: u8, key: Key) {
        let (carried, chooses) = (self.carried(), self.chooses_items());
        if key == RELEASE || chooses && !matches!(key, ENTER | ESCAPE) {
            let step = [(UP, -2), (DOWN, 2), (LEFT, -1), (RIGHT, 1)]
                .into_iter()
                .find(|(arrow, _)| *arrow == key);
            let moved = step.and_then(|(_, step)| chosen.checked_add_signed(step));
            return self.list_items(
                moved
                    .filter(|moved| usize::from(*moved) < carried.len())
                    .unwrap_or(chosen),
            );
        }
        if chooses {
            let item = carried.get(usize::from(chosen)).filter(|_| key == ENTER);
            self.world.vars[var::CHOSEN_ITEM] = item.copied().unwrap_or(255);
        }
        self.enter_graphics_mode();
    }
}
