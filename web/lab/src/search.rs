//! The search of all the seeds: first for their assignments, and then for a proof of the quickest.

use crate::{Lab, route::Route};
use afterglow_speedrun::{
    ranking::{DEFAULT_LIMIT, Progress, Ranking, rank_reporting},
    routes::good_route,
    seeds::{Scatterer, Seeds},
};
use js_sys::Function;
use serde::Serialize;
use std::mem;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The page hears of so many assignments at a time.
const BATCH: usize = 200;
/// So many of the quickest assignments come back with their routes.
const LEADERS: usize = 10;

/// An assignment, known by its lowest seed, with the cost of a good route for it.
#[derive(Serialize, Tsify)]
pub struct Entry {
    seed: u16,
    cost: i64,
}

/// How far the proof has come.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Proof {
    /// Routes without swaps are ruled out first.
    with_swaps: bool,
    lower_bound: i64,
    best: i64,
    /// How many assignments might still beat the best.
    contenders: usize,
}

/// What the search tells as it goes.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum News {
    /// Some more assignments.
    Found { entries: Vec<Entry> },
    /// Every assignment has been found, and the proof is under way.
    Proving { proof: Proof },
}

/// One of the quickest assignments.
#[derive(Serialize, Tsify)]
pub struct Leader {
    rooms: Vec<u8>,
    route: Route,
}

/// What the search has found.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// Every assignment, quickest first.
    ranked: Vec<Entry>,
    leaders: Vec<Leader>,
    /// How many seeds make the game read the clock again.
    reseeders: usize,
    /// No assignment costs less. If the first costs this, it is the proven winner.
    lower_bound: i64,
}

impl Outcome {
    fn new(ranking: &Ranking, reseeders: usize) -> Self {
        let ranked = ranking.ranked.iter().map(|each| Entry {
            seed: each.assignment.seeds[0],
            cost: each.route.cost,
        });
        let leaders = ranking.ranked.iter().take(LEADERS).map(|each| Leader {
            rooms: each.assignment.rooms.clone(),
            route: Route::from(&each.route),
        });
        Self {
            ranked: ranked.collect(),
            leaders: leaders.collect(),
            reseeders,
            lower_bound: ranking.lower_bound,
        }
    }
}

fn proving(progress: Progress) -> News {
    let proof = Proof {
        with_swaps: progress.with_swaps,
        lower_bound: progress.lower_bound,
        best: progress.best,
        contenders: progress.contenders,
    };
    News::Proving { proof }
}

/// News is only for show, so the search goes on whether or not it arrives.
fn tell(listener: &Function, news: News) {
    if let Ok(news) = news.into_ts() {
        let _ = listener.call1(&JsValue::UNDEFINED, &news.into());
    }
}

#[wasm_bindgen]
impl Lab {
    /// Finds the quickest assignment of all. It takes some seconds, and cannot be interrupted.
    pub fn search(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(news: News) => void")] listener: &Function,
    ) -> Result<Ts<Outcome>, JsError> {
        let seeds = self.scatter_all(listener)?;
        let report = &mut |progress| tell(listener, proving(progress));
        let ranking = rank_reporting(&self.survey, seeds.assignments, DEFAULT_LIMIT, report)?;
        Ok(Outcome::new(&ranking, seeds.reseeders.len()).into_ts()?)
    }
}

impl Lab {
    fn scatter_all(&self, listener: &Function) -> Result<Seeds, JsError> {
        let mut batch = Vec::new();
        let found = |seed, rooms: &[u8]| {
            if let Ok(problem) = self.survey.problem(rooms) {
                let cost = good_route(&problem).cost;
                batch.push(Entry { seed, cost });
            }
            if batch.len() == BATCH {
                let entries = mem::take(&mut batch);
                tell(listener, News::Found { entries });
            }
        };
        let seeds = self.with_game(|game| Scatterer::new(game)?.all(found))?;
        tell(listener, News::Found { entries: batch });
        Ok(seeds)
    }
}
