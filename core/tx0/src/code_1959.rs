//! The order code of 1956-59: `sto`, `add`, `trn`, and the micro-orders of `opr`.

use crate::{
    Tx0,
    control::Phase,
    in_out::{Device, Wait},
    processor::{Processor, Storage},
};
use afterglow_devices::word::{self, SIGN, Word};

const ADDRESS: Word = 0o7777;

/// The field that holds `ios`, `hlt` and the orders for user equipment.
const CONTROL: Word = 0o030000;
const IOS: Word = 0o020000;
const HLT: Word = 0o030000;

const MICRO_ORDERS_OF_CYCLE_1: Word = 0o000777;

#[inline(always)]
pub fn halts(instruction: Word) -> bool {
    instruction & (0o600000 | CONTROL) == 0o600000 | HLT
}

#[inline(always)]
pub fn starts_device(operate: Word) -> bool {
    operate & 0o037000 != 0
}

impl Processor {
    #[inline(always)]
    pub(crate) fn cycle_0_of_1959(&mut self) -> Phase {
        let instruction = self.instruction;
        match instruction >> 16 {
            2 if word::is_negative(self.ac) => {
                self.pc = instruction & ADDRESS;
                Phase::Fetch
            }
            3 => {
                if instruction & 0o100000 != 0 {
                    self.ac &= 0o000777; // cll
                }
                if instruction & 0o040000 != 0 {
                    self.ac &= 0o777000; // clr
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
    pub(crate) fn cycle_1_of_1959(&mut self, storage: &mut Storage) {
        let address = self.instruction & ADDRESS;
        match self.instruction >> 16 {
            0 => self.store(storage, address, self.ac),
            1 => self.ac = word::add(self.ac, self.load(storage, address)),
            2 => {}
            // With no order to load AC, programs are full of `cla`, which cycle 0 has finished.
            _ if self.instruction & MICRO_ORDERS_OF_CYCLE_1 == 0 => self.mbr = 0,
            _ => self.operate_of_1959(storage),
        }
    }

    /// The micro-orders of cycle 1, in the order of their time pulses.
    #[inline(always)]
    fn operate_of_1959(&mut self, storage: &Storage) {
        let instruction = self.instruction;
        match instruction & 0o104 {
            0o100 => self.read_pen(),
            0o004 => self.ac |= storage.switches.tac,
            _ => {}
        }
        self.mbr = match instruction & 0o003 {
            0o001 => self.ac, // amb
            0o003 => storage.switches.tbr,
            _ => 0,
        };
        if instruction & 0o040 != 0 {
            self.ac = word::complement(self.ac);
        }
        self.exchange(instruction & 0o600 == 0o200, instruction & 0o003 == 0o002);
        match instruction & 0o600 {
            0o400 => self.shift_right(),
            0o600 => self.ac = word::cycle_right(self.ac),
            _ => {}
        }
        if instruction & 0o020 != 0 {
            self.ac ^= self.mbr; // pad
        }
        if instruction & 0o010 != 0 {
            self.carry();
        }
    }

    // The later order code kept these four.

    /// The pen goes to AC bit 0. The light gun, which is not attached, goes to bit 1.
    #[inline(always)]
    pub(crate) fn read_pen(&mut self) {
        self.ac = (self.ac & 0o177777) | if self.lp1 { SIGN } else { 0 };
        self.lp1 = false;
    }

    /// Both transfers share a time pulse, so together they exchange MBR and LR.
    #[inline(always)]
    pub(crate) fn exchange(&mut self, mbr_to_lr: bool, lr_to_mbr: bool) {
        let (mbr, lr) = (self.mbr, self.lr);
        if mbr_to_lr {
            self.lr = mbr;
        }
        if lr_to_mbr {
            self.mbr = lr;
        }
    }

    #[inline(always)]
    pub(crate) fn shift_right(&mut self) {
        self.ac = (self.ac >> 1) | (self.ac & SIGN);
    }

    /// Completes the addition that a partial add began; it is also defined alone.
    #[inline(always)]
    pub(crate) fn carry(&mut self) {
        self.ac = word::add(self.ac ^ self.mbr, self.mbr);
    }
}

impl Tx0 {
    pub(crate) fn start_device_of_1959(&mut self) -> Phase {
        let device = Device::numbered(self.cpu.instruction >> 9 & 7);
        match (self.cpu.instruction & CONTROL, device) {
            (IOS, Some(device)) | (0, Some(device @ Device::Reader { .. })) => {
                self.use_device(device)
            }
            (IOS, None) => Phase::InOutStop(match self.unawaited.take() {
                Some(done) => Wait::Time(done.saturating_sub(self.cpu.now)),
                None => Wait::Forever,
            }),
            (0, Some(device)) => {
                self.unawaited = Some(self.cpu.now + self.send(device));
                Phase::Execute
            }
            _ => Phase::Execute,
        }
    }
}
