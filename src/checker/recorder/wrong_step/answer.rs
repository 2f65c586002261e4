//! The lines that make the answer, for a search that was right or cannot be followed.

use super::{Finding, Study};
use crate::checker::recorder::site::{AccessKind, Exit, Role};
use crate::words::{excerpt, msg, visible};

impl Study<'_> {
    pub(super) fn answer(&self) -> Finding {
        let (recording, trial) = (self.recording, self.seen.trial);
        let steps = || (0..recording.steps.len()).rev();
        let with = |exit: Exit| {
            steps().find(|&step| {
                self.site(step).role == Role::Leave(exit) && self.site(step).text.len() > "return 0;".len()
            })
        };
        let printed = steps().find(|&step| self.site(step).role == Role::Leave(Exit::Print));
        let is_function = self.maze.problem.spec().function.is_some();
        let last_return = steps().find(|&step| self.site(step).role == Role::Leave(Exit::Return));
        let given = if is_function { last_return.or(printed) } else { printed.or(with(Exit::Return)) };
        let Some(given) = given.filter(|_| !recording.is_cut) else { return Vec::new() };
        let [got, expected] =
            [&trial.got, &trial.case.expected].map(|text| visible(&excerpt(text)).replace('\n', " "));
        let mut finding = vec![self.remark(given, msg!("record-answer", got = got, expected = expected))];
        // The line that prints may only pass on what a function has returned.
        let calls = |step: usize| {
            self.seen.rewritten.sites.iter().any(|site| {
                matches!(site.role, Role::Call { .. }) && self.site(step).bytes.contains(&site.bytes.start)
            })
        };
        let returned = with(Exit::Return).filter(|&step| {
            step != given
                && (calls(given) || self.assignments(given).first().is_some_and(|&step| calls(step)))
        });
        finding.extend(
            returned.map(|step| self.remark(step, msg!("record-returns", code = &*self.site(step).text))),
        );
        let last = returned.unwrap_or(given);
        finding.extend(self.assignments_before(last));
        let test = last
            .checked_sub(1)
            .filter(|&step| self.is_test(step) && !self.site(step).scope.is_loop_condition);
        finding.extend(
            test.map(|step| self.remark(step, msg!("record-before", outcome = recording.outcome(step)))),
        );
        finding
    }

    /// Lists the last step of each line that has given a value to one of the names that `step` uses.
    fn assignments(&self, step: usize) -> Vec<usize> {
        let names = &self.site(step).names;
        let mut found: Vec<usize> = Vec::new();
        for earlier in (0..step).rev() {
            let is_used = match &self.site(earlier).role {
                Role::Assignment { targets, .. } => targets.iter().any(|target| names.contains(target)),
                Role::Access { array, kind: AccessKind::Write, .. } => names.contains(array),
                _ => false,
            };
            if is_used && found.iter().all(|&other| self.site(other).line != self.site(earlier).line) {
                found.push(earlier);
            }
        }
        found
    }

    pub(super) fn assignments_before(&self, step: usize) -> Finding {
        let remark =
            |step: usize| self.remark(step, msg!("record-earlier", what = self.recording.describe(step)));
        self.assignments(step).into_iter().take(3).map(remark).collect()
    }
}
