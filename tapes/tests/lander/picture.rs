//! What is on the scope, and at what pace.

use crate::{pilot::GENTLE, rig::*};
use std::collections::BTreeSet;

/// The craft's points, from its middle. They are the last of the frame.
fn craft(rig: &Rig) -> Vec<(i32, i32)> {
    let x = rig.get("x") / 256;
    let y = rig.get("y") / 256;
    let points = rig
        .flashes
        .iter()
        .rev()
        .map(|flash| (i32::from(flash.point.x) - x, i32::from(flash.point.y) - y));
    points
        .take_while(|(x, y)| x.abs().max(y.abs()) < 60)
        .collect()
}

#[test]
fn flight_keeps_an_even_pace_above_fifteen_frames_a_second() {
    let mut rig = Rig::playing(sense(5));
    let mut times = BTreeSet::new();
    for zone in [0, 4, 0, 4, 5, 3, 1] {
        rig.fly_watching(zone, GENTLE, |rig| _ = times.insert(rig.frame_time));
        rig.finish_scene();
    }
    assert!(rig.get("score") > 999, "the readouts are at their longest");
    let shortest = *times.first().unwrap();
    let longest = *times.last().unwrap();
    println!("frames take {shortest} to {longest} µs");
    assert!(
        longest < 1_000_000 / 15 && longest * 100 < shortest * 104,
        "{shortest} to {longest}"
    );
}

#[test]
fn a_real_type_30_has_time_for_every_point() {
    let mut rig = Rig::playing(0);
    for frame in 0..600 {
        rig.hold(if frame % 9 == 0 { THRUST } else { 0 }, 1);
        assert!(
            rig.flashes
                .windows(2)
                .all(|pair| pair[1].at - pair[0].at >= 55)
        );
    }
    assert!(rig.get("score") > 0, "it crashed on the way");
}

#[test]
fn the_readouts_show_fuel_score_and_both_speeds() {
    let mut rig = Rig::playing(0);
    rig.hold(THRUST, 10);
    rig.hold(0, 70);
    let fall = -rig.get("vy") / 32;
    let drift = rig.get("vx") / 32;
    assert!(fall > 99 && drift > 99 && fall != drift);
    for text in ["1984", "0", &fall.to_string(), &drift.to_string()] {
        assert!(rig.shows(text), "{text}");
    }
    assert!(!rig.shows("1999"));
}

#[test]
fn the_craft_turns_as_a_whole() {
    let mut rig = Rig::playing(0);
    rig.hold(RIGHT, 8);
    let upright = craft(&rig);
    rig.hold(RIGHT, 30);
    let on_its_side = craft(&rig);
    assert!(upright.len() > 40 && upright.len() == on_its_side.len());
    for ((x, y), (turned_x, turned_y)) in upright.into_iter().zip(on_its_side) {
        assert!((turned_x - y).abs() <= 2 && (turned_y + x).abs() <= 2);
    }
}

#[test]
fn the_two_tip_dots_of_the_exhaust_blink_each_by_itself() {
    let mut rig = Rig::playing(0);
    rig.hold(RIGHT, 8);
    assert!(craft(&rig).iter().all(|(_, y)| *y >= -20));
    let tips = [(); 40].map(|()| {
        rig.hold(THRUST, 1);
        let has = |depth: i32| craft(&rig).iter().any(|(_, y)| (y + depth).abs() <= 1);
        assert!(has(39));
        (has(45), has(51))
    });
    assert_eq!(BTreeSet::from(tips).len(), 4);
}

#[test]
fn a_crash_throws_sparks() {
    let mut rig = Rig::playing(0);
    rig.finish_scene();
    rig.wait(1);
    let before: Vec<_> = rig.flashes.iter().map(|flash| flash.point).collect();
    rig.wait(12);
    let x = (rig.get("x") / 256) as i16;
    let y = (rig.get("y") / 256) as i16;
    let mut sparks = rig.points_in(x - 200..x + 200, y - 100..y + 200);
    sparks.retain(|point| !before.contains(point));
    assert!(sparks.len() > 40 && sparks.iter().any(|spark| spark.y > y + 80));
}
