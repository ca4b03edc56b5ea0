//! The PC's floppy formats, and the boot sector that describes one.
//!
//! Early DOS knew a floppy's format by the first byte of its file allocation table (FAT). So the boot
//! sector need say nothing of the disk, and on many game disks it does not. The `fatfs` library wants it
//! to, so [`Geometry::repair_boot_sector`] fills it in from the size of the image.

use std::ops::Range;

pub const SECTOR_BYTES: usize = 512;
/// Only the boot sector comes before the first FAT.
const RESERVED_SECTORS: u16 = 1;
const FAT_COPIES: u8 = 2;

/// Where a boot sector describes its disk.
const PARAMETERS: Range<usize> = 11..24;
/// Where those parameters give the bytes in a sector.
const SECTOR_BYTES_FIELD: Range<usize> = 11..13;
/// Where they give the sectors on the disk.
const SECTORS_FIELD: Range<usize> = 19..21;
/// What a boot sector ends with.
const SIGNATURE: [u8; 2] = [0x55, 0xaa];

/// One of the PC's formats.
pub struct Geometry {
    kilobytes: u16,
    sectors_per_cluster: u8,
    /// How many files the top folder has room for.
    root_entries: u16,
    /// The byte that the FAT begins with.
    media_descriptor: u8,
    sectors_per_fat: u16,
}

const GEOMETRIES: [Geometry; 7] = [
    Geometry {
        kilobytes: 160,
        sectors_per_cluster: 1,
        root_entries: 64,
        media_descriptor: 0xfe,
        sectors_per_fat: 1,
    },
    Geometry {
        kilobytes: 180,
        sectors_per_cluster: 1,
        root_entries: 64,
        media_descriptor: 0xfc,
        sectors_per_fat: 2,
    },
    Geometry {
        kilobytes: 320,
        sectors_per_cluster: 2,
        root_entries: 112,
        media_descriptor: 0xff,
        sectors_per_fat: 1,
    },
    Geometry {
        kilobytes: 360,
        sectors_per_cluster: 2,
        root_entries: 112,
        media_descriptor: 0xfd,
        sectors_per_fat: 2,
    },
    Geometry {
        kilobytes: 720,
        sectors_per_cluster: 2,
        root_entries: 112,
        media_descriptor: 0xf9,
        sectors_per_fat: 3,
    },
    Geometry {
        kilobytes: 1200,
        sectors_per_cluster: 1,
        root_entries: 224,
        media_descriptor: 0xf9,
        sectors_per_fat: 7,
    },
    Geometry {
        kilobytes: 1440,
        sectors_per_cluster: 1,
        root_entries: 224,
        media_descriptor: 0xf0,
        sectors_per_fat: 9,
    },
];

impl Geometry {
    /// The format whose images have so many bytes.
    pub fn of_size(size: u64) -> Option<&'static Self> {
        GEOMETRIES.iter().find(|geometry| geometry.bytes() == size)
    }

    fn bytes(&self) -> u64 {
        u64::from(self.kilobytes) * 1024
    }

    /// Makes an image's boot sector one that the library accepts. Its own parameters stand if they agree
    /// with its size.
    pub fn repair_boot_sector(&self, image: &mut [u8]) {
        let sector_bytes = SECTOR_BYTES as u16;
        let sectors = (self.bytes() / u64::from(sector_bytes)) as u16;
        let has_parameters = image[SECTOR_BYTES_FIELD] == sector_bytes.to_le_bytes()
            && image[SECTORS_FIELD] == sectors.to_le_bytes();
        if !has_parameters {
            let mut parameters = Vec::new();
            parameters.extend(sector_bytes.to_le_bytes());
            parameters.push(self.sectors_per_cluster);
            parameters.extend(RESERVED_SECTORS.to_le_bytes());
            parameters.push(FAT_COPIES);
            parameters.extend(self.root_entries.to_le_bytes());
            parameters.extend(sectors.to_le_bytes());
            parameters.push(self.media_descriptor);
            parameters.extend(self.sectors_per_fat.to_le_bytes());
            image[PARAMETERS].copy_from_slice(&parameters);
        }
        // Later versions of DOS have more parameters here, where earlier ones have code.
        image[PARAMETERS.end..SECTOR_BYTES].fill(0);
        image[SECTOR_BYTES - SIGNATURE.len()..SECTOR_BYTES].copy_from_slice(&SIGNATURE);
    }
}
