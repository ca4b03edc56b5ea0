//! A number that a machine holds, for a figure to show or to set.

use serde::Serialize;
use tsify::Tsify;

/// Each kind is set by its own form of command.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reading {
    /// A computer's word, which `deposit` takes in octal.
    Word {
        /// Its 18 bits.
        word: u32,
        /// Those, as a number in ones' complement.
        value: i32,
    },
    /// A number that `deposit` takes in decimal, if it can be set at all.
    Number {
        /// It is never negative.
        value: u32,
        /// How wide a place holds it; or 0, for a mere count.
        bits: u32,
    },
    /// What `set` takes.
    Setting {
        /// In that command's own unit.
        value: f64,
    },
}
