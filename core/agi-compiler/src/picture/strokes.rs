//! Finds lines and fills that paint a screen exactly.
//!
//! Small regions go first. Each draws those of its pixels that border on what is still to come, and
//! fills the rest, so that every boundary is drawn once.

use afterglow_agi::resource::picture::{HEIGHT, WIDTH, line};
use alloc::{vec, vec::Vec};

const SHORT_LINES: u8 = 0xf7;
const FILL: u8 = 0xf8;
const DOTS: u8 = 0xfa;

fn beside(at: usize) -> impl Iterator<Item = usize> {
    let (x, y) = (at % WIDTH, at / WIDTH);
    [
        (x > 0, at.wrapping_sub(1)),
        (x + 1 < WIDTH, at + 1),
        (y > 0, at.wrapping_sub(WIDTH)),
        (y + 1 < HEIGHT, at + WIDTH),
    ]
    .into_iter()
    .filter_map(|(exists, at)| exists.then_some(at))
}

/// Takes the pixels that are joined to one and still `free`.
fn take_region(seed: usize, free: &mut [bool], plane: &[u8]) -> Vec<usize> {
    let (mut region, mut done) = (vec![seed], 0);
    free[seed] = false;
    while let Some(&at) = region.get(done) {
        region.extend(
            beside(at)
                .filter(|next| plane[*next] == plane[seed] && core::mem::take(&mut free[*next])),
        );
        done += 1;
    }
    region.sort_unstable();
    region
}

fn regions_among(
    pixels: impl Iterator<Item = usize>,
    free: &mut [bool],
    plane: &[u8],
) -> Vec<Vec<usize>> {
    let mut regions = Vec::new();
    for at in pixels {
        if free[at] {
            regions.push(take_region(at, free, plane));
        }
    }
    regions
}

fn point(at: usize) -> [u8; 2] {
    [(at % WIDTH) as u8, (at / WIDTH) as u8]
}

/// `choose` is the command that chooses this screen's colour.
pub fn of_plane(plane: &[u8], blank: u8, choose: u8) -> Vec<u8> {
    let mut regions = regions_among(
        0..plane.len(),
        &mut plane
            .iter()
            .map(|colour| *colour != blank)
            .collect::<Vec<_>>(),
        plane,
    );
    let class = |region: &Vec<usize>| {
        let inner = region
            .iter()
            .filter(|at| beside(**at).all(|next| plane[next] == plane[**at]))
            .count();
        (
            usize::from(inner * 6 > region.len()) + usize::from(inner > 600),
            plane[region[0]],
        )
    };
    regions.sort_by_cached_key(class);
    let (mut bytes, mut unpainted) = (Vec::new(), vec![true; plane.len()]);
    for batch in regions.chunk_by(|one, other| class(one) == class(other)) {
        let (pixels, colour) = (batch.concat(), plane[batch[0][0]]);
        let mut needed = vec![false; plane.len()];
        for &at in &pixels {
            needed[at] =
                unpainted[at] && beside(at).any(|next| plane[next] != colour && unpainted[next]);
        }
        bytes.extend([choose, colour]);
        let mut dots = Vec::new();
        for &at in &pixels {
            if needed[at] {
                match trace(at, plane, &mut needed, &mut unpainted) {
                    steps if steps.is_empty() => dots.extend(point(at)),
                    steps => bytes.extend([SHORT_LINES].into_iter().chain(point(at)).chain(steps)),
                }
            }
        }
        let fills: Vec<u8> = regions_among(pixels.into_iter(), &mut unpainted, plane)
            .iter()
            .flat_map(|region| point(region[0]))
            .collect();
        for (command, points) in [(DOTS, dots), (FILL, fills)] {
            bytes.extend(points.first().map(|_| command).into_iter().chain(points));
        }
    }
    bytes
}

/// Short lines from a pixel, each the one within its colour that covers most of what is needed.
fn trace(start: usize, plane: &[u8], needed: &mut [bool], unpainted: &mut [bool]) -> Vec<u8> {
    let (mut steps, mut from) = (Vec::new(), ((start % WIDTH) as i16, (start / WIDTH) as i16));
    (needed[start], unpainted[start]) = (false, false);
    let index = |x: i16, y: i16| y as usize * WIDTH + x as usize;
    loop {
        // Seven to the left would make a byte that reads as a command.
        let ends =
            (-6..=7).flat_map(|across| (-7..=7).map(move |down| (from.0 + across, from.1 + down)));
        let ends = ends.filter(|&(x, y)| {
            (0..WIDTH as i16).contains(&x) && (0..HEIGHT as i16).contains(&y) && needed[index(x, y)]
        });
        let worth = |to| {
            let (mut covered, mut length, mut strays) = (0, 0, false);
            line(from, to, |x, y| {
                strays |= plane[index(x, y)] != plane[start];
                (covered, length) = (covered + i32::from(needed[index(x, y)]), length + 1);
            });
            (!strays).then_some((3 * covered - length, to))
        };
        let Some((_, to)) = ends.filter_map(worth).max_by_key(|(worth, _)| *worth) else {
            return steps;
        };
        line(from, to, |x, y| {
            (needed[index(x, y)], unpainted[index(x, y)]) = (false, false)
        });
        let half = |distance: i16| distance.unsigned_abs() as u8 | if distance < 0 { 8 } else { 0 };
        steps.push(half(to.0 - from.0) << 4 | half(to.1 - from.1));
        from = to;
    }
}
