//! Gets text past Python's parser that only the game allows: Python's keywords as names, plain
//! backslashes in strings, leading zeros, and `import(name)`.
//!
//! Each is swapped for harmless text of the same length, and put back in the syntax tree.

use super::{
    keywords,
    scan::{self, Backslash, Piece},
};
use ruff_python_ast::{
    Alias, Expr, Identifier, Parameter, Stmt, StringLiteral,
    name::Name,
    visitor::transformer::{self, Transformer},
};
use ruff_text_size::TextRange;
use std::collections::HashMap;

/// A script's text with the parts that Python would refuse masked, and the means to restore them.
pub(super) struct MaskedSource<'t> {
    /// The text that the parser gets. Every offset in it is that of the original.
    pub(super) text: String,
    /// Each swapped name or string as it was written, by the offset of its end.
    swapped: HashMap<usize, &'t str>,
    /// The offset of the first string that needs Python's escapes to end where it does.
    pub(super) first_escape: Option<usize>,
    /// The offset of the first `import` that has its name in brackets.
    pub(super) first_bracketed_import: Option<usize>,
}

impl<'t> MaskedSource<'t> {
    /// Masks whatever in `source` only the game allows.
    pub(super) fn of(source: &'t str) -> Self {
        let text = String::with_capacity(source.len());
        let mut this = Self {
            text,
            swapped: HashMap::new(),
            first_escape: None,
            first_bracketed_import: None,
        };
        let mut after_value = false;
        let mut brackets = 0;
        for (range, piece) in scan::pieces_with(source, backslash_in(source)) {
            let written = &source[range.clone()];
            let rest = &source[range.end..];
            // After a value, `is` and `as` are Python's, which Tilefarm runs with a warning.
            let is_python_keyword =
                piece == Piece::Word && keywords::lacking_feature(written).is_some();
            let is_name = is_python_keyword || (matches!(written, "is" | "as") && !after_value);
            if is_name {
                // With `_` for its first letter, it is no keyword and keeps its length.
                this.swap(written, &format!("_{}", &written[1..]));
            } else {
                match piece {
                    Piece::Text if written.contains('\\') => this.add_string(written, range.start),
                    Piece::Number if !rest.starts_with(char::is_alphabetic) => {
                        this.add_number(written)
                    }
                    _ => this.text.push_str(written),
                }
            }
            match piece {
                Piece::Sign('(' | '[' | '{') => brackets += 1,
                Piece::Sign(')' | ']' | '}') => brackets -= 1,
                _ => {}
            }
            after_value = match piece {
                Piece::Sign('\n') if brackets > 0 => after_value,
                Piece::Space | Piece::Comment => after_value,
                Piece::Word | Piece::Number | Piece::Text | Piece::Sign(')' | ']' | '}') => true,
                Piece::Keyword | Piece::Sign(_) => is_name,
            };
        }
        this.unbracket_imports();
        this
    }

    /// Turns the brackets of each `import(name)` into spaces.
    fn unbracket_imports(&mut self) {
        let mut brackets = Vec::new();
        let mut code = scan::pieces(&self.text).filter(|(_, piece)| *piece != Piece::Space);
        let mut starts_statement = true;
        while let Some((range, piece)) = code.next() {
            if starts_statement
                && &self.text[range.clone()] == "import"
                && let mut ahead = code.clone()
                && let Some((open, Piece::Sign('('))) = ahead.next()
                && let Some((_, Piece::Word)) = ahead.next()
                && let Some((close, Piece::Sign(')'))) = ahead.next()
            {
                self.first_bracketed_import.get_or_insert(range.start);
                brackets.extend([open, close]);
            }
            starts_statement = matches!(piece, Piece::Sign('\n' | ';' | ':'));
        }
        drop(code);
        for bracket in brackets {
            self.text.replace_range(bracket, " ");
        }
    }

    /// Appends `stand_in`, and remembers that it stands for `written`.
    fn swap(&mut self, written: &'t str, stand_in: &str) {
        self.text.push_str(stand_in);
        self.swapped.insert(self.text.len(), written);
    }

    /// Appends a string that has backslashes. They are masked, unless it needs them as escapes.
    fn add_string(&mut self, written: &'t str, start: usize) {
        let is_one_plain_string = scan::pieces_with(written, Backslash::Plain).nth(1).is_none();
        if is_one_plain_string && !written.contains('\n') && !scan::is_triple_quoted(written) {
            self.swap(written, &written.replace('\\', " "));
        } else {
            self.first_escape.get_or_insert(start);
            self.text.push_str(written);
        }
    }

    /// Appends a number. Leading zeros, which Python refuses, become spaces after it.
    fn add_number(&mut self, written: &str) {
        let is_plain = written.bytes().all(|byte| byte.is_ascii_digit());
        let is_fraction = self.text.ends_with('.');
        let digits = written.trim_start_matches('0');
        let digits = if is_plain && !is_fraction && !digits.is_empty() { digits } else { written };
        self.text.push_str(digits);
        self.text.extend(std::iter::repeat_n(' ', written.len() - digits.len()));
    }

    /// Puts the names and strings back as they were written.
    pub(super) fn unmask(&self, body: &mut [Stmt]) {
        if !self.swapped.is_empty() {
            self.visit_body(body);
        }
    }

    /// Returns what was swapped out just before the offset `end`, if anything.
    pub(super) fn ending_at(&self, end: usize) -> Option<&str> {
        self.swapped.get(&end).copied()
    }

    /// Returns the original text of a node, if it was masked.
    fn written(&self, range: TextRange) -> Option<&str> {
        self.ending_at(range.end().to_usize())
    }

    fn restore(&self, name: &mut Name, range: TextRange) {
        // The end of a dotted name may be swapped too, but no such import is allowed anyway.
        if let Some(written) = self.written(range)
            && written.len() == name.len()
        {
            *name = Name::new(written);
        }
    }

    fn restore_identifier(&self, name: &mut Identifier) {
        self.restore(&mut name.id, name.range);
    }
}

impl Transformer for MaskedSource<'_> {
    fn visit_stmt(&self, statement: &mut Stmt) {
        let names = match statement {
            Stmt::FunctionDef(function) => std::slice::from_mut(&mut function.name),
            Stmt::Global(global) => &mut global.names[..],
            Stmt::ImportFrom(import) => import.module.as_mut_slice(),
            _ => &mut [],
        };
        for name in names {
            self.restore_identifier(name);
        }
        transformer::walk_stmt(self, statement);
    }

    fn visit_expr(&self, expression: &mut Expr) {
        match expression {
            Expr::Name(name) => self.restore(&mut name.id, name.range),
            Expr::Attribute(member) => self.restore_identifier(&mut member.attr),
            _ => {}
        }
        transformer::walk_expr(self, expression);
    }

    fn visit_parameter(&self, parameter: &mut Parameter) {
        self.restore_identifier(&mut parameter.name);
    }

    fn visit_alias(&self, alias: &mut Alias) {
        self.restore_identifier(&mut alias.name);
        if let Some(name) = &mut alias.asname {
            self.restore_identifier(name);
        }
    }

    fn visit_string_literal(&self, string: &mut StringLiteral) {
        let inside = self.written(string.range).and_then(|text| text.get(1..text.len() - 1));
        if let Some(inside) = inside {
            string.value = inside.into();
        }
    }
}

/// Decides what a backslash means in this file. In the game, `"\"` is a whole string. Python's
/// reading is kept wherever it makes sense too.
fn backslash_in(source: &str) -> Backslash {
    let is_sound = |backslash| {
        scan::pieces_with(source, backslash).all(|(range, piece)| match piece {
            Piece::Text => scan::is_closed(&source[range], backslash),
            other => other != Piece::Sign('\\'),
        })
    };
    let is_plain =
        source.contains('\\') && !is_sound(Backslash::Escapes) && is_sound(Backslash::Plain);
    if is_plain { Backslash::Plain } else { Backslash::Escapes }
}
