//! The trails' wasm module: where a walker in a maze has been, run by run.
//!
//! A program keeps only where its walker is now. So the visit's recording is played again on a TX-0 of
//! the module's own, which is stopped once in each of the program's frames and looked at. It knows no
//! program: a [`Plan`] says where to stop and what to read. `web/parts/trails` draws the result.
#![warn(missing_docs)]

mod runs;
mod sighting;

use afterglow_devices::computer::{Breakpoint, Computer, Input};
use afterglow_machine::{Machine, Media, Medium, Micros, Recording, SECOND, format::Error};
use afterglow_mirror::Mirror;
use afterglow_tx0::Tx0;
use runs::Trails;
use sighting::{Plan, Sightings};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// One call plays at most so much, which takes a few real milliseconds.
const SLICE: Micros = 2 * SECOND;
/// After a rewind, no more than about this is played again.
const CHECKPOINT_SPACING: Micros = 32 * SECOND;

/// Follows one machine.
#[wasm_bindgen]
pub struct Tracker {
    plan: Plan,
    media: Media,
    mirror: Option<Mirror<Tx0>>,
    sightings: Sightings,
}

#[wasm_bindgen]
impl Tracker {
    /// It has seen nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new(plan: &Ts<Plan>) -> Result<Self, JsError> {
        Ok(Self {
            plan: plan.to_rust()?,
            media: Media::default(),
            mirror: None,
            sightings: Sightings::default(),
        })
    }

    /// Gives it a tape that recordings may name.
    pub fn publish(&mut self, tape: &[u8]) {
        let medium = Medium::new(tape);
        if let Some(mirror) = &mut self.mirror {
            mirror.session.media.publish(medium.clone());
        }
        self.media.publish(medium);
    }

    /// Works towards the end of a recording of the whole visit, and tells whether it is there.
    pub fn follow(&mut self, recording: &[u8]) -> Result<bool, JsError> {
        let model = Recording::model_of(recording)?;
        let recording = Recording::<Input>::from_bytes(recording)?;
        let mut mirror = match self.mirror.take() {
            Some(mirror) if mirror.begins_as(&recording) => mirror,
            _ if Tx0::power_on(&model).is_none() => {
                return Err(JsError::new("trails can be drawn only on the TX-0"));
            }
            _ => {
                self.sightings = Sightings::default();
                Mirror::new(&recording, self.media.clone())?
            }
        };
        if mirror.aim_at(&recording)?.is_some() {
            self.sightings.forget_after(mirror.session.machine().now());
        }
        let has_arrived = self.play_slice(&mut mirror)?;
        self.mirror = Some(mirror);
        Ok(has_arrived)
    }

    /// His runs since he last forgot the maze, as far as it has followed.
    pub fn trails(&self) -> Result<Ts<Trails>, JsError> {
        Ok(Ts::from_rust(&Trails::of(self.sightings.all()))?)
    }
}

impl Tracker {
    fn play_slice(&mut self, mirror: &mut Mirror<Tx0>) -> Result<bool, Error> {
        let slice_end = mirror.session.machine().now() + SLICE;
        while let Some(stop) = mirror.next_stop()? {
            let session = &mut mirror.session;
            let before = session.machine().now();
            if before >= slice_end {
                return Ok(false);
            }
            let machine = session.machine_mut();
            machine.set_breakpoint(Breakpoint::Address(self.plan.frame));
            // Nobody takes the output.
            machine.peripherals_mut().output = Default::default();
            session.run(stop.min(slice_end));

            let machine = session.machine();
            if machine.status().next_address == Some(self.plan.frame) {
                self.sightings.look_at(machine, &self.plan);
            }
            if machine.now() / CHECKPOINT_SPACING > before / CHECKPOINT_SPACING {
                session.checkpoint_if_due();
            }
        }
        Ok(true)
    }
}
