//! The parts of an instruction, and the names of their values.
//!
//! | Bits | Hold |
//! |---|---|
//! | 0 to 4 | The operation |
//! | 5 | [`INDIRECT`] |
//! | 6 to 17 | An [`ADDRESS`]; or, from [`SKP`] on, the details of the operation |
//!
//! An operation's code is written as the first two octal digits of its word, so it is always even.

use afterglow_devices::word::Word;

/// An address within a bank.
pub const ADDRESS: Word = 0o7777;
/// Bit 5. Where there is no address it inverts a skip, negates a `law`, or makes an `iot` wait.
pub const INDIRECT: Word = 0o10000;

/// The code of an instruction's operation.
#[inline(always)]
pub fn code_of(instruction: Word) -> Word {
    (instruction >> 12) & 0o76
}

/// Logical and.
pub const AND: Word = 0o02;
/// Inclusive or.
pub const IOR: Word = 0o04;
/// Exclusive or.
pub const XOR: Word = 0o06;
/// Execute the word at the address.
pub const XCT: Word = 0o10;
/// Call the subroutine at 100. With [`INDIRECT`] it is `jda`, which calls one at its address.
pub const CAL: Word = 0o16;
/// Load AC.
pub const LAC: Word = 0o20;
/// Load IO.
pub const LIO: Word = 0o22;
/// Deposit AC.
pub const DAC: Word = 0o24;
/// Deposit AC's address part.
pub const DAP: Word = 0o26;
/// Deposit AC's instruction part.
pub const DIP: Word = 0o30;
/// Deposit IO.
pub const DIO: Word = 0o32;
/// Deposit zero in memory.
pub const DZM: Word = 0o34;
/// Add.
pub const ADD: Word = 0o40;
/// Subtract.
pub const SUB: Word = 0o42;
/// Index: add one to a word, and leave the sum in AC too.
pub const IDX: Word = 0o44;
/// Index, and skip if the sum is positive.
pub const ISP: Word = 0o46;
/// Skip if AC and the word differ.
pub const SAD: Word = 0o50;
/// Skip if AC and the word are the same.
pub const SAS: Word = 0o52;
/// Multiply step; or, with the Type 10 option, `mul`.
pub const MUS: Word = 0o54;
/// Divide step; or, with the Type 10 option, `div`.
pub const DIS: Word = 0o56;
/// Jump.
pub const JMP: Word = 0o60;
/// Jump, and save PC in AC.
pub const JSP: Word = 0o62;
/// The skip group.
pub const SKP: Word = 0o64;
/// The shift group.
pub const SFT: Word = 0o66;
/// Load AC with the address part itself.
pub const LAW: Word = 0o70;
/// In-out transfer.
pub const IOT: Word = 0o72;
/// The operate group.
pub const OPR: Word = 0o76;

/// The later PDP-1D's `lch`, `dch`, `tad` and special operate group. Here they halt, as code 0 does.
pub const PDP1D_CODES: [Word; 4] = [0o12, 0o14, 0o36, 0o74];

/// The devices that an `iot` may name.
pub mod device {
    use super::Word;

    /// The number of the device that an `iot` names.
    #[inline(always)]
    pub fn of(instruction: Word) -> Word {
        instruction & 0o77
    }

    /// Whether this machine knows a device. An `iot` for any other starts nothing.
    pub fn is_fitted(device: Word) -> bool {
        matches!(
            device,
            NONE | RPA
                | RPB
                | TYO
                | TYI
                | PPA
                | PPB
                | DPY
                | BOXES
                | RRB
                | CKS
                | LSM
                | ESM
                | CBS
                | EXTEND
        )
    }

    /// No device: the `iot` only waits.
    pub(crate) const NONE: Word = 0o00;
    /// Read paper tape, alphanumeric: one line.
    pub(crate) const RPA: Word = 0o01;
    /// Read paper tape, binary: one word.
    pub(crate) const RPB: Word = 0o02;
    /// Type out.
    pub(crate) const TYO: Word = 0o03;
    /// Type in.
    pub(crate) const TYI: Word = 0o04;
    /// Punch paper tape, alphanumeric: the low eight bits of IO.
    pub(crate) const PPA: Word = 0o05;
    /// Punch paper tape, binary: the high six bits of IO.
    pub(crate) const PPB: Word = 0o06;
    /// Display a point.
    pub(crate) const DPY: Word = 0o07;
    /// Read Spacewar's control boxes.
    pub(crate) const BOXES: Word = 0o11;
    /// Read the reader's buffer.
    pub(crate) const RRB: Word = 0o30;
    /// Check status.
    pub(crate) const CKS: Word = 0o33;
    /// Leave sequence break mode.
    pub(crate) const LSM: Word = 0o54;
    /// Enter sequence break mode.
    pub(crate) const ESM: Word = 0o55;
    /// Clear the break that is in progress.
    pub(crate) const CBS: Word = 0o56;
    /// `lem`, which leaves extend mode; or, with bit 6, `eem`, which enters it.
    pub(crate) const EXTEND: Word = 0o74;
}
