//! The phosphor, judged by its pixels, and the hand that aims the pen at it.

use afterglow_devices::{
    hand::{Hand, Reach},
    phosphor::{MARGIN, Phosphor},
    scope::{Flash, Point, Tube},
};
use afterglow_machine::{Micros, SECOND};

const SIZE: usize = 556;
const CENTRE: Point = Point { x: 0, y: 0 };

fn tube(size: usize) -> Phosphor {
    let mut phosphor = Phosphor::new(Tube {
        extent: 255,
        spot: 0.72,
        halo: 0.055,
        first_glow: 255,
        flash_seconds: 0.045,
        slowest_refresh: 900_000,
    });
    phosphor.resize(size);
    phosphor
}

fn colour(phosphor: &mut Phosphor, now: Micros, point: Point) -> [u8; 3] {
    let raster = phosphor.develop(now);
    let pixel = |along: i16| {
        (raster.size() as f32 * (0.5 + f32::from(along) / 255.0 * (0.5 - MARGIN))) as usize
    };
    raster.rows().nth(pixel(-point.y)).unwrap()[4 * pixel(point.x)..][..3]
        .try_into()
        .unwrap()
}

#[test]
fn a_point_flashes_blue_glows_yellow_green_and_ends_black() {
    let mut phosphor = tube(SIZE);
    phosphor.expose(Flash::full(CENTRE, 0));
    let [red, green, blue] = colour(&mut phosphor, 0, CENTRE);
    assert!(
        blue >= green && green > red && red > 100,
        "{red} {green} {blue}"
    );
    let [red, green, blue] = colour(&mut phosphor, SECOND / 3, CENTRE);
    assert!(
        green > red && red > 4 * blue && green > 30,
        "{red} {green} {blue}"
    );
    assert!(colour(&mut phosphor, 2 * SECOND, CENTRE)[1] > 0);
    assert!(
        phosphor
            .develop(6 * SECOND)
            .rgba()
            .chunks(4)
            .all(|pixel| pixel == [0, 0, 0, 255])
    );
    assert!(phosphor.develop(7 * SECOND).changed().is_empty());
}

#[test]
fn the_picture_is_the_same_at_any_frame_rate() {
    let picture = |frames: Micros| {
        let mut phosphor = tube(SIZE);
        let mut flashes = (0..500)
            .map(|n| {
                Flash::full(
                    Point {
                        x: n - 250,
                        y: n % 97,
                    },
                    n as Micros * 1900,
                )
            })
            .peekable();
        for now in (1..=frames).map(|frame| frame * SECOND / frames) {
            while let Some(flash) = flashes.next_if(|flash| flash.at <= now) {
                phosphor.expose(flash);
            }
            phosphor.develop(now);
        }
        phosphor.develop(SECOND).rgba().to_vec()
    };
    let once = picture(1);
    assert!(once.chunks(4).any(|pixel| pixel[1] > 50));
    assert!(
        [30, 60, 144]
            .into_iter()
            .all(|frames| picture(frames) == once)
    );
}

#[test]
fn a_fading_picture_is_the_same_at_any_frame_rate_and_its_patches_have_every_change() {
    let flash = |n: i16| {
        let point = Point {
            x: n % 400 - 200,
            y: n % 487 - 243,
        };
        Flash::full(point, n as Micros * 2000)
    };
    let mut once = tube(SIZE);
    let mut often = tube(SIZE);
    let mut copy = vec![0; often.develop(0).rgba().len()];
    // As after a rewind, when the host still has some other picture.
    often.darken();
    let mut flashes = (0..2000).map(flash).peekable();
    for now in (0..=4 * SECOND).step_by(40_000) {
        while let Some(flash) = flashes.next_if(|flash| flash.at <= now) {
            once.expose(flash);
            often.expose(flash);
        }
        let raster = often.develop(now);
        for patch in raster.changed() {
            for y in patch.y..patch.y + patch.height {
                let first = 4 * (y * raster.stride() + patch.x);
                let bytes = first..first + 4 * patch.width;
                copy[bytes.clone()].copy_from_slice(&raster.rgba()[bytes]);
            }
        }
    }
    assert!(copy == once.develop(4 * SECOND).rgba());
}

#[test]
fn a_crowd_of_points_burns_white_at_every_size_and_leaves_nothing() {
    for size in [64, 100, 300, 1024] {
        let mut phosphor = tube(size);
        let reach = 10_000 / size as i16;
        for y in -reach..=reach {
            for x in -reach..=reach {
                phosphor.expose(Flash::full(Point { x, y }, 0));
            }
        }
        for x in 0..reach - 2 {
            let colour = colour(&mut phosphor, 0, Point { x, y: 0 });
            assert_eq!(colour, [255; 3], "size {size}, {x} from the middle");
        }
        let mut pixels = phosphor.develop(5_300_000).rgba().chunks(4);
        assert!(pixels.all(|pixel| pixel == [0, 0, 0, 255]), "size {size}");
    }
}

#[test]
fn the_corners_show_at_every_size() {
    for size in [0, 64, 65, 333, 1024, 9000] {
        let mut phosphor = tube(size);
        for (x, y) in [(-255, -255), (255, -255), (-255, 255), (255, 255)] {
            phosphor.expose(Flash::full(Point { x, y }, 0));
            assert!(
                colour(&mut phosphor, 0, Point { x, y })[2] > 20,
                "size {size}"
            );
        }
    }
}

/// The darkest that one point of a slowly redrawn line gets, as a share of its brightest.
fn steadiness(longest: Micros) -> f32 {
    let mut phosphor = tube(SIZE);
    phosphor.set_steadiness(longest);
    let mut greens = Vec::new();
    for n in 0..3000 {
        let at = n * 1000;
        phosphor.expose(Flash::full(
            Point {
                x: (n % 500) as i16 - 250,
                y: 0,
            },
            at,
        ));
        if at > 2 * SECOND && n % 16 == 0 {
            greens.push(colour(&mut phosphor, at, CENTRE)[1]);
        }
    }
    f32::from(*greens.iter().min().unwrap()) / f32::from(*greens.iter().max().unwrap())
}

#[test]
fn the_steady_view_holds_a_picture_that_really_flickers() {
    assert_eq!(steadiness(SECOND), 1.0);
    assert!(steadiness(0) < 0.5);
}

/// A line is redrawn at each `frame`, with a mark that moves on a step each time. Gives how many
/// marks can be seen, halfway through the eighth frame.
fn marks_seen(frame: Micros, longest: Micros) -> usize {
    let mark = |step: u64| Point {
        x: 30 * step as i16,
        y: 100,
    };
    let mut phosphor = tube(SIZE);
    phosphor.set_steadiness(longest);
    let now = 7 * frame + frame / 2;
    for turn in 0..750 {
        let point = match turn % 100 {
            99 => mark(turn / 100),
            x => Point { x: x as i16, y: 0 },
        };
        phosphor.expose(Flash::full(point, turn * frame / 100));
    }
    assert!(colour(&mut phosphor, now, Point { x: 90, y: 0 })[1] > 0);
    let is_seen = |step: &u64| colour(&mut phosphor, now, mark(*step))[1] > 0;
    (0..7).filter(is_seen).count()
}

#[test]
fn the_steady_view_shows_a_thing_that_jumps_once_and_a_thing_that_glides_with_its_trail() {
    assert_eq!(marks_seen(SECOND / 2, SECOND), 1);
    assert_eq!(marks_seen(SECOND / 20, SECOND), 7);
    assert_eq!(marks_seen(SECOND / 2, 0), 7);
}

const REACH: Reach = Reach { tap: 30, drag: 4 };

/// Upright lines at x = -64, 0 and 64.
fn fence() -> Phosphor {
    let mut phosphor = tube(64);
    for x in [-64, 0, 64] {
        for y in (-100..100).step_by(4) {
            phosphor.expose(Flash::full(Point { x, y }, 0));
        }
    }
    phosphor
}

/// Where the pen goes, if it sees a flash everywhere.
fn places(hand: &mut Hand, scope: &Phosphor) -> Vec<Point> {
    std::iter::from_fn(|| hand.guide(true, scope, 0).flatten()).collect()
}

#[test]
fn a_tap_goes_to_the_nearest_lit_point_until_it_flashes_or_time_is_up() {
    let scope = fence();
    let mut hand = Hand::default();
    for flashes in [true, false] {
        hand.touch(Point { x: 40, y: 9 }, REACH, &scope, 0);
        hand.release(&scope, 0);
        assert_eq!(
            hand.guide(false, &scope, 0),
            Some(Some(Point { x: 64, y: 8 }))
        );
        assert_eq!(hand.guide(false, &scope, hand.hold - 1), None);
        assert_eq!(
            hand.guide(flashes, &scope, hand.hold - Micros::from(flashes)),
            Some(None)
        );
    }
}

#[test]
fn a_drag_takes_what_it_crosses_and_spares_what_it_passes() {
    let scope = fence();
    let mut hand = Hand::default();
    hand.touch(Point { x: -90, y: 0 }, REACH, &scope, 0);
    hand.drag(Point { x: 32, y: 0 }, &scope, 0);
    hand.drag(Point { x: 40, y: 90 }, &scope, 0);
    hand.release(&scope, 0);
    assert_eq!(places(&mut hand, &scope), [Point { x: -64, y: 0 }, CENTRE]);
}
