use crate::rig::*;

const OTHER: &str =
    "animate.obj(o1); set.view(o1, 0); position(o1, 30, 120); draw(o1); stop.cycling(o1);";

fn with_other(first: &str) -> Rig {
    Rig::in_yard(&format!("{OTHER} {first}"), "")
}

#[test]
fn a_direction_key_starts_ego_and_the_same_key_stops_him() {
    let mut rig = Rig::in_yard("", "");
    assert_eq!(
        rig.run("step; key left; step 5; key left; step 5; examine o0"),
        "45 120 0 1 0 0"
    );
    assert_eq!(
        rig.run("key pagedown; step 3; examine o0"),
        "48 123 0 0 0 4"
    );
    assert_eq!(rig.run("key up; step; examine o0"), "48 122 0 3 0 1");
}

#[test]
fn walls_the_horizon_blocks_and_others_stop_him() {
    for (first, key, stops_at, edge) in [
        ("", "right", (96, 120), 0),
        ("", "up", (50, 37), 1),
        ("", "down", (50, 167), 3),
        ("", "left", (0, 120), 4),
        ("position(o0, 50, 160);", "right", (106, 160), 0),
        (
            "position(o0, 50, 160); ignore.blocks(o0);",
            "right",
            (156, 160),
            2,
        ),
        ("block(60, 100, 80, 130);", "right", (60, 120), 0),
        ("set.priority(o0, 15);", "right", (156, 120), 2),
        (
            "v30 = 7; step.size(o0, v30); position(o0, 54, 120);",
            "right",
            (156, 120),
            2,
        ),
        (OTHER, "left", (35, 120), 0),
        (
            &format!("{OTHER} position(o0, 32, 130);"),
            "up",
            (32, 121),
            0,
        ),
    ] {
        let mut rig = Rig::in_yard(first, "");
        rig.run(&format!("step; key {key}; step 170"));
        assert_eq!(
            (rig.place(0), rig.agi().var(2)),
            (stops_at, edge),
            "{first} {key}"
        );
    }
}

#[test]
fn signals_and_water_set_their_flags() {
    let mut rig = Rig::in_yard("", "if (f3) { v30++; } if (f51) { object.on.water(o0); }");
    assert_eq!(
        rig.run("step; key left; step 60; examine v30; examine f0"),
        "4 0"
    );
    assert_eq!(
        rig.run("walk 140 50; examine f0; deposit f51 1; key down; step 30"),
        "1"
    );
    assert_eq!(rig.place(0).1, 59);
}

#[test]
fn an_object_on_a_wall_is_placed_along_the_spiral() {
    let mut rig = with_other("reposition.to(o1, 98, 100); reposition.to(o0, 10, 5);");
    rig.run("step");
    assert_eq!((rig.place(1), rig.place(0)), ((96, 99), (10, 37)));
}

#[test]
fn move_obj_stops_within_a_step_and_sets_its_flag() {
    let mut rig = with_other(
        "move.obj(o1, 40, 120, 3, f50); move.obj(o0, 200, 150, 0, f51); ignore.blocks(o0);",
    );
    assert_eq!(rig.run("step 4; examine f50; step; examine f50"), "0 1");
    assert_eq!(
        (rig.place(1), rig.agi().objects()[1].step_size),
        ((39, 120), 1)
    );
    assert!(!rig.agi().is_steerable());
    assert_eq!(rig.run("step 110; examine f51"), "1", "an edge ends it too");
    assert!(rig.agi().is_steerable());
}

#[test]
fn move_obj_overwrites_the_flag_of_end_of_loop() {
    let mut rig = with_other("end.of.loop(o1, f50); move.obj(o1, 80, 130, 1, f51);");
    assert_eq!(rig.run("step 5; examine f50; examine f80"), "0 1");
}

#[test]
fn cels_cycle_at_their_pace_and_in_their_way() {
    for (first, cels) in [
        ("normal.cycle(o1);", [1, 2, 0, 1, 2, 0]),
        ("reverse.cycle(o1);", [2, 1, 0, 2, 1, 0]),
        (
            "v30 = 2; cycle.time(o1, v30); start.cycling(o1);",
            [0, 1, 1, 2, 2, 0],
        ),
        ("end.of.loop(o1, f50);", [0, 1, 2, 2, 2, 2]),
        ("set.cel(o1, 2); reverse.loop(o1, f50);", [2, 1, 0, 0, 0, 0]),
        ("start.cycling(o1); stop.update(o1);", [0; 6]),
    ] {
        let mut rig = with_other(first);
        let shown = [(); 6].map(|()| {
            rig.run("step");
            [4, 2, 1]
                .iter()
                .position(|colour| *colour == rig.colour_at(30, 120))
                .unwrap()
        });
        assert_eq!(
            (shown, rig.agi().flag(50)),
            (cels, first.contains("f50")),
            "{first}"
        );
    }
}

#[test]
fn a_follower_gets_round_a_wall_and_a_wanderer_draws_from_the_generator() {
    let mut rig = with_other("reposition.to(o1, 120, 130); follow.ego(o1, 10, f50);");
    assert_eq!(rig.run("deposit seed 1; step 2000; examine f50"), "1");
    assert!((rig.place(1).0 - 50).abs() < 10 && (rig.place(1).1 - 120).abs() < 10);

    // Seed 1 draws 50 first, which is south, and then 92, which is 41 steps more.
    let mut rig = with_other("wander(o1);");
    assert_eq!(
        rig.run("deposit seed 1; step 4; examine o1; examine seed"),
        "30 123 0 2 0 5 11127"
    );
    assert_eq!(
        rig.run("step 39; examine seed; step; examine seed"),
        "11127 52061"
    );
}

#[test]
fn an_object_is_hidden_by_what_is_nearer_and_leaves_no_trace() {
    let mut rig = Rig::in_yard("reposition.to(o0, 60, 90); distance(o0, o1, v30);", "");
    assert_eq!(rig.run("step; examine f1; examine v30"), "1 255");
    assert_eq!(rig.colour_at(61, 90), 5);
    assert_eq!(rig.run("key down; step 8; examine f1"), "0");
    assert_eq!([rig.colour_at(61, 98), rig.colour_at(51, 120)], [14, 7]);
}

#[test]
fn a_loop_is_mirrored_and_add_to_pic_leaves_a_margin() {
    let view = ("views/1.view", "loop\nrg.\nloop left mirrors 0");
    let mut rig = Rig::with(
        "draw.pic(v0); add.to.pic(1, 1, 0, 10, 150, 0, 4); add.to.pic(0, 0, 0, 30, 150, 0, 0); show.pic();",
        "",
        &[view],
    );
    rig.run("step");
    assert_eq!([10, 11, 12].map(|x| rig.colour_at(x, 150)), [7, 2, 4]);
    let priority = |x: usize, y: usize| rig.agi().picture()[y * 160 + x] >> 4;
    assert_eq!(
        [
            priority(11, 150),
            priority(30, 149),
            priority(31, 149),
            priority(31, 148)
        ],
        [13, 0, 13, 0]
    );
}

#[test]
fn a_tap_walks_round_the_wall_or_off_the_edge() {
    let mut rig = Rig::in_yard("", "if (v2 > 0) { v30 = v2; }");
    assert_eq!(rig.run("step; walk 130 100; step 5; examine v6"), "0");
    assert_eq!(rig.place(0), (128, 100));
    assert_eq!(rig.run("walk 158 80; examine v30"), "2");
}
