//! libFuzzer's way in. `cargo xtask fuzz` sets the two variables.
#![no_main]

use std::{env::var, fs, sync::LazyLock};

static TARGET: LazyLock<&fuzz::Target> = LazyLock::new(|| fuzz::named(&var("TARGET").unwrap()));

libfuzzer_sys::fuzz_target!(
    init: {
        for (number, sample) in (TARGET.samples)().iter().enumerate() {
            fs::write(format!("{}/sample-{number}", var("CORPUS").unwrap()), sample).unwrap();
        }
    },
    |input: &[u8]| {
        (TARGET.feed)(input);
    }
);
