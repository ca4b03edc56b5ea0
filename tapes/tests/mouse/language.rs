//! The tape, the starts, and the nine statements.

use crate::rig::{Maze, NONE, Rig};

const FULL_GRID: usize = 2304;

fn corridor() -> Maze {
    Maze::of(&[&[(1, 1), (5, 1)]], &[(5, 1)])
}

#[test]
fn the_tape_halts_and_restart_shows_the_full_grid_in_about_half_a_second() {
    let mut rig = Rig::loaded();
    assert!(rig.run("status").starts_with("halted"));
    assert_eq!(rig.words(0o2170, 2), [0o777677, 0o777477]);
    rig.run("press restart\nrun to 1500");
    let elapsed = |rig: &mut Rig| {
        rig.run("status")
            .split(' ')
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    let before = elapsed(&mut rig);
    assert_eq!(rig.frame().len(), FULL_GRID);
    assert!((400_000..700_000).contains(&(elapsed(&mut rig) - before)));
}

#[test]
fn four_sample_mazes_follow_by_further_read_ins() {
    let mut rig = Rig::blank();
    for (cheeses, runs) in [(3, 1), (1, 1), (2, 1), (2, 2)] {
        rig.say(0o400000);
        assert!(
            rig.run("press stop\npress read-in\nrun 10\nstatus")
                .starts_with("halted")
        );
        rig.run("deposit tac 0\npress restart\nrun to 1500");
        for _ in 1..runs {
            rig.do_mouse();
            assert!(rig.is("pooped"));
        }
        rig.do_mouse();
        assert!(rig.is("full"));
        assert_eq!(rig.eaten().len(), cheeses);
    }
}

#[test]
fn all_but_nine_statements_get_what_and_switches_1_to_12_are_ignored() {
    let legal = [0o24, 0o14, 0o22, 0o12, 0o21, 0o11, 0o02, 0o17, 0o37];
    let mut rig = Rig::with(&corridor());
    let what = rig.say(0o400000);
    assert!((100..200).contains(&what.len()));
    for statement in 0..0o40 {
        for ignored in [0, 0o377740, 0o125240] {
            assert_eq!(
                rig.say(0o400000 | ignored | statement) == what,
                !legal.contains(&statement),
                "{statement:o}"
            );
            assert!(rig.say(ignored | statement).len() > 2000);
        }
        rig.set_up(&corridor());
    }
}

#[test]
fn he_will_not_start_without_a_cheese() {
    let mut rig = Rig::with(&Maze {
        cheeses: vec![],
        ..corridor()
    });
    assert_eq!(rig.say(0o400002), rig.say(0o400000));
    assert!(rig.is("resting"));
}

#[test]
fn every_wall_can_be_erased_and_written_back_at_its_dot() {
    let mut rig = Rig::blank();
    let mut maze = corridor();
    for wall in (0..=16)
        .flat_map(|x| (0..=16).map(move |y| (x, y)))
        .filter(|(x, y)| (x + y) % 2 == 1)
    {
        maze.open = [wall].into();
        rig.touch(0o400014, wall);
        assert_eq!(rig.words(0o400, 16), maze.words()[..16], "{wall:?}");
        assert_eq!(rig.say(0o400024).len(), FULL_GRID - 16 + 1);
        rig.touch(0o400024, wall);
        assert_eq!(rig.words(0o400, 16), [0o777777; 16]);
    }
}

#[test]
fn the_pen_does_only_what_the_statement_says() {
    let mut rig = Rig::with(&corridor());
    for tac in [0, 0o000014, 0o400024, 0o400012, 0o400011] {
        rig.touch(tac, (8, 7));
    }
    rig.touch_point(0o400011, (-201, 224));
    rig.touch_point(0o400012, (-96, 212));
    assert_eq!(rig.words(0o400, 26), corridor().words());
}

#[test]
fn the_mouse_is_written_at_a_dot_and_erased_by_a_touch() {
    let mut rig = Rig::blank();
    assert_eq!(rig.say(0o400022).len(), FULL_GRID + 64);
    rig.touch(0o400022, (3, 5));
    rig.touch(0o400022, (15, 9));
    assert_eq!(rig.words(0o422, 2), [15, 9]);
    rig.touch_point(0o400012, (224 + 23, -32));
    assert_eq!(rig.word(0o422), NONE);
    assert_eq!(rig.say(0).len(), FULL_GRID);
}

#[test]
fn three_cheeses_at_most_and_one_to_a_box() {
    let mut rig = Rig::blank();
    for place in [(1, 1), (1, 1), (3, 1), (5, 1), (7, 1)] {
        rig.touch(0o400021, place);
    }
    assert_eq!(rig.words(0o424, 6), [1, 1, 3, 1, 5, 1]);
    rig.touch_point(0o400011, (-160, 212));
    assert_eq!(rig.word(0o426), NONE);
    rig.touch(0o400021, (7, 3));
    assert_eq!(rig.words(0o424, 6), [1, 1, 7, 3, 5, 1]);
}

#[test]
fn eaten_cheese_leaves_three_crumbs_and_gives_up_its_place() {
    let mut rig = Rig::with(&Maze::of(&[&[(1, 1), (9, 1)]], &[(3, 1), (5, 1), (9, 1)]));
    rig.do_mouse();
    let in_box = |(x, y): &(i32, i32)| (-190..-130).contains(x) && (194..254).contains(y);
    assert_eq!(rig.frame().into_iter().filter(in_box).count(), 3);
    rig.touch(0o400021, (5, 1));
    rig.touch(0o400021, (13, 13));
    assert_eq!(rig.words(0o424, 6), [13, 13, 5, 1, 0o600011, 1]);
}

#[test]
fn erase_storage_and_a_start_at_100_clear_the_slate() {
    let clean = Rig::blank().words(0o400, 27);
    let mut rig = Rig::with(&corridor());
    rig.say(0o400037);
    assert_eq!(rig.words(0o400, 27), clean);
    rig.set_up(&corridor());
    rig.start_at(0o100);
    assert_eq!(rig.words(0o400, 27), clean);
}

#[test]
fn vips_get_martinis_from_4400_until_4545() {
    let mut rig = Rig::with(&corridor());
    let mut goal = |start| {
        rig.start_at(start);
        rig.frame()
            .into_iter()
            .filter(|(x, y)| (-126..-66).contains(x) && (194..254).contains(y))
            .collect::<Vec<_>>()
    };
    let cheese = goal(0o2371);
    let martini = goal(0o4400);
    assert!(cheese != martini && martini.len() > 30);
    assert_eq!(goal(0o2371), martini);
    assert_eq!(goal(0o4545), cheese);
}
