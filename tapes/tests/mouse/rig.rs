use afterglow_computer::ComputerConsole;
use afterglow_console::{Artifact, Console, Files};
use afterglow_devices::computer::Computer;
use afterglow_machine::{Refusal, Session};
use afterglow_tx0::Tx0;
use std::collections::BTreeSet;

pub const NONE: u32 = 0o400000;

/// A column and a row, in the program's half boxes: boxes are odd both ways, and walls one way.
pub type Place = (i32, i32);

pub fn symbol(name: &str) -> u32 {
    afterglow_tapes::named("mouse.bin")
        .unwrap()
        .symbol(name)
        .unwrap_or_else(|| panic!("no symbol {name}"))
}

struct OwnTapes;

impl Files for OwnTapes {
    fn read(&mut self, name: &str) -> Result<Vec<u8>, Refusal> {
        Ok(afterglow_tapes::named(name).unwrap().lines.into())
    }

    fn write(&mut self, _: &str, _: Artifact) -> Result<(), Refusal> {
        unreachable!()
    }
}

#[derive(Debug, Clone)]
pub struct Maze {
    pub open: BTreeSet<Place>,
    pub mouse: Place,
    pub cheeses: Vec<Place>,
}

impl Maze {
    /// Passages through the given boxes, each straight from one to the next. The mouse is in the first.
    pub fn of(passages: &[&[Place]], cheeses: &[Place]) -> Self {
        let mut open = BTreeSet::new();
        for pair in passages.iter().flat_map(|passage| passage.windows(2)) {
            let ((x, y), (to_x, to_y)) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
            open.extend(
                (x..=to_x)
                    .flat_map(|x| (y..=to_y).map(move |y| (x, y)))
                    .filter(|(x, y)| (x + y) % 2 == 1),
            );
        }
        Self {
            open,
            mouse: passages[0][0],
            cheeses: cheeses.into(),
        }
    }

    /// Words 400 to 431.
    pub fn words(&self) -> Vec<u32> {
        let word = |place: &dyn Fn(i32) -> Place| {
            (0..=8).fold(0, |word, field| {
                word << 2
                    | if self.open.contains(&place(2 * field)) {
                        0
                    } else {
                        3
                    }
            })
        };
        let boxes = || (1..16).step_by(2);
        let mut words: Vec<u32> = boxes().map(|row| word(&|column| (column, row))).collect();
        words.extend(
            boxes()
                .map(|column| word(&|row| (column, row)))
                .chain([0, 0]),
        );
        words.extend(
            [self.mouse]
                .iter()
                .chain(&self.cheeses)
                .flat_map(|(x, y)| [*x as u32, *y as u32]),
        );
        words.resize(26, NONE);
        words
    }
}

pub struct Rig(pub ComputerConsole<Tx0>);

impl Rig {
    /// Just after the first Read In.
    pub fn loaded() -> Self {
        let mut rig = Self(ComputerConsole::new(
            Session::power_on("tx0-1959", afterglow_tapes::published()).unwrap(),
        ));
        rig.run("mount mouse.bin\npress read-in\nrun 100");
        rig
    }

    pub fn blank() -> Self {
        let mut rig = Self::loaded();
        rig.run("press restart\nrun to 1500");
        rig
    }

    pub fn with(maze: &Maze) -> Self {
        let mut rig = Self::loaded();
        rig.set_up(maze);
        rig
    }

    /// Those words and a start at 2371 are all that a maze needs.
    pub fn set_up(&mut self, maze: &Maze) {
        for (address, word) in (0o400..).zip(maze.words()) {
            self.run(&format!("deposit {address:o} {word:o}"));
        }
        self.run("deposit tac 0");
        self.start_at(0o2371);
    }

    pub fn start_at(&mut self, address: u32) {
        self.run(&format!(
            "deposit tbr 40{address:04o}\npress test\nrun to 1500"
        ));
    }

    pub fn run(&mut self, script: &str) -> String {
        script
            .lines()
            .map(|line| self.0.execute(line, &mut OwnTapes).unwrap())
            .collect()
    }

    pub fn word(&self, address: u32) -> u32 {
        self.0.machine().fetch(address).unwrap()
    }

    pub fn words(&self, first: u32, count: u32) -> Vec<u32> {
        (first..first + count)
            .map(|address| self.word(address))
            .collect()
    }

    pub fn is(&self, mood: &str) -> bool {
        self.word(symbol("mood")) == symbol(mood)
    }

    pub fn mouse(&self) -> Place {
        (
            self.word(symbol("column")) as i32,
            self.word(symbol("row")) as i32,
        )
    }

    pub fn eaten(&self) -> Vec<Place> {
        let cheeses = self.words(0o424, 6);
        let eaten = cheeses.chunks(2).filter(|cheese| cheese[0] >> 16 == 3);
        eaten
            .map(|cheese| (cheese[0] as i32 & 0o77, cheese[1] as i32))
            .collect()
    }

    /// One frame, and the points that it draws.
    pub fn frame(&mut self) -> Vec<(i32, i32)> {
        self.run("points\nrun 0.00001\nrun to 1500");
        let point = |line: &str| {
            line.split_once(' ')
                .map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap()))
        };
        self.run("points").lines().filter_map(point).collect()
    }

    pub fn say(&mut self, tac: u32) -> Vec<(i32, i32)> {
        self.run(&format!("deposit tac {tac:o}"));
        self.frame()
    }

    /// Holds the pen at a point for a frame.
    pub fn touch_point(&mut self, tac: u32, (x, y): (i32, i32)) {
        self.run(&format!("pen {x} {y}"));
        self.say(tac);
        self.run("pen off");
    }

    pub fn touch(&mut self, tac: u32, (column, row): Place) {
        self.touch_point(tac, (32 * column - 256, 256 - 32 * row));
    }

    /// Says "do mouse" afresh, and follows him.
    pub fn do_mouse(&mut self) -> Vec<Place> {
        self.say(0);
        self.say(0o400002);
        self.follow()
    }

    /// The boxes that he passes until he stops. For speed, the drawing is skipped.
    pub fn follow(&mut self) -> Vec<Place> {
        let frame = format!("run to {:o}\ndeposit pc 1500", symbol("show"));
        let mut boxes = vec![self.mouse()];
        for _ in 0..3000 {
            if !self.is("hunting") {
                boxes.dedup();
                return boxes;
            }
            self.run(&frame);
            boxes.push(self.mouse());
        }
        panic!("he never stopped");
    }
}
