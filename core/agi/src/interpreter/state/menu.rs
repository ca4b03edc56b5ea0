//! The menus that a game has set up: "Input, Text, Menus, and Inventory", under "Menu
//! construction".

use super::display::COLUMNS;
use alloc::vec::Vec;

/// The limit for menus, and for each one's items. More would not fit on the display.
const MAX_ENTRIES: usize = 22;

#[derive(Clone)]
pub(crate) struct MenuItem {
    pub text: Vec<u8>,
    pub controller: u8,
    pub is_enabled: bool,
}

#[derive(Clone)]
pub(crate) struct Menu {
    pub title: Vec<u8>,
    pub items: Vec<MenuItem>,
    /// The item that is marked. Each menu remembers its own.
    pub chosen: u8,
}

impl Menu {
    /// The columns that its title takes in the bar, with the space after it.
    pub fn title_width(&self) -> u8 {
        self.title.len().min(COLUMNS.into()) as u8 + 1
    }
}

#[derive(Clone, Default)]
pub(crate) struct MenuBar {
    pub menus: Vec<Menu>,
    /// The menu that is open, or was last.
    pub chosen: u8,
    /// After `submit.menu`, nothing can be added.
    pub is_submitted: bool,
    /// `menu.input` has asked for it to open when the next cycle begins.
    pub is_wanted: bool,
}

impl MenuBar {
    pub fn add_menu(&mut self, title: Vec<u8>) {
        if !self.is_submitted && self.menus.len() < MAX_ENTRIES {
            self.menus.push(Menu {
                title,
                items: Vec::new(),
                chosen: 0,
            });
        }
    }

    /// Adds to the last menu.
    pub fn add_item(&mut self, text: Vec<u8>, controller: u8) {
        if !self.is_submitted
            && let Some(menu) = self.menus.last_mut()
            && menu.items.len() < MAX_ENTRIES
        {
            menu.items.push(MenuItem {
                text,
                controller,
                is_enabled: true,
            });
        }
    }

    fn items_mut(&mut self) -> impl Iterator<Item = &mut MenuItem> {
        self.menus.iter_mut().flat_map(|menu| &mut menu.items)
    }

    pub fn set_enabled(&mut self, controller: u8, is_enabled: bool) {
        for item in self.items_mut() {
            if item.controller == controller {
                item.is_enabled = is_enabled;
            }
        }
    }

    pub fn enable_all(&mut self) {
        for item in self.items_mut() {
            item.is_enabled = true;
        }
    }

    pub fn chosen_menu(&self) -> Option<&Menu> {
        self.menus.get(usize::from(self.chosen))
    }

    /// Goes left for -1 or right for 1, to the next menu that has items, if any has.
    pub fn move_sideways(&mut self, step: i16) {
        for _ in 0..self.menus.len() {
            self.chosen = wrapping_step(self.chosen, step, self.menus.len());
            if self
                .chosen_menu()
                .is_some_and(|menu| !menu.items.is_empty())
            {
                return;
            }
        }
    }
}

/// Moves a choice among `count` entries. Past either end, it comes round to the other.
pub(crate) fn wrapping_step(chosen: u8, step: i16, count: usize) -> u8 {
    let count = count.clamp(1, 256) as i16;
    (i16::from(chosen) + step).rem_euclid(count) as u8
}
