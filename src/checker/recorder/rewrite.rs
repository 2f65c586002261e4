//! Rewrites a copy of a program with calls that pass a value through and log it. Every line keeps its number.

use std::collections::HashMap;

use tree_sitter::Node;

use super::nodes::{
    Call, Code, Element, Function, children, field, is_comparison, is_function, is_literal, is_logical,
    is_loop, is_number, is_pure, operator, unwrapped,
};
use super::site::{AccessKind, Exit, Role, Scope, Site, SiteId};
use crate::syntax::{Grammar, descendants};

/// Code that is nested more deeply is left as it is.
const MAX_DEPTH: usize = 150;
const MAX_TEXT: usize = 80;
const PRINTS: [&str; 7] = ["print", "cout", "console.log", "System.out", ".write(", "puts(", "sb.append("];

/// How much is rewritten. A second try leaves out what depends on the types in the program.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    Everything,
    ArraysAndTests,
}

pub(super) struct Rewritten {
    pub grammar: Grammar,
    pub code: String,
    pub sites: Vec<Site>,
    /// The line on which each name first stands, which is its declaration.
    pub first_lines: HashMap<String, usize>,
    /// The `Scope::function` of each function, by its name.
    pub function_starts: HashMap<String, usize>,
}

pub(super) fn rewrite(code: &str, grammar: Grammar, depth: Depth) -> Option<Rewritten> {
    let tree = grammar.parse(code)?;
    let (root, text) = (tree.root_node(), Code(code));
    let mut rewriter = Rewriter {
        code: text,
        grammar,
        depth,
        functions: text.functions(root),
        sites: Vec::new(),
        insertions: Vec::new(),
        scope: Scope::default(),
        nesting: 0,
    };
    let first = children(root)
        .into_iter()
        .find(|child| child.kind() != "hash_bang_line" && !text.text(*child).contains("use strict"));
    match grammar {
        Grammar::Cpp => rewriter.insert(0, "#include \"mazewright-record.h\"\n#line 1\n"),
        Grammar::JavaScript => {
            rewriter.insert(first?.start_byte(), ";var _mazewright = require(\"./mazewright-record.cjs\"); ")
        }
        _ => {}
    }
    rewriter.visit_children(root);
    let Rewriter { mut insertions, sites, functions, .. } = rewriter;
    let function_starts =
        functions.into_iter().map(|(name, function)| (name.to_owned(), function.start + 1)).collect();
    // The sort is stable, so calls at one place stay nested as they were made.
    insertions.sort_by_key(|&(offset, _)| offset);
    let (mut rewritten, mut done) = (String::new(), 0);
    for (offset, inserted) in insertions {
        rewritten.extend([code.get(done..offset)?, &inserted]);
        done = offset;
    }
    let mut first_lines = HashMap::new();
    for name in descendants(root).filter(|node| node.kind().ends_with("identifier")) {
        first_lines.entry(text.text(name).to_owned()).or_insert(name.start_position().row + 1);
    }
    Some(Rewritten { grammar, code: rewritten + &code[done..], sites, first_lines, function_starts })
}

pub(super) struct Rewriter<'t> {
    pub code: Code<'t>,
    pub grammar: Grammar,
    pub depth: Depth,
    pub functions: HashMap<&'t str, Function>,
    pub sites: Vec<Site>,
    insertions: Vec<(usize, String)>,
    scope: Scope,
    nesting: usize,
}

impl<'t> Rewriter<'t> {
    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.insertions.push((offset, text.into()));
    }

    /// The full name of one of the logging functions in `assets/judge/record`.
    pub fn logger(&self, function: &str) -> String {
        match self.grammar {
            Grammar::C | Grammar::Cpp => format!("mazewright_{function}"),
            Grammar::Java => format!("mazewright.Record.{function}"),
            Grammar::JavaScript | Grammar::Python => format!("_mazewright.{function}"),
        }
    }

    pub fn is_script(&self) -> bool {
        matches!(self.grammar, Grammar::JavaScript | Grammar::Python)
    }

    pub fn site(&mut self, node: Node<'t>, role: Role) -> SiteId {
        let words = self.code.text(node).split_whitespace().collect::<Vec<_>>().join(" ");
        let used = field(node, &["right", "value"]).filter(|_| matches!(role, Role::Assignment { .. }));
        self.sites.push(Site {
            role,
            line: node.start_position().row + 1,
            text: if words.chars().count() > MAX_TEXT {
                words.chars().take(MAX_TEXT).chain(['…']).collect()
            } else {
                words
            },
            bytes: node.byte_range(),
            names: self.code.names(used.unwrap_or(node)),
            scope: self.scope.clone(),
        });
        self.sites.len() - 1
    }

    /// Puts `node` into a call of `function`. `inside` rewrites the node itself, and `more` follows it in the call.
    pub fn wrap(
        &mut self,
        node: Node<'t>,
        function: &str,
        site: SiteId,
        more: &str,
        inside: impl FnOnce(&mut Self),
    ) {
        self.insert(node.start_byte(), format!("{}({site}, (", self.logger(function)));
        inside(self);
        self.insert(node.end_byte(), format!("){more})"));
    }

    pub fn log(&mut self, node: Node<'t>, role: Role) -> SiteId {
        let site = self.site(node, role);
        self.wrap(node, "value", site, "", |rewriter| rewriter.visit(node));
        site
    }

    pub fn visit_children(&mut self, node: Node<'t>) {
        children(node).into_iter().for_each(|child| self.visit(child));
    }

    pub fn visit(&mut self, node: Node<'t>) {
        if self.nesting > MAX_DEPTH || self.code.is_left_alone(node) {
            return;
        }
        let outer = self.scope.clone();
        self.nesting += 1;
        if is_function(node) {
            self.scope = Scope { function: node.start_byte() + 1, ..Scope::default() };
            field(node, &["body"]).into_iter().for_each(|body| self.visit(body));
        } else if self.scope.function == 0 && !self.is_script() {
            self.visit_children(node);
        } else if is_loop(node) {
            self.scope = Scope {
                innermost_loop: node.byte_range(),
                loop_line: node.start_position().row + 1,
                ..outer.clone()
            };
            self.visit_loop(node);
        } else {
            self.visit_code(node);
        }
        self.nesting -= 1;
        self.scope = outer;
    }

    fn visit_code(&mut self, node: Node<'t>) {
        let kind = node.kind();
        if field(node, &["condition"]).is_some() {
            return self.visit_branch(node);
        } else if node.has_error() {
            return self.visit_children(node);
        }
        let text = self.code.text(node);
        match kind {
            "return_statement" => self.leave(node, Exit::Return),
            "break_statement" => self.leave(node, Exit::Break),
            "continue_statement" => self.leave(node, Exit::Continue),
            "expression_statement"
                if !text.contains('{') && PRINTS.iter().any(|word| text.contains(word)) =>
            {
                self.leave(node, Exit::Print)
            }
            "assignment" | "augmented_assignment" => self.python_assignment(node),
            "assignment_expression" | "augmented_assignment_expression" | "update_expression" => {
                self.assignment(node)
            }
            "init_declarator" | "variable_declarator" => self.declarator(node),
            _ if is_logical(node) => self.condition(node),
            _ => match (self.code.element(node), self.code.call(node)) {
                (Some(element), _) => self.read(node, element),
                (_, Some(call)) => self.call(node, call),
                _ if !self.membership(node) => self.visit_children(node),
                _ => {}
            },
        }
    }

    fn visit_loop(&mut self, node: Node<'t>) {
        if matches!(node.kind(), "while_statement" | "do_statement") {
            return self.visit_branch(node);
        }
        // A counting loop's own head would only fill the log.
        self.round(node);
        self.pop_in_head(node);
        for part in ["body", "alternative"] {
            field(node, &[part]).into_iter().for_each(|part| self.visit(part));
        }
    }

    fn visit_branch(&mut self, node: Node<'t>) {
        let is_constant =
            self.code.text(node).starts_with("if constexpr") || node.kind().starts_with("preproc");
        for child in children(node) {
            if Some(child) != field(node, &["condition"]) || node.kind().starts_with("switch") {
                self.visit(child);
            } else if !is_constant && !child.has_error() {
                let outer = self.scope.clone();
                self.scope =
                    Scope { branch: node.byte_range(), is_loop_condition: is_loop(node), ..outer.clone() };
                self.condition(child);
                self.scope = outer;
            }
        }
    }

    /// Logs each operand of `&&` and `||` apart, since the one that decided is what a learner needs.
    fn condition(&mut self, node: Node<'t>) {
        let node = unwrapped(node);
        let is_negation =
            node.kind() == "not_operator" || (node.kind() == "unary_expression" && operator(node) == "!");
        let parts = children(node);
        if is_logical(node) || (is_negation && parts.iter().all(|&part| is_logical(unwrapped(part)))) {
            self.nesting += 1;
            let is_shallow = self.nesting <= MAX_DEPTH;
            parts.into_iter().filter(|_| is_shallow).for_each(|part| self.condition(part));
            self.nesting -= 1;
            return;
        }
        // Java needs to see that `while (true)` never ends, and a declaration is no value.
        let declares = |inner: Node<'_>| {
            matches!(inner.kind(), "declaration" | "instanceof_expression" | "init_statement")
        };
        if is_literal(node) || descendants(node).any(declares) {
            return;
        }
        let site = self.site(node, Role::Test { sides: Vec::new() });
        let more = if self.grammar == Grammar::Cpp { " ? true : false" } else { "" };
        self.wrap(node, "test", site, more, |rewriter| {
            if rewriter.membership(node) {
            } else if is_comparison(node) {
                let sides = parts.into_iter().filter_map(|side| rewriter.side(unwrapped(side))).collect();
                rewriter.sites[site].role = Role::Test { sides };
            } else {
                rewriter.visit(node);
            }
        });
    }

    fn side(&mut self, node: Node<'t>) -> Option<SiteId> {
        if self.code.element(node).is_some() {
            let first = self.sites.len();
            self.visit(node);
            return (first..self.sites.len()).find(|&site| {
                matches!(self.sites[site].role, Role::Access { .. })
                    && self.sites[site].bytes == node.byte_range()
            });
        } else if is_literal(node) || self.code.text(node) == "NULL" {
            return None;
        } else if self.depth == Depth::ArraysAndTests && node.kind() != "identifier" {
            self.visit(node);
            return None;
        }
        Some(self.log(node, Role::Operand))
    }

    /// Logs the indices of an element, and returns their sites.
    pub fn indices(&mut self, element: &Element<'t>) -> Vec<SiteId> {
        let index = |&(index, array): &(Node<'t>, Option<Node<'t>>)| {
            let site =
                self.site(index, Role::Index { array: element.array.clone(), is_literal: is_literal(index) });
            let known = array
                .filter(|&array| is_pure(array) && self.depth == Depth::Everything)
                .map(|array| self.code.text(array));
            let more = known
                .filter(|array| !array.contains('\n'))
                .map(|array| format!(", {array}"))
                .unwrap_or_default();
            let function = if array.is_none() && !self.is_script() { "value" } else { "index" };
            self.wrap(index, function, site, &more, |rewriter| rewriter.visit(index));
            site
        };
        element.indices.iter().map(index).collect()
    }

    /// Logs `whole`, whose value is that of the element. `rest` rewrites what follows the element in it.
    pub fn access(
        &mut self,
        whole: Node<'t>,
        element: Element<'t>,
        kind: AccessKind,
        change: i64,
        rest: impl FnOnce(&mut Self),
    ) {
        let site = self.site(whole, Role::Operand);
        self.wrap(whole, "value", site, "", |rewriter| {
            let indices = rewriter.indices(&element);
            rewriter.sites[site].role = Role::Access { array: element.array, indices, kind, change };
            rest(rewriter);
        });
    }

    /// What `cin` and `scanf` are about to fill has no value yet. A later read tells what it got.
    fn read(&mut self, node: Node<'t>, element: Element<'t>) {
        let is_filled = node.parent().is_some_and(|parent| {
            (parent.kind() == "pointer_expression" && operator(parent) == "&")
                || (operator(parent) == ">>"
                    && field(parent, &["right"]) == Some(node)
                    && self.code.text(parent).contains("cin"))
        });
        if !is_filled {
            self.access(node, element, AccessKind::Read, 0, |_| {});
        } else if node.parent().is_some_and(|parent| operator(parent) == ">>")
            || element.indices.iter().all(|&(index, _)| !is_number(index))
        {
            self.indices(&element);
        }
    }

    /// Rewrites `cell in seen` or `seen.has(cell)` as a read of the array `seen`. Returns whether it was one.
    pub fn membership(&mut self, node: Node<'t>) -> bool {
        let (set, wanted, is_positive) = match (self.code.call(node), &children(node)[..]) {
            (Some(Call { receiver: Some(set), name: "has" | "contains" | "count", arguments }), _)
                if arguments.len() == 1 =>
            {
                (set, arguments[0], true)
            }
            (_, &[wanted, set]) if node.kind() == "comparison_operator" => {
                match self.code.0[wanted.end_byte()..set.start_byte()].trim() {
                    "in" => (set, wanted, true),
                    "not in" => (set, wanted, false),
                    _ => return false,
                }
            }
            _ => return false,
        };
        let array =
            self.code.variable(set).filter(|_| !is_literal(wanted) && wanted.kind() != "initializer_list");
        let Some(array) = array else { return false };
        self.access(
            node,
            Element { array, indices: vec![(wanted, None)] },
            AccessKind::Has(is_positive),
            0,
            |_| {},
        );
        true
    }

    fn leave(&mut self, node: Node<'t>, exit: Exit) {
        let site = self.site(node, Role::Leave(exit));
        let (open, close) = if self.grammar == Grammar::Python { ("", "") } else { ("{ ", " }") };
        self.insert(node.start_byte(), format!("{open}{}({site}); ", self.logger("mark")));
        match children(node)[..] {
            [value] if exit == Exit::Return && is_comparison(unwrapped(value)) => self.condition(value),
            _ => self.visit_children(node),
        }
        self.insert(node.end_byte(), close);
    }
}
