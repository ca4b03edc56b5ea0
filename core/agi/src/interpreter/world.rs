//! Everything that a saved game holds.

use super::{Agi, display::Pixels, object::Object};
use crate::{game::Kind, keys::Key, resource::picture};
use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};

/// The variables that the interpreter itself uses.
pub mod var {
    pub const ROOM: u8 = 0;
    pub const PREVIOUS_ROOM: u8 = 1;
    pub const EGO_EDGE: u8 = 2;
    pub const SCORE: u8 = 3;
    pub const EDGE_OBJECT: u8 = 4;
    pub const OBJECT_EDGE: u8 = 5;
    pub const EGO_DIRECTION: u8 = 6;
    pub const MOST_SCORE: u8 = 7;
    pub const FREE_MEMORY: u8 = 8;
    pub const UNKNOWN_WORD: u8 = 9;
    pub const CYCLE_TICKS: u8 = 10;
    /// Minutes, hours and days follow.
    pub const SECONDS: u8 = 11;
    pub const EGO_VIEW: u8 = 16;
    pub const KEY: u8 = 19;
    pub const COMPUTER: u8 = 20;
    pub const WINDOW_TIME: u8 = 21;
    pub const VOICES: u8 = 22;
    pub const ATTENUATION: u8 = 23;
    pub const LONGEST_LINE: u8 = 24;
    pub const CHOSEN_ITEM: u8 = 25;
    pub const MONITOR: u8 = 26;
}

/// The flags that the interpreter itself uses.
pub mod flag {
    pub const ON_WATER: u8 = 0;
    pub const EGO_HIDDEN: u8 = 1;
    pub const LINE_ENTERED: u8 = 2;
    pub const ON_SIGNAL: u8 = 3;
    pub const LINE_ACCEPTED: u8 = 4;
    pub const NEW_ROOM: u8 = 5;
    pub const RESTARTED: u8 = 6;
    pub const SOUND_ON: u8 = 9;
    pub const HAS_NOISE: u8 = 11;
    pub const RESTORED: u8 = 12;
    pub const CHOOSES_ITEMS: u8 = 13;
    pub const MENU_ALLOWED: u8 = 14;
    pub const LEAVES_WINDOW: u8 = 15;
    pub const RESTARTS_UNASKED: u8 = 16;
    pub const LOOPS_BY_DIRECTION: u8 = 20;
}

const STRINGS: usize = 24;
pub const STRING_LENGTH: usize = 40;
const HORIZON: u8 = 36;

/// An entry for every value of a byte, so that no logic can reach outside it.
#[derive(Clone)]
pub struct Table<T>(pub Vec<T>);

impl<T: Clone + Default> Default for Table<T> {
    fn default() -> Self {
        Self(vec![T::default(); 256])
    }
}

impl<T> Index<u8> for Table<T> {
    type Output = T;

    fn index(&self, number: u8) -> &T {
        &self.0[usize::from(number)]
    }
}

impl<T> IndexMut<u8> for Table<T> {
    fn index_mut(&mut self, number: u8) -> &mut T {
        &mut self.0[usize::from(number)]
    }
}

#[derive(Clone)]
pub struct World {
    pub vars: Table<u8>,
    pub flags: Table<bool>,
    pub strings: Vec<Vec<u8>>,
    pub item_rooms: Table<u8>,
    /// Ego first. It grows as logics name more.
    pub objects: Vec<Object>,
    /// A bit for each kind of resource with this number that is in memory.
    pub loaded: Table<u8>,
    pub scan_starts: Table<u16>,
    /// With whatever has been added to it, but no animated object.
    pub picture: Pixels,
    /// The pictures that were drawn and overlaid to make it.
    pub pictures_drawn: Vec<u8>,
    pub horizon: u8,
    pub priority_base: Option<u8>,
    pub block: Option<[u8; 4]>,
    pub player_has_control: bool,

    pub bindings: Vec<(Key, u8)>,
    pub holds_keys: bool,
    pub forbids_menu: bool,
    pub accepts_input: bool,
    pub shows_status: bool,
    pub picture_row: u8,
    pub input_row: u8,
    pub status_row: u8,
    pub cursor: Option<u8>,
    /// Ink and paper.
    pub text_colours: (u8, u8),
    /// After `set.simple`, the name under which the game saves with no dialogue.
    pub simple_name: Option<Vec<u8>>,

    /// The number of the file that AGIPAL has chosen.
    pub palette: Option<u8>,
    /// AGI256's visual screen, which is seen in place of the picture's.
    pub colours: Option<Pixels>,
}

impl Default for World {
    fn default() -> Self {
        Self {
            vars: Table::default(),
            flags: Table::default(),
            strings: vec![Vec::new(); STRINGS],
            item_rooms: Table::default(),
            objects: vec![Object::default()],
            loaded: Table::default(),
            scan_starts: Table::default(),
            picture: Pixels(picture::blank()),
            pictures_drawn: Vec::new(),
            horizon: HORIZON,
            priority_base: None,
            block: None,
            player_has_control: true,
            bindings: Vec::new(),
            holds_keys: false,
            forbids_menu: false,
            accepts_input: false,
            shows_status: false,
            picture_row: 1,
            input_row: 23,
            status_row: 0,
            cursor: None,
            text_colours: (15, 0),
            simple_name: None,
            palette: None,
            colours: None,
        }
    }
}

impl World {
    pub fn is_possible(&self) -> bool {
        let tables = [
            self.vars.0.len(),
            self.flags.0.len(),
            self.item_rooms.0.len(),
            self.loaded.0.len(),
            self.scan_starts.0.len(),
        ];
        tables == [256; 5]
            && self.strings.len() == STRINGS
            && (1..=256).contains(&self.objects.len())
            && self.objects.iter().all(Object::is_possible)
            && self.picture.0.len() == picture::WIDTH * picture::HEIGHT
            && self
                .colours
                .as_ref()
                .is_none_or(|colours| colours.0.len() == self.picture.0.len())
    }

    #[inline]
    pub fn object(&mut self, number: u8) -> &mut Object {
        let index = usize::from(number);
        if index >= self.objects.len() {
            self.objects.resize(index + 1, Object::default());
        }
        &mut self.objects[index]
    }

    pub fn string(&self, number: u8) -> &[u8] {
        self.strings
            .get(usize::from(number))
            .map_or(&[], Vec::as_slice)
    }

    pub fn set_string(&mut self, number: u8, text: &[u8]) {
        if let Some(string) = self.strings.get_mut(usize::from(number)) {
            *string = text[..text.len().min(STRING_LENGTH)].into();
        }
    }

    pub fn is_loaded(&self, kind: Kind, number: u8) -> bool {
        self.loaded[number] & 1 << kind as u8 != 0
    }

    pub fn set_loaded(&mut self, kind: Kind, number: u8, is_loaded: bool) {
        self.loaded[number] =
            self.loaded[number] & !(1 << kind as u8) | u8::from(is_loaded) << kind as u8;
    }

    /// What `new.room` and a restart have in common.
    pub fn leave_room(&mut self) {
        let scan_start = self.scan_starts[0];
        (self.loaded, self.scan_starts) = Default::default();
        self.set_loaded(Kind::Logic, 0, true);
        self.scan_starts[0] = scan_start;
        self.objects.iter_mut().for_each(Object::leave_room);
        (self.player_has_control, self.block, self.horizon) = (true, None, HORIZON);
    }
}

impl Agi {
    /// Strings, key bindings and the screen's settings outlast a restart.
    pub(super) fn reset_world(&mut self) {
        let world = &mut self.world;
        (world.vars, world.flags, world.scan_starts) = Default::default();
        world.objects = vec![Object::default()];
        world.leave_room();
        for (number, item) in (0..=255).zip(&self.game.items) {
            world.item_rooms[number] = item.room;
        }
        // A Tandy, with three voices and sixteen colours.
        for (number, value) in [
            (var::FREE_MEMORY, 180),
            (var::COMPUTER, 2),
            (var::VOICES, 3),
            (var::LONGEST_LINE, 41),
            (var::MONITOR, 3),
        ] {
            world.vars[number] = value;
        }
        for number in [flag::NEW_ROOM, flag::SOUND_ON, flag::HAS_NOISE] {
            world.flags[number] = true;
        }
    }
}
