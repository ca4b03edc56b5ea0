//! Errors and warnings that point at their place in the source.

use crate::source::{Source, Span};
use alloc::{string::String, vec::Vec};
use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use core::fmt;

/// A longer line is no source, and is not shown.
const LONGEST_SHOWN: usize = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    Warning,
    Error,
    /// An error after which assembly cannot go on.
    Fatal,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The cause.
    pub message: String,
    /// The cure.
    pub help: String,
    pub(crate) span: Span,
    /// The macro call that led there.
    pub(crate) call: Option<Span>,
}

pub(crate) fn error(span: Span, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
    Diagnostic {
        severity: Severity::Error,
        message: message.into(),
        help: help.into(),
        span,
        call: None,
    }
}

impl Diagnostic {
    pub(crate) fn fatal(self) -> Self {
        Self {
            severity: Severity::Fatal,
            ..self
        }
    }

    pub(crate) fn warning(self) -> Self {
        Self {
            severity: Severity::Warning,
            ..self
        }
    }
}

/// Displays as a compiler's report, with the source lines.
#[derive(Debug, Clone)]
pub struct Diagnostics {
    pub list: Vec<Diagnostic>,
    pub(crate) files: Vec<Source>,
}

impl Diagnostics {
    /// The file's name, and the line and column counted from 1.
    pub fn place(&self, diagnostic: &Diagnostic) -> (&str, usize, usize) {
        let (line, start, _) = self.line_of(diagnostic.span);
        let file = &self.files[diagnostic.span.file];
        (
            &file.name,
            line,
            file.text[start..diagnostic.span.start].chars().count() + 1,
        )
    }

    /// The number, offset and text of the line where a span begins.
    fn line_of(&self, span: Span) -> (usize, usize, &str) {
        let text = &self.files[span.file].text;
        let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
        (
            text[..start].matches('\n').count() + 1,
            start,
            text[start..].lines().next().unwrap_or(""),
        )
    }

    fn snippet<'a>(
        &'a self,
        span: Span,
        kind: AnnotationKind,
        label: &'a str,
    ) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
        let (number, start, line) = self.line_of(span);
        let line = if line.len() > LONGEST_SHOWN { "" } else { line };
        let within = |offset: usize| (offset - start).min(line.len());
        Snippet::source(line)
            .line_start(number)
            .path(self.files[span.file].name.as_str())
            .annotation(kind.span(within(span.start)..within(span.end)).label(label))
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.list.iter().try_for_each(|diagnostic| {
            let level = if diagnostic.severity == Severity::Warning {
                Level::WARNING
            } else {
                Level::ERROR
            };
            let call = diagnostic
                .call
                .map(|call| self.snippet(call, AnnotationKind::Context, "in this call"));
            let report = level
                .primary_title(diagnostic.message.as_str())
                .element(self.snippet(diagnostic.span, AnnotationKind::Primary, &diagnostic.help))
                .elements(call);
            writeln!(f, "{}", Renderer::plain().render(&[report]))
        })
    }
}

impl core::error::Error for Diagnostics {}
