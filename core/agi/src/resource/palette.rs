//! The colours of a VGA card, which the fan patches AGIPAL and AGI256 use.

use super::picture::PALETTE;

/// Red, green and blue for each value of a pixel.
pub type Palette = [[u8; 3]; 256];

/// A VGA card has six bits for each.
const GREYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
/// The five levels of each ring of 24 hues: three saturations at each of three brightnesses.
const RINGS: [[u8; 5]; 9] = [
    [0, 16, 31, 47, 63],
    [31, 39, 47, 55, 63],
    [45, 49, 54, 58, 63],
    [0, 7, 14, 21, 28],
    [14, 17, 21, 24, 28],
    [20, 22, 24, 26, 28],
    [0, 4, 8, 12, 16],
    [8, 10, 12, 14, 16],
    [11, 12, 13, 15, 16],
];
/// The level of red round a ring, which begins at blue. Green and blue follow a third of a turn apart.
const RED: [u8; 24] = [
    0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0,
];

fn widened(level: u8) -> u8 {
    let level = level & 63;
    level << 2 | level >> 4
}

/// As the card begins: the usual sixteen, the greys, the rings, and eight blacks.
pub fn standard() -> Palette {
    core::array::from_fn(|colour| match colour {
        0..16 => PALETTE[colour],
        16..32 => [widened(GREYS[colour - 16]); 3],
        32..248 => {
            let (levels, hue) = (RINGS[(colour - 32) / 24], (colour - 32) % 24);
            [0, 16, 8].map(|turn| widened(levels[usize::from(RED[(hue + turn) % 24])]))
        }
        _ => [0; 3],
    })
}

/// A file such as `PAL.101` has the first eight colours twice, and then the next eight.
pub fn parse(file: &[u8]) -> Option<Palette> {
    let colours = file.as_chunks::<3>().0.get(..24)?;
    let mut palette = standard();
    for (colour, levels) in palette
        .iter_mut()
        .zip(colours[..8].iter().chain(&colours[16..]))
    {
        *colour = levels.map(widened);
    }
    Some(palette)
}
