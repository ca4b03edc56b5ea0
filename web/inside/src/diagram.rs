//! The boxes in the picture of an instruction: the processor's registers, and a few words of memory.

use crate::{
    meaning,
    program::Program,
    traffic::Register,
    twin::{Code, Cycle, Twin},
    wording,
};
use afterglow_devices::word::Word;
use serde::Serialize;
use tsify::Tsify;

/// How many words of memory are shown.
const CELLS: usize = 5;
/// The index register is a sign and 13 bits.
const XR_BITS: u32 = 14;

/// Somewhere that a word can be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Location {
    Register(Register),
    Memory(u32),
}

impl Location {
    /// What its box is known by: `AC`, or an address in octal.
    pub fn name(self) -> String {
        match self {
            Self::Memory(address) => format!("{address:o}"),
            Self::Register(register) => names_of(register).0.into(),
        }
    }
}

/// Its short name, and what that stands for.
fn names_of(register: Register) -> (&'static str, &'static str) {
    match register {
        Register::Pc => ("PC", "program counter"),
        Register::Instruction => ("Instruction", ""),
        Register::Address => ("Address", ""),
        Register::Ac => ("AC", "accumulator"),
        Register::Io => ("IO", "in-out register"),
        Register::Lr => ("LR", "live register"),
        Register::Xr => ("XR", "index register"),
    }
}

/// The registers that hold a program's own numbers.
pub fn working_registers(code: Code) -> &'static [Register] {
    match code {
        Code::Tx0Of1959 => &[Register::Ac, Register::Lr],
        Code::Tx0Of1962 => &[Register::Ac, Register::Lr, Register::Xr],
        Code::Pdp1 { .. } => &[Register::Ac, Register::Io],
    }
}

/// What a register of the console's holds.
pub fn held(twin: &Twin, register: Register) -> Word {
    twin.register(&names_of(register).0.to_ascii_lowercase())
        .unwrap_or(0)
}

/// What a working register's word is as a number.
pub fn number_in(register: Register, word: Word) -> String {
    match register {
        Register::Xr => wording::signed_in(XR_BITS, word),
        _ => wording::signed(word),
    }
}

/// A register, or a word of memory.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Holder {
    /// Such as `AC`; or an address, in octal.
    pub name: String,
    /// What that stands for; or the address's label.
    pub about: String,
    /// Its contents in octal, unless it has had none yet.
    pub digits: String,
    /// The same as a number, an instruction or a label.
    pub reading: String,
    /// Words of memory are left out between the one before and this.
    pub follows_gap: bool,
}

/// The machine at one stage of an instruction.
#[derive(Clone)]
pub struct Diagram<'a> {
    pub program: Option<&'a Program>,
    /// For its memory and its working registers.
    pub twin: &'a Twin,
    pub pc: u32,
    pub instruction: Option<Word>,
    pub address: Option<u32>,
    /// Where the instruction is.
    pub origin: u32,
    /// The other words that it uses, each with the cycle that does.
    pub used: Vec<(Cycle, u32)>,
}

impl Diagram<'_> {
    pub fn registers(&self) -> Vec<Holder> {
        let code = self.twin.code();
        let as_address = |address: u32| (format!("{address:o}"), self.label_of(address));
        let as_instruction = |word| {
            (
                format!("{word:06o}"),
                meaning::source(code, word, self.program),
            )
        };
        let mut contents = vec![
            (Register::Pc, Some(as_address(self.pc))),
            (Register::Instruction, self.instruction.map(as_instruction)),
            (Register::Address, self.address.map(as_address)),
        ];
        for &register in working_registers(code) {
            let word = held(self.twin, register);
            contents.push((
                register,
                Some((format!("{word:06o}"), number_in(register, word))),
            ));
        }
        let holder = |(register, content): (Register, Option<(String, String)>)| {
            let (name, about) = names_of(register);
            let (digits, reading) = content.unwrap_or_default();
            Holder {
                name: name.into(),
                about: about.into(),
                digits,
                reading,
                follows_gap: false,
            }
        };
        contents.into_iter().map(holder).collect()
    }

    /// The instruction and what follows it, and then the words that it uses.
    pub fn cells(&self) -> Vec<Holder> {
        let mut addresses = vec![self.origin];
        let in_turn = self.used.iter().map(|&(_, address)| address);
        let following = (1..).map(|step| (self.origin + step) % (self.twin.last_address() + 1));
        for address in in_turn.chain(following) {
            if addresses.len() == CELLS {
                break;
            }
            if !addresses.contains(&address) {
                addresses.push(address);
            }
        }
        // Those just after the instruction stay with it, in their order.
        addresses.sort_by_key(|address| address.wrapping_sub(self.origin).min(CELLS as u32));

        let mut next = self.origin;
        let cell = |address| {
            let follows_gap = address != next;
            next = address + 1;
            self.cell(address, follows_gap)
        };
        addresses.into_iter().map(cell).collect()
    }

    fn cell(&self, address: u32, follows_gap: bool) -> Holder {
        let word = self.twin.word(address);
        let last_use = self.used.iter().rfind(|&&(_, used)| used == address);
        let reading = match last_use.filter(|_| address != self.origin) {
            Some((Cycle::Execute(_), _)) => wording::signed(word),
            Some((Cycle::Defer, _)) => "address".into(),
            _ => meaning::source(self.twin.code(), word, self.program),
        };
        Holder {
            name: Location::Memory(address).name(),
            about: self.label_of(address),
            digits: format!("{word:06o}"),
            reading,
            follows_gap,
        }
    }

    fn label_of(&self, address: u32) -> String {
        self.program
            .and_then(|program| program.name_of(address))
            .unwrap_or_default()
    }
}
