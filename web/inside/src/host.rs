//! The exhibit's `Host`, which lives in another wasm module and is reached through JavaScript.

use crate::follower::Original;
use afterglow_machine::{Media, Medium, Micros};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The methods of `Host` that only read.
    #[wasm_bindgen(typescript_type = "import(\"#host\").Host")]
    pub type Host;
    #[wasm_bindgen(method)]
    fn timeline(host: &Host) -> Timeline;
    #[wasm_bindgen(method)]
    fn status(host: &Host) -> Status;
    #[wasm_bindgen(method, js_name = since)]
    fn recording_since(host: &Host, time: f64) -> Vec<u8>;
    #[wasm_bindgen(method, js_name = still)]
    fn recording_of_present(host: &Host) -> Vec<u8>;
    #[wasm_bindgen(method)]
    fn medium(host: &Host, index: usize) -> Option<Vec<u8>>;

    type Timeline;
    #[wasm_bindgen(method, getter)]
    fn now(timeline: &Timeline) -> f64;

    type Status;
    #[wasm_bindgen(method, getter)]
    fn count(status: &Status) -> f64;
}

impl Host {
    /// Every tape that its recordings may name.
    pub(crate) fn media(&self) -> Media {
        let tapes = (0..).map_while(|index| self.medium(index));
        Media::new(tapes.map(|tape| Medium::new(&tape)))
    }
}

impl Original for Host {
    fn now(&self) -> Micros {
        self.timeline().now() as Micros
    }

    fn count(&self) -> u64 {
        self.status().count() as u64
    }

    fn since(&self, time: Micros) -> Vec<u8> {
        self.recording_since(time as f64)
    }

    fn still(&self) -> Vec<u8> {
        self.recording_of_present()
    }
}
