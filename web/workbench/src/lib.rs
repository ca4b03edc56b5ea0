//! The workbench's wasm module: the assembler, the debugger and the profiler.
//!
//! It never touches the exhibit's machine. Each question comes with a recording, which is replayed
//! on a machine of the module's own, so an exhibit that only runs pays nothing for any of this.
//! `web/tools/workbench` is the panel that asks the questions.
//!
//! | Module | What it answers |
//! |---|---|
//! | `assembly` | What words does this source make, and what source would make these words? |
//! | `debugging` | What does the machine hold, and when does it next step or meet a stop? |
//! | `profiling` | Where does the time go, and which instruction lit this point? |
//! | `timing`, `calls` | What did the last frame take, by routine, and what did one call take? |
//! | `intake` | What is this file that a visitor has brought, and why will it stick? |
//!
//! Times are emulated microseconds.
#![warn(missing_docs)]

mod assembly;
mod calls;
mod debugging;
mod intake;
mod profiling;
mod stepping;
mod timing;

use afterglow_machine::{Machine, Media, Medium, Micros, Recording, Session};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use calls::Routine;
use debugging::{Hit, Look};
use intake::Offer;
use profiling::Profile;
use timing::{FrameQuestion, FrameTime};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The computers that the workbench can follow. Each may come in several models.
enum Family {
    Tx0,
    Pdp1,
}

impl Family {
    fn of(model: &str) -> Result<Self, JsError> {
        if Tx0::power_on(model).is_some() {
            Ok(Self::Tx0)
        } else if Pdp1::power_on(model).is_some() {
            Ok(Self::Pdp1)
        } else {
            let problem = format!("the workbench does not know the machine “{model}”");
            Err(JsError::new(&problem))
        }
    }
}

/// Calls a generic function with a replay of the recording, on whichever computer made it.
macro_rules! replayed {
    ($bench:expr, $recording:expr, $function:path $(, $argument:expr)*) => {{
        let media = $bench.media.clone();
        match Family::of(&Recording::model_of($recording)?)? {
            Family::Tx0 => $function(Session::<Tx0>::replay($recording, media)? $(, $argument)*),
            Family::Pdp1 => $function(Session::<Pdp1>::replay($recording, media)? $(, $argument)*),
        }
    }};
}

/// Answers questions about recordings. It holds only the tapes that they name.
#[wasm_bindgen]
#[derive(Default)]
pub struct Workbench {
    media: Media,
}

#[wasm_bindgen]
impl Workbench {
    /// A workbench that has no tapes yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        console_error_panic_hook::set_once();
        Self::default()
    }

    /// Gives it a tape that recordings may name.
    pub fn publish(&mut self, tape: &[u8]) {
        self.media.publish(Medium::new(tape));
    }

    /// The registers and memory at the recording's end.
    pub fn look(&self, recording: &[u8]) -> Result<Ts<Look>, JsError> {
        let look = replayed!(self, recording, debugging::look);
        Ok(look.into_ts()?)
    }

    /// When the instruction after the recording's end will have ended, if it does.
    #[wasm_bindgen(js_name = nextStep)]
    pub fn next_step(&self, recording: &[u8]) -> Result<Option<f64>, JsError> {
        let time = replayed!(self, recording, debugging::next_step);
        Ok(time.map(|time| time as f64))
    }

    /// When the count of instructions came to `count`, if that is within the recording.
    #[wasm_bindgen(js_name = timeOfStep)]
    pub fn time_of_step(&self, recording: &[u8], count: f64) -> Result<Option<f64>, JsError> {
        let time = replayed!(self, recording, debugging::time_of_step, count as u64);
        Ok(time.map(|time| time as f64))
    }

    /// The first time after `from` that the next instruction is at a breakpoint, or that a watched
    /// word has changed.
    #[wasm_bindgen(js_name = firstHit)]
    pub fn first_hit(
        &self,
        recording: &[u8],
        from: f64,
        breakpoints: &[u32],
        watched: &[u32],
    ) -> Result<Option<Ts<Hit>>, JsError> {
        let from = from as Micros;
        let hit = replayed!(
            self,
            recording,
            debugging::first_hit,
            from,
            breakpoints,
            watched
        );
        Ok(hit.map(|hit| hit.into_ts()).transpose()?)
    }

    /// The address of the instruction that last lit the point nearest to a place.
    /// `x` and `y` are shares of the scope's extent, from -1 to 1.
    pub fn plotter(
        &self,
        recording: &[u8],
        from: f64,
        x: f64,
        y: f64,
    ) -> Result<Option<u32>, JsError> {
        let from = from as Micros;
        Ok(replayed!(self, recording, profiling::plotter, from, x, y))
    }

    /// Where the time went, between `from` and the recording's end.
    pub fn profile(&self, recording: &[u8], from: f64) -> Result<Ts<Profile>, JsError> {
        let profile = replayed!(self, recording, profiling::profile, from as Micros);
        Ok(profile.into_ts()?)
    }

    /// Where the time of the last whole frame went, if there has been one since `from`.
    #[wasm_bindgen(js_name = frameTime)]
    pub fn frame_time(
        &self,
        recording: &[u8],
        from: f64,
        question: Ts<FrameQuestion>,
    ) -> Result<Option<Ts<FrameTime>>, JsError> {
        let from = from as Micros;
        let question = question.to_rust()?;
        let frame = replayed!(self, recording, timing::frame_time, from, &question);
        Ok(frame.map(|frame| frame.into_ts()).transpose()?)
    }

    /// The last whole call of a routine since `from`. Coming to its `rival` may end it.
    #[wasm_bindgen(js_name = lastCall)]
    pub fn last_call(
        &self,
        recording: &[u8],
        from: f64,
        routine: Ts<Routine>,
        rival: Ts<Routine>,
    ) -> Result<Option<Ts<profiling::Lap>>, JsError> {
        let from = from as Micros;
        let routines = [routine.to_rust()?, rival.to_rust()?];
        let call = replayed!(self, recording, timing::last_call, from, routines);
        Ok(call.map(|call| call.into_ts()).transpose()?)
    }

    /// Why the tape that is about to be read in will stick, if it will.
    pub fn advise(&self, recording: &[u8]) -> Result<Option<Ts<Offer>>, JsError> {
        let offer = replayed!(self, recording, intake::advise);
        Ok(offer.map(|offer| offer.into_ts()).transpose()?)
    }
}

/// Loads a tape on a fresh machine, and profiles one turn of the loop that begins at `address`.
#[wasm_bindgen]
pub fn lap(
    model: &str,
    tape: &[u8],
    sense_switches: u32,
    address: u32,
) -> Result<Ts<profiling::Lap>, JsError> {
    let lap = match Family::of(model)? {
        Family::Tx0 => profiling::lap::<Tx0>(model, tape, sense_switches, address)?,
        Family::Pdp1 => profiling::lap::<Pdp1>(model, tape, sense_switches, address)?,
    };
    Ok(lap.into_ts()?)
}
