//! What the generator and the drive do, noted for a host that keeps a diary of them.

use super::{drive::Drive, random::Draw};
use crate::game::Kind;
use afterglow_machine::Micros;
use alloc::vec::Vec;

/// What the drive reads or writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// A resource, by its kind and number.
    Resource(Kind, u8),
    /// A saved game.
    Save,
}

/// When the drive will be done with each thing, as it has just been given work.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Plan {
    pub motor_until: Micros,
    pub data_until: Micros,
    pub drawing_until: Micros,
    pub spinning_until: Micros,
    /// There is none if the work is only to draw.
    pub subject: Option<Subject>,
}

impl Plan {
    pub fn of(drive: &Drive, subject: Option<Subject>) -> Self {
        Self {
            motor_until: drive.motor_until,
            data_until: drive.data_until,
            drawing_until: drive.drawing_until,
            spinning_until: drive.spinning_until,
            subject,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Deed {
    Draw(Draw),
    Drive(Plan),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct TimedDeed {
    pub time: Micros,
    pub deed: Deed,
}

/// The oldest first. Nothing is noted unless the host has put a list here.
#[derive(Debug, Clone, Default)]
pub(crate) struct Deeds(pub Option<Vec<TimedDeed>>);

impl Deeds {
    pub fn note(&mut self, time: Micros, deed: Deed) {
        if let Some(deeds) = &mut self.0 {
            deeds.push(TimedDeed { time, deed });
        }
    }
}
