//! What has been typed and punched, and when, so that a rewind can put it back.

use afterglow_devices::typewriter::Impression;
use afterglow_machine::Micros;
use alloc::collections::VecDeque;

/// Over half an hour of a punch that never rests.
const MAX_KEPT: usize = 150_000;

#[derive(Clone, Copy)]
pub enum Keepsake {
    Typed(Impression),
    Punched(u8),
}

#[derive(Default)]
pub struct Keepsakes {
    kept: VecDeque<(Micros, Keepsake)>,
    /// Everything up to this time is there.
    horizon: Micros,
}

impl Keepsakes {
    /// Time has come to `now`. Tells whether its output is new, and not being retraced.
    pub fn reach(&mut self, now: Micros, is_replaying: bool) -> bool {
        if is_replaying && now <= self.horizon {
            return false;
        }
        while self.kept.back().is_some_and(|(at, _)| *at > now) {
            self.kept.pop_back();
        }
        self.horizon = now;
        true
    }

    pub fn keep(&mut self, keepsake: Keepsake) {
        if self.kept.len() == MAX_KEPT {
            self.kept.pop_front();
        }
        self.kept.push_back((self.horizon, keepsake));
    }

    pub fn until(&self, time: Micros) -> impl Iterator<Item = Keepsake> {
        self.kept
            .iter()
            .take_while(move |(at, _)| *at <= time)
            .map(|(_, keepsake)| *keepsake)
    }
}
