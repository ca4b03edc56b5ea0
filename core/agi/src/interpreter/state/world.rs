//! Everything that a saved game holds: the chapter "Core Runtime State".

use super::{
    display::Colours,
    object::{EGO, Object},
};
use crate::{game::Kind, geometry::Point, keys::Key, resource::picture};
use alloc::{vec, vec::Vec};
use core::ops::{Index, IndexMut};

/// How many things of one kind a logic can name, since it does so with a byte.
const BYTE_VALUES: usize = 256;
/// Twice as many as the original has.
const STRINGS: usize = 24;
pub(crate) const STRING_LENGTH: usize = 40;
pub(crate) const DEFAULT_HORIZON: u8 = 36;

/// An entry for every value of a byte, so that no logic can reach outside it.
#[derive(Clone)]
pub(crate) struct ByteIndexed<T>(pub Vec<T>);

impl<T> ByteIndexed<T> {
    fn is_valid(&self) -> bool {
        self.0.len() == BYTE_VALUES
    }
}

impl<T: Clone + Default> Default for ByteIndexed<T> {
    fn default() -> Self {
        Self(vec![T::default(); BYTE_VALUES])
    }
}

impl<T> Index<u8> for ByteIndexed<T> {
    type Output = T;

    fn index(&self, number: u8) -> &T {
        &self.0[usize::from(number)]
    }
}

impl<T> IndexMut<u8> for ByteIndexed<T> {
    fn index_mut(&mut self, number: u8) -> &mut T {
        &mut self.0[usize::from(number)]
    }
}

/// The rectangle of the command `block`, whose border objects cannot cross. All four edges lie
/// outside it.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub left: u8,
    pub top: u8,
    pub right: u8,
    pub bottom: u8,
}

impl Block {
    pub fn contains(self, point: Point) -> bool {
        point.x > self.left.into()
            && point.x < self.right.into()
            && point.y > self.top.into()
            && point.y < self.bottom.into()
    }
}

/// A key that `set.key` has made fire a controller.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Binding {
    pub key: Key,
    pub controller: u8,
}

#[derive(Clone)]
pub(crate) struct World {
    pub vars: ByteIndexed<u8>,
    pub flags: ByteIndexed<bool>,
    pub strings: Vec<Vec<u8>>,
    pub item_rooms: ByteIndexed<u8>,
    /// Ego is first. It grows as logics name more.
    pub objects: Vec<Object>,
    /// For each number, a bit for each kind of resource that is in memory.
    pub loaded: ByteIndexed<u8>,
    /// The offset at which each logic begins when it is called. `set.scan.start` moves it.
    pub scan_starts: ByteIndexed<u16>,
    /// The picture's pixels, with whatever has been added to it, but no animated object.
    pub picture: Vec<u8>,
    /// The numbers of the pictures that were drawn and overlaid to make it.
    pub pictures_drawn: Vec<u8>,
    /// Objects stay below this row.
    pub horizon: u8,
    /// After `set.pri.base`, the row at which the priority bands begin.
    pub priority_base: Option<u8>,
    pub block: Option<Block>,
    /// The direction keys move ego.
    pub player_has_control: bool,

    pub bindings: Vec<Binding>,
    /// After `hold.key`, ego walks only while a key is held.
    pub holds_keys: bool,
    pub forbids_menu: bool,
    pub accepts_input: bool,
    pub shows_status: bool,
    // The rows of text at which these three stand on the display.
    pub picture_row: u8,
    pub input_row: u8,
    pub status_row: u8,
    /// The character that follows what is being typed.
    pub cursor: Option<u8>,
    pub text_colours: Colours,
    /// After `set.simple`, the name under which the game saves with no dialogue.
    pub simple_name: Option<Vec<u8>>,

    /// The number of the file that AGIPAL has chosen.
    pub palette: Option<u8>,
    /// AGI256's visual screen, which is seen in place of the picture's.
    pub colours_256: Option<Vec<u8>>,
}

impl Default for World {
    fn default() -> Self {
        Self {
            vars: ByteIndexed::default(),
            flags: ByteIndexed::default(),
            strings: vec![Vec::new(); STRINGS],
            item_rooms: ByteIndexed::default(),
            objects: vec![Object::default()],
            loaded: ByteIndexed::default(),
            scan_starts: ByteIndexed::default(),
            picture: picture::blank(),
            pictures_drawn: Vec::new(),
            horizon: DEFAULT_HORIZON,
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
            text_colours: Colours::WHITE_ON_BLACK,
            simple_name: None,
            palette: None,
            colours_256: None,
        }
    }
}

impl World {
    pub fn is_valid(&self) -> bool {
        let is_whole_screen = |pixels: &Vec<u8>| pixels.len() == picture::WIDTH * picture::HEIGHT;
        self.vars.is_valid()
            && self.flags.is_valid()
            && self.item_rooms.is_valid()
            && self.loaded.is_valid()
            && self.scan_starts.is_valid()
            && self.strings.len() == STRINGS
            && (1..=BYTE_VALUES).contains(&self.objects.len())
            && self.objects.iter().all(Object::is_valid)
            && is_whole_screen(&self.picture)
            && self.colours_256.as_ref().is_none_or(is_whole_screen)
    }

    pub fn ego(&self) -> &Object {
        &self.objects[usize::from(EGO)]
    }

    /// The object with that number, which is made if no logic has named it before.
    #[inline]
    pub fn object(&mut self, number: u8) -> &mut Object {
        let index = usize::from(number);
        if index >= self.objects.len() {
            self.objects.resize(index + 1, Object::default());
        }
        &mut self.objects[index]
    }

    /// The numbers of the objects that each cycle moves and animates.
    pub fn active_objects(&self) -> Vec<u8> {
        let mut numbers = Vec::new();
        for (number, object) in self.objects.iter().enumerate() {
            if object.is_active() {
                numbers.push(number as u8);
            }
        }
        numbers
    }

    /// One that does not exist is empty.
    pub fn string(&self, number: u8) -> &[u8] {
        self.strings
            .get(usize::from(number))
            .map_or(&[], Vec::as_slice)
    }

    pub fn set_string(&mut self, number: u8, text: &[u8]) {
        if let Some(string) = self.strings.get_mut(usize::from(number)) {
            *string = text.to_vec();
            string.truncate(STRING_LENGTH);
        }
    }

    pub fn controller_for(&self, key: Key) -> Option<u8> {
        let binding = self.bindings.iter().find(|binding| binding.key == key)?;
        Some(binding.controller)
    }

    pub fn is_loaded(&self, kind: Kind, number: u8) -> bool {
        self.loaded[number] & bit_for(kind) != 0
    }

    pub fn mark_loaded(&mut self, kind: Kind, number: u8) {
        self.loaded[number] |= bit_for(kind);
    }

    pub fn discard(&mut self, kind: Kind, number: u8) {
        self.loaded[number] &= !bit_for(kind);
    }

    /// What `new.room` and a restart have in common. Only logic 0 stays in memory.
    pub fn leave_room(&mut self) {
        self.loaded.0.fill(0);
        self.mark_loaded(Kind::Logic, 0);
        self.scan_starts.0[1..].fill(0);
        for object in &mut self.objects {
            object.leave_room();
        }
        self.player_has_control = true;
        self.block = None;
        self.horizon = DEFAULT_HORIZON;
    }
}

fn bit_for(kind: Kind) -> u8 {
    1 << kind as u8
}
