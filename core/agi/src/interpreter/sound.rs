//! Plays a sound: the chapter "Sound Resources and Playback".
//!
//! Sixty times a second it moves each voice on. If the host is listening, it also gives out the
//! bytes that the original would write to the sound chip.

use super::{
    agi::Agi,
    io::{Signal, TimedSignal},
    state::playback::{Playback, Sounding},
};
use crate::{
    game::Kind,
    reserved::flag,
    resource::sound::{VOICES, chip},
};
use afterglow_devices::sn76489::{NOISE, Registers, SILENT};
use afterglow_machine::{Micros, SECOND};

const TICKS_PER_SECOND: u64 = 60;

fn tick_after(now: Micros) -> Micros {
    let next_tick = now * TICKS_PER_SECOND / SECOND + 1;
    (next_tick * SECOND).div_ceil(TICKS_PER_SECOND)
}

impl Agi {
    /// `flag` is set when it is over. With the sound off, or with no such sound, that is at once.
    pub(super) fn start_sound(&mut self, sound: u8, flag: u8) {
        self.stop_sound();
        let can_play = self.world.flags[flag::SOUND_ON] && self.game.sound(sound).is_ok();
        self.world.flags[flag] = !can_play;
        if can_play {
            self.load(Kind::Sound, sound);
            self.playback = Some(Playback {
                sound,
                flag,
                next_tick_at: tick_after(self.now),
                voices: Default::default(),
            });
        }
    }

    pub(super) fn stop_sound(&mut self) {
        if let Some(playback) = self.playback.take() {
            self.world.flags[playback.flag] = true;
            self.send_voices([None; VOICES]);
        }
    }

    pub(super) fn next_sound_at(&self) -> Micros {
        match &self.playback {
            Some(playback) => playback.next_tick_at,
            None => Micros::MAX,
        }
    }

    /// Plays one tick, if one is due.
    pub(super) fn update_sound(&mut self) {
        let Some(playback) = &mut self.playback else {
            return;
        };
        if self.now < playback.next_tick_at {
            return;
        }
        playback.next_tick_at = tick_after(self.now);
        let mut voices = [None; VOICES];
        if let Ok(sound) = self.game.sound(playback.sound) {
            for (number, notes) in sound.voices.iter().enumerate() {
                voices[number] = playback.voices[number].tick(notes);
            }
        }
        let is_over = voices.iter().all(Option::is_none);
        if is_over || !self.world.flags[flag::SOUND_ON] {
            self.stop_sound();
        } else {
            self.send_voices(voices);
        }
    }

    /// What the chip's registers hold for the tune, as its last tick set them.
    pub fn voices(&self) -> [Registers; VOICES] {
        let mut voices = [Registers::AT_REST; VOICES];
        if let Some(playback) = &self.playback
            && let Ok(sound) = self.game.sound(playback.sound)
        {
            for (number, notes) in sound.voices.iter().enumerate() {
                let registers = &mut voices[number];
                let voice = playback.voices[number];
                if let Some(sounding) = voice.sounding(notes) {
                    registers.divider = sounding.note.divider;
                    if sounding.note.attenuation != SILENT {
                        registers.attenuation = self.attenuation_of(number, sounding);
                    }
                } else if let Some(last) = notes.last().filter(|_| voice.note > 0) {
                    registers.divider = last.divider;
                }
            }
        }
        voices
    }

    fn send_voices(&mut self, voices: [Option<Sounding>; VOICES]) {
        if !self.output.listening {
            return;
        }
        for (voice, sounding) in voices.into_iter().enumerate() {
            // Even a rest's divider matters, since the noise may follow the third voice.
            if let Some(sounding) = sounding {
                self.send_divider(voice, sounding);
            }
            let audible = sounding.filter(|sounding| sounding.note.attenuation != SILENT);
            let attenuation = audible.map_or(SILENT, |audible| self.attenuation_of(voice, audible));
            self.send(Signal::Chip(chip::attenuation(voice, attenuation)));
            if voice == 0 {
                self.send(Signal::Speaker(audible.map(|audible| audible.note.divider)));
            }
        }
    }

    /// A tone's divider is sent at every tick, so that a listener may join at any. The chip does
    /// not notice. Each write would start the noise afresh, so that is set only when its note
    /// begins.
    fn send_divider(&mut self, voice: usize, sounding: Sounding) {
        let divider = sounding.note.divider;
        if voice != NOISE {
            self.send(Signal::Chip(chip::divider_low(voice, divider)));
            self.send(Signal::Chip(chip::divider_high(divider)));
        } else if sounding.age == 0 {
            self.send(Signal::Chip(chip::divider_low(voice, divider)));
        }
    }

    fn send(&mut self, signal: Signal) {
        let time = self.now;
        self.output.signals.push(TimedSignal { time, signal });
    }
}
