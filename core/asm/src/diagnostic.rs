//! Errors and warnings that point at their place in the source.

use crate::source::{Source, Span};
use alloc::{string::String, vec::Vec};
use annotate_snippets::{Annotation, AnnotationKind, Level, Renderer, Snippet};
use core::fmt;

/// A longer line is no source, and is not shown.
const LONGEST_SHOWN: usize = 2000;

/// How bad a fault is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Severity {
    /// The program still assembles.
    Warning,
    /// It does not, but the assembler goes on to look for more.
    Error,
    /// An error after which assembly cannot go on.
    Fatal,
}

/// One fault. [`Diagnostics::place`] tells where it is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    /// How bad it is.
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

pub(crate) fn warning(
    span: Span,
    message: impl Into<String>,
    help: impl Into<String>,
) -> Diagnostic {
    Diagnostic {
        severity: Severity::Warning,
        ..error(span, message, help)
    }
}

pub(crate) fn fatal(span: Span, message: impl Into<String>, help: impl Into<String>) -> Diagnostic {
    Diagnostic {
        severity: Severity::Fatal,
        ..error(span, message, help)
    }
}

/// An `Err` abandons the rest of the line; or, if it is fatal, the whole assembly.
pub(crate) type Outcome<T = ()> = Result<T, Diagnostic>;

/// All the faults of one assembly. It displays as a compiler's report, with the source lines.
#[derive(Debug, Clone)]
pub struct Diagnostics {
    /// In the order that they were met.
    pub list: Vec<Diagnostic>,
    pub(crate) files: Vec<Source>,
}

/// Where a fault is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place<'a> {
    /// The file's name.
    pub file: &'a str,
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
}

/// A line of a source file.
struct Line<'a> {
    /// Counted from 1.
    number: usize,
    start: usize,
    text: &'a str,
}

impl Diagnostics {
    /// Where one of these faults begins.
    pub fn place(&self, diagnostic: &Diagnostic) -> Place<'_> {
        let span = diagnostic.span;
        let file = &self.files[span.file];
        let line = self.line_of(span);
        let characters_before = file.text[line.start..span.start].chars().count();
        Place {
            file: &file.name,
            line: line.number,
            column: characters_before + 1,
        }
    }

    /// The line where a span begins.
    fn line_of(&self, span: Span) -> Line<'_> {
        let text = &self.files[span.file].text;
        let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
        Line {
            number: text[..start].matches('\n').count() + 1,
            start,
            text: text[start..].lines().next().unwrap_or(""),
        }
    }

    /// That line, with the span underlined and labelled.
    fn snippet<'a>(
        &'a self,
        span: Span,
        kind: AnnotationKind,
        label: &'a str,
    ) -> Snippet<'a, Annotation<'a>> {
        let line = self.line_of(span);
        let shown = if line.text.len() > LONGEST_SHOWN {
            ""
        } else {
            line.text
        };
        let within = |offset: usize| (offset - line.start).min(shown.len());
        let underline = kind.span(within(span.start)..within(span.end));
        Snippet::source(shown)
            .line_start(line.number)
            .path(self.files[span.file].name.as_str())
            .annotation(underline.label(label))
    }

    fn render(&self, diagnostic: &Diagnostic) -> String {
        let level = match diagnostic.severity {
            Severity::Warning => Level::WARNING,
            Severity::Error | Severity::Fatal => Level::ERROR,
        };
        let fault = self.snippet(diagnostic.span, AnnotationKind::Primary, &diagnostic.help);
        let mut report = level
            .primary_title(diagnostic.message.as_str())
            .element(fault);
        if let Some(call) = diagnostic.call {
            report = report.element(self.snippet(call, AnnotationKind::Context, "in this call"));
        }
        Renderer::plain().render(&[report])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for diagnostic in &self.list {
            writeln!(f, "{}", self.render(diagnostic))?;
        }
        Ok(())
    }
}

impl core::error::Error for Diagnostics {}
