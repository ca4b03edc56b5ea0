//! Ranks the assignments by the time of their best routes, and proves the winner.
//!
//! Solving 23,000 problems exactly would take too long, and is not needed. Each assignment gets a good
//! route and a lower bound, which are cheap. Only those whose bound is below the best route so far are
//! searched. The winner is proven once no bound is below its cost.
//!
//! [`rank`] does that twice: first with swaps forbidden, which is quick, and then with them allowed.

use crate::{
    routes::{Cost, GRAIN, Malformed, Problem, Route, Search, Solver, Swaps, good_route, solve},
    seeds::Assignment,
    survey::Survey,
    workers::Workers,
};
use afterglow_machine::Refusal;
use alloc::{collections::BTreeMap, format, vec::Vec};
use core::ops::RangeInclusive;

/// How many states a proof may keep, unless it is told otherwise.
pub const DEFAULT_LIMIT: usize = 2_000_000;
/// So many of the quickest are shortened with swaps, whether or not that can be proven best.
const LEADERS: usize = 10;
/// How many states each search for a leader's shorter route may keep.
const LEADER_STATES: usize = 5000;
/// So many assignments make one job. Their bounds share what they have in common.
const ASSIGNMENTS_A_JOB: usize = 1500;

/// An assignment, and the best route that is known for it.
pub struct Ranked {
    /// Where the items start, and the seeds that put them there.
    pub assignment: Assignment,
    /// Its `lower_bound` allows for swaps.
    pub route: Route,
}

/// What [`rank`] finds.
pub struct Ranking {
    /// Every assignment, quickest first.
    pub ranked: Vec<Ranked>,
    /// How far the proof came with swaps forbidden.
    pub without_swaps: Progress,
    /// No assignment can cost less. If the first costs this, it is the proven winner.
    pub lower_bound: Cost,
}

impl Ranking {
    /// Whether nothing can beat the first, with swaps allowed.
    pub fn is_proven(&self) -> bool {
        let first = self.ranked.first();
        first.is_some_and(|first| first.route.cost == self.lower_bound)
    }

    /// Finds a seed's true rank, which the order of `ranked` only comes near. A re-seeder has none.
    ///
    /// It solves the seed's assignment, and then searches each rival that may or may not be quicker. Each
    /// of the two jobs may keep `limit` states.
    pub fn standing(
        &self,
        survey: &Survey,
        seed: u16,
        limit: usize,
    ) -> Result<Option<Standing>, Refusal> {
        let has_seed = |entry: &&Ranked| entry.assignment.seeds.contains(&seed);
        let Some(own) = self.ranked.iter().find(has_seed) else {
            return Ok(None);
        };
        let mut problem = survey.problem(&own.assignment.rooms)?;
        let solver = Solver::new(&problem).map_err(refusal)?;
        let route = solve(&problem, limit).map_err(refusal)?;

        let mut states = 0;
        let mut surely_quicker = 0;
        let mut perhaps_quicker = 0;
        for rival in self.ranked.iter().filter(|entry| !has_seed(entry)) {
            let mut theirs = rival.route.clone();
            let is_in_doubt = theirs.lower_bound < route.cost && route.cost <= theirs.cost;
            if is_in_doubt && states < limit {
                survey.scatter(&mut problem, &rival.assignment.rooms)?;
                let mut search = solver.search(&problem, Swaps::Allowed);
                search.improve(&mut theirs, route.cost, limit - states);
                states += search.states();
            }
            surely_quicker += usize::from(theirs.cost < route.lower_bound);
            perhaps_quicker += usize::from(theirs.lower_bound < route.cost);
        }
        let ranks = surely_quicker + 1..=perhaps_quicker + 1;
        Ok(Some(Standing { route, ranks }))
    }
}

/// Where one seed comes among all the assignments, each by its very best route.
pub struct Standing {
    /// The best that is known for it.
    pub route: Route,
    /// Its rank, counted from 1, is one of these.
    pub ranks: RangeInclusive<usize>,
}

impl Standing {
    /// Its rank, unless a limit has left that in doubt.
    pub fn proven_rank(&self) -> Option<usize> {
        let highest = *self.ranks.start();
        (highest == *self.ranks.end()).then_some(highest)
    }
}

fn refusal(error: Malformed) -> Refusal {
    Refusal(format!("{error}"))
}

/// How far a proof has come.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Progress {
    /// Whether this is the second proof, which allows swaps.
    pub with_swaps: bool,
    /// No assignment can cost less.
    pub lower_bound: Cost,
    /// The cost of the best route so far.
    pub best: Cost,
    /// How many assignments might still beat the best.
    pub contenders: usize,
}

impl Progress {
    /// Whether nothing can beat the best route.
    pub fn is_proven(&self) -> bool {
        self.contenders == 0
    }
}

/// Ranks the assignments. Each of the two proofs may keep `limit` states in all.
pub fn rank(
    survey: &Survey,
    assignments: Vec<Assignment>,
    limit: usize,
    workers: &impl Workers,
) -> Result<Ranking, Refusal> {
    rank_reporting(survey, assignments, limit, workers, &mut |_| {})
}

/// As [`rank`], and calls `report` before and after each round of a proof.
pub fn rank_reporting(
    survey: &Survey,
    assignments: Vec<Assignment>,
    limit: usize,
    workers: &impl Workers,
    report: &mut dyn FnMut(Progress),
) -> Result<Ranking, Refusal> {
    let solver = Solver::new(&survey.unscattered).map_err(refusal)?;
    let mut ranker = Ranker {
        survey,
        solver: &solver,
        problem: survey.unscattered.clone(),
        ranked: Vec::new(),
    };

    ranker.enter(assignments, workers)?;

    // A bound that allows for swaps holds without them too. What is proven without them does not hold with them.
    let bounds: Vec<_> = ranker.routes().map(|route| route.lower_bound).collect();
    let without_swaps = ranker.prove(Swaps::Forbidden, limit, report)?;
    for (entry, bound) in ranker.ranked.iter_mut().zip(bounds) {
        entry.route.set_lower_bound(bound);
    }
    ranker.sort();

    ranker.shorten_leaders(workers)?;
    let with_swaps = ranker.prove(Swaps::Allowed, limit, report)?;
    ranker.sort();

    Ok(Ranking {
        ranked: ranker.ranked,
        without_swaps,
        lower_bound: with_swaps.lower_bound,
    })
}

/// A ranking in the making.
struct Ranker<'a> {
    survey: &'a Survey,
    solver: &'a Solver,
    /// Its items are moved for each assignment in turn, which saves copying the table of costs.
    problem: Problem,
    ranked: Vec<Ranked>,
}

impl Ranker<'_> {
    /// Enters each assignment, with a good route that has no swaps and a bound that allows for them.
    fn enter(
        &mut self,
        assignments: Vec<Assignment>,
        workers: &impl Workers,
    ) -> Result<(), Refusal> {
        let jobs: Vec<_> = assignments.chunks(ASSIGNMENTS_A_JOB).collect();
        let mut routes = Vec::with_capacity(assignments.len());
        for result in workers.map(&jobs, |job| self.first_routes(job)) {
            routes.extend(result?);
        }
        let entries = assignments.into_iter().zip(routes);
        self.ranked = entries
            .map(|(assignment, route)| Ranked { assignment, route })
            .collect();
        Ok(())
    }

    fn first_routes(&self, assignments: &[Assignment]) -> Result<Vec<Route>, Refusal> {
        let mut bounds = self.solver.bounds(&self.problem, Swaps::Allowed);
        let mut routes = Vec::with_capacity(assignments.len());
        for assignment in assignments {
            self.survey
                .scatter(&mut bounds.problem, &assignment.rooms)?;
            let mut route = good_route(&bounds.problem);
            route.set_lower_bound(bounds.at_start());
            routes.push(route);
        }
        Ok(routes)
    }

    fn routes(&self) -> impl Iterator<Item = &Route> {
        self.ranked.iter().map(|entry| &entry.route)
    }

    fn sort(&mut self) {
        self.ranked.sort_by_cached_key(|entry| entry.route.cost);
    }

    fn shorten_leaders(&mut self, workers: &impl Workers) -> Result<(), Refusal> {
        let leaders = &self.ranked[..LEADERS.min(self.ranked.len())];
        let routes = workers.map(leaders, |leader| self.shortened(leader));
        for (leader, route) in self.ranked.iter_mut().zip(routes) {
            leader.route = route?;
        }
        Ok(())
    }

    /// Looks for a shorter route, first without swaps and then with them.
    fn shortened(&self, leader: &Ranked) -> Result<Route, Refusal> {
        let problem = self.survey.problem(&leader.assignment.rooms)?;
        let mut route = leader.route.clone();
        let mut search = self.solver.search(&problem, Swaps::Forbidden);
        search.improve(&mut route, Cost::MAX, LEADER_STATES);
        route.set_lower_bound(leader.route.lower_bound);
        self.solver.shorten(&problem, &mut route, LEADER_STATES);
        Ok(route)
    }

    fn progress(&self, swaps: Swaps) -> Progress {
        let routes = || self.routes();
        let best = routes().map(|route| route.cost).min().unwrap_or(0);
        Progress {
            with_swaps: swaps == Swaps::Allowed,
            lower_bound: routes().map(|route| route.lower_bound).min().unwrap_or(0),
            best,
            contenders: routes().filter(|route| route.lower_bound < best).count(),
        }
    }

    /// Searches until the winner is proven, or until the searches have kept `limit` states in all.
    ///
    /// Each round raises all the lowest bounds by a little, so that no search goes far past the
    /// winner's cost before the winner is found.
    fn prove(
        &mut self,
        swaps: Swaps,
        limit: usize,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Progress, Refusal> {
        // By index in `ranked`. A search goes on from where the last round left it.
        let mut searches: BTreeMap<usize, Search> = BTreeMap::new();
        let mut states = 0;
        loop {
            let progress = self.progress(swaps);
            report(progress);
            if progress.is_proven() || states >= limit {
                return Ok(progress);
            }

            let rise = progress.best / GRAIN + 1;
            let mut goal = progress.best.min(progress.lower_bound + rise);
            for (index, Ranked { assignment, route }) in self.ranked.iter_mut().enumerate() {
                if route.lower_bound >= goal || states >= limit {
                    continue;
                }
                self.survey.scatter(&mut self.problem, &assignment.rooms)?;
                let search = searches
                    .entry(index)
                    .or_insert_with(|| self.solver.search(&self.problem, swaps));
                let states_before = search.states();
                search.improve(route, goal, states_before.saturating_add(limit - states));
                states += search.states() - states_before;
                goal = goal.min(route.cost);
            }
        }
    }
}
