//! The order code of 1956-59: `sto`, `add`, `trn`, and the micro-orders of `opr`.
//!
//! Bits 0 and 1 are the operation, and the rest an address or, for `opr`, a set of micro-orders.
//!
//! The instructions are those of *A Functional Description of the TX-0 Computer* (1958), as Open
//! SIMH's `tx0_cpu.c` reports it. The micro-orders and their time pulses are those of memo
//! M-5001-27, as MAME's disassembler tabulates it. Pulse 1.4 is the fourth of cycle 1.

use crate::{
    order_code::{MicroOrder, OrderCode, class},
    phase::Phase,
    processor::{Processor, Storage},
};
use afterglow_devices::{
    sprint::seldom,
    word::{self, Word},
};

const ADDRESS: Word = OrderCode::Of1959.last_address();

/// Pulse 0.8: clear the left half of AC.
const CLL: MicroOrder = MicroOrder::bit(0o100000);
/// Pulse 0.8: clear the right half of AC.
const CLR: MicroOrder = MicroOrder::bit(0o040000);
/// Between the cycles: stop until the device is done.
pub const IOS: MicroOrder = MicroOrder::in_field(0o030000, 0o020000);
/// Between the cycles: start the device, if one is named, and go on.
pub const NO_STOP: MicroOrder = MicroOrder::in_field(0o030000, 0);
/// Pulse 1.1: read the light pen.
const PEN: MicroOrder = MicroOrder::in_field(0o104, 0o100);
/// Pulse 1.1: or the TAC switches into AC.
const TAC: MicroOrder = MicroOrder::in_field(0o104, 0o004);
/// Pulse 1.2: AC to MBR, which pulse 1.1 has cleared.
const AMB: MicroOrder = MicroOrder::in_field(0o003, 0o001);
/// Pulse 1.2: the TBR switches to MBR.
const TBR: MicroOrder = MicroOrder::in_field(0o003, 0o003);
/// Pulse 1.2, after `amb`: complement AC.
const COM: MicroOrder = MicroOrder::bit(0o040);
/// Pulse 1.3: MBR to LR.
const MLR: MicroOrder = MicroOrder::in_field(0o600, 0o200);
/// Pulse 1.3: LR to MBR.
const LMB: MicroOrder = MicroOrder::in_field(0o003, 0o002);
/// Pulse 1.4: this field shifts AC right, or cycles it right.
const SHIFT: Word = 0o600;
const SHR: Word = 0o400;
const CYR: Word = 0o600;
/// Pulse 1.4: partial add of MBR to AC. That it comes after a shift is a guess.
const PAD: MicroOrder = MicroOrder::bit(0o020);
/// Pulse 1.7: carry.
const CRY: MicroOrder = MicroOrder::bit(0o010);
/// Pulse 1.8: halt. Its field takes in the operate class, so any instruction may be tested.
const HLT: MicroOrder = MicroOrder::in_field(0o630000, 0o630000);

/// The bits that name a device, an in-out stop or a halt.
const IN_OUT_BITS: Word = 0o037000;
/// Those of `pen` and `tac`.
const READS_INTO_AC: Word = 0o000104;
const CYCLE_1_BITS: Word = 0o000777;

#[inline(always)]
pub fn halts(instruction: Word) -> bool {
    HLT.is_in(instruction)
}

#[inline(always)]
pub fn starts_device(operate: Word) -> bool {
    operate & IN_OUT_BITS != 0
}

impl Processor {
    /// The rest of the cycle that fetched the instruction. Gives what comes next.
    #[inline(always)]
    pub fn cycle_0_of_1959(&mut self) -> Phase {
        let instruction = self.instruction;
        match class::of(instruction) {
            class::TRANSFER if word::is_negative(self.ac) => {
                self.pc = instruction & ADDRESS;
                Phase::Fetch
            }
            class::OPERATE => {
                if CLL.is_in(instruction) {
                    self.clear_left_half();
                }
                if CLR.is_in(instruction) {
                    self.clear_right_half();
                }
                if starts_device(instruction) {
                    Phase::StartDevice
                } else {
                    Phase::Execute
                }
            }
            _ => Phase::Execute,
        }
    }

    #[inline(always)]
    pub fn cycle_1_of_1959(&mut self, storage: &mut Storage) {
        let address = self.instruction & ADDRESS;
        match class::of(self.instruction) {
            class::STORE => self.store(storage, address, self.ac),
            class::ADD => self.add_from(storage, address),
            class::TRANSFER => {}
            // With no order to load AC, programs are full of `cla`, which cycle 0 has finished.
            _ if self.instruction & CYCLE_1_BITS == 0 => self.mbr = 0,
            _ => self.operate_of_1959(storage),
        }
    }

    /// The micro-orders of cycle 1, in the order of their time pulses.
    #[inline(always)]
    fn operate_of_1959(&mut self, storage: &Storage) {
        let instruction = self.instruction;
        if instruction & READS_INTO_AC != 0 {
            seldom();
            if PEN.is_in(instruction) {
                self.read_pen();
            } else if TAC.is_in(instruction) {
                self.ac |= storage.switches.tac;
            }
        }
        self.mbr = if AMB.is_in(instruction) { self.ac } else { 0 };
        if TBR.is_in(instruction) {
            seldom();
            self.mbr = storage.switches.tbr;
        }
        if COM.is_in(instruction) {
            self.ac = word::complement(self.ac);
        }
        self.exchange(MLR.is_in(instruction), LMB.is_in(instruction));
        match instruction & SHIFT {
            SHR => self.shift_right(),
            CYR => self.ac = word::cycle_right(self.ac),
            _ => {}
        }
        if PAD.is_in(instruction) {
            self.partial_add();
        }
        if CRY.is_in(instruction) {
            self.carry();
        }
    }
}
