//! The console's loudspeaker and lamps.

use afterglow_devices::{
    lamps::Lamps,
    speaker::{LevelChange, Speaker},
};

#[test]
fn a_toggled_bit_sounds_at_its_pitch_without_offset() {
    let square: Vec<_> = (0..880)
        .map(|half| LevelChange {
            at: half * 1_000_000 / 880,
            level: (half % 2) as f32,
        })
        .collect();
    let mut speaker = Speaker::new(48_000.0);
    speaker.play(&square, 1_000_000, 1.0);
    assert!(speaker.samples.len().abs_diff(48_000) <= 1);
    let settled = &speaker.samples[24_000..];
    let rises = settled
        .windows(2)
        .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
        .count();
    assert!(rises.abs_diff(220) <= 1, "{rises}");
    assert!((settled.iter().sum::<f32>() / 24_000.0).abs() < 0.001);
}

#[test]
fn a_lamp_is_as_bright_as_its_duty_cycle() {
    let mut lamps = Lamps::default();
    for word in [0b011, 0b001, 0b001, 0b001] {
        lamps.sample(word);
    }
    lamps.settle(1.0);
    assert_eq!(lamps.brightness()[..3], [1.0, 0.25, 0.0]);
}
