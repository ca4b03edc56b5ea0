//! The PDP-1's instructions in plain words. The groups are spelled out from their bits.

use super::{Decoded, Field, Role, glossary::Entry, in_turn};
use crate::{program::Program, twin::Code, wording};
use afterglow_asm::dialect;
use afterglow_devices::word::Word;
use afterglow_pdp1::order_code::{
    ADDRESS, CAL, DIS, INDIRECT, IOT, LAW, MUS, OPR, SFT, SKP, code_of, device,
};

const OPERATION: Field = Field::new("operation", 5, Role::Operation);
const I: Field = Field::new("i", 1, Role::Modifier);
/// A flag's or a sense switch's number that stands for all six.
const ALL_SIX: Word = 7;
/// In an in-out transfer, it reverses whether the device is asked to say when it is done.
const BIT_6: Word = 0o4000;

pub fn decode(word: Word, has_muldiv: bool, program: Option<&Program>) -> Decoded {
    let code = Code::Pdp1 { has_muldiv };
    let operand = |name, bits| Field::new(name, bits, Role::Operand);
    let modifier = |name, bits| Field::new(name, bits, Role::Modifier);
    let (gist, rest) = match code_of(word) {
        SKP => (skip(word), vec![I, operand("conditions", 12)]),
        SFT => (shift(word), vec![modifier("kind", 4), operand("places", 9)]),
        LAW => (load_number(word), vec![I, operand("number", 12)]),
        OPR => (operate(word), vec![operand("micro-orders", 13)]),
        IOT => {
            let fields = vec![I, modifier("details", 6), operand("device", 6)];
            (in_out(code, word), fields)
        }
        _ => (
            with_address(code, word, program),
            vec![I, operand("address", 12)],
        ),
    };
    Decoded {
        fields: [vec![OPERATION], rest].concat(),
        gist,
        detail: (code_of(word) == SFT).then(|| "Each 1 in the last nine bits is one place.".into()),
    }
}

fn with_address(code: Code, word: Word, program: Option<&Program>) -> String {
    let has_muldiv = code == Code::Pdp1 { has_muldiv: true };
    let is_indirect = word & INDIRECT != 0;
    let entry = match code_of(word) {
        CAL if is_indirect => Entry::named(code, "jda"),
        MUS if has_muldiv => Entry::named(code, "mul"),
        DIS if has_muldiv => Entry::named(code, "div"),
        operation => Entry::of_word(code, operation << 12),
    };
    let Some(entry) = entry else {
        return "Halts: no instruction has this code.".into();
    };
    let address = wording::place(program, word & ADDRESS);
    if is_indirect && code_of(word) != CAL {
        entry.about(&format!("the address held in {address}"))
    } else {
        entry.about(&address)
    }
}

fn load_number(word: Word) -> String {
    let number = word & ADDRESS;
    let sign = if word & INDIRECT == 0 { "" } else { "−" };
    let decimal = wording::counted(number.into());
    let octal = match number {
        0..8 => String::new(),
        _ => format!(", which is {sign}{number:o} in octal"),
    };
    format!("Loads AC with the number {sign}{decimal}{octal}.")
}

/// The words for the bits that are set, in the table's order.
fn chosen(word: Word, table: &[(Word, &str)]) -> Vec<String> {
    let present = table.iter().filter(|&&(bit, _)| word & bit != 0);
    present.map(|&(_, words)| words.into()).collect()
}

fn skip(word: Word) -> String {
    const TESTS_OVERFLOW: Word = 0o1000;
    let mut conditions = chosen(
        word,
        &[
            (0o0100, "AC is +0"),
            (0o0200, "AC is positive"),
            (0o0400, "AC is negative"),
            (TESTS_OVERFLOW, "there has been no overflow"),
            (0o2000, "IO is positive"),
        ],
    );
    match (word >> 3) & 7 {
        0 => {}
        ALL_SIX => conditions.push("every sense switch is off".into()),
        number => conditions.push(format!("sense switch {number} is off")),
    }
    match word & 7 {
        0 => {}
        ALL_SIX => conditions.push("every flag is clear".into()),
        number => conditions.push(format!("flag {number} is clear")),
    }
    let any = conditions.join(" or ");
    let test = match (conditions.is_empty(), word & INDIRECT != 0) {
        (true, false) => "Never skips, since it names no condition.".into(),
        (true, true) => "Always skips the next instruction.".into(),
        (false, false) => format!("Skips the next instruction if {any}."),
        (false, true) => format!("Skips the next instruction unless {any}."),
    };
    match word & TESTS_OVERFLOW {
        0 => test,
        _ => format!("{test} It forgets any overflow."),
    }
}

fn shift(word: Word) -> String {
    const KEEPS_SIGN: Word = 0o4000;
    const COUNT: Word = 0o0777;
    let registers = match word & 0o3000 {
        0o1000 => "AC",
        0o2000 => "IO",
        0o3000 => "AC and IO together",
        _ => return "Does nothing: this shift names no register.".into(),
    };
    let direction = if word & INDIRECT == 0 {
        "left"
    } else {
        "right"
    };
    let places = match (word & COUNT).count_ones() {
        1 => "1 place".into(),
        count => format!("{count} places"),
    };
    match word & KEEPS_SIGN {
        0 => format!("Rotates {registers} {places} {direction}."),
        _ => format!("Shifts {registers} {places} {direction}, and keeps the sign."),
    }
}

fn operate(word: Word) -> String {
    const SETS_FLAG: Word = 0o0010;
    let mut steps = chosen(
        word,
        &[
            (0o0200, "clears AC"),
            (0o4000, "clears IO"),
            (0o2000, "ors the test word into AC"),
            (0o0100, "ors PC into AC"),
        ],
    );
    let verb = if word & SETS_FLAG == 0 {
        "clears"
    } else {
        "sets"
    };
    match word & 7 {
        0 => {}
        ALL_SIX => steps.push(format!("{verb} every flag")),
        number => steps.push(format!("{verb} flag {number}")),
    }
    steps.extend(chosen(
        word,
        &[(0o1000, "complements AC"), (0o0400, "halts")],
    ));
    in_turn(&steps)
}

/// The assembler's name for the device that an in-out transfer is for, with that name's value.
fn device_order(word: Word) -> Option<(&'static str, Word)> {
    let is_for_device = |&(_, value): &(&str, Word)| {
        let fits = value & BIT_6 == 0 || word & BIT_6 != 0;
        code_of(value) == IOT && device::of(value) == device::of(word) && fits
    };
    let orders = dialect::PDP1.symbols().filter(is_for_device);
    orders.max_by_key(|&(_, value)| value)
}

/// An in-out transfer goes by its device's name, as in `dpy-i 300`, even where the bits of
/// another's name would add up to it.
pub fn in_out_source(word: Word) -> Option<String> {
    if code_of(word) != IOT {
        return None;
    }
    let (name, value) = device_order(word).unwrap_or(("iot", IOT << 12));
    let wait = match (word & INDIRECT != 0, value & INDIRECT != 0) {
        (true, false) => " i",
        (false, true) => "-i",
        _ => "",
    };
    Some(match word & ADDRESS & !value {
        0 => format!("{name}{wait}"),
        rest => format!("{name}{wait} {rest:o}"),
    })
}

fn in_out(code: Code, word: Word) -> String {
    const CONTROL_BOXES: Word = 0o11;
    const EXTEND_MODE: Word = 0o74;
    let waits = word & INDIRECT != 0;
    let device = device::of(word);
    let name = device_order(word).map(|(name, _)| name);
    let action = match (device, name.and_then(|name| Entry::named(code, name))) {
        (0, _) if waits => return "Waits until a device that was started earlier is done.".into(),
        (0, _) => return "Does nothing: it names no device.".into(),
        (CONTROL_BOXES, _) => "Ors the control boxes' buttons into IO.".into(),
        (_, Some(entry)) => entry.about(""),
        (_, None) => format!("Signals device {device:o}, which is not fitted."),
    };
    match (waits, word & BIT_6 != 0) {
        (true, false) => format!("{action} Then it waits until the device is done."),
        (true, true) => format!("{action} Then it waits for a device that was started earlier."),
        (false, true) if device != EXTEND_MODE => {
            format!("{action} It goes straight on, and the device will say when it is done.")
        }
        (false, _) => action,
    }
}
