//! A quick, seeded round of each fuzz target, and every input that has ever broken one.

use fuzz::{TARGETS, files_in};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use std::panic::catch_unwind;

const ROUNDS: usize = 400;

fn damage(bytes: &mut Vec<u8>, random: &mut Pcg32) {
    let from = random.random_range(0..=bytes.len());
    let stretch = from..bytes.len().min(from + random.random_range(1..12));
    let replacement = match random.random_range(0..4) {
        0 => Vec::new(),
        1 => bytes[stretch.clone()].repeat(random.random_range(2..40)),
        2 => vec![*b"\x00\x7f\xff9(-\"\n".choose(random).unwrap(); stretch.len()],
        _ => stretch.clone().map(|_| random.random()).collect(),
    };
    bytes.splice(stretch, replacement);
}

#[test]
fn damaged_input_is_taken_or_refused_and_never_panics() {
    let finds = files_in("tests/fuzz/finds");
    for target in TARGETS {
        for (file, input) in &finds {
            if file.split('.').next() == Some(target.name) {
                assert!(catch_unwind(|| (target.feed)(input)).is_ok(), "{file}");
            }
        }
        let samples = (target.samples)();
        let mut random = Pcg32::seed_from_u64(1959);
        let mut taken = 0;
        for round in 0..ROUNDS {
            let mut input = samples[round % samples.len()].clone();
            (0..1 + round % 3).for_each(|_| damage(&mut input, &mut random));
            let outcome = catch_unwind(|| (target.feed)(&input));
            taken += usize::from(outcome.unwrap_or_else(|_| panic!("{}, {round}", target.name)));
        }
        assert!(
            taken > 0,
            "{} refused everything, so nothing deep was tried",
            target.name
        );
    }
}
