//! A computer and its scope, with no console, session, pen or sound.
//!
//! It is a small part of a machine's own module, so a screen that stands alone in a page can move
//! while that is still on its way. It begins from a recording of the exhibit's opening commands.
//! The same inputs give the same state, so the whole machine then takes over where this has got to.
//! `web/element/glimpse.ts` drives it.
#![warn(missing_docs)]

use afterglow_devices::{
    computer::{Computer, Input},
    phosphor::Phosphor,
};
use afterglow_machine::{Media, Medium, Micros, Recording, SECOND};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use js_sys::Uint8Array;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::ImageData;

/// Output is gathered at least this often, so that it cannot pile up.
const SLICE: Micros = SECOND / 10;

/// Either computer, and the face of its scope.
trait Shining {
    /// Lets so much time pass.
    fn pass(&mut self, time: Micros);
    fn now(&self) -> Micros;
    fn phosphor(&mut self) -> &mut Phosphor;
}

struct Scope<C> {
    computer: C,
    phosphor: Phosphor,
}

impl<C: Computer> Shining for Scope<C> {
    fn pass(&mut self, time: Micros) {
        let until = self.now() + time;
        while self.now() < until {
            self.computer.run(until.min(self.now() + SLICE));
            let output = std::mem::take(&mut self.computer.peripherals_mut().output);
            for flash in output.flashes {
                self.phosphor.expose(flash);
            }
        }
    }

    fn now(&self) -> Micros {
        self.computer.now()
    }

    fn phosphor(&mut self) -> &mut Phosphor {
        &mut self.phosphor
    }
}

/// What a computer is started with.
struct Opening {
    recording: Recording<Input>,
    media: Media,
    /// For [`Phosphor::set_steadiness`].
    hold: Micros,
}

impl Opening {
    /// Plays it to its end, if it is of this computer.
    fn play<C: Computer + 'static>(&self) -> Option<Box<dyn Shining>> {
        let mut scope = Scope {
            computer: C::power_on(&self.recording.model)?,
            phosphor: Phosphor::new(C::TUBE),
        };
        scope.phosphor.set_steadiness(self.hold);
        for (wait, input) in &self.recording.inputs {
            scope.pass(*wait);
            scope.computer.apply(input, &self.media).ok()?;
        }
        scope.pass(self.recording.rest);
        Some(Box::new(scope))
    }
}

/// A computer that can only be watched.
#[wasm_bindgen]
pub struct Glimpse {
    scope: Box<dyn Shining>,
    opened_at: Micros,
}

#[wasm_bindgen]
impl Glimpse {
    /// Stands at the end of a recording from power-on, which names some of `tapes`; or gives nothing,
    /// if it cannot be played.
    pub fn open(recording: &[u8], tapes: Vec<Uint8Array>, hold_ms: u32) -> Option<Glimpse> {
        let opening = Opening {
            recording: Recording::from_bytes(recording).ok()?,
            media: Media::new(tapes.iter().map(|tape| Medium::new(&tape.to_vec()))),
            hold: Micros::from(hold_ms) * 1000,
        };
        let scope = opening.play::<Tx0>().or_else(|| opening.play::<Pdp1>())?;
        let opened_at = scope.now();
        Some(Self { scope, opened_at })
    }

    /// Asks for a picture so many pixels wide, and gives the width that it will have.
    pub fn resize(&mut self, pixels: usize) -> usize {
        self.scope.phosphor().resize(pixels)
    }

    /// Lets so many emulated microseconds pass, and gives the picture.
    pub fn pass(&mut self, microseconds: u32) -> Result<ImageData, JsValue> {
        self.scope.pass(microseconds.into());
        let now = self.scope.now();
        let raster = self.scope.phosphor().develop(now);
        ImageData::new_with_u8_clamped_array(Clamped(raster.rgba()), raster.stride() as u32)
    }

    /// The emulated microseconds that have passed since it opened.
    pub fn elapsed(&self) -> f64 {
        (self.scope.now() - self.opened_at) as f64
    }
}
