//! The keys that a tap stands for, in the interpreter's own lists and questions.

use super::{
    Agi,
    dialogue::{Dialogue, Outcome},
    display::{COLUMNS, Rect},
    saves::SLOTS,
    world::flag,
};
use crate::keys::{DOWN, ENTER, ESCAPE, Key, LEFT, RIGHT, UP};
use alloc::{vec, vec::Vec};

/// The pixels of a cell of text, each way.
const CELL: i16 = 8;
/// How far a window's frame stands above its first line.
const FRAME_ABOVE: i16 = 5;
/// The list of saves has a heading and a blank line first; so has the inventory.
const FIRST_ENTRY: i16 = 2;

/// Presses one key or the other, until `from` has become `to`.
fn moves(from: i16, to: i16, [back, on]: [Key; 2]) -> Vec<Key> {
    vec![if to < from { back } else { on }; from.abs_diff(to).into()]
}

fn choose(from: u8, to: i16, keys: [Key; 2]) -> Vec<Key> {
    [moves(from.into(), to, keys), vec![ENTER]].concat()
}

impl Agi {
    /// For a tap on a pixel of the display. It chooses what it touches, and elsewhere backs out.
    pub fn keys_for_tap(&self, x: i16, y: i16) -> Vec<Key> {
        // The player has not yet seen where those will lead.
        if self.dialogue.is_some() && self.has_keys_waiting() {
            return Vec::new();
        }
        let line = self.line_of_window(x, y);
        match self.dialogue {
            // Each of these questions says on its first line what Enter does.
            Some(Dialogue::Window {
                outcome: Outcome::Restart | Outcome::Quit,
                ..
            }) => {
                vec![if line == Some(0) { ENTER } else { ESCAPE }]
            }
            Some(Dialogue::Slots { chosen, .. }) => match line.map(|line| line - FIRST_ENTRY) {
                Some(slot) if (0..SLOTS.into()).contains(&slot) => choose(chosen, slot, [UP, DOWN]),
                Some(..0) => Vec::new(),
                _ => vec![ESCAPE],
            },
            Some(Dialogue::Inventory { chosen }) if self.world.flags[flag::CHOOSES_ITEMS] => {
                let is_right = x / CELL >= i16::from(COLUMNS / 2);
                let place = 2 * (y / CELL - FIRST_ENTRY) + i16::from(is_right);
                match usize::try_from(place) {
                    Ok(index) if index < self.carried().len() => {
                        choose(chosen, place, [LEFT, RIGHT])
                    }
                    _ => vec![ESCAPE],
                }
            }
            Some(Dialogue::Menu) => self.keys_for_menu(x / CELL, y / CELL, line),
            _ => vec![ENTER],
        }
    }

    /// Counted from 0. The frame belongs to the line that it is next to.
    fn line_of_window(&self, x: i16, y: i16) -> Option<i16> {
        let &Rect {
            left,
            top,
            right,
            bottom,
        } = self.display.covered.last()?;
        let is_inside = (left..right).contains(&x) && (top..bottom).contains(&y);
        let last_line = (bottom - top - 2 * FRAME_ABOVE) / CELL - 1;
        is_inside.then(|| ((y - top - FRAME_ABOVE) / CELL).min(last_line))
    }

    fn keys_for_menu(&self, column: i16, row: i16, line: Option<i16>) -> Vec<Key> {
        let bar = &self.menu;
        if row == 0 {
            let mut end = 1;
            let touched = bar.menus.iter().position(|menu| {
                end += menu.title.len().min(COLUMNS.into()) as i16 + 1;
                column < end
            });
            let turn_to = |number| moves(bar.chosen.into(), number as i16, [LEFT, RIGHT]);
            return touched.map_or(vec![ESCAPE], turn_to);
        }
        match (bar.menus.get(usize::from(bar.chosen)), line) {
            (Some(menu), Some(line)) => choose(menu.chosen, line, [UP, DOWN]),
            _ => vec![ESCAPE],
        }
    }
}
