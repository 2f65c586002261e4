//! Runs the program on a few hundred small mazes, right or wrong, and on more as they are asked for.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::cases::Case;
use crate::cases::mistakes::{Prediction, small_cases};
use crate::checker::judging::output_form::OutputForm;
use crate::checker::judging::plan::Check;
use crate::checker::judging::trial::Trial;
use crate::checker::running::limits::RunLimits;
use crate::error::Result;
use crate::platform::parallel;
use crate::problems::Circumstance;
use crate::task::TaskHandle;
use crate::terrain::seeded;

/// Each filling of the pool of untried mazes makes this many attempts at a small maze.
const POOL_ATTEMPTS: usize = 1200;
/// The survey begins with this many mazes, taken from the pool without choosing.
const RANDOM_MAZES: usize = 120;
/// It then adds mazes until each known mistake and each circumstance shows on at least this many.
const FOR_EACH: usize = 4;
/// With fewer failures than this, more mazes are tried.
const FEW_FAILURES: usize = 8;
/// A clue is tested on this many new mazes that have its circumstance, and on as many that lack it.
const TO_REFUTE: usize = 10;
/// So many square mazes are tried that this many should fail, if the shape does not matter.
const FAILURES_ON_SQUARES: usize = 10;
const MAX_SQUARES: usize = 200;
/// A run on a small maze is cut off after this long, plus a few times what the program needs to start.
const QUICK: Duration = Duration::from_millis(250);
/// After this many slow runs, the rest of the mazes are left out.
const MAX_SLOW: usize = 10;

/// Few faults of any kind show on a smaller square.
pub(super) fn is_roomy_square(case: &Case) -> bool {
    let size = case.maze.grid.size();
    size.rows() == size.cols() && size.rows() >= 3
}

/// A maze of the pool, which the program has not run on yet.
pub(super) struct Sample {
    pub case: Case,
    pub circumstances: Vec<Circumstance>,
}

pub(super) struct SurveyRun {
    pub trial: Trial,
    pub circumstances: Vec<Circumstance>,
}

impl SurveyRun {
    pub fn new(trial: Trial, task: &TaskHandle) -> Result<Self> {
        Ok(Self { circumstances: trial.case.circumstances(task)?, trial })
    }

    pub fn corner_cases(&self) -> impl Iterator<Item = &Circumstance> {
        self.circumstances.iter().filter(|circumstance| circumstance.is_corner_case)
    }
}

pub(super) struct Survey<'a> {
    pub check: &'a Check<'a>,
    /// The smallest maze comes first.
    pub runs: Vec<SurveyRun>,
    untried: Vec<Sample>,
    /// These inputs have been in the pool, and are not added again.
    seen: HashSet<String>,
    limits: RunLimits,
    slow_runs: AtomicUsize,
}

impl<'a> Survey<'a> {
    pub fn begin(check: &'a Check<'a>, first: &Trial) -> Result<Self> {
        let mut survey = Self {
            check,
            runs: Vec::new(),
            untried: Vec::new(),
            seen: HashSet::from([first.case.input.clone()]),
            limits: check.program.limits,
            slow_runs: 0.into(),
        };
        survey.fill_pool()?;
        if first.case.is_small_and_single() {
            survey.runs.push(SurveyRun::new(first.clone(), check.task)?);
        }
        let smallest = survey.untried.iter().map(|sample| sample.case.maze.cell_count()).min();
        let to_start = survey.take(1, |sample| Some(sample.case.maze.cell_count()) == smallest);
        survey.run(to_start)?;
        survey.limits.time = survey.limits.time.min(QUICK + 4 * check.start_up());

        let mut chosen = survey.take(RANDOM_MAZES, |_| true);
        survey.add_each_circumstance(&mut chosen);
        survey.add_each_mistake(&mut chosen);
        survey.run(chosen)?;
        let failures = survey.runs.iter().filter(|run| run.trial.verdict.is_some()).count();
        if (1..FEW_FAILURES).contains(&failures) {
            let more = survey.take(2 * RANDOM_MAZES, |_| true);
            survey.run(more)?;
        }
        Ok(survey)
    }

    /// Returns the runs whose answer is right once `form` is allowed for.
    pub fn right_runs(&self, form: OutputForm) -> Vec<&SurveyRun> {
        self.runs.iter().filter(|run| form.is_right(&run.trial)).collect()
    }

    /// Adds new mazes to those that have not been tried.
    pub fn fill_pool(&mut self) -> Result<()> {
        let (check, rng) = (self.check, seeded(self.check.plan.seed, u64::MAX - self.seen.len() as u64));
        let cases = small_cases(check.plan.problem, POOL_ATTEMPTS, rng);
        let cases: Vec<Case> = cases.filter(|case| self.seen.insert(case.input.clone())).collect();
        let circumstances = parallel::map(cases.len(), |index| cases[index].circumstances(check.task));
        for (case, circumstances) in cases.into_iter().zip(circumstances) {
            self.untried.push(Sample { case, circumstances: circumstances? });
        }
        Ok(())
    }

    fn add_each_circumstance(&mut self, chosen: &mut Vec<Sample>) {
        let mut all: Vec<Circumstance> = Vec::new();
        for circumstance in self.untried.iter().flat_map(|sample| &sample.circumstances) {
            if !all.contains(circumstance) {
                all.push(circumstance.clone());
            }
        }
        for circumstance in all {
            self.top_up(chosen, |sample| sample.circumstances.contains(&circumstance));
        }
    }

    fn add_each_mistake(&mut self, chosen: &mut Vec<Sample>) {
        let (task, models) = (self.check.task, self.check.plan.problem.rules().models());
        for variants in models.chunk_by(|one, other| one.mistake == other.mistake) {
            for &model in variants.iter().take(FOR_EACH) {
                self.top_up(chosen, |sample| sample.case.predict(&[model], task) == Prediction::Wrong);
            }
        }
    }

    /// Adds wanted mazes from the pool until `chosen` has `FOR_EACH` of them.
    fn top_up(&mut self, chosen: &mut Vec<Sample>, is_wanted: impl Fn(&Sample) -> bool) {
        let there = chosen.iter().filter(|sample| is_wanted(sample)).take(FOR_EACH).count();
        chosen.extend(self.take(FOR_EACH - there, is_wanted));
    }

    pub fn test_circumstances(&mut self, circumstances: &[Circumstance]) -> Result<()> {
        let mut chosen = Vec::new();
        for circumstance in circumstances {
            chosen.extend(self.take(TO_REFUTE, |sample| sample.circumstances.contains(circumstance)));
            chosen.extend(self.take(TO_REFUTE, |sample| !sample.circumstances.contains(circumstance)));
        }
        self.run(chosen)
    }

    /// Tries more square mazes, if the program has failed on none.
    pub fn test_squares(&mut self, form: OutputForm) -> Result<()> {
        let is_square = |run: &&SurveyRun| {
            run.trial.case.maze.grid.size().rows() == run.trial.case.maze.grid.size().cols()
        };
        let failing: Vec<&SurveyRun> = self.runs.iter().filter(|run| !form.is_right(&run.trial)).collect();
        if failing.is_empty() || failing.iter().any(is_square) {
            return Ok(());
        }
        let wanted = (FAILURES_ON_SQUARES * self.runs.len() / failing.len()).min(MAX_SQUARES);
        let mut squares = self.take(wanted, |sample| is_roomy_square(&sample.case));
        if squares.len() < wanted {
            self.fill_pool()?;
            squares.extend(self.take(wanted - squares.len(), |sample| is_roomy_square(&sample.case)));
        }
        self.run(squares)
    }

    /// Takes up to `count` wanted mazes out of the pool.
    pub fn take(&mut self, count: usize, is_wanted: impl Fn(&Sample) -> bool) -> Vec<Sample> {
        self.untried.extract_if(.., |sample| is_wanted(sample)).take(count).collect()
    }

    pub fn run(&mut self, mut samples: Vec<Sample>) -> Result<()> {
        samples.sort_by_key(|sample| sample.case.maze.cell_count());
        let check = self.check;
        let run = |index: usize| -> Result<Option<SurveyRun>> {
            if check.is_past_grace() || self.slow_runs.load(Relaxed) >= MAX_SLOW {
                return Ok(None);
            }
            let Sample { case, circumstances } = &samples[index];
            let trial = check.try_case(case.clone(), self.limits, &|| check.is_past_grace())?;
            if trial.as_ref().is_some_and(Trial::exceeds_time_or_memory) {
                self.slow_runs.fetch_add(1, Relaxed);
            }
            check.progress.surveyed.fetch_add(1, Relaxed);
            Ok(trial.map(|trial| SurveyRun { trial, circumstances: circumstances.clone() }))
        };
        for run in parallel::map(samples.len(), run) {
            self.runs.extend(run?);
        }
        self.runs.sort_by_key(|run| run.trial.case.maze.cell_count());
        check.task.check()
    }
}
