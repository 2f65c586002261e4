//! A drawing together with the question asked of it.

use std::sync::Arc;

use crate::error::Result;
use crate::grid::{Grid, Pos, Tile, Track};
use crate::platform::parallel;

use crate::problems::{
    self, Attempt, Cases, ExplainOptions, Explanation, Grade, Notice, Outcome, Parameters, Problem, Puzzle,
    Severity,
};
use crate::task::TaskHandle;
use crate::words::{Message, msg};

/// The most cases that one input may hold.
pub(crate) const MAX_CASES: usize = 10_000;
const CELLS_WORTH_THREADS: usize = 50_000;

/// A rectangle of tiles, its problem, and its title and notes. It need not be solvable.
/// Where an input has several cases, it holds them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub(crate) problem: Problem,
    pub(crate) title: String,
    pub(crate) notes: String,
    /// It is handed out: the editor opens it with the answer hidden.
    pub(crate) is_puzzle: bool,
    /// These two are of the current case, which is the one that is drawn, solved and edited.
    pub(crate) grid: Grid,
    pub(crate) parameters: Parameters,
    pub(crate) other_cases: Arc<OtherCases>,
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct OtherCases {
    before: Vec<Puzzle>,
    after: Vec<Puzzle>,
}

/// The judge's answer for a maze, and the route that gives it.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) answer: Option<String>,
    pub(crate) outcome: Outcome,
}

impl Maze {
    pub(crate) fn new(problem: Problem, puzzle: impl Into<Puzzle>) -> Self {
        let Puzzle { grid, parameters } = puzzle.into();
        Self {
            problem,
            title: String::new(),
            notes: String::new(),
            is_puzzle: false,
            grid,
            parameters,
            other_cases: Arc::default(),
        }
    }

    pub(crate) fn with_grid(&self, grid: Grid) -> Self {
        Self { grid, ..self.clone() }
    }

    pub(crate) fn with_puzzle(&self, Puzzle { grid, parameters }: Puzzle) -> Self {
        Self { grid, parameters, ..self.clone() }
    }

    /// A copy to hand out, which begins at the first case. Nobody could finish one that cannot be solved.
    pub(crate) fn as_puzzle(&self) -> Result<Self> {
        let first = self.at_case(0).unwrap_or_else(|| self.clone());
        match self
            .cases()
            .iter()
            .flat_map(Self::notices)
            .find(|notice| notice.severity == Severity::StopsSolving)
        {
            Some(notice) => Err(notice.message.into()),
            None => Ok(Self { is_puzzle: true, ..first }),
        }
    }

    /// With these cases in place of its own, at the one with index `current`. `None` if there is none such.
    pub(crate) fn with_cases(&self, mut cases: Vec<Puzzle>, current: usize) -> Option<Self> {
        let after = cases.split_off(cases.len().min(current + 1));
        let Puzzle { grid, parameters } = cases.pop().filter(|_| cases.len() == current)?;
        Some(Self {
            grid,
            parameters,
            other_cases: Arc::new(OtherCases { before: cases, after }),
            ..self.clone()
        })
    }

    /// The same input at another of its cases. `None` if there is none such.
    pub(crate) fn at_case(&self, index: usize) -> Option<Self> {
        self.with_cases(self.puzzles(), index)
    }

    /// Of all its cases.
    pub(crate) fn cell_count(&self) -> usize {
        let others = self.other_cases.before.iter().chain(&self.other_cases.after);
        self.grid.size().cells() + others.map(|case| case.grid.size().cells()).sum::<usize>()
    }

    pub(crate) fn of_cases(problem: Problem, cases: Vec<Puzzle>) -> Option<Self> {
        Self::new(problem, cases.first()?.clone()).with_cases(cases, 0)
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle { grid: self.grid.clone(), parameters: self.parameters }
    }

    pub(crate) fn puzzles(&self) -> Vec<Puzzle> {
        [&self.other_cases.before[..], &[self.puzzle()], &self.other_cases.after].concat()
    }

    /// Whatever their titles, and whichever of their cases is current.
    pub(crate) fn is_same_input(&self, other: &Self) -> bool {
        self.problem == other.problem
            && self.case_count() == other.case_count()
            && self.puzzles() == other.puzzles()
    }

    /// From 0.
    pub(crate) fn case_index(&self) -> usize {
        self.other_cases.before.len()
    }

    pub(crate) fn case_count(&self) -> usize {
        self.case_index() + 1 + self.other_cases.after.len()
    }

    /// Each case of the input as a maze of its own. Most inputs have one.
    pub fn cases(&self) -> Vec<Self> {
        self.puzzles()
            .into_iter()
            .map(|puzzle| Self { other_cases: Arc::default(), ..self.with_puzzle(puzzle) })
            .collect()
    }

    /// The problem that [`Maze::solve`] answers.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// Finds the judge's answer and the optimal route. With several cases, the answer is for all of
    /// them, and the route is that of the first.
    ///
    /// # Errors
    /// If a start or an exit is missing or one too many, or the maze is past the solver's limit.
    pub fn solve(&self) -> Result<Solution> {
        let mut solutions = self.solve_each_case(&TaskHandle::default())?;
        let answer = Solution::whole_answer(&solutions);
        Ok(Solution { answer, ..solutions.swap_remove(0) })
    }

    pub(crate) fn solve_each_case(&self, task: &TaskHandle) -> Result<Vec<Solution>> {
        self.try_each_case(task).into_iter().collect()
    }

    pub(crate) fn try_each_case(&self, task: &TaskHandle) -> Vec<Result<Solution>> {
        let cases = self.cases();
        let solve = |index: usize| {
            task.step(index, cases.len())?;
            cases[index].solve_as_case(index + 1, &if cases.len() == 1 { task.clone() } else { task.part() })
        };
        if self.cell_count() < CELLS_WORTH_THREADS {
            (0..cases.len()).map(solve).collect()
        } else {
            parallel::map(cases.len(), solve)
        }
    }

    /// The current case alone.
    pub(crate) fn solve_in_task(&self, task: &TaskHandle) -> Result<Solution> {
        self.solve_as_case(self.case_index() + 1, task)
    }

    pub(crate) fn solve_as_case(&self, number: usize, task: &TaskHandle) -> Result<Solution> {
        if let Some(notice) =
            self.notices().into_iter().find(|notice| notice.severity == Severity::StopsSolving)
        {
            return Err(notice.message.into());
        }
        let rules = self.problem.rules();
        let outcome = rules.solve(&self.puzzle(), task)?;
        Ok(Solution { answer: rules.output(&outcome, number), outcome })
    }

    pub(crate) fn explain(
        &self,
        solution: &Solution,
        options: ExplainOptions,
        task: &TaskHandle,
    ) -> Result<Explanation> {
        let mut why = self.problem.rules().explain(&self.puzzle(), &solution.outcome, options, task)?;
        if options.search {
            let route = why.route.as_deref().map(|route| &**route).or(solution.outcome.route.as_ref());
            why.replay = problems::search_replay(&why.layers[..self.problem.spec().score_layers], route);
        }
        Ok(why)
    }

    /// Walks `cells` from the start for as long as the moves are legal.
    pub(crate) fn follow(&self, cells: impl IntoIterator<Item = Pos>) -> Result<Attempt> {
        self.problem.rules().follow(&self.puzzle(), &mut cells.into_iter())
    }

    pub(crate) fn grade(&self, attempt: &Attempt, solution: &Solution, task: &TaskHandle) -> Result<Grade> {
        match &attempt.illegal {
            Some(grade) => Ok(grade.clone()),
            None => self.problem.rules().grade(&self.puzzle(), &solution.outcome, &attempt.track, task),
        }
    }

    /// Whether the judge takes `output` for these cases, of which the first has the number `first`.
    pub(crate) fn accepts(
        problem: Problem,
        cases: &[(Puzzle, &Solution)],
        first: usize,
        output: &str,
    ) -> bool {
        let tokens: Vec<&str> = output.trim_start_matches('\u{feff}').split_whitespace().collect();
        let taken = cases.iter().zip(first..).try_fold(0, |taken, ((puzzle, solution), number)| {
            Some(
                taken
                    + problem.rules().accepted_tokens(puzzle, &solution.outcome, number, &tokens[taken..])?,
            )
        });
        taken == Some(tokens.len())
    }

    /// Whether a person who typed `answer` has found it. Unlike the judge, this takes either letter case, and the bare score.
    pub(crate) fn is_meant_by(&self, solution: &Solution, answer: &str) -> bool {
        let score = solution.outcome.tally.map(|tally| self.problem.rules().score(tally));
        let words = |text: &str| {
            text.to_lowercase()
                .split([',', ' ', '\t', '\r', '\n'])
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join(" ")
        };
        solution.answer.iter().chain(&score).any(|right| words(right) == words(answer))
    }

    /// How to answer that there is no route, where the judge has a way.
    pub(crate) fn no_route_hint(&self) -> Option<Message> {
        let nothing = Outcome { tally: None, route: None, summary: msg!("answer-no-route") };
        Some(msg!("no-route-hint", answer = self.problem.rules().output(&nothing, self.case_index() + 1)?))
    }

    /// Of the current case, the gravest first.
    pub(crate) fn notices(&self) -> Vec<Notice> {
        let (rules, puzzle) = (self.problem.rules(), self.puzzle());
        let mut notices = rules.limits(&puzzle);
        notices.extend(problems::about_tiles(rules.spec(), &puzzle));
        if self.case_count() > rules.most_cases() {
            let key =
                if rules.spec().form.cases == Cases::One { "notice-one-case" } else { "notice-many-cases" };
            let message = msg!(key, count = self.case_count(), most = rules.most_cases());
            notices.push(Notice { severity: Severity::OutsideLimits, message, cells: Vec::new() });
        }
        notices.sort_by_key(|notice| notice.severity);
        notices
    }

    /// Whether it has walls, and its judge no letter for them.
    pub(crate) fn has_unwritable_walls(&self) -> bool {
        self.grid.count(Tile::WALL) > 0 && self.problem.spec().tile(Tile::WALL).is_none()
    }

    /// Whether the judge itself could have given this maze as input, if it has an answer.
    pub(crate) fn is_within_limits(&self) -> bool {
        let is_within = |maze: &Self| maze.notices().iter().all(|notice| notice.severity == Severity::Remark);
        is_within(self) && (self.case_count() == 1 || self.cases().iter().all(is_within))
    }

    pub(crate) fn legal_answer(&self) -> Option<String> {
        self.is_within_limits().then(|| self.solve().ok()?.answer).flatten()
    }
}

impl Solution {
    /// Exactly what the judge expects, without the last line's end. `None` where it has no answer:
    /// there is no route, and the judge promises one.
    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    /// The route from the start as letters of `UDLR`, or `None` if there is none. A knight's jump
    /// is its three steps in brackets.
    pub fn moves(&self) -> Option<String> {
        self.outcome.route.as_ref().map(Track::letters)
    }

    /// On one line, with wide gaps between numbers, or "1 5" would read as 15. An answer may hold a route of a million letters.
    pub(crate) fn short_answer(&self) -> Option<String> {
        const MOST_SHOWN: usize = 200;
        let answer = self.answer()?;
        let start: String = answer.chars().take(MOST_SHOWN).collect();
        let mut short = String::new();
        for word in start.split_whitespace() {
            let is_between_numbers = short.ends_with(char::is_numeric) && word.starts_with(char::is_numeric);
            short.extend([
                if is_between_numbers {
                    "\u{a0}\u{a0} "
                } else if short.is_empty() {
                    ""
                } else {
                    " "
                },
                word,
            ]);
        }
        Some(short + if start.len() < answer.len() { "…" } else { "" })
    }

    pub(crate) fn answer_or_reason(&self) -> Result<&str> {
        self.answer().ok_or_else(|| self.outcome.summary.clone().into())
    }

    pub(crate) fn whole_answer(cases: &[Self]) -> Option<String> {
        Some(cases.iter().map(Self::answer).collect::<Option<Vec<&str>>>()?.join("\n"))
    }
}
