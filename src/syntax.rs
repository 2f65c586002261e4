//! The syntax of a program's source, through tree-sitter.

use std::ops::Range;
use std::sync::OnceLock;

use tree_sitter::{Node, Parser, Tree};
use tree_sitter_highlight::{HighlightConfiguration, HighlightEvent, Highlighter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grammar {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Comment,
    Keyword,
    Text,
    Number,
    Type,
    Function,
}

/// A stretch of code that has a colour.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Token {
    pub bytes: Range<usize>,
    pub kind: TokenKind,
}

/// The names that the grammars' own queries give to what they find.
const CAPTURES: [(&str, TokenKind); 9] = [
    ("comment", TokenKind::Comment),
    ("keyword", TokenKind::Keyword),
    ("string", TokenKind::Text),
    ("escape", TokenKind::Text),
    ("number", TokenKind::Number),
    ("constant.builtin", TokenKind::Number),
    ("type", TokenKind::Type),
    ("function", TokenKind::Function),
    ("attribute", TokenKind::Keyword),
];

/// Lists `root` and all below it, in the order of the text.
pub(crate) fn descendants(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = root.walk();
    (0..root.descendant_count()).map(move |index| {
        cursor.goto_descendant(index);
        cursor.node()
    })
}

impl Grammar {
    fn language(self) -> tree_sitter::Language {
        match self {
            Self::C => tree_sitter_c::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
        }
        .into()
    }

    pub fn parse(self, code: &str) -> Option<Tree> {
        let mut parser = Parser::new();
        parser.set_language(&self.language()).ok()?;
        parser.parse(code, None)
    }

    /// Replaces comments and strings with spaces, so that all other code keeps its line and its offset.
    pub fn without_comments_and_strings(self, code: &str) -> String {
        const KINDS: [&str; 5] = ["comment", "string", "char_literal", "character_literal", "regex"];
        let (mut bare, tree) = (code.as_bytes().to_vec(), self.parse(code));
        let nodes = tree.iter().flat_map(|tree| descendants(tree.root_node()));
        for node in
            nodes.filter(|node| node.is_named() && KINDS.iter().any(|kind| node.kind().contains(kind)))
        {
            bare[node.byte_range()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        String::from_utf8_lossy(&bare).into_owned()
    }

    /// Lists the offsets of the statements that begin a line and are inside nothing.
    pub fn top_level_statements(self, code: &str) -> Vec<usize> {
        let Some(tree) = self.parse(code) else { return Vec::new() };
        let root = tree.root_node();
        let begins_line = |node: &Node<'_>| !node.is_extra() && node.start_position().column == 0;
        root.named_children(&mut root.walk()).filter(begins_line).map(|node| node.start_byte()).collect()
    }

    fn highlight_query(self) -> String {
        match self {
            Self::C => tree_sitter_c::HIGHLIGHT_QUERY.into(),
            Self::Cpp => [tree_sitter_c::HIGHLIGHT_QUERY, tree_sitter_cpp::HIGHLIGHT_QUERY].concat(),
            Self::Java => tree_sitter_java::HIGHLIGHTS_QUERY.into(),
            Self::JavaScript => tree_sitter_javascript::HIGHLIGHT_QUERY.into(),
            // Python's query counts `in` and `and` among the signs.
            Self::Python => {
                [tree_sitter_python::HIGHLIGHTS_QUERY, r#"["and" "or" "not" "in" "is"] @keyword"#].concat()
            }
        }
    }

    /// Returns the tokens in order. The first call for a grammar is slow, since it compiles the query.
    pub fn tokens(self, code: &str) -> Vec<Token> {
        static COMPILED: [OnceLock<Option<HighlightConfiguration>>; 5] = [const { OnceLock::new() }; 5];
        let compiled = COMPILED[self as usize].get_or_init(|| {
            let mut compiled =
                HighlightConfiguration::new(self.language(), "", &self.highlight_query(), "", "").ok()?;
            compiled.configure(&CAPTURES.map(|(name, _)| name));
            Some(compiled)
        });
        let Some(compiled) = compiled else { return Vec::new() };
        let mut highlighter = Highlighter::new();
        let events = highlighter.highlight(compiled, code.as_bytes(), None, None, |_| None);
        let (mut tokens, mut open) = (Vec::new(), Vec::new());
        for event in events.into_iter().flatten().map_while(Result::ok) {
            match event {
                HighlightEvent::HighlightStart(capture) => open.push(CAPTURES[capture.0].1),
                HighlightEvent::HighlightEnd => drop(open.pop()),
                HighlightEvent::Source { start, end } => {
                    tokens.extend(open.last().map(|&kind| Token { bytes: start..end, kind }))
                }
            }
        }
        tokens
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_grammar_colours_keywords_numbers_and_comments() {
        for (grammar, code, comment) in [
            (Grammar::C, "int f() { return 12; } // 끝", "// 끝"),
            (Grammar::Cpp, "auto f() { return 12; } // 끝", "// 끝"),
            (Grammar::Java, "class A { int f() { return 12; } } // 끝", "// 끝"),
            (Grammar::JavaScript, "function f() { return 12; } // 끝", "// 끝"),
            (Grammar::Python, "def f(): return 12 # 끝", "# 끝"),
        ] {
            let tokens = grammar.tokens(code);
            let kind =
                |text: &str| Some(tokens.iter().find(|token| code[token.bytes.clone()] == *text)?.kind);
            let expected = [TokenKind::Keyword, TokenKind::Number, TokenKind::Comment, TokenKind::Function];
            assert_eq!(["return", "12", comment, "f"].map(kind), expected.map(Some), "{grammar:?}");
        }
    }
}
