//! The TX-0's instructions in plain words, in both order codes.
//!
//! The micro-orders are in the order of their time pulses, as in `core/tx0`, which cites the memos.

use super::{Decoded, Field, Role, glossary::Entry, in_turn};
use crate::{program::Program, twin::Code, wording};
use afterglow_devices::word::Word;

const OPERATE: Word = 0o600000;
const OPERATION_OF_1962: Word = 0o760000;
/// In the 1962 code, bits 4 to 8 choose one order.
const ORDER: Word = 0o037000;
/// With this order, the low nine bits are a command for the magnetic tape.
const SELECT_TAPE: Word = 0o004000;
const TAPE_COMMAND: Word = 0o000777;

/// It happens if the bits of a mask hold a value.
type MicroOrder = (Word, Word, &'static str);

/// Where two orders come to one plain thing, such as an addition, they have one line.
const OF_1959: &[MicroOrder] = &[
    (0o140000, 0o140000, "clears AC"),
    (0o140000, 0o100000, "clears AC's left half"),
    (0o140000, 0o040000, "clears AC's right half"),
    (0o030000, 0o010000, "signals a user's own equipment"),
    (0o017000, 0o001000, "reads a line of tape into AC"),
    (0o017000, 0o002000, "lights the point in AC"),
    (0o017000, 0o003000, "reads three lines of tape into AC"),
    (0o017000, 0o004000, "types the character in AC"),
    (0o017000, 0o006000, "punches six holes from AC"),
    (
        0o017000,
        0o007000,
        "punches six holes from AC and the seventh",
    ),
    (0o030000, 0o020000, "waits for the device"),
    (0o104, 0o100, "reads the light pen into AC's sign"),
    (0o104, 0o004, "ors the TAC switches into AC"),
    (0o003, 0o001, "copies AC to MBR"),
    (0o003, 0o003, "copies the TBR switches to MBR"),
    (0o040, 0o040, "complements AC"),
    (0o603, 0o200, "clears LR"),
    (0o603, 0o202, "moves LR to MBR and clears LR"),
    (0o601, 0o201, "copies MBR to LR"),
    (0o203, 0o002, "copies LR to MBR"),
    (0o603, 0o602, "copies LR to MBR"),
    (0o600, 0o400, "shifts AC right"),
    (0o600, 0o600, "rotates AC right"),
    (0o030, 0o030, "adds MBR to AC"),
    (0o030, 0o020, "exclusive-ors MBR into AC"),
    (0o030, 0o010, "adds the carries from MBR"),
    (0o030000, 0o030000, "halts"),
];

const OF_1962: &[MicroOrder] = &[
    (ORDER, 0o031000, "clears AC's left half"),
    (ORDER, 0o032000, "clears AC's right half"),
    (0o040000, 0o040000, "copies AC to MBR"),
    (0o100000, 0o100000, "clears AC"),
    (0o030000, 0o010000, "signals a user's own equipment"),
    (
        ORDER,
        SELECT_TAPE,
        "commands the magnetic tape, which is not fitted",
    ),
    (
        ORDER,
        0o020000,
        "copies LR to or from the magnetic tape, which is not fitted",
    ),
    (ORDER, 0o021000, "reads a line of tape into AC"),
    (ORDER, 0o022000, "lights the point in AC"),
    (ORDER, 0o023000, "reads three lines of tape into AC"),
    (ORDER, 0o024000, "types the character in AC"),
    (ORDER, 0o025000, "waits for a key"),
    (ORDER, 0o026000, "punches six holes from AC"),
    (ORDER, 0o027000, "punches six holes from AC and the seventh"),
    (ORDER, 0o001000, "ors the TAC switches into AC"),
    (ORDER, 0o003000, "reads the light pen into AC's sign"),
    (ORDER, 0o002000, "ors the TBR switches into MBR"),
    (ORDER, 0o006000, "ors the flags into MBR"),
    (0o040, 0o040, "complements AC"),
    (0o500, 0o100, "copies XR to MBR"),
    (0o007, 0o007, "ands LR into MBR"),
    (0o007, 0o005, "ors LR into MBR"),
    (0o606, 0o202, "exchanges MBR and LR"),
    (0o602, 0o200, "copies MBR to LR"),
    (0o606, 0o206, "copies MBR to LR"),
    (0o206, 0o002, "copies LR to MBR"),
    (0o606, 0o602, "copies LR to MBR"),
    (0o430, 0o030, "adds MBR to AC"),
    (0o030, 0o020, "exclusive-ors MBR into AC"),
    (0o430, 0o430, "exclusive-ors MBR into AC"),
    (0o700, 0o400, "shifts AC right"),
    (0o700, 0o600, "rotates AC right"),
    (ORDER, 0o007000, "sets the flags from MBR"),
    (0o030, 0o010, "adds the carries from MBR"),
    (0o430, 0o430, "adds the carries from MBR"),
    (0o005, 0o001, "copies MBR to XR"),
    (ORDER, 0o030000, "halts"),
];

/// What an operate instruction does, step by step.
pub fn micro_orders(code: Code, word: Word) -> Vec<&'static str> {
    let (table, word) = match code {
        Code::Tx0Of1959 => (OF_1959, word),
        _ if word & ORDER == SELECT_TAPE => (OF_1962, word & !TAPE_COMMAND),
        _ => (OF_1962, word),
    };
    let present = table
        .iter()
        .filter(|&&(mask, value, _)| word & mask == value);
    present.map(|&(_, _, words)| words).collect()
}

pub fn decode(code: Code, word: Word, program: Option<&Program>) -> Decoded {
    if word >= OPERATE {
        return operate(code, word);
    }
    let (operation, fields) = match code {
        Code::Tx0Of1959 => (word & OPERATE, fields("op", 2, "address")),
        _ => (word & OPERATION_OF_1962, fields("operation", 5, "address")),
    };
    let address = wording::place(program, word & code.dialect().last_address);
    let gist = match Entry::of_word(code, operation) {
        Some(entry) => entry.about(&address),
        None => "Does nothing: no instruction has this code.".into(),
    };
    Decoded {
        fields,
        gist,
        detail: None,
    }
}

fn operate(code: Code, word: Word) -> Decoded {
    let orders = micro_orders(code, word);
    let fields = fields("op", 2, "micro-orders");
    match Entry::of_word(code, word).filter(|_| orders.len() > 1) {
        Some(entry) => Decoded {
            fields,
            gist: entry.about(""),
            detail: Some(format!("Step by step, it {}.", orders.join(", then "))),
        },
        None => Decoded {
            fields,
            gist: in_turn(&orders),
            detail: None,
        },
    }
}

fn fields(operation: &'static str, bits: u8, rest: &'static str) -> Vec<Field> {
    vec![
        Field::new(operation, bits, Role::Operation),
        Field::new(rest, 18 - bits, Role::Operand),
    ]
}
