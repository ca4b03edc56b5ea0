//! How Sierra's interpreters differ, after the chapter "Version Profiles".
//!
//! A game has one [`Profile`], and the interpreter asks it wherever the versions disagree. Each
//! question below stands under the name of the chapter that gives its rule.

/// A family of interpreters that behave alike, the oldest first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Profile {
    /// 2.089.
    V2089,
    /// 2.230.
    V2230,
    /// 2.272.
    V2272,
    /// 2.411.
    V2411,
    /// 2.440.
    V2440,
    /// 2.917, which a version 2 game gets if it states none.
    #[default]
    V2917,
    /// 2.936.
    V2936,
    /// 3.002.086.
    V3086,
    /// 3.002.102, and also 3.002.149, which differs only in limits that we do not keep.
    V3102,
}

use Profile::*;

impl Profile {
    /// From a version without its dots, such as 2917. One that agi-re does not describe gets a
    /// neighbour's profile, which is a guess.
    pub fn of(version: u32) -> Self {
        match version {
            ..=2089 => V2089,
            2090..=2230 => V2230,
            2231..2400 => V2272,
            2400..=2411 => V2411,
            2412..2900 => V2440,
            2900..2936 => V2917,
            2936..3_000_000 => V2936,
            3_000_000..=3_002_086 => V3086,
            _ => V3102,
        }
    }

    // "Logic Bytecode"

    /// Whether `quit` has an argument, which says whether to ask first.
    pub(crate) fn quit_can_ask(self) -> bool {
        self >= V2272
    }

    /// Whether `restart.game` asks first even when f16 is set.
    pub(crate) fn restart_always_asks(self) -> bool {
        self == V2411
    }

    /// Whether `show.pic` clears f15, the flag that leaves a window open.
    pub(crate) fn show_pic_clears_f15(self) -> bool {
        self >= V2411
    }

    /// Whether `distance` keeps only its low 8 bits. Otherwise it stops at 254.
    pub(crate) fn distance_wraps(self) -> bool {
        self <= V2272
    }

    // "Object Behavior"

    /// Whether `stop.motion` and `start.motion` end an object's wandering, following or moving.
    pub(crate) fn stop_and_start_end_motion(self) -> bool {
        self >= V2272
    }

    /// Whether `move.obj` sets the object's direction at once, and not in the next cycle.
    pub(crate) fn move_obj_steers_at_once(self) -> bool {
        self >= V2411
    }

    /// Whether an object faces its direction only when it is about to step, and not in every cycle.
    pub(crate) fn turns_only_to_step(self) -> bool {
        self >= V2411
    }

    /// Whether a view of more than four loops faces its direction, given the flag f20.
    pub(crate) fn turns_many_loops(self, f20: bool) -> bool {
        match self {
            V2936 | V3086 => true,
            V3102 => f20,
            _ => false,
        }
    }

    /// Whether an object at x = 0 touches the left edge. Otherwise it must try to pass it.
    pub(crate) fn reaching_left_edge_counts(self) -> bool {
        self == V3086
    }

    /// Whether objects that `stop.update` has stopped are drawn by depth, and not by number.
    pub(crate) fn sorts_stopped_objects(self) -> bool {
        self > V2089
    }

    /// Whether an object of fixed priority is drawn after the others. Otherwise it is drawn as if
    /// it stood at the top of its priority's band.
    pub(crate) fn draws_fixed_priority_last(self) -> bool {
        self >= V2936
    }

    // "View Resources and Cel Drawing"

    /// Whether a loop's header says that it is mirrored. Otherwise each cel's does.
    pub(crate) fn mirrors_whole_loops(self) -> bool {
        self == V2230
    }

    // "Input, Text, Menus, and Inventory"

    /// How many strings `parse` can read.
    pub(crate) fn strings(self) -> u8 {
        if self <= V2272 { 6 } else { 12 }
    }

    /// Whether `said` knows the word group that matches all the remaining words.
    pub(crate) fn knows_rest_of_line(self) -> bool {
        self > V2089
    }

    /// Whether the inventory can let the player choose an item.
    pub(crate) fn can_choose_items(self) -> bool {
        self >= V2411
    }
}
