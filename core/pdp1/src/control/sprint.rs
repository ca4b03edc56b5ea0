//! The fast loop: whole instructions, on a copy of the registers that lives in the host's own.
//!
//! It leaves the machine exactly as the slow loop would. Each value that the loop keeps up costs it
//! a register, so MB is worked out afterwards, and so is the undoing of a fetch.

use super::RETURN_FROM_BREAK;
use crate::{
    order_code::{ADDRESS, INDIRECT, JMP, JSP},
    processor::{BANK, BANK_WORDS, Processor},
    state::Pdp1,
    timing::CYCLE,
};
use afterglow_devices::{
    computer::Breakpoint,
    sprint::{Limits, seldom},
};
use core::hint::black_box;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    /// At one of its limits, with an instruction just finished.
    Arrived,
    /// Having fetched an instruction that is for the slow loop.
    Declined,
}

impl Pdp1 {
    /// Runs at least one instruction, and on to the horizon or the breakpoint. Gives `false` if it
    /// stopped short, before one that is for the slow loop.
    pub(super) fn sprint(&mut self) -> bool {
        // Without extend mode no instruction leaves bank 0, so no address needs checking.
        if self.cpu.extend_mode || self.cpu.pc & BANK != 0 {
            return false;
        }
        // A browser must fetch each copy of the loop, so it has only the one that will always do.
        let watches_pc = matches!(self.breakpoint, Breakpoint::Address(_));
        let ending = if watches_pc || cfg!(target_family = "wasm") {
            self.run_on_copy::<true>()
        } else {
            self.run_on_copy::<false>()
        };
        match ending {
            Ending::Arrived => self.recall_memory_buffer(),
            Ending::Declined => self.undo_fetch(),
        }
        ending == Ending::Arrived
    }

    /// It declines an instruction that needs more than the processor, or than one defer cycle.
    #[inline(never)]
    fn run_on_copy<const WATCHES_PC: bool>(&mut self) -> Ending {
        let core = self.core.first_chunk_mut::<BANK_WORDS>();
        let core = core.expect("bank 0 is always fitted");
        let mut cpu = self.cpu;
        // It is off already, but the compiler does not know that.
        cpu.extend_mode = false;
        let mut instructions = self.instructions;
        let limits = Limits::of(self.breakpoint, instructions, &self.devices);
        let end = self.horizon.min(cpu.now + limits.instructions * CYCLE);
        // Hidden from the compiler, which would spend registers on their counts.
        let devices = black_box(&mut self.devices);
        // Two instructions go as one only if the sprint cannot end at either.
        let has_room_for_pair = |cpu: &Processor| {
            let words_to_breakpoint = limits.address.wrapping_sub(cpu.pc) & ADDRESS;
            cpu.now + CYCLE < end && !(WATCHES_PC && words_to_breakpoint <= 1)
        };

        let ending = loop {
            // This changes nothing, but shows the compiler that PC is within the bank.
            cpu.pc &= ADDRESS;
            cpu.fetch(core);
            let is_done = if cpu.has_address() {
                cpu.ma = cpu.instruction & ADDRESS;
                if cpu.has(INDIRECT) {
                    seldom();
                    let is_found = !cpu.refers_to_memory() || cpu.defer(core);
                    if !is_found || cpu.instruction == RETURN_FROM_BREAK {
                        break Ending::Declined;
                    }
                }
                cpu.obey_addressed(core, cpu.ma)
            } else if cpu.guards_operate(core) && has_room_for_pair(&cpu) {
                seldom();
                let has_skipped = cpu.obey_guarded(core[cpu.pc as usize], &self.switches);
                instructions += u64::from(!has_skipped);
                true
            } else {
                cpu.obey_augmented(&self.switches)
                    || self.in_out.display_unawaited(&cpu, devices, limits.points)
            };
            if !is_done {
                seldom();
                break Ending::Declined;
            }
            instructions += 1;
            if cpu.now >= end || (WATCHES_PC && cpu.pc == limits.address) {
                seldom();
                self.cpu.ma = cpu.ma;
                break Ending::Arrived;
            }
        };
        self.cpu.instruction = cpu.instruction;
        self.cpu.ac = cpu.ac;
        self.cpu.io = cpu.io;
        self.cpu.pc = cpu.pc;
        self.cpu.overflow = cpu.overflow;
        self.cpu.now = cpu.now;
        self.instructions = instructions;
        ending
    }

    /// MB holds the word at MA, but for after a jump, which never reads the word that it goes to.
    fn recall_memory_buffer(&mut self) {
        let cpu = &mut self.cpu;
        let word_at = |address| self.core[address as usize];
        cpu.mb = match cpu.code() {
            JMP | JSP if cpu.has(INDIRECT) => word_at(cpu.instruction & ADDRESS),
            JMP | JSP => cpu.instruction,
            _ => word_at(cpu.ma),
        };
    }

    /// Takes back the fetch of a declined instruction, and its defer cycle if it had one.
    fn undo_fetch(&mut self) {
        let cycles = if self.cpu.is_indirect() { 2 } else { 1 };
        self.cpu.now -= cycles * CYCLE;
        self.cpu.pc = self.cpu.pc.wrapping_sub(1) & ADDRESS;
    }
}
