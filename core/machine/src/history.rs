//! The snapshots from which a session can reach any instant of its past.
//!
//! To rewind is to restore the last checkpoint before the instant, and replay the log from there.

use crate::{Machine, Micros, SECOND};
use alloc::{vec, vec::Vec};

/// With the log beside them, the snapshots stay within 32 MB.
const MAX_BYTES: usize = 24_000_000;
/// The effort between checkpoints, until there are so many that they must be thinned.
const FIRST_SPACING: Micros = 4 * SECOND;

/// A snapshot, and its place in the session.
pub(crate) struct Checkpoint {
    pub at: Micros,
    /// How many inputs the log held.
    pub inputs: usize,
    pub snapshot: Vec<u8>,
}

impl Checkpoint {
    pub fn of(machine: &impl Machine, inputs: usize) -> Self {
        Self {
            at: machine.now(),
            inputs,
            snapshot: machine.snapshot(),
        }
    }
}

pub(crate) struct History {
    /// Earliest first. The one at the session's start is never dropped.
    checkpoints: Vec<Checkpoint>,
    /// One more, at an instant that the host chose.
    pub pinned: Option<Checkpoint>,
    /// How much [`Machine::effort`] lies between checkpoints.
    spacing: Micros,
    effort_at_last_checkpoint: Micros,
}

impl History {
    pub fn new(machine: &impl Machine) -> Self {
        Self {
            checkpoints: vec![Checkpoint::of(machine, 0)],
            pinned: None,
            spacing: FIRST_SPACING,
            effort_at_last_checkpoint: machine.effort(),
        }
    }

    /// The memory that the checkpoints take.
    pub fn bytes(&self) -> usize {
        self.checkpoints
            .iter()
            .map(|checkpoint| checkpoint.snapshot.capacity())
            .sum()
    }

    /// Adds a checkpoint if the machine has run far enough past the last.
    pub fn add_if_due(&mut self, machine: &impl Machine, inputs: usize) {
        let last = self.checkpoints.last();
        let is_past_last = last.is_some_and(|last| last.at < machine.now());
        let effort = machine.effort().abs_diff(self.effort_at_last_checkpoint);
        if !is_past_last || effort < self.spacing {
            return;
        }
        self.effort_at_last_checkpoint = machine.effort();
        self.checkpoints.push(Checkpoint::of(machine, inputs));
        while self.bytes() > MAX_BYTES && self.checkpoints.len() > 1 {
            self.drop_every_other();
        }
    }

    fn drop_every_other(&mut self) {
        let mut is_kept = false;
        self.checkpoints.retain(|_| {
            is_kept = !is_kept;
            is_kept
        });
        self.spacing *= 2;
    }

    /// The last checkpoint at or before a time, or else the first of all.
    pub fn before(&self, time: Micros) -> &Checkpoint {
        let count = self.checkpoints.partition_point(|each| each.at <= time);
        let regular = &self.checkpoints[count.saturating_sub(1)];
        match &self.pinned {
            Some(pinned) if (regular.at..=time).contains(&pinned.at) => pinned,
            _ => regular,
        }
    }

    /// Forgets what came after this time and this many inputs, which is now not going to happen.
    pub fn forget_after(&mut self, now: Micros, inputs: usize) {
        let is_past = |checkpoint: &Checkpoint| checkpoint.at <= now && checkpoint.inputs <= inputs;
        let kept = self.checkpoints.partition_point(is_past);
        self.checkpoints.truncate(kept);
        self.pinned.take_if(|pinned| !is_past(pinned));
    }
}
