//! Text that a game shows just before it loads a room. Its author counted on the floppy to leave
//! it there long enough to read.
//!
//! None of this is in the machine's state: it only tells the host how long to wait.

use super::drive::SPIN_UP;
use afterglow_machine::{Micros, SECOND};

/// Text that is older than this was not put there for the load.
const LATELY: Micros = 150_000;
/// A reader needs no longer than this, and so much more for each character.
const GLANCE: Micros = SECOND;
const CHARACTER_TIME: Micros = 60_000;

#[derive(Debug, Clone, Default)]
pub struct Glimpse {
    shown_at: Option<Micros>,
    characters: usize,
    /// What a floppy would have taken since.
    loading: Micros,
}

impl Glimpse {
    fn is_fresh(&self, now: Micros) -> bool {
        self.shown_at
            .is_some_and(|at| now.saturating_sub(at) <= LATELY)
    }

    /// For text that waits for no key.
    pub(super) fn show(&mut self, text: &[u8], now: Micros) {
        if !self.is_fresh(now) {
            *self = Self::default();
        }
        self.characters = self.characters.saturating_add(text.trim_ascii().len());
        self.shown_at = (self.characters > 0).then_some(now);
    }

    pub(super) fn load(&mut self, time: Micros) {
        self.loading = self.loading.saturating_add(time);
    }

    /// A picture has been drawn, and is about to cover the text. Gives how long that should wait.
    pub(super) fn end(&mut self, drawing: Micros, now: Micros) -> Micros {
        let is_for_a_load = self.is_fresh(now) && self.loading > 0;
        let Self {
            characters,
            loading,
            ..
        } = core::mem::take(self);
        let reading = GLANCE + characters.min(1000) as Micros * CHARACTER_TIME;
        if is_for_a_load {
            reading.min(loading.saturating_add(SPIN_UP + drawing))
        } else {
            0
        }
    }
}
