//! AGI Mouse, AGIPAL and AGI256, each found from the game itself.

use crate::rig::*;
use afterglow_agi::{
    Agi,
    game::find,
    resource::{palette, picture::PALETTE},
};
use afterglow_machine::{Machine, Session, Verdict};

const KEYS: &str = "set.key(0, 63, c1); set.key(0, 65, c2);";
const SAVES: &str = "if (controller(c1)) { save.game(); } if (controller(c2)) { restore.game(); }";

fn rig_of(files: GameFiles) -> Rig {
    Rig::of(find::from_files(files).unwrap())
}

/// The byte after the four letters.
fn version_of(stored: &[u8]) -> u8 {
    stored[4]
}

fn pass_through_a_snapshot(rig: &mut Rig) {
    let restored = Agi::restore(&rig.agi().snapshot(), &rig.0.session.media).unwrap();
    *rig.0.session.machine_mut() = restored;
}

fn assert_replays(recording: &[u8], rig: &Rig) {
    let mut replay = Session::<Agi>::replay(recording, rig.0.session.media.published()).unwrap();
    let verdict = loop {
        match replay.take_verdict() {
            Some(verdict) => break verdict,
            None => replay.run(replay.machine().now() + 100_000),
        }
    };
    assert!(matches!(verdict, Verdict::Matched(_)), "{verdict:?}");
}

const POLL: &str = "push.script(); v29 -= 8; if (v27 == 1) { v30++; } if (v27 == 2) { v31++; }";

#[test]
fn a_click_is_reported_once_and_the_mouse_stays_where_it_was() {
    let mut rig = Rig::new("", POLL);
    rig.run("step");
    assert_eq!(version_of(&rig.agi().snapshot()), 1);
    rig.run("click 40 108");
    pass_through_a_snapshot(&mut rig);
    rig.run("step");
    assert_eq!(rig.vars(27..32), [1, 40, 100, 1, 0]);
    rig.run("step 3");
    assert_eq!(rig.vars(27..32), [0, 40, 100, 1, 0]);
    rig.run("click 159 199 right; step 3");
    assert_eq!(rig.vars(27..32), [0, 159, 191, 1, 1]);
    assert_replays(&rig.0.session.recording().to_bytes(), &rig);
}

#[test]
fn a_game_that_means_push_script_as_sierra_did_has_no_mouse() {
    for logic in [
        &format!("{POLL} pop.script();"),
        "push.script();",
        "if (v27 == 1) { v30++; }",
    ] {
        let mut rig = Rig::new("v28 = 5;", logic);
        assert_eq!(
            rig.run("step 2; examine v28; deposit v28 6; examine v28"),
            "5 6",
            "{logic}"
        );
        assert!(rig.try_run("click 1 1").unwrap_err().contains("no mouse"));
    }
}

/// In its `PAL.103`, colour 7 is orange and colour 8 is sky blue.
fn game_with_a_palette() -> GameFiles {
    let always = format!(
        "{SAVES} if (v30 == 1) {{ shake.screen(103); }} if (v30 == 2) {{ shake.screen(104); }}
         if (v30 == 3) {{ text.screen(); }} v30 = 0;"
    );
    let mut files = files_with(&format!("{ENTER_YARD} {KEYS}"), &always, &[]);
    let mut palette = vec![0; 192];
    palette[21..24].copy_from_slice(&[63, 32, 0]);
    palette[48..51].copy_from_slice(&[0, 32, 0xff]);
    files.push(("pal.103".into(), palette));
    files.push(("PAL.104".into(), vec![0; 71]));
    files
}

#[test]
fn shake_screen_chooses_a_palette_which_snapshots_and_saves_keep() {
    let seen = |rig: &Rig| [rig.agi().palette()[7], rig.agi().palette()[8]];
    let usual = [PALETTE[7], PALETTE[8]];
    let chosen = [[255, 130, 0], [0, 130, 255]];
    let mut rig = rig_of(game_with_a_palette());
    rig.run("step");
    assert_eq!(seen(&rig), usual);
    rig.run("deposit v30 1; step; deposit v30 2; step");
    pass_through_a_snapshot(&mut rig);
    assert_eq!(seen(&rig), chosen, "a file that is cut off changes nothing");
    rig.run("key f5 enter enter; run 1; clear; step");
    assert_eq!(
        (seen(&rig), version_of(rig.agi().saved(0).unwrap())),
        (usual, 2)
    );
    rig.run("key f7 enter; run 1");
    assert_eq!(seen(&rig), chosen);
    rig.run("deposit v30 3; step");
    assert_eq!(seen(&rig), usual);
}

#[test]
fn what_was_made_without_the_palettes_stays_version_1_and_still_opens() {
    let mut files = game_with_a_palette();
    assert!(
        files
            .iter()
            .rev()
            .take(2)
            .all(|(name, _)| find::is_wanted(name))
    );
    let whole = find::from_files(files.clone()).unwrap();
    files.truncate(files.len() - 2);
    let plain = find::from_files(files).unwrap();
    assert_eq!([whole.bytes(), plain.bytes()].map(version_of), [2, 1]);

    let mut old = Rig::of(plain);
    old.run("step; deposit v30 1; step; key f5 enter enter; run 1");
    assert_eq!(
        [&old.agi().snapshot()[..], old.agi().saved(0).unwrap()].map(version_of),
        [1, 1]
    );
    assert_replays(&old.0.session.recording().to_bytes(), &Rig::of(whole));
}

#[test]
fn the_standard_palette_is_a_vga_card_s() {
    let palette = palette::standard();
    assert_eq!(
        [6, 31, 32, 42, 52, 104, 247, 248].map(|colour| palette[colour]),
        [
            [170, 85, 0],
            [255; 3],
            [0, 0, 255],
            [255, 125, 0],
            [0, 255, 255],
            [0, 0, 113],
            [44, 48, 65],
            [0; 3]
        ]
    );
}

/// Its picture 1 has each row's number for a colour. Its view 1 is a row of 200, a gap, and 201.
fn game_in_256_colours(first: &str) -> Rig {
    let always = format!("{SAVES} if (f50) {{ reset(f50); draw.pic(v0); show.pic(); }}");
    let mut files = files_with(
        &format!("{ENTER_YARD} {KEYS} {first} show.pic();"),
        &always,
        &[],
    );
    let rows: Vec<u8> = (0..168).flat_map(|y| [y; 160]).collect();
    append_resource(&mut files, "PICDIR", &rows);
    let view = [
        0x0f, 0xf0, 1, 0, 0, 7, 0, 1, 3, 0, 4, 1, 0x99, 200, 0x99, 201, 0,
    ];
    append_resource(&mut files, "VIEWDIR", &view);
    let mut rig = rig_of(files);
    rig.run("step");
    rig
}

#[test]
fn set_simple_draws_256_colours_over_the_same_priorities_until_the_next_picture() {
    let seen =
        |rig: &Rig| [(5, 30), (50, 120), (10, 150), (61, 90)].map(|(x, y)| rig.colour_at(x, y));
    let mut rig = game_in_256_colours(
        "v255 = 1; set.simple(s255); add.to.pic(0, 0, 1, 10, 150, 0, 4); add.to.pic(0, 0, 1, 60, 90, 0, 4);",
    );
    assert_eq!(seen(&rig), [30, 4, 2, 90]);
    pass_through_a_snapshot(&mut rig);
    rig.run("key f5 enter enter; run 1");
    assert_eq!(seen(&rig), [30, 4, 2, 90]);
    rig.run("deposit f50 1; step");
    assert_eq!(seen(&rig), [7, 4, 7, 5]);
    rig.run("key f7 enter; run 1");
    assert_eq!(seen(&rig), [30, 4, 2, 90]);
}

#[test]
fn a_view_may_have_256_colours_too() {
    let rig = game_in_256_colours("set.view(o0, 1); add.to.pic(1, 0, 0, 10, 150, 0, 4);");
    for (left, y) in [(50, 120), (10, 150)] {
        assert_eq!(
            [0, 1, 2, 3].map(|x| rig.colour_at(left + x, y)),
            [200, 7, 201, 7]
        );
    }
}
