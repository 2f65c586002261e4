//! Recognises an output that holds the right answer in the wrong form, such as after a debug print.

use super::trial::{Trial, Verdict};
use crate::cases::mistakes::answer_tokens;
use crate::grid::{Brackets, Dir};
use crate::problems::Mistake;
use crate::words::is_invisible;

/// Extra output may hold the right answer by chance, so a form must explain at least this many wrong answers.
const MIN_TRIALS: usize = 5;

/// How a program writes its answers. Allowing for a wrong form lets its other faults show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OutputForm {
    Exact,
    LetterCase,
    /// The answer has a character in it that cannot be seen.
    Invisible,
    RouteReversed,
    /// The answer comes after other output.
    AnswerLast,
    /// The answer comes before other output.
    AnswerFirst,
}

impl OutputForm {
    /// Picks the form that turns the most wrong answers into right ones. It must do so for at least a third
    /// of the wrong answers that it could have caused.
    pub fn of<'a>(trials: impl Iterator<Item = &'a Trial>) -> Self {
        let wrong: Vec<&Trial> = trials.filter(|trial| trial.verdict == Some(Verdict::WrongAnswer)).collect();
        let corrected = |form: &Self| wrong.iter().filter(|trial| form.is_right(trial)).count();
        let is_likely = |form: &Self| {
            let could_be = wrong.iter().filter(|trial| form.could_be_behind(trial)).count();
            corrected(form) >= MIN_TRIALS.max(could_be / 3)
        };
        let forms =
            [Self::AnswerFirst, Self::AnswerLast, Self::RouteReversed, Self::LetterCase, Self::Invisible];
        forms.into_iter().filter(is_likely).max_by_key(corrected).unwrap_or(Self::Exact)
    }

    fn could_be_behind(self, trial: &Trial) -> bool {
        let (printed, expected) = (answer_tokens(&trial.output), answer_tokens(&trial.case.expected));
        match self {
            Self::AnswerFirst | Self::AnswerLast => printed.len() > expected.len(),
            Self::RouteReversed => printed == expected,
            Self::Invisible => trial.output.contains(is_invisible),
            Self::Exact | Self::LetterCase => {
                !printed.is_empty() && printed != expected && self.is_right(trial)
            }
        }
    }

    /// Whether the run is right once this form is allowed for.
    pub fn is_right(self, trial: &Trial) -> bool {
        match (trial.verdict, self) {
            (None, _) => true,
            (Some(Verdict::WrongAnswer), Self::RouteReversed) => {
                // Some programs list the right moves backwards, and others walk the route from its end.
                trial.case.accepts(&with_route_reversed(&trial.output, |dir| dir))
                    || trial.case.accepts(&with_route_reversed(&trial.output, Dir::opposite))
            }
            (Some(Verdict::WrongAnswer), Self::Invisible) => {
                ["", " "].iter().any(|other| trial.case.accepts(&trial.output.replace(is_invisible, other)))
            }
            (Some(Verdict::WrongAnswer), Self::LetterCase | Self::AnswerFirst | Self::AnswerLast) => {
                answer_tokens(&trial.output) != answer_tokens(&trial.case.expected)
                    && self.prints(trial, &trial.case.expected)
            }
            _ => false,
        }
    }

    /// Whether the run printed `answer` in this form. Routes are not compared, since several may be equally
    /// good.
    pub fn prints(self, trial: &Trial, answer: &str) -> bool {
        let wanted = answer_tokens(answer);
        let printed = self.answer_in(trial, wanted.len());
        match self {
            Self::LetterCase => printed.join(" ").eq_ignore_ascii_case(&wanted.join(" ")),
            _ => printed == wanted,
        }
    }

    /// Picks the program's answer out of its output, given that the right answer has `count` tokens.
    pub fn answer_in(self, trial: &Trial, count: usize) -> Vec<&str> {
        let mut tokens = answer_tokens(&trial.output);
        match self {
            Self::AnswerLast => return tokens.split_off(tokens.len().saturating_sub(count)),
            Self::AnswerFirst => tokens.truncate(count),
            Self::Invisible => {
                tokens = tokens
                    .iter()
                    .flat_map(|token| token.split(is_invisible))
                    .filter(|part| !part.is_empty())
                    .collect()
            }
            Self::Exact | Self::LetterCase | Self::RouteReversed => {}
        }
        tokens
    }

    pub fn mistake(self) -> Option<Mistake> {
        (self == Self::RouteReversed).then_some(Mistake::ROUTE_REVERSED)
    }
}

/// Reverses each word of moves in `output`, and passes each of its moves through `turn`.
fn with_route_reversed(output: &str, turn: fn(Dir) -> Dir) -> String {
    let reverse = |token: &str| match Dir::parse_all(token, Brackets::NotAllowed) {
        Ok(moves) => moves.into_iter().rev().map(|dir| turn(dir).letters()).collect(),
        Err(_) => token.to_owned(),
    };
    output.split_whitespace().map(reverse).collect::<Vec<String>>().join(" ")
}
