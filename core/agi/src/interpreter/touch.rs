//! The keys that a tap stands for, in the interpreter's own lists and questions.
//!
//! The original had no pointer. A tap becomes keys, so a recording holds nothing else.

use super::{
    agi::Agi,
    inventory::FIRST_ITEM_ROW,
    menus::{BAR_ROW, FIRST_TITLE_COLUMN},
    saves::{HEADING_LINES, SLOTS},
    state::{
        dialogue::{Dialogue, Outcome},
        display::{CELL_SIZE, COLUMNS},
    },
    windows::FRAME_MARGIN,
};
use crate::{
    geometry::Point,
    keys::{DOWN, ENTER, ESCAPE, Key, LEFT, RIGHT, UP},
    reserved::flag,
};
use alloc::{vec, vec::Vec};

/// The two keys that move a mark along a list.
struct Arrows {
    back: Key,
    forward: Key,
}

const UP_AND_DOWN: Arrows = Arrows {
    back: UP,
    forward: DOWN,
};
const LEFT_AND_RIGHT: Arrows = Arrows {
    back: LEFT,
    forward: RIGHT,
};

impl Arrows {
    fn move_mark(&self, from: u8, to: i16) -> Vec<Key> {
        let from = i16::from(from);
        let key = if to < from { self.back } else { self.forward };
        vec![key; from.abs_diff(to).into()]
    }

    fn choose(&self, from: u8, to: i16) -> Vec<Key> {
        let mut keys = self.move_mark(from, to);
        keys.push(ENTER);
        keys
    }
}

impl Agi {
    /// The keys for a tap on a pixel of the display. They choose what it touches, and elsewhere
    /// back out.
    pub fn keys_for_tap(&self, x: i16, y: i16) -> Vec<Key> {
        // The player has not yet seen where the waiting keys will lead.
        if self.dialogue.is_some() && self.has_keys_waiting() {
            return Vec::new();
        }
        let tap = Point::new(x, y);
        match self.dialogue {
            Some(Dialogue::Window {
                outcome: Outcome::Restart | Outcome::Quit,
                ..
            }) => {
                // Each of these questions says on its first line what Enter does.
                let is_yes = self.line_of_window(tap) == Some(0);
                vec![if is_yes { ENTER } else { ESCAPE }]
            }
            Some(Dialogue::Slots { chosen, .. }) => self.keys_for_slots(chosen, tap),
            Some(Dialogue::Inventory { chosen }) if self.world.flags[flag::CHOOSES_ITEMS] => {
                self.keys_for_inventory(chosen, tap)
            }
            Some(Dialogue::Menu) => self.keys_for_menu(tap),
            _ => vec![ENTER],
        }
    }

    /// Counted from 0. The frame belongs to the line that it is next to.
    fn line_of_window(&self, tap: Point) -> Option<i16> {
        let window = self.display.covered.last()?;
        if !window.contains(tap) {
            return None;
        }
        let text_top = window.top + FRAME_MARGIN.y;
        let text_bottom = window.bottom - FRAME_MARGIN.y;
        let last_line = (text_bottom - text_top) / CELL_SIZE - 1;
        Some(((tap.y - text_top) / CELL_SIZE).min(last_line))
    }

    fn keys_for_slots(&self, chosen: u8, tap: Point) -> Vec<Key> {
        let Some(line) = self.line_of_window(tap) else {
            return vec![ESCAPE];
        };
        match line - i16::from(HEADING_LINES) {
            ..0 => Vec::new(),
            slot if slot < SLOTS.into() => UP_AND_DOWN.choose(chosen, slot),
            _ => vec![ESCAPE],
        }
    }

    fn keys_for_inventory(&self, chosen: u8, tap: Point) -> Vec<Key> {
        let row = tap.y / CELL_SIZE - i16::from(FIRST_ITEM_ROW);
        let is_on_right = tap.x / CELL_SIZE >= i16::from(COLUMNS / 2);
        let index = 2 * row + i16::from(is_on_right);
        if (0..self.carried_items().len() as i16).contains(&index) {
            LEFT_AND_RIGHT.choose(chosen, index)
        } else {
            vec![ESCAPE]
        }
    }

    fn keys_for_menu(&self, tap: Point) -> Vec<Key> {
        let bar = &self.menu_bar;
        if tap.y / CELL_SIZE == BAR_ROW.into() {
            let mut title_end = i16::from(FIRST_TITLE_COLUMN);
            for (number, menu) in (0..).zip(&bar.menus) {
                title_end += i16::from(menu.title_width());
                if tap.x / CELL_SIZE < title_end {
                    return LEFT_AND_RIGHT.move_mark(bar.chosen, number);
                }
            }
        } else if let Some(menu) = bar.chosen_menu()
            && let Some(line) = self.line_of_window(tap)
        {
            return UP_AND_DOWN.choose(menu.chosen, line);
        }
        vec![ESCAPE]
    }
}
