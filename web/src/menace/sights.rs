//! What the page may see of MENACE. `web/ts/menace/types.ts` describes it.

use crate::{exhibit::Exhibit, stage::Stage as _};
use afterglow_machine::Machine;
use afterglow_menace::{
    Menace, Stage,
    board::{Board, Square, Symmetry},
    rules::{Opponent, Outcome, Rules},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Opened {
    side: usize,
    number: usize,
    symmetry: Symmetry,
    colour: Option<Square>,
    square: Option<Square>,
}

#[derive(Serialize)]
struct Sight {
    board: Board,
    line: Option<[Square; 3]>,
    stage: Stage,
    /// Through the stage, from 0 to 1.
    progress: f64,
    beat: u32,
    opened: Vec<Opened>,
    outcome: Option<Outcome>,
    games: usize,
    games_left: u32,
    rules: Rules,
    opponent: Opponent,
    is_resting: bool,
    has_died: bool,
    is_mixed: bool,
}

fn sight(menace: &Menace) -> Sight {
    let game = menace.game();
    let opened = game.draws.iter().filter_map(|draw| {
        let (number, symmetry) = menace.wall().box_for(draw.position)?;
        let square = draw.colour.map(|colour| symmetry.of(colour));
        Some(Opened {
            side: draw.position.side_to_move(),
            number,
            symmetry,
            colour: draw.colour,
            square,
        })
    });
    let left = game.due.saturating_sub(menace.now()) as f64;
    Sight {
        board: game.board,
        line: game.board.winning_line(),
        stage: game.stage,
        progress: (1.0 - left / (menace.beat() * game.stage.beats()) as f64).max(0.0),
        beat: menace.beat() as u32,
        opened: opened.collect(),
        outcome: menace
            .results()
            .next_back()
            .filter(|_| game.stage == Stage::Over),
        games: menace.ledger().len(),
        games_left: menace.games_left(),
        rules: menace.rules(),
        opponent: menace.opponent(),
        is_resting: menace.is_resting(),
        has_died: menace.has_died(),
        is_mixed: menace.is_mixed(),
    }
}

impl Exhibit {
    fn look<T>(&self, at: impl FnOnce(&Menace) -> T) -> T {
        at(self.0.stage().session().machine())
    }
}

#[wasm_bindgen]
impl Exhibit {
    pub fn sight(&self) -> JsValue {
        self.look(|menace| serde_wasm_bindgen::to_value(&sight(menace)).unwrap_or_default())
    }

    /// For each of a side's boxes, the bits of its noughts and of its crosses.
    pub fn labels(&self, side: usize) -> Vec<u16> {
        self.look(|menace| {
            menace.wall().labels[side % 2]
                .iter()
                .flat_map(|label| label.0)
                .collect()
        })
    }

    /// Nine counts for each of a side's boxes.
    pub fn beads(&self, side: usize) -> Vec<u32> {
        self.look(|menace| menace.beads(side % 2).concat())
    }

    pub fn ledger(&self) -> Vec<u8> {
        self.look(|menace| menace.ledger().into())
    }

    /// The ledger of another machine with the same settings.
    pub fn trial(&self, seed: u32, games: u32) -> Vec<u8> {
        self.look(|menace| menace.trial(seed.into(), games).ledger().into())
    }

    /// The chance that it can be beaten, and then the squares of the line that does it.
    pub fn risk(&self) -> Vec<f64> {
        let (chance, line) = self.look(Menace::risk);
        [chance]
            .into_iter()
            .chain(line.into_iter().map(f64::from))
            .collect()
    }
}
