//! Showing the menus, and choosing from them: "Input, Text, Menus, and Inventory", under "Menu
//! interaction".

use super::{
    agi::Agi,
    state::{
        dialogue::Dialogue,
        display::{BLACK, COLUMNS, Colours, ROWS, TextPosition, WHITE, area_of_rows},
        menu::{Menu, wrapping_step},
    },
};
use crate::keys::{DOWN, END, ENTER, ESCAPE, HOME, Key, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP};

pub(super) const BAR_ROW: u8 = 0;
pub(super) const FIRST_TITLE_COLUMN: u8 = 1;
const FIRST_ITEM_ROW: u8 = 2;
/// It leaves a column on each side for the frame.
const MAX_ITEM_WIDTH: usize = COLUMNS as usize - 2;

impl Agi {
    pub(super) fn open_menu_if_asked(&mut self) {
        let is_wanted = core::mem::take(&mut self.menu_bar.is_wanted);
        if is_wanted && !self.world.forbids_menu && !self.menu_bar.menus.is_empty() {
            self.show_menu_bar();
        }
    }

    fn show_menu_bar(&mut self) {
        self.close_windows();
        self.clear_row(BAR_ROW, WHITE);
        self.display.covered.push(area_of_rows(BAR_ROW, 1));
        let mut column = FIRST_TITLE_COLUMN;
        for (number, menu) in (0..=u8::MAX).zip(self.menu_bar.menus.clone()) {
            let is_open = number == self.menu_bar.chosen;
            let position = TextPosition::new(BAR_ROW, column);
            self.write(position, &menu.title, Colours::of_entry(is_open));
            if is_open {
                self.show_items(&menu, column);
            }
            column = column.saturating_add(menu.title_width());
        }
        self.dialogue = Some(Dialogue::Menu);
    }

    /// A menu is as wide as its first item.
    fn show_items(&mut self, menu: &Menu, title_column: u8) {
        let Some(first) = menu.items.first() else {
            return;
        };
        let width = first.text.len().min(MAX_ITEM_WIDTH);
        let column = title_column.min(COLUMNS - 1 - width as u8);
        let area = TextPosition::new(FIRST_ITEM_ROW, column).area(menu.items.len(), width);
        self.draw_frame(area, BLACK);
        for (row, item) in (FIRST_ITEM_ROW..ROWS).zip(&menu.items) {
            let is_chosen = row - FIRST_ITEM_ROW == menu.chosen;
            let position = TextPosition::new(row, column);
            let text = item.text.get(..width).unwrap_or(&item.text);
            let colours = Colours::of_entry(is_chosen);
            self.write(position, text, colours);
            if !item.is_enabled {
                self.display
                    .dim(position.area(1, text.len()), colours.paper);
            }
            if is_chosen {
                self.announce(&[menu.title.as_slice(), b": ", text].concat());
            }
        }
    }

    pub(super) fn handle_menu_key(&mut self, key: Key) {
        let bar = &mut self.menu_bar;
        let Some(menu) = bar.menus.get_mut(usize::from(bar.chosen)) else {
            self.close_windows();
            return;
        };
        match key {
            ESCAPE => {
                self.close_windows();
                return;
            }
            ENTER => {
                if let Some(item) = menu.items.get(usize::from(menu.chosen))
                    && item.is_enabled
                {
                    self.controllers.push(item.controller);
                    self.close_windows();
                    return;
                }
            }
            UP => menu.chosen = wrapping_step(menu.chosen, -1, menu.items.len()),
            DOWN => menu.chosen = wrapping_step(menu.chosen, 1, menu.items.len()),
            PAGE_UP => menu.chosen = 0,
            PAGE_DOWN => menu.chosen = wrapping_step(0, -1, menu.items.len()),
            LEFT => bar.move_sideways(-1),
            RIGHT => bar.move_sideways(1),
            HOME => bar.chosen = 0,
            END => bar.chosen = wrapping_step(0, -1, bar.menus.len()),
            _ => {}
        }
        self.show_menu_bar();
    }
}
