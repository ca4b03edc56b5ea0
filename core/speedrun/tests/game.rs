//! The whole job, on the published rhyme game.

use afterglow_agi::Agi;
use afterglow_machine::{Machine, SECOND, Session, Verdict};
use afterglow_speedrun::{
    Game,
    autopilot::fly,
    ranking::{USUAL_LIMIT, rank},
    routes::{Route, Step, solve},
    seeds::{Seeds, scatter_all, times_of},
    survey::Survey,
};
use std::sync::LazyLock;

fn game(name: &str) -> Game<'static> {
    let symbols = afterglow_tapes::named("rhymes.zip").unwrap().symbols;
    Game {
        medium: afterglow_tapes::named(name).unwrap().medium(),
        symbols,
    }
}

static SURVEY: LazyLock<Survey> = LazyLock::new(|| Survey::of(&game("rhymes.zip")).unwrap());
static SEEDS: LazyLock<Seeds> = LazyLock::new(|| scatter_all(&game("rhymes.zip")).unwrap());

/// Flies a route, holds its time to within 5% of the prediction, and gives the recording.
fn flown(seed: u16, route: &Route) -> Vec<u8> {
    let run = fly(&game("rhymes.zip"), &SURVEY, seed, route);
    let run = run.unwrap_or_else(|refusal| panic!("seed {seed}: {refusal}"));
    let time = run.splits.last().unwrap() - SURVEY.opening;
    assert!(
        (time - route.cost).abs() * 20 < route.cost,
        "seed {seed}: {time} for {}",
        route.cost
    );
    run.recording
}

#[test]
fn the_survey_finds_the_shortcuts() {
    for (from, to) in [(9, 10), (19, 12), (5, 11)] {
        assert!(SURVEY.ways().any(|way| way == (from, to)), "{from} to {to}");
        assert!(SURVEY.ways().all(|way| way != (to, from)), "{to} to {from}");
    }
}

#[test]
fn the_seeds_are_grouped_and_have_their_times_of_day() {
    assert_eq!(
        (SEEDS.assignments.len(), SEEDS.reseeders.len()),
        (20_443, 103)
    );
    assert!(times_of(44046).any(|time| time / 1000 == 13_218_017));
    assert_eq!([times_of(44046).count(), times_of(0).count()], [24, 25]);
}

#[test]
fn the_winning_run_replays_to_the_ending() {
    let ranking = rank(&SURVEY, SEEDS.assignments.clone(), USUAL_LIMIT).unwrap();
    let winner = &ranking.ranked[0];
    assert!(ranking.without_swaps.1 && winner.route.cost <= ranking.without_swaps.0);
    assert_eq!(
        (winner.route.cost, winner.route.optimal),
        (ranking.lower_bound, true)
    );
    assert!(
        ranking
            .ranked
            .iter()
            .all(|entry| entry.route.lower_bound <= entry.route.cost)
    );

    let recording = flown(winner.assignment.seeds[0], &winner.route);
    let mut session = Session::<Agi>::replay(&recording, afterglow_tapes::published()).unwrap();
    while session.is_replaying() {
        session.run(session.machine().now() + SECOND);
    }
    assert!(matches!(session.take_verdict(), Some(Verdict::Matched(_))));
    assert_eq!(
        [0, 3].map(|variable| session.machine().var(variable)),
        [47, 20]
    );
}

#[test]
fn the_autopilot_finishes_other_seeds_and_swaps_where_told() {
    let mut swaps = 0;
    for assignment in SEEDS.assignments.iter().step_by(2000) {
        let route = solve(&SURVEY.problem(&assignment.rooms).unwrap(), 50_000).unwrap();
        swaps += route
            .steps
            .iter()
            .filter(|step| matches!(step, Step::Swap(_)))
            .count();
        flown(assignment.seeds[0], &route);
    }
    assert!(swaps > 0);
}

#[test]
fn the_survey_from_the_build_is_the_one_that_playing_gives() {
    assert!(SURVEY.to_bytes() == afterglow_tapes::RHYMES_SURVEY);
}

#[test]
fn a_proof_that_its_limit_stops_leaves_a_gap() {
    let some = SEEDS
        .assignments
        .iter()
        .filter(|assignment| assignment.seeds[0] % 100 == 68);
    let ranking = rank(&SURVEY, some.cloned().collect(), 500).unwrap();
    assert!(ranking.lower_bound < ranking.ranked[0].route.cost && !ranking.ranked[0].route.optimal);
}

#[test]
fn another_game_is_refused() {
    let refusal = Survey::of(&game("lighthouse.zip")).err().unwrap();
    assert!(
        refusal.0.contains("does not play as the rhyme game does"),
        "{refusal}"
    );
}
