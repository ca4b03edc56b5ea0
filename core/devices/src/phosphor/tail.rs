//! When an old dot is redrawn.
//!
//! Once its flash is over, a dot is a tail. It fades so slowly that it need be brought up to date
//! only at a tick, and the fainter it is, the fewer ticks it needs. The tube is cut into bands,
//! whose ticks come by turns: the work is spread evenly, and each frame's lies close together.

use afterglow_machine::{Micros, SECOND};

pub(super) const BANDS: usize = 8;
/// A turn lasts about a sixtieth of a second.
const TURN_BITS: u32 = 14;
/// The turns from one tick to the next, for a bright tail.
const SHORTEST_TICK: u32 = BANDS as u32;
/// A band's ticks come so many turns before those of the one above. That spreads long ticks too.
const STAGGER: u32 = SHORTEST_TICK + 1;
/// A tail's ticks double in length after this time for each level of its charge, and again after
/// twice that. It then fades by about two levels at a tick, which is the least step that is drawn.
const SLOWING: u32 = 1 << 13;

/// A flash has faded to nothing after so many of its time constants.
const FLASH_LIFETIMES: f32 = 6.5;
const MIN_TAIL_AGE: u32 = 260_000;

/// The age at which a dot becomes a tail.
pub(super) fn tail_age(flash_seconds: f32) -> u32 {
    MIN_TAIL_AGE.max((flash_seconds * (FLASH_LIFETIMES * SECOND as f32)) as u32)
}

/// How many turns have begun after one time, up to another.
#[inline(always)]
pub(super) fn turns_between(earlier: Micros, later: Micros) -> Micros {
    (later >> TURN_BITS) - (earlier >> TURN_BITS)
}

/// For a tail that is `age` old at `now`: the age that it is to look, and the turns until its
/// next tick.
#[inline(always)]
pub(super) fn last_tick(now: Micros, age: u32, tail_age: u32, band: u32, charge: u8) -> (u32, u8) {
    let clock = (now as u32).wrapping_add((band * STAGGER) << TURN_BITS);
    let since_tick = |doublings: u32| clock % (SHORTEST_TICK << TURN_BITS << doublings);
    let has_slowed = |doublings: u32| {
        let faint_at = tail_age + doublings * u32::from(charge) * SLOWING;
        u32::from(age >= faint_at + since_tick(doublings))
    };
    let doublings = has_slowed(1) + has_slowed(2);
    let tick = SHORTEST_TICK << doublings;
    let since_tick = since_tick(doublings);
    // A long tick looks ahead, so that it never keeps a tail alight for longer than short ones would.
    let ahead = (tick - SHORTEST_TICK) << TURN_BITS;
    let wait = tick - (since_tick >> TURN_BITS);
    ((age - since_tick).max(tail_age) + ahead, wait as u8)
}
