//! A program whose source is known: its words, its labels, and the line that made each word.

use crate::twin::Twin;
use afterglow_asm::dialect;
use afterglow_computer::{Symbol, Symbols};
use afterglow_devices::word::Word;
use afterglow_web_source::Source;
use std::collections::BTreeMap;

/// Without `longnames`, the assembler keeps only so much of a name.
const SHORT_NAME: usize = 6;
/// An address further than this past a label is not named after it.
const LONGEST_OFFSET: u32 = 7;

/// A line of the source. Both count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: usize,
    pub line: usize,
}

/// A line, in the columns of a listing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Line {
    pub label: String,
    pub code: String,
    pub comment: String,
    /// Of the first word that it made.
    pub address: Option<u32>,
}

pub struct File {
    pub name: String,
    pub lines: Vec<Line>,
}

pub struct Label {
    /// As the source spells it.
    pub name: String,
    pub place: Place,
}

pub struct Program {
    pub model: String,
    pub files: Vec<File>,
    /// By address. Where there are several, the first.
    pub labels: BTreeMap<u32, Label>,
    /// The line that made the word at each address.
    pub places: BTreeMap<u32, Place>,
    pub symbols: Symbols,
    /// Of the tape's first part, since later ones may lie over it.
    words: Vec<(u32, Word)>,
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(char::is_alphanumeric)
}

impl Line {
    /// A tab ends a statement, and a statement that begins with a slash or a bar is a comment.
    fn read(text: &str) -> Self {
        let mut line = Self::default();
        let mut statements = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            if let Some(comment) = rest.strip_prefix(['/', '|']) {
                line.comment = comment.trim().replace('\t', " ");
                break;
            }
            let (statement, after) = match rest.split_once(',') {
                Some((name, after)) if is_name(name) && line.label.is_empty() => {
                    line.label = name.into();
                    ("", after)
                }
                _ => rest.split_once('\t').unwrap_or((rest, "")),
            };
            statements.extend(Some(statement).filter(|text| !text.is_empty()));
            rest = after.trim_start();
        }
        line.code = statements.join("  ");
        line
    }

    /// Its label, and the variables that it asks for with a backslash.
    fn names(&self) -> impl Iterator<Item = &str> {
        let marked = self.code.split('\\').skip(1);
        let variables =
            marked.filter_map(|rest| rest.split(|next: char| !next.is_alphanumeric()).next());
        [self.label.as_str()].into_iter().chain(variables)
    }
}

impl Program {
    /// Nothing, if the source has a mistake.
    pub fn assemble(mut source: Source) -> Option<Self> {
        let dialect = dialect::named(&source.model)?;
        let main = source.main_file().ok()?;
        let assembled = afterglow_asm::assemble(dialect, main, &mut source).ok()?;

        let read = |(name, text): (&String, &String)| File {
            name: name.clone(),
            lines: text
                .replace("\r\n", "\n")
                .split(['\n', '\r'])
                .map(Line::read)
                .collect(),
        };
        let symbol = |(name, &value): (&String, &Word)| Symbol {
            name: name.clone(),
            value,
        };
        let first_part = assembled.parts.first()?.words.iter();
        let mut program = Self {
            files: source.files.iter().map(read).collect(),
            model: source.model,
            labels: BTreeMap::new(),
            places: BTreeMap::new(),
            symbols: Symbols(assembled.symbols.iter().map(symbol).collect()),
            words: first_part
                .map(|(&address, &word)| (address, word))
                .collect(),
        };
        for origin in assembled.lines() {
            let file = program
                .files
                .iter()
                .position(|file| file.name == origin.file)?;
            let line = origin.line - 1;
            let text = program.files[file].lines.get_mut(line)?;
            text.address.get_or_insert(origin.address);
            program
                .places
                .entry(origin.address)
                .or_insert(Place { file, line });
        }
        program.find_labels(&assembled.symbols);
        Some(program)
    }

    fn find_labels(&mut self, values: &BTreeMap<String, Word>) {
        for (file, File { lines, .. }) in self.files.iter().enumerate() {
            let mut is_in_macro = false;
            for (line, text) in lines.iter().enumerate() {
                // A label in a macro stands for a distance, and not for an address.
                is_in_macro |= text.code.split(' ').next() == Some("define");
                is_in_macro &= !text.code.starts_with("term");
                for name in text.names().filter(|_| !is_in_macro) {
                    let short = name.get(..SHORT_NAME).unwrap_or(name);
                    let Some(&value) = values.get(name).or(values.get(short)) else {
                        continue;
                    };
                    if !values.contains_key(name) {
                        let name = name.into();
                        self.symbols.0.push(Symbol { name, value });
                    }
                    self.labels.entry(value).or_insert_with(|| Label {
                        name: name.into(),
                        place: Place { file, line },
                    });
                }
            }
        }
    }

    /// The share of its words that a machine holds.
    pub fn likeness(&self, twin: &Twin) -> f64 {
        if self.model != twin.model() {
            return 0.0;
        }
        // Zeros would be found in any memory.
        let telling = || self.words.iter().filter(|&&(_, word)| word != 0);
        let held = telling().filter(|&&(address, word)| twin.word(address) == word);
        held.count() as f64 / telling().count().max(1) as f64
    }

    /// The label at an address, or one shortly before it with the distance, as in `table+3`.
    pub fn name_of(&self, address: u32) -> Option<String> {
        self.name_within(address, LONGEST_OFFSET)
    }

    /// As [`Self::name_of`], for a label that is up to `reach` words before.
    pub fn name_within(&self, address: u32, reach: u32) -> Option<String> {
        let (start, label) = self.labels.range(..=address).next_back()?;
        match address - start {
            0 => Some(label.name.clone()),
            offset if offset <= reach && self.is_within(address) => {
                Some(format!("{}+{offset:o}", label.name))
            }
            _ => None,
        }
    }

    /// The address after its last word or label.
    pub fn end(&self) -> u32 {
        let last = self
            .places
            .keys()
            .next_back()
            .max(self.labels.keys().next_back());
        last.map_or(0, |last| last + 1)
    }

    fn is_within(&self, address: u32) -> bool {
        address < self.end()
    }
}
