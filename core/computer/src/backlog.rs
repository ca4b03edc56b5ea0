//! Flashes that the phosphor has yet to be given, because nobody has looked at it since.
//!
//! In a long run nearly all of them have faded before anybody does, and are never given at all.

use afterglow_devices::{phosphor::Phosphor, scope::Flash};
use afterglow_machine::{Micros, SECOND};
use alloc::vec::Vec;
use core::mem;

/// After this, a flash has faded to black, even if the steady view has put that off.
const FADED: Micros = 7 * SECOND;
/// A program that plots more than this in that time has all its flashes given, to save memory.
const MOST_FLASHES: usize = 120_000;

#[derive(Default)]
pub struct Backlog {
    /// They end where `newer` begins.
    older: Vec<Flash>,
    newer: Vec<Flash>,
}

impl Backlog {
    pub fn add(&mut self, flashes: &[Flash], phosphor: &mut Phosphor) {
        self.newer.extend_from_slice(flashes);
        let (Some(first), Some(last)) = (self.newer.first(), self.newer.last()) else {
            return;
        };
        if last.at >= first.at + FADED {
            mem::swap(&mut self.older, &mut self.newer);
            self.newer.clear();
        } else if self.newer.len() > MOST_FLASHES {
            self.expose(phosphor);
        }
    }

    /// Brings the phosphor up to date.
    pub fn expose(&mut self, phosphor: &mut Phosphor) {
        for flashes in [&mut self.older, &mut self.newer] {
            for flash in flashes.iter() {
                phosphor.expose(*flash);
            }
            flashes.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use afterglow_devices::scope::{Point, Tube};

    const TUBE: Tube = Tube {
        extent: 255,
        spot: 0.72,
        halo: 0.055,
        first_glow: 120,
        flash_seconds: 0.045,
        slowest_refresh: 900_000,
    };

    /// A square that is redrawn, and a line that creeps along for the whole time.
    fn flashes_in(second: Micros, count: Micros) -> Vec<Flash> {
        let flash = |index: Micros| {
            let at = second * SECOND + index * SECOND / count;
            let (x, y) = match index % 100 {
                0 => ((at / 200_000) as i16, -100),
                place => (10 * (place % 10) as i16, 10 * (place / 10) as i16),
            };
            Flash {
                point: Point { x, y },
                at,
                brightness: u8::MAX,
            }
        };
        (0..count).map(flash).collect()
    }

    #[test]
    fn the_picture_is_as_if_every_flash_had_been_given() {
        for (seconds, count) in [(3, 2000), (15, 2000), (16, 2000), (40, 2000), (20, 30_000)] {
            let mut backlog = Backlog::default();
            let mut phosphors = [Phosphor::new(TUBE), Phosphor::new(TUBE)];
            for flashes in (0..seconds).map(|second| flashes_in(second, count)) {
                let [late, prompt] = &mut phosphors;
                backlog.add(&flashes, late);
                flashes.iter().for_each(|flash| prompt.expose(*flash));
                assert!(backlog.newer.len() <= MOST_FLASHES);
            }
            backlog.expose(&mut phosphors[0]);
            let [late, prompt] = phosphors.map(|mut phosphor| {
                phosphor.resize(256);
                phosphor.develop(seconds * SECOND).rgba().to_vec()
            });
            assert!(prompt.chunks(4).any(|pixel| pixel[1] > 100));
            assert!(late == prompt, "after {seconds} s at {count} a second");
        }
    }
}
