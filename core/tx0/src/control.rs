//! The clock: it takes the machine from one phase to the next until the time is up.
//!
//! There are two loops round the same instructions. The slow one goes cycle by cycle, and attends
//! to devices, the stop switches and the loudspeaker. The sprint does none of that, and hands any
//! instruction that needs it back to the slow loop.

use crate::{
    code_1959,
    code_1962::{self, TRN},
    order_code::{OrderCode, class},
    phase::{Mode, Phase},
    processor::{Processor, Storage},
    state::Tx0,
    switches::TSS_ROWS,
    timing::CYCLE,
};
use afterglow_devices::{
    computer::{Breakpoint, Clock},
    speaker::LevelChange,
    sprint::{Limits, seldom},
    word::{ONES, Word, complement, is_negative},
};
use afterglow_machine::Micros;
use core::hint::select_unpredictable;

/// The bit of AC that drives the loudspeaker. That it was bit 14 is a guess.
const SPEAKER_BIT: Word = 0o10;

/// The longest instructions without a device are `sxa` and `ado`.
const LONGEST_SPRINTED: Micros = 3 * CYCLE;

/// An operate whose only micro-order is `com`. Like `trn`, it is the same in both order codes.
const COM_ALONE: Word = 0o600040;

/// Code in the first sixteen words is left to the slow loop, so the sprint fetches only from core.
#[inline(always)]
fn is_above_toggles(pc: Word) -> bool {
    pc >= TSS_ROWS as Word
}

/// The cycles of an instruction, in either order code.
impl Processor {
    #[inline(always)]
    fn fetch(&mut self, code: OrderCode, storage: &Storage) {
        self.instruction = self.load(storage, self.pc);
        self.pc = (self.pc + 1) & code.last_address();
    }

    #[inline(always)]
    fn cycle_0(&mut self, code: OrderCode) -> Phase {
        self.now += CYCLE;
        match code {
            OrderCode::Of1959 => self.cycle_0_of_1959(),
            OrderCode::Of1962 => self.cycle_0_of_1962(),
        }
    }

    #[inline(always)]
    fn cycle_1(&mut self, code: OrderCode, storage: &mut Storage) {
        self.now += CYCLE;
        match code {
            OrderCode::Of1959 => self.cycle_1_of_1959(storage),
            OrderCode::Of1962 => self.cycle_1_of_1962(storage),
        }
    }

    #[inline(always)]
    fn both_cycles(&mut self, code: OrderCode, storage: &mut Storage) {
        if self.cycle_0(code) != Phase::Fetch {
            self.cycle_1(code, storage);
        }
    }

    /// Whether it is `trn .+2` and the next is `com`, which between them make AC negative.
    #[inline(always)]
    fn guards_com(&self, code: OrderCode, storage: &Storage) -> bool {
        let past_next = (self.pc + 1) & code.last_address();
        self.instruction == TRN | past_next && self.read(storage, self.pc) == COM_ALONE
    }

    /// Obeys that pair, and tells whether it passed over the `com`.
    ///
    /// The host can seldom predict a number's sign, so this takes no branch on it.
    #[inline(always)]
    fn obey_guarded_com(&mut self) -> bool {
        let transfers = is_negative(self.ac);
        self.ac = select_unpredictable(transfers, self.ac, complement(self.ac));
        self.now += select_unpredictable(transfers, CYCLE, 4 * CYCLE);
        self.pc = self.instruction - TRN;
        transfers
    }

    #[inline(always)]
    fn starts_device(&self, code: OrderCode) -> bool {
        match code {
            OrderCode::Of1959 => code_1959::starts_device(self.instruction),
            OrderCode::Of1962 => code_1962::starts_device(self.instruction),
        }
    }

    #[inline(always)]
    fn halts(&self, code: OrderCode) -> bool {
        match code {
            OrderCode::Of1959 => code_1959::halts(self.instruction),
            OrderCode::Of1962 => code_1962::halts(self.instruction),
        }
    }
}

impl Tx0 {
    pub(crate) fn run_clock(&mut self, until: Micros) {
        self.run_until = until;
        while self.cpu.now < self.run_until {
            self.strike_due_key();
            // Until then, nothing from outside can affect the machine.
            let horizon = self.devices.typewriter.next_key_at().min(until);
            if self.clock == Clock::Running {
                self.run_phase(horizon);
            } else {
                self.cpu.now = self.cpu.now.max(horizon);
            }
        }
    }

    fn run_phase(&mut self, horizon: Micros) {
        match self.phase {
            Phase::Fetch => match self.mode {
                Mode::Normal => self.run_instructions(horizon),
                Mode::Test => self.repeat_test(),
                Mode::ReadInOrder | Mode::ReadInWord => self.begin_read_in_word(),
            },
            Phase::InOutStop(wait) => self.wait(wait, horizon),
            Phase::StartDevice | Phase::Execute => self.finish_instruction(),
        }
    }

    /// Whether something must see each instruction, so that there can be no sprint.
    fn is_watched(&self) -> bool {
        let switches = &self.storage.switches;
        switches.stop_on_cycle_0 || switches.stop_on_cycle_1 || self.devices.output.listening
    }

    /// The slow loop.
    fn run_instructions(&mut self, horizon: Micros) {
        let may_sprint = !self.is_watched();
        // A browser must fetch each copy of the loop, so it has only those that will always do.
        let watches_pc =
            matches!(self.breakpoint, Breakpoint::Address(_)) || cfg!(target_family = "wasm");
        loop {
            if may_sprint && is_above_toggles(self.cpu.pc) {
                match (self.code, watches_pc) {
                    (OrderCode::Of1959, true) => self.sprint::<1959, true>(horizon),
                    (OrderCode::Of1959, false) => self.sprint::<1959, false>(horizon),
                    (OrderCode::Of1962, true) => self.sprint::<1962, true>(horizon),
                    (OrderCode::Of1962, false) => self.sprint::<1962, false>(horizon),
                }
            }
            self.cpu.fetch(self.code, &self.storage);
            self.cycle_0();
            if self.storage.switches.stop_on_cycle_0 {
                self.clock = Clock::Stopped;
            } else if self.phase != Phase::Fetch {
                self.finish_instruction();
            }
            let can_go_on = self.clock == Clock::Running && self.phase == Phase::Fetch;
            if !can_go_on || self.cpu.now >= horizon.min(self.run_until) {
                return;
            }
        }
    }

    /// Runs whole instructions on a copy of the registers, until one halts, wants a device or
    /// would meet the breakpoint. It is compiled for each order code, and with and without a watch
    /// on PC.
    #[inline(never)]
    fn sprint<const YEAR: u16, const WATCHES_PC: bool>(&mut self, horizon: Micros) {
        let code = match YEAR {
            1959 => OrderCode::Of1959,
            _ => OrderCode::Of1962,
        };
        let mut cpu = self.cpu;
        let mut instructions = self.instructions;
        let limits = Limits::of(self.breakpoint, instructions, &self.devices);
        let all_but_last = limits.instructions.saturating_sub(1);
        let end = horizon.saturating_sub(LONGEST_SPRINTED);
        let end = end.min(cpu.now + all_but_last * CYCLE);
        let is_breakpoint = |pc| WATCHES_PC && pc == limits.address;
        // Two instructions go as one only if the sprint cannot end at either.
        let has_room_for_pair = |cpu: &Processor| {
            let stops = [cpu.pc, cpu.instruction - TRN];
            cpu.now + 2 * CYCLE < end && !stops.into_iter().any(is_breakpoint)
        };
        while cpu.now < end && is_above_toggles(cpu.pc) {
            let Processor { pc, xr, now, .. } = cpu;
            cpu.fetch(code, &self.storage);
            // This changes nothing, but shows the compiler that there are only four classes.
            cpu.instruction &= ONES;
            // The branches are alike so that each is compiled knowing its class of instruction.
            if cpu.instruction < class::FIRST_TRANSFER {
                if is_breakpoint(cpu.pc) {
                    seldom();
                    cpu.pc = pc;
                    break;
                }
                cpu.both_cycles(code, &mut self.storage);
            } else if cpu.instruction < class::FIRST_OPERATE {
                if cpu.guards_com(code, &self.storage) && has_room_for_pair(&cpu) {
                    let has_transferred = cpu.obey_guarded_com();
                    instructions += 2 - u64::from(has_transferred);
                    continue;
                }
                // A transfer changes so little that it can be tried, and then taken back.
                cpu.both_cycles(code, &mut self.storage);
                if is_breakpoint(cpu.pc) {
                    seldom();
                    cpu = Processor { pc, xr, now, ..cpu };
                    break;
                }
            } else {
                if cpu.starts_device(code) || cpu.halts(code) || is_breakpoint(cpu.pc) {
                    seldom();
                    cpu.pc = pc;
                    break;
                }
                cpu.both_cycles(code, &mut self.storage);
            }
            instructions += 1;
        }
        // The slow loop always runs one more instruction, which sets these three. They are not
        // copied back, so the compiler need not keep them up in the loop above.
        self.cpu = Processor {
            mar: self.cpu.mar,
            mbr: self.cpu.mbr,
            instruction: self.cpu.instruction,
            ..cpu
        };
        self.instructions = instructions;
    }

    pub(crate) fn cycle_0(&mut self) {
        self.phase = self.cpu.cycle_0(self.code);
        if self.phase == Phase::Fetch {
            self.end_instruction();
        }
    }

    /// Everything after cycle 0, as far as an in-out stop allows.
    pub(crate) fn finish_instruction(&mut self) {
        if self.phase == Phase::StartDevice {
            self.phase = self.start_device();
            if self.phase != Phase::Execute {
                return;
            }
        }
        self.phase = Phase::Fetch;
        self.cpu.cycle_1(self.code, &mut self.storage);
        if self.cpu.halts(self.code) {
            self.halt();
        }
        if self.storage.switches.stop_on_cycle_1 && self.clock == Clock::Running {
            self.clock = Clock::Stopped;
        }
        if self.mode == Mode::Test {
            self.end_test();
        } else {
            self.end_instruction();
        }
    }

    #[inline]
    fn end_instruction(&mut self) {
        self.instructions += 1;
        let is_high = self.cpu.ac & SPEAKER_BIT != 0;
        if self.devices.output.listening && is_high != self.speaker_high {
            self.speaker_high = is_high;
            let level = f32::from(is_high);
            let at = self.cpu.now;
            self.devices.output.sound.push(LevelChange { at, level });
        }
        self.check_breakpoint();
    }
}

#[cfg(feature = "watching")]
pub mod watching;
