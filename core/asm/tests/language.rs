//! The language, construct by construct, and the errors that it gives.

use afterglow_asm::{Diagnostics, Includer, NoIncludes, Place, Program, Source, assemble, dialect};

fn try_assemble(body: &str) -> Result<Program, Diagnostics> {
    assemble(
        &dialect::TX0_1959,
        Source::new("test.mac", &format!("title\n{body}\n")),
        &mut NoIncludes,
    )
}

fn image(body: &str) -> Vec<(u32, u32)> {
    try_assemble(body)
        .unwrap_or_else(|errors| panic!("{errors}"))
        .image()
        .into_iter()
        .collect()
}

fn words(body: &str) -> Vec<u32> {
    image(body).into_iter().map(|(_, word)| word).collect()
}

#[derive(Debug)]
struct Fault {
    line: usize,
    column: usize,
    /// The message, with its help.
    text: String,
}

fn first_error(body: &str) -> Fault {
    let errors = try_assemble(body).err().expect("it should not assemble");
    let first = &errors.list[0];
    let Place { line, column, .. } = errors.place(first);
    let text = format!("{}: {}", first.message, first.help);
    Fault { line, column, text }
}

#[test]
fn expressions_run_left_to_right_in_ones_complement() {
    assert_eq!(
        words("1-1\t-5\t2+3*4\t2+[3*4]\t17&5!20\tcla+com-opr\t.\t-2*3\tdecimal\t10\toctal\t10"),
        [
            0o777777, 0o777772, 0o24, 0o16, 0o25, 0o740040, 0o26, 0o777771, 10, 8
        ]
    );
}

#[test]
fn labels_locations_and_comments() {
    let expected = [(0o100, 0o200103), (0o103, 0o400100)];
    assert_eq!(
        image("100|\na,\tadd b\t| note\n. 2| two words\nb,\t103,\ttrn a"),
        expected
    );
    assert_eq!(
        image("100/\na,\tadd b\t/ note\n. 2/ two words\nb,\t103,\ttrn a"),
        expected
    );
}

#[test]
fn six_characters_count_unless_names_are_long() {
    assert_eq!(words("counter=5\ncounted"), [5]);
    assert_eq!(
        words("longnames\ncounter=5\ncounted=6\ncounter\tcounted"),
        [5, 6]
    );
}

#[test]
fn equal_constants_share_a_word_and_the_spare_ones_stay_reserved() {
    assert_eq!(
        image("add (7\tadd (add (7\tadd (7)\nconstants\n1"),
        [
            (0o20, 0o200023),
            (0o21, 0o200024),
            (0o22, 0o200023),
            (0o23, 7),
            (0o24, 0o200023),
            (0o27, 1)
        ]
    );
}

#[test]
fn variables_get_words_that_are_not_assembled() {
    assert_eq!(
        image("sto \\x\tsto y~\tadd x\nvariables\n1"),
        [(0o20, 0o23), (0o21, 0o24), (0o22, 0o200023), (0o25, 1)]
    );
}

#[test]
fn macro_arguments_are_values() {
    let twice = "define twice A,B\n\tA\n\tA=A+A\nhere,\tA+B\n\ttrn here+R\n\tterm\n";
    assert_eq!(
        words(&format!("{twice}\ttwice .\n\ttwi 1,later\nlater,")),
        [0o20, 0o40, 0o400021, 1, 0o30, 0o400024]
    );
    assert_eq!(words("n=0\nrepeat 3, n=n+1\tn\nrepeat 0, 7"), [1, 2, 3]);
}

#[test]
fn characters_are_packed_for_pnt() {
    assert_eq!(words("flexo aaa\tchar la\tchar ra"), [0o770, 0o110, 0o440]);
    // Upper case, a and return (71, 06, 51); then lower case (75).
    assert_eq!(words("text .A\n."), [0o515225, 0o111101]);
}

#[test]
fn the_traps_of_macro1_are_repaired() {
    assert_eq!(words("add 5 / note"), [0o200005]);
    assert_eq!(image("100/add 5"), [(0o100, 0o200005)]);
    assert_eq!(words("define m\n1\nterminate\nm\t2"), [1, 2]);
    assert_eq!(words("trn.+1\nx=5/2 words\nx"), [0o400021, 5]);
    assert_eq!(words("add 5 + 1\nx = 3\nx"), [0o200006, 3]);
}

#[test]
fn errors_point_at_line_and_column() {
    for (body, line, column, says) in [
        ("cla\n\tadd nowhere", 3, 6, "`nowhere` is not defined"),
        ("ADD 5", 2, 1, "write `add`"),
        ("sto 5/ note", 2, 6, "put a tab before a comment"),
        ("add (5", 2, 5, "`constants`"),
        ("sto \\x", 2, 5, "`variables`"),
        ("1000000", 2, 1, "18 bits"),
        ("  19", 2, 3, "not an octal number"),
        ("a,\t0\na,\t0", 3, 1, "already a label"),
        ("add=5", 2, 1, "built-in"),
        ("add 5 ; note", 2, 7, "a comment begins"),
        ("gravity=1.6", 2, 10, "numbers are whole"),
        ("add (.5\nconstants", 2, 6, "numbers are whole"),
        ("10.", 2, 3, "numbers are whole"),
        ("a=1\nb=2\nadd a.b", 4, 6, "part of a number or a name"),
        ("half=10/2", 2, 8, "does not divide"),
        ("n=2\nhalf=10/n\t/ note", 3, 8, "does not divide"),
        ("2[3+4]", 2, 2, "to multiply"),
        ("add [5", 2, 5, "never closed"),
        ("add 5+", 2, 7, "missing"),
        ("7777|\t1\t2", 2, 9, "past the end of memory"),
        ("later|\nlater=5", 2, 1, "not yet defined"),
        ("define m\n1", 2, 1, "never ends"),
        ("text .é.", 2, 7, "no key"),
        ("include \"gone.mac\"", 2, 9, "cannot include"),
        ("", 1, 1, "nothing to assemble"),
    ] {
        let found = first_error(body);
        assert_eq!(found.line, line, "{body:?} gave {found:?}");
        assert_eq!(found.column, column, "{body:?} gave {found:?}");
        assert!(found.text.contains(says), "{body:?} gave {found:?}");
    }
}

#[test]
fn runaway_sources_are_refused_at_their_limits() {
    let doubling: String = (1..50)
        .map(|n| format!("define m{n}\nm{0}\nm{0}\nterm\n", n - 1))
        .collect();
    for (body, says) in [
        ("define m\nm\nterm\nm".to_string(), "calls itself"),
        (format!("define m0\nterm\n{doubling}m49"), "16 MiB"),
        ("repeat 377777, repeat 377777, x=1".into(), "16 MiB"),
        ("repeat 377777, 20|\t1".into(), "100,000 words"),
        ("[".repeat(100_000), "limit of 64"),
        ("repeat 1, ".repeat(1000), "limit of 64"),
        ("| comment\n".repeat(500_000), "4 MiB"),
    ] {
        let message = first_error(&body).text;
        assert!(message.contains(says), "{message}");
    }
}

struct Library;

impl Includer for Library {
    fn include(&mut self, _: &str, name: &str) -> Result<Source, String> {
        Ok(Source::new(
            name,
            if name == "loop" {
                "include \"loop\""
            } else {
                "two,\t2\n\tadd oops"
            },
        ))
    }
}

#[test]
fn an_included_file_has_no_title_and_its_own_errors() {
    let with = |text: &str| assemble(&dialect::TX0_1959, Source::new("main", text), &mut Library);
    let program = with("title\noops=3\n\t1\ninclude \"part\"\n\ttwo")
        .ok()
        .unwrap();
    assert_eq!(
        program.image().into_values().collect::<Vec<_>>(),
        [1, 2, 0o200003, 0o21]
    );
    assert!(
        program
            .listing()
            .contains("     1    0021 000002   two,\t2\n")
    );
    assert!(
        program
            .listing()
            .ends_with("Symbols\n\n000003 oops\n000021 two\n")
    );

    let errors = with("title\ninclude \"part\"").err().unwrap();
    assert_eq!(
        errors.place(&errors.list[0]),
        Place {
            file: "part",
            line: 2,
            column: 6
        }
    );
    assert!(
        with("title\ninclude \"loop\"")
            .err()
            .unwrap()
            .to_string()
            .contains("limit of 64")
    );
}

#[test]
fn files_as_people_save_them_assemble_alike() {
    let clean = "title\n100|\na,\tadd a\t| note\ndefine m\n\tcla\n\tterminate\n\tm\nstart a\n";
    let tape = |text: &str| {
        assemble(&dialect::TX0_1959, Source::new("", text), &mut NoIncludes)
            .ok()
            .unwrap()
            .tape()
    };
    for saved in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}\n\n{clean}\x0c"),
        clean.replace('\t', "    "),
        clean.replace('\n', "  \n\n"),
    ] {
        assert_eq!(tape(&saved), tape(clean), "{saved:?}");
    }
}

#[test]
fn likely_slips_are_warned_of() {
    let warning = |text: &str| {
        assemble(&dialect::TX0_1959, Source::new("", text), &mut NoIncludes)
            .ok()
            .unwrap()
            .warnings
            .to_string()
    };
    assert!(warning("\tcla\n\thlt").contains("taken as the title"));
    assert!(warning("title\n20|\t1\n20|\t2").contains("assembled twice"));
    assert_eq!(warning("A title\n\thlt"), "");
}

#[test]
fn r_is_the_location_of_the_call_even_when_it_is_listed_as_a_dummy() {
    assert_eq!(
        words("define stay R\ntrn R\nterminate\n0\tstay"),
        [0, 0o400021]
    );
}

#[test]
fn the_pdp1_has_its_own_names_and_characters() {
    let source = "title\nlac i 5\tdpy-i\trcl 9s\tsza sma-szf\tflexo abc\tchar rx\ttext .Hi.\n";
    let program = assemble(
        &dialect::PDP1,
        Source::new("test.mac", source),
        &mut NoIncludes,
    );
    let words = [
        0o210005, 0o720007, 0o663777, 0o640500, 0o616263, 0o27, 0o747072, 0o710000,
    ];
    assert_eq!(program.unwrap().image(), (4..).zip(words).collect());
}

#[test]
fn a_disassembled_word_assembles_to_itself() {
    for dialect in dialect::ALL {
        let words: Vec<u32> = (0..1 << 18)
            .step_by(67)
            .chain(dialect.symbols().map(|(_, word)| word))
            .take(4060)
            .collect();
        let lines: Vec<_> = words
            .iter()
            .map(|word| dialect.disassemble(*word, |_| None))
            .collect();
        let source = Source::new("words", &format!("words\n{}\n", lines.join("\n")));
        let program = assemble(dialect, source, &mut NoIncludes).unwrap();
        assert!(program.image().into_values().eq(words), "{}", dialect.model);
        assert!(
            program
                .lines()
                .zip(2..)
                .all(|(origin, expected)| origin.line == expected)
        );
    }
    let named = [0o210100, 0o661007, 0o650100, 0o730007]
        .map(|word| dialect::PDP1.disassemble(word, |_| Some("x".into())));
    assert_eq!(named, ["lac i x", "ral 3s", "sza i", "dpy"]);
}
