//! Finds an instruction or a device that a tape needs, and that this PDP-1 cannot have.

use crate::{
    advice::{Advice, Cure},
    trial::Trial,
};
use afterglow_devices::{
    computer::{Breakpoint, Computer},
    word::Word,
};
use afterglow_machine::SECOND;
use afterglow_pdp1::order_code::{IOT, PDP1D_CODES, code_of, device};
use alloc::{format, string::String, vec, vec::Vec};

const NOP: Word = 0o760000;
/// A loop that only asks a device whether it is ready is no longer than this.
const LONGEST_POLL: usize = 8;

/// It may run the trial's machine on a little further.
pub fn missing_part<C: Computer>(trial: &mut Trial<C>) -> Option<Advice> {
    if !trial.is_stuck() {
        return polls_missing_device(&mut trial.machine);
    }
    let address = trial.stuck_address();
    let word = trial.word_at(address);
    if code_of(word) == 0 {
        let cause = format!(
            "this program runs into {address:o}, where there is no instruction. It may need another tape loaded first, or a start at another address"
        );
        return Some(Advice { cause, cure: None });
    }
    let cause = if PDP1D_CODES.contains(&code_of(word)) {
        format!(
            "this program halts at {address:o} on {word:06o}, an instruction of the later PDP-1D that is not fitted"
        )
    } else if is_for_missing_device(word) {
        waits_for_device(word, address)
    } else {
        return None;
    };
    let commands = vec![
        format!("deposit {address:o} {NOP:o}"),
        format!("deposit pc {address:o}"),
        "press continue".into(),
    ];
    Some(go_on_without_it(cause, commands))
}

/// Follows a program that shows nothing round its loop. The cure is to drop the jump back.
fn polls_missing_device<C: Computer>(machine: &mut C) -> Option<Advice> {
    let mut first = u32::MAX;
    let mut last = 0;
    for _ in 0..2 * LONGEST_POLL {
        let address = step(machine)?;
        first = first.min(address);
        last = last.max(address);
    }
    let words: Vec<Word> = (first..=last)
        .map_while(|address| machine.fetch(address).ok())
        .collect();
    if words.len() > LONGEST_POLL {
        return None;
    }
    let place = words.iter().position(|word| is_for_missing_device(*word))?;
    let cause = waits_for_device(words[place], first + place as u32);
    let commands = vec![format!("deposit {last:o} {NOP:o}")];
    Some(go_on_without_it(cause, commands))
}

/// Runs one instruction, and gives the address of the next.
fn step(machine: &mut impl Computer) -> Option<u32> {
    let one_more = machine.status().instructions + 1;
    machine.set_breakpoint(Breakpoint::Instructions(one_more));
    machine.run(machine.now() + SECOND);
    machine.status().next_address
}

fn is_for_missing_device(word: Word) -> bool {
    code_of(word) == IOT && !device::is_fitted(device::of(word))
}

fn waits_for_device(word: Word, address: u32) -> String {
    let device = device::of(word);
    format!("this program waits at {address:o} for device {device:02o}, which is not fitted")
}

fn go_on_without_it(cause: String, commands: Vec<String>) -> Advice {
    let label = "Go on without it";
    Advice {
        cause,
        cure: Some(Cure::GoOn { label, commands }),
    }
}
