use crate::rig::*;
use afterglow_agi::text::glyph;

#[test]
fn the_cipher_runs_on_from_one_message_to_the_next() {
    let mut rig = Rig::new(
        r#"display(2, 0, "Seven.."); display(3, 0, "Avis and more");"#,
        "",
    );
    rig.run("step");
    assert_eq!([rig.row(2), rig.row(3)], ["Seven..", "Avis and more"]);
}

#[test]
fn any_paper_but_black_means_black_on_white_except_in_text_mode() {
    for (mode, colours) in [("", [0, 15]), ("text.screen();", [0, 1])] {
        let mut rig = Rig::new(
            &format!(r#"set.text.attribute(0, 1); {mode} display(1, 0, "_");"#),
            "",
        );
        rig.run("step");
        assert_eq!([rig.colour_at(0, 7), rig.colour_at(0, 0)], colours);
    }
}

#[test]
fn percent_codes_expand_and_a_message_that_names_itself_ends() {
    let first = r#"#message 1 "one" #message 2 "%m2%m2%m2%m2%m2%m2%m2%m2%m2%m2%m2%m2"
        v30 = 2; set.string(s1, "%v30|3"); set.string(s2, "look"); parse(s2);
        display(0, 0, "%v30 %s1 %m1 %g1 %o30 %w1 \\%%m2.");"#;
    assert_eq!(
        Rig::new(first, "").run("step; typed"),
        r#""2 002 one one Lamp look %""#
    );
}

#[test]
fn a_window_wraps_is_centred_and_waits() {
    let mut rig = Rig::in_yard(
        r#"print("The quick brown fox jumps over the lazy dog"); v30 = 1;"#,
        "",
    );
    assert_eq!(
        rig.run("run 5; key x; run 1; examine v30; examine v11"),
        "0 5"
    );
    assert_eq!(
        [&rig.row(10)[7..32], &rig.row(11)[7..24]],
        ["The quick brown fox jumps", "over the lazy dog"]
    );
    assert_eq!(
        [22, 23, 24, 25].map(|x| rig.colour_at(x, 75)),
        [7, 15, 4, 15]
    );
    assert_eq!(rig.run("key enter; step; examine v30"), "1");
    assert_eq!(rig.colour_at(24, 75), 7);
}

#[test]
fn a_window_can_time_out_or_stay_open() {
    let mut rig = Rig::in_yard(
        r#"v21 = 4; print("a"); v30 = 1; set(f15); print.at("b", 3, 5, 9);"#,
        "if (f50) { close.window(); }",
    );
    assert_eq!(
        rig.run("run 1.9; examine v30; run 0.3; examine v30; examine v21; examine f15"),
        "0 1 0 0"
    );
    assert_eq!(&rig.row(4)[5..6], "b");
    rig.run("deposit f50 1; step");
    assert_eq!(rig.colour_at(20, 26), 7);
}

#[test]
fn the_parser_takes_the_longest_word_and_stops_at_an_unknown_one() {
    let tests = r#"if (f2) { v31 = v9; v30 = 9; }
        if (said("get", "key")) { v30 = 1; } if (said("pick", "anyword")) { v30 = 2; } if (said("look", "rol")) { v30 = 3; }"#;
    for (line, expected) in [
        ("PICK  UP the k-e'y!", "1 0"),
        ("pick a lamp", "2 0"),
        ("pick upholstery now", "2 2"),
        ("examine", "3 0"),
        ("look at key, lamp", "3 0"),
        ("get key lamp", "9 0"),
        ("the", "0 0"),
    ] {
        let mut rig = Rig::new("accept.input();", tests);
        assert_eq!(
            rig.run(&format!(
                r#"step; type "{line}\n"; step; examine v30; examine v31"#
            )),
            expected,
            "{line}"
        );
    }
}

#[test]
fn the_status_and_input_lines() {
    let first = r#"v7 = 50; status.line.on(); set.string(s0, ">"); set.cursor.char("!"); accept.input(); set.key(0, 61, c1);"#;
    let mut rig = Rig::new(
        first,
        "if (controller(c1)) { echo.line(); v3 += 5; toggle(f9); }",
    );
    rig.run(r#"step; type "lookk\b"; step"#);
    assert_eq!(
        [rig.row(0), rig.row(23)],
        [" Score:0 of 50                Sound:on", ">look!"]
    );
    rig.run("key enter; step");
    assert_eq!(rig.row(23), ">!");
    rig.run("key f3; step");
    assert_eq!(
        [rig.row(0), rig.row(23)],
        [" Score:5 of 50                Sound:off", ">look!"]
    );
}

#[test]
fn prompts_take_a_string_and_a_number() {
    let mut rig = Rig::new(
        r#"get.string(s1, "Name? ", 5, 2, 4); get.num("How many? ", v30);"#,
        "",
    );
    rig.run(r#"step; type "Alfred\n300"; step"#);
    assert_eq!([rig.row(5), rig.row(23)], ["  Name? Alfr", "How many? 300"]);
    assert_eq!(
        rig.run("key enter; step; examine s1; examine v30"),
        r#""Alfr" 44"#
    );
}

#[test]
fn the_inventory_lists_and_chooses() {
    let mut rig = Rig::in_yard("set(f13); status(); v30 = v25; status();", "");
    rig.run("run 5");
    assert_eq!(
        [rig.row(0).trim(), &rig.row(2)],
        ["You are carrying:", &format!(" Key{:31}Rope", "")]
    );
    assert_eq!(
        rig.run("key right right enter esc; step; examine v30; examine v25; examine v11"),
        "3 255 0"
    );
    assert_eq!(rig.colour_at(50, 120), 4);
}

#[test]
fn the_menu_fires_enabled_items_and_remembers_its_place() {
    let first = r#"set.menu("File"); set.menu.item("Save", c2); set.menu("Speed"); set.menu.item("Slow", c3); set.menu.item("Fast", c4);
        submit.menu(); set.menu("Late"); disable.item(c3); set(f14); set.key(27, 0, c1);"#;
    let mut rig = Rig::in_yard(
        first,
        "if (controller(c1)) { menu.input(); } if (controller(c3)) { v30++; } if (controller(c4)) { v31++; }",
    );
    rig.run("step; key esc left enter; step 2");
    assert_eq!(
        [rig.row(0).as_str(), &rig.row(3)[6..10]],
        [" File Speed", "Fast"]
    );
    rig.run("key up enter; step; key esc enter; step 2");
    assert_eq!(
        (rig.vars(30..32), rig.row(0), rig.colour_at(26, 18)),
        (vec![0, 2], String::new(), 7)
    );
}

#[test]
fn a_number_has_four_digits_and_a_string_39_letters() {
    let mut rig = Rig::new(r#"get.num("", v30); get.string(s1, "", 5, 0, 40);"#, "");
    rig.run(&format!(
        r#"step; type "10009\n{}\n"; step"#,
        "x".repeat(50)
    ));
    assert_eq!((rig.agi().var(30), rig.agi().string(1).len()), (232, 39));
}

#[test]
fn the_arrows_pass_over_a_menu_with_no_items() {
    let first = r#"set.menu("A"); set.menu.item("a", c1); set.menu("B"); set.menu("C");
        set.menu.item("c", c2); submit.menu(); set(f14); menu.input();"#;
    let mut rig = Rig::new(first, "if (controller(c2)) { v30++; }");
    assert_eq!(rig.run("step 2; key right enter; step; examine v30"), "1");
}

#[test]
fn every_code_has_a_picture_of_its_own() {
    let blanks = [0, b' ', 255];
    let mut seen = std::collections::BTreeMap::from([([0; 8], 0)]);
    for code in (0..=255).filter(|code| !blanks.contains(code)) {
        assert_eq!(
            seen.insert(glyph(code), code),
            None,
            "{code} looks like another"
        );
    }
    assert_eq!(blanks.map(glyph), [[0; 8]; 3]);
}

#[test]
fn a_tab_is_a_ring_a_return_ends_the_line_and_a_backspace_rubs_out() {
    let mut rig = Rig::new(
        r#"display(1, 0, "\x09≡"); display(3, 0, "ab\x08c\x0dd");"#,
        "",
    );
    rig.run("step");
    let column = |x: usize| [0, 1, 2, 3, 4, 5, 6, 7].map(|y| rig.colour_at(x, y));
    assert_eq!(column(2), [0, 15, 0, 0, 0, 0, 15, 0]);
    assert_eq!(column(4), [0, 15, 0, 15, 0, 15, 0, 0]);
    assert_eq!([rig.row(3), rig.row(4)], ["ac", "d"]);
}

#[test]
fn text_mode_clears_lines_to_black() {
    for (mode, colour) in [("", 15), ("text.screen();", 0)] {
        let mut rig = Rig::new(
            &format!("set.text.attribute(0, 1); {mode} clear.lines(1, 1, 4);"),
            "",
        );
        rig.run("step");
        assert_eq!(rig.colour_at(0, 0), colour);
    }
}

#[test]
fn a_disabled_item_is_chequered() {
    let first = r#"set.menu("A"); set.menu.item("a", c1); set.menu.item("█", c2); submit.menu();
        disable.item(c2); set(f14); menu.input();"#;
    let mut rig = Rig::new(first, "");
    rig.run("step 2");
    let pixels = |y: usize| &rig.agi().display()[y * 320 + 8..][..4];
    assert_eq!([pixels(24), pixels(25)], [[15, 0, 15, 0], [0, 15, 0, 15]]);
}
