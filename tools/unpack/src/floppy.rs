//! The files on an image of a DOS floppy disk.

use afterglow_agi::game::find::{self, Files};
use afterglow_machine::Refusal;
use fatfs::{Dir, FileSystem, FsOptions};
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};

const ENDINGS: [&str; 7] = ["IMG", "IMA", "DSK", "360", "720", "VFD", "FLP"];
const SECTOR: usize = 512;
const DEEPEST_FOLDER: usize = 4;
/// A damaged disk's chains of clusters can go round for ever. A good one needs a tenth of this.
const MOST_READS: u32 = 500_000;

/// One of the PC's formats.
struct Geometry {
    kilobytes: u16,
    sectors_a_cluster: u8,
    root_entries: u16,
    media: u8,
    sectors_a_table: u16,
}

const fn geometry(kilobytes: u16, cluster: u8, root: u16, media: u8, table: u16) -> Geometry {
    Geometry {
        kilobytes,
        sectors_a_cluster: cluster,
        root_entries: root,
        media,
        sectors_a_table: table,
    }
}

const GEOMETRIES: [Geometry; 7] = [
    geometry(160, 1, 64, 0xfe, 1),
    geometry(180, 1, 64, 0xfc, 2),
    geometry(320, 2, 112, 0xff, 1),
    geometry(360, 2, 112, 0xfd, 2),
    geometry(720, 2, 112, 0xf9, 3),
    geometry(1200, 1, 224, 0xf9, 7),
    geometry(1440, 1, 224, 0xf0, 9),
];

fn geometry_of(size: u64) -> Option<&'static Geometry> {
    GEOMETRIES
        .iter()
        .find(|geometry| u64::from(geometry.kilobytes) << 10 == size)
}

pub fn has_size_of_one(size: u64) -> bool {
    geometry_of(size).is_some()
}

pub fn is_image(path: &str, size: u64) -> bool {
    let ending = path.rsplit('.').next().unwrap_or_default();
    has_size_of_one(size)
        && ENDINGS
            .iter()
            .any(|known| known.eq_ignore_ascii_case(ending))
}

/// Early DOS knew a floppy by the first byte of its table, so the boot sector need say nothing of
/// the disk, and on many game disks it does not. The library wants it to.
fn describe(image: &mut [u8], geometry: &Geometry) {
    let sectors = 2 * geometry.kilobytes;
    let is_described = image[11..13] == [0, 2] && image[19..21] == sectors.to_le_bytes();
    if !is_described {
        let parameters = [
            &(SECTOR as u16).to_le_bytes()[..],
            &[geometry.sectors_a_cluster, 1, 0, 2],
            &geometry.root_entries.to_le_bytes(),
            &sectors.to_le_bytes(),
            &[geometry.media],
            &geometry.sectors_a_table.to_le_bytes(),
        ];
        image[11..24].copy_from_slice(&parameters.concat());
    }
    // Later versions of DOS have more parameters here, where earlier ones have code.
    image[24..SECTOR].fill(0);
    image[SECTOR - 2..SECTOR].copy_from_slice(&[0x55, 0xaa]);
}

/// The image, which gives up after so many reads.
struct Drive {
    image: Cursor<Vec<u8>>,
    reads: u32,
}

impl Read for Drive {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reads += 1;
        if self.reads > MOST_READS {
            return Err(io::ErrorKind::InvalidData.into());
        }
        self.image.read(buffer)
    }
}

impl Seek for Drive {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.image.seek(to)
    }
}

impl Write for Drive {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `room` is how many bytes are left, of all that the disk could hold.
fn gather(folder: &Dir<Drive>, path: &str, room: &mut u64, files: &mut Files) -> io::Result<()> {
    for entry in folder.iter() {
        let entry = entry?;
        let name = format!("{path}{}", entry.short_file_name().to_ascii_uppercase());
        if name.ends_with('.') {
            continue;
        }
        if entry.is_dir() {
            if path.matches('/').count() < DEEPEST_FOLDER {
                gather(&entry.to_dir(), &format!("{name}/"), room, files)?;
            }
            continue;
        }
        let mut bytes = Vec::new();
        if find::is_wanted(&name) {
            *room = room
                .checked_sub(entry.len())
                .ok_or(io::ErrorKind::InvalidData)?;
            bytes.resize(entry.len() as usize, 0);
            entry.to_file().read_exact(&mut bytes)?;
        }
        files.push((name, bytes));
    }
    Ok(())
}

/// `name` is only for the message.
pub fn files_on(name: &str, mut image: Vec<u8>) -> Result<Files, Refusal> {
    let unreadable = || {
        Refusal(format!(
            "{name} is not a DOS disk, or is damaged: only a DOS copy of a game runs here, and not one that boots by itself or is for another computer"
        ))
    };
    let mut room = image.len() as u64;
    let geometry = geometry_of(room).ok_or_else(unreadable)?;
    if image[SECTOR + 1..SECTOR + 3] != [0xff, 0xff] {
        return Err(unreadable());
    }
    describe(&mut image, geometry);
    let drive = Drive {
        image: Cursor::new(image),
        reads: 0,
    };
    let disk = FileSystem::new(drive, FsOptions::new()).map_err(|_| unreadable())?;
    let mut files = Files::new();
    gather(&disk.root_dir(), "", &mut room, &mut files).map_err(|_| unreadable())?;
    Ok(files)
}
