//! The random generator's state, and the arithmetic of its draws.

use crate::Agi;
use afterglow_agi::interpreter::{Choices, Draw, MULTIPLIER, seed_at};
use afterglow_console::Console;
use afterglow_machine::Machine;
use afterglow_web_host::js::to_js;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Any byte at all, for a draw that nothing has asked for yet.
const ANY_BYTE: Choices = Choices::below(256);

/// One step of the generator: `after` is the low 16 bits of `before` times the multiplier, plus 1.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RandomDraw {
    before: u32,
    /// `before` was read from the clock.
    is_from_clock: bool,
    after: u32,
    /// The exclusive or of the two halves of `after`.
    byte: u32,
    /// It chooses among `count` numbers, from this one up.
    least: u32,
    count: u32,
    /// `least`, plus the remainder of `byte` by `count`.
    number: u32,
    /// Where the number went, unless it steered an object.
    #[tsify(optional)]
    variable: Option<u32>,
}

impl From<Draw> for RandomDraw {
    fn from(draw: Draw) -> Self {
        Self {
            before: draw.before.into(),
            is_from_clock: draw.is_from_clock,
            after: draw.after().into(),
            byte: draw.byte().into(),
            least: draw.choices.least.into(),
            count: draw.choices.count.into(),
            number: draw.number().into(),
            variable: draw.choices.variable.map(u32::from),
        }
    }
}

/// The generator, and some of the draws that it has made in this game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RandomGenerator {
    multiplier: u32,
    state: u32,
    /// In microseconds since midnight.
    time_of_day: f64,
    /// What a state of 0 would now be set to.
    clock_seed: u32,
    /// The state from which the last of `draws` has come, by draws alone.
    #[tsify(optional)]
    seed: Option<u32>,
    /// How many draws are known.
    count: u32,
    /// They are known from the game's start.
    is_whole: bool,
    /// The oldest first.
    draws: Vec<RandomDraw>,
    /// The draw that it would make now, of a whole byte.
    next: RandomDraw,
}

/// The state that the last of these draws has come from, since the clock or the player last set it.
fn seed_of(draws: &[Draw]) -> Option<u16> {
    let (mut seeded, earlier) = draws.split_last()?;
    for draw in earlier.iter().rev() {
        if seeded.is_from_clock || seeded.before != draw.after() {
            break;
        }
        seeded = draw;
    }
    Some(seeded.before)
}

#[wasm_bindgen]
impl Agi {
    /// With at most `most` draws. They end with number `last`, counted from 1, or with the latest.
    pub fn generator(&self, last: u32, most: u32) -> Ts<RandomGenerator> {
        let console = &self.shared.runner().console;
        let agi = console.machine();
        let all = console.diary.draws(agi);
        let so_far = &all[..all.len().min(last as usize)];
        let listed = &so_far[so_far.len().saturating_sub(most as usize)..];
        to_js(&RandomGenerator {
            multiplier: MULTIPLIER.into(),
            state: agi.random().state.into(),
            time_of_day: agi.time_of_day() as f64,
            clock_seed: seed_at(agi.time_of_day()).into(),
            seed: seed_of(so_far).map(u32::from),
            count: all.len() as u32,
            is_whole: agi.now() - console.diary.known_from(agi) >= agi.elapsed(),
            draws: listed.iter().copied().map(RandomDraw::from).collect(),
            next: agi.random().next_draw(ANY_BYTE, agi.now()).into(),
        })
    }
}
