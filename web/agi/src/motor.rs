//! What the floppy drive has been doing, for a timeline.

use crate::Agi;
use afterglow_agi::{
    diary::Activity,
    interpreter::{SPIN_UP, Subject},
};
use afterglow_console::Console;
use afterglow_machine::{Machine, Micros};
use afterglow_web_host::js::to_js;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A stretch of time that went on one thing. The motor may idle while a picture is drawn.
#[derive(Serialize, Tsify)]
pub struct DriveSpell {
    #[tsify(type = r#""spinning-up" | "reading" | "idling" | "drawing""#)]
    activity: &'static str,
    start: f64,
    /// It is after the present, if the spell is under way.
    end: f64,
    /// What kind of thing the drive was last asked for.
    #[tsify(optional, type = r#""logic" | "picture" | "view" | "sound" | "save""#)]
    kind: Option<&'static str>,
    /// Its number, unless it is a save.
    #[tsify(optional)]
    number: Option<u32>,
}

/// The drive's recent past. Times are microseconds since the game was started.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DriveHistory {
    now: f64,
    /// Nothing is known of the time before this.
    known_from: f64,
    /// How long the motor takes to come up to speed.
    spin_up: f64,
    /// The motor is off wherever none of these says otherwise.
    spells: Vec<DriveSpell>,
}

#[wasm_bindgen]
impl Agi {
    /// For the last so many microseconds.
    #[wasm_bindgen(js_name = driveHistory)]
    pub fn drive_history(&self, length: f64) -> Ts<DriveHistory> {
        let console = &self.shared.runner().console;
        let agi = console.machine();
        let game_began = agi.now().saturating_sub(agi.elapsed());
        let in_game = |time: Micros| time.saturating_sub(game_began) as f64;
        let from = agi.now().saturating_sub(length as Micros);

        let mut spells = Vec::new();
        for spell in console.diary.spells(agi, from) {
            let (kind, number) = match spell.subject {
                Some(Subject::Resource(kind, number)) => (Some(kind.name()), Some(number.into())),
                Some(Subject::Save) => (Some("save"), None),
                None => (None, None),
            };
            spells.push(DriveSpell {
                activity: match spell.activity {
                    Activity::SpinningUp => "spinning-up",
                    Activity::Reading => "reading",
                    Activity::Idling => "idling",
                    Activity::Drawing => "drawing",
                },
                start: in_game(spell.time.start),
                end: in_game(spell.time.end),
                kind,
                number,
            });
        }
        to_js(&DriveHistory {
            now: in_game(agi.now()),
            known_from: in_game(console.diary.known_from(agi)),
            spin_up: SPIN_UP as f64,
            spells,
        })
    }
}
