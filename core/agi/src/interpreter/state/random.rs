//! The original's random generator, and the BIOS clock that seeds it. agi-re leaves the generator
//! open, so this follows NAGI's `sys/rand.c`.

use super::deeds::{Deed, Deeds};
use afterglow_machine::{Micros, SECOND};

const DAY: Micros = 86_400 * SECOND;
/// The rate of the PC's timer chip.
const TIMER_HERTZ: u64 = 1_193_182;
/// So many of its counts make one tick of the BIOS clock, which thus has 18.2 in a second.
const COUNTS_PER_TICK: u64 = 65_536;
const TICKS_PER_DAY: u64 = 1_573_040;
/// Each draw multiplies the state by this, and adds 1.
pub const MULTIPLIER: u16 = 0x7c4d;
const MAX_TRIES: usize = 1000;

/// The state that a first draw would take from the clock at a time of day.
pub fn seed_at(time_of_day: Micros) -> u16 {
    let ticks = (time_of_day % DAY) * TIMER_HERTZ / (COUNTS_PER_TICK * SECOND);
    (ticks % TICKS_PER_DAY) as u16
}

/// The time of day at which a tick begins, if a day has so many. A tick's low 16 bits are its seed.
pub fn time_of_tick(tick: u32) -> Option<Micros> {
    let tick = u64::from(tick);
    if tick >= TICKS_PER_DAY {
        return None;
    }
    Some((tick * COUNTS_PER_TICK * SECOND).div_ceil(TIMER_HERTZ))
}

/// The numbers that a draw chooses among.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choices {
    /// The first of them.
    pub least: u8,
    /// How many there are.
    pub count: u16,
    /// Where `random` puts the number. There is none for `wander` and `follow.ego`.
    pub variable: Option<u8>,
}

impl Choices {
    /// From 0, for an object's motion.
    pub const fn below(count: u16) -> Self {
        Self {
            least: 0,
            count,
            variable: None,
        }
    }
}

/// One step of the generator.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Draw {
    /// The state that it begins with.
    pub before: u16,
    /// That state has just been read from the clock.
    pub is_from_clock: bool,
    /// What it chooses among.
    pub choices: Choices,
}

impl Draw {
    /// The state that it leaves.
    pub fn after(self) -> u16 {
        self.before.wrapping_mul(MULTIPLIER).wrapping_add(1)
    }

    /// The exclusive or of that state's two halves.
    pub fn byte(self) -> u8 {
        let [low, high] = self.after().to_le_bytes();
        low ^ high
    }

    /// The one that it chooses.
    pub fn number(self) -> u8 {
        let remainder = u16::from(self.byte()) % self.choices.count.max(1);
        self.choices.least.wrapping_add(remainder as u8)
    }
}

/// The generator behind `random`, `wander` and `follow.ego`.
#[derive(Debug, Clone, Default)]
pub struct Random {
    /// While this is 0, the next draw first sets it from the clock.
    pub state: u16,
    /// The time of day at power-on.
    pub(crate) clock: Micros,
    /// How many draws have read the clock.
    pub seedings: u32,
}

impl Random {
    pub(crate) fn after_reboot(&self) -> Self {
        Self {
            clock: self.clock,
            ..Self::default()
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.clock < DAY
    }

    pub(crate) fn set_clock(&mut self, time_of_day: Micros, now: Micros) {
        self.clock = (time_of_day % DAY + DAY - now % DAY) % DAY;
    }

    pub(crate) fn time_of_day(&self, now: Micros) -> Micros {
        (self.clock + now) % DAY
    }

    /// The draw that it would make at that time.
    pub fn next_draw(&self, choices: Choices, now: Micros) -> Draw {
        let is_from_clock = self.state == 0;
        let before = if is_from_clock {
            seed_at(self.time_of_day(now))
        } else {
            self.state
        };
        Draw {
            before,
            is_from_clock,
            choices,
        }
    }

    pub(crate) fn draw(&mut self, choices: Choices, now: Micros, deeds: &mut Deeds) -> u8 {
        let draw = self.next_draw(choices, now);
        self.state = draw.after();
        self.seedings = self.seedings.saturating_add(draw.is_from_clock.into());
        deeds.note(now, Deed::Draw(draw));
        draw.number()
    }

    /// Draws until the remainder by `modulus` is at least `least`, which must be below it.
    pub(crate) fn draw_at_least(
        &mut self,
        least: u8,
        modulus: u16,
        now: Micros,
        deeds: &mut Deeds,
    ) -> u8 {
        // Re-seeding can close a short loop, which the original leaves only when the clock ticks.
        for _ in 0..MAX_TRIES {
            let number = self.draw(Choices::below(modulus), now, deeds);
            if number >= least {
                return number;
            }
        }
        least
    }
}
