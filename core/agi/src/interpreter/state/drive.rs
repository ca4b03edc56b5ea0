//! The floppy drive, and the account of where the time goes.
//!
//! The motor's two times are a speedrunner's, for a Tandy 1000 SL/2. The others are our guesses.

use afterglow_devices::peripherals::MAX_COUNT;
use afterglow_machine::Micros;

/// How long the drive's motor takes to come up to speed.
pub const SPIN_UP: Micros = 1_200_000;
/// How long it goes on turning after it was used.
const SPIN_DOWN: Micros = 1_500_000;
/// A seek, and half a turn.
const SEEK_TIME: Micros = 120_000;
/// On a 360K disk, with its gaps.
const BYTE_TIME: Micros = 50;
/// On an 8086 at 8 MHz.
const PIXEL_TIME: Micros = 20;
/// No picture is charged for more than this.
const MAX_PIXELS: u64 = 500_000;
/// With no floppy, the computer is also a fast one. A picture still takes this long.
const MIN_DRAWING_TIME: Micros = 20_000;

/// What time is spent on. Every microsecond is counted under one of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeCategory {
    /// The player has control of ego.
    Play,
    /// The program has control of ego.
    Cutscene,
    /// The drive is coming up to speed.
    Motor,
    /// A resource or a save is being read or written.
    Data,
    /// Pictures are being drawn.
    RoomLoading,
}

impl TimeCategory {
    /// All five, in the order that reports have them.
    pub const ALL: [Self; 5] = [
        Self::Play,
        Self::Cutscene,
        Self::Motor,
        Self::Data,
        Self::RoomLoading,
    ];

    /// As the command `times` prints it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Cutscene => "cutscene",
            Self::Motor => "motor",
            Self::Data => "data",
            Self::RoomLoading => "room-loading",
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Drive {
    pub is_fitted: bool,
    // The interpreter waits for each of these three in turn.
    pub motor_until: Micros,
    pub data_until: Micros,
    pub drawing_until: Micros,
    pub spinning_until: Micros,
    /// For each [`TimeCategory`], since the game was started.
    pub spent: [Micros; TimeCategory::ALL.len()],
}

/// What a floppy takes for so many bytes, once it is turning.
pub(crate) fn transfer_time(bytes: usize) -> Micros {
    SEEK_TIME + bytes as Micros * BYTE_TIME
}

/// What a computer with a floppy takes to plot so many pixels.
pub(crate) fn drawing_time(pixels: u64) -> Micros {
    pixels.min(MAX_PIXELS) * PIXEL_TIME
}

impl Drive {
    pub fn after_reboot(&self) -> Self {
        Self {
            is_fitted: self.is_fitted,
            ..Self::default()
        }
    }

    pub fn is_valid(&self, now: Micros) -> bool {
        self.busy_until() <= MAX_COUNT
            && self.spinning_until <= MAX_COUNT
            && self.spent.iter().all(|spent| *spent <= now)
    }

    pub fn busy_until(&self) -> Micros {
        self.motor_until
            .max(self.data_until)
            .max(self.drawing_until)
    }

    pub fn is_spinning(&self, now: Micros) -> bool {
        now < self.spinning_until
    }

    pub fn transfer(&mut self, bytes: usize, now: Micros) {
        if !self.is_spinning(now) {
            self.motor_until = now + SPIN_UP;
        }
        self.data_until = self.busy_until().max(now) + transfer_time(bytes);
        self.spinning_until = self.data_until + SPIN_DOWN;
    }

    pub fn draw(&mut self, pixels: u64, now: Micros) {
        let time = if self.is_fitted {
            drawing_time(pixels)
        } else {
            0
        };
        self.drawing_until = self.busy_until().max(now) + time.max(MIN_DRAWING_TIME);
    }

    /// Counts a stretch of time. Whatever part of it the drive is idle goes under `when_idle`.
    pub fn count_time(&mut self, mut from: Micros, to: Micros, when_idle: TimeCategory) {
        let mut count = |category: TimeCategory, until: Micros| {
            let span = until.min(to).saturating_sub(from);
            self.spent[category as usize] += span;
            from += span;
        };
        count(TimeCategory::Motor, self.motor_until);
        count(TimeCategory::Data, self.data_until);
        count(TimeCategory::RoomLoading, self.drawing_until);
        count(when_idle, to);
    }
}
