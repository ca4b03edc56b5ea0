//! What a host that keeps saves can do with them, and what it hears.

use crate::rig::*;
use afterglow_agi::{Input, interpreter::State};
use afterglow_machine::Machine;

const SAVE: &str = "key f5 enter enter; run 1";
const RESTORE: &str = "key f7 enter; run 1";

/// Each number gives another build of one game.
fn build(number: u8) -> Rig {
    let mut rig = Rig::in_yard(
        &format!("v40 = {number}; set.key(0, 63, c1); set.key(0, 65, c2); set.key(0, 67, c3);"),
        "if (controller(c1)) { save.game(); } if (controller(c2)) { restore.game(); }
         if (controller(c3)) { restart.game(); }",
    );
    rig.run("step");
    rig
}

fn published(name: &str, opening: &str) -> Rig {
    let mut rig = Rig::of(afterglow_tapes::named(name).unwrap().medium());
    rig.run(opening);
    rig
}

fn save_of(rig: &mut Rig) -> Vec<u8> {
    rig.run(SAVE);
    rig.agi().saved(0).unwrap().into()
}

fn offer(rig: &mut Rig, slot: u8, save: &[u8]) -> Result<(), String> {
    rig.0
        .input(Input::Save(slot, save.into()))
        .map_err(|refusal| refusal.0)
}

fn resume(rig: &mut Rig, save: &[u8]) -> Result<(), String> {
    rig.0
        .session
        .machine_mut()
        .resume_from(save)
        .map_err(|refusal| refusal.0)
}

#[test]
fn the_host_hears_of_a_restart_or_a_restore_only_when_it_takes_effect() {
    let heard = |rig: &Rig| (rig.agi().output.restarted, rig.agi().output.restored);
    let mut rig = build(1);
    rig.run(SAVE);
    rig.run("key f9 esc f7 esc; run 1");
    assert_eq!(heard(&rig), (false, false));
    rig.run(RESTORE);
    assert_eq!(heard(&rig), (false, true));
    rig.run("key f9 enter; run 1");
    assert_eq!(heard(&rig), (true, true));
    assert_eq!(rig.agi().output.foreign_save, None);
}

#[test]
fn no_bytes_empty_a_slot() {
    let mut rig = build(1);
    rig.run(SAVE);
    offer(&mut rig, 0, &[]).unwrap();
    offer(&mut rig, 11, &[]).unwrap();
    assert_eq!(rig.agi().saved(0), None);
    assert!(
        rig.run("key f7; step; typed")
            .contains("No game has been saved")
    );
}

#[test]
fn a_save_of_another_build_is_listed_and_choosing_it_only_tells_the_host() {
    let mut rig = build(2);
    offer(&mut rig, 3, &save_of(&mut build(1))).unwrap();
    let display = rig.agi().display().to_vec();
    assert!(rig.run("key f7; step; typed").contains("4 Room 0, score 0"));
    rig.run("key enter; run 1");
    assert_eq!(
        (rig.agi().output.foreign_save, rig.agi().output.restored),
        (Some(3), false)
    );
    assert_eq!((rig.agi().var(40), rig.agi().state()), (2, State::Running));
    assert!(rig.agi().display() == display);
}

#[test]
fn a_damaged_or_newer_save_is_refused_as_such_and_changes_nothing() {
    let mut rig = build(1);
    let own = save_of(&mut rig);
    let foreign = save_of(&mut build(2));
    rig.run("key f7; step");
    let before = rig.agi().checksum();
    for save in [&own, &foreign] {
        let newer = [b"AGsv\xff", &save[5..]].concat();
        for (bytes, says) in [(&save[..save.len() - 1], "damaged"), (&newer, "newer")] {
            assert!(offer(&mut rig, 1, bytes).unwrap_err().contains(says));
            assert!(resume(&mut rig, bytes).unwrap_err().contains(says));
        }
    }
    assert!(
        resume(&mut rig, &foreign)
            .unwrap_err()
            .contains("another game")
    );
    assert_eq!(rig.agi().checksum(), before);
}

#[test]
fn resuming_from_anywhere_leads_where_the_restore_dialogue_does() {
    let lighthouse = ("lighthouse.zip", "run 1; key enter; run 1");
    let rhymes = (
        "rhymes.zip",
        "run 1; key enter; run 1; key enter; run 3; key enter; run 1",
    );
    // The generator and the game's clock are no part of it.
    let seen = |rig: &Rig| (rig.vars(0..11), rig.place(0), rig.agi().picture().to_vec());
    for (game, opening) in [lighthouse, rhymes] {
        let mut played = published(game, opening);
        played.run("key right; run 0.5; key right; run 0.5");
        let save = save_of(&mut played);
        played.run("key left; run 0.5");
        played.run(RESTORE);
        assert!(played.agi().output.restored, "{game}");

        for interruption in [
            "step",
            "key esc",
            "key tab",
            "key f7",
            "key f5 enter",
            "key f9",
        ] {
            for opening in ["step 3", opening] {
                let mut rig = published(game, &format!("{opening}; {interruption}; run 0.3"));
                assert!(seen(&rig) != seen(&played));
                resume(&mut rig, &save).unwrap();
                rig.run("run 1");
                let case = format!("{game}: {opening}; {interruption}");
                assert!(
                    rig.agi().output.restored && rig.agi().is_steerable(),
                    "{case}"
                );
                assert!(seen(&rig) == seen(&played), "{case}");
                assert!(
                    rig.agi().display()[..2560] == played.agi().display()[..2560],
                    "{case}"
                );
                assert!(
                    rig.run("key f5; run 0.3; typed")
                        .contains("Save the game where"),
                    "{case}"
                );
            }
        }
    }
}

#[test]
fn a_game_saved_during_a_tune_gets_its_end_flag_once_restored() {
    let mut rig = Rig::with(
        "set.key(0, 63, c1); set.key(0, 65, c2); sound(1, f50);",
        "if (controller(c1)) { save.game(); } if (controller(c2)) { restore.game(); }",
        &[("sounds/1-long.tune", "unit 60 a4:60")],
    );
    assert_eq!(rig.run("run 1; examine f50"), "0");
    rig.run(SAVE);
    rig.run("deposit f50 0");
    rig.run(RESTORE);
    assert!(rig.agi().output.restored && rig.agi().flag(50));
}

#[test]
fn after_set_simple_an_unknown_name_gets_the_list_of_saved_names() {
    let mut rig = Rig::new(
        r#"get.string(s1, "Name? ", 5, 2, 10); set.simple(s1);
           set.key(0, 63, c1); set.key(0, 65, c2);"#,
        "if (controller(c1)) { save.game(); } if (controller(c2)) { restore.game(); }",
    );
    let begin_as = |rig: &mut Rig, name: &str| {
        rig.run(&format!(r#"clear; step; type "{name}\n"; run 1; typed"#));
    };
    begin_as(&mut rig, "Ann");
    assert!(
        rig.run("key f7; run 1; typed; key enter")
            .contains("No game has been saved")
    );
    rig.run("deposit v30 1; key f5; run 1");
    begin_as(&mut rig, "Bob");
    rig.run("deposit v30 2; key f5; run 1");
    begin_as(&mut rig, "Ann");
    assert_eq!(rig.run("key f7; run 1; examine v30"), "1");

    begin_as(&mut rig, "Cy");
    let list = rig.run("key f7; run 1; typed");
    assert!(list.contains("1 Ann") && list.contains("2 Bob"), "{list}");
    assert_eq!(rig.run("key down enter; run 1; examine v30"), "2");
    rig.run("key f5; run 1");
    assert_eq!(rig.agi().saved(2), None, "it is saved as Bob's again");
}
