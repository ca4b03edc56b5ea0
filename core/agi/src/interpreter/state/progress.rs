//! Where the interpreter is in its cycle and in its logics, and when it will go on.

use afterglow_devices::peripherals::MAX_COUNT;
use afterglow_machine::{Micros, SECOND};
use alloc::string::String;

/// The interpreter's own clock ticks twenty times a second.
pub(crate) const TICK: Micros = SECOND / 20;
/// Far above any count of effort or of sleeps that the interpreter reaches, and far below an
/// overflow.
const MAX_VALID_COUNT: u32 = 1 << 30;

/// What work adds to [`Timing::effort`].
///
/// These are not the original's speeds. They are our guesses at the host's work, so that no logic
/// can do much of it while emulated time stands still. Recordings depend on them.
pub(crate) mod effort {
    /// For each action, test and jump.
    pub const COMMAND: u32 = 1;
    pub const TEXT_COMMAND: u32 = 10;
    pub const REDRAW: u32 = 10;
    pub const NEW_ROOM: u32 = 500;
    pub const PICTURE: u32 = 500;
    pub const SAVE_OR_RESTORE: u32 = 2000;

    // So many of each of these cost 1.
    pub const PIXELS_SHOWN: u32 = 256;
    pub const WORDS_SEARCHED: u32 = 16;
    pub const PLACES_TRIED: usize = 16;
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Phase {
    /// There is no game, or it has quit.
    #[default]
    Ended,
    /// Between two cycles.
    Resting,
    /// The menu, if it was asked for, has been opened. Keys come next.
    Polling,
    /// The logics are running.
    Logic,
    /// The game has stopped, for this reason.
    Faulted(String),
}

/// A logic that is running.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub logic: u8,
    /// The offset of the command that is under way.
    pub current: u16,
    /// The offset of the next command.
    pub next: u16,
    /// It was loaded only for this call, and is discarded when it returns.
    pub is_temporary: bool,
}

/// One command of one logic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct CodeAddress {
    pub logic: u8,
    pub offset: u16,
}

/// What the status line shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Status {
    pub score: u8,
    pub is_sound_on: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Timing {
    /// How many have ended since the game was started.
    pub cycles: u64,
    /// Ticks count from here.
    pub booted_at: Micros,
    pub cycle_began: Option<Micros>,
    /// When the game's clock next gains a second.
    pub next_second: Micros,
    /// A logic that works long, or loops, is put to sleep for a moment.
    pub asleep_until: Micros,
    /// The work that has been done in this cycle since the last sleep.
    pub effort: u32,
    /// How often it has slept since it last looked for a key or waited for anything.
    pub sleeps: u32,
    /// This cycle's last `have.key` that found none.
    pub looked_for_key: Option<CodeAddress>,
    /// As it was before this cycle's logics. If they change it, the status line is drawn again.
    pub status: Status,
}

impl Timing {
    pub fn beginning_at(now: Micros) -> Self {
        Self {
            booted_at: now,
            next_second: now + SECOND,
            ..Self::default()
        }
    }

    pub fn is_valid(&self, now: Micros) -> bool {
        let counts = [now, self.cycles, self.asleep_until, self.next_second];
        let since_boot = self.booted_at..=now;
        counts.iter().all(|count| *count <= MAX_COUNT)
            && self.booted_at <= now
            && self
                .cycle_began
                .is_none_or(|began| since_boot.contains(&began))
            && self.effort < MAX_VALID_COUNT
            && self.sleeps < MAX_VALID_COUNT
    }

    /// It never cuts a sleep short.
    pub fn sleep_until(&mut self, time: Micros) {
        self.asleep_until = self.asleep_until.max(time);
    }
}
