//! Single instructions, against the answers that two other emulators agree on.

use afterglow_devices::computer::{Computer, Input, State};
use afterglow_machine::Media;
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use serde_json::Value;

fn octal(text: &str) -> u32 {
    u32::from_str_radix(text, 8).unwrap()
}

/// The names and words in an object, but for `mem` and `halted`.
fn words(object: &Value) -> impl Iterator<Item = (&str, u32)> {
    let fields = object.as_object().unwrap().iter();
    fields.filter_map(|(name, word)| Some((name.as_str(), octal(word.as_str()?))))
}

struct MemoryWord {
    address: u32,
    word: u32,
}

fn memory(state: &Value) -> impl Iterator<Item = MemoryWord> {
    words(&state["mem"]).map(|(address, word)| MemoryWord {
        address: octal(address),
        word,
    })
}

/// A machine in the vector's first state, and about to run.
fn set_up<C: Computer>(model: &str, vector: &Value) -> C {
    let mut machine = C::power_on(model).unwrap();
    let mut apply = |input| machine.apply(&input, &Media::default()).unwrap();
    if let Some(on) = vector["muldiv"].as_bool() {
        let option = "muldiv".into();
        let value = on.into();
        apply(Input::Set { option, value });
    }
    for (name, word) in words(&vector["before"]) {
        let name = name.into();
        apply(Input::Deposit { name, word });
    }
    for MemoryWord { address, word } in memory(&vector["before"]) {
        apply(Input::Store { address, word });
    }
    apply(Input::Press(C::RESUME_KEY.into()));
    machine
}

fn check_vector<C: Computer>(model: &str, memory_words: usize, line: &str) {
    let vector: Value = serde_json::from_str(line).unwrap();
    let after = &vector["after"];
    let mut machine = set_up::<C>(model, &vector);
    machine.run(1);

    let status = machine.status();
    assert_eq!(status.instructions, 1, "{line}");
    assert_eq!(status.state == State::Halted, after["halted"], "{line}");
    assert!(words(after).count() >= 5);
    for (name, word) in words(after) {
        assert_eq!(machine.examine(name), Ok(word), "{name} in {line}");
    }

    // A vector lists only the words that change, and no other may.
    let mut expected = vec![0; memory_words];
    for MemoryWord { address, word } in memory(&vector["before"]).chain(memory(after)) {
        expected[address as usize] = word;
    }
    for (address, word) in (0..).zip(expected) {
        assert_eq!(machine.fetch(address), Ok(word), "{address:o} in {line}");
    }
}

/// Checks a file with a vector on each line, and tells how many it had.
fn check<C: Computer>(model: &str, memory_words: usize, vectors: &str) -> usize {
    for line in vectors.lines() {
        check_vector::<C>(model, memory_words, line);
    }
    vectors.lines().count()
}

#[test]
fn tx0_of_1959() {
    let vectors = include_str!("../vectors/tx0-1959.jsonl");
    assert_eq!(check::<Tx0>("tx0-1959", 4096, vectors), 1325);
}

#[test]
fn tx0_of_1962() {
    let vectors = include_str!("../vectors/tx0-1962.jsonl");
    assert_eq!(check::<Tx0>("tx0-1962", 8192, vectors), 1708);
}

#[test]
fn pdp1() {
    let vectors = include_str!("../vectors/pdp1.jsonl");
    assert_eq!(check::<Pdp1>("pdp1", 4096, vectors), 2484);
}
