//! The pointer on the canvas. A press, a move and a release within one frame are no drag to egui,
//! so this reads the raw events.

use egui::{Context, Event, Key, MouseWheelUnit, PointerButton, Pos2};

use crate::editor::{Press, SignedPos};
use crate::gui::App;

/// What the held button is doing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hold {
    Tool(PointerButton),
    Pan(PointerButton),
}

impl App {
    pub(in crate::gui) fn pointer_event(&mut self, ctx: &Context, event: &Event, is_blocked: bool) {
        let (size, surface) = (self.editor.maze().grid.size(), self.canvas.surface());
        let hovered = self.canvas.pointer.filter(|&pos| !is_blocked && self.canvas.is_under(ctx, pos));
        match *event {
            Event::PointerMoved(pos) => self.pointer_moved(ctx, pos, is_blocked),
            Event::PointerButton { pos, button, pressed: true, modifiers }
                if !is_blocked && self.canvas.is_under(ctx, pos) =>
            {
                self.canvas.pointer = Some(pos);
                ctx.memory_mut(|memory| memory.request_focus(self.canvas.id()));
                let pans = button == PointerButton::Middle || ctx.input(|input| input.key_down(Key::Space));
                match (self.canvas.hold, button) {
                    (Some(_), _) => {}
                    (None, _) if pans => self.canvas.hold = Some(Hold::Pan(button)),
                    (None, PointerButton::Primary | PointerButton::Secondary) => {
                        self.canvas.hold = Some(Hold::Tool(button));
                        self.editor.drawing.by_keyboard = false;
                        let press = Press {
                            erases: button == PointerButton::Secondary,
                            shift: modifiers.shift,
                            alt: modifiers.alt,
                        };
                        self.editor.press(self.spot_at(pos), press);
                    }
                    (None, _) => {}
                }
            }
            Event::PointerButton { pos, button, pressed: false, .. } => {
                if matches!(self.canvas.hold, Some(Hold::Tool(held) | Hold::Pan(held)) if held == button) {
                    self.pointer_moved(ctx, pos, is_blocked);
                    self.let_go();
                }
            }
            Event::PointerGone | Event::WindowFocused(false) => {
                self.let_go();
                self.editor.leave_canvas();
                self.canvas.pointer = self.canvas.pointer.filter(|_| *event != Event::PointerGone);
            }
            Event::MouseWheel { unit, delta, modifiers, .. } => {
                let Some(pos) = hovered else { return };
                let points = delta * if unit == MouseWheelUnit::Point { 1.0 } else { 50.0 };
                if modifiers.shift || points.x.abs() > points.y.abs() {
                    self.canvas.camera.pan(size, surface, [points.x + points.y, 0.0]);
                    self.pointer_moved(ctx, pos, is_blocked);
                } else {
                    self.zoom_about(pos, (f64::from(points.y) / 220.0).exp());
                }
            }
            Event::Zoom(factor) => {
                hovered.into_iter().for_each(|pos| self.zoom_about(pos, f64::from(factor)))
            }
            _ => {}
        }
    }

    fn zoom_about(&mut self, pos: Pos2, factor: f64) {
        let anchor = (pos - self.canvas.rect.min).into();
        if factor.is_finite() {
            self.canvas.camera.zoom(self.editor.maze().grid.size(), self.canvas.surface(), anchor, factor);
        }
    }

    fn let_go(&mut self) {
        if let Some(Hold::Tool(_)) = self.canvas.hold.take() {
            self.editor.release();
        }
    }

    fn pointer_moved(&mut self, ctx: &Context, pos: Pos2, is_blocked: bool) {
        let (last, rect) = (self.canvas.pointer.replace(pos).unwrap_or(pos), self.canvas.rect);
        match self.canvas.hold {
            Some(Hold::Pan(_)) => self.canvas.camera.pan(
                self.editor.maze().grid.size(),
                self.canvas.surface(),
                (pos - last).into(),
            ),
            Some(Hold::Tool(_)) if !rect.contains(pos) => {
                let edge = if rect.contains(last) { crossing(rect, last, pos) } else { pos };
                self.editor.point_at(self.spot_at(rect.shrink(0.5).clamp(edge)));
                self.editor.leave_canvas();
            }
            Some(Hold::Tool(_)) => self.editor.point_at(self.spot_at(pos)),
            None if !is_blocked && self.canvas.is_under(ctx, pos) => {
                self.editor.drawing.by_keyboard = false;
                self.editor.point_at(self.spot_at(pos));
            }
            None => self.editor.leave_canvas(),
        }
    }

    fn spot_at(&self, pos: Pos2) -> SignedPos {
        let [col, row] = self.view().cell_coordinates((pos - self.canvas.rect.min).into());
        SignedPos::new(row.floor() as isize, col.floor() as isize)
    }
}

/// Where the way from `inside` to `outside` leaves `rect`.
fn crossing(rect: egui::Rect, inside: Pos2, outside: Pos2) -> Pos2 {
    let (way, room) = (outside - inside, rect.clamp(outside) - inside);
    let share = [0, 1].map(|axis| if way[axis] == 0.0 { 1.0 } else { room[axis] / way[axis] });
    inside + way * share[0].min(share[1])
}
