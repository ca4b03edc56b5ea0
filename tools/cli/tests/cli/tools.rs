//! AGI's commands, `route` and `menace`.

use crate::folder::Folder;

#[test]
fn an_agi_game_is_built_looked_into_played_and_replayed() {
    let folder = Folder::new();
    let source = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tapes/examples/lighthouse"
    );
    assert_eq!(
        folder.run(&["agi", "build", source, "-o", "game"]).status,
        0
    );
    folder.write(
        "game.zip",
        afterglow_tapes::named("lighthouse.zip").unwrap().lines,
    );

    folder.run(&[
        "agi",
        "picture",
        "game.zip",
        "1",
        "--visual",
        "v.bin",
        "--priority",
        "p.bin",
    ]);
    let visual = folder.read("v.bin");
    let priority = folder.read("p.bin");
    assert_eq!(
        (
            visual.len(),
            visual[50 * 160 + 120],
            priority[50 * 160 + 120]
        ),
        (26_880, 4, 10)
    );
    assert!(
        folder
            .run(&["agi", "picture", "game", "9"])
            .errors
            .contains("no picture 9")
    );
    assert!(
        folder
            .run(&["agi", "logic", "game", "1"])
            .out
            .contains("get(\"Iron key\");")
    );

    folder.write(
        "keys",
        "\u{feff}# A remark\r\n2 ENTER\r\n1 \"look gull\\n\"\r\n2.5\t\"sing\\n\"\r\n",
    );
    let run = folder.run(&[
        "agi",
        "run",
        "game",
        "--seconds",
        "4",
        "--keys",
        "keys",
        "--wav",
        "w.wav",
        "--screenshot",
        "s.png",
    ]);
    assert_eq!(
        (run.out.as_str(), run.errors.as_str()),
        ("It looks back.\n", "")
    );
    let samples: Vec<i16> = hound::WavReader::new(&folder.read("w.wav")[..])
        .unwrap()
        .samples()
        .map(Result::unwrap)
        .collect();
    let first_sound = samples
        .iter()
        .position(|sample| sample.abs() > 1000)
        .unwrap();
    assert!(samples.len().abs_diff(4 * 44_100) < 2 && (110_000..113_000).contains(&first_sound));
    assert!(folder.read("s.png").starts_with(b"\x89PNG"));

    let script = "mount game\nstep\nwalk 30 152\ntype \"get key\\n\"\nstep\nkey enter\nwalk 118 114\ntype \"open door\\n\"\nstep\nexamine v3\nrecord r";
    assert_eq!(folder.console("agi", script).out, "3\n");
    assert!(folder.run(&["replay", "r"]).out.starts_with("ok: agi"));
}

#[test]
fn route_solves_a_problem_as_people_save_it_and_names_a_wrong_field() {
    let folder = Folder::new();
    let problem = r#"{"start": 0, "items": [{"at": 1, "to": 0}], "cost": [[0, 5], [6, 0]]}"#;
    folder.write("good.json", format!("\u{feff}{problem}\r\n"));
    let steps = r#"[{"do":"get","item":0},{"do":"deliver","item":0}]"#;
    let expected = format!(r#"{{"cost":11,"optimal":true,"lower_bound":11,"steps":{steps}}}"#);
    assert_eq!(folder.run(&["route", "good.json"]).out.trim(), expected);

    let loose = problem.replace("[0, 5]", r#"["0", 5.0,]"#);
    folder.write("loose.json", format!("// Tuesday's round\n{loose}"));
    assert_eq!(folder.run(&["route", "loose.json"]).out.trim(), expected);
    folder.write("half.json", problem.replace('5', "5.5"));
    assert!(
        folder
            .run(&["route", "half.json"])
            .errors
            .contains("cost[0][1]")
    );

    folder.write("bad.json", problem.replace("items", "itmes"));
    let run = folder.run(&["route", "bad.json"]);
    assert!(
        run.status == 1 && run.errors.contains("unknown field `itmes`"),
        "{}",
        run.errors
    );
}

#[test]
fn menace_trains_machines_and_tells_which_died() {
    let train = |more: &[&str]| {
        let options = [
            "menace",
            "--rules",
            "michie",
            "--opponent",
            "Perfect",
            "--games",
            "200",
            "--runs",
            "20",
        ];
        Folder::new().run(&[&options, more].concat())
    };
    let report: serde_json::Value = serde_json::from_str(&train(&["--json"]).out).unwrap();
    let runs = report["runs"].as_array().unwrap();
    assert_eq!((&report["boxes"], runs.len()), (&304.into(), 20));
    for run in runs {
        assert_eq!(run["died"], run["results"].as_str().unwrap().len() < 200);
    }
    let died = runs.iter().filter(|run| run["died"] == true).count();
    assert!((1..20).contains(&died) && train(&[]).out.contains(&format!("{died} of 20 ran out")));
    assert_ne!(
        train(&["--json"]).out,
        train(&["--json", "--seed", "99"]).out
    );
}
