//! A tap in one of the interpreter's lists or questions chooses what it touches.

use crate::rig::*;
use afterglow_agi::Input;

fn tap(rig: &mut Rig, row: usize, column: usize) {
    let keys = rig
        .agi()
        .keys_for_tap(8 * column as i16 + 4, 8 * row as i16 + 4);
    rig.0.input(Input::Keys(keys)).unwrap();
    rig.run("run 1");
}

fn tap_on(rig: &mut Rig, words: &str) {
    let find = |row| Some((row, rig.row(row).find(words)?));
    let (row, column) = (0..25)
        .find_map(find)
        .unwrap_or_else(|| panic!("no {words}"));
    tap(rig, row, column);
}

fn game() -> Rig {
    let first = r#"set.key(0, 63, c1); set.key(0, 65, c2); set.key(0, 67, c3); set.key(27, 0, c4);
        set.menu("File"); set.menu.item("Save", c1); set.menu("Speed");
        set.menu.item("Slow", c5); set.menu.item("Fast", c6); submit.menu(); set(f14);"#;
    let always = "if (controller(c1)) { save.game(); } if (controller(c2)) { restore.game(); }
        if (controller(c3)) { restart.game(); } if (controller(c4)) { menu.input(); }
        if (controller(c5)) { v50 = 5; } if (controller(c6)) { v50 = 6; }";
    let mut rig = Rig::in_yard(first, always);
    rig.run("step");
    rig
}

#[test]
fn a_row_of_restore_loads_that_save_and_a_tap_outside_loads_none() {
    let mut rig = game();
    for number in 1..=3 {
        rig.run(&format!(
            r#"deposit v50 {number}; key f5 enter; type "-{number}\n"; run 1"#
        ));
    }
    for number in [2, 3, 1] {
        rig.run("key f7; run 1");
        tap_on(&mut rig, &format!("0-{number}"));
        assert_eq!(rig.agi().var(50), number);
    }
    rig.run("deposit v50 9; key f7; run 1");
    tap(&mut rig, 12, 0);
    assert_eq!((rig.agi().var(50), rig.agi().is_steerable()), (9, true));
}

#[test]
fn only_the_line_that_says_so_starts_a_new_game() {
    let mut rig = game();
    rig.run("deposit v50 9; key f9; run 1");
    tap_on(&mut rig, "goes on with");
    rig.run("key f9; run 1");
    tap(&mut rig, 20, 2);
    assert_eq!(rig.agi().var(50), 9);
    rig.run("key f9; run 1");
    tap_on(&mut rig, "starts the game");
    assert_eq!(rig.agi().var(50), 0);
}

#[test]
fn a_menu_opens_at_its_title_and_fires_the_item_that_is_touched() {
    let mut rig = game();
    for (item, chosen) in [("Fast", 6), ("Slow", 5)] {
        rig.run("key esc; run 1");
        tap_on(&mut rig, "Speed");
        tap_on(&mut rig, item);
        assert_eq!(rig.agi().var(50), chosen);
    }
}
