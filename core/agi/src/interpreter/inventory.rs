//! The list of what the player carries: "Input, Text, Menus, and Inventory", under "Inventory
//! selection". Its words and its layout are our own.

use super::{
    agi::Agi,
    state::{
        dialogue::Dialogue,
        display::{COLUMNS, Colours, TextPosition, WHITE},
    },
};
use crate::{
    keys::{DOWN, ENTER, ESCAPE, Key, LEFT, RELEASE, RIGHT, UP},
    reserved::{flag, var},
    resource::items::CARRIED,
};
use alloc::{rc::Rc, vec::Vec};

const HEADING: &[u8] = b"You are carrying:";
const HEADING_AT: TextPosition = TextPosition::new(0, 11);
const NOTHING: &[u8] = b"nothing";
const NOTHING_AT: TextPosition = TextPosition::new(FIRST_ITEM_ROW, 16);
const ADVICE_AT: TextPosition = TextPosition::new(24, 5);
/// From this row down, the items stand two to a row.
pub(super) const FIRST_ITEM_ROW: u8 = 2;
const MAX_ITEMS_SHOWN: u8 = 44;
/// What v25 gets if no item is chosen.
const NO_ITEM: u8 = 255;

impl Agi {
    pub(super) fn carried_items(&self) -> Vec<u8> {
        let items = (0..=u8::MAX).take(self.game.items.len());
        items
            .filter(|item| self.world.item_rooms[*item] == CARRIED)
            .collect()
    }

    fn chooses_items(&self) -> bool {
        self.world.flags[flag::CHOOSES_ITEMS] && self.game.profile().can_choose_items()
    }

    /// The command `status`.
    pub(super) fn open_inventory(&mut self) {
        self.enter_text_mode(WHITE);
        self.write(HEADING_AT, HEADING, Colours::BLACK_ON_WHITE);
        let carried = self.carried_items();
        let mut lines = Vec::from([HEADING]);
        if carried.is_empty() {
            self.write(NOTHING_AT, NOTHING, Colours::BLACK_ON_WHITE);
            lines.push(NOTHING);
        }
        for item in carried {
            lines.push(&self.game.items[usize::from(item)].name);
        }
        self.announce(&lines.join(&b'\n'));
        let advice = if self.chooses_items() {
            "Enter chooses. Esc goes back."
        } else {
            "Any key goes back to the game."
        };
        self.write(ADVICE_AT, advice.as_bytes(), Colours::BLACK_ON_WHITE);
        self.list_items(0);
    }

    fn list_items(&mut self, chosen: u8) {
        let game = Rc::clone(&self.game);
        for (index, item) in (0..MAX_ITEMS_SHOWN).zip(self.carried_items()) {
            let name = &game.items[usize::from(item)].name;
            let row = FIRST_ITEM_ROW + index / 2;
            let is_on_left = index % 2 == 0;
            let column = if is_on_left {
                1
            } else {
                (COLUMNS - 1).saturating_sub(name.len() as u8)
            };
            let colours = Colours::of_entry(index == chosen && self.chooses_items());
            self.write(TextPosition::new(row, column), name, colours);
        }
        self.dialogue = Some(Dialogue::Inventory { chosen });
    }

    pub(super) fn handle_inventory_key(&mut self, chosen: u8, key: Key) {
        let carried = self.carried_items();
        match key {
            RELEASE => self.list_items(chosen),
            _ if !self.chooses_items() => self.enter_graphics_mode(),
            ENTER => self.choose_item(carried.get(usize::from(chosen)).copied()),
            ESCAPE => self.choose_item(None),
            _ => match chosen.checked_add_signed(step_for(key)) {
                Some(moved) if usize::from(moved) < carried.len() => self.list_items(moved),
                _ => self.list_items(chosen),
            },
        }
    }

    fn choose_item(&mut self, item: Option<u8>) {
        self.world.vars[var::CHOSEN_ITEM] = item.unwrap_or(NO_ITEM);
        self.enter_graphics_mode();
    }
}

/// How far a key moves the mark along the list.
fn step_for(key: Key) -> i8 {
    match key {
        UP => -2,
        DOWN => 2,
        LEFT => -1,
        RIGHT => 1,
        _ => 0,
    }
}
