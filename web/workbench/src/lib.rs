//! The workbench. It never touches the exhibit's machine: it replays recordings on one of its own,
//! so the exhibit pays nothing for it. `web/ts/workbench/types.ts` describes what it gives.

mod assembly;
mod intake;
mod trace;

use afterglow_devices::computer::Computer;
use afterglow_machine::{Media, Medium, Micros, Recording, Session};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use serde::Serialize;
use wasm_bindgen::prelude::*;

type Answer = Result<JsValue, JsError>;

fn answer(value: impl Serialize) -> Answer {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// Calls a generic function with a replay of the recording, on whichever computer made it.
macro_rules! replayed {
    ($bench:expr, $recording:expr, $function:path $(, $argument:expr)*) => {
        match Recording::model_of($recording)?.as_str() {
            "pdp1" => answer($function($bench.replay::<Pdp1>($recording)? $(, $argument)*)),
            _ => answer($function($bench.replay::<Tx0>($recording)? $(, $argument)*)),
        }
    };
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Workbench {
    media: Media,
}

#[wasm_bindgen]
impl Workbench {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self::default()
    }

    /// Gives it a tape that recordings may name.
    pub fn publish(&mut self, lines: &[u8]) {
        self.media.publish(Medium::new(lines));
    }

    fn replay<C: Computer>(&self, recording: &[u8]) -> Result<Session<C>, JsError> {
        Ok(Session::replay(recording, self.media.clone())?)
    }

    /// The registers and memory at the recording's end.
    pub fn look(&self, recording: &[u8]) -> Answer {
        replayed!(self, recording, trace::look)
    }

    /// When the instruction after the recording's end will have ended, if it does.
    #[wasm_bindgen(js_name = nextStep)]
    pub fn next_step(&self, recording: &[u8]) -> Answer {
        replayed!(self, recording, trace::next_step)
    }

    /// When the count of instructions came to `count`, if that is within the recording.
    #[wasm_bindgen(js_name = timeOfStep)]
    pub fn time_of_step(&self, recording: &[u8], count: f64) -> Answer {
        replayed!(self, recording, trace::time_of_step, count as u64)
    }

    /// The first time after `from` that the next instruction is at a breakpoint, or that a watched word has changed.
    #[wasm_bindgen(js_name = firstHit)]
    pub fn first_hit(
        &self,
        recording: &[u8],
        from: f64,
        breakpoints: &[u32],
        watched: &[u32],
    ) -> Answer {
        replayed!(
            self,
            recording,
            trace::first_hit,
            from as Micros,
            breakpoints,
            watched
        )
    }

    /// The instruction that last lit the point nearest to a place, given in shares of the scope's extent.
    pub fn plotter(&self, recording: &[u8], from: f64, x: f64, y: f64) -> Answer {
        replayed!(self, recording, trace::plotter, from as Micros, x, y)
    }

    pub fn profile(&self, recording: &[u8], from: f64) -> Answer {
        replayed!(self, recording, trace::profile, from as Micros)
    }

    /// Why the tape that is about to be read in will stick, if it will.
    pub fn advise(&self, recording: &[u8]) -> Answer {
        replayed!(self, recording, intake::advise)
    }

    /// Loads a tape on a PDP-1 of its own, and profiles one turn of the loop that begins at `address`.
    pub fn lap(&self, tape: &[u8], sense_switches: u32, address: u32) -> Answer {
        answer(trace::lap::<Pdp1>("pdp1", tape, sense_switches, address)?)
    }
}
