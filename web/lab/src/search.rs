//! All the seeds.

use crate::{Answer, Lab, answer};
use afterglow_speedrun::{
    ranking::{Progress, USUAL_LIMIT, rank_reporting},
    routes::{Cost, Route, good_route},
    seeds::Scatterer,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The page hears of so many assignments at a time.
const BATCH: usize = 200;
/// So many of the quickest keep their routes.
const LEADERS: usize = 10;

#[wasm_bindgen]
extern "C" {
    pub type Listener;
    #[wasm_bindgen(method)]
    fn hear(this: &Listener, news: JsValue);
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum News<'a> {
    /// Assignments, each by its lowest seed, with the cost of a good route.
    Found(&'a [(u16, Cost)]),
    Proof(Progress),
}

#[derive(Serialize)]
struct Outcome<'a> {
    ranked: Vec<(u16, Cost)>,
    leaders: Vec<(&'a [u8], &'a Route)>,
    reseeders: usize,
    lower_bound: Cost,
}

#[wasm_bindgen]
impl Lab {
    pub fn search(&self, listener: &Listener) -> Answer {
        let tell = |news: News| {
            answer(news)
                .into_iter()
                .for_each(|news| listener.hear(news))
        };
        let mut batch = Vec::new();
        let found = |seed, rooms: &[u8]| {
            batch.extend(
                self.survey
                    .problem(rooms)
                    .map(|problem| (seed, good_route(&problem).cost)),
            );
            if batch.len() == BATCH {
                tell(News::Found(&std::mem::take(&mut batch)));
            }
        };
        let seeds = self.with_game(|game| Scatterer::new(game)?.all(found))?;
        tell(News::Found(&batch));
        let report = &mut |progress| tell(News::Proof(progress));
        let ranking = rank_reporting(&self.survey, seeds.assignments, USUAL_LIMIT, report)?;
        let ranked = || ranking.ranked.iter();
        answer(Outcome {
            ranked: ranked()
                .map(|entry| (entry.assignment.seeds[0], entry.route.cost))
                .collect(),
            leaders: ranked()
                .take(LEADERS)
                .map(|entry| (&entry.assignment.rooms[..], &entry.route))
                .collect(),
            reseeders: seeds.reseeders.len(),
            lower_bound: ranking.lower_bound,
        })
    }
}
