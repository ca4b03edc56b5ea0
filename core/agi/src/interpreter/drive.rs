//! The floppy drive, and the account of where the time goes.

use super::Agi;
use crate::game::Kind;
use afterglow_devices::peripherals::MAX_COUNT;
use afterglow_machine::Micros;

pub const SPIN_UP: Micros = 1_200_000;
const STAYS_HOT: Micros = 1_500_000;
/// These three are estimates: a seek and half a turn; 360K media with its gaps; an 8 MHz 8086.
const SEEK: Micros = 120_000;
const BYTE_TIME: Micros = 50;
const PIXEL_TIME: Micros = 20;
/// With no floppy, the machine is also a fast one. A picture still takes some time.
const QUICK_PICTURE: Micros = 20_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Category {
    /// The player has control of ego.
    Play,
    Cutscene,
    Motor,
    Data,
    /// Pictures are being drawn.
    RoomLoading,
}

impl Category {
    pub const ALL: [Self; 5] = [
        Self::Play,
        Self::Cutscene,
        Self::Motor,
        Self::Data,
        Self::RoomLoading,
    ];

    pub fn name(self) -> &'static str {
        ["play", "cutscene", "motor", "data", "room-loading"][self as usize]
    }
}

#[derive(Clone, Default)]
pub struct Drive {
    pub is_fitted: bool,
    /// The interpreter waits for each of these in turn.
    pub(super) motor_until: Micros,
    pub(super) data_until: Micros,
    pub(super) drawing_until: Micros,
    pub(super) hot_until: Micros,
    /// By [`Category`], since the game was started.
    pub spent: [Micros; 5],
}

fn transfer_time(bytes: usize) -> Micros {
    SEEK + bytes as Micros * BYTE_TIME
}

fn drawing_time(pixels: u64) -> Micros {
    pixels.min(500_000) * PIXEL_TIME
}

impl Drive {
    pub fn afresh(&self) -> Self {
        Self {
            is_fitted: self.is_fitted,
            ..Self::default()
        }
    }

    pub fn is_possible(&self, now: Micros) -> bool {
        self.busy_until().max(self.hot_until) <= MAX_COUNT
            && self.spent.iter().all(|spent| *spent <= now)
    }

    pub fn busy_until(&self) -> Micros {
        self.motor_until
            .max(self.data_until)
            .max(self.drawing_until)
    }

    pub fn is_spinning(&self, now: Micros) -> bool {
        now < self.hot_until
    }

    pub fn transfer(&mut self, bytes: usize, now: Micros) {
        if !self.is_fitted {
            return;
        }
        if !self.is_spinning(now) {
            self.motor_until = now + SPIN_UP;
        }
        self.data_until = self.busy_until().max(now) + transfer_time(bytes);
        self.hot_until = self.data_until + STAYS_HOT;
    }

    pub fn draw(&mut self, pixels: u64, now: Micros) {
        let time = if self.is_fitted {
            drawing_time(pixels)
        } else {
            0
        };
        self.drawing_until = self.busy_until().max(now) + time.max(QUICK_PICTURE);
    }
}

impl Agi {
    /// Brings a resource into memory, which takes time if it is not there yet.
    pub(super) fn load(&mut self, kind: Kind, number: u8) {
        if !self.world.is_loaded(kind, number) {
            self.world.set_loaded(kind, number, true);
            let bytes = self.game.stored_size(kind, number);
            self.drive.transfer(bytes, self.now);
            self.output.glimpse.load(transfer_time(bytes));
        }
    }

    pub(super) fn take_time_to_draw(&mut self, pixels: u64) {
        self.drive.draw(pixels, self.now);
        let reading_time = self.output.glimpse.end(drawing_time(pixels), self.now);
        if !self.drive.is_fitted {
            self.output.reading_time = self.output.reading_time.max(reading_time);
        }
    }

    /// Moves the present on, and counts every microsecond under one category.
    pub(super) fn pass_to(&mut self, time: Micros) {
        let drive = &mut self.drive;
        let otherwise = if self.world.player_has_control {
            Category::Play
        } else {
            Category::Cutscene
        };
        for (category, until) in [
            (Category::Motor, drive.motor_until),
            (Category::Data, drive.data_until),
            (Category::RoomLoading, drive.drawing_until),
            (otherwise, time),
        ] {
            let span = until.min(time).saturating_sub(self.now);
            drive.spent[category as usize] += span;
            self.now += span;
        }
    }
}
