//! The history of a set of boxes, and the mirror that it is found out on.

use afterglow_machine::{Machine, Media, Micros, SECOND, Session};
use afterglow_menace::{
    Input, Menace,
    board::OPENER,
    chronicle::{Chances, Chronicle, Scope},
    rules::{Opponent, Outcome, Rules},
};

fn begin(rules: Rules, opponent: Opponent) -> Session<Menace> {
    let mut session = Session::power_on("menace", Media::default()).unwrap();
    for input in [
        Input::Rules(rules),
        Input::Opponent(opponent),
        Input::Fresh(5),
    ] {
        session.input(input).unwrap();
    }
    session
}

fn play(session: &mut Session<Menace>, games: u32) {
    session.input(Input::Play(games)).unwrap();
    while !session.machine().is_resting() {
        session.run(session.machine().now() + SECOND);
    }
}

fn rewind(session: &mut Session<Menace>, time: Micros) {
    session.leap(time, 0).unwrap();
    while session.machine().now() < time {
        session.run(time);
    }
}

fn chronicle_of(session: &Session<Menace>) -> Chronicle {
    Chronicle::new(&session.recording(), Scope::LessonsAndCurve).unwrap()
}

/// All that it says, once it has caught up.
fn account(chronicle: &mut Chronicle, session: &Session<Menace>) -> (Vec<Chances>, String) {
    chronicle.aim_at(&session.recording()).unwrap();
    while !chronicle.work().unwrap() {}
    let lessons: Vec<_> = (0..304).map(|number| chronicle.lesson(number)).collect();
    let last_box = chronicle.last_box();
    (chronicle.curve(), format!("{lessons:?} {last_box:?}"))
}

fn caught_up(session: &Session<Menace>) -> Chronicle {
    let mut chronicle = chronicle_of(session);
    account(&mut chronicle, session);
    chronicle
}

#[test]
fn the_curve_has_the_chances_that_the_machine_had() {
    let mut session = begin(Rules::MICHIE, Opponent::Random);
    let mut had = Vec::new();
    for _ in 0..100 {
        had.push(session.machine().chance_of_losing(Opponent::Random));
        play(&mut session, 1);
    }
    had.push(session.machine().chance_of_losing(Opponent::Random));

    let curve = caught_up(&session).curve();
    assert_eq!(curve.len(), 32 + 16 + 9 + 1);
    for point in curve {
        assert_eq!(point.trained, Some(had[point.games as usize]));
        assert!((point.untrained.unwrap() - 0.2669).abs() < 0.0001);
    }
}

#[test]
fn the_chance_against_perfect_play_is_how_often_it_loses() {
    let unteachable = Rules {
        rewards: [0; 3],
        ..Rules::MICHIE
    };
    let session = begin(unteachable, Opponent::Perfect);
    let trial = session.machine().trial(1, 40_000);
    let losses = trial.results().filter(|each| *each == Outcome::Loss);
    let rate = losses.count() as f64 / 40_000.0;
    let chance = session.machine().chance_of_losing(Opponent::Perfect);
    assert!((rate - chance).abs() < 0.008, "{rate} and {chance}");
}

#[test]
fn a_lesson_has_the_beads_that_were_there_though_a_defeat_would_take_more() {
    let harsh = Rules {
        rewards: [3, 1, 9],
        refills: true,
        ..Rules::MICHIE
    };
    let mut session = begin(harsh, Opponent::Perfect);
    while session.machine().results().next_back() != Some(Outcome::Loss) {
        let before = session.machine().beads(OPENER)[0];
        play(&mut session, 1);
        let lesson = caught_up(&session).lesson(0).unwrap();
        assert_eq!(lesson.before, before);
        assert_eq!(lesson.after, session.machine().beads(OPENER)[0]);
    }
    let lesson = caught_up(&session).lesson(0).unwrap();
    let colour = usize::from(lesson.draw.colour.unwrap());
    assert!(lesson.before[colour] < 9 && lesson.after[colour] == 0);
}

#[test]
fn one_that_followed_all_along_agrees_with_one_begun_late() {
    let mut session = begin(Rules::MICHIE, Opponent::Random);
    let mut early = chronicle_of(&session);
    let mut check = |session: &Session<Menace>| {
        let late = account(&mut chronicle_of(session), session);
        assert_eq!(account(&mut early, session), late);
        late.0
    };

    play(&mut session, 10);
    let fork = session.machine().now();
    let at_fork = check(&session);
    session.run(fork + SECOND);
    play(&mut session, 20);
    let first_way = check(&session);

    // Unseen, it goes back, and then further than before by another way.
    rewind(&mut session, fork);
    session.input(Input::Opponent(Opponent::Menace)).unwrap();
    play(&mut session, 40);
    assert_ne!(check(&session)[..30], first_way[..30]);

    session.input(Input::Fresh(6)).unwrap();
    assert_eq!(check(&session).len(), 1);
    play(&mut session, 3);
    assert_eq!(check(&session).len(), 4);
    rewind(&mut session, fork);
    assert_eq!(check(&session)[..10], at_fork[..10]);
}

#[test]
fn boxes_from_a_file_have_a_curve_only_from_then_on() {
    let mut trained = begin(Rules::MICHIE, Opponent::Random);
    play(&mut trained, 51);
    let mut session = Session::restore(trained.machine().snapshot(), Media::default()).unwrap();
    assert!(caught_up(&session).lesson(0).is_none());
    play(&mut session, 10);
    for point in caught_up(&session).curve() {
        assert_eq!(point.trained.is_some(), point.games >= 51);
        assert!(point.untrained.is_some());
    }
}
