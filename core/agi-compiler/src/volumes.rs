//! Packs resources into volumes and directories, as [`afterglow_agi::game::container`] lays them
//! out.

use afterglow_agi::game::{
    Kind,
    container::{DIRECTORY_NAMES, ENTRY_BYTES, MAX_VOLUMES, OFFSET_BITS, RECORD_SIGNATURE},
    find::Files,
};
use alloc::{format, vec::Vec};

/// A volume fits on a 360K disk.
const MAX_VOLUME_BYTES: usize = 340 << 10;
/// An entry of these bytes stands for no resource.
const ABSENT: u8 = 0xff;

#[derive(Default)]
pub(crate) struct Volumes {
    /// For each [`Kind`].
    directories: [Vec<u8>; 4],
    volumes: Vec<Vec<u8>>,
}

impl Volumes {
    /// Each kind's resources must come in rising order.
    pub fn add(&mut self, kind: Kind, number: u8, bytes: &[u8]) -> Result<(), &'static str> {
        let Ok(length) = u16::try_from(bytes.len()) else {
            return Err("this makes a resource of over 65,535 bytes: split it");
        };
        let has_room = |volume: &Vec<u8>| volume.len() + bytes.len() <= MAX_VOLUME_BYTES;
        if !self.volumes.last().is_some_and(has_room) {
            self.volumes.push(Vec::new());
        }
        let volume_number = self.volumes.len() - 1;
        if volume_number == MAX_VOLUMES {
            return Err("the game does not fit in 15 volumes: make it smaller");
        }
        let volume = &mut self.volumes[volume_number];

        let place = (volume_number << OFFSET_BITS) | volume.len();
        let [_, entry @ ..] = (place as u32).to_be_bytes();
        let directory = &mut self.directories[kind as usize];
        directory.resize(ENTRY_BYTES * usize::from(number), ABSENT);
        directory.extend(entry);

        volume.extend(RECORD_SIGNATURE);
        volume.push(volume_number as u8);
        volume.extend(length.to_le_bytes());
        volume.extend(bytes);
        Ok(())
    }

    pub fn into_files(self) -> Files {
        let mut files = Files::new();
        for (name, mut directory) in DIRECTORY_NAMES.into_iter().zip(self.directories) {
            // Some tools take an empty directory for a missing one.
            if directory.is_empty() {
                directory.extend([ABSENT; ENTRY_BYTES]);
            }
            files.push((name.into(), directory));
        }
        for (number, volume) in self.volumes.into_iter().enumerate() {
            files.push((format!("VOL.{number}"), volume));
        }
        files
    }
}
