//! The plain words: against the manuals' facts, and against what the machines do.

use crate::{
    meaning::{Meaning, source, spelled_out},
    traffic::Traffic,
    trial::Trial,
    twin::{Code, Cycle, Twin},
};
use afterglow_asm::{NoIncludes, Source, assemble};
use afterglow_devices::{computer::Input, word::Word};
use afterglow_machine::Media;
use std::collections::HashMap;

const PDP1: Code = Code::Pdp1 { has_muldiv: false };

/// Each line has a word, and then what is said of it.
fn says(code: Code, table: &str) {
    for line in table.lines() {
        let (word, expected) = line.trim().split_once(' ').unwrap();
        let meaning = Meaning::of(code, Word::from_str_radix(word, 8).unwrap(), None);
        assert_eq!(
            format!("{}: {}", meaning.source, meaning.gist),
            expected,
            "{word}"
        );
        assert_eq!(
            meaning.fields.iter().map(|field| field.bits).sum::<u8>(),
            18
        );
    }
}

#[test]
fn every_operation_of_1959() {
    says(
        Code::Tx0Of1959,
        "000123 sto 123: Stores AC at 123.
        200123 add 123: Adds the word at 123 to AC, in ones' complement.
        400123 trn 123: Goes to 123 if AC is negative.
        600000 opr: Does nothing.
        630000 hlt: Halts.
        700000 cll: Clears AC's left half.
        640000 clr: Clears AC's right half.
        740000 cla: Clears AC.
        740040 clc: Fills AC with ones, so that a trn must go.
        600200 lro: Clears LR.
        600032 lad: Adds the live register to AC.
        600600 cyr: Rotates AC right.
        622000 dis: Lights the point whose x and y are AC's two halves.
        740100 opr 140100: Clears AC, then reads the light pen into AC's sign.
        740064 opr 140064: Clears AC, ors the TAC switches into AC, complements AC, then exclusive-ors MBR into AC.",
    );
}

#[test]
fn every_operation_of_1962() {
    says(
        Code::Tx0Of1962,
        "000123 sto 123: Stores AC at 123.
        020123 stx 123: Stores AC at 123+XR.
        040123 sxa 123: Stores XR as the address part of the word at 123.
        060123 ado 123: Adds 1 to the word at 123, and leaves it in AC too.
        100123 slr 123: Stores the live register at 123.
        120123 slx 123: Stores the live register at 123+XR.
        140123 stz 123: Stores zero at 123.
        160123 160123: Does nothing: no instruction has this code.
        210123 add 10123: Adds the word at 10123 to AC, in ones' complement.
        220123 adx 123: Adds the word at 123+XR to AC.
        240123 ldx 123: Loads XR from 123.
        260123 aux 123: Adds the word at 123 to XR.
        300123 llr 123: Loads the live register from 123.
        320123 llx 123: Loads the live register from 123+XR.
        340123 lda 123: Loads AC from 123.
        360123 lax 123: Loads AC from 123+XR.
        400123 trn 123: Goes to 123 if AC is negative.
        420123 tze 123: Goes to 123 if AC is +0 or -0.
        440123 tsx 123: Calls the routine at 123, with the way back in XR.
        460123 tix 123: Unless XR is zero, brings it one nearer and goes to 123.
        500123 tra 123: Goes to 123.
        520123 trx 123: Goes to 123+XR.
        540123 tlv 123: Goes to 123 on a signal from outside, which never comes here.
        560123 560123: Does nothing: no instruction has this code.
        700000 cla: Clears AC.
        740222 ial: Exchanges AC and the live register.
        740027 ana: Copies AC to MBR, clears AC, ands LR into MBR, then exclusive-ors MBR into AC.
        703000 opr 103000: Clears AC, then reads the light pen into AC's sign.
        604014 wtb: Commands the magnetic tape, which is not fitted.",
    );
}

#[test]
fn every_operation_of_the_pdp1() {
    says(
        PDP1,
        "020123 and 123: AC becomes AC and the word at 123, bit by bit.
        040123 ior 123: AC becomes AC or the word at 123, bit by bit.
        060123 xor 123: AC becomes AC exclusive-or the word at 123.
        100123 xct 123: Carries out the instruction at 123, as if it were here.
        160123 cal 123: Stores AC at 100, and calls the routine at 101.
        170123 jda 123: Stores AC at 123, and calls the routine at 123+1, with the way back in AC.
        200123 lac 123: Loads AC from 123.
        210123 lac i 123: Loads AC from the address held in 123.
        220123 lio 123: Loads IO from 123.
        240123 dac 123: Stores AC at 123.
        260123 dap 123: Stores AC's low 12 bits as the address part of the word at 123.
        300123 dip 123: Stores AC's high 6 bits as the instruction part of the word at 123.
        320123 dio 123: Stores IO at 123.
        340123 dzm 123: Stores zero at 123.
        400123 add 123: Adds the word at 123 to AC, in ones' complement.
        420123 sub 123: Subtracts the word at 123 from AC.
        440123 idx 123: Adds 1 to the word at 123, and leaves it in AC too.
        460123 isp 123: Adds 1 to the word at 123, and skips if that is no longer negative. It changes AC.
        500123 sad 123: Skips if AC differs from the word at 123.
        520123 sas 123: Skips if AC is the same as the word at 123.
        540123 mus 123: Does one step of a multiplication by the word at 123.
        560123 dis 123: Does one step of a division by the word at 123.
        600123 jmp 123: Goes to 123.
        620123 jsp 123: Calls the routine at 123, with the way back in AC.
        700123 law 123: Loads AC with the number 83, which is 123 in octal.
        710005 law i 5: Loads AC with the number −5.
        000123 123: Halts: no instruction has this code.
        120123 120123: Halts: no instruction has this code.
        140123 140123: Halts: no instruction has this code.
        360123 360123: Halts: no instruction has this code.
        740123 740123: Halts: no instruction has this code.",
    );
    says(
        Code::Pdp1 { has_muldiv: true },
        "540123 mul 123: Multiplies AC by the word at 123, and leaves the product in AC and IO.
        560123 div 123: Divides AC and IO by the word at 123, and skips unless the answer will not fit.",
    );
}

#[test]
fn the_groups_of_the_pdp1() {
    says(
        PDP1,
        "640000 skp: Never skips, since it names no condition.
        650000 skp i: Always skips the next instruction.
        640100 sza: Skips the next instruction if AC is +0.
        640200 spa: Skips the next instruction if AC is positive.
        650500 sza i 400: Skips the next instruction unless AC is +0 or AC is negative.
        641000 szo: Skips the next instruction if there has been no overflow. It forgets any overflow.
        642000 spi: Skips the next instruction if IO is positive.
        640037 skp 37: Skips the next instruction if sense switch 3 is off or every flag is clear.
        661001 ral 1s: Rotates AC 1 place left.
        672421 rir 421: Rotates IO 3 places right.
        667777 scl 9s: Shifts AC and IO together 9 places left, and keeps the sign.
        664777 664777: Does nothing: this shift names no register.
        760000 opr: Does nothing.
        762200 lat: Clears AC, then ors the test word into AC.
        760015 stf 5: Sets flag 5.
        765707 clc 4507: Clears AC, clears IO, ors PC into AC, clears every flag, complements AC, then halts.
        730007 dpy: Lights the point at AC, IO (the high ten bits of each). Then it waits until the device is done.
        720307 dpy-i 300: Lights the point at AC, IO (the high ten bits of each).
        724003 tyo-i 4000: Types the character in IO. It goes straight on, and the device will say when it is done.
        720001 rpa-i: Reads a line from the tape, for IO.
        720002 rpb-i: Reads a binary word from the tape, for IO.
        720004 tyi: Takes the last key struck into IO.
        720005 ppa-i: Punches a line from IO's low eight bits.
        720006 ppb-i: Punches a line from IO's high six bits.
        720011 iot 11: Ors the control boxes' buttons into IO.
        720030 rrb: Takes what the reader has read into IO.
        720033 cks: Loads IO with the devices' status.
        720054 lsm: Leaves sequence break mode.
        720055 esm: Enters sequence break mode.
        720056 cbs: Clears the sequence break system.
        720074 lem: Leaves extend mode.
        724074 eem: Enters extend mode, in which an indirect address reaches any bank.
        730000 iot i: Waits until a device that was started earlier is done.
        720066 iot 66: Signals device 66, which is not fitted.",
    );
}

#[test]
fn each_in_out_transfer_assembles_to_its_own_word() {
    let words = Vec::from_iter((0o720000..0o740000).step_by(3));
    let lines = Vec::from_iter(words.iter().map(|&word| source(PDP1, word, None)));
    let text = format!("Transfers\n0/\n{}\nstart 0\n", lines.join("\n"));
    let program = assemble(
        PDP1.dialect(),
        Source::new("iot.mac", &text),
        &mut NoIncludes,
    );
    let image = program.unwrap_or_else(|errors| panic!("{errors}")).image();
    assert_eq!(Vec::from_iter(image.into_values()), words);
}

const REGISTERS: [&str; 8] = ["ac", "io", "lr", "xr", "pf", "ov", "pc", "run"];

/// A machine at 100, whose registers and switches hold words that depend on the seed.
fn machine(model: &str, seed: Word) -> Twin {
    let mut twin = Twin::power_on(model).unwrap();
    for (place, name) in (1..).zip(["ac", "io", "lr", "tac", "tbr", "tw", "xr", "pf", "ss", "ov"]) {
        let mask = [0o37777, 0o77, 0o77, 1]
            .get((place as usize).wrapping_sub(7))
            .unwrap_or(&0o777777);
        let word = (seed * 10 + place).wrapping_mul(2_654_435_761) >> 13 & mask;
        // Each model refuses the names that it does not have.
        let _ = twin.apply(
            &Input::Deposit {
                name: name.into(),
                word,
            },
            &Media::default(),
        );
    }
    let at_100 = Input::Deposit {
        name: "pc".into(),
        word: 0o100,
    };
    twin.apply(&at_100, &Media::default()).unwrap();
    twin
}

fn with_word(mut twin: Twin, address: u32, word: Word) -> Twin {
    twin.apply(&Input::Store { address, word }, &Media::default())
        .unwrap();
    twin
}

fn registers_after(trial: &Trial) -> [Option<Word>; 8] {
    REGISTERS.map(|name| trial.after.register(name))
}

/// So no bit that matters can go unspoken.
#[test]
fn instructions_that_are_told_alike_behave_alike() {
    let groups = [
        ("tx0-1959", 0o600000..0o1000000),
        ("tx0-1962", 0o600000..0o1000000),
        ("pdp1", 0o640000..0o700000),
        ("pdp1", 0o760000..0o1000000),
    ];
    for (model, words) in groups {
        let machines = [1, 2].map(|seed| machine(model, seed));
        let code = machines[0].code();
        let mut seen = HashMap::new();
        for word in words {
            let behaviour = machines.clone().map(|twin| {
                let trial = Trial::of_next(&with_word(twin, 0o100, word)).unwrap();
                (
                    registers_after(&trial),
                    trial.has_ended,
                    trial.output.flashes.len(),
                )
            });
            let (first, expected) = *seen
                .entry(spelled_out(code, word))
                .or_insert((word, behaviour));
            assert_eq!(
                behaviour, expected,
                "{model}: {word:o} is told as {first:o} is"
            );
        }
    }
}

#[test]
fn an_operand_is_said_to_be_read_or_written_just_when_it_is() {
    for model in ["tx0-1959", "tx0-1962", "pdp1"] {
        for word in (0..32).map(|operation| operation << 13 | 0o123) {
            let twin = with_word(machine(model, 3), 0o100, word);
            let cycles = Trial::of_next(&twin).unwrap().cycles;
            let operand = cycles
                .iter()
                .find(|&&(cycle, address)| cycle == Cycle::Execute(word) && address != 0o100);

            let address = operand.map_or(0o123, |&(_, address)| address);
            // The operand of `cal` is its own word, at 100, and that of `xct` is an instruction.
            let is_cal_or_xct = model == "pdp1" && matches!(word >> 12, 0o10 | 0o16);
            if is_cal_or_xct {
                continue;
            }
            // One of them equals AC, or a comparison would not show that it had read.
            let contents = [twin.register("ac").unwrap(), 0o525252, 0o146314];
            let trials = contents
                .map(|held| Trial::of_next(&with_word(twin.clone(), address, held)).unwrap());
            let is_read = trials
                .iter()
                .any(|trial| registers_after(trial) != registers_after(&trials[0]));
            let is_written = trials
                .iter()
                .any(|trial| trial.after.word(address) != trial.before.word(address));
            let traffic = Traffic::of(twin.code(), word);
            let said = (traffic.reads_into.is_some(), traffic.writes_from.is_some());
            assert_eq!(said, (is_read, is_written), "{model}: {word:o}");
        }
    }
}
