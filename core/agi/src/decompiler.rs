//! Writes a logic as source, in the customary syntax, which the compiler takes back.
//!
//! [`decompile`] works in two steps. `Reader` makes a flat list of statements, in which an `if` is
//! only a jump. `Layout` then turns the jumps into blocks where they nest, and into labels
//! elsewhere.

use crate::{
    bytecode::{Decoder, Instruction, JUMP_BYTES, word_groups},
    game::Game,
    opcodes::{Action, Test},
    resource::{
        logic::Logic,
        words::{ANY_WORD, REST_OF_LINE},
    },
    text,
};
use afterglow_machine::Refusal;
use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

// These three keep the text in proportion to the code, whatever the logic holds.
const MAX_INDENT: usize = 24;
/// A message this long is named by its number where it is used.
const LONG_MESSAGE: usize = 1000;
/// A message is cut off at this length.
const MAX_MESSAGE: usize = 4000;

/// The source of the logic with that number, and then its messages.
pub fn decompile(game: &Game, number: u8) -> Result<String, Refusal> {
    let logic = game.logic(number)?;
    let mut reader = Reader {
        game,
        logic,
        decoder: Decoder::new(&logic.code, game.profile()),
    };
    let mut statements = Vec::new();
    while reader.decoder.offset() < logic.code.len() {
        let offset = reader.decoder.offset();
        match reader.statement() {
            Some(kind) if !reader.decoder.has_met_damage() => {
                statements.push(Statement { offset, kind });
            }
            _ => {
                return Err(Refusal(format!(
                    "logic {number} is damaged at offset {offset}: copy the game's files again"
                )));
            }
        }
    }
    let body = lay_out(&statements, logic.code.len());
    let mut source = format!("// Logic {number}\n\n{body}\n");
    for number in 1..=u8::MAX {
        if let Some(message) = logic.message(number) {
            let kept = message.get(..MAX_MESSAGE).unwrap_or(message);
            source += &format!("#message {number} {}\n", quoted(kept));
        }
    }
    Ok(source)
}

struct Statement {
    offset: usize,
    kind: StatementKind,
}

enum StatementKind {
    Action(String),
    If { condition: String, end: usize },
    Goto(usize),
}

/// Puts instructions into words.
struct Reader<'a> {
    game: &'a Game,
    logic: &'a Logic,
    decoder: Decoder<'a>,
}

impl Reader<'_> {
    fn statement(&mut self) -> Option<StatementKind> {
        match self.decoder.next()? {
            Instruction::Action { action, arguments } => {
                Some(StatementKind::Action(self.action(action, arguments)))
            }
            Instruction::Goto { target } => Some(StatementKind::Goto(target)),
            Instruction::If => self.condition(),
            _ => None,
        }
    }

    fn action(&self, action: Action, bytes: &[u8]) -> String {
        use Action::*;
        let arguments = self.arguments(action.arguments_in(self.game.profile()), bytes);
        match (action, arguments.as_slice()) {
            (Increment, [variable]) => format!("{variable}++;"),
            (Decrement, [variable]) => format!("{variable}--;"),
            (Assignn | Assignv, [left, right]) => format!("{left} = {right};"),
            (Addn | Addv, [left, right]) => format!("{left} += {right};"),
            (Subn | Subv, [left, right]) => format!("{left} -= {right};"),
            (MulN | MulV, [left, right]) => format!("{left} *= {right};"),
            (DivN | DivV, [left, right]) => format!("{left} /= {right};"),
            (Lindirectn | Lindirectv, [left, right]) => format!("*{left} = {right};"),
            (Rindirect, [left, right]) => format!("{left} = *{right};"),
            _ => format!("{}({});", action.name(), arguments.join(", ")),
        }
    }

    /// Reads what follows an `If`.
    fn condition(&mut self) -> Option<StatementKind> {
        let mut terms = Vec::new();
        // The tests of the `||` group that is open, if one is.
        let mut alternatives: Option<Vec<String>> = None;
        let mut is_negated = false;
        loop {
            match self.decoder.next()? {
                Instruction::Not => is_negated = !is_negated,
                Instruction::Or => match alternatives.take() {
                    Some(tests) => terms.push(format!("({})", tests.join(" || "))),
                    None => alternatives = Some(Vec::new()),
                },
                Instruction::Test { test, arguments } => {
                    let text = self.test(test, arguments, is_negated);
                    is_negated = false;
                    match &mut alternatives {
                        Some(tests) => tests.push(text),
                        None => terms.push(text),
                    }
                }
                Instruction::Then { block_end } => {
                    return Some(StatementKind::If {
                        condition: terms.join(" && "),
                        end: block_end,
                    });
                }
                _ => return None,
            }
        }
    }

    fn test(&self, test: Test, bytes: &[u8], is_negated: bool) -> String {
        let arguments = match test {
            Test::Said => word_groups(bytes).map(|group| self.word(group)).collect(),
            _ => self.arguments(test.arguments(), bytes),
        };
        let not = if is_negated { "!" } else { "" };
        match test {
            Test::Equaln | Test::Equalv if is_negated => arguments.join(" != "),
            Test::Equaln | Test::Equalv => arguments.join(" == "),
            Test::Lessn | Test::Lessv if is_negated => arguments.join(" >= "),
            Test::Lessn | Test::Lessv => arguments.join(" < "),
            Test::Greatern | Test::Greaterv if is_negated => arguments.join(" <= "),
            Test::Greatern | Test::Greaterv => arguments.join(" > "),
            Test::Isset => format!("{not}{}", arguments.concat()),
            _ => format!("{not}{}({})", test.name(), arguments.join(", ")),
        }
    }

    fn arguments(&self, kinds: &str, bytes: &[u8]) -> Vec<String> {
        let mut arguments = Vec::new();
        for (kind, &number) in kinds.chars().zip(bytes) {
            let spelled_out = match kind {
                'n' => Some(number.to_string()),
                'm' => self.short_message(number).map(quoted),
                'i' => self.item_name(number).map(quoted),
                _ => None,
            };
            let letter = kind.to_ascii_lowercase();
            arguments.push(spelled_out.unwrap_or_else(|| format!("{letter}{number}")));
        }
        arguments
    }

    fn short_message(&self, number: u8) -> Option<&[u8]> {
        let message = self.logic.message(number);
        message.filter(|message| message.len() < LONG_MESSAGE)
    }

    /// `None` if an earlier item has the same name, for the compiler would take the name for that
    /// one.
    fn item_name(&self, number: u8) -> Option<&[u8]> {
        let index = usize::from(number);
        let name = &self.game.items.get(index)?.name;
        let earlier = &self.game.items[..index];
        if earlier.iter().any(|item| item.name == *name) {
            return None;
        }
        Some(name)
    }

    /// The first word of a group, or the group's number if it has no word.
    fn word(&self, group: u16) -> String {
        match group {
            ANY_WORD => quoted(b"anyword"),
            REST_OF_LINE => quoted(b"rol"),
            _ => match self.game.dictionary.first_of_group(group) {
                Some(word) => quoted(word),
                None => group.to_string(),
            },
        }
    }
}

fn quoted(bytes: &[u8]) -> String {
    let mut quoted = String::from('"');
    for character in text::decode(bytes).chars() {
        match character {
            '\n' => quoted += "\\n",
            '"' | '\\' => quoted.extend(['\\', character]),
            ..' ' => quoted += &format!("\\x{:02x}", character as u8),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

fn lay_out(statements: &[Statement], code_length: usize) -> String {
    let mut layout = Layout {
        code_length,
        needs_label: vec![false; code_length + 1],
        open_blocks: Vec::new(),
        source: String::new(),
    };
    // A `goto` may lead backward, so a first pass finds which offsets need labels.
    layout.write_all(statements);
    layout.source.clear();
    layout.write_all(statements);
    layout.source
}

/// Writes statements as indented lines.
struct Layout {
    code_length: usize,
    /// For each offset, whether a `goto` leads there.
    needs_label: Vec<bool>,
    /// The innermost is last.
    open_blocks: Vec<Block>,
    source: String,
}

struct Block {
    end: usize,
    is_else: bool,
}

impl Layout {
    fn write_all(&mut self, statements: &[Statement]) {
        for statement in statements {
            self.advance_to(statement.offset);
            self.write(statement);
        }
        self.advance_to(self.code_length);
    }

    /// Closes the blocks that end by this offset, and writes its label if it needs one.
    fn advance_to(&mut self, offset: usize) {
        let has_ended = |block: &mut Block| block.end <= offset;
        while self.open_blocks.pop_if(has_ended).is_some() {
            self.line("}");
        }
        if self.needs_label[offset] {
            self.source += &format!("Label{offset}:\n");
        }
    }

    fn write(&mut self, statement: &Statement) {
        match statement.kind {
            StatementKind::Action(ref text) => self.line(text),
            StatementKind::If { ref condition, end } => {
                if end <= self.end_of_innermost(&self.open_blocks) {
                    self.line(&format!("if ({condition}) {{"));
                    self.open_blocks.push(Block {
                        end,
                        is_else: false,
                    });
                } else {
                    let goto = self.goto(end);
                    self.line(&format!("if ({condition}) {{ }} else {{ {goto} }}"));
                }
            }
            StatementKind::Goto(target) if self.is_else(statement.offset, target) => {
                self.open_blocks.pop();
                self.line("} else {");
                self.open_blocks.push(Block {
                    end: target,
                    is_else: true,
                });
            }
            StatementKind::Goto(target) => {
                let goto = self.goto(target);
                self.line(&goto);
            }
        }
    }

    /// A jump is an `else` if it is the last thing in an `if` block, and leads forward within the
    /// block around that.
    fn is_else(&self, offset: usize, target: usize) -> bool {
        let Some((block, outer_blocks)) = self.open_blocks.split_last() else {
            return false;
        };
        let after_jump = offset + JUMP_BYTES;
        let in_reach = after_jump..=self.end_of_innermost(outer_blocks);
        !block.is_else && block.end == after_jump && in_reach.contains(&target)
    }

    fn end_of_innermost(&self, blocks: &[Block]) -> usize {
        blocks.last().map_or(self.code_length, |block| block.end)
    }

    fn goto(&mut self, target: usize) -> String {
        self.needs_label[target] = true;
        format!("goto(Label{target});")
    }

    fn line(&mut self, text: &str) {
        for _ in 0..self.open_blocks.len().min(MAX_INDENT) {
            self.source += "  ";
        }
        self.source += text;
        self.source += "\n";
    }
}
