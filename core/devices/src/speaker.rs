//! Turns a level that changes in emulated time into audio samples.
//!
//! Once a frame, the host has it [play](Speaker::play) the machine's changes of level, and then takes
//! its [samples](Speaker::samples).

use afterglow_machine::Micros;
use alloc::vec::Vec;
use core::f32::consts::TAU;

const VOLUME: f32 = 0.25;
/// The coupling capacitor passes nothing much below this, in hertz.
const LOW_CUT: f32 = 30.0;
/// In the ratio of a struck bar. The chime's true pitch is not known.
const CHIME: [Partial; 2] = [
    Partial {
        hertz: 1180.0,
        strength: 1.0,
        damping: 5.0,
    },
    Partial {
        hertz: 3253.0,
        strength: 0.3,
        damping: 12.0,
    },
];
const CHIME_SECONDS: f32 = 1.5;

/// The loudspeaker's cone moves to a new level.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LevelChange {
    /// When it moves.
    pub at: Micros,
    /// From 0 to 1.
    pub level: f32,
}

/// One of the tones in a chime.
struct Partial {
    hertz: f32,
    strength: f32,
    /// How many time constants of its fading pass in a second.
    damping: f32,
}

impl Partial {
    fn level_after(&self, seconds: f32) -> f32 {
        let cycles = self.hertz * seconds;
        let phase = 2.0 * (cycles - libm::floorf(cycles)) - 1.0;
        // Two parabolic arches make a wave near enough to a sine for a bell.
        let wave = 4.0 * phase * (1.0 - phase.abs());
        self.strength * libm::expf(-self.damping * seconds) * wave
    }
}

/// A console's loudspeaker, and the chime that a halt rings.
pub struct Speaker {
    rate: f32,
    now: Micros,
    level: f32,
    /// How much of the sample under way has gone by, and the level summed over that part.
    filled: f32,
    area: f32,
    /// The level's slow mean, which the capacitor holds back.
    offset: f32,
    /// The seconds since the chime was struck.
    chime_age: f32,
    /// What has been played, until the host takes it away.
    pub samples: Vec<f32>,
}

impl Speaker {
    /// `rate` is in samples to a real second.
    pub fn new(rate: f32) -> Self {
        Self {
            rate,
            now: 0,
            level: 0.0,
            filled: 0.0,
            area: 0.0,
            offset: 0.0,
            chime_age: CHIME_SECONDS,
            samples: Vec::new(),
        }
    }

    /// Strikes the chime.
    pub fn chime(&mut self) {
        self.chime_age = 0.0;
    }

    /// Plays the changes up to `until`, fitting the emulated time since the last call into so
    /// many real seconds. A machine that is sped up therefore sounds higher.
    pub fn play(&mut self, changes: &[LevelChange], until: Micros, seconds: f32) {
        let microseconds = until.saturating_sub(self.now).max(1);
        let samples_a_microsecond = self.rate * seconds / microseconds as f32;
        for &LevelChange { at, level } in changes {
            self.hold(at, samples_a_microsecond);
            self.level = level;
        }
        self.hold(until, samples_a_microsecond);
    }

    /// Passes over emulated time in silence.
    pub fn skip_to(&mut self, now: Micros) {
        self.now = now;
    }

    /// Each sample is the mean level over its time, which keeps fast toggling from aliasing much.
    fn hold(&mut self, until: Micros, samples_a_microsecond: f32) {
        let mut left = until.saturating_sub(self.now) as f32 * samples_a_microsecond;
        self.now = until;
        while self.filled + left >= 1.0 {
            let part = 1.0 - self.filled;
            let mean = self.area + part * self.level;
            left -= part;
            self.filled = 0.0;
            self.area = 0.0;
            self.offset += (mean - self.offset) * TAU * LOW_CUT / self.rate;
            let sample = VOLUME * (mean - self.offset + self.next_chime_sample());
            self.samples.push(sample);
        }
        self.filled += left;
        self.area += left * self.level;
    }

    fn next_chime_sample(&mut self) -> f32 {
        let age = self.chime_age;
        if age >= CHIME_SECONDS {
            return 0.0;
        }
        self.chime_age += 1.0 / self.rate;
        CHIME.iter().map(|partial| partial.level_after(age)).sum()
    }
}
