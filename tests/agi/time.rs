//! The cycle's pace, the clocks, the generator and the floppy drive.

use crate::rig::*;

#[test]
fn each_speed_has_its_cycles_a_second_and_the_clock_ignores_it() {
    for (speed, cycles) in [(0, 3500), (1, 1400), (2, 700), (4, 350)] {
        let mut rig = Rig::new(&format!("v10 = {speed};"), "");
        assert_eq!(
            rig.run("run 70; status; run 0.01; examine v12; examine v11"),
            format!("running 70000000 {cycles} 1 10")
        );
    }
}

#[test]
fn an_entered_line_ends_the_wait_early() {
    let mut rig = Rig::new(
        "accept.input(); v10 = 40;",
        r#"if (said("look")) { v30 = 1; }"#,
    );
    assert_eq!(
        rig.run(r#"step; type "look"; run 2.5; key enter; run 0.01; examine v30"#),
        "1"
    );
}

#[test]
fn the_generator_gives_the_originals_numbers_from_the_clock_at_the_first_draw() {
    let draws = "if (f50) { reset(f50); v40 = 30; More: random(1, 44, v41); *v40 = v41; v40++; if (v40 < 38) { goto(More); } }";
    let mut rig = Rig::new("", draws);
    assert_eq!(
        rig.run("clock 3:40:08.02; run 10; clock; examine seed; deposit f50 1; step; examine seed"),
        "3:40:18.02 44046 0 2598"
    );
    assert_eq!(rig.vars(30..38), [16, 17, 32, 29, 43, 31, 17, 1]);
    rig.run("deposit seed 1; deposit f50 1; step");
    assert_eq!(rig.vars(30..38), [7, 5, 35, 19, 29, 15, 17, 40]);
}

#[test]
fn a_state_of_zero_reads_the_clock_again() {
    let mut rig = Rig::new("random(0, 255, v30); random(0, 255, v31);", "");
    assert_eq!(
        rig.run(
            "clock 3:40:18.02; deposit seed 58235; step; examine v30; examine v31; examine seed"
        ),
        "0 191 34871"
    );
}

#[test]
fn the_motor_spins_up_unless_it_is_hot_and_every_moment_is_counted() {
    let mut rig = Rig::new(
        "",
        "if (f50) { reset(f50); load.view(0); discard.view(0); v30++; } if (f51) { reset(f51); draw.pic(v0); program.control(); }",
    );
    let times = |rig: &mut Rig| -> Vec<u64> {
        rig.run("times")
            .split(' ')
            .filter_map(|word| word.parse().ok())
            .collect()
    };
    assert_eq!(
        rig.run("set floppy on; deposit f50 1; run 1.3; examine v30; run 0.1; examine v30"),
        "0 1"
    );
    let [_, _, motor, data, _] = times(&mut rig)[..] else {
        panic!()
    };
    assert!(motor == 1_200_000 && (120_000..130_000).contains(&data) && rig.agi().drive_light());

    rig.run("run 1.3; deposit f50 1; run 1.7");
    assert_eq!(
        (&times(&mut rig)[2..4], rig.agi().drive_light()),
        (&[motor, 2 * data][..], false)
    );
    rig.run("deposit f51 1; run 5.6");
    let after = times(&mut rig);
    assert!(
        after[2] == 2 * motor && after[3] > 3 * data && after[1] > 2_000_000 && after[4] > 500_000,
        "{after:?}"
    );
    assert_eq!(after.iter().sum::<u64>(), 10_000_000);
}

#[test]
fn text_before_a_rooms_load_is_given_time_to_be_read_unless_the_floppy_gives_it() {
    let reading_time = |first: &str, commands: &str| {
        let load =
            "if (f60) { reset(f60); discard.pic(v0); load.pic(v0); draw.pic(v0); show.pic(); }";
        let mut rig = Rig::in_yard("", &format!("if (f61) {{ reset(f61); {first} }} {load}"));
        rig.run(&format!("run 1; {commands}; run 1"));
        rig.agi().output.reading_time
    };
    let text = r#"display(10, 5, "Please wait");"#;
    let at_once = "deposit f61 1; deposit f60 1";
    assert!((1_200_000..=1_660_000).contains(&reading_time(text, at_once)));
    assert_eq!(reading_time("", at_once), 0);
    assert_eq!(reading_time(text, "deposit f61 1; run 1; deposit f60 1"), 0);
    assert_eq!(reading_time(text, &format!("set floppy on; {at_once}")), 0);
}
