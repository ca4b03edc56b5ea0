//! The sound chip, judged by its samples alone.

use afterglow_devices::sn76489::{NOISE, Sn76489, TICKS_A_SECOND, Variant};
use std::f64::consts::TAU;

const RATE: f64 = 48_000.0;

fn chip(variant: Variant, bytes: &[u8]) -> Sn76489 {
    let mut chip = Sn76489::new(variant, RATE as f32);
    for byte in bytes {
        chip.write(*byte);
    }
    chip
}

fn tone(voice: u8, divider: u16, attenuation: u8) -> [u8; 3] {
    [
        0x80 | voice << 5 | divider as u8 & 15,
        (divider >> 4) as u8,
        0x90 | voice << 5 | attenuation,
    ]
}

fn listen(chip: &mut Sn76489, voice: usize, seconds: f64) -> Vec<f32> {
    chip.pass(seconds * RATE);
    chip.take()[voice].clone()
}

/// A second of a tone, after the offset has drained away.
fn settled(voice: u8, divider: u16, attenuation: u8) -> Vec<f32> {
    let mut chip = chip(Variant::Tandy, &tone(voice, divider, attenuation));
    listen(&mut chip, 0, 0.3);
    listen(&mut chip, voice.into(), 1.0)
}

/// From the first and last upward crossings of a level.
fn hertz(samples: &[f32], level: f32) -> f64 {
    let crossings: Vec<f64> = (0..samples.len() - 1)
        .filter(|at| samples[*at] < level && samples[at + 1] >= level)
        .map(|at| at as f64 + f64::from((level - samples[at]) / (samples[at + 1] - samples[at])))
        .collect();
    (crossings.len() - 1) as f64 * RATE / (crossings[crossings.len() - 1] - crossings[0])
}

fn amplitude_at(samples: &[f32], hertz: f64) -> f64 {
    let mut real = 0.0;
    let mut imaginary = 0.0;
    for (at, sample) in samples.iter().enumerate() {
        let window = (1.0 - (TAU * at as f64 / samples.len() as f64).cos()).powi(2);
        let (sine, cosine) = (TAU * hertz * at as f64 / RATE).sin_cos();
        real += window * f64::from(*sample) * cosine;
        imaginary += window * f64::from(*sample) * sine;
    }
    real.hypot(imaginary) / samples.len() as f64
}

#[test]
fn pitch_is_within_a_thousandth_and_divider_0_is_1024() {
    for (voice, divider, expected) in [
        (0, 254, 440.4),
        (1, 1023, 109.35),
        (2, 225, 497.2),
        (0, 16, 6991.3),
        (1, 0, 109.24),
    ] {
        let found = hertz(&settled(voice, divider, 0), 0.0);
        assert!(
            (found / expected - 1.0).abs() < 0.001,
            "{divider} gives {found}"
        );
    }
}

#[test]
fn each_step_attenuates_by_two_decibels_and_the_last_is_silent() {
    let loudness = |attenuation| amplitude_at(&settled(0, 254, attenuation), 440.4);
    for step in 1..15 {
        let decibels = 20.0 * (loudness(step) / loudness(0)).log10();
        assert!(
            (decibels + 2.0 * f64::from(step)).abs() < 0.01,
            "{step} gives {decibels}"
        );
    }
    assert!(settled(0, 254, 15).iter().all(|sample| *sample == 0.0));
}

#[test]
fn aliases_are_sixty_decibels_down_and_there_is_no_offset() {
    let full = amplitude_at(&settled(0, 254, 0), 440.4);
    for divider in [1, 2, 3, 4, 7, 13, 29, 101] {
        let samples = settled(0, divider, 0);
        let pitch = TICKS_A_SECOND / 2.0 / f64::from(divider);
        let harmonics = (1..).step_by(2).map(|number| pitch * f64::from(number));
        for harmonic in harmonics.filter(|hertz| *hertz > RATE / 2.0).take(12) {
            let alias = (harmonic - (harmonic / RATE).round() * RATE).abs();
            let decibels = 20.0 * (amplitude_at(&samples, alias) / full).log10();
            assert!(
                decibels < -60.0,
                "divider {divider}: {decibels} dB at {alias} Hz"
            );
        }
        assert!(amplitude_at(&samples, 0.0) < full / 1000.0);
    }
}

/// The output after each of the first shifts, read from the jumps in the samples.
fn noise_bits(chip: &mut Sn76489, count: usize, mut bit: bool) -> Vec<bool> {
    let shift = 128.0 * RATE / TICKS_A_SECOND;
    let samples = listen(chip, NOISE, (count + 2) as f64 * shift / RATE);
    // The filter delays everything by 15 samples.
    let change = |number: usize| {
        let at = (number as f64 * shift) as usize + 15;
        samples[at + 10] - samples[at - 10]
    };
    let read = |number| {
        bit = if change(number).abs() > 0.5 {
            change(number) > 0.0
        } else {
            bit
        };
        bit
    };
    (0..count).map(read).collect()
}

#[test]
fn the_noise_sequences_are_those_of_the_two_chips() {
    for (variant, first, inverted) in [
        (Variant::Tandy, 0x0003ff87f00e1e20, false),
        (Variant::Ti, 0x00040018005001e0_u64, true),
    ] {
        let white = noise_bits(&mut chip(variant, &[0xe6, 0xf0]), 2 * 32767 + 99, inverted);
        let word = white[..64]
            .iter()
            .fold(0, |word, bit| word << 1 | u64::from(*bit != inverted));
        assert_eq!(word, first, "{variant:?}: {word:016x}");
        let repeats_after = |period: usize| white[32..32799] == white[32 + period..32799 + period];
        assert!(
            repeats_after(32767)
                && ![7, 31, 151]
                    .iter()
                    .any(|factor| repeats_after(32767 / factor))
        );

        let periodic = noise_bits(&mut chip(variant, &[0xe2, 0xf0]), 90, inverted);
        let pulses: Vec<_> = (0..90).filter(|at| periodic[*at] != inverted).collect();
        assert!(pulses.len() > 4 && pulses.windows(2).all(|pair| pair[1] - pair[0] == 15));
    }
}

#[test]
fn noise_that_follows_tone_2_slows_steadily() {
    for divider in [20, 100, 255, 256, 257, 511, 512, 1023] {
        let mut chip = chip(
            Variant::Tandy,
            &[&[0xe3, 0xf0], &tone(2, divider, 15)[..]].concat(),
        );
        let jumps: Vec<f32> = listen(&mut chip, NOISE, 2.0)
            .windows(2)
            .map(|pair| pair[1] - pair[0])
            .collect();
        let pulses = hertz(&jumps, 0.3);
        assert!(
            (pulses * 30.0 * f64::from(divider) / TICKS_A_SECOND - 1.0).abs() < 0.001,
            "{divider}"
        );
    }
}

#[test]
fn divider_1_gives_half_its_level_so_that_samples_can_be_played() {
    let mut chip = chip(Variant::Tandy, &tone(0, 1, 15));
    for (attenuation, jump) in [(0, 0.5), (3, -0.25), (15, -0.25)] {
        listen(&mut chip, 0, 0.2);
        chip.write(0x90 | attenuation);
        let found = listen(&mut chip, 0, 0.001)[30];
        assert!((found / jump - 1.0).abs() < 0.06, "{attenuation}: {found}");
    }
}

#[test]
fn rewriting_the_noise_control_restarts_only_the_ti() {
    for (variant, restarts) in [(Variant::Ti, true), (Variant::Tandy, false)] {
        let mut chip = chip(variant, &[0xf0]);
        let bursts = [(); 3].map(|()| {
            chip.write(0xe4);
            listen(&mut chip, NOISE, 3712.0 / TICKS_A_SECOND)
        });
        let pairs = bursts[1].iter().zip(&bursts[2]).skip(40);
        let differing = pairs.filter(|(a, b)| (*a - *b).abs() > 0.7).count();
        assert_eq!(differing < 20, restarts, "{variant:?}: {differing}");
    }
}
