//! What is fuzzed. `tests/seeded.rs` runs each target briefly, and `cargo xtask fuzz` at length.

mod agi;
mod computers;
mod disks;
mod intake;
mod moments;
mod sessions;
mod stored;

use std::{fs, path::Path};

pub struct Target {
    pub name: &'static str,
    /// Good inputs, to be damaged.
    pub samples: fn() -> Vec<Vec<u8>>,
    /// Tells whether the input was taken. It may be refused, but must not panic or hang.
    pub feed: fn(&[u8]) -> bool,
}

pub const TARGETS: &[Target] = &[
    computers::TAPE,
    computers::MEMORY,
    computers::ASSEMBLER,
    agi::COMPILER,
    agi::ART,
    agi::ARCHIVE,
    agi::FILE,
    agi::PACKED,
    agi::LOGIC,
    agi::GAME,
    disks::DISK,
    intake::INTAKE,
    stored::SNAPSHOT,
    stored::SAVE,
    sessions::RECORDING,
    sessions::COMMANDS,
    moments::MOMENT,
    ROUTE,
];

pub fn named(name: &str) -> &'static Target {
    let names: Vec<_> = TARGETS.iter().map(|target| target.name).collect();
    let found = TARGETS.iter().find(|target| target.name == name);
    found.unwrap_or_else(|| panic!("there is no target {name}: choose one of {names:?}"))
}

/// Every file under a folder of the repository, by its path from there.
pub fn files_in(folder: &str) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for entry in fs::read_dir(root.join(folder)).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        match fs::read(entry.path()) {
            Ok(bytes) => files.push((name, bytes)),
            Err(_) => {
                let inner = files_in(&format!("{folder}/{name}")).into_iter();
                files.extend(inner.map(|(path, bytes)| (format!("{name}/{path}"), bytes)));
            }
        }
    }
    files.sort();
    files
}

/// A target with a choice to make takes it from its input's first byte.
fn choose<'a, T>(choices: &'a [T], input: &'a [u8]) -> (&'a T, &'a [u8]) {
    let (first, rest) = input.split_first().unwrap_or((&0, &[]));
    (&choices[usize::from(*first) % choices.len()], rest)
}

fn with_choice(choice: usize, rest: &[u8]) -> Vec<u8> {
    [&[choice as u8], rest].concat()
}

const ROUTE: Target = Target {
    name: "route",
    samples: || {
        let problem =
            |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["problem"].take();
        let lines = include_str!("../../vectors/routes.jsonl").lines();
        lines
            .step_by(9)
            .map(|line| problem(line).to_string().into())
            .collect()
    },
    feed: |json| {
        use afterglow_speedrun::routes::{follow, solve};
        let Ok(problem) = serde_json::from_slice(json) else {
            return false;
        };
        let Ok(route) = solve(&problem, 2_000) else {
            return false;
        };
        assert!(route.lower_bound <= route.cost);
        assert!(follow(&problem, &route.steps).is_some());
        true
    },
};
