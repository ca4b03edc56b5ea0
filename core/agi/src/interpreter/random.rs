//! The original's random generator, and the BIOS clock that seeds it.

use afterglow_machine::{Micros, SECOND};

pub const DAY: Micros = 86_400 * SECOND;
/// The timer chip's clock, of which 65,536 make a tick.
const TIMER_HERTZ: u64 = 1_193_182;
const TICKS_A_DAY: u64 = 1_573_040;

/// What a first draw would take from the clock at a time of day.
pub fn seed_at(time_of_day: Micros) -> u16 {
    (time_of_day % DAY * TIMER_HERTZ / (65_536 * SECOND) % TICKS_A_DAY) as u16
}

/// When a tick of the day begins. Its low 16 bits are its seed.
pub fn time_of_tick(tick: u32) -> Option<Micros> {
    let tick = u64::from(tick);
    (tick < TICKS_A_DAY).then(|| (tick * 65_536 * SECOND).div_ceil(TIMER_HERTZ))
}

#[derive(Debug, Clone, Default)]
pub struct Random {
    /// At 0, the next draw reads the clock.
    pub state: u16,
    /// The time of day at power-on.
    pub(super) clock: Micros,
    /// How many draws have read the clock.
    pub seedings: u32,
}

impl Random {
    pub(super) fn unseeded(&self) -> Self {
        Self {
            clock: self.clock,
            ..Self::default()
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.clock < DAY
    }

    pub(super) fn set_clock(&mut self, time_of_day: Micros, now: Micros) {
        self.clock = (time_of_day % DAY + DAY - now % DAY) % DAY;
    }

    pub(super) fn time_of_day(&self, now: Micros) -> Micros {
        (self.clock + now) % DAY
    }

    pub(super) fn draw(&mut self, now: Micros) -> u8 {
        if self.state == 0 {
            self.state = seed_at(self.time_of_day(now));
            self.seedings = self.seedings.saturating_add(1);
        }
        self.state = self.state.wrapping_mul(31821).wrapping_add(1);
        (self.state >> 8 ^ self.state) as u8
    }

    /// Draws until the remainder by `modulus` is at least `least`, which must be below it.
    pub(super) fn draw_at_least(&mut self, least: u8, modulus: u16, now: Micros) -> u8 {
        // Re-seeding can close a short loop, which the original leaves only when the clock ticks.
        let mut draws = (0..1000).map(|_| (u16::from(self.draw(now)) % modulus) as u8);
        draws.find(|number| *number >= least).unwrap_or(least)
    }
}
