//! Turns real time into emulated time.
//!
//! The fast reader is only the whole machine sped up while tape moves, so no program can tell.

use crate::driver::ComputerDriver;
use afterglow_console::Console;
use afterglow_devices::computer::Computer;
use afterglow_machine::Micros;
use afterglow_web_host::Runner;

/// At the fast setting any tape goes by in about this many real microseconds: long enough to see.
const FAST_READ: Micros = 1_200_000;
/// The fast reader's speed lies between these, in times real speed.
const SLOWEST_RACE: Micros = 2;
const FASTEST_RACE: Micros = 300;
/// While the reader races, it is asked this often whether it has stopped.
const READER_SLICE: Micros = 20_000;

#[derive(Default)]
pub struct Pace {
    pub has_true_reader_speed: bool,
    /// Real microseconds by which the machine is ahead, having run on to the end of a cycle. In
    /// slow motion that is several frames' worth, and a frame is a fraction of one microsecond.
    overdrawn: f64,
    /// The tape moved in the last slice.
    reader_moved: bool,
}

impl Pace {
    /// Lets so many real microseconds pass.
    pub fn pass<C: Computer + 'static>(runner: &mut Runner<ComputerDriver<C>>, real_time: f64) {
        let mut left = real_time - runner.driver.devices.pace.overdrawn;
        while left > 0.0 && !runner.has_command() {
            let machine = runner.console.machine();
            let began = machine.now();
            let line_before = reader_position(machine);

            let mut speed = runner.context.speed;
            let mut longest_slice = Micros::MAX;
            if let Some(racing_speed) = runner.driver.devices.pace.racing_speed(machine) {
                speed = speed.max(racing_speed);
                longest_slice = READER_SLICE;
            }
            let wanted = (left * speed as f64).ceil() as Micros;
            runner.advance(began + longest_slice.min(wanted));

            let machine = runner.console.machine();
            runner.driver.devices.pace.reader_moved = reader_position(machine) > line_before;
            left -= (machine.now() - began) as f64 / speed as f64;
        }
        runner.driver.devices.pace.overdrawn = if left < 0.0 { -left } else { 0.0 };
    }

    /// How fast the machine should go for the sake of its reader, if tape is moving.
    fn racing_speed<C: Computer>(&self, machine: &C) -> Option<Micros> {
        let reader = &machine.peripherals().reader;
        let is_about_to_move = machine.status().reading && !reader.unread().is_empty();
        if self.has_true_reader_speed || !(self.reader_moved || is_about_to_move) {
            return None;
        }
        let true_time = reader.lines().len() as Micros * C::LINE_TIME;
        Some((true_time / FAST_READ).clamp(SLOWEST_RACE, FASTEST_RACE))
    }
}

fn reader_position(machine: &impl Computer) -> usize {
    machine.peripherals().reader.position()
}
