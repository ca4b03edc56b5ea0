//! Which way words travel for each instruction. It says nothing of their values, which only the
//! machine knows.

use crate::twin::Code;
use afterglow_devices::word::Word;
use afterglow_pdp1::order_code as pdp1;

/// A place in the processor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Register {
    Pc,
    /// The instruction under way.
    Instruction,
    /// The address that it works on.
    Address,
    Ac,
    Io,
    Lr,
    Xr,
}

/// How an instruction may change which one comes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Onward,
    Skip,
    Jump,
    /// A jump that leaves the way back in this register.
    Call(Register),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Traffic {
    /// Where its operand goes, if it reads one.
    pub reads_into: Option<Register>,
    /// Where its operand comes from, if it writes one.
    pub writes_from: Option<Register>,
    pub flow: Flow,
}

impl Traffic {
    const NONE: Self = Self {
        reads_into: None,
        writes_from: None,
        flow: Flow::Onward,
    };

    pub fn of(code: Code, instruction: Word) -> Self {
        match code {
            Code::Tx0Of1959 => of_1959(instruction),
            Code::Tx0Of1962 => of_1962(instruction),
            Code::Pdp1 { has_muldiv } => of_pdp1(instruction, has_muldiv),
        }
    }

    pub fn has_operand(self) -> bool {
        self.reads_into.is_some() || self.writes_from.is_some()
    }

    fn reads(mut self, register: Register) -> Self {
        self.reads_into = Some(register);
        self
    }

    fn writes(mut self, register: Register) -> Self {
        self.writes_from = Some(register);
        self
    }

    fn may(mut self, flow: Flow) -> Self {
        self.flow = flow;
        self
    }
}

fn of_1959(instruction: Word) -> Traffic {
    let it = Traffic::NONE;
    match instruction & 0o600000 {
        0o000000 => it.writes(Register::Ac),
        0o200000 => it.reads(Register::Ac),
        0o400000 => it.may(Flow::Jump),
        _ => it,
    }
}

fn of_1962(instruction: Word) -> Traffic {
    use Register::*;
    let it = Traffic::NONE;
    // By the word's first two octal digits.
    match (instruction >> 12) & 0o76 {
        0o00 | 0o02 => it.writes(Ac),
        0o04 => it.writes(Xr),
        0o06 => it.reads(Ac).writes(Ac),
        0o10 | 0o12 => it.writes(Lr),
        0o14 => it.writes(Instruction),
        0o20 | 0o22 | 0o34 | 0o36 => it.reads(Ac),
        0o24 | 0o26 => it.reads(Xr),
        0o30 | 0o32 => it.reads(Lr),
        0o44 => it.may(Flow::Call(Xr)),
        0o40 | 0o42 | 0o46 | 0o50 | 0o52 | 0o54 => it.may(Flow::Jump),
        _ => it,
    }
}

fn of_pdp1(instruction: Word, has_muldiv: bool) -> Traffic {
    use Register::*;
    use pdp1::*;
    let it = Traffic::NONE;
    match code_of(instruction) {
        DIS if has_muldiv => it.reads(Ac).may(Flow::Skip),
        AND | IOR | XOR | LAC | ADD | SUB | MUS | DIS => it.reads(Ac),
        LIO => it.reads(Io),
        DAC | DAP | DIP => it.writes(Ac),
        DIO => it.writes(Io),
        DZM => it.writes(Instruction),
        IDX => it.reads(Ac).writes(Ac),
        ISP => it.reads(Ac).writes(Ac).may(Flow::Skip),
        SAD | SAS => it.reads(Ac).may(Flow::Skip),
        CAL => it.writes(Ac).may(Flow::Call(Ac)),
        JMP => it.may(Flow::Jump),
        JSP => it.may(Flow::Call(Ac)),
        SKP => it.may(Flow::Skip),
        _ => it,
    }
}
