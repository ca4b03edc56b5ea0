//! AGI's source, files and logic. Most targets put one changed part into the lighthouse game.

use crate::{Target, choose, files_in, with_choice};
use afterglow_agi::{
    Agi, Game, Input,
    decompiler::decompile,
    game::{Kind, editions, find, unpack},
    resource::picture,
};
use afterglow_agi_compiler::{Sources, build};
use afterglow_machine::{Machine, Media, Medium, Refusal, SECOND};
use std::sync::LazyLock;

type Files = Vec<(String, Vec<u8>)>;

static SOURCES: LazyLock<Files> = LazyLock::new(|| files_in("tapes/examples/lighthouse"));
pub static BUILT: LazyLock<Files> = LazyLock::new(|| compile(&SOURCES).unwrap());

fn compile(sources: &Files) -> Result<Files, String> {
    let text =
        |(path, bytes): &(String, Vec<u8>)| (path.clone(), String::from_utf8_lossy(bytes).into());
    let sources: Sources = sources.iter().map(text).collect();
    build(&sources)
        .map(|built| built.files)
        .map_err(|error| error.to_string())
}

fn each_of(files: &Files) -> Vec<Vec<u8>> {
    files
        .iter()
        .enumerate()
        .map(|(number, (_, bytes))| with_choice(number, bytes))
        .collect()
}

fn with_one_replaced(files: &Files, input: &[u8]) -> Files {
    let ((chosen, _), bytes) = choose(files, input);
    let replaced = |(name, old): &(String, Vec<u8>)| {
        (
            name.clone(),
            if name == chosen {
                bytes.into()
            } else {
                old.clone()
            },
        )
    };
    files.iter().map(replaced).collect()
}

fn look_at_everything(game: &Game) {
    for number in game.numbers(Kind::Logic).take(4) {
        let _ = decompile(game, number);
    }
    for strokes in game
        .numbers(Kind::Picture)
        .take(3)
        .flat_map(|number| game.picture(number))
    {
        picture::paint(strokes, &mut picture::blank());
    }
    for view in game
        .numbers(Kind::View)
        .take(3)
        .flat_map(|number| game.view(number))
    {
        let cels = (0..16).filter_map(|cel| view.cel(cel / 4, cel % 4));
        cels.for_each(|cel| view.paint(cel, |_, _, _| {}));
    }
    for number in game.numbers(Kind::Sound).take(3) {
        let _ = game.sound(number);
    }
}

/// Whatever the game did, its snapshot must open again and be the same.
fn play(medium: Result<Medium, Refusal>) -> bool {
    let Ok(medium) = medium else { return false };
    let Ok(game) = Game::open(&medium) else {
        return false;
    };
    look_at_everything(&game);
    let mut agi = Agi::power_on("agi").unwrap();
    let media = Media::new([medium.clone()]);
    agi.apply(&Input::Insert(medium.id()), &media).unwrap();
    let typed = |text: &str| text.bytes().map(Into::into).collect();
    for keys in [
        typed("\r"),
        vec![0x4b00],
        typed("look key\r"),
        typed("\r\t\r\x1b\r"),
    ] {
        agi.apply(&Input::Keys(keys), &media).unwrap();
        for _ in 0..3 {
            agi.run(agi.now() + SECOND / 20);
        }
    }
    assert_eq!(
        Agi::restore(&agi.snapshot(), &media).unwrap().checksum(),
        agi.checksum()
    );
    true
}

pub const COMPILER: Target = Target {
    name: "agi-compiler",
    samples: || each_of(&SOURCES),
    feed: |input| {
        let files = compile(&with_one_replaced(&SOURCES, input));
        files.is_ok_and(|files| play(find::from_files(files)))
    },
};

/// Where the lighthouse has a picture, a view and a tune.
const ART_FILES: [&str; 3] = [
    "pictures/1-shore.pic",
    "views/0-keeper.view",
    "sounds/1-shanty.tune",
];

/// The rhyme game's pictures, views and tunes, which use much that the lighthouse's do not.
pub const ART: Target = Target {
    name: "agi-art",
    samples: || {
        let files = files_in("tapes/rhymes");
        let mut samples = Vec::new();
        // A picture is slow to compile, so few are taken.
        for (choice, (ending, step)) in [(".pic", 25), (".view", 4), (".tune", 1)]
            .iter()
            .enumerate()
        {
            let of_kind = files
                .iter()
                .filter(|(path, _)| path.ends_with(ending) && !path.contains("scenery/"));
            samples.extend(
                of_kind
                    .step_by(*step)
                    .map(|(_, text)| with_choice(choice, text)),
            );
        }
        samples
    },
    feed: |input| {
        static SCENERY: LazyLock<Files> =
            LazyLock::new(|| files_in("tapes/rhymes/pictures/scenery"));
        let (path, text) = choose(&ART_FILES, input);
        let mut sources = vec![
            (path.to_string(), text.to_vec()),
            ("logic/0-main.lgc".into(), b"return();".to_vec()),
        ];
        for (name, text) in SCENERY.iter().filter(|_| path.ends_with(".pic")) {
            sources.push((format!("pictures/scenery/{name}"), text.clone()));
        }
        let Ok(files) = compile(&sources) else {
            return false;
        };
        // Whatever the compiler makes, the interpreter must take.
        look_at_everything(&Game::open(&find::from_files(files).unwrap()).unwrap());
        true
    },
};

/// A game as it is kept: version 1, and version 2 with a palette.
pub const GAME: Target = Target {
    name: "agi-game",
    samples: || {
        let palette = ("PAL.100".into(), (0..192).map(|level| level % 64).collect());
        let with_palette = [BUILT.as_slice(), &[palette]].concat();
        let pack = |files| find::from_files(files).unwrap().bytes().to_vec();
        vec![pack(BUILT.clone()), pack(with_palette)]
    },
    feed: |bytes| {
        let editions = editions(Medium::new(bytes));
        editions.filter(|edition| play(Ok(edition.clone()))).count() > 0
    },
};

pub const ARCHIVE: Target = Target {
    name: "agi-archive",
    samples: || {
        vec![
            afterglow_tapes::named("lighthouse.zip")
                .unwrap()
                .lines
                .into(),
        ]
    },
    feed: |zip| play(find::from_archive(zip)),
};

pub const FILE: Target = Target {
    name: "agi-file",
    samples: || each_of(&BUILT),
    feed: |input| play(find::from_files(with_one_replaced(&BUILT, input))),
};

/// Version 3's two ways to pack a resource.
pub const PACKED: Target = Target {
    name: "agi-packed",
    samples: || {
        vec![vec![
            0, 0x83, 0x08, 0x1c, 0x48, 0xb0, 0xa0, 0xc1, 0x83, 0x08, 0x13, 0x2a,
        ]]
    },
    feed: |packed| {
        picture::paint(&unpack::picture(packed), &mut picture::blank());
        let _ = unpack::lzw(packed, u16::MAX.into());
        unpack::lzw(packed, 8).is_some()
    },
};

/// The bytes are the code of logic 1, which the game runs in every cycle.
pub const LOGIC: Target = Target {
    name: "agi-logic",
    samples: || {
        let game = Game::open(&find::from_files(BUILT.clone()).unwrap()).unwrap();
        game.numbers(Kind::Logic)
            .map(|number| game.logic(number).unwrap().code.clone())
            .collect()
    },
    feed: |code| {
        let word = |number: usize| (number as u16).to_le_bytes();
        let messages = b"\x01\x0c\x00\x04\x00d\x00X\x53\x05\x29\x44\x72";
        let logic = [&word(code.len()), code, messages].concat();
        let mut files = BUILT.clone();
        files.push((
            "VOL.1".into(),
            [&[0x12, 0x34, 1], &word(logic.len())[..], &logic].concat(),
        ));
        let (_, directory) = files.iter_mut().find(|(name, _)| name == "LOGDIR").unwrap();
        directory[3..6].copy_from_slice(&[0x10, 0, 0]);
        play(find::from_files(files))
    },
};
