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

fn check<C: Computer>(model: &str, memory_words: usize, vectors: &str) -> usize {
    for line in vectors.lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        let memory =
            |when| words(&vector[when]["mem"]).map(|(address, word)| (octal(address), word));
        let mut machine = C::power_on(model).unwrap();
        let mut apply = |input| machine.apply(&input, &Media::default()).unwrap();
        if let Some(on) = vector["muldiv"].as_bool() {
            apply(Input::Set {
                option: "muldiv".into(),
                value: on.into(),
            });
        }
        words(&vector["before"]).for_each(|(name, word)| {
            apply(Input::Deposit {
                name: name.into(),
                word,
            })
        });
        memory("before").for_each(|(address, word)| apply(Input::Store { address, word }));
        apply(Input::Press(C::RESUME_KEY.into()));
        machine.run(1);

        assert_eq!(machine.status().instructions, 1, "{line}");
        assert_eq!(
            machine.status().state == State::Halted,
            vector["after"]["halted"],
            "{line}"
        );
        assert!(words(&vector["after"]).count() >= 5);
        for (name, word) in words(&vector["after"]) {
            assert_eq!(machine.examine(name), Ok(word), "{name} in {line}");
        }
        let mut expected = vec![0; memory_words];
        memory("before")
            .chain(memory("after"))
            .for_each(|(address, word)| expected[address as usize] = word);
        assert!(
            (0..)
                .zip(expected)
                .all(|(address, word)| machine.fetch(address) == Ok(word)),
            "memory in {line}"
        );
    }
    vectors.lines().count()
}

#[test]
fn tx0_of_1959() {
    assert_eq!(
        check::<Tx0>("tx0-1959", 4096, include_str!("../vectors/tx0-1959.jsonl")),
        1325
    );
}

#[test]
fn tx0_of_1962() {
    assert_eq!(
        check::<Tx0>("tx0-1962", 8192, include_str!("../vectors/tx0-1962.jsonl")),
        1708
    );
}

#[test]
fn pdp1() {
    assert_eq!(
        check::<Pdp1>("pdp1", 4096, include_str!("../vectors/pdp1.jsonl")),
        2484
    );
}
