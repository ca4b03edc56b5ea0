//! The PDP-1's three small programs.

use afterglow_computer::ComputerConsole;
use afterglow_console::Console;
use afterglow_devices::{
    computer::{Breakpoint, Computer, Input},
    scope::{Flash, Point},
};
use afterglow_machine::{Machine, Micros, SECOND, Session};
use afterglow_pdp1::Pdp1;
use std::collections::BTreeSet;

fn started(name: &str) -> Pdp1 {
    let mut console = ComputerConsole::<Pdp1>::new(
        Session::power_on("pdp1", afterglow_tapes::published()).unwrap(),
    );
    console
        .mount(afterglow_tapes::named(name).unwrap().lines)
        .unwrap();
    console.input(Input::Press("read-in".into())).unwrap();
    console
        .session
        .machine_mut()
        .set_breakpoint(Breakpoint::Address(0o100));
    console.session.run(60 * SECOND);
    let mut pdp1 = console.machine().clone();
    pdp1.set_breakpoint(Breakpoint::None);
    pdp1
}

fn apply(pdp1: &mut Pdp1, input: Input) {
    pdp1.apply(&input, &Default::default()).unwrap();
}

fn watch(pdp1: &mut Pdp1, time: Micros) -> Vec<Flash> {
    let end = pdp1.now() + time;
    while pdp1.now() < end {
        pdp1.run(end);
    }
    std::mem::take(&mut pdp1.peripherals_mut().output.flashes)
}

#[test]
fn the_kaleidoscope_is_mirrored_and_follows_the_test_word() {
    let figures = [0, 1, 0o10].map(|word| {
        let mut pdp1 = started("kaleidoscope.rim");
        apply(
            &mut pdp1,
            Input::Deposit {
                name: "tw".into(),
                word,
            },
        );
        let flashes = &watch(&mut pdp1, SECOND)[..8000];
        let points: BTreeSet<_> = flashes
            .iter()
            .map(|flash| (flash.point.x, flash.point.y))
            .collect();
        assert!(points.len() > 4000);
        assert!(
            points
                .iter()
                .all(|(x, y)| points.contains(&(-x, *y)) && points.contains(&(*y, *x)))
        );
        points
    });
    assert_eq!(BTreeSet::from(figures).len(), 3);
}

#[test]
fn the_sketchpad_draws_where_the_pen_went_until_it_is_wiped() {
    let mut pdp1 = started("sketchpad.rim");
    apply(
        &mut pdp1,
        Input::Set {
            option: "pen-radius".into(),
            value: 24,
        },
    );
    // A slow stroke, a lift, and a stroke too quick to follow.
    for (y, step) in [(300, 8), (-100, 100)] {
        apply(&mut pdp1, Input::Pen(Some(Point { x: -200, y })));
        watch(&mut pdp1, SECOND / 5);
        for x in (-200..=200).step_by(step) {
            apply(&mut pdp1, Input::Pen(Some(Point { x, y })));
            watch(&mut pdp1, SECOND / 15);
        }
        apply(&mut pdp1, Input::Pen(None));
        watch(&mut pdp1, SECOND / 5);
    }
    let ink = |pdp1: &mut Pdp1| -> Vec<Point> {
        watch(pdp1, SECOND / 5)
            .iter()
            .filter(|flash| flash.brightness > 200)
            .map(|flash| flash.point)
            .collect()
    };
    let dots = ink(&mut pdp1);
    assert!(
        dots.iter()
            .all(|dot| dot.x.abs() < 204 && (dot.y.abs_diff(300) < 4 || dot.y.abs_diff(-100) < 4))
    );
    for (x, y) in (-190..190).flat_map(|x| [(x, 300), (x, -100)]) {
        assert!(
            dots.iter()
                .any(|dot| dot.axis_distance_to(Point { x, y }) < 9),
            "a gap at {x}, {y}"
        );
    }
    apply(
        &mut pdp1,
        Input::Deposit {
            name: "ss".into(),
            word: 0o40,
        },
    );
    watch(&mut pdp1, SECOND / 5);
    apply(
        &mut pdp1,
        Input::Deposit {
            name: "ss".into(),
            word: 0,
        },
    );
    assert_eq!(ink(&mut pdp1), []);
}

#[test]
fn the_round_brings_in_four_voices_in_tune() {
    let mut pdp1 = started("round.rim");
    let line = 16 * 300 * 795;
    let expected = [
        [330, 0, 0, 0],
        [131, 330, 0, 0],
        [392, 131, 330, 0],
        [262, 392, 131, 330],
        [330, 262, 392, 131],
    ];
    for hertz in expected {
        let began = pdp1.now();
        watch(&mut pdp1, SECOND / 40);
        let mut rises = [0u32; 4];
        let mut before = pdp1.examine("pf").unwrap();
        while pdp1.now() < began + SECOND / 40 + SECOND / 5 {
            pdp1.run(pdp1.now() + 50);
            let flags = pdp1.examine("pf").unwrap();
            (0..4).for_each(|voice| rises[voice] += (flags & !before) >> (5 - voice) & 1);
            before = flags;
        }
        assert!(
            rises
                .iter()
                .zip(hertz)
                .all(|(rises, hertz)| (5 * rises).abs_diff(hertz) <= 5),
            "{rises:?}"
        );
        let rest = began + line + 6000 - pdp1.now();
        watch(&mut pdp1, rest);
    }
}

#[test]
fn the_loudspeaker_hears_the_sum_of_the_flags() {
    let mut pdp1 = started("round.rim");
    watch(&mut pdp1, 13 * SECOND);
    pdp1.peripherals_mut().output.listening = true;
    watch(&mut pdp1, SECOND / 2);
    let levels = pdp1
        .peripherals()
        .output
        .sound
        .iter()
        .map(|change| (change.level * 4.0) as u8);
    assert_eq!(BTreeSet::from_iter(levels), BTreeSet::from([0, 1, 2, 3, 4]));
}
