//! One instruction's stages.

use super::Exhibit;
use crate::{
    follower::Original,
    stages::{Stage, Staging},
};
use afterglow_devices::computer::{Computer, Input};
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;

fn staging<C: Computer>(exhibit: &Exhibit<C>) -> Staging {
    Staging::of_next(&exhibit.twin(), Some(&exhibit.program))
}

/// Each stage's name, and what travels in it.
fn journeys(staging: &Staging) -> Vec<String> {
    let told = |stage: &Stage| {
        let transfers = stage.transfers.iter();
        let transfers = transfers.map(|each| format!(" {}>{}>{}", each.from, each.digits, each.to));
        format!("{}{}", stage.name, String::from_iter(transfers))
    };
    staging.stages.iter().map(told).collect()
}

fn last_sentence(staging: &Staging) -> &str {
    &staging.stages.last().unwrap().sentence
}

#[test]
fn an_addition_brings_its_operand_to_ac() {
    let mut exhibit = Exhibit::<Tx0>::new("tx0-1959", "100|\ngo,\tadd x\n200|\nx,\t5");
    exhibit.set("ac", 3);
    let staging = staging(&exhibit);
    assert_eq!(
        journeys(&staging),
        [
            "Ready",
            "Fetch 100>200200>Instruction Instruction>200>Address",
            "Execute 200>000005>AC"
        ]
    );
    assert_eq!(
        last_sentence(&staging),
        "Adds the word at x to AC, in ones' complement. AC goes from 3 to 8. In all it took 12 µs."
    );
    let pc_and_ac = |stage: &Stage| [0, 3].map(|row| stage.registers[row].digits.clone());
    let shown = Vec::from_iter(staging.stages.iter().map(pc_and_ac));
    assert_eq!(
        shown,
        [["100", "000003"], ["101", "000003"], ["101", "000010"]]
    );
    assert_eq!(staging.resume_key, Some("restart"));
}

#[test]
fn an_indexed_store_goes_where_the_machine_put_it() {
    let mut exhibit = Exhibit::<Tx0>::new("tx0-1962", "100|\ngo,\tstx 200");
    exhibit.set("ac", 7);
    exhibit.set("xr", 0o37775);
    assert_eq!(journeys(&staging(&exhibit))[2], "Execute AC>000007>176");
}

#[test]
fn each_link_of_a_chain_is_a_stage() {
    let exhibit = Exhibit::<Pdp1>::new(
        "pdp1",
        "100/\ngo,\txct 200\n200/\tjsp i 300\n300/\ti 301\n\t400",
    );
    let staging = staging(&exhibit);
    assert_eq!(
        journeys(&staging)[2..],
        [
            "Fetch 200>630300>Instruction Instruction>300>Address",
            "Defer 300>301>Address",
            "Defer 301>400>Address",
            "Execute PC>000101>AC Address>400>PC",
        ]
    );
    assert!(last_sentence(&staging).ends_with("PC becomes 400. In all it took 20 µs."));
    let cells = Vec::from_iter(
        staging.stages[0]
            .cells
            .iter()
            .map(|cell| cell.name.as_str()),
    );
    assert_eq!(cells, ["100", "101", "200", "300", "301"]);
}

#[test]
fn a_skip_says_whether_it_did() {
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", "100/\ngo,\tsza");
    assert!(last_sentence(&staging(&exhibit)).contains("It skips: PC moves on again, to 102."));
    exhibit.set("ac", 1);
    assert!(last_sentence(&staging(&exhibit)).contains("does not skip"));
}

#[test]
fn the_stages_end_where_the_machine_itself_does() {
    let text = "3/\tjmp key\n100/\ngo,\tesm\nlup,\tidx x\n\tdpy\n\tsma\n\tjmp lup
key,\ttyi\n\tlac 0\n\tjmp i 1\nx,\t0";
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", text);
    exhibit.start();
    exhibit.input(Input::Strike(vec![0o21]));
    for turn in 0..3000 {
        // Now and then it begins in the midst of a wait.
        exhibit.run(turn % 7);
        let staging = staging(&exhibit);
        exhibit.run_until(staging.end.unwrap());
        assert_eq!(exhibit.count(), staging.count);
        let registers = &staging.stages.last().unwrap().registers;
        for (name, row) in [("pc", 0), ("ac", 3), ("io", 4)] {
            let shown = u32::from_str_radix(&registers[row].digits, 8).ok();
            assert_eq!(shown, exhibit.twin().register(name));
        }
    }
    assert_eq!(exhibit.twin().register("io"), Some(0o21));
}

#[test]
fn the_single_step_switch_does_not_cut_an_instruction_short() {
    let mut exhibit = Exhibit::<Pdp1>::new("pdp1", "100/\ngo,\tlac i 200");
    let plain = journeys(&staging(&exhibit));
    exhibit.set("single-step", 1);
    assert_eq!(journeys(&staging(&exhibit)), plain);
}

#[test]
fn what_never_ends_says_so() {
    for (text, why) in [
        ("go,\tjmp i go", "lead on and on"),
        ("go,\trpb", "does not answer"),
    ] {
        let mut exhibit = Exhibit::<Pdp1>::new("pdp1", text);
        let before = staging(&exhibit);
        assert_eq!(before.end, None);
        assert!(last_sentence(&before).contains(why));
        exhibit.start();
        exhibit.run(1000);
        assert!(last_sentence(&staging(&exhibit)).contains("has not ended"));
    }
}
