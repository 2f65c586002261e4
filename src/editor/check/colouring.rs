//! Keeps the colours in step with the code.

use super::code_history::SharedEnds;
use crate::platform::tasks::{TaskSlot, Waker};
use crate::syntax::{Grammar, Token};

pub(super) struct Colouring {
    pub tokens: Vec<Token>,
    code: String,
    grammar: Option<Grammar>,
    pub task: TaskSlot<Vec<Token>>,
}

impl Colouring {
    pub fn new(waker: &Waker) -> Self {
        Self { tokens: Vec::new(), code: String::new(), grammar: None, task: TaskSlot::new(waker) }
    }

    pub fn poll(&mut self) {
        if let Some(Ok(tokens)) = self.task.poll() {
            self.tokens = tokens;
        }
    }

    /// Until the new colours come, the old ones move along with their text, so that nothing blinks.
    pub fn follow(&mut self, code: &str, grammar: Option<Grammar>) {
        if self.code == code && self.grammar == grammar {
            return;
        }
        let (shared, lengths) = (SharedEnds::of(&self.code, code), [self.code.len(), code.len()]);
        let moved = |token: &Token| {
            let bytes = shared.moved(token.bytes.start, lengths)?..shared.moved(token.bytes.end, lengths)?;
            Some(Token { bytes, kind: token.kind })
        };
        self.tokens = self.tokens.iter().filter_map(moved).collect();
        (self.code, self.grammar) = (code.to_owned(), grammar);
        let code = code.to_owned();
        self.task.start(move |_| Ok(grammar.map(|grammar| grammar.tokens(&code)).unwrap_or_default()));
    }
}
