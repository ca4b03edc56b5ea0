//! The TX-0's two order codes, and its standard binary tape.
//!
//! The tape's format is that of the two surviving tapes in Open SIMH. The language's details are a
//! guess: they are those of its descendant on the PDP-1, in the Flexowriter's characters.

use super::{definition::Dialect, punch::Punch};
use crate::part::{Block, Part};
use afterglow_devices::{
    charset::FLEXOWRITER,
    tape::tx0::{BLANK, lines_of},
    word::{self, Word},
};
use alloc::{vec, vec::Vec};

const STO: Word = 0o000000;
const ADD: Word = 0o200000;
const TRN: Word = 0o400000;
const OPR: Word = 0o600000;
/// The operation in the 1962 code.
const OPERATION: Word = 0o760000;

/// The TX-0 with its first four instructions.
pub static TX0_1959: Dialect = Dialect {
    model: "tx0-1959",
    last_address: 0o7777,
    mnemonic_table: "
        sto 000000  add 200000  trn 400000  opr 600000  nop 600000  hlt 630000
        cll 700000  clr 640000  cla 740000  clc 740040  cal 740200  lro 600200
        com 600040  amz 600051  cyr 600600  cyl 600031  shr 600400  cry 600012
        lac 740022  alr 600201  ala 600221  alc 600261  lpd 600022  lad 600032
        pen 600100  tac 740004  tbr 740023  dis 622000  dsa 622021  dsc 622061
        prt 624000  pnt 624600  pna 624021  pnc 624061  ios 620000
        p6s 766000  p6h 626600  p7h 627600  p6a 626021  p7a 627021
        r1c 761000  r3c 763000  r1r 761600  r1l 761031",
    operation: |word| word & OPR,
    ..TX0
};

/// The TX-0 with its enlarged order code.
pub static TX0_1962: Dialect = Dialect {
    model: "tx0-1962",
    last_address: 0o17777,
    mnemonic_table: "
        sto 000000  stx 020000  sxa 040000  ado 060000  slr 100000  slx 120000  stz 140000
        add 200000  adx 220000  ldx 240000  aux 260000  llr 300000  llx 320000  lda 340000
        lax 360000  trn 400000  tze 420000  trz 420000  tsx 440000  tix 460000  tra 500000
        trx 520000  tlv 540000  opr 600000  nop 600000  hlt 630000
        cla 700000  clc 700040  cll 631000  clr 632000  cal 700200  cax 700001
        lro 600200  xro 600001  com 600040  amz 640050  cyr 600600  cyl 640030
        shr 600400  cry 600012  lac 700022  lcc 700062  lal 700012  lar 700622
        lad 600032  lcd 600072  laz 700072  lpd 600022  alr 640200  all 640230
        alo 640220  alc 640260  ial 740222  iad 640232  ana 740027  ora 740025
        anl 640207  orl 640205  ano 740207  anc 740207  oro 740205  axr 640001
        lxr 600003  axo 640021  axc 640061  alx 640031  arx 640601  xac 700120
        xcc 700160  xad 600130  xcd 600170  xal 700110  xlr 600300  ixl 600303
        rax 640203  rxa 700322  rxe 700322  pen 603000  tac 701000  tbr 702020
        rpf 706020  spf 647000  cpf 607000  dis 622000  dso 662020  prt 624000
        pnt 624600  pno 664020  pnc 664060  typ 625000  p6h 626600  p7h 627600
        p6o 666020  p7o 667020  p6s 726000  p6a 726000  p6b 766020  r1c 721000
        r1r 721600  r3c 723000  bsr 604000  rew 604010  cpy 620000  rtb 604004
        rtd 604024  wtb 604014  wtd 604034",
    ..TX0
};

/// What the two share.
const TX0: Dialect = Dialect {
    model: "",
    last_address: 0,
    mnemonic_table: "",
    origin: 0o20,
    operation: |word| (word & OPERATION).min(OPR),
    has_address: |word| word < OPR,
    orders_with_number: "opr",
    composes: false,
    // The Flexowriter's bar did the work of the later slash.
    slashes: &['|', '/'],
    charset: &FLEXOWRITER,
    // Each `pnt` cycles the next character into the bits that are typed.
    place_character: |code, place| word::spread_thirds(code) << place,
    input_routine: include_str!("tx0-input.mac"),
    punch,
};

/// A part that needs the top of memory gets no input routine: read-in mode loads it word by word.
fn punch(dialect: &Dialect, routine: &Part, part: &Part) -> Vec<u8> {
    let is_in_part = |address| part.words.contains_key(address);
    let overlaps_routine = routine.words.keys().any(is_in_part);

    let mut punch = Punch::new(BLANK, lines_of);
    if part.no_input || overlaps_routine {
        punch.group(&part.read_in_pairs(STO));
    } else {
        punch.group(&routine.read_in_pairs(STO));
        punch.group(&[start_word(dialect, routine)]);
        for block in part.blocks() {
            punch.group(&framed(&block));
        }
    }
    punch.group(&[start_word(dialect, part)]);
    punch.finish()
}

/// A block between its addresses and a checksum that brings the sum of all to minus zero.
fn framed(block: &Block) -> Vec<Word> {
    let last = block.end() - 1;
    let mut words = vec![block.first, word::complement(last)];
    words.extend(&block.words);
    let sum = words.iter().copied().fold(0, word::add);
    words.push(word::complement(sum));
    words
}

/// `start y` runs at once. `start add y` halts first, and so does a part with no start address.
fn start_word(dialect: &Dialect, part: &Part) -> Word {
    match part.start {
        Some(start) if start & ADD == 0 => TRN | (start & dialect.last_address),
        Some(start) => ADD | (start & dialect.last_address),
        None => ADD | part.words.keys().next().unwrap_or(&dialect.origin),
    }
}
