//! The map's marks, against programs whose accesses are known.

use super::Exhibit;
use crate::{
    activity::{Access, REMEMBERED},
    follower::{Follower, Original},
    map::{self, Plan},
};
use afterglow_devices::computer::{Computer, Input};
use afterglow_machine::SECOND;
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;

/// The addresses that are marked as read, as written and as executed.
fn marked(follower: &Follower) -> [Vec<u32>; 3] {
    let has = |access, &address: &u32| follower.activity.age(address, access).is_some();
    Access::ALL.map(|access| {
        (0..1 << 16)
            .filter(|address| has(access, address))
            .collect()
    })
}

/// All that a map or a listing is drawn from.
fn everything(follower: &Follower) -> impl PartialEq + use<> {
    let ages = |address| Access::ALL.map(|access| follower.activity.age(address, access));
    let ages: Vec<_> = (0..0o20000).map(ages).collect();
    (ages, follower.activity.times().collect::<Vec<_>>())
}

fn marks_after_halt<C: Computer>(model: &str, text: &str) -> [Vec<u32>; 3] {
    let mut exhibit = Exhibit::<C>::new(model, text);
    exhibit.start();
    exhibit.run(60 * SECOND);
    marked(&exhibit.follow(None))
}

#[test]
fn a_1959_program_marks_just_what_it_touches() {
    let text =
        "100|\ngo,\tcla\n\tadd 200\n\tsto 201\n\ttrn 300\n\tcom\n\ttrn 107\n\tsto 202\n\thlt";
    let [read, written, executed] = marks_after_halt::<Tx0>("tx0-1959", text);
    assert_eq!(read, [0o200]);
    assert_eq!(written, [0o201]);
    assert_eq!(executed, [0o100, 0o101, 0o102, 0o103, 0o104, 0o105, 0o107]);
}

#[test]
fn a_1962_program_is_marked_at_its_indexed_addresses() {
    let text = "100|\ngo,\tldx 200\n\tlax 300\n\tstx 400\n\tado 500\n\tsxa 600\n\thlt\n200|\t3";
    let [read, written, executed] = marks_after_halt::<Tx0>("tx0-1962", text);
    assert_eq!(read, [0o200, 0o303, 0o500]);
    assert_eq!(written, [0o403, 0o500, 0o600]);
    assert_eq!(executed, Vec::from_iter(0o100..=0o105));
}

#[test]
fn a_pdp1_program_is_marked_along_its_chains() {
    let text = "100/\ngo,\tlac i 200\n\txct 300\n\tsza\n\tdzm 500\n\tjda 600
200/\ti 201\n\t202\n300/\tdac i 400\n400/\t401\n601/\tidx 700\n\thlt";
    let [read, written, executed] = marks_after_halt::<Pdp1>("pdp1", text);
    assert_eq!(read, [0o200, 0o201, 0o202, 0o400, 0o700]);
    assert_eq!(written, [0o401, 0o600, 0o700]);
    assert_eq!(executed, [0o100, 0o101, 0o102, 0o104, 0o300, 0o601, 0o602]);
}

#[test]
fn the_last_of_64k_words_is_on_the_map() {
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", "100/\ngo,\teem\n\tdzm i 103\n\thlt\n\t177777");
    exhibit.input(Input::Set {
        option: "memory".into(),
        value: 65536,
    });
    exhibit.start();
    exhibit.run(100);
    let Follower { twin, activity, .. } = exhibit.follow(None);
    let plan = Plan::new(&twin, None, 0..=twin.last_address(), 500.0, 400.0);
    assert_eq!(plan.columns * plan.rows * plan.words_in_cell, 65536);
    let cells = map::marks(&twin, &activity, 0..=plan.last, plan.words_in_cell, 10.0);
    assert_eq!(cells.last_chunk(), Some(&[0, 0, 255, 0]));
    assert_eq!(map::freshest(&activity, 0o177770..=0o177777), 0o177777);
}

#[test]
fn the_operator_and_read_in_mode_write_too() {
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", "100/\ngo,\thlt");
    exhibit.set("address", 0o200);
    exhibit.set("tw", 5);
    exhibit.press("deposit");
    assert_eq!(marked(&exhibit.follow(None))[1], [0o200]);
    exhibit.read_in();
    exhibit.run(10 * SECOND);
    let [_, written, _] = marked(&exhibit.follow(None));
    assert!(written.contains(&0o100) && written.contains(&0o7751));
    assert!(!written.contains(&0o200));
}

#[test]
fn a_mark_fades_and_is_then_forgotten() {
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", "100/\ngo,\tdzm 200\n\tjmp .");
    exhibit.start();
    let brightness = [20, 1000, 100_000, 5 * REMEMBERED].map(|time| {
        exhibit.run(time);
        let Follower { twin, activity, .. } = exhibit.follow(None);
        map::marks(&twin, &activity, 0o200..=0o200, 1, 10.0)[2]
    });
    assert!(brightness.is_sorted_by(|earlier, later| earlier > later));
    assert_eq!([brightness[0], brightness[3]], [255, 0]);
}

/// Follows frame by frame, and at each turn of events compares that with a follower that comes late.
fn is_the_same_however_it_got_there<C: Computer>(model: &str, text: &str) {
    let mut exhibit = Exhibit::<C>::new(model, text);
    let mut follower = None;
    let mut follow_for = |exhibit: &mut Exhibit<C>, frames, time| {
        for _ in 0..frames {
            exhibit.run(time);
            let next = exhibit.follow(follower.take());
            assert_eq!(next.twin.checksum(), exhibit.session.machine().checksum());
            follower = Some(next);
        }
        let follower = follower.as_ref().unwrap();
        assert!(everything(follower) == everything(&exhibit.follow(None)));
        assert!(marked(follower).iter().all(|marks| !marks.is_empty()));
    };
    exhibit.read_in();
    follow_for(&mut exhibit, 60, 100_003);
    exhibit.input(Input::Strike(vec![0o21, 0o22]));
    for word in [1, 2] {
        exhibit.input(Input::Store {
            address: 0o300,
            word,
        });
        follow_for(&mut exhibit, 1, 0);
    }
    follow_for(&mut exhibit, 30, 16_667);
    follow_for(&mut exhibit, 1, 30 * SECOND);
    exhibit.seek(20 * SECOND);
    follow_for(&mut exhibit, 3, 16_667);
    exhibit.press("stop");
    follow_for(&mut exhibit, 2, 600 * SECOND);
}

#[test]
fn a_tx0_is_followed_through_inputs_leaps_and_rewinds() {
    let text = "100|\ngo,\tcla\n\tadd 300\n\tadd (1\n\tsto 300\n\tdis\n\tlac\n\tsto 301\n\tclc\n\ttrn go\nconstants";
    is_the_same_however_it_got_there::<Tx0>("tx0-1959", text);
    is_the_same_however_it_got_there::<Tx0>("tx0-1962", text);
}

#[test]
fn a_pdp1_is_followed_through_waits_and_sequence_breaks() {
    let text = "3/\tjmp key\n100/\ngo,\tesm\nlup,\tidx i ptr\n\tdpy\n\tjmp lup
key,\ttyi\n\tdio 301\n\tlac 0\n\tlio 2\n\tjmp i 1\nptr,\t300";
    is_the_same_however_it_got_there::<Pdp1>("pdp1", text);
}

#[test]
fn a_rewind_that_ends_at_the_same_count_is_noticed() {
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", "100/\ngo,\tdzm i 200\n\tjmp go\n200/\t300");
    exhibit.start();
    exhibit.run(2000);
    let before = exhibit.follow(None);
    exhibit.seek(1000);
    exhibit.input(Input::Store {
        address: 0o200,
        word: 0o400,
    });
    exhibit.run(1000);
    assert_eq!(
        marked(&exhibit.follow(Some(before)))[1],
        [0o200, 0o300, 0o400]
    );
}

#[test]
fn an_endless_chain_does_not_hold_the_follower_for_long() {
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", "100/\ngo,\tjmp i go");
    exhibit.start();
    exhibit.run(20 * SECOND);
    let follower = exhibit.follow(None);
    assert_eq!(follower.twin.now(), exhibit.now());
    assert!(marked(&follower)[0].is_empty());
    exhibit.run(1000);
    assert_eq!(marked(&exhibit.follow(Some(follower)))[0], [0o100]);
}
