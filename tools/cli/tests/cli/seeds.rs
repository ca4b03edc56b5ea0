//! `afterglow seeds`. `tests/speedrun` checks what it finds.

use crate::folder::{AFTERGLOW, Folder};
use std::process::Command;

#[test]
fn any_number_of_threads_gives_the_same_ranking() {
    let folder = Folder::new();
    let game = afterglow_tapes::named("rhymes.zip").unwrap();
    folder.write("rhymes.zip", game.lines);
    let on_threads = |threads| {
        let mut command = Command::new(AFTERGLOW);
        command.args(["seeds", "rhymes.zip", "--json"]);
        let run = folder.finish(command.env("RAYON_NUM_THREADS", threads));
        assert_eq!(run.status, 0, "{}", run.errors);
        run.out
    };

    let alone = on_threads("1");
    assert!(alone.starts_with(r#"{"proven":true,"#));
    assert_eq!(alone.matches(r#""rooms""#).count(), 23_093);
    // Each is megabytes long, which `assert_eq` would print.
    assert!(on_threads("7") == alone);
}
