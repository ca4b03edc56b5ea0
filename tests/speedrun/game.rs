//! The survey, the seeds, the ranking and the autopilot, on the published rhyme game.

use afterglow_agi::Agi;
use afterglow_machine::{Machine, SECOND, Session, Verdict};
use afterglow_speedrun::{
    Game, autopilot,
    ranking::{DEFAULT_LIMIT, Ranking, rank},
    routes::{Route, Step, solve},
    seeds::{Scatterer, Seeds, scatter_all, times_of},
    survey::{Survey, chart::Connection},
    workers::Alone,
};
use std::sync::LazyLock;

const ROOM_VARIABLE: u8 = 0;
const SCORE_VARIABLE: u8 = 3;
const ENDING_ROOM: u8 = 47;
const FULL_SCORE: u8 = 20;

static SURVEY: LazyLock<Survey> = LazyLock::new(|| Survey::measure(&game("rhymes.zip")).unwrap());
static SEEDS: LazyLock<Seeds> = LazyLock::new(|| scatter_all(&game("rhymes.zip"), &Alone).unwrap());
static RANKING: LazyLock<Ranking> =
    LazyLock::new(|| rank(&SURVEY, SEEDS.assignments.clone(), DEFAULT_LIMIT, &Alone).unwrap());

/// One of the museum's games, with the rhyme game's symbols.
fn game(name: &str) -> Game<'static> {
    Game {
        medium: afterglow_tapes::named(name).unwrap().medium(),
        symbols: afterglow_tapes::named("rhymes.zip").unwrap().symbols,
    }
}

/// Has the autopilot play a route, checks that it is within 5% of the predicted time, and returns the
/// recording.
fn play_on_time(seed: u16, route: &Route) -> Vec<u8> {
    let run = autopilot::play(&game("rhymes.zip"), &SURVEY, seed, route);
    let run = run.unwrap_or_else(|refusal| panic!("seed {seed}: {refusal}"));
    let time = run.splits.last().unwrap() - SURVEY.opening;
    let predicted = route.cost;
    assert!(
        (time - predicted).abs() * 20 < predicted,
        "seed {seed}: {time} for {predicted}"
    );
    run.recording
}

#[test]
fn the_survey_finds_the_shortcuts() {
    let leads = |from, to| {
        SURVEY
            .connections()
            .any(|known| known == Connection { from, to })
    };
    for (from, to) in [(9, 10), (19, 12), (5, 11)] {
        assert!(leads(from, to), "{from} to {to}");
        assert!(!leads(to, from), "{to} to {from}");
    }
}

/// The figures were computed apart from the game, from its rule.
#[test]
fn all_seeds_give_23093_assignments_and_131_reseeders() {
    assert_eq!(SEEDS.assignments.len(), 23_093);
    assert_eq!(SEEDS.reseeders.len(), 131);

    let mut seeds = SEEDS.reseeders.clone();
    seeds.extend(SEEDS.assignments.iter().flat_map(|each| &each.seeds));
    seeds.sort_unstable();
    assert!(seeds.into_iter().eq(1..=u16::MAX));
}

#[test]
fn the_published_runs_assignment_comes_from_its_three_seeds_alone() {
    let rooms = [
        30, 8, 19, 16, 20, 14, 6, 28, 44, 37, 11, 29, 41, 36, 43, 40, 34, 22, 2, 39,
    ];
    let published = SEEDS.assignments.iter().find(|each| each.rooms == rooms);
    assert_eq!(published.unwrap().seeds, [34871, 44046, 52929]);
}

/// Solving each of its rivals by itself gives the same rank. The placard tells it.
#[test]
fn the_published_runs_seed_ranks_53rd() {
    let standing = |limit| RANKING.standing(&SURVEY, 44046, limit).unwrap().unwrap();
    assert_eq!(standing(DEFAULT_LIMIT).proven_rank(), Some(53));

    let cut_short = standing(500);
    assert_eq!(cut_short.proven_rank(), None);
    assert!(cut_short.ranks.contains(&53));
}

#[test]
fn the_winner_ranks_first_and_a_reseeder_nowhere() {
    let standing = |seed| RANKING.standing(&SURVEY, seed, DEFAULT_LIMIT).unwrap();
    let winner = RANKING.ranked[0].assignment.seeds[0];
    assert_eq!(standing(winner).unwrap().proven_rank(), Some(1));
    assert!(standing(SEEDS.reseeders[0]).is_none());
}

/// The ranking leaves it out, though the clock can give it.
#[test]
fn seed_0_has_an_assignment_of_its_own_which_cannot_win() {
    let game = game("rhymes.zip");
    let rooms = Scatterer::new(&game).unwrap().rooms(0).unwrap().unwrap();
    assert!(SEEDS.assignments.iter().all(|each| each.rooms != rooms));
    let route = solve(&SURVEY.problem(&rooms).unwrap(), 50_000).unwrap();
    assert!(route.lower_bound > RANKING.ranked[0].route.cost);
    play_on_time(0, &route);
}

#[test]
fn a_seed_comes_round_every_hour() {
    assert!(times_of(44046).any(|time| time / 1000 == 13_218_017));
    assert_eq!(times_of(44046).count(), 24);
    assert_eq!(times_of(0).count(), 25);
}

#[test]
fn the_winning_run_replays_to_the_ending() {
    let ranking = &*RANKING;
    let winner = &ranking.ranked[0];
    assert!(ranking.without_swaps.is_proven());
    assert!(winner.route.cost <= ranking.without_swaps.lower_bound);
    assert!(winner.route.optimal);
    assert_eq!(winner.route.cost, ranking.lower_bound);
    for entry in &ranking.ranked {
        assert!(entry.route.lower_bound <= entry.route.cost);
    }

    let recording = play_on_time(winner.assignment.seeds[0], &winner.route);
    let mut session = Session::<Agi>::replay(&recording, afterglow_tapes::published()).unwrap();
    while session.is_replaying() {
        session.run(session.machine().now() + SECOND);
    }
    assert!(matches!(session.take_verdict(), Some(Verdict::Matched(_))));
    assert_eq!(session.machine().var(ROOM_VARIABLE), ENDING_ROOM);
    assert_eq!(session.machine().var(SCORE_VARIABLE), FULL_SCORE);
}

#[test]
fn the_autopilot_finishes_other_seeds_and_swaps_where_told() {
    let mut has_swapped = false;
    for assignment in SEEDS.assignments.iter().step_by(2000) {
        let problem = SURVEY.problem(&assignment.rooms).unwrap();
        let route = solve(&problem, 50_000).unwrap();
        has_swapped |= route.steps.iter().any(|step| matches!(step, Step::Swap(_)));
        play_on_time(assignment.seeds[0], &route);
    }
    assert!(has_swapped);
}

#[test]
fn the_survey_from_the_build_is_the_one_that_playing_gives() {
    assert!(SURVEY.to_bytes() == afterglow_tapes::RHYMES_SURVEY);
}

#[test]
fn a_proof_that_its_limit_stops_leaves_a_gap() {
    let mut some = SEEDS.assignments.clone();
    some.retain(|assignment| assignment.seeds[0] % 100 == 68);
    let ranking = rank(&SURVEY, some, 500, &Alone).unwrap();
    let best = &ranking.ranked[0].route;
    assert!(ranking.lower_bound < best.cost);
    assert!(!best.optimal);
}

#[test]
fn another_game_is_refused() {
    let refusal = Survey::measure(&game("lighthouse.zip")).err().unwrap();
    assert!(
        refusal.0.contains("does not play as the rhyme game does"),
        "{refusal}"
    );
}
