//! Snapshots and saved games, of every version.

use crate::{Target, choose, files_in, sessions::MEDIA, with_choice};
use afterglow_agi::{
    Agi, Input,
    keys::{ENTER, LEFT},
};
use afterglow_machine::{Machine, Micros, Recording, SECOND, Session};
use afterglow_menace::Menace;
use afterglow_moment::Moment;
use afterglow_pdp1::Pdp1;
use afterglow_tx0::Tx0;
use std::sync::LazyLock;

/// After four letters.
const VERSION_AT: usize = 4;
/// What version 2 of a save adds: AGIPAL's palette 100, and no screen of AGI256's.
const LOOKS: [u8; 3] = [1, 100, 0];
/// What that of a snapshot adds after those: AGI Mouse's button, column and row.
const MOUSE: [u8; 3] = [1, 80, 100];
const F5: u16 = 0x3f00;

fn as_version_2(first: &[u8], added: &[u8]) -> Vec<u8> {
    let mut bytes = [first, added].concat();
    bytes[VERSION_AT] = 2;
    bytes
}

/// Tells whether it opened. If so, what it then stores must open too, and go on alike.
///
/// `inputs` set it going, and it is run five times for `step`.
fn restore<M: Machine>(snapshot: &[u8], inputs: &[M::Input], step: Micros) -> bool {
    let Ok(mut machine) = M::restore(snapshot, &MEDIA) else {
        return false;
    };
    let mut twin = M::restore(&machine.snapshot(), &MEDIA).unwrap();
    for input in inputs {
        assert_eq!(machine.apply(input, &MEDIA), twin.apply(input, &MEDIA));
    }
    for _ in 0..5 {
        let until = machine.now() + step;
        machine.run(until);
        twin.run(until);
    }
    assert_eq!(twin.checksum(), machine.checksum());
    M::restore(&machine.snapshot(), &MEDIA).unwrap();
    true
}

fn restore_agi(snapshot: &[u8]) -> bool {
    restore::<Agi>(snapshot, &[Input::Keys(vec![ENTER, LEFT])], SECOND / 20)
}

fn restore_menace(snapshot: &[u8]) -> bool {
    use afterglow_menace::{Input, rules::Opponent};
    let inputs = [Input::Opponent(Opponent::Menace), Input::Play(20)];
    restore::<Menace>(snapshot, &inputs, 100 * SECOND)
}

const MACHINES: [fn(&[u8]) -> bool; 4] = [
    |snapshot| restore::<Tx0>(snapshot, &[], SECOND / 50),
    |snapshot| restore::<Pdp1>(snapshot, &[], SECOND / 50),
    restore_agi,
    restore_menace,
];

/// The snapshot that a recording begins with, if it is one of this machine's and has one.
fn snapshot_in<M: Machine>(recording: &[u8]) -> Option<Vec<u8>> {
    Recording::<M::Input>::from_bytes(recording).ok()?.snapshot
}

fn snapshots() -> Vec<Vec<u8>> {
    let mut snapshots = Vec::new();
    for (_, bytes) in files_in("tests/releases") {
        // A state has no inputs, so any machine's kind will do to read it.
        let state = Moment::from_bytes(&bytes).ok().and_then(|each| each.state);
        snapshots.extend(state.and_then(|state| snapshot_in::<Tx0>(&state)));
    }
    let saving = lighthouse_after(&[F5]).snapshot();
    let patched = as_version_2(&saving, &[LOOKS, MOUSE].concat());
    assert!(restore_agi(&patched));
    snapshots.extend([saving, patched]);

    // One that names a tape which is not ours opens on no machine, and is left out.
    let mut samples = Vec::new();
    for snapshot in snapshots {
        let machine = MACHINES.iter().position(|restore| restore(&snapshot));
        samples.extend(machine.map(|choice| with_choice(choice, &snapshot)));
    }
    samples
}

pub const SNAPSHOT: Target = Target {
    name: "snapshot",
    samples: snapshots,
    feed: |input| {
        let (restore, snapshot) = choose(&MACHINES, input);
        restore(snapshot)
    },
};

fn play(agi: &mut Agi, keys: &[u16]) {
    for key in keys {
        agi.apply(&Input::Keys(vec![*key]), &MEDIA).unwrap();
        for _ in 0..4 {
            agi.run(agi.now() + SECOND / 20);
        }
    }
}

/// The lighthouse game, once it has begun and has had these keys.
fn lighthouse_after(keys: &[u16]) -> Agi {
    static BEGUN: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let recording = include_bytes!("../../recordings/lighthouse.afterglow");
        let mut session = Session::<Agi>::replay(recording, MEDIA.clone()).unwrap();
        let middle = session.span().end / 2;
        while session.machine().now() < middle {
            session.run(middle);
        }
        session.machine().snapshot()
    });
    let mut agi = Agi::restore(&BEGUN, &MEDIA).unwrap();
    play(&mut agi, keys);
    agi
}

pub const SAVE: Target = Target {
    name: "agi-save",
    samples: || {
        let mut agi = lighthouse_after(&[ENTER, F5, ENTER, ENTER]);
        let save = agi.saved(0).unwrap().to_vec();
        let patched = as_version_2(&save, &LOOKS);
        agi.resume_from(&patched).unwrap();
        vec![save, patched]
    },
    feed: |save| {
        let mut agi = lighthouse_after(&[]);
        let before = agi.checksum();
        if agi.apply(&Input::Save(0, save.into()), &MEDIA).is_err() {
            assert_eq!(agi.checksum(), before, "a refusal changed the game");
            return false;
        }
        let has_resumed = agi.resume_from(save).is_ok();
        play(&mut agi, &[ENTER, LEFT]);
        assert!(restore_agi(&agi.snapshot()));
        has_resumed
    },
};
