//! The console's lamps. A row is sampled only for as long as some part keeps asking for it.

use afterglow_computer::ComputerConsole;
use afterglow_devices::{computer::Computer, lamps::Lamps, word::Word};
use afterglow_machine::Micros;

/// Lamps are sampled this many times a frame, while someone wants their true brightness.
const FINE_SAMPLES: Micros = 23;
/// A request for a row, or for fine sampling, lasts so many frames.
const REQUEST_FRAMES: u8 = 10;
/// A filament takes about this long to follow its bit.
const FILAMENT_SECONDS: f32 = 0.06;
/// The level of a lamp that is fully lit.
const FULL_LEVEL: f32 = 10.0;

struct Row {
    name: String,
    lamps: Lamps,
    frames_left: u8,
}

#[derive(Default)]
pub struct LampRows {
    rows: Vec<Row>,
    fine_frames_left: u8,
}

impl LampRows {
    /// The level of each lamp in a row, the lowest bit first. A new row shows the `present` word.
    pub fn levels(&mut self, name: &str, present: Word, is_fine: bool) -> Vec<u8> {
        if is_fine {
            self.fine_frames_left = REQUEST_FRAMES;
        }
        let known = self.rows.iter().position(|row| row.name == name);
        let index = known.unwrap_or_else(|| self.add_row(name, present));
        let row = &mut self.rows[index];
        row.frames_left = REQUEST_FRAMES;
        let level = |brightness: f32| (brightness * FULL_LEVEL + 0.5) as u8;
        row.lamps.brightness().map(level).into()
    }

    /// Gives its index.
    fn add_row(&mut self, name: &str, present: Word) -> usize {
        let mut lamps = Lamps::default();
        lamps.sample(present);
        lamps.settle(1.0);
        self.rows.push(Row {
            name: name.into(),
            lamps,
            frames_left: REQUEST_FRAMES,
        });
        self.rows.len() - 1
    }

    /// Forgets the rows that nobody wants, and tells how many samples this frame is to take.
    pub fn begin_frame(&mut self) -> Micros {
        self.rows.retain_mut(|row| {
            row.frames_left -= 1;
            row.frames_left > 0
        });
        self.fine_frames_left = self.fine_frames_left.saturating_sub(1);
        if self.fine_frames_left > 0 {
            FINE_SAMPLES
        } else {
            1
        }
    }

    pub fn sample<C: Computer>(&mut self, console: &ComputerConsole<C>) {
        for row in &mut self.rows {
            row.lamps.sample(console.word(&row.name).unwrap_or(0));
        }
    }

    /// Lets the filaments follow their samples for so many real seconds.
    pub fn settle(&mut self, seconds: f32) {
        for row in &mut self.rows {
            row.lamps.settle((seconds / FILAMENT_SECONDS).min(1.0));
        }
    }

    /// With no frames coming, the lamps show the bits as they stand.
    pub fn show_present<C: Computer>(&mut self, console: &ComputerConsole<C>) {
        self.sample(console);
        self.settle(FILAMENT_SECONDS);
    }
}
