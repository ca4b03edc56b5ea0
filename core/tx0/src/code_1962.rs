//! The order code of 1962: five bits of operation, an index register, and new micro-orders.

use crate::{
    Tx0,
    control::Phase,
    in_out::{Device, Wait},
    processor::{CYCLE, Processor, Storage},
};
use afterglow_devices::word::{self, ONES, SIGN, Word};

const ADDRESS: Word = 0o17777;
const OPERATION: Word = 0o760000;
const OPERATE: Word = 0o600000;

const XR_SIGN: Word = 0o20000;
pub const XR_ONES: Word = 0o37777;

/// Bits 4-8 of an operate instruction choose one of these orders.
const ORDER: Word = 0o037000;
const TAC: Word = 0o001000;
const TBR: Word = 0o002000;
const PEN: Word = 0o003000;
const SEL: Word = 0o004000;
const RPF: Word = 0o006000;
const SPF: Word = 0o007000;
const IN_OUT: Word = 0o020000;
const TYP: Word = 0o025000;
const HLT: Word = 0o030000;
const CLL: Word = 0o031000;
const CLR: Word = 0o032000;

#[inline(always)]
fn narrow(word: Word) -> Word {
    (word & ADDRESS) | (word & SIGN) >> 4
}

#[inline(always)]
fn widen(xr: Word) -> Word {
    if xr & XR_SIGN == 0 {
        xr
    } else {
        xr | OPERATION
    }
}

#[inline(always)]
pub fn halts(instruction: Word) -> bool {
    instruction & (OPERATE | ORDER) == OPERATE | HLT
}

#[inline(always)]
pub fn starts_device(operate: Word) -> bool {
    operate & 0o030000 == IN_OUT
}

impl Processor {
    #[inline(always)]
    fn indexed(&self, address: Word) -> Word {
        word::add_in(14, address, self.xr) & ADDRESS
    }

    #[inline(always)]
    pub(crate) fn cycle_0_of_1962(&mut self) -> Phase {
        let address = self.instruction & ADDRESS;
        self.pc = match self.instruction & OPERATION {
            0o400000 if word::is_negative(self.ac) => address, // trn
            0o420000 if matches!(self.ac, 0 | ONES) => address, // tze
            0o440000 => {
                self.xr = self.pc; // tsx
                address
            }
            0o460000 if !matches!(self.xr, 0 | XR_ONES) => {
                self.xr = if self.xr & XR_SIGN == 0 {
                    self.xr - 1
                } else {
                    self.xr + 1
                }; // tix
                address
            }
            0o500000 => address,               // tra
            0o520000 => self.indexed(address), // trx
            OPERATE.. => return self.begin_operate(),
            _ => return Phase::Execute,
        };
        Phase::Fetch
    }

    #[inline(always)]
    fn begin_operate(&mut self) -> Phase {
        let instruction = self.instruction;
        match instruction & ORDER {
            CLL => self.ac &= 0o000777,
            CLR => self.ac &= 0o777000,
            _ => {}
        }
        self.mbr = if instruction & 0o040000 != 0 {
            self.ac
        } else {
            0
        }; // amb
        if instruction & 0o100000 != 0 {
            self.ac = 0; // cla
        }
        if starts_device(instruction) {
            Phase::StartDevice
        } else {
            Phase::Execute
        }
    }

    #[inline(always)]
    pub(crate) fn cycle_1_of_1962(&mut self, storage: &mut Storage) {
        let address = self.instruction & ADDRESS;
        match self.instruction & OPERATION {
            0o000000 => self.store(storage, address, self.ac), // sto
            0o020000 => self.store(storage, self.indexed(address), self.ac), // stx
            0o040000 => {
                self.now += CYCLE; // sxa
                self.store(
                    storage,
                    address,
                    (self.read(storage, address) & OPERATION) | (self.xr & ADDRESS),
                );
            }
            0o060000 => {
                self.now += CYCLE; // ado
                self.ac = word::add(self.read(storage, address), 1);
                self.store(storage, address, self.ac);
            }
            0o100000 => self.store(storage, address, self.lr), // slr
            0o120000 => self.store(storage, self.indexed(address), self.lr), // slx
            0o140000 => self.store(storage, address, 0),       // stz
            0o200000 => self.ac = word::add(self.ac, self.load(storage, address)), // add
            0o220000 => self.ac = word::add(self.ac, self.load(storage, self.indexed(address))), // adx
            0o240000 => self.xr = narrow(self.load(storage, address)), // ldx
            0o260000 => self.xr = word::add_in(14, self.xr, narrow(self.load(storage, address))), // aux
            0o300000 => self.lr = self.load(storage, address), // llr
            0o320000 => self.lr = self.load(storage, self.indexed(address)), // llx
            0o340000 => self.ac = self.load(storage, address), // lda
            0o360000 => self.ac = self.load(storage, self.indexed(address)), // lax
            // Under sel the low nine bits command a magnetic tape, and are not micro-orders.
            OPERATE.. if self.instruction & ORDER != SEL => self.operate_of_1962(storage),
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
            RPF => self.mbr |= self.pf << 8,
            _ => {}
        }
        if instruction & 0o040 != 0 {
            self.ac = word::complement(self.ac);
        }
        if instruction & 0o500 == 0o100 {
            self.mbr = widen(self.xr); // xmb
        }
        match instruction & 0o007 {
            0o007 => self.mbr &= self.lr, // anb
            0o005 => self.mbr |= self.lr, // orb
            _ => {}
        }
        self.exchange(instruction & 0o600 == 0o200, instruction & 0o006 == 0o002);
        if instruction & 0o020 != 0 {
            self.ac ^= self.mbr; // pad
        }
        match instruction & 0o700 {
            0o400 => self.shift_right(),
            0o600 => self.ac = word::cycle_right(self.ac),
            _ => {}
        }
        if order == SPF {
            self.pf = self.mbr >> 8 & 0o77;
        }
        if instruction & 0o010 != 0 {
            self.carry();
        }
        if instruction & 0o005 == 0o001 {
            self.xr = narrow(self.mbr); // mbx
        }
    }
}

impl Tx0 {
    pub(crate) fn start_device_of_1962(&mut self) -> Phase {
        match Device::numbered(self.cpu.instruction >> 9 & 7) {
            Some(device) => self.use_device(device),
            None if self.cpu.instruction & ORDER == TYP => Phase::InOutStop(Wait::Key),
            None => Phase::Execute, // cpy, with no magnetic tape attached
        }
    }
}
