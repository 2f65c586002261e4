//! The part of the rewriter for what changes a program's state: assignments, queues, loops and calls.

use tree_sitter::Node;

use super::nodes::{Call, children, field, is_literal, is_number, is_pure};
use super::rewrite::{Depth, Rewriter};
use super::site::{AccessKind, Role};
use crate::syntax::Grammar;

const ADDS: [&str; 14] = [
    "push",
    "push_back",
    "append",
    "add",
    "offer",
    "addLast",
    "offerLast",
    "enqueue",
    "put",
    "insert",
    "emplace",
    "emplace_back",
    "heappush",
    "enQueue",
];
const ADDS_AT_FRONT: [&str; 6] =
    ["push_front", "appendleft", "addFirst", "offerFirst", "unshift", "emplace_front"];
const POPS: [&str; 15] = [
    "pop",
    "popleft",
    "pop_front",
    "pop_back",
    "poll",
    "pollFirst",
    "pollLast",
    "remove",
    "removeFirst",
    "removeLast",
    "shift",
    "dequeue",
    "deQueue",
    "get",
    "heappop",
];
const PEEKS: [&str; 6] = ["front", "top", "back", "peek", "peekFirst", "element"];

impl<'t> Rewriter<'t> {
    pub(super) fn assignment(&mut self, node: Node<'t>) {
        let Some(target) = field(node, &["left", "argument"]).or(children(node).first().copied()) else {
            return;
        };
        let value = field(node, &["right"]);
        let rest = |rewriter: &mut Self| value.into_iter().for_each(|value| rewriter.visit(value));
        let text = self.code.text(node);
        let change = if value.is_some() {
            0
        } else {
            i64::from(text.ends_with("++")) - i64::from(text.ends_with("--"))
        };
        if let Some(element) = self.code.element(target) {
            self.access(node, element, AccessKind::Write, change, rest);
        } else if matches!(target.kind(), "identifier" | "array_pattern") && self.depth == Depth::Everything {
            let site = self.site(node, Role::Assignment { targets: self.code.names(target), change });
            self.wrap(node, "value", site, "", rest);
        } else {
            self.visit_children(node);
        }
    }

    /// In Python an assignment is no value, so its targets are read again after it.
    pub(super) fn python_assignment(&mut self, node: Node<'t>) {
        let (mut targets, mut value) = (Vec::new(), Some(node));
        while let Some(assignment) = value.filter(|value| value.kind().ends_with("assignment")) {
            targets.extend(field(assignment, &["left"]));
            value = field(assignment, &["right"]);
        }
        let Some(value) = value else { return };
        let is_group =
            |target: Node<'_>| matches!(target.kind(), "pattern_list" | "tuple_pattern" | "list_pattern");
        let targets = targets
            .into_iter()
            .flat_map(|target| if is_group(target) { children(target) } else { vec![target] });
        let (mut after, mut names) = (String::new(), Vec::new());
        for target in targets {
            let Some(element) = self.code.element(target) else {
                names.extend(Some(target).filter(|target| {
                    matches!(target.kind(), "identifier" | "attribute") && is_pure(*target)
                }));
                continue;
            };
            let root = element
                .indices
                .iter()
                .find_map(|&(_, array)| array)
                .filter(|&root| self.code.variable(root).is_some());
            let Some(root) = root.filter(|_| element.indices.iter().all(|(_, array)| array.is_some())) else {
                continue;
            };
            let indices = self.indices(&element);
            let again: String =
                indices.iter().map(|index| format!("[{}[{index}]]", self.logger("last"))).collect();
            let site = self.site(
                node,
                Role::Access { array: element.array, indices, kind: AccessKind::Write, change: 0 },
            );
            after += &format!("; {}({site}, {}{again})", self.logger("value"), self.code.text(root));
        }
        self.visit(value);
        if !names.is_empty() {
            let targets = names.iter().filter_map(|&name| self.code.variable(name)).collect();
            let site = self.site(node, Role::Assignment { targets, change: 0 });
            let names: Vec<&str> = names.into_iter().map(|name| self.code.text(name)).collect();
            after += &format!("; {}({site}, ({}))", self.logger("value"), names.join(", "));
        }
        self.insert(node.end_byte(), after);
    }

    pub(super) fn declarator(&mut self, node: Node<'t>) {
        let (Some(target), Some(value)) = (field(node, &["name", "declarator"]), field(node, &["value"]))
        else {
            return;
        };
        let declared =
            node.parent().and_then(|parent| field(parent, &["type"])).map_or("", |name| self.code.text(name));
        // Other types may need the value as it is written, to convert it or to infer its own type.
        let is_plain = matches!(declared, "" | "int" | "long" | "long long" | "ll" | "auto" | "var");
        let is_named =
            matches!(target.kind(), "identifier" | "array_pattern" | "structured_binding_declarator");
        let is_value = !["list", "initializer", "function", "lambda", "class"]
            .iter()
            .any(|word| value.kind().contains(word));
        if is_plain && is_named && is_value && self.depth == Depth::Everything {
            let site = self.site(node, Role::Assignment { targets: self.code.names(target), change: 0 });
            self.wrap(value, "value", site, "", |rewriter| rewriter.visit(value));
        } else {
            self.visit(value);
        }
    }

    /// Logs each round of a loop over elements.
    pub(super) fn round(&mut self, node: Node<'t>) {
        let parts = (
            field(node, &["left", "name", "declarator"]),
            field(node, &["right", "value"]),
            field(node, &["body"]),
        );
        let (Some(target), Some(items), Some(body)) = parts else { return };
        let (targets, container) = (self.code.names(target), self.code.variable(items).unwrap_or_default());
        if self.depth != Depth::Everything
            || targets.is_empty()
            || self.code.text(items).starts_with("range(")
        {
            return;
        }
        let element = match &targets[..] {
            [name] => name.clone(),
            names if self.grammar == Grammar::Cpp => format!("std::make_tuple({})", names.join(", ")),
            names => format!("[{}]", names.join(", ")),
        };
        let site = self.site(target, Role::Round { targets, container });
        if self.grammar == Grammar::Python {
            self.wrap(items, "each", site, "", |rewriter| rewriter.visit(items));
        } else if self.code.text(body).starts_with('{') && target.kind() != "object_pattern" {
            self.insert(body.start_byte() + 1, format!(" {}({site}, {element});", self.logger("value")));
        }
    }

    /// As in `for (; !q.empty(); q.pop())`. Without the pop, `q.front()` would not count as taking a cell.
    pub(super) fn pop_in_head(&mut self, node: Node<'t>) {
        let Some(update) =
            field(node, &["update"]).filter(|_| self.depth == Depth::Everything && !self.is_script())
        else {
            return;
        };
        let parts = if update.kind() == "comma_expression" { children(update) } else { vec![update] };
        for part in parts {
            if let Some(call) = self.code.call(part).filter(|call| POPS.contains(&call.name)) {
                self.queue_call(part, &call);
            }
        }
    }

    pub(super) fn call(&mut self, node: Node<'t>, call: Call<'t>) {
        if self.depth != Depth::Everything {
            self.visit_children(node);
        } else if self.code.is_own(&call) && self.functions.contains_key(call.name) {
            self.own_call(node, call);
        } else if !self.queue_call(node, &call) && !self.membership(node) {
            self.visit_children(node);
        }
    }

    fn own_call(&mut self, node: Node<'t>, call: Call<'t>) {
        let function = &self.functions[call.name];
        let (parameters, is_recursive) = (function.parameters.clone(), function.is_recursive);
        let site = self.site(node, Role::Operand);
        let log_arguments = |rewriter: &mut Self| {
            let mut arguments = Vec::new();
            for (index, &argument) in call.arguments.iter().enumerate() {
                let is_odd =
                    ["list", "lambda", "function", "keyword", "spread", "splat", "generator", "reference"]
                        .iter()
                        .any(|word| argument.kind().contains(word));
                match parameters.get(index) {
                    Some(parameter) if !is_odd && (is_number(argument) || !is_literal(argument)) => arguments
                        .push(
                            rewriter
                                .log(argument, Role::Argument { call: site, parameter: parameter.clone() }),
                        ),
                    _ => rewriter.visit(argument),
                }
            }
            rewriter.sites[site].role =
                Role::Call { function: call.name.to_owned(), arguments, is_recursive };
        };
        match node.parent().filter(|_| is_recursive) {
            // A call of a `void` function is no value.
            Some(statement) if statement.kind() == "expression_statement" && !self.is_script() => {
                self.insert(statement.start_byte(), "{ ");
                log_arguments(self);
                self.insert(statement.end_byte(), format!(" {}({site}); }}", self.logger("mark")));
            }
            Some(parent) if parent.kind() != "return_statement" || self.grammar != Grammar::Cpp => {
                self.wrap(node, "value", site, "", log_arguments)
            }
            _ => log_arguments(self),
        }
    }

    /// Returns whether the call adds to a queue, or takes from one.
    fn queue_call(&mut self, node: Node<'t>, call: &Call<'t>) -> bool {
        let (queue, arguments) = match (call.name, call.receiver, &call.arguments[..]) {
            ("heappush" | "heappop", _, [queue, rest @ ..]) => (*queue, rest),
            (_, Some(queue), arguments) => (queue, arguments),
            _ => return false,
        };
        let Some(container) = self.code.variable(queue) else { return false };
        let is_at_front = ADDS_AT_FRONT.contains(&call.name);
        let builds_text = call.name == "append" && !self.is_script();
        let is_add = is_at_front || (ADDS.contains(&call.name) && !builds_text);
        match arguments {
            [first, .., last] | [first @ last] if is_add => {
                let is_one = arguments.len() == 1 && !is_literal(*first) && !first.kind().contains("lambda");
                let maker = match first.kind() {
                    _ if call.name.starts_with("emplace") && self.grammar == Grammar::Cpp => "emplaced",
                    "initializer_list" if is_one => "braced",
                    "spread_element" | "list_splat" | "generator_expression" | "keyword_argument" => {
                        return false;
                    }
                    _ if is_one || (arguments.len() == 1 && is_number(*first)) => "value",
                    _ => return false,
                };
                let site = self.site(node, Role::Add { container, is_at_front });
                let of_queue = if maker == "value" {
                    String::new()
                } else {
                    format!("<decltype({})>", self.code.text(queue))
                };
                self.insert(first.start_byte(), format!("{}{of_queue}({site}, ", self.logger(maker)));
                arguments.iter().for_each(|&argument| self.visit(argument));
                self.insert(last.end_byte(), ")");
            }
            [] if PEEKS.contains(&call.name) => {
                let site = self.site(node, Role::Peek { container });
                self.wrap(node, "value", site, "", |_| {});
            }
            _ if POPS.contains(&call.name) && arguments.iter().all(|&argument| is_number(argument)) => {
                let site = self.site(node, Role::Pop { container });
                if self.grammar == Grammar::Cpp {
                    self.insert(node.start_byte(), format!("({}({site}), ", self.logger("mark")));
                    self.insert(node.end_byte(), ")");
                } else {
                    self.wrap(node, "value", site, "", |_| {});
                }
            }
            _ => return false,
        }
        true
    }
}
