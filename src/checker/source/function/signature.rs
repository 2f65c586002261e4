//! How a problem's function is written in each language.

use crate::checker::source::languages::ProgramLanguage;
use crate::problems::{Function, Problem, ValueType};

/// The languages in which a function can be called.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Syntax {
    Python,
    Cpp,
    Java,
    JavaScript,
}

#[derive(Clone)]
pub(super) struct Signature {
    pub function: &'static Function,
    pub types: Vec<ValueType>,
    pub syntax: Syntax,
}

/// Returns the empty function that the judge's editor starts with, or `None` if there is none in this
/// language.
pub(crate) fn empty_function(problem: Problem, language: &ProgramLanguage) -> Option<String> {
    Some(Signature::of(problem, language)?.empty_function())
}

impl Signature {
    pub fn of(problem: Problem, language: &ProgramLanguage) -> Option<Self> {
        let syntax = match language.id {
            "python" | "pypy" => Syntax::Python,
            "cpp" => Syntax::Cpp,
            "java" => Syntax::Java,
            "javascript" => Syntax::JavaScript,
            _ => return None,
        };
        let spec = problem.spec();
        Some(Self { function: spec.function?, types: ValueType::of_arguments(&spec.form), syntax })
    }

    pub fn type_name(&self, value: ValueType) -> &'static str {
        let (python, cpp, java) = match value {
            ValueType::Int => ("int", "int", "int"),
            ValueType::Bool => ("bool", "bool", "boolean"),
            ValueType::String => ("str", "string", "String"),
            ValueType::IntList => ("List[int]", "vector<int>", "int[]"),
            ValueType::StringList => ("List[str]", "vector<string>", "String[]"),
            ValueType::IntGrid => ("List[List[int]]", "vector<vector<int>>", "int[][]"),
            ValueType::CharGrid => ("List[List[str]]", "vector<vector<char>>", "char[][]"),
        };
        match self.syntax {
            Syntax::Python => python,
            Syntax::Cpp => cpp,
            Syntax::Java | Syntax::JavaScript => java,
        }
    }

    fn parameter(&self, name: &str, value: ValueType) -> String {
        let (type_name, in_class) = (self.type_name(value), self.function.in_class);
        match self.syntax {
            Syntax::Python if in_class => format!("{name}: {type_name}"),
            Syntax::Python | Syntax::JavaScript => name.to_owned(),
            Syntax::Cpp if in_class && value != ValueType::Int => format!("{type_name}& {name}"),
            Syntax::Cpp | Syntax::Java => format!("{type_name} {name}"),
        }
    }

    /// Returns the function's first line.
    pub fn heading(&self) -> String {
        let Function { name, arguments, returns, in_class } = self.function;
        let parameters: Vec<String> =
            arguments.iter().zip(&self.types).map(|(name, &value)| self.parameter(name, value)).collect();
        let (parameters, returns) = (parameters.join(", "), self.type_name(*returns));
        match (self.syntax, in_class) {
            (Syntax::Python, true) => format!("def {name}(self, {parameters}) -> {returns}"),
            (Syntax::Python, false) => format!("def {name}({parameters})"),
            (Syntax::Cpp, _) => format!("{returns} {name}({parameters})"),
            (Syntax::Java, _) => format!("public {returns} {name}({parameters})"),
            (Syntax::JavaScript, true) => format!("var {name} = function({parameters})"),
            (Syntax::JavaScript, false) => format!("function {name}({parameters})"),
        }
    }

    pub fn is_method(&self) -> bool {
        self.syntax == Syntax::Java || (self.function.in_class && self.syntax != Syntax::JavaScript)
    }

    fn empty_function(&self) -> String {
        let heading = self.heading();
        match (self.syntax, self.function.in_class) {
            (Syntax::Python, true) => format!("class Solution:\n    {heading}:\n        pass\n"),
            (Syntax::Python, false) => format!("{heading}:\n    pass\n"),
            (Syntax::Cpp, true) => {
                format!("class Solution {{\npublic:\n    {heading} {{\n        \n    }}\n}};\n")
            }
            (Syntax::Cpp, false) => format!(
                "#include <string>\n#include <vector>\nusing namespace std;\n\n{heading} {{\n    \n}}\n"
            ),
            (Syntax::Java, _) => format!("class Solution {{\n    {heading} {{\n        \n    }}\n}}\n"),
            (Syntax::JavaScript, true) => format!("{heading} {{\n    \n}};\n"),
            (Syntax::JavaScript, false) => format!("{heading} {{\n    \n}}\n"),
        }
    }
}
