//! The search of all the seeds: first for their assignments, and then for a proof of the quickest.

use crate::{
    Lab, SEEDS,
    route::Route,
    spread::{Bar, Entry, Spread},
};
use afterglow_speedrun::{
    ranking::{DEFAULT_LIMIT, Progress, Ranking, rank_reporting},
    routes::good_route,
    seeds::{Scatterer, Seeds},
    workers::Alone,
};
use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The page hears again after so many new assignments.
const BATCH: usize = 200;
/// So many of the quickest assignments come back with their routes.
const LEADERS: usize = 10;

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
    /// The assignments of the seeds that have been `tried` so far.
    Found { tried: u32, bars: Vec<Bar> },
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
    /// Every assignment's time. The first bar's quickest is the winner.
    bars: Vec<Bar>,
    leaders: Vec<Leader>,
    /// No assignment costs less. If the winner costs this, it is proven.
    lower_bound: i64,
    /// Where the published run's seed comes, counted from 1, if that is proven.
    #[tsify(optional)]
    published_rank: Option<usize>,
}

impl Outcome {
    fn new(ranking: &Ranking, published_rank: Option<usize>) -> Self {
        let mut spread = Spread::default();
        for each in &ranking.ranked {
            spread.add(Entry {
                seed: each.assignment.seeds[0],
                cost: each.route.cost,
            });
        }
        let leaders = ranking.ranked.iter().take(LEADERS).map(|each| Leader {
            rooms: each.assignment.rooms.clone(),
            route: Route::from(&each.route),
        });
        Self {
            bars: spread.bars(),
            leaders: leaders.collect(),
            lower_bound: ranking.lower_bound,
            published_rank,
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
    /// Finds the quickest assignment of all, and the published run's rank.
    /// It takes some seconds, and cannot be interrupted.
    pub fn search(
        &self,
        published_seed: u16,
        #[wasm_bindgen(unchecked_param_type = "(news: News) => void")] listener: &Function,
    ) -> Result<Ts<Outcome>, JsError> {
        let seeds = self.scatter_all(listener)?;
        let report = &mut |progress| tell(listener, proving(progress));
        let ranking = rank_reporting(
            &self.survey,
            seeds.assignments,
            DEFAULT_LIMIT,
            &Alone,
            report,
        )?;
        let published = ranking.standing(&self.survey, published_seed, DEFAULT_LIMIT)?;
        let published_rank = published.and_then(|standing| standing.proven_rank());
        Ok(Outcome::new(&ranking, published_rank).into_ts()?)
    }
}

impl Lab {
    fn scatter_all(&self, listener: &Function) -> Result<Seeds, JsError> {
        let mut spread = Spread::default();
        let found = |seed: u16, rooms: &[u8]| {
            let Ok(problem) = self.survey.problem(rooms) else {
                return;
            };
            let cost = good_route(&problem).cost;
            spread.add(Entry { seed, cost });
            if spread.count % BATCH == 0 {
                let tried = u32::from(seed) + 1;
                let bars = spread.bars();
                tell(listener, News::Found { tried, bars });
            }
        };
        let seeds = self.with_game(|game| Scatterer::new(game)?.all(found))?;
        let bars = spread.bars();
        tell(listener, News::Found { tried: SEEDS, bars });
        Ok(seeds)
    }
}
