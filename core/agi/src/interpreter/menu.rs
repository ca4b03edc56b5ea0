//! The menu bar.

use super::{
    Agi,
    dialogue::Dialogue,
    display::{BLACK_ON_WHITE, COLUMNS, Rect, WHITE_ON_BLACK},
};
use crate::keys::{self, ENTER, ESCAPE, Key};
use alloc::vec::Vec;

/// More would not fit on the display.
const MOST: usize = 22;

#[derive(Clone)]
pub struct Item {
    pub(super) text: Vec<u8>,
    pub(super) controller: u8,
    pub(super) is_enabled: bool,
}

#[derive(Clone)]
pub struct Menu {
    pub(super) title: Vec<u8>,
    pub(super) items: Vec<Item>,
    pub(super) chosen: u8,
}

#[derive(Clone, Default)]
pub struct MenuBar {
    pub(super) menus: Vec<Menu>,
    pub(super) chosen: u8,
    pub is_submitted: bool,
    pub is_wanted: bool,
}

impl MenuBar {
    pub fn add_menu(&mut self, title: Vec<u8>) {
        if !self.is_submitted && self.menus.len() < MOST {
            self.menus.push(Menu {
                title,
                items: Vec::new(),
                chosen: 0,
            });
        }
    }

    pub fn add_item(&mut self, text: Vec<u8>, controller: u8) {
        if let Some(menu) = self
            .menus
            .last_mut()
            .filter(|menu| !self.is_submitted && menu.items.len() < MOST)
        {
            menu.items.push(Item {
                text,
                controller,
                is_enabled: true,
            });
        }
    }

    /// The items with that controller, or all of them.
    pub fn enable(&mut self, controller: Option<u8>, is_enabled: bool) {
        for item in self.menus.iter_mut().flat_map(|menu| &mut menu.items) {
            if controller.is_none_or(|controller| controller == item.controller) {
                item.is_enabled = is_enabled;
            }
        }
    }

    /// Goes round to the next menu that has items, if any has.
    fn pass_to_next(&mut self, by: i16) {
        for _ in 0..self.menus.len() {
            self.chosen = turn(self.chosen, by, self.menus.len());
            if self
                .menus
                .get(usize::from(self.chosen))
                .is_some_and(|menu| !menu.items.is_empty())
            {
                return;
            }
        }
    }
}

/// Moves a choice round a ring.
pub fn turn(chosen: u8, by: i16, count: usize) -> u8 {
    (i32::from(chosen) + i32::from(by)).rem_euclid(count.clamp(1, 256) as i32) as u8
}

impl Agi {
    pub(super) fn open_menu_if_asked(&mut self) {
        if core::mem::take(&mut self.menu.is_wanted)
            && !self.world.forbids_menu
            && !self.menu.menus.is_empty()
        {
            self.show_menu();
        }
    }

    fn show_menu(&mut self) {
        self.close_windows();
        self.clear_row(0, 15);
        self.display
            .covered
            .push(Rect::of_cells(0, 0, 1, COLUMNS.into()));
        let mut column = 1u8;
        for (number, menu) in (0..=255).zip(self.menu.menus.clone()) {
            let is_open = number == self.menu.chosen;
            self.write(
                0,
                column,
                &menu.title,
                if is_open {
                    WHITE_ON_BLACK
                } else {
                    BLACK_ON_WHITE
                },
            );
            if is_open && let Some(first) = menu.items.first() {
                let width = first.text.len().min(usize::from(COLUMNS) - 2);
                let column = column.min(COLUMNS - 1 - width as u8);
                self.draw_box(Rect::of_cells(2, column, menu.items.len(), width), 0);
                for (place, item) in (0..23).zip(&menu.items) {
                    let colours = if place == menu.chosen {
                        WHITE_ON_BLACK
                    } else {
                        BLACK_ON_WHITE
                    };
                    let text = &item.text[..item.text.len().min(width)];
                    self.write(2 + place, column, text, colours);
                    if !item.is_enabled {
                        self.dim(Rect::of_cells(2 + place, column, 1, text.len()), colours.1);
                    }
                    if place == menu.chosen {
                        self.announce(&[&menu.title, &b": "[..], text].concat());
                    }
                }
            }
            column = column.saturating_add(menu.title.len().min(40) as u8 + 1);
        }
        self.dialogue = Some(Dialogue::Menu);
    }

    pub(super) fn attend_menu(&mut self, key: Key) {
        let (bar, count) = (self.menu.chosen, self.menu.menus.len());
        let Some(menu) = self.menu.menus.get_mut(usize::from(bar)) else {
            return self.close_windows();
        };
        let item = menu
            .items
            .get(usize::from(menu.chosen))
            .filter(|item| item.is_enabled);
        match (key, keys::direction_of(key), item) {
            (ESCAPE, ..) => return self.close_windows(),
            (ENTER, _, Some(item)) => {
                self.controllers.push(item.controller);
                return self.close_windows();
            }
            (_, Some(1), _) => menu.chosen = turn(menu.chosen, -1, menu.items.len()),
            (_, Some(5), _) => menu.chosen = turn(menu.chosen, 1, menu.items.len()),
            (_, Some(2), _) => menu.chosen = 0,
            (_, Some(4), _) => menu.chosen = turn(0, -1, menu.items.len()),
            (_, Some(7), _) => self.menu.pass_to_next(-1),
            (_, Some(3), _) => self.menu.pass_to_next(1),
            (_, Some(8), _) => self.menu.chosen = 0,
            (_, Some(6), _) => self.menu.chosen = turn(0, -1, count),
            _ => {}
        }
        self.show_menu();
    }
}
