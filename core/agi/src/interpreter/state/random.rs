//! The original's random generator, and the BIOS clock that seeds it. agi-re leaves the generator
//! open, so this follows NAGI's `sys/rand.c`.

use afterglow_machine::{Micros, SECOND};

const DAY: Micros = 86_400 * SECOND;
/// The rate of the PC's timer chip.
const TIMER_HERTZ: u64 = 1_193_182;
/// So many of its counts make one tick of the BIOS clock, which thus has 18.2 in a second.
const COUNTS_PER_TICK: u64 = 65_536;
const TICKS_PER_DAY: u64 = 1_573_040;
const MULTIPLIER: u16 = 0x7c4d;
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

    pub(crate) fn draw(&mut self, now: Micros) -> u8 {
        if self.state == 0 {
            self.state = seed_at(self.time_of_day(now));
            self.seedings = self.seedings.saturating_add(1);
        }
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(1);
        let [low, high] = self.state.to_le_bytes();
        low ^ high
    }

    /// Draws until the remainder by `modulus` is at least `least`, which must be below it.
    pub(crate) fn draw_at_least(&mut self, least: u8, modulus: u16, now: Micros) -> u8 {
        // Re-seeding can close a short loop, which the original leaves only when the clock ticks.
        for _ in 0..MAX_TRIES {
            let number = (u16::from(self.draw(now)) % modulus) as u8;
            if number >= least {
                return number;
            }
        }
        least
    }
}
