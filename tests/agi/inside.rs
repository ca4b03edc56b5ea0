//! What a host may see of the inside: the diary, the planes, the chip's registers and a game's names.

use crate::rig::Rig;
use afterglow_agi::{
    console::{Names, Place},
    diary::Activity,
    game::Kind,
    interpreter::{Plane, Subject, TimeCategory},
    resource::picture::WIDTH,
};
use afterglow_console::Console;
use afterglow_machine::{Machine, Micros, SECOND};

/// Draws in every cycle, and loads a view and draws the picture when f50 is set.
fn busy_game() -> Rig {
    let always =
        "random(3, 9, v30); if (f50) { reset(f50); load.view(0); discard.view(0); draw.pic(v0); }";
    let mut rig = Rig::new("", always);
    rig.run("set floppy on");
    rig
}

/// Plays on as a page does, with snapshots to rewind to.
fn play(rig: &mut Rig, commands: &str) {
    for command in commands.split(';') {
        rig.run(command);
        rig.0.session.checkpoint_if_due();
    }
}

fn seek(rig: &mut Rig, time: Micros) {
    rig.0.session.leap(time, 0).unwrap();
    while rig.agi().now() < time {
        rig.0.run_slice(time);
    }
}

fn diary_of(rig: &Rig) -> String {
    let diary = &rig.0.diary;
    let draws = diary.draws(rig.agi());
    let spells = diary.spells(rig.agi(), 0);
    format!("{draws:?} {spells:?}")
}

#[test]
fn the_diary_has_each_draw_with_the_number_that_the_game_got() {
    let mut rig = Rig::new("random(1, 35, v30); random(10, 12, v31);", "");
    rig.run("clock 3:40:18.02; step");
    let [first, second] = rig.0.diary.draws(rig.agi())[..] else {
        panic!("there are not two draws");
    };
    assert_eq!((first.before, first.is_from_clock), (44046, true));
    assert_eq!(
        (second.before, second.is_from_clock),
        (first.after(), false)
    );
    assert_eq!(second.after(), rig.agi().random().state);
    assert_eq!(rig.vars(30..32), [first.number(), second.number()]);
    assert_eq!(second.choices.variable, Some(31));

    rig.run("clear");
    assert_eq!(rig.0.diary.draws(rig.agi()), []);
}

#[test]
fn the_drives_spells_add_up_to_the_times_that_were_counted() {
    let mut rig = busy_game();
    rig.run("deposit f50 1; run 3; deposit f50 1; run 6; deposit f50 1; run 6");
    let spells = rig.0.diary.spells(rig.agi(), 0);
    for (activity, category) in [
        (Activity::SpinningUp, TimeCategory::Motor),
        (Activity::Reading, TimeCategory::Data),
        (Activity::Drawing, TimeCategory::RoomLoading),
    ] {
        let its_own = spells.iter().filter(|spell| spell.activity == activity);
        let time: Micros = its_own.map(|spell| spell.time.end - spell.time.start).sum();
        assert!(time > 0, "{activity:?}");
        assert_eq!(time, rig.agi().time_spent(category), "{activity:?}");
    }
    assert_eq!(spells[1].subject, Some(Subject::Resource(Kind::View, 0)));
}

#[test]
fn the_diary_follows_a_seek_either_way_and_forgets_a_course_that_is_left() {
    let mut rig = busy_game();
    play(&mut rig, "run 5; deposit f50 1; run 1");
    let early = diary_of(&rig);
    play(&mut rig, "run 5; deposit f50 1; run 5; run 5; run 5");
    let late = diary_of(&rig);

    seek(&mut rig, 6 * SECOND);
    assert_eq!(diary_of(&rig), early);
    seek(&mut rig, 26 * SECOND);
    assert_eq!(diary_of(&rig), late);

    seek(&mut rig, 6 * SECOND);
    play(&mut rig, "deposit seed 7; run 20");
    let mut straight = busy_game();
    straight.run("run 5; deposit f50 1; run 1; deposit seed 7; run 20");
    assert_eq!(diary_of(&rig), diary_of(&straight));
}

#[test]
fn an_object_behind_the_picture_is_hidden_in_the_whole_and_not_in_its_own_plane() {
    let mut rig = Rig::in_yard("reposition.to(o0, 60, 80);", "");
    rig.run("step 2");
    let checksum = rig.run("checksum");
    let pixel = |plane, index: usize| rig.agi().plane(plane).as_chunks::<4>().0[index];
    let at_ego = 80 * WIDTH + 61;
    let post @ [.., post_depth] = pixel(Plane::Scenery, at_ego);
    let [.., ego_depth] = pixel(Plane::Objects, at_ego);
    assert_eq!(pixel(Plane::Whole, at_ego), post);
    assert_eq!(ego_depth, rig.agi().ego().priority);
    assert!(ego_depth < post_depth);
    assert_eq!(pixel(Plane::Objects, 0)[3], 0);
    assert_eq!(rig.run("checksum"), checksum);
}

#[test]
fn the_voices_registers_are_those_that_the_chip_was_last_sent() {
    use afterglow_agi::{interpreter::Signal, resource::sound::chip};

    let mut rig = Rig::new("sound(0, f50);", "");
    rig.0.session.machine_mut().output.listening = true;
    for _ in 0..9 {
        rig.run("run 0.1");
        let signals = &rig.agi().output.signals;
        let last_tick = signals.last().unwrap().time;
        let was_sent = |byte| {
            let mut latest = signals.iter().filter(|each| each.time == last_tick);
            latest.any(|each| each.signal == Signal::Chip(byte))
        };
        let voices = rig.agi().voices();
        assert!(was_sent(chip::divider_low(0, voices[0].divider)));
        assert!(was_sent(chip::divider_high(voices[0].divider)));
        for (voice, registers) in voices.iter().enumerate() {
            assert!(was_sent(chip::attenuation(voice, registers.attenuation)));
        }
    }
}

#[test]
fn a_games_names_stand_for_its_places_and_for_no_other_games() {
    let mut rig = Rig::new("v30 = 7;", "");
    rig.0.names = Names {
        game: rig.agi().medium(),
        places: vec![("beans".into(), Place::Variable(30))],
    };
    assert_eq!(rig.run("step; examine beans"), "7");
    assert_eq!(rig.run("deposit beans 9; examine v30"), "9");
    rig.0.names.game = None;
    assert!(rig.try_run("examine beans").is_err());
}
