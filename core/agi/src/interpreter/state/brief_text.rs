//! Text that a game shows just before it loads a room. Its author counted on the floppy to leave
//! it there long enough to read.
//!
//! None of this is in a snapshot: it only tells the host how long to wait. The times are our
//! guesses.

use super::drive::SPIN_UP;
use afterglow_machine::{Micros, SECOND};

/// Text that is older than this was not put there for the load.
const MAX_AGE: Micros = 150_000;
/// A reader needs no longer than this, and [`CHARACTER_TIME`] more for each character.
const BASE_READING_TIME: Micros = SECOND;
const CHARACTER_TIME: Micros = 60_000;
const MAX_CHARACTERS: usize = 1000;

#[derive(Debug, Clone, Default)]
pub(crate) struct BriefText {
    shown_at: Option<Micros>,
    characters: usize,
    /// What a floppy would have taken since it was shown.
    loading_time: Micros,
}

impl BriefText {
    fn is_recent(&self, now: Micros) -> bool {
        self.shown_at
            .is_some_and(|time| now.saturating_sub(time) <= MAX_AGE)
    }

    /// The game has shown text that waits for no key.
    pub fn note_text(&mut self, text: &[u8], now: Micros) {
        if !self.is_recent(now) {
            self.forget();
        }
        self.characters = self.characters.saturating_add(text.trim_ascii().len());
        self.shown_at = (self.characters > 0).then_some(now);
    }

    pub fn note_loading(&mut self, time: Micros) {
        self.loading_time = self.loading_time.saturating_add(time);
    }

    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// How long a picture that has just been drawn should wait before it covers the text.
    pub fn reading_time(&self, drawing_time: Micros, now: Micros) -> Micros {
        if !self.is_recent(now) || self.loading_time == 0 {
            return 0;
        }
        let characters = self.characters.min(MAX_CHARACTERS) as Micros;
        let reader_needs = BASE_READING_TIME + characters * CHARACTER_TIME;
        let floppy_takes = self.loading_time.saturating_add(SPIN_UP + drawing_time);
        reader_needs.min(floppy_takes)
    }
}
