//! The names that a Java source is built and run under.

use tree_sitter::Node;

use crate::problems::Judge;
use crate::syntax::{Grammar, descendants};
use crate::words::{Message, msg};

/// Java wants a file named after its public class, whatever the learner called the file.
pub(crate) struct JavaNames {
    pub file: String,
    pub class: String,
}

impl JavaNames {
    pub fn usual() -> Self {
        Self { file: "Main".into(), class: "Main".into() }
    }

    pub fn of(code: &str) -> Self {
        let Some(tree) = Grammar::Java.parse(code) else { return Self::usual() };
        let root = tree.root_node();
        let name = |node: Node<'_>| code.get(node.child_by_field_name("name")?.byte_range());
        let top: Vec<Node<'_>> = root.named_children(&mut root.walk()).collect();
        let package =
            top.iter().find(|node| node.kind() == "package_declaration").and_then(|node| node.named_child(0));
        let package = package.map(|name| format!("{}.", &code[name.byte_range()])).unwrap_or_default();
        let is_public = |class: &&Node<'_>| {
            class.child(0).is_some_and(|first| {
                first.kind() == "modifiers" && descendants(first).any(|word| word.kind() == "public")
            })
        };
        let has_main = |class: &&Node<'_>| {
            descendants(**class).any(|node| node.kind() == "method_declaration" && name(node) == Some("main"))
        };
        let [public, main] =
            [top.iter().find(is_public), top.iter().find(has_main)].map(|class| name(*class?));
        let main = main.or(public).unwrap_or("Main");
        Self { file: public.unwrap_or(main).to_owned(), class: format!("{package}{main}") }
    }

    /// Warns of a class that the judge would not run: no judge takes a package, and most run only `Main`.
    pub fn refusal(class: &str, judge: Judge) -> Option<Message> {
        match class.rsplit_once('.') {
            Some((package, _)) => Some(msg!("check-java-package", package = package)),
            None => {
                (judge.runs_class_main && class != "Main").then(|| msg!("check-java-class", class = class))
            }
        }
    }
}
