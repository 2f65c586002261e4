//! The pointer on the canvas. A press, a move and a release within one frame are no drag to egui,
//! so this reads the raw events.

use egui::{Context, Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect, Vec2};

use super::viewport::Viewport;
use crate::editor::CanvasAction;
use crate::editor::tools::{Press, SignedPos};

/// A drag scrolls the view once the pointer is within this many points of the canvas's edge.
const EDGE: f32 = 18.0;
/// The scrolling is never faster than this many points a second.
const FASTEST_SCROLL: f32 = 1400.0;

/// Whether new input can reach the canvas.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::gui) enum Access {
    Open,
    /// A menu or a dialog is open. A drag that has already begun can still end.
    Blocked,
}

/// What the held button is doing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hold {
    Tool(PointerButton),
    Pan(PointerButton),
}

#[derive(Default)]
pub(super) struct Pointer {
    pub hold: Option<Hold>,
    pos: Option<Pos2>,
    /// Whether the pointer has reached another cell since the press. A mere click near the edge must not
    /// scroll.
    has_dragged: bool,
    /// The offset from the pointer to the middle of the beacon that it holds. A beacon is a marker that is
    /// drawn larger than its cell.
    grip: Vec2,
}

impl Pointer {
    pub fn event(
        &mut self,
        ctx: &Context,
        viewport: &mut Viewport,
        event: &Event,
        access: Access,
    ) -> Vec<CanvasAction> {
        let is_on_canvas = |pos: Pos2| access == Access::Open && viewport.is_under(ctx, pos);
        let hovered = self.pos.filter(|&pos| is_on_canvas(pos));
        match (event, hovered) {
            (&Event::PointerMoved(pos), _) if self.hold.is_none() && !is_on_canvas(pos) => {
                self.pos = Some(pos);
                vec![CanvasAction::Leave]
            }
            (&Event::PointerMoved(pos), _) => self.moved(pos, viewport),
            (&Event::PointerButton { pos, button, pressed: true, modifiers }, _) if is_on_canvas(pos) => {
                self.pressed(ctx, viewport, pos, button, modifiers).into_iter().collect()
            }
            (&Event::PointerButton { pos, button, pressed: false, .. }, _)
                if self.hold == Some(Hold::Tool(button)) || self.hold == Some(Hold::Pan(button)) =>
            {
                let mut actions = self.moved(pos, viewport);
                actions.extend(self.let_go());
                actions
            }
            (Event::PointerGone | Event::WindowFocused(false), _) => {
                if *event == Event::PointerGone {
                    self.pos = None;
                }
                self.let_go().into_iter().chain([CanvasAction::Leave]).collect()
            }
            (&Event::MouseWheel { unit, delta, modifiers, .. }, Some(pos)) => {
                let points = delta * if unit == MouseWheelUnit::Point { 1.0 } else { 50.0 };
                if modifiers.shift || points.x.abs() > points.y.abs() {
                    viewport.pan([points.x + points.y, 0.0]);
                    return self.moved(pos, viewport);
                }
                viewport.zoom_about(pos, (f64::from(points.y) / 220.0).exp());
                Vec::new()
            }
            (&Event::Zoom(factor), Some(pos)) => {
                viewport.zoom_about(pos, f64::from(factor));
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    /// Pans while a drag is at an edge that hides more of the maze. Returns the cell that it has then reached.
    pub fn scroll_at_edge(&self, ctx: &Context, viewport: &mut Viewport) -> Option<SignedPos> {
        let is_dragging_tool = matches!(self.hold, Some(Hold::Tool(_))) && self.has_dragged;
        if !is_dragging_tool {
            return None;
        }
        let pos = self.pos?;
        let view = viewport.view();
        let beyond = pos - viewport.rect.shrink(EDGE).clamp(pos);
        let [near, far] = view.rect(view.size.area());
        let seconds = ctx.input(|input| input.stable_dt).min(0.1);
        let by = [0, 1].map(|axis| {
            let wanted = (16.0 * beyond[axis]).clamp(-FASTEST_SCROLL, FASTEST_SCROLL) * seconds;
            -wanted.clamp(near[axis].min(0.0), (far[axis] - view.surface[axis]).max(0.0))
        });
        (by != [0.0; 2]).then(|| {
            viewport.pan(by);
            viewport.cell_at(viewport.rect.shrink(0.5).clamp(pos))
        })
    }

    fn let_go(&mut self) -> Option<CanvasAction> {
        matches!(self.hold.take(), Some(Hold::Tool(_))).then_some(CanvasAction::Release)
    }

    fn pressed(
        &mut self,
        ctx: &Context,
        viewport: &Viewport,
        pos: Pos2,
        button: PointerButton,
        modifiers: Modifiers,
    ) -> Option<CanvasAction> {
        self.pos = Some(pos);
        ctx.memory_mut(|memory| memory.request_focus(super::viewport::id()));
        if self.hold.is_some() {
            return None;
        }
        if button == PointerButton::Middle || ctx.input(|input| input.key_down(Key::Space)) {
            self.hold = Some(Hold::Pan(button));
            return None;
        }
        if !matches!(button, PointerButton::Primary | PointerButton::Secondary) {
            return None;
        }
        self.hold = Some(Hold::Tool(button));
        self.has_dragged = false;
        let press = Press {
            erases: button == PointerButton::Secondary,
            shift: modifiers.shift,
            alt: modifiers.alt,
            duplicates: modifiers.command,
        };
        self.grip = if press.erases || press.shift { Vec2::ZERO } else { viewport.offset_to_beacon(pos) };
        Some(CanvasAction::Press(viewport.cell_at(pos + self.grip), press))
    }

    fn moved(&mut self, pos: Pos2, viewport: &mut Viewport) -> Vec<CanvasAction> {
        let last = self.pos.replace(pos).unwrap_or(pos);
        self.has_dragged |= viewport.cell_at(last) != viewport.cell_at(pos);
        let rect = viewport.rect;
        match self.hold {
            Some(Hold::Pan(_)) => {
                viewport.pan((pos - last).into());
                Vec::new()
            }
            Some(Hold::Tool(_)) if !rect.contains(pos) => {
                let edge = if rect.contains(last) { crossing(rect, last, pos) } else { pos };
                vec![CanvasAction::Move(viewport.cell_at(rect.shrink(0.5).clamp(edge))), CanvasAction::Leave]
            }
            Some(Hold::Tool(_)) => vec![CanvasAction::Move(viewport.cell_at(pos + self.grip))],
            None => vec![CanvasAction::Move(viewport.cell_at(pos + viewport.offset_to_beacon(pos)))],
        }
    }
}

/// Returns the point where the line from `inside` to `outside` leaves `rect`.
fn crossing(rect: Rect, inside: Pos2, outside: Pos2) -> Pos2 {
    let way = outside - inside;
    let room = rect.clamp(outside) - inside;
    let share = [0, 1].map(|axis| if way[axis] == 0.0 { 1.0 } else { room[axis] / way[axis] });
    inside + way * share[0].min(share[1])
}
