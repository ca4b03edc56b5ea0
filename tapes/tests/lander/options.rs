//! Sense switches 2 to 6.

use crate::{
    pilot::{Approach, GENTLE},
    rig::*,
};
use std::collections::BTreeSet;

/// What one frame adds to the vertical speed.
fn pull(rig: &mut Rig, buttons: u32) -> i32 {
    let before = rig.get("vy");
    rig.hold(buttons, 1);
    rig.get("vy") - before
}

#[test]
fn hard_mode_has_more_gravity_more_thrust_and_tighter_limits() {
    for (switches, gravity, lift, scene) in
        [(0, -96, 192, "landed"), (sense(2), -144, 288, "crashed")]
    {
        let mut rig = Rig::playing(switches);
        rig.hold(RIGHT, 8);
        assert_eq!((pull(&mut rig, 0), pull(&mut rig, THRUST)), (gravity, lift));
        for approach in [
            Approach {
                fall: 80.0,
                ..GENTLE
            },
            Approach { lean: 1, ..GENTLE },
        ] {
            let mut rig = Rig::playing(switches);
            rig.fly(EASY, approach);
            assert!(rig.is(scene));
        }
    }
    assert_eq!(Rig::playing(sense(2)).land(0), (250, 100));
}

#[test]
fn the_entry_is_the_same_each_time_unless_it_is_random() {
    let entries = |switches| {
        let mut rig = Rig::playing(switches);
        [(); 12].map(|()| {
            rig.finish_scene();
            rig.finish_scene();
            ["x", "y", "vx", "vy"].map(|name| rig.get(name))
        })
    };
    assert_eq!(BTreeSet::from(entries(0)).len(), 1);
    let random = entries(sense(3));
    for figure in 0..4 {
        assert!(BTreeSet::from(random.map(|entry| entry[figure])).len() > 9);
    }
    assert!(
        random.iter().any(|[_, _, vx, _]| *vx < 0) && random.iter().any(|[_, _, vx, _]| *vx > 0)
    );
    assert!(random.iter().all(|[_, y, ..]| *y > 270 * 256));
}

#[test]
fn gravity_can_rise_after_each_landing_but_not_after_a_crash() {
    for (switches, expected) in [(0, [-96; 3]), (sense(4), [-108, -120, -120])] {
        let mut rig = Rig::playing(switches);
        let pulls = [true, true, false].map(|lands| {
            if lands {
                rig.land(0);
            } else {
                rig.finish_scene();
                rig.finish_scene();
            }
            pull(&mut rig, 0)
        });
        assert_eq!(pulls, expected);
    }
}

#[test]
fn the_6x_zone_roams_and_pays() {
    assert!(!Rig::playing(0).shows("6x"));
    let mut rig = Rig::playing(sense(5));
    let mut last = None;
    for _ in 0..4 {
        let zone = (rig.get("roamer") as u32 - symbol("zones")) / symbol("zonesize");
        rig.wait(1);
        assert!(rig.shows("6x") && last.replace(zone) != Some(zone));
        assert_eq!(rig.land(zone as usize), (300, 100));
    }
}

#[test]
fn deeper_zones_can_give_more_fuel() {
    let mut rig = Rig::playing(sense(6));
    let fuel = [0, 4, 5, 3, EASY].map(|zone| rig.land(zone).1);
    assert!(
        fuel[0] == 100 && fuel.is_sorted_by(|a, b| a < b),
        "{fuel:?}"
    );
}
