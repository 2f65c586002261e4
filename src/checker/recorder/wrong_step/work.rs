//! Where a program that is too slow does its work again.

use std::collections::HashMap;

use super::{Finding, Remark, Study};
use crate::checker::recorder::site::Role;
use crate::grid::Pos;
use crate::recording::StepKind;
use crate::words::msg;

/// A right search runs a line about once for each move from each cell.
const USUAL_RUNS_A_CELL: usize = 24;

impl Study<'_> {
    pub(super) fn repeated_work(&self) -> Finding {
        let mut both = [self.started_again(), self.taken_again()];
        both.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        let mut finding: Finding = both.into_iter().flat_map(|(_, finding)| finding).collect();
        finding.extend(self.slow_removal());
        finding.extend(self.busiest_line());
        finding
    }

    fn size(&self) -> String {
        self.maze.grid.size().to_string()
    }

    /// Each of these two comes with how often the work is done.
    fn started_again(&self) -> (usize, Finding) {
        let items = &self.recording.items;
        let mut roots_at: HashMap<Pos, Vec<usize>> = HashMap::new();
        for (item, _) in items.iter().zip(&self.has_gone_on).filter(|(_, has_gone_on)| **has_gone_on) {
            roots_at.entry(item.cell.unwrap_or_default()).or_default().push(item.root);
        }
        roots_at.values_mut().for_each(Vec::dedup);
        let Some((cell, roots)) = roots_at.into_iter().max_by_key(|(cell, roots)| (roots.len(), *cell))
        else {
            return Default::default();
        };
        let mut roots = roots;
        roots.sort_unstable();
        roots.dedup();
        let [_, _, _, .., last] = roots[..] else { return Default::default() };
        let (step, sites) = (items[last].added, &self.seen.rewritten.sites);
        let text = msg!("record-started-again", size = self.size(), count = roots.len(), cell = cell);
        let function = self.site(step).scope.function;
        let is_caller = |site: &&crate::checker::recorder::site::Site| {
            let Role::Call { function: name, .. } = &site.role else { return false };
            site.scope.loop_line > 0 && self.seen.rewritten.function_starts.get(name) == Some(&function)
        };
        let site = sites.iter().find(is_caller).unwrap_or(self.site(step));
        let around = (site.scope.loop_line > 0).then(|| Remark {
            line: site.scope.loop_line,
            step,
            text: msg!("record-scan"),
        });
        (roots.len(), [Remark { line: site.line, step, text }].into_iter().chain(around).collect())
    }

    fn taken_again(&self) -> (usize, Finding) {
        let (recording, items) = (self.recording, &self.recording.items);
        let mut visits: HashMap<(usize, Pos), Vec<usize>> = HashMap::new();
        for (item, own) in items.iter().enumerate().filter(|&(item, own)| {
            own.taken.is_some() && (self.has_gone_on[item] || !recording.queues[own.queue].is_calls)
        }) {
            if let Some(cell) = own.cell {
                visits.entry((own.root, cell)).or_default().push(item);
            }
        }
        let most = visits.into_iter().max_by_key(|&(key, ref all)| (all.len(), key));
        let Some(((_, cell), all)) = most.filter(|(_, all)| all.len() > 2) else { return Default::default() };
        let (again, text) =
            (all[1], msg!("record-taken-again", size = self.size(), cell = cell, count = all.len()));
        let is_mark = |&step: &usize| {
            matches!(recording.steps[step].kind, StepKind::Write { .. })
                && recording.steps[step].looks_at == Some(cell)
        };
        // Backtracking takes its mark away again.
        let between = (items[all[0]].added..items[again].added).filter(is_mark).collect::<Vec<_>>();
        let unmarks = between.iter().copied().skip(1).rfind(|&step| matches!(recording.steps[step].kind, StepKind::Write { value: Some(value), .. } if value.number() == 0));
        let late_mark = unmarks.or_else(|| self.steps_on(again).into_iter().rfind(is_mark));
        let added = items[again].added;
        let test = (added.saturating_sub(6)..added)
            .rfind(|&step| self.is_test(step) && recording.steps[step].looks_at == Some(cell));
        let steps = late_mark.into_iter().chain(test).chain([added]).chain(items[again].taken);
        let mut finding: Finding = steps.map(|step| self.plain_remark(step)).collect();
        finding[0].text = msg!("record-sentence-then", first = text, outcome = finding[0].text.clone());
        (all.len(), finding)
    }

    pub(super) fn slow_removal(&self) -> Option<Remark> {
        let is_from_front = |&step: &usize| {
            matches!(self.site(step).role, Role::Pop { .. })
                && [".pop(0)", ".shift()"].iter().any(|call| self.site(step).text.ends_with(call))
        };
        let step = (0..self.recording.steps.len()).find(is_from_front)?;
        Some(self.remark(step, msg!("record-slow-removal", code = &*self.site(step).text)))
    }

    pub(super) fn busiest_line(&self) -> Option<Remark> {
        let mut runs: HashMap<usize, (usize, usize)> = HashMap::new();
        for (index, step) in self.recording.steps.iter().enumerate() {
            runs.entry(step.place).or_insert((0, index)).0 += 1;
        }
        let (count, step) = runs.into_values().max_by_key(|&(count, step)| (count, usize::MAX - step))?;
        let text = msg!("record-busiest", size = self.size(), count = count);
        (count > USUAL_RUNS_A_CELL * self.maze.cell_count()).then(|| self.remark(step, text))
    }
}
