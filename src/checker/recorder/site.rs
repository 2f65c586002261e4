//! A place in the source at which the rewritten program logs.

use std::ops::Range;

pub(super) type SiteId = usize;

#[derive(Clone, Debug)]
pub(super) struct Site {
    pub role: Role,
    pub line: usize,
    /// The code as it is written, on one line.
    pub text: String,
    pub bytes: Range<usize>,
    /// The names in it. Those that an assignment gives a value are left out.
    pub names: Vec<String>,
    pub scope: Scope,
}

/// What a site is inside of.
#[derive(Clone, Debug, Default)]
pub(super) struct Scope {
    /// Where the function begins. It is 0 outside any.
    pub function: usize,
    pub innermost_loop: Range<usize>,
    pub loop_line: usize,
    /// The `if` or the `while` whose condition it is in.
    pub branch: Range<usize>,
    pub is_loop_condition: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Role {
    Index {
        array: String,
        is_literal: bool,
    },
    /// Its value is the element's, once `change` is added: `a[i]++` gives the old one.
    Access {
        array: String,
        indices: Vec<SiteId>,
        kind: AccessKind,
        change: i64,
    },
    /// One side of a comparison.
    Operand,
    /// One operand of `&&` and `||`, or a whole condition that has neither.
    Test {
        sides: Vec<SiteId>,
    },
    Assignment {
        targets: Vec<String>,
        change: i64,
    },
    /// A round of a loop over the elements of `container`.
    Round {
        targets: Vec<String>,
        container: String,
    },
    Add {
        container: String,
        is_at_front: bool,
    },
    /// It logs the element, except in C++, where a `Peek` has done that.
    Pop {
        container: String,
    },
    Peek {
        container: String,
    },
    Argument {
        call: SiteId,
        parameter: String,
    },
    /// A call of one of the program's own functions. It logs on its return, and only if that is recursive.
    Call {
        function: String,
        arguments: Vec<SiteId>,
        is_recursive: bool,
    },
    Leave(Exit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum AccessKind {
    Read,
    Write,
    /// A test of whether a set has the element or, with `false`, lacks it.
    Has(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Exit {
    Return,
    Break,
    Continue,
    Print,
}

impl Site {
    /// The text without its spaces, by which the same expression is known in another place.
    pub fn key(&self) -> String {
        self.text.split_whitespace().collect()
    }

    pub fn container(&self) -> Option<&str> {
        match &self.role {
            Role::Add { container, .. } | Role::Pop { container } | Role::Peek { container } => {
                Some(container)
            }
            Role::Round { container, .. } | Role::Access { array: container, .. } => Some(container),
            Role::Call { function, .. } => Some(function),
            _ => None,
        }
    }
}
