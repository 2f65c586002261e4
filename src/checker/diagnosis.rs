//! Names a program's mistake, by running it on mazes that tell the known mistakes apart.
//! A wrong name is worse than none, so one output that does not fit rules a mistake out.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::plan::Check;
use super::trial::{Trial, Verdict, try_case};
use crate::error::Result;
use crate::generate::Case;
use crate::generate::mistakes::{Prediction, answer_tokens, small_cases};
use crate::problems::{Body, Cases, HeaderField, Mistake, Mistaken, Model};
use crate::task::TaskHandle;
use crate::terrain::seeded;

/// At making a small case for the pool.
const TRIES: usize = 900;
/// Mazes on which the mistake shows: so many are tried, and at least so many must exist.
const MAX_REVEALING: usize = 10;
const MIN_REVEALING: usize = 3;
/// Mazes on which it does not show, but each other mistake does; and any others.
const FOR_EACH_RIVAL: usize = 2;
const BACKGROUND: usize = 20;
/// It may go on for so long after the budget has ended.
const GRACE: Duration = Duration::from_secs(5);

pub(super) struct Diagnosis {
    pub model: Model,
    /// The smallest run that shows it.
    pub evidence: Trial,
}

/// The best first.
pub(super) fn diagnose(check: &Check<'_>, failure: &Trial) -> Result<Vec<Diagnosis>> {
    let problem = check.plan.problem;
    let mut seen = HashSet::new();
    let pool = small_cases(problem, TRIES, seeded(check.plan.seed, u64::MAX))
        .filter(|case| seen.insert(case.input.clone()));
    let mut examiner =
        Examiner { check, pool: pool.collect(), predictions: HashMap::new(), runs: HashMap::new() };
    let mut found: Vec<Diagnosis> = Vec::new();
    for model in problem.rules().models() {
        let is_named = found.iter().any(|known| known.model.mistake == model.mistake);
        if !is_named && fits(model, failure, check.task) != Some(false) {
            found.extend(examiner.confirm(model)?.map(|evidence| Diagnosis { model, evidence }));
        }
    }
    if found.is_empty() && examiner.has_sides_swapped(failure)? {
        found.push(Diagnosis {
            model: Model { mistake: Mistake::SIDES_SWAPPED, variant: 0 },
            evidence: failure.clone(),
        });
    }
    Ok(found)
}

/// What the mistake does in this run, if it is why the run failed.
pub(crate) fn shown_in(model: Model, trial: &Trial, task: &TaskHandle) -> Option<Mistaken> {
    if model.mistake == Mistake::SIDES_SWAPPED {
        return None;
    }
    let is_wrong = |mistaken: &Mistaken| {
        mistaken
            .output
            .as_deref()
            .is_none_or(|output| answer_tokens(output) != answer_tokens(&trial.case.expected))
    };
    trial
        .case
        .mistaken(&[model], task)
        .into_iter()
        .find(|mistaken| is_wrong(mistaken) && agrees(mistaken, trial))
}

/// `None` if the model does not say.
fn fits(model: Model, trial: &Trial, task: &TaskHandle) -> Option<bool> {
    let all = trial.case.mistaken(&[model], task);
    (!all.is_empty()).then(|| all.iter().any(|mistaken| agrees(mistaken, trial)))
}

fn agrees(mistaken: &Mistaken, trial: &Trial) -> bool {
    match (&mistaken.output, trial.verdict) {
        (Some(output), None | Some(Verdict::WrongAnswer)) => prints(trial, output),
        (None, Some(Verdict::WrongAnswer | Verdict::RuntimeError)) => !prints(trial, &trial.case.expected),
        _ => false,
    }
}

/// Lines of debugging may stand before the answer or after it.
fn prints(trial: &Trial, answer: &str) -> bool {
    let lines =
        |text| str::lines(text).map(answer_tokens).filter(|line| !line.is_empty()).collect::<Vec<_>>();
    let (printed, wanted) = (lines(&trial.output), lines(answer));
    answer_tokens(&trial.output) == answer_tokens(answer)
        || printed.starts_with(&wanted)
        || printed.ends_with(&wanted)
}

struct Examiner<'a> {
    check: &'a Check<'a>,
    pool: Vec<Case>,
    /// These two are by a case's place in the pool.
    predictions: HashMap<(usize, Model), Prediction>,
    runs: HashMap<usize, Trial>,
}

impl Examiner<'_> {
    fn predict(&mut self, index: usize, model: Model) -> Prediction {
        *self
            .predictions
            .entry((index, model))
            .or_insert_with(|| self.pool[index].predict(&[model], self.check.task))
    }

    /// The first `count` cases on which each model gives its prediction.
    fn pick(&mut self, count: usize, wanted: &[(Model, Prediction)]) -> Vec<usize> {
        let all = 0..self.pool.len();
        let is_wanted = |&index: &usize| {
            wanted.iter().all(|&(model, prediction)| self.predict(index, model) == prediction)
        };
        all.filter(is_wanted).take(count).collect()
    }

    fn try_case(&self, case: Case) -> Result<Option<Trial>> {
        let stop = || {
            self.check.task.is_cancelled() || self.check.started.elapsed() > self.check.plan.budget + GRACE
        };
        try_case(self.check.program, case, self.check.program.limits, &stop)
    }

    fn all_fit(&mut self, model: Model, cases: &[usize]) -> Result<bool> {
        for &index in cases {
            if !self.runs.contains_key(&index) {
                let Some(trial) = self.try_case(self.pool[index].clone())? else { return Ok(false) };
                self.runs.insert(index, trial);
            }
            if fits(model, &self.runs[&index], self.check.task) != Some(true) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn confirm(&mut self, model: Model) -> Result<Option<Trial>> {
        let revealing = self.pick(MAX_REVEALING, &[(model, Prediction::Wrong)]);
        if revealing.len() < MIN_REVEALING || !self.all_fit(model, &revealing)? {
            return Ok(None);
        }
        let mut others = self.pick(BACKGROUND, &[(model, Prediction::Right)]);
        let models = self.check.plan.problem.rules().models();
        for rival in models.into_iter().filter(|rival| rival.mistake != model.mistake) {
            let wanted = [(rival, Prediction::Wrong), (model, Prediction::Right)];
            others.extend(self.pick(FOR_EACH_RIVAL, &wanted));
        }
        let smallest = revealing
            .iter()
            .map(|index| &self.runs[index])
            .min_by_key(|trial| trial.case.maze.cell_count())
            .cloned();
        Ok(if self.all_fit(model, &others)? { smallest } else { None })
    }

    /// Such a program is right once the header's two numbers change places.
    fn has_sides_swapped(&self, failure: &Trial) -> Result<bool> {
        let is_oblong = |case: &Case| {
            case.maze
                .instances()
                .iter()
                .any(|instance| instance.grid.size().rows() != instance.grid.size().cols())
        };
        let oblong = self.pool.iter().filter(|case| is_oblong(case));
        let cases: Vec<Case> = oblong.filter_map(with_sides_swapped).take(BACKGROUND).collect();
        if !is_oblong(&failure.case) || cases.len() < BACKGROUND {
            return Ok(false);
        }
        // A program that ignores the header is right either way, so the failure must go too.
        let Some(own) = with_sides_swapped(&failure.case) else { return Ok(false) };
        for case in [own].into_iter().chain(cases) {
            if self.try_case(case)?.is_none_or(|trial| trial.verdict.is_some()) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn with_sides_swapped(case: &Case) -> Option<Case> {
    let spec = case.maze.problem.spec();
    if spec.form.body != Body::Rows {
        return None;
    }
    let (line, fields) =
        spec.form.header.iter().enumerate().find(|(_, fields)| fields.contains(&HeaderField::Rows))?;
    let [rows, cols] =
        [HeaderField::Rows, HeaderField::Cols].map(|side| fields.iter().position(|&field| field == side));
    let mut lines: Vec<String> = case.input.lines().map(str::to_owned).collect();
    let mut at = usize::from(spec.form.cases == Cases::Counted);
    for instance in case.maze.instances() {
        let mut numbers: Vec<&str> = lines.get(at + line)?.split(' ').collect();
        numbers.swap(rows?, cols?);
        lines[at + line] = numbers.join(" ");
        at += spec.form.header.len() + instance.grid.size().rows();
    }
    let mut swapped = case.clone();
    swapped.input = lines.join("\n") + "\n";
    Some(swapped)
}
