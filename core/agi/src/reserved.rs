//! The variables and flags that the interpreter itself reads or writes.
//!
//! agi-re gives each in the chapter of the part that uses it. "Core Runtime State", under
//! "Top-level cycle order", says when most of them are cleared.

/// Variables, by number.
pub(crate) mod var {
    pub const ROOM: u8 = 0;
    pub const PREVIOUS_ROOM: u8 = 1;
    /// The edge of the picture that ego has touched, or 0.
    pub const EGO_EDGE: u8 = 2;
    pub const SCORE: u8 = 3;
    /// The object, other than ego, that has touched an edge.
    pub const EDGE_OBJECT: u8 = 4;
    /// The edge that it touched.
    pub const OBJECT_EDGE: u8 = 5;
    pub const EGO_DIRECTION: u8 = 6;
    pub const MAX_SCORE: u8 = 7;
    /// In pages of 256 bytes.
    pub const FREE_MEMORY: u8 = 8;
    /// Which word of the entered line is not in the dictionary, counted from 1.
    pub const UNKNOWN_WORD: u8 = 9;
    /// The game's speed: how many twentieths of a second a cycle lasts.
    pub const CYCLE_TICKS: u8 = 10;
    pub const SECONDS: u8 = 11;
    pub const MINUTES: u8 = 12;
    pub const HOURS: u8 = 13;
    pub const DAYS: u8 = 14;
    /// The view that ego had when it left the last room.
    pub const EGO_VIEW: u8 = 16;
    /// The key that was pressed in this cycle.
    pub const KEY: u8 = 19;
    pub const COMPUTER: u8 = 20;
    /// After how many half seconds the next window closes by itself. At 0, it waits for a key.
    pub const WINDOW_TIME: u8 = 21;
    pub const VOICES: u8 = 22;
    pub const ATTENUATION: u8 = 23;
    pub const MAX_INPUT_LENGTH: u8 = 24;
    pub const CHOSEN_ITEM: u8 = 25;
    pub const MONITOR: u8 = 26;
    /// Only in the fan patch AGI Mouse, as are the next two.
    pub const MOUSE_BUTTON: u8 = 27;
    pub const MOUSE_X: u8 = 28;
    pub const MOUSE_Y: u8 = 29;
}

/// Flags, by number.
pub(crate) mod flag {
    /// All of ego's baseline is on water.
    pub const ON_WATER: u8 = 0;
    /// No pixel of ego can be seen.
    pub const EGO_HIDDEN: u8 = 1;
    /// The player has entered a line in this cycle.
    pub const LINE_ENTERED: u8 = 2;
    /// Ego's baseline touches a signal line.
    pub const ON_SIGNAL: u8 = 3;
    /// A `said` test has matched the entered line, so no other will.
    pub const LINE_ACCEPTED: u8 = 4;
    /// This is the first cycle in a room.
    pub const NEW_ROOM: u8 = 5;
    pub const RESTARTED: u8 = 6;
    pub const SOUND_ON: u8 = 9;
    /// The computer has a noise voice.
    pub const HAS_NOISE: u8 = 11;
    pub const RESTORED: u8 = 12;
    /// The inventory lets the player choose an item.
    pub const CHOOSES_ITEMS: u8 = 13;
    pub const MENU_ALLOWED: u8 = 14;
    /// The next window stays open while the game goes on.
    pub const LEAVES_WINDOW: u8 = 15;
    /// `restart.game` does not ask first.
    pub const RESTARTS_UNASKED: u8 = 16;
    /// In the last versions, a view of more than four loops faces its direction.
    pub const LOOPS_BY_DIRECTION: u8 = 20;
}

/// The values of [`var::EGO_EDGE`] and [`var::OBJECT_EDGE`]: "Object Behavior", under "Movement
/// proposal and screen boundaries".
pub(crate) mod edge {
    /// Or the horizon.
    pub const TOP: u8 = 1;
    pub const RIGHT: u8 = 2;
    pub const BOTTOM: u8 = 3;
    pub const LEFT: u8 = 4;
}
