//! The whole machine, as one struct.

use super::{
    io::Output,
    state::{
        dialogue::Dialogue,
        display::Display,
        drive::Drive,
        input_line::InputLine,
        menu::MenuBar,
        mouse::Mouse,
        playback::Playback,
        progress::{Frame, Phase, Timing},
        random::Random,
        world::World,
    },
};
use crate::{game::Game, keys::Key};
use afterglow_machine::{MediumId, Micros};
use alloc::{collections::VecDeque, rc::Rc, vec::Vec};

/// A Tandy 1000 that runs Sierra's interpreter. The default has no game in it.
#[derive(Clone, Default)]
pub struct Agi {
    // The computer, which outlasts a reboot.
    pub(super) medium: Option<MediumId>,
    pub(super) now: Micros,
    pub(super) random: Random,
    pub(super) drive: Drive,
    /// The bytes of the save in each slot.
    pub(super) saves: Vec<Option<Vec<u8>>>,

    // The interpreter.
    pub(super) world: World,
    pub(super) phase: Phase,
    pub(super) timing: Timing,
    /// The running logics. Logic 0 is first.
    pub(super) stack: Vec<Frame>,
    pub(super) dialogue: Option<Dialogue>,
    /// Those that have been pressed and not yet taken.
    pub(super) keys: VecDeque<Key>,
    pub(super) line: InputLine,
    /// Those that fired in this cycle.
    pub(super) controllers: Vec<u8>,
    pub(super) menu_bar: MenuBar,
    pub(super) display: Display,
    pub(super) playback: Option<Playback>,
    pub(super) mouse: Mouse,

    // In no snapshot.
    pub(super) game: Rc<Game>,
    /// What has come out since the host last looked.
    pub output: Output,
}
