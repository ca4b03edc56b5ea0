//! The [`Host`]'s methods for time: playing, rewinding and recording. Times are emulated
//! microseconds.

use crate::{
    Host,
    js::{thrown, to_js},
};
use afterglow_machine::Micros;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The frame that `advance` lets pass.
const ONE_FRAME_MS: f64 = 1000.0 / 60.0;

/// The stretch of time within which a machine can seek.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Timeline {
    /// When the session opened.
    start: f64,
    /// The present.
    now: f64,
    /// The furthest that it has been, or that its replay will go.
    end: f64,
    /// The memory that rewinding takes.
    history_bytes: f64,
}

#[wasm_bindgen]
impl Host {
    /// Frames are drawn, and time passes, only while the machine is active.
    #[wasm_bindgen(js_name = setActive)]
    pub fn set_active(&self, on: bool) {
        self.shared.set_active(on);
    }

    /// Times real speed.
    pub fn speed(&self) -> f64 {
        let whole = self.shared.runner().context().speed;
        whole as f64 * self.shared.clock.slowing.get()
    }

    /// Sets it. Below 1 is slow motion.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&self, times: f64) {
        let whole = times.ceil().max(1.0);
        self.shared.clock.slowing.set(times / whole);
        self.shared
            .act(|runner| runner.context().speed = whole as Micros);
    }

    /// For slow motion: the share of real time that frames pass on.
    #[wasm_bindgen(js_name = setRate)]
    pub fn set_rate(&self, rate: f64) {
        self.shared.clock.rate.set(rate);
    }

    /// The real milliseconds for which it has been playing.
    pub fn played(&self) -> f64 {
        self.shared.clock.played_ms.get()
    }

    /// Lets one frame of 60 to the second pass.
    pub fn advance(&self) {
        self.shared.frame(ONE_FRAME_MS);
    }

    /// Lets a frame of so many real milliseconds pass now, as if it had been played.
    pub fn hurry(&self, real_ms: f64) {
        self.shared.frame(self.shared.clock.pass(real_ms));
    }

    /// Where it is in its own history.
    pub fn timeline(&self) -> Ts<Timeline> {
        let mut runner = self.shared.runner();
        let session = runner.session();
        let span = session.span();
        to_js(&Timeline {
            start: span.start as f64,
            now: session.now() as f64,
            end: span.end as f64,
            history_bytes: session.history_bytes() as f64,
        })
    }

    /// Works towards a time for a moment, and tells whether it is there. Call it until it is.
    pub fn seek(&self, time: f64, is_first_call: bool) -> Result<bool, JsError> {
        let progress = self.shared.runner().seek(time as Micros, is_first_call);
        let has_arrived = progress.map_err(thrown)?;
        if has_arrived {
            self.shared.show_change();
        }
        Ok(has_arrived)
    }

    /// Whether a recording, or its own past, is being played.
    #[wasm_bindgen(js_name = isReplaying)]
    pub fn is_replaying(&self) -> bool {
        self.shared.runner().session().is_replaying()
    }

    /// Drops what a replay had yet to do, and lets go of whatever it was holding.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&self) {
        self.shared.act(|runner| runner.take_over());
    }

    /// How many inputs the visitor has given since the session opened.
    pub fn given(&self) -> u32 {
        self.shared.runner().session().operator_inputs()
    }

    /// A recording of everything so far.
    pub fn recording(&self) -> Vec<u8> {
        self.shared.runner().session().recording()
    }

    /// The present alone, as a recording of no length.
    pub fn still(&self) -> Vec<u8> {
        self.shared.runner().session().recording_of_present()
    }

    /// A recording from a snapshot at or before a time.
    pub fn since(&self, time: f64) -> Vec<u8> {
        self.shared
            .runner()
            .session()
            .recording_since(time as Micros)
    }

    /// Lets `since` begin at this very instant, until the next pin.
    pub fn pin(&self) {
        self.shared.runner().session().pin();
    }
}
