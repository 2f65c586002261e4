//! What only the editor draws around and above a picture: cursor, selection, rulers, overview, toast.

use egui::{Align2, FontId, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::grid::{Area, Tile};
use crate::gui::App;
use crate::gui::paint::{colour, placed};
use crate::picture::{Figure, View};

const OVERVIEW: [f32; 2] = [140.0, 110.0];

impl App {
    pub(super) fn draw_cursor(&mut self, ui: &Ui, view: &View) {
        let (painter, origin, palette) =
            (ui.painter_at(self.canvas.rect), self.canvas.rect.min, self.palette());
        let on_screen = |area: Area| {
            let rect = placed(origin, view.rect(area)).intersect(self.canvas.rect.expand(8.0));
            Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(3.0)))
        };
        painter.rect_stroke(
            on_screen(view.size.area()),
            0.0,
            (1.0, colour(palette.faint_ink.with_alpha(130))),
            StrokeKind::Outside,
        );
        if let Some(rect) = self.editor.drawing.selection.map(on_screen) {
            let corners =
                [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
            painter.rect(
                rect,
                0.0,
                colour(palette.accent.with_alpha(36)),
                (2.0, colour(palette.paper)),
                StrokeKind::Middle,
            );
            painter.extend(Shape::dashed_line(&corners, Stroke::new(2.0, colour(palette.ink)), 6.0, 4.0));
        }
        let Some((area, tile)) = self.editor.brush_outline().filter(|_| self.editor.dialogs.is_empty())
        else {
            return;
        };
        let art = tile
            .filter(|&tile| tile != Tile::Wall && view.has_art())
            .and_then(|tile| self.editor.spec().art(tile));
        match (art, tile) {
            (Some(art), _) => {
                let centres = area.cells().map(|pos| view.centre(pos)).collect();
                self.sprites.paint(
                    &painter,
                    origin,
                    vec![Figure::Sprites { art, centres, side: view.cell_side(), opacity: 0.45 }],
                );
            }
            (None, Some(tile)) => {
                painter.rect_filled(on_screen(area), 0.0, colour(palette.tile(tile).with_alpha(110)));
            }
            (None, None) => {}
        }
        let width = if self.editor.drawing.by_keyboard { 3.0 } else { 1.5 };
        painter.rect_stroke(on_screen(area), 2.0, (width, colour(palette.accent)), StrokeKind::Middle);
    }

    /// They hug the maze, and stay at the canvas's edge once that has scrolled away.
    pub(super) fn draw_rulers(&self, ui: &Ui, whole: Rect, view: &View) {
        let (canvas, palette, pointed) = (self.canvas.rect, self.palette(), self.editor.pointed_cell());
        let corner = placed(canvas.min, view.rect(view.size.area())).min.max(canvas.min);
        let painter = ui.painter_at(whole);
        for axis in [0, 1] {
            let marked = pointed.map(|pos| [pos.col, pos.row][axis]);
            for (line, along) in view
                .ruler(axis)
                .into_iter()
                .filter(|&(_, along)| (4.0..view.surface[axis] - 4.0).contains(&along))
            {
                let (pos, align) = match axis {
                    0 => (pos2(canvas.left() + along, corner.y - 10.0), Align2::CENTER_CENTER),
                    _ => (pos2(corner.x - 6.0, canvas.top() + along), Align2::RIGHT_CENTER),
                };
                let ink = if marked == Some(line) { palette.accent } else { palette.faint_ink };
                painter.text(pos, align, line, FontId::proportional(11.0), colour(ink));
            }
        }
    }

    /// Shown while part of the maze is out of view. A press on it goes there.
    pub(super) fn overview(&mut self, ui: &mut Ui, view: &View) {
        let (size, visible, palette) = (view.size, view.area(0.0), self.palette());
        let small = View::whole(size, OVERVIEW, 8.0);
        let rect =
            Align2::RIGHT_BOTTOM.align_size_within_rect(small.surface.into(), self.canvas.rect.shrink(12.0));
        self.canvas.overview = (visible != size.area()).then(|| rect.expand(4.0));
        let Some(frame) = self.canvas.overview else { return };
        let painter = ui.painter_at(self.canvas.rect);
        painter.rect(
            frame,
            5.0,
            ui.visuals().window_fill,
            (1.0, colour(palette.faint_ink)),
            StrokeKind::Outside,
        );
        self.canvas.overview_tiles.draw(&painter, rect.min, &small, self.editor.maze(), palette);
        let seen = placed(rect.min, small.rect(visible));
        let seen = Rect::from_center_size(seen.center(), seen.size().max(Vec2::splat(4.0)));
        painter.rect(
            seen,
            1.0,
            colour(palette.accent.with_alpha(40)),
            (2.0, colour(palette.accent)),
            StrokeKind::Middle,
        );
        let response = ui.interact(frame, egui::Id::unique("overview"), Sense::CLICK | Sense::DRAG);
        response
            .widget_info(|| WidgetInfo::labeled(egui::Role::Canvas, true, self.translate("canvas-overview")));
        if let Some(pos) = response.interact_pointer_pos() {
            self.canvas.camera.centre_on(size, view.surface, small.cell_coordinates((pos - rect.min).into()));
            ui.ctx().request_repaint();
        }
    }

    pub(super) fn draw_toast(&mut self, ui: &Ui) {
        let now = ui.ctx().time();
        self.toast.take_if(|(_, until)| *until <= now);
        let text = match &self.toast {
            _ if self.editor.drawing.is_floating() => self.translate("canvas-floating"),
            Some((message, until)) => {
                ui.ctx().request_repaint_after_secs((until - now) as f32);
                self.format(message)
            }
            None => return,
        };
        let (painter, palette, canvas) = (ui.painter(), self.palette(), self.canvas.rect);
        let galley =
            painter.layout(text, FontId::proportional(13.0), colour(palette.paper), canvas.width() - 48.0);
        let rect = Align2::CENTER_BOTTOM.anchor_size(canvas.center_bottom() - vec2(0.0, 14.0), galley.size());
        painter.rect_filled(rect.expand2(vec2(12.0, 6.0)), 8.0, colour(palette.ink.with_alpha(235)));
        painter.galley(rect.min, galley, colour(palette.paper));
    }
}
