//! Gives a module's glue the short names that wasm-opt has given to its imports and exports.
//!
//! The long ones hold hashes, which do not compress, and each is in both files.

use serde::Deserialize;

/// What wasm-opt calls the one module from which everything is then imported.
const MODULE: &str = "a";
/// The glue reaches every export through this.
const EXPORTS: &str = "wasm.";

/// As wasm-opt prints them.
#[derive(Deserialize)]
pub struct ShortNames {
    /// Each one's module, long name and short name.
    imports: Vec<(String, String, String)>,
    /// Each one's long name and short name.
    exports: Vec<(String, String)>,
}

impl ShortNames {
    pub fn put_in(&self, glue: &str) -> String {
        let mut glue = glue.to_string();
        for (module, long, short) in &self.imports {
            glue = glue.replace(&format!("\"{module}\": "), &format!("{MODULE}: "));
            glue = glue.replace(&format!(" {long}: "), &format!(" {short}: "));
        }
        let mut pieces = glue.split(EXPORTS);
        let start = pieces.next().unwrap_or_default().to_string();
        pieces.fold(start, |done, piece| {
            done + EXPORTS + &self.shorten_export(piece)
        })
    }

    /// `text` may begin with the name of an export.
    fn shorten_export(&self, text: &str) -> String {
        let rest = text.trim_start_matches(|each: char| each.is_alphanumeric() || each == '_');
        let name = &text[..text.len() - rest.len()];
        match self.exports.iter().find(|(long, _)| long == name) {
            Some((_, short)) => format!("{short}{rest}"),
            None => text.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_names_are_shortened() -> anyhow::Result<()> {
        let names: ShortNames = serde_json::from_str(
            r#"{ "imports": [["./m_bg.js", "now", "A"]], "exports": [["pen", "B"], ["penUp", "C"]] }"#,
        )?;
        assert_eq!(
            names.put_in(r#"wasm.penUp(wasm.pen, pen); { now: f, know: g }; { "./m_bg.js": i }"#),
            "wasm.C(wasm.B, pen); { A: f, know: g }; { a: i }"
        );
        Ok(())
    }
}
