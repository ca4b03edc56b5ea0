//! Runs the rhyme game without a screen: presses its keys, and reads and sets its variables.
//!
//! Time passes in *cycles*, which are runs of the game's logic. The child walks one pixel in each.
//! Variables, flags and rooms are called by their names in `tapes/rhymes/logic/names.txt`.

use crate::geometry::{Direction, Pixel};
use afterglow_agi::{
    Agi, Input,
    interpreter::State,
    keys::{ENTER, Key},
};
use afterglow_machine::{Machine, Media, Medium, Micros, Refusal, SECOND};
use alloc::{format, vec, vec::Vec};

/// Emulated time, in the unit of the survey's routes.
pub type Milliseconds = i64;

/// One millisecond of a machine's time.
pub const MILLISECOND: Micros = SECOND / 1000;

const MAP_KEY: Key = b'm' as Key;
/// In every AGI game, this variable holds the number of the room.
const ROOM_VARIABLE: u8 = 0;
/// The game has no variable, flag, item or room of this number.
const NO_SUCH_SYMBOL: u8 = 255;
/// The title is up after so many cycles.
const CYCLES_TO_TITLE: u64 = 3;
/// The machine is run for this long at a time, which is one cycle at the game's usual speed.
const TIME_SLICE: Micros = SECOND / 20;
/// No cycle takes as long, even from a floppy.
const MAX_CYCLE_TIME: Micros = 30 * SECOND;
/// No rhyme takes as many cycles.
const MAX_RHYME_CYCLES: usize = 2400;

/// The refusal for a game that does something which the rhyme game never does.
pub fn not_the_rhyme_game(how: &str) -> Refusal {
    Refusal(format!(
        "this does not play as the rhyme game does ({how}): give rhymes.zip, or a build of its source"
    ))
}

/// A build of the rhyme game.
pub struct Game<'a> {
    /// The game's files.
    pub medium: Medium,
    /// Each name in the game's source, such as that of a variable or a flag, with its number.
    pub symbols: &'a [(&'a str, u32)],
}

/// An input, and the machine's time when it was given.
#[derive(Clone)]
pub struct TimedInput {
    pub time: Micros,
    pub input: Input,
}

/// What the game loads from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Disk {
    /// Loads take as long as they did on a PC of the time. Runs are timed like this.
    Floppy,
    /// Loads take next to no time.
    Fast,
}

/// A game in progress. Clone it to try something out.
#[derive(Clone)]
pub struct Player<'a> {
    game: &'a Game<'a>,
    pub agi: Agi,
    /// Everything that the machine has been given.
    pub log: Vec<TimedInput>,
}

impl<'a> Player<'a> {
    /// Starts the game, and runs it as far as its title.
    pub fn at_title(game: &'a Game<'a>, disk: Disk) -> Result<Self, Refusal> {
        let mut player = Self {
            game,
            agi: Agi::default(),
            log: Vec::new(),
        };
        player.input(Input::Floppy(disk == Disk::Floppy))?;
        player.input(Input::Insert(game.medium.id()))?;
        player.run_cycles(CYCLES_TO_TITLE)?;
        player.expect_room("logic.title")?;
        Ok(player)
    }

    /// Goes from the title to the first room, choosing the first child.
    pub fn start_game(&mut self) -> Result<(), Refusal> {
        self.press(ENTER)?;
        self.run_cycles(1)?;
        self.press(ENTER)
    }

    /// Gives the machine an input, and logs it.
    pub fn input(&mut self, input: Input) -> Result<(), Refusal> {
        let inserted = match input {
            Input::Insert(_) => Some(self.game.medium.clone()),
            _ => None,
        };
        self.agi.apply(&input, &Media::new(inserted))?;
        let time = self.agi.now();
        self.log.push(TimedInput { time, input });
        Ok(())
    }

    /// Runs so many cycles, and throws away their sound and text.
    pub fn run_cycles(&mut self, count: u64) -> Result<(), Refusal> {
        let last_cycle = self.agi.cycles() + count;
        let deadline = self.agi.now() + count * MAX_CYCLE_TIME;
        while self.agi.cycles() < last_cycle {
            self.agi.run(self.agi.now() + TIME_SLICE);
            if self.agi.state() != State::Running || self.agi.now() > deadline {
                let room = self.room();
                return Err(not_the_rhyme_game(&format!("it stops in room {room}")));
            }
        }
        self.agi.output = Default::default();
        Ok(())
    }

    /// Presses a key, and runs the cycle that reads it.
    pub fn press(&mut self, key: Key) -> Result<(), Refusal> {
        self.input(Input::Keys(vec![key]))?;
        self.run_cycles(1)
    }

    /// Walks for one cycle.
    pub fn step(&mut self, direction: Direction) -> Result<(), Refusal> {
        // The child keeps walking by itself, and the same key again would stop it.
        if self.agi.ego().direction == direction.number() {
            self.run_cycles(1)
        } else {
            self.press(direction.key())
        }
    }

    /// Opens the game's map, from which [`Self::teleported`] can go anywhere.
    pub fn open_map(&mut self) -> Result<(), Refusal> {
        self.press(MAP_KEY)
    }

    /// A copy of this game, whose map must be open, with the map closed and the child somewhere else.
    ///
    /// It cheats, by changing the map's note of where it was opened.
    pub fn teleported(&self, room: u8, pixel: Pixel) -> Result<Self, Refusal> {
        let mut player = self.clone();
        player.set_variable("previous_room", room)?;
        player.set_variable("child_x", pixel.x as u8)?;
        player.set_variable("child_y", pixel.y as u8)?;
        player.press(ENTER)?;
        Ok(player)
    }

    /// Whether a rhyme is being acted, as it is after a delivery.
    pub fn is_in_rhyme(&self) -> bool {
        self.variable("act") > 0
    }

    /// Waits for the end of a rhyme, if one has begun.
    pub fn finish_rhyme(&mut self) -> Result<(), Refusal> {
        for _ in 0..MAX_RHYME_CYCLES {
            if !self.is_in_rhyme() {
                return Ok(());
            }
            self.run_cycles(1)?;
        }
        Err(not_the_rhyme_game("a rhyme never ends"))
    }

    /// The number that the game's source gives to a name.
    pub fn symbol(&self, name: &str) -> u8 {
        let found = self.game.symbols.iter().find(|(known, _)| *known == name);
        found.map_or(NO_SUCH_SYMBOL, |(_, number)| *number as u8)
    }

    pub fn variable(&self, name: &str) -> u8 {
        self.agi.var(self.symbol(name))
    }

    pub fn set_variable(&mut self, name: &str, value: u8) -> Result<(), Refusal> {
        self.input(Input::Variable(self.symbol(name), value))
    }

    /// How long ago the machine's time was `began`.
    pub fn time_since(&self, began: Micros) -> Milliseconds {
        ((self.agi.now() - began) / MILLISECOND) as Milliseconds
    }

    pub fn room(&self) -> u8 {
        self.agi.var(ROOM_VARIABLE)
    }

    /// Refuses a game that is not in the room of that name.
    pub fn expect_room(&self, name: &str) -> Result<(), Refusal> {
        let room = self.room();
        if room != self.symbol(name) {
            let how = format!("it is in room {room}, not in {name}");
            return Err(not_the_rhyme_game(&how));
        }
        Ok(())
    }

    /// Where the child stands.
    pub fn pixel(&self) -> Pixel {
        let child = self.agi.ego();
        Pixel {
            x: child.x,
            y: child.y,
        }
    }

    /// Where the child must stand to be in the middle of this room's `spot`, `meeting` or `door`.
    pub fn pixel_of(&self, landmark: &str) -> Pixel {
        let x = self.variable(&format!("{landmark}_x"));
        let y = self.variable(&format!("{landmark}_y"));
        Pixel {
            x: i16::from(x) - self.agi.ego().width / 2,
            y: i16::from(y),
        }
    }
}
