use crate::rig::*;
use afterglow_agi::{Game, decompiler::decompile, game::find, resource::picture};
use afterglow_agi_compiler::build;
use rand::{RngExt, SeedableRng};

fn game(more: &[(&str, &str)]) -> Game {
    Game::open(&find::from_files(files(&[&[("logic/0.lgc", "")], more].concat())).unwrap()).unwrap()
}

fn painted(source: &str) -> Vec<u8> {
    let mut screen = picture::blank();
    picture::paint(
        game(&[("pictures/1.pic", source)]).picture(1).unwrap(),
        &mut screen,
    );
    screen
}

#[test]
fn logic_compiles_to_the_customary_bytes_and_decompiles_to_itself() {
    let small = game(&[(
        "logic/2.lgc",
        "if (!f5 && (v1 >= 2 || has(\"Key\"))) { v1++; } else { *v1 = v2; }",
    )]);
    assert_eq!(
        small.logic(2).unwrap().code,
        [
            0xff, 0xfd, 7, 5, 0xfc, 0xfd, 3, 1, 2, 9, 1, 0xfc, 0xff, 5, 0, 1, 1, 0xfe, 3, 0, 9, 1,
            2, 0
        ]
    );

    let source = r#"// Logic 2

Label0:
if (said("examine", "rol") && v3 != v4) {
  print("Say \"é\"\n");
  if ((f1 || !posn(o0, 1, 2, 3, 4))) {
    goto(Label0);
  }
} else {
  v1 = *v2;
  get("Lamp");
}
return();

#message 1 "Say \"é\"\n"
"#;
    assert_eq!(
        decompile(&game(&[("logic/2.lgc", source)]), 2).unwrap(),
        source
    );
}

#[test]
fn customary_spellings_compile_as_the_plain_ones_do() {
    let code = |source| {
        game(&[("logic/2.lgc", source)])
            .logic(2)
            .unwrap()
            .code
            .to_vec()
    };
    for (customary, plain) in [
        (
            "[ it's \"a note\nset(f1); [ more\nprint(\"[a]\");",
            "set(f1); print(\"[a]\");",
        ),
        (
            "v1 = v1 + 2; v1 = v1-2; v1 = v1 - v3;",
            "addn(v1, 2); subn(v1, 2); subv(v1, v3);",
        ),
        (
            "v1 = v1 * v1; v1 = v1/2; v1 = 2 + v1;",
            "mul.v(v1, v1); div.n(v1, 2); addn(v1, 2);",
        ),
        (
            "v1 = v2 - 3; v1 = 9 / v2;",
            "v1 = v2; v1 -= 3; v1 = 9; v1 /= v2;",
        ),
        (
            "++v1; --v2; v1 = -1;",
            "increment(v1); decrement(v2); assignn(v1, 255);",
        ),
        (
            "move.obj.v(o1, v2, v3, 40, f5);",
            "move.obj.v(o1, v2, v3, v40, f5);",
        ),
        (
            "get(\"LAMP\"); if (has(\"key\")) {}",
            "get(i2); if (has(i1)) {}",
        ),
        (
            "unknown170(1); unknown173();",
            "set.simple(s1); hold.key();",
        ),
        ("set(f1);\u{a0}\x1a", "set(f1);"),
    ] {
        assert_eq!(code(customary), code(plain), "{customary}");
    }
}

#[test]
fn an_items_own_case_decides_between_two_that_are_alike() {
    let items = ("items.txt", "1 0 Key\n2 0 KEY");
    assert_eq!(
        game(&[items, ("logic/2.lgc", "get(\"KEY\");")])
            .logic(2)
            .unwrap()
            .code[1],
        2
    );
    let unclear = sources(&[items, ("logic/0.lgc", "get(\"key\");")]);
    assert!(
        build(&unclear)
            .err()
            .unwrap()
            .message
            .contains("several items")
    );
}

#[test]
fn words_with_digits_hyphens_and_apostrophes_are_understood() {
    let words = ("words.txt", "dial\n911, 9 lives\nT-shirt\ndon't");
    let logic = r#"if (said("dial", "911")) { v50++; } if (said("don't", "t-shirt")) { v51++; }"#;
    let mut rig = Rig::with("accept.input();", logic, &[words]);
    for line in ["dial 911", "dial 9 lives", "don't t-shirt"] {
        rig.run(&format!("step; type \"{line}\\n\"; run 2"));
    }
    assert_eq!(rig.vars(50..52), [2, 1]);
}

#[test]
fn the_ending_that_notepad_adds_is_passed_over() {
    let files = [
        (
            "logic/0.lgc",
            "#include \"names.txt\"\nv1 = pic.shore; v2 = two;",
        ),
        ("logic/names.txt", "#define two 2"),
        ("pictures/1-shore.pic", "post 9,9"),
        (
            "pictures/scenery/posts.pic",
            "define post\nrect red 0,0 1,1\nend",
        ),
    ];
    let clean = sources(&files);
    let saved = clean
        .iter()
        .map(|(path, text)| (format!("{path}.txt"), text.clone()))
        .collect();
    assert!(build(&saved).unwrap().files == build(&clean).unwrap().files);
    assert!(
        saved
            .keys()
            .all(|path| afterglow_agi_compiler::is_source(path))
    );
}

#[test]
fn a_misnamed_resource_is_an_error_and_a_spare_copy_is_not() {
    let with = |path| {
        build(&sources(&[
            ("logic/0.lgc", "#include \"common.lgc\""),
            ("logic/common.lgc", ""),
            (path, ""),
        ]))
    };
    for (path, says) in [
        ("pictures/1_shore.pic", "pictures/1-NAME.pic"),
        ("pictures/1-shore.txt", "pictures/1-NAME.pic"),
        ("pictures/shore.pic", "pictures/NUMBER-NAME.pic"),
        ("picture/1-shore.pic", "pictures/1-NAME.pic"),
        ("pictures/7-dog.view", "views/7-NAME.view"),
        ("pictures/0-yard.pic.txt", "the same file"),
    ] {
        let error = with(path).err().expect(path);
        assert!(
            error.path == path && error.message.contains(says),
            "{error}"
        );
    }
    for spare in [
        "pictures/0-yard.pic.bak",
        "pictures/1.png",
        "pictures/._1.pic",
        "views/notes.txt",
    ] {
        assert!(with(spare).is_ok(), "{spare}");
    }
}

#[test]
fn sources_as_people_save_them_build_alike() {
    let clean = sources(&[
        (
            "logic/0.lgc",
            "#include \"n.txt\"\n// A note\nscore += 1; /* more */ load.view(view.block);",
        ),
        ("logic/n.txt", "#define score v3"),
    ]);
    let changes: [fn(&str) -> String; 3] = [
        |text| format!("\u{feff}{}\r\n", text.replace('\n', " \r\n\r\n")),
        |text| text.replace('\n', "\r"),
        |text| text.replace(' ', "\t"),
    ];
    for change in changes {
        let changed = clean
            .iter()
            .map(|(path, text)| (path.to_uppercase(), change(text)))
            .collect();
        assert!(
            build(&changed)
                .unwrap_or_else(|error| panic!("{error}"))
                .files
                == build(&clean).unwrap().files
        );
    }
}

#[test]
fn errors_point_at_their_line() {
    for (path, text, says) in [
        ("logic/2.lgc", "\nprnt(\"a\");", "neither a command"),
        ("logic/2.lgc", "\nset(v1);", "must be a flag"),
        ("logic/2.lgc", "\nposition(o1, 2);", "takes 3 arguments"),
        ("logic/2.lgc", "\nif (said(\"xyzzy\")) {}", "words.txt"),
        (
            "logic/2.lgc",
            "\nif (f1 && f2 || f3) {}",
            "brackets of their own",
        ),
        ("logic/2.lgc", "\nif (f1) {\n", "never closed"),
        ("logic/2.lgc", "\ngoto(Nowhere);", "no label"),
        ("logic/2.lgc", "\nprint(\"it’s\");", "has no `’`"),
        ("logic/2.lgc", "\n#include \"2.lgc\"", "include itself"),
        (
            "logic/2.lgc",
            &format!("\n{}", "if (f1) {".repeat(300)),
            "limit of 200",
        ),
        (
            "logic/2.lgc",
            "\nv1 = v2 - v1;",
            "changed before it is used",
        ),
        ("logic/2.lgc", "\nv1 = v1 + 2 * 3;", "one operation at most"),
        ("logic/2.lgc", "\nv1 = v1 + f2;", "must be a variable"),
        ("pictures/1.pic", "\nrect mauve 0,0 1,1", "no colour"),
        ("pictures/1.pic", "\noak 1,2", "nor scenery"),
        (
            "pictures/1.pic",
            "define a\na 0,0\nend\na 0,0",
            "over the limit",
        ),
        (
            "pictures/1.pic",
            "\nrepeat 200 0,0 repeat 200 0,0 rect red 0,0 159,167",
            "over the limit",
        ),
        ("views/1.view", "loop\nrrx", "no colour"),
        ("sounds/1.tune", "bar 4 | c4:4 |\nc4:3 |", "has 3 units"),
        ("sounds/1.tune", "\ng2", "no lower than a2"),
        ("words.txt", "look\nsee, look", "already listed"),
    ] {
        let error = build(&sources(&[("logic/0.lgc", ""), (path, text)]))
            .err()
            .expect(says);
        assert!(
            error.path == path && error.line == 2 && error.to_string().contains(says),
            "{error}"
        );
    }
}

#[test]
fn two_files_of_one_kind_cannot_share_a_name() {
    let twins = sources(&[("logic/0.lgc", ""), ("views/more/7-block.view", "loop\nrr")]);
    let error = build(&twins).err().unwrap().to_string();
    assert!(
        error.contains("views/0-block.view has the same name"),
        "{error}"
    );
}

#[test]
fn a_picture_paints_exactly_what_was_laid_over_what() {
    let names = ["black", "blue", "white", "yellow"]
        .into_iter()
        .zip([0, 1, 15, 14])
        .collect::<Vec<_>>();
    for seed in 0..10 {
        let mut random = rand_pcg::Pcg32::seed_from_u64(seed);
        let mut source = String::new();
        let mut expected = picture::blank();
        for count in 0..200usize {
            let (x, y, (name, colour)) = (
                random.random_range(0..160usize),
                random.random_range(0..168usize),
                names[count % 4],
            );
            let right = x + random.random_range(0..60 - count / 4);
            let bottom = y + random.random_range(0..60 - count / 4);
            source += &format!("depth at {bottom}\nrect {name} {x},{y} {right},{bottom}\n");
            for row in y..=bottom.min(167) {
                expected[row * 160 + x..=row * 160 + right.min(159)]
                    .fill(((bottom / 12 + 1).clamp(4, 15) as u8) << 4 | colour);
            }
        }
        assert!(painted(&source) == expected, "seed {seed}");
    }
}

#[test]
fn scenery_is_placed_flipped_scaled_and_recoloured_and_never_hides_a_wall() {
    let screen = painted(
        "line wall 0,100 159,100
         define flag cloth=red\n depth at 0\n rect cloth 2,-10 4,0\n end
         flag 20,100 40,130\n flag 60,100 flip scale 200 cloth=blue",
    );
    let at = |x: usize, y: usize| screen[y * 160 + x];
    assert_eq!(
        [at(22, 90), at(44, 130), at(52, 80), at(62, 95), at(22, 100)],
        [0x94, 0xb4, 0x91, 0x4f, 0x04]
    );
}

#[test]
fn notes_have_their_pitch_and_a_view_can_be_another_in_new_colours() {
    let game = game(&[
        ("sounds/1.tune", "unit 5 a4:3 r C#5 # a remark\nbb2"),
        ("views/1.view", "like 0 r=w g=r"),
    ]);
    let notes: Vec<_> = game.sound(1).unwrap().voices[0]
        .iter()
        .map(|note| (note.ticks, note.divider, note.attenuation))
        .collect();
    assert_eq!(notes, [(15, 254, 0), (5, 0, 15), (5, 202, 0), (5, 960, 0)]);
    let view = game.view(1).unwrap();
    let mut colours = Vec::new();
    view.loops[0].iter().for_each(|cel| {
        view.paint(*cel, |x, y, colour| {
            colours.extend((x + y == 0).then_some(colour))
        })
    });
    assert_eq!(colours, [15, 4, 1]);
}
