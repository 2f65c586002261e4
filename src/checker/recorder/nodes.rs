//! What a node of a syntax tree is, in words that are the same for every language.

use std::collections::HashMap;

use tree_sitter::Node;

use crate::syntax::descendants;

pub(super) fn field<'t>(node: Node<'t>, names: &[&str]) -> Option<Node<'t>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

pub(super) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

pub(super) fn operator(node: Node<'_>) -> &str {
    node.child_by_field_name("operator").map_or("", |operator| operator.kind())
}

pub(super) fn unwrapped(mut node: Node<'_>) -> Node<'_> {
    while matches!(node.kind(), "parenthesized_expression" | "condition_clause")
        && let [inner] = children(node)[..]
    {
        node = inner;
    }
    node
}

pub(super) fn is_logical(node: Node<'_>) -> bool {
    matches!(node.kind(), "boolean_operator" | "binary_expression")
        && matches!(operator(node), "&&" | "||" | "and" | "or")
}

pub(super) fn is_comparison(node: Node<'_>) -> bool {
    node.kind() == "comparison_operator"
        || (node.kind() == "binary_expression"
            && matches!(operator(node), "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!=="))
}

pub(super) fn is_number(node: Node<'_>) -> bool {
    matches!(node.kind(), "integer" | "number" | "number_literal" | "decimal_integer_literal")
}

pub(super) fn is_literal(node: Node<'_>) -> bool {
    match node.kind() {
        "unary_operator" | "unary_expression" => children(node).into_iter().all(is_literal),
        "true" | "false" | "none" | "null" | "nullptr" | "undefined" | "string" | "float" => true,
        kind => is_number(node) || (kind.ends_with("_literal") && kind != "compound_literal"),
    }
}

pub(super) fn is_loop(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "for_statement"
            | "for_in_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "while_statement"
            | "do_statement"
    )
}

pub(super) fn is_function(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "function_definition"
            | "function_declaration"
            | "function_expression"
            | "method_declaration"
            | "method_definition"
            | "constructor_declaration"
            | "arrow_function"
            | "lambda_expression"
            | "lambda"
    )
}

fn is_member(node: Node<'_>) -> bool {
    matches!(node.kind(), "attribute" | "field_expression" | "field_access" | "member_expression")
}

fn is_subscript(node: Node<'_>) -> bool {
    matches!(node.kind(), "subscript" | "subscript_expression" | "array_access")
}

/// Whether evaluating it once more changes nothing.
pub(super) fn is_pure(node: Node<'_>) -> bool {
    const IMPURE: [&str; 7] =
        ["call", "invocation", "assignment", "update", "named_expression", "new_", "creation"];
    descendants(node).all(|node| !IMPURE.iter().any(|word| node.kind().contains(word)))
}

pub(super) struct Call<'t> {
    pub receiver: Option<Node<'t>>,
    pub name: &'t str,
    pub arguments: Vec<Node<'t>>,
}

/// An element of an array, such as `dist[y][x]` or `rows[y].charAt(x)`.
pub(super) struct Element<'t> {
    pub array: String,
    /// Each index comes with what it is an index of, if that is a real array.
    pub indices: Vec<(Node<'t>, Option<Node<'t>>)>,
}

pub(super) struct Function {
    pub parameters: Vec<String>,
    pub is_recursive: bool,
    pub start: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Code<'t>(pub &'t str);

impl<'t> Code<'t> {
    pub fn text(self, node: Node<'_>) -> &'t str {
        self.0.get(node.byte_range()).unwrap_or_default()
    }

    pub fn names(self, node: Node<'_>) -> Vec<String> {
        let names = descendants(node)
            .filter(|node| matches!(node.kind(), "identifier" | "shorthand_property_identifier_pattern"));
        names.map(|name| self.text(name).to_owned()).collect()
    }

    /// The name of a variable, or of a field such as `self.grid`.
    pub fn variable(self, node: Node<'_>) -> Option<String> {
        let name = if is_member(node) && is_pure(node) {
            field(node, &["attribute", "field", "property"])?
        } else {
            node
        };
        name.kind().ends_with("identifier").then(|| self.text(name).to_owned())
    }

    pub fn call(self, node: Node<'t>) -> Option<Call<'t>> {
        let (receiver, name) = match node.kind() {
            "method_invocation" => (field(node, &["object"]), field(node, &["name"])?),
            "call" | "call_expression" => match field(node, &["function"])? {
                member if is_member(member) => (
                    field(member, &["object", "argument"]),
                    field(member, &["attribute", "field", "property"])?,
                ),
                name => (None, name),
            },
            _ => return None,
        };
        let list = field(node, &["arguments"]).filter(|list| list.kind().starts_with("argument"))?;
        Some(Call { receiver, name: self.text(name), arguments: children(list) })
    }

    pub fn element(self, node: Node<'t>) -> Option<Element<'t>> {
        let (mut base, mut indices) = (node, Vec::new());
        loop {
            if is_subscript(base) {
                let array = field(base, &["value", "argument", "array", "object"])?;
                let all = field(base, &["indices"]).map_or_else(|| children(base).split_off(1), children);
                let all: Vec<Node<'t>> =
                    all.into_iter().filter(|index| index.kind() != "optional_chain").collect();
                if all.iter().any(|index| matches!(index.kind(), "slice" | "initializer_list" | "list_splat"))
                {
                    return None;
                }
                indices
                    .extend(all.iter().rev().map(|&index| (index, Some(array).filter(|_| all.len() == 1))));
                base = array;
            } else if let Some(Call { receiver: Some(array), name: "charAt" | "get" | "at", arguments }) =
                self.call(base)
                && let [index] = arguments[..]
            {
                indices.push((index, None));
                base = array;
            } else {
                indices.reverse();
                return Some(Element { array: self.variable(base)?, indices }).filter(|_| base != node);
            }
        }
    }

    /// A lambda has the name of the variable that holds it.
    pub fn function_name(self, function: Node<'t>) -> Option<&'t str> {
        let mut named = match function.parent() {
            Some(parent)
                if matches!(parent.kind(), "variable_declarator" | "init_declarator" | "assignment") =>
            {
                parent
            }
            _ => function,
        };
        while let Some(inner) = field(named, &["name", "declarator", "left"]) {
            named = inner;
        }
        (named != function).then(|| self.text(named))
    }

    pub fn functions(self, root: Node<'t>) -> HashMap<&'t str, Function> {
        let function = |node: Node<'t>| {
            let name = self.function_name(node)?;
            let list = descendants(node).find_map(|node| field(node, &["parameters"]))?;
            let first_name = |parameter: Node<'_>| {
                self.names(field(parameter, &["name", "declarator"]).unwrap_or(parameter)).into_iter().next()
            };
            let parameters =
                children(list).into_iter().map(|parameter| first_name(parameter).unwrap_or_default());
            let is_recursive = descendants(node)
                .any(|inner| self.call(inner).is_some_and(|call| call.name == name && self.is_own(&call)));
            Some((
                name,
                Function {
                    parameters: parameters.filter(|name| name != "self").collect(),
                    is_recursive,
                    start: node.start_byte(),
                },
            ))
        };
        descendants(root).filter(|&node| is_function(node)).filter_map(function).collect()
    }

    /// Whether the call can be of a function that the program defines.
    pub fn is_own(self, call: &Call<'_>) -> bool {
        call.receiver.is_none_or(|receiver| matches!(self.text(receiver), "self" | "this"))
    }

    /// Whether nothing in it is worth a log, or a log could not be there: types, constants, comparators, and
    /// a queue of the program's own making.
    pub fn is_left_alone(self, node: Node<'t>) -> bool {
        let is_called = |words: &[&str]| {
            let name = field(node, &["name"]).map_or("", |name| self.text(name)).to_lowercase();
            words.iter().any(|word| name.contains(word))
        };
        match node.kind() {
            "string"
            | "template_string"
            | "type"
            | "decorator"
            | "parameters"
            | "formal_parameters"
            | "delete_statement"
            | "sizeof_expression"
            | "decltype"
            | "array_declarator"
            | "template_argument_list"
            | "static_assert_declaration"
            | "preproc_def"
            | "preproc_function_def"
            | "enum_specifier"
            | "enum_declaration"
            | "switch_label"
            | "annotation"
            | "array_pattern"
            | "object_pattern"
            | "case_pattern"
            | "field_initializer_list"
            | "parameter_list"
            | "ERROR" => true,
            "unary_expression" => operator(node) == "delete",
            "declaration" | "local_variable_declaration" => {
                let qualifiers = children(node)
                    .into_iter()
                    .filter(|child| matches!(child.kind(), "type_qualifier" | "modifiers"));
                let words: String = qualifiers.map(|qualifier| self.text(qualifier)).collect();
                let is_in_capitals = self.names(node).iter().all(|name| !name.contains(char::is_lowercase));
                words.contains("constexpr") || (!words.is_empty() && is_in_capitals)
            }
            "class_declaration" | "class_definition" | "class_specifier" | "struct_specifier" => {
                is_called(&["queue", "heap", "deque", "stack"])
            }
            _ if is_function(node) => {
                let (name, body) = (self.function_name(node), field(node, &["body"]));
                let is_comparator = name.is_some_and(|name| {
                    ["operator", "compare", "cmp", "__lt__"].iter().any(|word| name.contains(word))
                });
                let head = &self.0[node.start_byte()..body.map_or(node.end_byte(), |body| body.start_byte())];
                let is_block = body.is_some_and(|body| {
                    body.kind().contains("block")
                        || body.kind().contains("body")
                        || body.kind() == "compound_statement"
                });
                is_comparator || head.contains("constexpr") || (name.is_none() && !is_block)
            }
            _ => self.fills_a_whole_array(node),
        }
    }

    /// A loop that clears an array of the judge's largest size would use up the log before the search begins.
    fn fills_a_whole_array(self, node: Node<'t>) -> bool {
        let Some(condition) = field(node, &["condition"]).filter(|_| node.kind() == "for_statement") else {
            return false;
        };
        let is_large = |part: Node<'_>| match self.text(part) {
            text if is_number(part) => text.len() >= 3,
            text => part.kind() == "identifier" && text.len() >= 3 && !text.contains(char::is_lowercase),
        };
        let does_more = |inner: Node<'t>| inner.kind() == "if_statement" || self.call(inner).is_some();
        descendants(condition).any(is_large) && !descendants(node).any(does_more)
    }
}
