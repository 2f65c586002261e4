//! Walks the right route through the recording, and the program's routes through the rules.

use super::{Finding, Study};
use crate::checker::recorder::site::{Exit, Role};
use crate::error::Result;
use crate::grid::{Pos, Tile};
use crate::problems::{Grade, Standing};
use crate::recording::StepKind;
use crate::words::msg;

/// Grading a route may need a search, so only this many are graded for each question.
const MAX_GRADED: usize = 300;

impl Study<'_> {
    pub(super) fn route(&self) -> Result<Vec<Finding>> {
        let Some(start) = self
            .maze
            .problem
            .spec()
            .start_in(&self.maze.grid)
            .filter(|_| self.maze.problem.spec().asks_route())
        else {
            return Ok(Vec::new());
        };
        let roots = || self.recording.items.iter().filter(|item| item.parent.is_none());
        if let Some(root) = roots().find(|root| {
            root.cell == Some(start) && self.maze.grid.at(start) == Tile::WALL && !self.says_no_route()
        }) {
            return Ok(vec![vec![self.remark(root.added, msg!("record-start-is-wall", cell = start))]]);
        }
        let missed = if self.recording.is_cut || self.solution.is_failure() {
            Vec::new()
        } else {
            self.missed_move(start)?
        };
        Ok(vec![self.forbidden_move(start)?, missed])
    }

    fn grade(&self, way: &[Pos]) -> Result<Grade> {
        self.maze.grade(&self.maze.follow(way.iter().copied())?, &self.solution, self.task)
    }

    fn is_goal(&self, cell: Pos) -> bool {
        let (spec, last) = (self.maze.problem.spec(), self.maze.grid.size().last());
        let is_on_border = cell.row == 0 || cell.col == 0 || cell.row == last.row || cell.col == last.col;
        self.maze.grid.at(cell) == Tile::EXIT
            || spec.exit_in(&self.maze.instance()) == Some(cell)
            || (spec.goal.is_border() && is_on_border)
    }

    fn forbidden_move(&self, start: Pos) -> Result<Finding> {
        let (items, has_hazard) = (&self.recording.items, self.maze.grid.kinds().any(Tile::is_hazard));
        let is_entered = |&item: &usize| {
            let arrives = items[item].cell.is_some_and(|cell| self.is_goal(cell))
                && !self.recording.queues[items[item].queue].is_calls;
            items[items[item].root].cell == Some(start) && (self.has_gone_on[item] || arrives)
        };
        for item in (0..items.len()).filter(is_entered).take(MAX_GRADED) {
            let Some(way) = self.way_to(item) else { continue };
            // Only a hazard ends a walk that is otherwise legal. A search may rightly go on past a deadline.
            let illegal = if has_hazard {
                Some(self.grade(&way)?)
            } else {
                self.maze.follow(way.iter().copied())?.illegal
            };
            let is_late = |grade: &Grade| {
                self.maze
                    .problem
                    .spec()
                    .number(crate::problems::HeaderField::Deadline, self.maze.parameters)
                    .is_some_and(|most| way.len() > most as usize + 1)
                    || grade.fault != way.last().copied()
            };
            if let Some(grade) =
                illegal.filter(|grade| grade.standing == Standing::Illegal && !is_late(grade))
            {
                return Ok(self.let_through(item, grade.message));
            }
        }
        Ok(Vec::new())
    }

    /// Finds the furthest place on the right route that the program has reached in a way that is as good.
    fn missed_move(&self, start: Pos) -> Result<Finding> {
        let (Some(route), items) = (&self.solution.outcome.route, &self.recording.items) else {
            return Ok(Vec::new());
        };
        let mut route: Vec<Pos> = route.places().collect();
        let begins_at = |cell: Pos| items.iter().any(|item| item.parent.is_none() && item.cell == Some(cell));
        // A search from the goal walks the same route the other way.
        let is_backwards = !begins_at(start) && route.last().is_some_and(|&goal| begins_at(goal));
        if is_backwards {
            route.reverse();
        }
        let start = route[0];
        let last = route.iter().rposition(|&cell| self.maze.grid.size().contains(cell)).unwrap_or(0);
        if !begins_at(start) {
            return Ok(if items.is_empty() { self.never_written(&route[..=last]) } else { Vec::new() });
        }
        let mut left = MAX_GRADED;
        for place in (0..=last).rev() {
            let mut here: Vec<usize> =
                (0..items.len()).filter(|&item| items[item].cell == Some(route[place])).collect();
            here.sort_by_key(|&item| (!self.has_gone_on[item], items[item].taken.is_none()));
            for item in here {
                let Some((own, fewer)) = self.way_to(item).zip(left.checked_sub(1)) else { continue };
                left = fewer;
                // A second search may begin where the first has picked something up.
                let Some(begun) = route[..=place].iter().position(|&cell| {
                    cell == own[0] && (cell == start || self.maze.grid.at(cell).is_marker())
                }) else {
                    continue;
                };
                let mut whole = [&route[..begun], &own, &route[place + 1..]].concat();
                if is_backwards {
                    whole.reverse();
                }
                if self.grade(&whole)?.standing != Standing::Optimal {
                    continue;
                } else if place == last
                    || (place + 1 == last && self.stops_at_sight(item, route[last]))
                    || self.reaches_another_goal()?
                {
                    return Ok(Vec::new());
                }
                return Ok(self.turned_away(item, route[place + 1], msg!("record-best-route")));
            }
        }
        Ok(Vec::new())
    }

    /// Many programs answer as soon as they see the goal, and never add it.
    fn stops_at_sight(&self, item: usize, goal: Pos) -> bool {
        let (steps, own) = (&self.recording.steps, self.steps_on(item));
        let is_written = own.iter().any(|&step| {
            steps[step].looks_at == Some(goal) && matches!(steps[step].kind, StepKind::Write { .. })
        });
        let last_look = own.iter().rev().find_map(|&step| steps[step].looks_at);
        let is_last =
            self.recording.items.iter().all(|other| other.taken <= self.recording.items[item].taken);
        is_written
            || (last_look == Some(goal)
                && is_last
                && own.last().is_some_and(|&step| {
                    matches!(self.site(step).role, Role::Leave(Exit::Return | Exit::Print | Exit::Break))
                }))
    }

    fn says_no_route(&self) -> bool {
        self.maze.no_route_answer().is_some_and(|answer| answer == self.seen.trial.got)
    }

    fn reaches_another_goal(&self) -> Result<bool> {
        let arrived = (0..self.recording.items.len())
            .filter(|&item| self.recording.items[item].cell.is_some_and(|cell| self.is_goal(cell)));
        for way in arrived.filter_map(|item| self.way_to(item)).take(MAX_GRADED) {
            if self.grade(&way)?.standing == Standing::Optimal {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Without a queue to follow, a cell counts as reached once the program has written to it after a test.
    fn never_written(&self, route: &[Pos]) -> Finding {
        let steps = &self.recording.steps;
        let Some(first_test) =
            (0..steps.len()).find(|&step| self.is_test(step) && steps[step].looks_at.is_some())
        else {
            return Vec::new();
        };
        let is_written = |cell: Pos| {
            steps[first_test..]
                .iter()
                .any(|step| step.looks_at == Some(cell) && matches!(step.kind, StepKind::Write { .. }))
        };
        let missed = route.iter().skip(1).find(|&&cell| !is_written(cell));
        let test = missed.and_then(|&cell| {
            Some((
                cell,
                (0..steps.len()).rfind(|&step| self.is_test(step) && steps[step].looks_at == Some(cell))?,
            ))
        });
        let remark = |(cell, test): (Pos, usize)| {
            self.remark(
                test,
                msg!("record-never-written", cell = cell, outcome = self.recording.outcome(test)),
            )
        };
        test.map(remark).into_iter().collect()
    }
}
