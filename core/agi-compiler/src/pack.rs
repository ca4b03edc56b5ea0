//! Volumes and their directories.

use afterglow_agi::game::Kind;
use alloc::{format, string::String, vec::Vec};

/// A volume fits on a 360K disk.
const VOLUME_BYTES: usize = 340 << 10;

#[derive(Default)]
pub struct Volumes {
    directories: [Vec<u8>; 4],
    volumes: Vec<Vec<u8>>,
}

impl Volumes {
    /// Each kind's resources must come in rising order.
    pub fn add(&mut self, kind: Kind, number: u8, bytes: &[u8]) -> Result<(), &'static str> {
        let length = u16::try_from(bytes.len())
            .map_err(|_| "this makes a resource of over 65,535 bytes: split it")?;
        if self
            .volumes
            .last()
            .is_none_or(|volume| volume.len() + bytes.len() > VOLUME_BYTES)
        {
            self.volumes.push(Vec::new());
        }
        let volume_number = self.volumes.len() - 1;
        if volume_number == 15 {
            return Err("the game does not fit in 15 volumes: make it smaller");
        }
        let (volume, directory) = (
            &mut self.volumes[volume_number],
            &mut self.directories[kind as usize],
        );
        directory.resize(3 * usize::from(number), 0xff);
        directory.extend(&((volume_number << 20 | volume.len()) as u32).to_be_bytes()[1..]);
        volume.extend(
            [0x12, 0x34, volume_number as u8]
                .iter()
                .chain(&length.to_le_bytes())
                .chain(bytes),
        );
        Ok(())
    }

    pub fn into_files(self) -> Vec<(String, Vec<u8>)> {
        // Some tools take an empty directory for a missing one.
        let directories = self.directories.map(|directory| {
            if directory.is_empty() {
                Vec::from([0xff; 3])
            } else {
                directory
            }
        });
        let directories = ["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR"]
            .map(String::from)
            .into_iter()
            .zip(directories);
        directories
            .chain(
                (0..)
                    .map(|number| format!("VOL.{number}"))
                    .zip(self.volumes),
            )
            .collect()
    }
}

/// Appends a 16-bit number. One that is too big makes its resource too long as well, which is caught there.
pub fn push_word(bytes: &mut Vec<u8>, word: usize) {
    bytes.extend((word as u16).to_le_bytes());
}

pub fn set_word(bytes: &mut [u8], at: usize, word: usize) {
    bytes[at..at + 2].copy_from_slice(&(word as u16).to_le_bytes());
}
