//! Source whose tabs have become spaces.

use afterglow_asm::{Dialect, NoIncludes, Source, assemble, dialect};

const CAUSE: &str = "a tab that has become spaces";

fn words_for(dialect: &'static Dialect, text: &str) -> Result<Vec<u32>, String> {
    match assemble(dialect, Source::new("test.mac", text), &mut NoIncludes) {
        Ok(program) => Ok(program.image().into_values().collect()),
        Err(errors) => Err(errors.to_string()),
    }
}

fn words(body: &str) -> Result<Vec<u32>, String> {
    words_for(&dialect::PDP1, &format!("title\n{body}\n"))
}

fn warnings(body: &str) -> String {
    let source = Source::new("test.mac", &format!("title\n{body}\n"));
    let program = assemble(&dialect::PDP1, source, &mut NoIncludes).unwrap();
    program.warnings.to_string()
}

/// The text as an editor would leave it, with tab stops `width` apart.
fn expanded(text: &str, width: usize) -> String {
    let mut spaced = String::new();
    let mut column = 0;
    for character in text.chars() {
        if character == '\t' {
            let count = width - column % width;
            spaced += &" ".repeat(count);
            column += count;
        } else {
            spaced.push(character);
            column = if character == '\n' { 0 } else { column + 1 };
        }
    }
    spaced
}

#[test]
fn a_wide_gap_between_statements_is_a_tab() {
    for tabbed in [
        "1\t2\t3",
        "a,\ta\t-1\tb\nb,\t.\t0",
        "lac x\tdac i x\tcla\tcma\tsar 6s\tsar 7s\tx,\t0",
        "add (1\tsza sma-szf\tconstants",
        "x=1\ty=x+1\nx\ty",
        "n=0\nrepeat 3, n=n+1\tlaw n",
        "define swap\trcl 9s\n\trcl 9s\nterminate\nswap\tswap\tcla",
        "define pair A, B\nA\tB\nterminate\npair 1, add\tpair 3, 4\thlt",
    ] {
        let expected = words(tabbed).unwrap();
        for gap in ["  ", "    ", "\u{a0}\u{a0} \u{a0}"] {
            assert_eq!(
                words(&tabbed.replace('\t', gap)).as_ref(),
                Ok(&expected),
                "{tabbed}"
            );
        }
    }
}

#[test]
fn sums_stay_sums_in_a_file_with_no_tabs() {
    for (body, word) in [
        ("lac i 5", 0o210005),
        ("lac  5", 0o200005),
        ("        lac     5", 0o200005),
        ("    jmp . 2", 0o600006),
        ("a=1\nb=2\na b", 3),
        ("x=1 2\nx", 3),
        ("1  +  2", 3),
        ("[1  2]", 3),
        ("sza  sma-szf", 0o640500),
        ("cla cli cma-opr-opr", 0o765200),
        ("mpy=540000\nmpy 7", 0o540007),
    ] {
        assert_eq!(words(body), Ok(vec![word]), "{body}");
    }
}

#[test]
fn spaces_add_on_a_line_that_has_a_tab() {
    assert_eq!(
        words("\t1  2 3\n\tlac 5  1\n4 4"),
        Ok(vec![6, 0o200006, 0o10])
    );
}

#[test]
fn a_gap_that_could_be_either_is_an_error_that_names_the_cause() {
    for body in [
        "1 2 3",
        "lac 5 dac 6",
        "jsp 100    7",
        "mpy=540000\nmpy    7",
        "define swap\nrcl 9s\nterminate\nswap cla",
        "    lac 5\n    lac     6",
        // Each of these has one tab that is plain, and one that came to a single space.
        "a,  a   a\n    a+1 a",
        "    cla     cma\n    jsp 100 7",
        "    cla     cma\n    text .a   b.",
    ] {
        let said = words(body).expect_err(body);
        assert!(said.contains(CAUSE), "{said}");
    }
    let cut_short = words_for(
        &dialect::TX0_1959,
        "title\n    cla     com\n    flexo a     / note",
    );
    assert!(cut_short.unwrap_err().contains(CAUSE));
}

#[test]
fn a_tab_before_an_address_can_vanish_without_trace() {
    let two_words = "\tlac\t5";
    let one_word = "\tlac 5";
    assert_eq!(words(two_words), Ok(vec![0o200000, 5]));
    assert_eq!(words(one_word), Ok(vec![0o200005]));
    for width in [1, 2, 4] {
        let spaced = expanded(two_words, width);
        assert_eq!(spaced, expanded(one_word, width));
        assert_eq!(words(&spaced), words(one_word));
    }
}

#[test]
fn a_tab_before_an_address_gets_a_warning_while_it_is_still_a_tab() {
    for body in ["lac\t5", "x,\tjsp\tx", "lac i \t.", "dac\ti 5", "law\t-1"] {
        let said = warnings(body);
        assert!(said.contains("this tab ends the statement"), "{body}");
    }
    for body in [
        "lac\t/ filled in later",
        "lac\t\n5",
        "add\tsub",
        "cla\t5",
        "lac 5\t6",
        "lac\tx,\t5",
        "lac\tx=5",
        "lac\tconstants",
    ] {
        assert_eq!(warnings(body), "", "{body}");
    }
}

#[test]
fn ragged_labels_show_that_two_spaces_before_an_address_may_be_a_tab() {
    let tabbed = "a,\tlac 5\nbb,\tdac 6\nccc,\thlt\n\tjsp\ta";
    let said = words(&tabbed.replace('\t', "  ")).unwrap_err();
    assert!(said.contains(CAUSE), "{said}");

    let typed_by_hand = "a,    lac 5\nbb,   dac 6\nccc,  hlt\n  jsp  a";
    assert_eq!(words(typed_by_hand).unwrap().last(), Some(&0o620004));
}

#[test]
fn our_examples_give_the_same_words_or_name_the_cause() {
    let kaleidoscope = include_str!("../../../tapes/examples/kaleidoscope.mac");
    for width in [4, 8] {
        let spaced = words_for(&dialect::PDP1, &expanded(kaleidoscope, width));
        assert_eq!(spaced, words_for(&dialect::PDP1, kaleidoscope));
    }
    for (dialect, text) in [
        (&dialect::PDP1, kaleidoscope),
        (
            &dialect::PDP1,
            include_str!("../../../tapes/examples/round.mac"),
        ),
        (
            &dialect::PDP1,
            include_str!("../../../tapes/examples/sketchpad.mac"),
        ),
        (
            &dialect::TX0_1962,
            include_str!("../../../tapes/examples/rosette.mac"),
        ),
    ] {
        let expected = words_for(dialect, text).unwrap();
        for width in 1..=8 {
            match words_for(dialect, &expanded(text, width)) {
                Ok(words) => assert_eq!(words, expected),
                Err(said) => assert!(said.contains(CAUSE), "{said}"),
            }
        }
    }
}
