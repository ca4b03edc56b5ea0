//! The rhyme game, and someone at its keys.

use crate::survey::Milliseconds;
use afterglow_agi::{
    Agi, Input,
    interpreter::State,
    keys::{DIRECTIONS, ENTER, Key},
};
use afterglow_machine::{Machine, Media, Medium, Micros, Refusal, SECOND};
use alloc::{format, vec, vec::Vec};

/// The left end of the child's feet.
pub type Pixel = (i16, i16);

pub const MAP_KEY: Key = b'm' as Key;
/// No cycle takes as long, even from a floppy.
const PATIENCE: Micros = 30 * SECOND;

pub fn unlike(how: &str) -> Refusal {
    Refusal(format!(
        "this does not play as the rhyme game does ({how}): give rhymes.zip, or a build of its source"
    ))
}

/// The game's files, and the numbers that `logic/names.txt` gives to its variables and flags.
pub struct Game<'a> {
    pub medium: Medium,
    pub symbols: &'a [(&'a str, u32)],
}

#[derive(Clone)]
pub struct Player<'a> {
    game: &'a Game<'a>,
    pub agi: Agi,
    /// Everything that the machine has been given.
    pub log: Vec<(Micros, Input)>,
}

impl<'a> Player<'a> {
    pub fn at_title(game: &'a Game<'a>, floppy: bool) -> Result<Self, Refusal> {
        let mut player = Self {
            game,
            agi: Agi::default(),
            log: Vec::new(),
        };
        player.give(Input::Floppy(floppy))?;
        player.give(Input::Insert(game.medium.id()))?;
        player.cycles(3)?;
        player.expect_room("logic.title")?;
        Ok(player)
    }

    /// From the title to the first room, as the first child.
    pub fn begin(&mut self) -> Result<(), Refusal> {
        self.press(ENTER)?;
        self.cycles(1)?;
        self.press(ENTER)
    }

    pub fn expect_room(&self, name: &str) -> Result<(), Refusal> {
        let is_there = self.room() == self.named(name);
        is_there
            .then_some(())
            .ok_or_else(|| unlike(&format!("it is in room {}, not in {name}", self.room())))
    }

    /// 255, which the game uses for nothing, if it has no such name.
    pub fn named(&self, name: &str) -> u8 {
        self.game
            .symbols
            .iter()
            .find(|(symbol, _)| *symbol == name)
            .map_or(255, |(_, number)| *number as u8)
    }

    pub fn give(&mut self, input: Input) -> Result<(), Refusal> {
        let inserted = matches!(input, Input::Insert(_)).then(|| self.game.medium.clone());
        self.agi.apply(&input, &Media::new(inserted))?;
        self.log.push((self.agi.now(), input));
        Ok(())
    }

    pub fn cycles(&mut self, count: u64) -> Result<(), Refusal> {
        let (until, deadline) = (self.agi.cycles() + count, self.agi.now() + count * PATIENCE);
        while self.agi.cycles() < until {
            self.agi.run(self.agi.now() + SECOND / 20);
            if self.agi.state() != State::Running || self.agi.now() > deadline {
                return Err(unlike(&format!("it stops in room {}", self.room())));
            }
        }
        self.agi.output = Default::default();
        Ok(())
    }

    pub fn press(&mut self, key: Key) -> Result<(), Refusal> {
        self.give(Input::Keys(vec![key]))?;
        self.cycles(1)
    }

    /// One cycle of walking in a direction, from 1 to 8.
    pub fn step(&mut self, direction: u8) -> Result<(), Refusal> {
        match self.agi.ego().direction == direction {
            true => self.cycles(1),
            false => self.press(DIRECTIONS[usize::from(direction) - 1]),
        }
    }

    /// Waits for the end of a rhyme, if one has begun.
    pub fn watch(&mut self) -> Result<(), Refusal> {
        for _ in 0..2400 {
            if self.get("act") == 0 {
                return Ok(());
            }
            self.cycles(1)?;
        }
        Err(unlike("a rhyme never ends"))
    }

    pub fn get(&self, name: &str) -> u8 {
        self.agi.var(self.named(name))
    }

    pub fn set(&mut self, name: &str, value: u8) -> Result<(), Refusal> {
        self.give(Input::Variable(self.named(name), value))
    }

    pub fn since(&self, began: Micros) -> Milliseconds {
        ((self.agi.now() - began) / 1000) as Milliseconds
    }

    pub fn room(&self) -> u8 {
        self.agi.var(0)
    }

    pub fn pixel(&self) -> Pixel {
        (self.agi.ego().x, self.agi.ego().y)
    }

    /// Where the child stands to be in the middle of the room's `spot`, `meeting` or `door`.
    pub fn pixel_of(&self, what: &str) -> Pixel {
        let [x, y] = ["x", "y"].map(|axis| i16::from(self.get(&format!("{what}_{axis}"))));
        (x - self.agi.ego().width / 2, y)
    }

    /// A copy of a game whose map is open, in which closing it has put the child somewhere else.
    pub fn placed(&self, room: u8, (x, y): Pixel) -> Result<Self, Refusal> {
        let mut player = self.clone();
        player.set("previous_room", room)?;
        player.set("child_x", x as u8)?;
        player.set("child_y", y as u8)?;
        player.press(ENTER)?;
        Ok(player)
    }
}
