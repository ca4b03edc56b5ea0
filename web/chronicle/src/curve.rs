//! MENACE's defeats over time, for a chart.

use afterglow_menace::{
    RECENT_GAMES,
    chronicle::Chronicle,
    rules::{Opponent, Outcome},
};
use serde::Serialize;
use tsify::Tsify;

/// Up to so many games, each is shown by itself.
const MOST_SINGLE_GAMES: usize = 40;
/// Fewer games than this in a batch would show only luck.
const SMALLEST_BATCH: usize = 10;
const MOST_BATCHES: usize = 12;

/// The chances of losing one game, from 0 to 1. Either may be missing for boxes that came from a file.
#[derive(Serialize, Tsify)]
pub struct Chances {
    /// How many games came before it.
    games: u32,
    /// With the beads that it then had.
    #[tsify(optional)]
    trained: Option<f64>,
    /// With new boxes.
    #[tsify(optional)]
    untrained: Option<f64>,
}

/// Its defeats, as they fell and as they were likely to.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Curve {
    games: u32,
    /// The last is for the next game.
    chances: Vec<Chances>,
    /// How many games make a batch.
    batch: u32,
    /// How many it lost in each whole batch.
    batches: Vec<u32>,
    recent_games: u32,
    recent_losses: u32,
    /// Whom it played last; or will play first.
    #[tsify(type = "import('#menace').Opponent")]
    opponent: Opponent,
    has_died: bool,
}

/// 1 at first. Then 10, 20, 50, 100 and so on: the least that leaves few enough batches.
fn batch_for(games: usize) -> usize {
    if games <= MOST_SINGLE_GAMES {
        return 1;
    }
    let mut tens = SMALLEST_BATCH;
    loop {
        let mut sizes = [tens, 2 * tens, 5 * tens].into_iter();
        if let Some(size) = sizes.find(|size| games / size <= MOST_BATCHES) {
            return size;
        }
        tens *= 10;
    }
}

fn losses(results: impl Iterator<Item = Outcome>) -> u32 {
    results.filter(|each| *each == Outcome::Loss).count() as u32
}

impl Curve {
    pub fn of(chronicle: &mut Chronicle) -> Self {
        let points = chronicle.curve();
        let menace = chronicle.menace();
        let games = menace.ledger().len();
        let batch = batch_for(games);
        let mut results = menace.results();
        let batches = (0..games / batch).map(|_| losses(results.by_ref().take(batch)));
        let chances = points.into_iter().map(|point| Chances {
            games: point.games,
            trained: point.trained,
            untrained: point.untrained,
        });
        Self {
            games: games as u32,
            chances: chances.collect(),
            batch: batch as u32,
            batches: batches.collect(),
            recent_games: games.min(RECENT_GAMES) as u32,
            recent_losses: losses(menace.results().rev().take(RECENT_GAMES)),
            opponent: menace.last_opponent(),
            has_died: menace.has_died(),
        }
    }
}
