//! The snapshots from which a session can reach any instant of its past.

use crate::{Machine, Micros, SECOND};
use alloc::vec::Vec;

/// With the log beside them, the snapshots stay within 32 MB.
const MAX_BYTES: usize = 24_000_000;

pub struct Mark {
    pub at: Micros,
    /// How many inputs had been taken.
    pub inputs: usize,
    pub snapshot: Vec<u8>,
}

impl Mark {
    pub fn of(machine: &impl Machine, inputs: usize) -> Self {
        Self {
            at: machine.now(),
            inputs,
            snapshot: machine.snapshot(),
        }
    }
}

pub struct History {
    /// Earliest first, from the session's start.
    marks: Vec<Mark>,
    /// One more, which the next replaces.
    pub pin: Option<Mark>,
    /// How much [`Machine::effort`] lies between marks, and how much there was at the last.
    spacing: Micros,
    effort: Micros,
}

impl History {
    pub fn new(machine: &impl Machine) -> Self {
        let marks = Vec::from([Mark::of(machine, 0)]);
        Self {
            marks,
            pin: None,
            spacing: 4 * SECOND,
            effort: machine.effort(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.marks.iter().map(|mark| mark.snapshot.capacity()).sum()
    }

    pub fn note(&mut self, machine: &impl Machine, inputs: usize) {
        let is_new = self
            .marks
            .last()
            .is_some_and(|last| last.at < machine.now());
        if !is_new || machine.effort().abs_diff(self.effort) < self.spacing {
            return;
        }
        self.effort = machine.effort();
        self.marks.push(Mark::of(machine, inputs));
        while self.bytes() > MAX_BYTES && self.marks.len() > 1 {
            let mut is_kept = false;
            self.marks.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
            self.spacing *= 2;
        }
    }

    /// The last at or before a time, or else the first.
    pub fn before(&self, time: Micros) -> &Mark {
        let mark = &self.marks[self.marks.partition_point(|mark| mark.at <= time).max(1) - 1];
        self.pin
            .as_ref()
            .filter(|pin| (mark.at..=time).contains(&pin.at))
            .unwrap_or(mark)
    }

    /// Forgets what came after the present, which is now not going to happen.
    pub fn branch(&mut self, now: Micros, inputs: usize) {
        let is_past = |mark: &Mark| mark.at <= now && mark.inputs <= inputs;
        self.marks.truncate(self.marks.partition_point(is_past));
        self.pin.take_if(|pin| !is_past(pin));
    }
}
