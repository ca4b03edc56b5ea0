//! The 256 colours of a VGA card, which the fan patches AGIPAL and AGI256 use.
//!
//! A VGA card has six bits each for red, green and blue, so the levels here run to 63.

use super::picture::PALETTE;

/// Red, green and blue, from 0 to 255, for each value of a pixel.
pub type Palette = [[u8; 3]; 256];

const FIRST_GREY: usize = 16;
const GREYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];

const FIRST_HUE: usize = 32;
const HUES: usize = 24;
/// The five levels of each ring of hues: three saturations at each of three brightnesses.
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
/// Which of a ring's five levels red has in each hue. A ring begins at blue.
const RED_LEVELS: [u8; HUES] = [
    0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0,
];
/// Green and blue rise and fall as red does, a third of a turn apart.
const THIRD_OF_A_TURN: usize = HUES / 3;
const FIRST_BLACK: usize = FIRST_HUE + RINGS.len() * HUES;

fn to_eight_bits(level: u8) -> u8 {
    let level = level & 63;
    (level << 2) | (level >> 4)
}

/// The colours that the card begins with: the usual sixteen, the greys, the rings, and eight
/// blacks.
pub fn standard() -> Palette {
    core::array::from_fn(|colour| match colour {
        0..FIRST_GREY => PALETTE[colour],
        FIRST_GREY..FIRST_HUE => [to_eight_bits(GREYS[colour - FIRST_GREY]); 3],
        FIRST_HUE..FIRST_BLACK => ring_colour(colour - FIRST_HUE),
        _ => [0; 3],
    })
}

fn ring_colour(index: usize) -> [u8; 3] {
    let ring = RINGS[index / HUES];
    let level_at = |hue: usize| to_eight_bits(ring[usize::from(RED_LEVELS[hue % HUES])]);
    let red = level_at(index);
    let green = level_at(index + 2 * THIRD_OF_A_TURN);
    let blue = level_at(index + THIRD_OF_A_TURN);
    [red, green, blue]
}

/// Reads one of AGIPAL's files, such as `PAL.101`. It has the first eight colours twice, and then
/// the next eight.
pub(crate) fn parse(file: &[u8]) -> Option<Palette> {
    let (colours, _) = file.as_chunks::<3>();
    let dark = colours.get(0..8)?;
    let light = colours.get(16..24)?;
    let mut palette = standard();
    for (colour, levels) in palette.iter_mut().zip(dark.iter().chain(light)) {
        *colour = levels.map(to_eight_bits);
    }
    Some(palette)
}
