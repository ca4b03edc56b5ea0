//! Builds a game from a few lines of logic, and plays it through the command language.

use afterglow_agi::{Agi, console::AgiConsole, game::find};
use afterglow_agi_compiler::{Sources, build};
use afterglow_console::{Artifact, Console, Files};
use afterglow_machine::{Medium, Refusal, Session};

const BLOCK: &str = "
loop right
rrrr gggg bbbb
rrrr gggg bbbb
rrrr gggg bbbb
loop left mirrors 0
loop towards
yyyy
loop away
cccc";

/// A wall at x = 100, a signal at x = 20, water, and a red post in front of row 100.
const YARD: &str = "
rect grey 0,0 159,167
line wall 100,60 100,140
line barrier 110,150 110,167
line signal 20,40 20,167
rect water 120,40 159,59
depth at 100
rect magenta 60,50 63,100";

pub const ENTER_YARD: &str = "draw.pic(v0); show.pic(); animate.obj(o0); set.view(o0, 0); position(o0, 50, 120); draw(o0); stop.cycling(o0);";

pub type GameFiles = Vec<(String, Vec<u8>)>;

pub fn sources(more: &[(&str, &str)]) -> Sources {
    let usual = [
        ("views/0-block.view", BLOCK),
        ("pictures/0-yard.pic", YARD),
        (
            "sounds/0-scale.tune",
            "unit 30 a4 a5 voice 2 e4:2 noise hiss1",
        ),
        (
            "words.txt",
            "ignore: the, at\nlook, examine\nget, pick up\npick\nkey\nlamp",
        ),
        ("items.txt", "1 carried Key\n2 7 Lamp\n3 carried Rope"),
        ("logic/1.lgc", "v100++;"),
    ];
    usual
        .iter()
        .chain(more)
        .map(|(path, text)| (path.to_string(), text.to_string()))
        .collect()
}

pub fn files(more: &[(&str, &str)]) -> GameFiles {
    build(&sources(more))
        .unwrap_or_else(|error| panic!("{error}"))
        .files
}

/// Of a game in which `first` runs once, and `always` in every cycle.
pub fn files_with(first: &str, always: &str, more: &[(&str, &str)]) -> GameFiles {
    let logic = format!("if (!f255) {{ set(f255); v10 = 1; {first} }} {always}");
    files(&[more, &[("logic/0.lgc", &logic)]].concat())
}

pub fn file_named<'a>(files: &'a mut GameFiles, name: &str) -> &'a mut Vec<u8> {
    &mut files.iter_mut().find(|(found, _)| found == name).unwrap().1
}

/// Adds a resource that the compiler cannot make, as the next in that directory.
pub fn append_resource(files: &mut GameFiles, directory: &str, bytes: &[u8]) {
    let volume = file_named(files, "VOL.0");
    let offset = (volume.len() as u32).to_be_bytes();
    volume.extend(
        [
            &[0x12, 0x34, 0][..],
            &(bytes.len() as u16).to_le_bytes(),
            bytes,
        ]
        .concat(),
    );
    file_named(files, directory).extend(&offset[1..]);
}

struct NoFiles;

impl Files for NoFiles {
    fn read(&mut self, _: &str) -> Result<Vec<u8>, Refusal> {
        unreachable!()
    }

    fn write(&mut self, _: &str, _: Artifact) -> Result<(), Refusal> {
        unreachable!()
    }
}

pub struct Rig(pub AgiConsole);

impl Rig {
    pub fn of(game: Medium) -> Self {
        let mut console = AgiConsole::new(Session::power_on("agi", Default::default()).unwrap());
        console.insert(game).unwrap();
        Self(console)
    }

    /// `first` runs once, and `always` in every cycle. No time has passed yet.
    pub fn with(first: &str, always: &str, more: &[(&str, &str)]) -> Self {
        Self::of(find::from_files(files_with(first, always, more)).unwrap())
    }

    pub fn new(first: &str, always: &str) -> Self {
        Self::with(first, always, &[])
    }

    /// In the yard, with ego drawn at 50, 120.
    pub fn in_yard(first: &str, always: &str) -> Self {
        Self::new(&format!("{ENTER_YARD} {first}"), always)
    }

    pub fn agi(&self) -> &Agi {
        self.0.machine()
    }

    /// Commands with semicolons between. What they print comes back with spaces between.
    pub fn try_run(&mut self, commands: &str) -> Result<String, String> {
        let printed = commands
            .split(';')
            .map(|line| self.0.execute(line, &mut NoFiles))
            .collect::<Result<String, _>>();
        printed
            .map(|printed| printed.trim_end().replace('\n', " "))
            .map_err(|refusal| refusal.0)
    }

    pub fn run(&mut self, commands: &str) -> String {
        self.try_run(commands)
            .unwrap_or_else(|error| panic!("{commands}: {error}"))
    }

    pub fn vars(&self, numbers: std::ops::Range<u8>) -> Vec<u8> {
        numbers.map(|number| self.agi().var(number)).collect()
    }

    pub fn place(&self, object: usize) -> (i16, i16) {
        (
            self.agi().objects()[object].x,
            self.agi().objects()[object].y,
        )
    }

    /// On the display, over a pixel of the picture.
    pub fn colour_at(&self, x: usize, y: usize) -> u8 {
        self.agi().display()[(y + 8) * 320 + 2 * x]
    }

    /// Reads a row of the display back, with `?` for a cell that is no character.
    pub fn row(&self, row: usize) -> String {
        let cell = |column: usize| {
            let pixel =
                |x: usize, y: usize| self.agi().display()[(8 * row + y) * 320 + 8 * column + x];
            let bits = std::array::from_fn(|y| {
                (0..8).fold(0, |bits, x| {
                    bits | u8::from(pixel(x, y) != pixel(7, 0)) << x
                })
            });
            (b' '..=b'~')
                .find(|byte| afterglow_agi::text::glyph(*byte) == bits)
                .map_or('?', char::from)
        };
        (0..40).map(cell).collect::<String>().trim_end().into()
    }
}
