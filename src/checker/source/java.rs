//! The names that a Java source is built and run under.

use super::scan::without_comments_and_strings;
use crate::problems::Judge;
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
        let code = without_comments_and_strings(code, "//").replace('{', " { ").replace('}', " } ");
        let words: Vec<&str> = code
            .split(|c: char| !c.is_alphanumeric() && !"_$.{}".contains(c))
            .filter(|word| !word.is_empty())
            .collect();
        let (mut depth, mut package) = (0, String::new());
        // These are the top-level class that is being read, the public one, and the one that has `main`.
        let (mut class, mut public, mut main) = (None, None, None);
        for (index, pair) in words.windows(2).enumerate() {
            match *pair {
                ["{", _] => depth += 1,
                ["}", _] => depth -= 1,
                ["package", name] if class.is_none() => package = format!("{name}."),
                ["class", name] if depth == 0 => {
                    class = Some(name);
                    if public.is_none() && words[index.saturating_sub(2)..index].contains(&"public") {
                        public = Some(name);
                    }
                }
                ["void", "main"] => main = main.or(class),
                _ => {}
            }
        }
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
