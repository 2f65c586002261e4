//! Where an instance is outside its judge's limits, or the engine's.

use super::engine::Mechanics;
use super::problem::Defined;
use crate::grid::{Area, Pos, Tile};
use crate::problems::instance::Instance;
use crate::problems::notice::{Notice, Severity};
use crate::problems::spec::{Bounds, Goal, Start};
use crate::words::msg;

impl Defined {
    pub(super) fn notices(&self, instance: &Instance) -> Vec<Notice> {
        let mut notices = self.number_notices(instance);
        let grid = &instance.grid;
        if self.spec.is_square() && grid.size().rows() != grid.size().cols() {
            notices.push(Notice::new(Severity::StopsJudgeText, msg!("defined-limit-square"), []));
        }
        for &tile in self.once.iter().filter(|&&tile| grid.count(tile) != 1) {
            let message =
                msg!("defined-limit-once", tile = self.spec.tile_name(tile), count = grid.count(tile));
            notices.push(Notice::limit(message, grid.find(tile)));
        }
        if self.limits.walled_border
            && let Some(gap) = grid
                .size()
                .area()
                .sides()
                .into_iter()
                .flat_map(Area::cells)
                .find(|&pos| grid.at(pos) != Tile::WALL)
        {
            notices.push(Notice::limit(msg!("defined-limit-border", cell = gap), [gap]));
        }
        notices.extend(self.end_notices(instance));
        if let Ok(mechanics) = Mechanics::new(self, instance)
            && !mechanics.is_within_limits()
        {
            let states = mechanics.state_count() / grid.size().cells() as u64;
            let message = msg!("defined-limit-states", states = states, cells = grid.size().cells());
            notices.push(Notice::new(Severity::StopsSolving, message, []));
        }
        notices
    }

    fn number_notices(&self, instance: &Instance) -> Vec<Notice> {
        let size = instance.grid.size();
        let numbers: [(&str, Option<Bounds>, u32); 4] = [
            ("field-rows", self.limits.rows, size.rows() as u32),
            ("field-cols", self.limits.cols, size.cols() as u32),
            (
                "field-k",
                self.spec.budget.map(|budget| budget.bounds()),
                self.spec.budget_of(instance.parameters),
            ),
            ("field-t", self.spec.deadline, self.spec.deadline_of(instance.parameters).unwrap_or(0)),
        ];
        let notice = |(name, bounds, value): (&'static str, Option<Bounds>, u32)| {
            let Bounds { least, most } = bounds.filter(|bounds| !bounds.range().contains(&value))?;
            Some(Notice::limit(
                msg!("defined-limit-number", name = msg!(name), least = least, most = most, value = value),
                [],
            ))
        };
        numbers.into_iter().filter_map(notice).collect()
    }

    /// Ends without a letter stand on open ground, and apart unless the grid leaves no choice.
    fn end_notices(&self, instance: &Instance) -> Vec<Notice> {
        let spec = &self.spec;
        let start = spec.start_in(&instance.grid).filter(|_| spec.start != Start::Letter);
        let exit = spec.exit_in(instance).filter(|_| matches!(spec.goal, Goal::Corner | Goal::Header));
        let is_blocked = |&pos: &Pos| {
            let ground = spec.ground_under(instance.grid.at(pos), instance.parameters);
            ground != Tile::FLOOR
                && ground.cost_number().is_none()
                && !matches!(ground, Tile::START | Tile::EXIT)
        };
        let blocked =
            start.into_iter().chain(exit).filter(is_blocked).take(if start == exit { 1 } else { 2 });
        let mut notices: Vec<Notice> =
            blocked.map(|pos| Notice::limit(msg!("defined-limit-end", cell = pos), [pos])).collect();
        if spec.goal == Goal::Header && exit.is_some() && exit == spec.start_in(&instance.grid) {
            notices.push(Notice::limit(msg!("defined-limit-apart"), exit));
        }
        notices
    }
}
