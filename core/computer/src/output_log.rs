//! What has been typed and punched, and when, so that a rewind can put it back.

use afterglow_devices::typewriter::Impression;
use afterglow_machine::Micros;
use alloc::collections::VecDeque;

/// Over half an hour of a punch that never rests.
const MAX_ENTRIES: usize = 150_000;

#[derive(Clone, Copy)]
pub enum Output {
    Typed(Impression),
    Punched(u8),
}

struct Entry {
    at: Micros,
    output: Output,
}

#[derive(Default)]
pub struct OutputLog {
    entries: VecDeque<Entry>,
    /// Everything up to this time is there.
    horizon: Micros,
}

impl OutputLog {
    /// Time has come to `now`. Tells whether its output is new, and not being retraced.
    pub fn reach(&mut self, now: Micros, is_replaying: bool) -> bool {
        if is_replaying && now <= self.horizon {
            return false;
        }
        while self.entries.back().is_some_and(|entry| entry.at > now) {
            self.entries.pop_back();
        }
        self.horizon = now;
        true
    }

    /// Logs something at the time last reached.
    pub fn add(&mut self, output: Output) {
        if self.entries.len() == MAX_ENTRIES {
            self.entries.pop_front();
        }
        let at = self.horizon;
        self.entries.push_back(Entry { at, output });
    }

    /// All that had been put out by a time, in order.
    pub fn until(&self, time: Micros) -> impl Iterator<Item = Output> {
        self.entries
            .iter()
            .take_while(move |entry| entry.at <= time)
            .map(|entry| entry.output)
    }
}
