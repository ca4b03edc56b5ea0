//! Ranks every assignment, and proves as much as it can of the winner.

use crate::{
    routes::{Cost, GRAIN, Problem, Route, Search, Solver, good_route},
    seeds::Assignment,
    survey::Survey,
};
use afterglow_machine::Refusal;
use alloc::{collections::BTreeMap, format, vec::Vec};

/// How many states the proof may keep, unless it is told otherwise.
pub const USUAL_LIMIT: usize = 2_000_000;
/// So many of the quickest are shortened with swaps, whether or not that can be proven best.
const LEADERS: usize = 10;
const LEADER_STATES: usize = 5000;

pub struct Ranked {
    pub assignment: Assignment,
    /// The best that is known, with a bound that allows for swaps.
    pub route: Route,
}

pub struct Ranking {
    /// Quickest first.
    pub ranked: Vec<Ranked>,
    /// The least that any assignment can cost without swaps, and whether one is known to cost that.
    pub without_swaps: (Cost, bool),
    /// No assignment can cost less. If the first costs this, it is the proven winner.
    pub lower_bound: Cost,
}

/// How far a proof has come.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Progress {
    pub with_swaps: bool,
    pub lower_bound: Cost,
    pub best: Cost,
    /// The assignments that might still beat the best.
    pub contenders: usize,
}

struct Field<'a> {
    survey: &'a Survey,
    problem: Problem,
    ranked: Vec<Ranked>,
}

impl Field<'_> {
    fn each(
        &mut self,
        count: usize,
        mut work: impl FnMut(usize, &Problem, &mut Route),
    ) -> Result<(), Refusal> {
        for (place, Ranked { assignment, route }) in self.ranked.iter_mut().take(count).enumerate()
        {
            self.survey.scatter(&mut self.problem, &assignment.rooms)?;
            work(place, &self.problem, route);
        }
        Ok(())
    }

    fn progress(&self, with_swaps: bool) -> Progress {
        let routes = || self.ranked.iter().map(|ranked| &ranked.route);
        let best = routes().map(|route| route.cost).min().unwrap_or(0);
        let lower_bound = routes().map(|route| route.lower_bound).min().unwrap_or(0);
        let contenders = routes().filter(|route| route.lower_bound < best).count();
        Progress {
            with_swaps,
            lower_bound,
            best,
            contenders,
        }
    }

    /// Raises every bound in step, so that no search goes far past the winner's cost.
    fn prove(
        &mut self,
        solver: &Solver,
        with_swaps: bool,
        limit: usize,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Progress, Refusal> {
        let (mut searches, mut states) = (BTreeMap::<usize, Search>::new(), 0);
        loop {
            let progress = self.progress(with_swaps);
            report(progress);
            if progress.contenders == 0 || states >= limit {
                return Ok(progress);
            }
            let mut goal = progress
                .best
                .min(progress.lower_bound + progress.best / GRAIN + 1);
            for (place, Ranked { assignment, route }) in self.ranked.iter_mut().enumerate() {
                if route.lower_bound < goal && states < limit {
                    self.survey.scatter(&mut self.problem, &assignment.rooms)?;
                    let fresh = || solver.search(&self.problem, with_swaps);
                    let search = searches.entry(place).or_insert_with(fresh);
                    let before = search.states();
                    search.improve(route, goal, before.saturating_add(limit - states));
                    states += search.states() - before;
                    goal = goal.min(route.cost);
                }
            }
        }
    }
}

/// Each of the two proofs, without swaps and with them, may keep `limit` states in all.
pub fn rank(
    survey: &Survey,
    assignments: Vec<Assignment>,
    limit: usize,
) -> Result<Ranking, Refusal> {
    rank_reporting(survey, assignments, limit, &mut |_| {})
}

pub fn rank_reporting(
    survey: &Survey,
    assignments: Vec<Assignment>,
    limit: usize,
    report: &mut dyn FnMut(Progress),
) -> Result<Ranking, Refusal> {
    let unrouted = Route {
        cost: 0,
        optimal: false,
        lower_bound: 0,
        steps: Vec::new(),
    };
    let entry = |assignment| Ranked {
        assignment,
        route: unrouted.clone(),
    };
    let ranked = assignments.into_iter().map(entry).collect();
    let mut field = Field {
        survey,
        problem: survey.blank.clone(),
        ranked,
    };
    let solver = Solver::new(&field.problem).map_err(|error| Refusal(format!("{error}")))?;
    let bound = |problem: &Problem, route: &mut Route, with_swaps| {
        route.lower_bound = solver.lower_bound(problem, with_swaps);
        route.optimal = route.lower_bound == route.cost;
    };

    field.each(usize::MAX, |_, problem, route| {
        *route = good_route(problem);
        bound(problem, route, false);
    })?;
    let plain = field.prove(&solver, false, limit, report)?;

    field.ranked.sort_by_key(|ranked| ranked.route.cost);
    field.each(usize::MAX, |place, problem, route| {
        if place < LEADERS {
            solver
                .search(problem, false)
                .improve(route, Cost::MAX, LEADER_STATES);
        }
        bound(problem, route, true);
        if place < LEADERS {
            solver.shorten(problem, route, LEADER_STATES);
        }
    })?;
    let lower_bound = field.prove(&solver, true, limit, report)?.lower_bound;

    field.ranked.sort_by_key(|ranked| ranked.route.cost);
    let without_swaps = (plain.lower_bound, plain.contenders == 0);
    Ok(Ranking {
        ranked: field.ranked,
        without_swaps,
        lower_bound,
    })
}
