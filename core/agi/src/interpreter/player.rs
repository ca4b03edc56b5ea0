//! Plays a sound: sixty times a second it moves each voice on, and writes to the chip.

use super::{Agi, world::flag};
use crate::{game::Kind, profile::Profile, resource::sound::Note};
use afterglow_devices::sn76489::{NOISE, SILENT};
use afterglow_machine::{Micros, SECOND};

/// How many ticks of a note have each extra attenuation, from 0 upward, after the four of its attack.
const ATTACK: [i8; 4] = [-2, -3, -2, -1];
const DECAY: [u8; 13] = [2, 4, 8, 7, 4, 4, 5, 4, 4, 4, 4, 6, 6];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    /// A write to the Tandy's chip.
    Chip(u8),
    /// What a PC's speaker would play instead: the first voice's divider, or nothing.
    Speaker(Option<u16>),
}

#[derive(Clone, Copy, Default)]
pub struct Voice {
    pub(super) note: u16,
    /// Ticks since it began.
    pub(super) age: u16,
}

#[derive(Clone)]
pub struct Playing {
    pub(super) sound: u8,
    pub(super) flag: u8,
    pub(super) next_tick_at: Micros,
    pub(super) voices: [Voice; 4],
}

fn envelope(age: u16) -> i8 {
    let Some(mut left) = age.checked_sub(4) else {
        return ATTACK[usize::from(age)];
    };
    let runs_over = DECAY.iter().take_while(|run| {
        left.checked_sub((**run).into())
            .inspect(|rest| left = *rest)
            .is_some()
    });
    runs_over.count() as i8
}

fn tick_after(now: Micros) -> Micros {
    ((now * 60 / SECOND + 1) * SECOND).div_ceil(60)
}

impl Agi {
    fn signal(&mut self, signal: Signal) {
        if self.output.listening {
            self.output.signals.push((self.now, signal));
        }
    }

    /// With the sound off, or with no such sound, it is over at once.
    pub(super) fn start_sound(&mut self, sound: u8, flag: u8) {
        self.stop_sound();
        let plays = self.world.flags[flag::SOUND_ON] && self.game.sound(sound).is_ok();
        self.world.flags[flag] = !plays;
        if plays {
            self.load(Kind::Sound, sound);
            self.playing = Some(Playing {
                sound,
                flag,
                next_tick_at: tick_after(self.now),
                voices: Default::default(),
            });
        }
    }

    pub(super) fn stop_sound(&mut self) {
        if let Some(playing) = self.playing.take() {
            self.world.flags[playing.flag] = true;
            (0..4).for_each(|voice| self.sound_note(voice, None, 0));
        }
    }

    pub(super) fn next_sound_at(&self) -> Micros {
        self.playing
            .as_ref()
            .map_or(Micros::MAX, |playing| playing.next_tick_at)
    }

    pub(super) fn keep_sound(&mut self) {
        let (game, now) = (self.game.clone(), self.now);
        let Some(playing) = self
            .playing
            .as_mut()
            .filter(|playing| playing.next_tick_at <= now)
        else {
            return;
        };
        playing.next_tick_at = tick_after(now);
        let mut notes = [(None, 0); 4];
        for ((voice, list), (note, age)) in playing
            .voices
            .iter_mut()
            .zip(
                game.sound(playing.sound)
                    .iter()
                    .flat_map(|sound| &sound.voices),
            )
            .zip(&mut notes)
        {
            if list
                .get(usize::from(voice.note))
                .is_some_and(|note| voice.age >= note.ticks)
            {
                *voice = Voice {
                    note: voice.note + 1,
                    age: 0,
                };
            }
            (*note, *age) = (list.get(usize::from(voice.note)).copied(), voice.age);
            voice.age = voice.age.saturating_add(1);
        }
        if notes.iter().all(|(note, _)| note.is_none()) || !self.world.flags[flag::SOUND_ON] {
            return self.stop_sound();
        }
        if self.output.listening {
            for (voice, (note, age)) in notes.into_iter().enumerate() {
                self.sound_note(voice, note, age);
            }
        }
    }

    /// "Sound Resources and Playback" has a rule for each profile. Most hold back a Tandy's loudest notes.
    fn attenuation_of(&self, voice: usize, note: Note, age: u16) -> u8 {
        let turned_down = |attenuation: u8| (attenuation + self.added_attenuation()).min(SILENT);
        let held_back =
            |attenuation: u8, by: u8| attenuation + if attenuation < 8 { by } else { 0 };
        match self.game.profile() {
            Profile::V2089 | Profile::V2230 => held_back(note.attenuation, 3),
            Profile::V2272 => turned_down(held_back(note.attenuation, 3)),
            Profile::V2411 | Profile::V2440 => turned_down(note.attenuation),
            _ if voice == NOISE => held_back(turned_down(note.attenuation), 2),
            _ => held_back(
                turned_down(note.attenuation.saturating_add_signed(envelope(age))),
                2,
            ),
        }
    }

    /// A tone's divider is sent at every tick, which the chip does not notice, so a listener may join at any.
    fn sound_note(&mut self, voice: usize, note: Option<Note>, age: u16) {
        let register = 0x80 | (voice as u8) << 5;
        match note {
            // Even a rest's divider matters, since the noise may follow the third voice.
            Some(Note { divider, .. }) if voice != NOISE => {
                self.signal(Signal::Chip(register | divider as u8 & 15));
                self.signal(Signal::Chip((divider >> 4) as u8));
            }
            Some(Note { divider, .. }) if age == 0 => {
                self.signal(Signal::Chip(register | divider as u8))
            }
            _ => {}
        }
        let note = note.filter(|note| note.attenuation != SILENT);
        let attenuation = note.map_or(SILENT, |note| self.attenuation_of(voice, note, age));
        self.signal(Signal::Chip(register | 0x10 | attenuation));
        if voice == 0 {
            self.signal(Signal::Speaker(note.map(|note| note.divider)));
        }
    }
}
