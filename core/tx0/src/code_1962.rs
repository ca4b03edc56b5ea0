//! The order code of 1962: five bits of operation, an index register, and new micro-orders.
//!
//! Bits 0 to 4 are the operation, and the rest an address. An operate instruction has only bits 0
//! and 1 for its operation: bits 4 to 8 choose one order, and the others are micro-orders.
//!
//! The micro-orders and their time pulses are those of memos M-5001-27-3 and M-5001-27-4, as
//! MAME's disassembler tabulates them. Pulse 1.4 is the fourth of cycle 1. The other instructions
//! are held to the answers in `tests/vectors`, but for `aux`, which follows MAME.

use crate::{
    order_code::{MicroOrder, OrderCode},
    phase::Phase,
    processor::{PF_ONES, Processor, Storage, XR_BITS, XR_ONES, XR_SIGN},
    timing::CYCLE,
};
use afterglow_devices::word::{self, ONES, SIGN, Word};

const ADDRESS: Word = OrderCode::Of1962.last_address();
const OPERATION: Word = 0o760000;

/// Store AC.
const STO: Word = 0o000000;
/// Store AC, indexed.
const STX: Word = 0o020000;
/// Store XR in a word's address part.
const SXA: Word = 0o040000;
/// Add one to a word, and leave the sum in AC too.
const ADO: Word = 0o060000;
/// Store LR.
const SLR: Word = 0o100000;
/// Store LR, indexed.
const SLX: Word = 0o120000;
/// Store zero.
const STZ: Word = 0o140000;
/// Add to AC.
const ADD: Word = 0o200000;
/// Add to AC, indexed.
const ADX: Word = 0o220000;
/// Load XR.
const LDX: Word = 0o240000;
/// Add to XR.
const AUX: Word = 0o260000;
/// Load LR.
const LLR: Word = 0o300000;
/// Load LR, indexed.
const LLX: Word = 0o320000;
/// Load AC.
const LDA: Word = 0o340000;
/// Load AC, indexed.
const LAX: Word = 0o360000;
/// Transfer if AC is negative.
pub const TRN: Word = 0o400000;
/// Transfer if AC is either zero.
const TZE: Word = 0o420000;
/// Transfer, and leave the way back in XR.
const TSX: Word = 0o440000;
/// Unless XR is zero, move it one step towards zero and transfer.
const TIX: Word = 0o460000;
/// Transfer.
const TRA: Word = 0o500000;
/// Transfer, indexed.
const TRX: Word = 0o520000;
/// This and every higher operation is an operate instruction.
const OPR: Word = 0o600000;

/// Bits 4 to 8 of an operate instruction, which choose one of the orders below.
const ORDER: Word = 0o037000;
/// Pulse 0.6: clear the left half of AC.
const CLL: Word = 0o031000;
/// Pulse 0.6: clear the right half of AC.
const CLR: Word = 0o032000;
/// Command a magnetic tape. The low nine bits are then not micro-orders.
const SEL: Word = 0o004000;
/// Between the cycles: wait for a key.
const TYP: Word = 0o025000;
/// Pulse 1.1: or the TAC switches into AC.
const TAC: Word = 0o001000;
/// Pulse 1.1: read the light pen.
const PEN: Word = 0o003000;
/// Pulse 1.2: or the TBR switches into MBR.
const TBR: Word = 0o002000;
/// Pulse 1.2: or the program flags into MBR.
const RPF: Word = 0o006000;
/// Pulse 1.6: set the program flags from MBR.
const SPF: Word = 0o007000;
/// Pulse 1.8: halt.
const HLT: Word = 0o030000;

/// Pulse 0.7: AC to MBR.
const AMB: MicroOrder = MicroOrder::bit(0o040000);
/// Pulse 0.8: clear AC.
const CLA: MicroOrder = MicroOrder::bit(0o100000);
/// Between the cycles: any of the eight orders that stop for a device.
const IN_OUT: MicroOrder = MicroOrder::in_field(0o030000, 0o020000);
/// Pulse 1.2: complement AC.
const COM: MicroOrder = MicroOrder::bit(0o040);
/// Pulse 1.2: XR to MBR. That it replaces what `amb` or `tbr` put there is a guess.
const XMB: MicroOrder = MicroOrder::in_field(0o500, 0o100);
/// Pulse 1.3: this field ands or ors LR into MBR.
const LOGIC: Word = 0o007;
const ANB: Word = 0o007;
const ORB: Word = 0o005;
/// Pulse 1.4: MBR to LR.
const MBL: MicroOrder = MicroOrder::in_field(0o600, 0o200);
/// Pulse 1.4: LR to MBR.
const LMB: MicroOrder = MicroOrder::in_field(0o006, 0o002);
/// Pulse 1.5: partial add of MBR to AC.
const PAD: MicroOrder = MicroOrder::bit(0o020);
/// Pulse 1.6: this field shifts AC right, or cycles it right.
const SHIFT: Word = 0o700;
const SHR: Word = 0o400;
const CYR: Word = 0o600;
/// Pulse 1.7: carry.
const CRY: MicroOrder = MicroOrder::bit(0o010);
/// Pulse 1.8: MBR to XR.
const MBX: MicroOrder = MicroOrder::in_field(0o005, 0o001);

/// The program flags are bits 4 to 9 of a word, as in MAME. Open SIMH differs.
const PF_SHIFT: u32 = 8;

/// A word's sign and address part, as XR holds them.
#[inline(always)]
fn word_to_xr(word: Word) -> Word {
    let sign = (word & SIGN) >> (word::BITS - XR_BITS);
    sign | (word & ADDRESS)
}

/// XR with its sign copied into bits 0 to 4.
#[inline(always)]
fn xr_to_word(xr: Word) -> Word {
    if xr & XR_SIGN == 0 {
        xr
    } else {
        xr | OPERATION
    }
}

#[inline(always)]
fn step_towards_zero(xr: Word) -> Word {
    if xr & XR_SIGN == 0 { xr - 1 } else { xr + 1 }
}

#[inline(always)]
pub fn halts(instruction: Word) -> bool {
    instruction & (OPR | ORDER) == OPR | HLT
}

#[inline(always)]
pub fn starts_device(operate: Word) -> bool {
    IN_OUT.is_in(operate)
}

pub fn waits_for_key(operate: Word) -> bool {
    operate & ORDER == TYP
}

impl Processor {
    #[inline(always)]
    fn indexed(&self, address: Word) -> Word {
        word::add_in(XR_BITS, address, self.xr) & ADDRESS
    }

    /// The rest of the cycle that fetched the instruction. Gives what comes next.
    #[inline(always)]
    pub fn cycle_0_of_1962(&mut self) -> Phase {
        let address = self.instruction & ADDRESS;
        self.pc = match self.instruction & OPERATION {
            TRN if word::is_negative(self.ac) => address,
            TZE if matches!(self.ac, 0 | ONES) => address,
            TSX => {
                self.xr = self.pc;
                address
            }
            TIX if !matches!(self.xr, 0 | XR_ONES) => {
                self.xr = step_towards_zero(self.xr);
                address
            }
            TRA => address,
            TRX => self.indexed(address),
            OPR.. => return self.begin_operate(),
            _ => return Phase::Execute,
        };
        Phase::Fetch
    }

    /// The micro-orders of cycle 0.
    #[inline(always)]
    fn begin_operate(&mut self) -> Phase {
        let instruction = self.instruction;
        match instruction & ORDER {
            CLL => self.clear_left_half(),
            CLR => self.clear_right_half(),
            _ => {}
        }
        self.mbr = if AMB.is_in(instruction) { self.ac } else { 0 };
        if CLA.is_in(instruction) {
            self.ac = 0;
        }
        if starts_device(instruction) {
            Phase::StartDevice
        } else {
            Phase::Execute
        }
    }

    /// `sxa` and `ado` both read and write their word, and so take a cycle more.
    #[inline(always)]
    pub fn cycle_1_of_1962(&mut self, storage: &mut Storage) {
        let address = self.instruction & ADDRESS;
        match self.instruction & OPERATION {
            STO => self.store(storage, address, self.ac),
            STX => self.store(storage, self.indexed(address), self.ac),
            SXA => {
                self.now += CYCLE;
                let operation = self.read(storage, address) & OPERATION;
                self.store(storage, address, operation | (self.xr & ADDRESS));
            }
            ADO => {
                self.now += CYCLE;
                self.ac = word::add(self.read(storage, address), 1);
                self.store(storage, address, self.ac);
            }
            SLR => self.store(storage, address, self.lr),
            SLX => self.store(storage, self.indexed(address), self.lr),
            STZ => self.store(storage, address, 0),
            ADD => self.add_from(storage, address),
            ADX => self.add_from(storage, self.indexed(address)),
            LDX => self.xr = word_to_xr(self.load(storage, address)),
            AUX => {
                let addend = word_to_xr(self.load(storage, address));
                self.xr = word::add_in(XR_BITS, self.xr, addend);
            }
            LLR => self.lr = self.load(storage, address),
            LLX => self.lr = self.load(storage, self.indexed(address)),
            LDA => self.ac = self.load(storage, address),
            LAX => self.ac = self.load(storage, self.indexed(address)),
            OPR.. if self.instruction & ORDER != SEL => self.operate_of_1962(storage),
            _ => {}
        }
    }

    /// The micro-orders of cycle 1, in the order of their time pulses.
    #[inline(always)]
    fn operate_of_1962(&mut self, storage: &Storage) {
        let instruction = self.instruction;
        let order = instruction & ORDER;
        match order {
            TAC => self.ac |= storage.switches.tac,
            PEN => self.read_pen(),
            TBR => self.mbr |= storage.switches.tbr,
            RPF => self.mbr |= self.pf << PF_SHIFT,
            _ => {}
        }
        if COM.is_in(instruction) {
            self.ac = word::complement(self.ac);
        }
        if XMB.is_in(instruction) {
            self.mbr = xr_to_word(self.xr);
        }
        match instruction & LOGIC {
            ANB => self.mbr &= self.lr,
            ORB => self.mbr |= self.lr,
            _ => {}
        }
        self.exchange(MBL.is_in(instruction), LMB.is_in(instruction));
        if PAD.is_in(instruction) {
            self.partial_add();
        }
        match instruction & SHIFT {
            SHR => self.shift_right(),
            CYR => self.ac = word::cycle_right(self.ac),
            _ => {}
        }
        if order == SPF {
            self.pf = (self.mbr >> PF_SHIFT) & PF_ONES;
        }
        if CRY.is_in(instruction) {
            self.carry();
        }
        if MBX.is_in(instruction) {
            self.xr = word_to_xr(self.mbr);
        }
    }
}
