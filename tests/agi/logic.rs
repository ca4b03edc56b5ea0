use crate::rig::*;

#[test]
fn arithmetic_wraps_but_counting_stops() {
    let mut rig = Rig::new(
        "v30 = 255; v30++; v31--; v32 = 200; v32 += 100; v33 -= 1; v34 = 20; v34 *= v34; v35 = 7; v35 /= 2;
         v40 = 36; *v40 = 9; v37 = *v40; v40++; v40++; *v40 = v35; v41 = 50; set.v(v41); toggle(f51); toggle.v(v41);",
        "",
    );
    assert_eq!(rig.run("step; examine f50; examine f51"), "0 1");
    assert_eq!(rig.vars(30..39), [255, 0, 44, 255, 144, 3, 9, 9, 3]);
}

#[test]
fn conditions_stop_as_soon_as_they_are_decided() {
    let mut rig = Rig::new(
        "accept.input(); v50 = 5;",
        r#"if (f60 && said("look")) { v30++; }
           if ((v50 >= 5 || said("look")) && !f4 && f2) { v31++; }
           if (v50 != 5) { v32 = 1; } else if (v50 <= 4 || v50 > v50) { v32 = 2; } else { v32 = 3; }
           if (said("look")) { v33++; }
           if (said("look")) { v34++; }"#,
    );
    rig.run(r#"step; type "look\n"; step 3"#);
    assert_eq!(rig.vars(30..35), [0, 1, 3, 1, 0]);
}

#[test]
fn items_and_strings() {
    let mut rig = Rig::new(
        r#"v50 = 7; if (has("Key") && !has("Lamp") && obj.in.room("Lamp", v50)) { v30 = 1; }
           get("Lamp"); drop("Key"); put("Rope", v50); v51 = 2; get.room.v(v51, v31);
           set.string(s1, "Hello, World!"); set.string(s2, "helloworld"); if (compare.strings(s1, s2)) { v32 = 1; }
           set.string(s3, "pick up the key"); parse(s3); word.to.string(s4, 0); if (said("get", "key")) { v33 = 1; }"#,
        "",
    );
    assert_eq!(
        rig.run("step; examine i1; examine i3; examine s4"),
        r#"0 7 "pick up""#
    );
    assert_eq!(rig.vars(30..34), [1, 255, 1, 1]);
}

#[test]
fn new_room_abandons_the_logics_and_runs_logic_0_again_at_once() {
    let mut rig = Rig::in_yard(
        "set.horizon(90); v2 = 4; program.control(); new.room(1); v30 = 1;",
        "if (f5) { v31++; } call.v(v0);",
    );
    assert_eq!(
        rig.run("step; examine v100; examine f5; examine v2"),
        "1 0 0"
    );
    assert_eq!(
        (rig.vars(0..2), rig.vars(30..32), rig.place(0)),
        (vec![1, 0], vec![0, 1], (156, 120))
    );
    assert_eq!((rig.agi().horizon(), rig.agi().ego().is_drawn), (36, false));
}

#[test]
fn a_scan_start_lasts_only_while_its_logic_is_loaded() {
    for (load, expected) in [("load.logics(2);", [1, 3]), ("", [3, 3])] {
        let mut rig = Rig::with(
            load,
            "call(2);",
            &[("logic/2.lgc", "v30++; set.scan.start(); v31++;")],
        );
        rig.run("step 3");
        assert_eq!(rig.vars(30..32), expected);
    }
}

#[test]
fn saving_and_restoring_bring_back_the_state_and_the_picture() {
    let mut rig = Rig::in_yard(
        "set.key(0, 63, c1); set.key(0, 65, c2); add.to.pic(0, 0, 1, 10, 150, 0, 4);",
        "if (controller(c1)) { save.game(); } if (controller(c2)) { restore.game(); } if (f12) { v31++; }",
    );
    assert!(
        rig.run("step; key f7; step; typed; key enter")
            .contains("No game has been saved")
    );
    rig.run("step; deposit v30 5; key f5 down enter x enter; step 2");
    let display = rig.agi().display().to_vec();
    rig.run("walk 80 160; deposit v30 6; clear; step; key f7; step");
    assert!(rig.row(6).contains("2 Room 0, score 0x") || rig.row(7).contains("2 Room 0, score 0x"));
    rig.run("key enter; step 3");
    assert_eq!((rig.vars(30..32), rig.place(0)), (vec![5, 1], (50, 120)));
    assert!(rig.agi().display() == display && rig.colour_at(10, 150) == 2);
}

#[test]
fn a_restart_asks_unless_told_not_to_and_keeps_the_sound_setting() {
    let mut rig = Rig::new(
        "if (f6) { v31 = 1; }",
        "v30++; if (f50) { reset(f50); restart.game(); }",
    );
    assert_eq!(rig.run("step 3; deposit f9 0; deposit f50 1; key esc; run 0.01; step; key esc; step; examine v31"), "0");
    rig.run("deposit f50 1; step; key enter; step");
    assert_eq!(
        rig.run("examine v30; examine v31; examine f9; examine f6"),
        "1 1 0 0"
    );
    assert_eq!(
        rig.run("step 4; deposit f16 1; deposit f50 1; step; examine v30"),
        "1"
    );
}

#[test]
fn a_fault_names_its_logic_and_offset_and_keeps_the_saves() {
    for (fault, says) in [
        ("v30 /= v31;", "logic 2, offset 2: it divides by zero"),
        ("random(1, 0, v30);", "divides by zero"),
        ("new.room(9);", "logic 2, offset 2: the game has no logic 9"),
        ("load.view(9);", "no view 9"),
        ("animate.obj(o3); draw(o3);", "object 3, which has no view"),
        ("call(2);", "more than 64 deep"),
        ("Again: goto(Again);", "looped for a minute"),
        ("new.room(1);", "looped for a minute"),
    ] {
        let first = r#"set.string(s1, "mine"); set.simple(s1); if (!f50) { save.game(); }"#;
        let mut rig = Rig::with(
            first,
            "call(2);",
            &[("logic/2.lgc", &format!("v99++; {fault}"))],
        );
        let error = rig.try_run("run 100").unwrap_err();
        assert!(error.contains(says), "{fault}: {error}");
        rig.run("clear");
        assert!(rig.agi().saved(0).is_some());
    }
}

#[test]
fn a_loop_may_wait_for_a_key_the_clock_or_a_sound() {
    let mut rig = Rig::new(
        "Key: if (!have.key()) { goto(Key); } v30 = v19; v11 = 0;
         Clock: if (v11 < 3) { goto(Clock); } v31 = 1;
         sound(0, f50); Sound: if (!f50) { goto(Sound); } v32 = 1;",
        "",
    );
    assert_eq!(rig.run("run 500; status"), "waiting 500000000 0");
    rig.run("key up q; run 1");
    assert_eq!(rig.vars(30..33), [b'q', 0, 0]);
    rig.run("run 4");
    assert_eq!(rig.vars(30..33), [b'q', 1, 1]);
}
