//! A logic as source, in the customary syntax, which the compiler takes back.

use crate::{
    Game,
    opcodes::{Action, GOTO, IF, NOT, OR, Test},
    resource::{
        logic::Logic,
        u16_at,
        words::{ANY_WORD, REST_OF_LINE},
    },
    text,
};
use afterglow_machine::Refusal;
use alloc::{format, string::String, vec, vec::Vec};
use core::fmt::Write;

/// Deeper blocks are not indented further, which keeps the text in proportion to the code.
const DEEPEST_INDENT: usize = 24;

enum Statement {
    Action(String),
    If { condition: String, end: usize },
    Goto(usize),
}

pub fn decompile(game: &Game, number: u8) -> Result<String, Refusal> {
    let mut reader = Reader {
        game,
        logic: game.logic(number)?,
        at: 0,
    };
    let mut statements = Vec::new();
    while reader.at < reader.logic.code.len() {
        let at = reader.at;
        let damaged = || {
            Refusal(format!(
                "logic {number} is damaged at offset {at}: copy the game's files again"
            ))
        };
        statements.push((at, reader.statement().ok_or_else(damaged)?));
    }
    let mut source = format!("// Logic {number}\n\n");
    let length = reader.logic.code.len();
    let mut labels = vec![false; length + 1];
    // The first pass finds which places need labels.
    lay_out(&statements, length, &mut labels, &mut String::new());
    lay_out(&statements, length, &mut labels, &mut source);
    source.push('\n');
    for number in 1..=255 {
        if let Some(message) = reader.logic.message(number) {
            let _ = writeln!(
                source,
                "#message {number} {}",
                quoted(&message[..message.len().min(4000)])
            );
        }
    }
    Ok(source)
}

fn lay_out(
    statements: &[(usize, Statement)],
    length: usize,
    labels: &mut [bool],
    source: &mut String,
) {
    let mut line = |depth: usize, text: &str| {
        source.extend(core::iter::repeat_n("  ", depth.min(DEEPEST_INDENT)).chain([text, "\n"]));
    };
    // Where each open block ends, and whether it could still have an `else`.
    let mut blocks: Vec<(usize, bool)> = Vec::new();
    for (at, statement) in statements
        .iter()
        .map(|(at, statement)| (*at, Some(statement)))
        .chain([(length, None)])
    {
        while blocks.pop_if(|(end, _)| *end <= at).is_some() {
            line(blocks.len(), "}");
        }
        if labels[at] {
            line(0, &format!("Label{at}:"));
        }
        let mut goto = |target: usize| {
            labels[target] = true;
            format!("goto(Label{target});")
        };
        let (depth, inside) = (blocks.len(), |depth: usize| {
            depth.checked_sub(1).map_or(length, |last| blocks[last].0)
        });
        match statement {
            None => {}
            Some(Statement::Action(text)) => line(depth, text),
            Some(Statement::If { condition, end }) if *end <= inside(depth) => {
                line(depth, &format!("if ({condition}) {{"));
                blocks.push((*end, true));
            }
            Some(Statement::If { condition, end }) => line(
                depth,
                &format!("if ({condition}) {{ }} else {{ {} }}", goto(*end)),
            ),
            Some(&Statement::Goto(target))
                if blocks.last() == Some(&(at + 3, true))
                    && (at + 3..=inside(depth - 1)).contains(&target) =>
            {
                line(depth - 1, "} else {");
                blocks[depth - 1] = (target, false);
            }
            Some(Statement::Goto(target)) => line(depth, &goto(*target)),
        }
    }
}

fn quoted(bytes: &[u8]) -> String {
    let mut quoted = String::from('"');
    for character in text::decode(bytes).chars() {
        match character {
            '\n' => quoted.push_str("\\n"),
            '"' | '\\' => quoted.extend(['\\', character]),
            ..' ' => _ = write!(quoted, "\\x{:02x}", character as u8),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

struct Reader<'a> {
    game: &'a Game,
    logic: &'a Logic,
    at: usize,
}

impl Reader<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.at += 1;
        self.logic.code.get(self.at - 1).copied()
    }

    fn word(&mut self) -> Option<u16> {
        self.at += 2;
        u16_at(&self.logic.code, self.at - 2).map(|word| word as u16)
    }

    fn target(&mut self) -> Option<usize> {
        let distance = self.word()?;
        Some((self.at as u16).wrapping_add(distance).into())
            .filter(|target| *target <= self.logic.code.len())
    }

    fn arguments(&mut self, kinds: &str) -> Option<Vec<String>> {
        let argument = |kind: char| {
            let number = self.byte()?;
            let name = |number: usize| self.game.items.get(number).map(|item| &item.name);
            let item = name(number.into())
                .filter(|own| (0..usize::from(number)).all(|other| name(other) != Some(own)));
            Some(match (kind, self.logic.message(number), item) {
                ('n', ..) => format!("{number}"),
                ('m', Some(message), _) if message.len() < 1000 => quoted(message),
                ('i', _, Some(name)) => quoted(name),
                _ => format!("{}{number}", kind.to_ascii_lowercase()),
            })
        };
        kinds.chars().map(argument).collect()
    }

    fn statement(&mut self) -> Option<Statement> {
        let action = match self.byte()? {
            IF => {
                return Some(Statement::If {
                    condition: self.condition()?,
                    end: self.target()?,
                });
            }
            GOTO => return self.target().map(Statement::Goto),
            opcode => *Action::ALL.get(usize::from(opcode))?,
        };
        use Action::*;
        let arguments = self.arguments(action.arguments_in(self.game.profile()))?;
        let (before, between) = match action {
            Assignn | Assignv => ("", " = "),
            Addn | Addv => ("", " += "),
            Subn | Subv => ("", " -= "),
            MulN | MulV => ("", " *= "),
            DivN | DivV => ("", " /= "),
            Lindirectn | Lindirectv => ("*", " = "),
            Rindirect => ("", " = *"),
            Increment => return Some(Statement::Action(arguments.concat() + "++;")),
            Decrement => return Some(Statement::Action(arguments.concat() + "--;")),
            _ => {
                return Some(Statement::Action(format!(
                    "{}({});",
                    action.name(),
                    arguments.join(", ")
                )));
            }
        };
        Some(Statement::Action(format!(
            "{before}{};",
            arguments.join(between)
        )))
    }

    fn condition(&mut self) -> Option<String> {
        let (mut all, mut any, mut negated) = (Vec::new(), None::<Vec<String>>, false);
        loop {
            match self.byte()? {
                IF => return Some(all.join(" && ")),
                NOT => negated = !negated,
                OR => match any.take() {
                    Some(tests) => all.push(format!("({})", tests.join(" || "))),
                    None => any = Some(Vec::new()),
                },
                opcode => {
                    let test = self.test(
                        *Test::ALL.get(usize::from(opcode))?,
                        core::mem::take(&mut negated),
                    )?;
                    any.as_mut().unwrap_or(&mut all).push(test);
                }
            }
        }
    }

    fn test(&mut self, test: Test, negated: bool) -> Option<String> {
        let arguments = match test {
            Test::Said => (0..self.byte()?)
                .map(|_| self.word().map(|group| self.word_of(group)))
                .collect::<Option<_>>()?,
            _ => self.arguments(test.arguments())?,
        };
        let not = if negated { "!" } else { "" };
        let signs = match test {
            Test::Equaln | Test::Equalv => [" == ", " != "],
            Test::Lessn | Test::Lessv => [" < ", " >= "],
            Test::Greatern | Test::Greaterv => [" > ", " <= "],
            Test::Isset => return Some(format!("{not}{}", arguments.concat())),
            _ => return Some(format!("{not}{}({})", test.name(), arguments.join(", "))),
        };
        Some(arguments.join(signs[usize::from(negated)]))
    }

    fn word_of(&self, group: u16) -> String {
        match (
            group,
            self.game
                .dictionary
                .words
                .iter()
                .find(|(_, own)| *own == group),
        ) {
            (ANY_WORD, _) => quoted(b"anyword"),
            (REST_OF_LINE, _) => quoted(b"rol"),
            (_, Some((word, _))) => quoted(word),
            _ => format!("{group}"),
        }
    }
}
