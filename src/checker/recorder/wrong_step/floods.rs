//! Compares the recording with our regions, and with whatever spreads: tomatoes, fire, water or ghosts.

use std::collections::{HashMap, HashSet};

use super::{Finding, Study};
use crate::grid::{Dir, Pos, Tile};
use crate::search::Field;
use crate::words::msg;

impl Study<'_> {
    pub(super) fn moves(&self) -> &'static [Dir] {
        self.why.components.as_ref().map_or(self.maze.problem.spec().moves, |regions| regions.moves)
    }

    fn neighbours(&self, cell: Pos) -> impl Iterator<Item = Pos> + '_ {
        let steps = self.moves().iter().map(move |&dir| cell.step(dir));
        steps.filter(|&next| self.maze.grid.size().contains(next))
    }

    /// Points at the test that last looked at a cell from which no search began.
    fn never_begun(&self, cell: Pos, key: &'static str) -> Finding {
        let (steps, items) = (&self.recording.steps, &self.recording.items);
        let test = (0..steps.len()).rfind(|&step| {
            self.is_test(step) && steps[step].item.is_none() && steps[step].looks_at == Some(cell)
        });
        let begun = items.iter().filter(|item| item.parent.is_none()).map(|item| item.added).next();
        let text = msg!(key, cell = cell);
        let mut finding: Finding =
            test.into_iter().chain(begun).map(|step| self.plain_remark(step)).collect();
        if let Some(first) = finding.first_mut() {
            first.text = if test.is_some() {
                msg!("record-sentence-then", first = text, outcome = first.text.clone())
            } else {
                text
            };
        }
        let around = begun.filter(|&step| self.site(step).scope.loop_line > 0);
        finding.extend(around.map(|step| super::Remark {
            line: self.site(step).scope.loop_line,
            step,
            text: msg!("record-scan"),
        }));
        finding
    }

    pub(super) fn spreading(&self) -> Vec<Finding> {
        let is_source = |cell: Pos| {
            matches!(self.maze.grid.at(cell), Tile::SOURCE | Tile::GHOST)
                || self.maze.grid.at(cell).is_hazard()
        };
        let spreads = |ticks: &&Field| {
            let mut sources =
                ticks.size().area().cells().filter(|&cell| ticks.get(cell) == Some(0)).peekable();
            sources.peek().is_some() && sources.all(is_source)
        };
        let ticks = self
            .why
            .layers
            .iter()
            .map(|layer| &layer.field)
            .find(spreads)
            .filter(|_| self.why.components.is_none());
        ticks.map(|ticks| self.spread_faults(ticks)).unwrap_or_default()
    }

    fn spread_faults(&self, ticks: &Field) -> Vec<Finding> {
        let (items, spec) = (&self.recording.items, self.maze.problem.spec());
        let is_own =
            |&item: &usize| items[items[item].root].cell.is_some_and(|root| ticks.get(root) == Some(0));
        let own: Vec<usize> = (0..items.len()).filter(is_own).collect();
        let is_called = |item: usize| self.recording.queues[items[item].queue].is_calls;
        let is_entered = |item: usize| self.has_gone_on[item] || !is_called(item);
        // Where only people are counted, any order will do.
        let has_order = spec.tile(Tile::PERSON).is_none();
        let is_early = |&&item: &&usize| {
            self.has_gone_on[item] && items[item].cell.is_some_and(|cell| ticks.get(cell).is_none())
        };
        let forbidden =
            own.iter().find(is_early).map(|&item| self.let_through(item, msg!("record-never-spreads")));
        let mut nearest: HashMap<Pos, usize> = HashMap::new();
        for &item in &own {
            if let Some(cell) = items[item].cell {
                let best = nearest.entry(cell).or_insert(item);
                if (items[item].depth, !is_entered(item)) < (items[*best].depth, !is_entered(*best)) {
                    *best = item;
                }
            }
        }
        let in_time = |cell: Pos| {
            nearest
                .get(&cell)
                .copied()
                .filter(|&item| !has_order || Some(items[item].depth as u32) <= ticks.get(cell))
        };
        // A hazard need not enter the walker's own cells, and a search that has its answer may stop.
        let matters = |&cell: &Pos| {
            ticks.get(cell).is_some() && !matches!(self.maze.grid.at(cell), Tile::START | Tile::EXIT)
        };
        let late = ticks.size().area().cells().filter(matters).filter(|&cell| in_time(cell).is_none());
        let first =
            late.min_by_key(|&cell| ticks.raw(cell)).filter(|_| !own.is_empty() && !self.recording.is_cut);
        let missed = first.and_then(|cell| {
            let tick = ticks.raw(cell);
            if tick == 0 {
                return Some(self.never_begun(cell, "record-source-missed"));
            }
            let before =
                self.neighbours(cell).filter(|&other| ticks.get(other) == Some(tick - 1)).filter_map(in_time);
            let item = before
                .min_by_key(|&item| items[item].taken.is_none())
                .filter(|&item| items[item].taken.is_some() || !spec.asks_route())?;
            Some(self.turned_away(item, cell, msg!("record-spreads-there", tick = tick)))
        });
        forbidden.into_iter().chain(missed).collect()
    }

    pub(super) fn regions(&self) -> Vec<Finding> {
        let Some((components, layer)) = self.why.components.as_ref().zip(self.why.layers.first()) else {
            return Vec::new();
        };
        let (items, region) = (&self.recording.items, |cell: Option<Pos>| layer.field.get(cell?));
        // A second count may rightly join regions of the first.
        let may_join = self.solution.outcome.parts.iter().any(|(name, _)| name.contains("merged"));
        let is_entered = |item: usize| {
            self.has_gone_on[item]
                || !self.recording.queues[items[item].queue].is_calls && region(items[item].cell).is_some()
        };
        let strays = |&item: &usize| {
            let (own, from) =
                (region(items[item].cell), items[item].parent.map(|parent| region(items[parent].cell)));
            is_entered(item)
                && from.is_some_and(|from| from.is_some() && own != from && !(may_join && own.is_some()))
        };
        let joined =
            (0..items.len()).find(strays).map(|item| self.let_through(item, msg!("record-other-region")));
        if self.recording.is_cut || items.is_empty() {
            return joined.into_iter().collect();
        }
        let reached: HashSet<(usize, Pos)> =
            items.iter().filter_map(|item| Some((item.root, item.cell?))).collect();
        let is_dead_call =
            |item: usize| self.recording.queues[items[item].queue].is_calls && !self.has_gone_on[item];
        let first_visits: HashMap<(usize, Option<Pos>), usize> =
            (0..items.len()).rev().map(|item| ((items[item].root, items[item].cell), item)).collect();
        let split = (0..items.len())
            .filter(|&item| first_visits[&(items[item].root, items[item].cell)] == item)
            .find_map(|item| {
                let (cell, root) = (items[item].cell?, items[item].root);
                // A call on a cell that an earlier search has marked rightly returns at once.
                let is_again = is_dead_call(item)
                    && items[..root].iter().any(|earlier| earlier.cell == Some(cell) && earlier.root != root);
                let own =
                    region(Some(cell)).filter(|&own| region(items[root].cell) == Some(own) && !is_again)?;
                let next = self
                    .neighbours(cell)
                    .find(|&next| region(Some(next)) == Some(own) && !reached.contains(&(root, next)))?;
                Some(self.turned_away(item, next, msg!("record-same-region")))
            });
        let seen: HashSet<u32> = items.iter().filter_map(|item| region(item.cell)).collect();
        let unseen =
            (1..).zip(&components.all).find(|(number, _)| !seen.contains(number)).map(|(number, _)| number);
        let first_cell = unseen.and_then(|number| {
            layer.field.size().area().cells().find(|&cell| region(Some(cell)) == Some(number))
        });
        joined
            .into_iter()
            .chain(split)
            .chain(first_cell.map(|cell| self.never_begun(cell, "record-region-missed")))
            .collect()
    }
}
