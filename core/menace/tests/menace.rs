//! The boxes, their odds and their learning.
//!
//! The counts are exact. The rates were measured apart from this code, over 10,000 seeds.

use afterglow_machine::{Machine, Media, SECOND};
use afterglow_menace::{
    Input, Menace, Stage,
    board::{Board, Square},
    odds::Reply,
    rules::{Opponent, Outcome, Rules},
};

const UNMERGED: Rules = Rules {
    merges: false,
    ..Rules::MICHIE
};

fn give(menace: &mut Menace, input: Input) {
    menace.apply(&input, &Media::default()).unwrap();
}

fn set_beads(menace: &mut Menace, matchbox: u16, colour: Square, count: u32) {
    let input = Input::Beads {
        matchbox,
        colour,
        count,
    };
    give(menace, input);
}

fn fresh(rules: Rules, opponent: Opponent) -> Menace {
    let mut menace = Menace::power_on("menace").unwrap();
    for input in [
        Input::Rules(rules),
        Input::Opponent(opponent),
        Input::Fresh(1),
    ] {
        give(&mut menace, input);
    }
    menace
}

/// Adds up a count over the boxes of each move: 1, 3, 5 and 7, then 2, 4, 6 and 8.
fn by_move(menace: &Menace, count: impl Fn(Board, [u32; 9]) -> u32) -> [u32; 8] {
    let mut counts = [0; 8];
    for side in 0..2 {
        for (label, beads) in menace.wall().labels[side].iter().zip(menace.beads(side)) {
            counts[4 * side + label.marks() / 2] += count(*label, *beads);
        }
    }
    counts
}

#[test]
fn the_boxes_colours_and_beads_are_counted_right() {
    let menace = fresh(Rules::MICHIE, Opponent::Person);
    let unmerged = fresh(UNMERGED, Opponent::Person);
    let colours = |_, beads: [u32; 9]| beads.iter().filter(|count| **count > 0).count() as u32;
    assert_eq!(menace.wall().positions(), 5478);
    assert_eq!(
        by_move(&menace, |_, _| 1),
        [1, 12, 108, 183, 3, 38, 153, 95]
    );
    assert_eq!(
        by_move(&menace, colours),
        [3, 66, 492, 526, 12, 198, 584, 181]
    );
    assert_eq!(
        by_move(&unmerged, colours),
        [9, 84, 540, 549, 24, 228, 612, 190]
    );
    assert_eq!(
        by_move(&menace, |_, beads| beads.iter().sum()),
        [12, 198, 984, 526, 48, 594, 1168, 181]
    );
    assert_eq!(
        by_move(&menace, |label, _| (menace.wall().score(label) > 0).into()),
        [0, 0, 5, 17, 0, 9, 46, 12]
    );
    assert_eq!(menace.beads(0)[0], [4, 4, 4, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn the_odds_without_learning_are_exact() {
    let scaled = |rules, reply, scale: f64| {
        let odds = fresh(rules, Opponent::Random).odds(reply);
        [odds.win, odds.draw, odds.loss].map(|chance| (chance * scale).round())
    };
    assert_eq!(
        scaled(UNMERGED, Reply::Random, 1260e6),
        [737e6, 160e6, 363e6]
    );
    assert_eq!(
        scaled(Rules::MICHIE, Reply::Random, 1e4),
        [6068.0, 1263.0, 2669.0]
    );
    assert_eq!(
        scaled(Rules::MICHIE, Reply::Boxes, 1e4),
        [5935.0, 1321.0, 2744.0]
    );
}

const RUNS: u64 = 1000;

fn survivors(rules: Rules, opponent: Opponent) -> Vec<Menace> {
    let menace = fresh(rules, opponent);
    (0..RUNS)
        .map(|seed| menace.trial(seed, 1000))
        .filter(|run| !run.has_died())
        .collect()
}

/// `expected` has the rate and its deviation between runs, in games 1-50, 51-200 and 201-1000.
fn assert_rates(runs: &[Menace], outcome: Outcome, expected: [(f64, f64); 3]) {
    for (games, (rate, deviation)) in [0..50, 50..200, 200..1000].into_iter().zip(expected) {
        let results = runs
            .iter()
            .flat_map(|run| run.results().take(games.end).skip(games.start));
        let count = results.filter(|result| *result == outcome).count();
        let found = 100.0 * count as f64 / (runs.len() * games.len()) as f64;
        let tolerance = 4.0 * deviation / (runs.len() as f64).sqrt() + 0.3;
        assert!(
            (found - rate).abs() <= tolerance,
            "{outcome:?} in {games:?}: {found}, not {rate}"
        );
    }
}

#[test]
fn against_perfect_play_it_dies_or_learns_to_draw() {
    let named = |name| Rules::named(name).unwrap();
    for (rules, deaths, draws) in [
        (
            named("michie"),
            550..=670,
            [(54.2, 5.9), (93.9, 7.8), (98.7, 5.0)],
        ),
        (
            named("scroggs"),
            90..=190,
            [(40.3, 6.0), (90.7, 6.6), (99.1, 2.7)],
        ),
        (
            named("refill"),
            0..=0,
            [(43.3, 10.7), (92.4, 7.0), (99.5, 0.8)],
        ),
        (UNMERGED, 57..=139, [(30.8, 6.2), (72.7, 7.1), (96.7, 4.3)]),
    ] {
        let runs = survivors(rules, Opponent::Perfect);
        assert!(
            deaths.contains(&(RUNS - runs.len() as u64)),
            "{rules:?}: {} live",
            runs.len()
        );
        assert_rates(&runs, Outcome::Draw, draws);
        assert!(
            runs.iter()
                .all(|run| run.results().all(|result| result != Outcome::Win))
        );
    }
}

#[test]
fn against_random_play_it_improves_and_can_still_be_beaten() {
    let runs = survivors(Rules::MICHIE, Opponent::Random);
    assert_eq!(runs.len() as u64, RUNS);
    assert_rates(&runs, Outcome::Win, [(63.1, 7.3), (68.2, 5.3), (76.7, 3.8)]);
    assert_rates(
        &runs,
        Outcome::Draw,
        [(12.4, 4.8), (11.7, 2.9), (10.3, 1.8)],
    );
    assert_rates(
        &runs,
        Outcome::Loss,
        [(24.5, 6.3), (20.1, 4.4), (13.1, 2.8)],
    );
    let mut risks: Vec<_> = runs.iter().take(301).map(|run| run.risk().chance).collect();
    risks.sort_by(f64::total_cmp);
    assert!(
        risks[0] > 0.0 && (risks[150] - 0.82).abs() < 0.03,
        "{}",
        risks[150]
    );
}

#[test]
fn against_itself_the_opener_keeps_the_lead() {
    for (name, wins, deviation) in [
        ("michie", [60.4, 61.8, 57.9], 28.1),
        ("scroggs", [58.6, 56.4, 47.0], 18.8),
        ("refill", [58.4, 52.1, 34.7], 9.5),
    ] {
        let runs = survivors(Rules::named(name).unwrap(), Opponent::Menace);
        assert_rates(&runs, Outcome::Win, wins.map(|rate| (rate, deviation)));
    }
}

#[test]
fn the_line_that_beats_it_does_and_best_beads_leave_none() {
    let mut menace = fresh(Rules::MICHIE, Opponent::Person);
    let line = menace.risk().line;
    let end = line.into_iter().fold(Board::default(), Board::after);
    assert_eq!(end.winner(), Some(1));
    for (label, matchbox) in menace.wall().labels[0].clone().into_iter().zip(0..) {
        for colour in label.empty_squares() {
            let count = (menace.wall().score(label.after(colour)) >= 0).into();
            set_beads(&mut menace, matchbox, colour, count);
        }
    }
    let risk = menace.risk();
    assert_eq!(risk.chance, 0.0);
    assert!(risk.line.is_empty());
}

#[test]
fn an_empty_box_resigns_and_an_empty_first_box_waits_for_a_refill() {
    let mut menace = fresh(Rules::MICHIE, Opponent::Person);
    for (label, matchbox) in menace.wall().labels[0].clone().into_iter().zip(0..13) {
        for colour in label.empty_squares() {
            let count = (matchbox == 0 && colour == 0).into();
            set_beads(&mut menace, matchbox, colour, count);
        }
    }
    give(&mut menace, Input::Play(2));
    menace.run(10 * SECOND);
    let refused = menace.apply(&Input::Mark(0), &Media::default());
    assert!(refused.unwrap_err().0.contains("taken"));
    give(&mut menace, Input::Mark(1));
    menace.run(60 * SECOND);
    assert!(menace.has_died() && menace.results().eq([Outcome::Loss]));
    give(&mut menace, Input::Refill);
    menace.run(70 * SECOND);
    assert_eq!(menace.game().stage, Stage::Asking);
}
