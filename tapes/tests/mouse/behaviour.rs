//! How he searches, remembers, tires and gives up.

use crate::rig::{Maze, Rig};
use std::collections::BTreeSet;

/// A crossing with a blind alley ahead and another to the right. The cheese is to the left.
fn crossing() -> Maze {
    Maze::of(&[&[(1, 3), (5, 3)], &[(3, 1), (3, 5)]], &[(3, 1)])
}

const SEARCH: [(i32, i32); 7] = [(1, 3), (3, 3), (5, 3), (3, 3), (3, 5), (3, 3), (3, 1)];
const DIRECT: [(i32, i32); 3] = [(1, 3), (3, 3), (3, 1)];

#[test]
fn he_tries_ahead_then_right_then_left_and_remembers_blind_alleys() {
    let mut rig = Rig::with(&crossing());
    assert_eq!(rig.do_mouse(), SEARCH);
    rig.frame();
    assert!(rig.is("full"), "\"do mouse\" must be said again");
    assert_eq!(rig.do_mouse(), DIRECT);
}

#[test]
fn do_over_or_a_changed_wall_erases_his_memory() {
    let mut rig = Rig::with(&crossing());
    rig.do_mouse();
    rig.say(0o400017);
    assert_eq!((rig.mouse(), rig.eaten()), ((1, 3), vec![]));
    assert_eq!(rig.do_mouse(), SEARCH);
    for statement in [0o400014, 0o400024] {
        rig.touch(statement, (12, 13));
        assert_eq!(rig.do_mouse(), SEARCH);
    }
}

#[test]
fn he_backs_up_when_he_stumbles_on_his_own_path() {
    let mut rig = Rig::with(&Maze::of(
        &[&[(3, 3), (5, 3), (5, 5), (3, 5), (3, 1)]],
        &[(3, 1)],
    ));
    assert_eq!(
        rig.do_mouse(),
        [
            (3, 3),
            (5, 3),
            (5, 5),
            (3, 5),
            (3, 3),
            (3, 5),
            (5, 5),
            (5, 3),
            (3, 3),
            (3, 1)
        ]
    );
}

#[test]
fn new_cheese_up_a_blind_alley_is_still_found() {
    let mut rig = Rig::with(&crossing());
    rig.do_mouse();
    rig.touch(0o400021, (5, 3));
    rig.do_mouse();
    assert_eq!(rig.eaten(), [(5, 3)]);
}

#[test]
fn energy_is_300_for_one_cheese_and_100_for_more() {
    let passage: &[&[_]] = &[&[(1, 1), (9, 1)]];
    for (cheeses, energy) in [
        (&[(9, 1)][..], 2 * 0o300 - 4),
        (&[(5, 1), (9, 1)], 3 * 0o100 - 4),
    ] {
        let mut rig = Rig::with(&Maze::of(passage, cheeses));
        rig.do_mouse();
        assert_eq!(rig.word(0o3116), 0o777777 - energy);
    }
}

#[test]
fn a_pooped_mouse_eats_what_he_is_fed_once_do_is_off() {
    let mut rig = Rig::with(&Maze::of(&[&[(1, 1), (11, 1)]], &[(11, 1)]));
    rig.run("deposit 2171 -3");
    rig.do_mouse();
    assert!(rig.is("pooped"));
    assert_eq!((rig.mouse(), rig.word(0o3116)), ((7, 1), 0o777777));
    rig.touch(0o400021, (7, 1));
    rig.frame();
    assert_eq!(rig.eaten(), []);
    rig.say(0o000021);
    assert_eq!(rig.eaten(), [(7, 1)]);
    rig.follow();
    assert_eq!(rig.eaten(), [(11, 1), (7, 1)]);
}

#[test]
fn cheese_out_of_reach_brings_a_complaint_and_discouragement() {
    let mut rig = Rig::with(&Maze {
        cheeses: vec![(15, 15)],
        ..crossing()
    });
    assert_eq!(rig.do_mouse().into_iter().collect::<BTreeSet<_>>().len(), 5);
    assert_eq!(
        rig.run("typed"),
        "\"\\nNo way to the cheese. I give up.\\n\"\n"
    );

    rig.touch(0o400021, (5, 3));
    assert_eq!(rig.do_mouse(), [(1, 3)]);
    assert!(rig.is("discouraged"));

    rig.touch(0o400021, (1, 3));
    rig.do_mouse();
    assert_eq!(rig.eaten(), [(5, 3), (1, 3)]);
    assert!(rig.is("discouraged"));

    rig.touch(0o400014, (12, 13));
    assert!(rig.do_mouse().len() > 5);
}

#[test]
fn he_faces_four_ways_and_wags_his_tail() {
    let mut rig = Rig::with(&Maze::of(&[&[(1, 1)]], &[(9, 9)]));
    let mut pose = |tac| -> Vec<_> {
        rig.say(tac)
            .into_iter()
            .filter(|(x, y)| (x + 224).abs() < 30 && (y - 224).abs() < 30)
            .collect()
    };
    let [first, second, third] = [0; 3].map(&mut pose);
    assert!(first != second && first == third);
    pose(0o400002);
    for nose in [(-201, 224), (-224, 201), (-224, 247), (-247, 224)] {
        assert!(pose(0o400002).contains(&nose), "{nose:?}");
    }
}

#[test]
fn he_escapes_through_any_outer_wall_and_do_over_brings_him_home() {
    for gap in [(0, 7), (16, 7), (7, 0), (7, 16)] {
        let maze = Maze::of(&[&[(7, 7), gap]], &[(1, 1)]);
        let mut rig = Rig::with(&maze);
        rig.do_mouse();
        assert!(rig.is("lost"), "{gap:?}");
        assert_eq!(
            (0..20).map(|_| rig.frame()).collect::<BTreeSet<_>>().len(),
            20
        );
        rig.say(0o400017);
        assert_eq!((rig.mouse(), rig.words(0o400, 26)), ((7, 7), maze.words()));
    }
}
