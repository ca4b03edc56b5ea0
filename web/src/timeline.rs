//! What the time machine and the workbench ask of every machine. Times are emulated microseconds.

use crate::{Active, exhibit::Exhibit, host::work_for_a_moment, refusal, stage::Stage, thrown};
use afterglow_machine::{Machine, Micros};
use wasm_bindgen::prelude::*;
use web_sys::AudioNode;

#[wasm_bindgen]
impl Exhibit {
    /// Its start, the present and its end; then the bytes that its history takes.
    pub fn timeline(&self) -> Vec<f64> {
        let mut stage = self.0.stage();
        let session = stage.session();
        let (start, end) = session.span();
        [
            start,
            session.machine().now(),
            end,
            session.history_bytes() as u64,
        ]
        .map(|n| n as f64)
        .into()
    }

    /// Works towards a time for a moment, and tells whether it is there.
    pub fn seek(&self, time: f64, is_first_call: bool) -> Result<bool, JsError> {
        let (mut stage, time) = (self.0.stage(), time as Micros);
        if is_first_call
            && stage
                .session()
                .leap(time, Active::AFTERGLOW)
                .map_err(refusal)
                .map_err(thrown)?
        {
            stage.land();
        }
        let has_arrived = work_for_a_moment(|| {
            stage.slice(time);
            stage.session().note();
            Ok::<_, JsError>(stage.session().machine().now() >= time)
        })?;
        if has_arrived {
            let verdict = stage.session().take_verdict();
            stage.page().report_verdict(verdict);
            stage.show_still();
        }
        Ok(has_arrived)
    }

    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&self) {
        self.0.act(Active::take_over);
    }

    /// A recording from a snapshot at or before a time.
    pub fn since(&self, time: f64) -> Vec<u8> {
        self.0.stage().session().since(time as Micros).to_bytes()
    }

    pub fn pin(&self) {
        self.0.stage().session().pin();
    }

    /// One of the tapes that its recordings may name.
    pub fn medium(&self, index: usize) -> Option<Vec<u8>> {
        self.0
            .stage()
            .session()
            .media
            .all()
            .nth(index)
            .map(|medium| medium.bytes().into())
    }

    /// For slow motion: the share of real time that frames pass on.
    #[wasm_bindgen(js_name = setRate)]
    pub fn set_rate(&self, rate: f64) {
        self.0.set_rate(rate);
    }

    /// The real milliseconds for which it has been playing.
    pub fn played(&self) -> f64 {
        self.0.real_ms()
    }

    /// Lets one frame of 60 to the second pass.
    pub fn advance(&self) {
        self.0.stage().frame(1000.0 / 60.0);
    }

    pub fn speaker(&self) -> Option<AudioNode> {
        self.0.stage().speaker()
    }
}
