//! The examples in `docs/`, as they stand there.

use crate::folder::Folder;

/// Each fenced block's text.
fn examples(page: &str) -> Vec<String> {
    let path = format!("{}/../../docs/{page}.md", env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(path).unwrap();
    let blocks = page.split("```").skip(1).step_by(2);
    blocks
        .map(|block| block.split_once('\n').unwrap().1.into())
        .collect()
}

#[test]
fn the_assembly_example_stores_its_constant() {
    let folder = Folder::new();
    folder.write("example.mac", &examples("assembler")[0]);
    assert_eq!(
        folder
            .run(&["asm", "tx0-1959", "example.mac", "-o", "example.bin"])
            .errors,
        ""
    );
    let script = "mount example.bin\npress read-in\nrun 9\nexamine 105";
    assert_eq!(folder.console("tx0-1959", script).out, "000123\n");
}

#[test]
fn the_script_photographs_the_maze_and_the_keys_play_a_game() {
    let folder = Folder::new();
    let examples = examples("commands");
    for name in ["mouse.bin", "lighthouse.zip"] {
        folder.write(
            &format!("dist/tapes/{name}"),
            afterglow_tapes::named(name).unwrap().lines,
        );
    }
    let run = folder.console("tx0-1959", examples[0].split("END").nth(1).unwrap());
    assert!(
        run.errors.is_empty() && folder.read("grid.png").len() > 50_000,
        "{}",
        run.errors
    );

    folder.write("keys", &examples[1]);
    let play = [
        "agi",
        "run",
        "dist/tapes/lighthouse.zip",
        "--seconds",
        "5",
        "--keys",
        "keys",
    ];
    let run = folder.run(&play);
    assert!(
        run.errors.is_empty() && !run.out.is_empty(),
        "{}",
        run.errors
    );
}

#[test]
fn the_agi_examples_make_a_game() {
    let folder = Folder::new();
    let paths = [
        "logic/0.lgc",
        "pictures/1.pic",
        "views/1.view",
        "sounds/1.tune",
    ];
    for (path, text) in paths.iter().zip(examples("agi-source")) {
        folder.write(&format!("source/{path}"), text);
    }
    folder.write("source/logic/names.txt", "");
    folder.write("source/words.txt", "pay");
    folder.write("source/items.txt", "1 carried Key");
    let run = folder.run(&["agi", "build", "source", "-o", "game"]);
    assert_eq!(run.status, 0, "{}", run.errors);
    assert!(
        folder
            .run(&["agi", "logic", "game", "0"])
            .out
            .contains("One of %v40 goes.")
    );
}

#[test]
fn the_delivery_problem_is_solved() {
    let folder = Folder::new();
    folder.write("problem.json", &examples("routes")[0]);
    assert!(
        folder
            .run(&["route", "problem.json"])
            .out
            .starts_with(r#"{"cost":18,"optimal":true"#)
    );
}
