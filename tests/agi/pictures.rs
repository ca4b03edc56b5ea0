use afterglow_agi::resource::picture::{self, BLANK};

fn painted(strokes: &[u8]) -> Vec<u8> {
    let mut screen = picture::blank();
    picture::paint(strokes, &mut screen);
    screen
}

fn plotted(strokes: &[u8]) -> Vec<(usize, usize)> {
    (0..)
        .zip(painted(strokes))
        .filter(|(_, pixel)| *pixel != BLANK)
        .map(|(at, _)| (at % 160, at / 160))
        .collect()
}

#[test]
fn lines_corners_and_short_lines() {
    assert_eq!(
        plotted(&[0xf0, 0, 0xf6, 0, 0, 5, 2]),
        [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2), (5, 2)]
    );
    assert_eq!(
        plotted(&[0xf0, 0, 0xf4, 1, 1, 2, 3, 0xf5, 5, 5, 6, 6]),
        [(1, 1), (1, 2), (2, 2), (3, 2), (5, 5), (6, 5), (6, 6)]
    );
    assert_eq!(
        plotted(&[
            0xf0, 0, 0xf7, 2, 2, 0x99, 0xf6, 200, 200, 7, 0xff, 0xf6, 9, 9
        ]),
        [(1, 1), (2, 2), (159, 167)]
    );
}

#[test]
fn brushes_are_round_square_or_splattered() {
    assert_eq!(
        plotted(&[0xf0, 0, 0xf9, 0x22, 0xfa, 4, 10, 10, 0xff]),
        [(10, 8), (10, 9), (10, 10), (10, 11), (10, 12)]
    );
    assert_eq!(
        [2, 0x12, 7].map(|pen| plotted(&[0xf0, 0, 0xf9, pen, 0xfa, 50, 50]).len()),
        [11, 15, 88]
    );
}

#[test]
fn a_fill_is_bounded_by_the_visual_screen_unless_that_is_off() {
    let fence = [0xf0, 1, 0xf6, 10, 0, 10, 167];
    let count = |fill: &[u8], pixel| {
        painted(&[&fence, fill].concat())
            .iter()
            .filter(|found| **found == pixel)
            .count()
    };
    assert_eq!(count(&[0xf0, 2, 0xf2, 9, 0xf8, 0, 0], 0x92), 10 * 168);
    assert_eq!(count(&[0xf1, 0xf2, 9, 0xf8, 0, 0], 0x9f), 159 * 168);
    assert_eq!(count(&[0xf0, 15, 0xf2, 9, 0xf8, 0, 0], 0x9f), 0);
}

#[test]
fn a_comb_is_filled_to_its_last_tooth() {
    let teeth = (1..160)
        .step_by(2)
        .flat_map(|x| [0xf6, x, x % 4 / 2, x, 166 + x % 4 / 2]);
    let strokes: Vec<u8> = [0xf0, 1]
        .into_iter()
        .chain(teeth)
        .chain([0xf0, 2, 0xf8, 0, 0])
        .collect();
    assert_eq!(plotted(&strokes).len(), 160 * 168);
}

#[test]
fn a_long_diagonal_falls_short_because_its_sums_are_bytes() {
    assert_eq!(
        plotted(&[0xf0, 0, 0xf6, 0, 0, 128, 128]).last(),
        Some(&(128, 128))
    );
    assert_eq!(
        plotted(&[0xf0, 0, 0xf6, 0, 0, 159, 167]).last(),
        Some(&(134, 167))
    );
}
