//! How far a sound has been played: "Sound Resources and Playback", under "Tick schedule".

use crate::resource::sound::{Note, VOICES};
use afterglow_machine::Micros;

#[derive(Clone)]
pub(crate) struct Playback {
    /// The number of the sound.
    pub sound: u8,
    /// The flag to set when it is over.
    pub flag: u8,
    pub next_tick_at: Micros,
    pub voices: [Voice; VOICES],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Voice {
    /// Which of its notes it is at.
    pub note: u16,
    /// The ticks since that note began.
    pub age: u16,
}

/// What one voice plays in one tick.
#[derive(Clone, Copy)]
pub(crate) struct Sounding {
    pub note: Note,
    /// The ticks since the note began.
    pub age: u16,
}

impl Voice {
    /// Moves on by one tick. `None` once it has played all its notes.
    pub fn tick(&mut self, notes: &[Note]) -> Option<Sounding> {
        if let Some(note) = notes.get(usize::from(self.note))
            && self.age >= note.ticks
        {
            self.note += 1;
            self.age = 0;
        }
        let age = self.age;
        self.age = age.saturating_add(1);
        let note = *notes.get(usize::from(self.note))?;
        Some(Sounding { note, age })
    }

    /// What the last tick gave. `None` before the first.
    pub fn sounding(self, notes: &[Note]) -> Option<Sounding> {
        let note = *notes.get(usize::from(self.note))?;
        let age = self.age.checked_sub(1)?;
        Some(Sounding { note, age })
    }
}
