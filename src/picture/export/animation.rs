//! A replay as a bounded number of frames.

use super::choices::PictureSize;
use super::column::Page;
use super::still;
use crate::picture::so_far::TracksSoFar;
use crate::picture::{Scene, View};

const MAX_FRAMES: usize = 120;
/// Times are in hundredths of a second, as a GIF has them.
const LONGEST_PLAY: usize = 1200;
const SLOWEST_FRAME: usize = 25;
const FIRST_FRAME: u16 = 80;
const LAST_FRAME: u16 = 250;

pub(super) struct Animation<'a> {
    pub scene: Scene<'a>,
    /// It appears with the last frame.
    pub answer: &'a str,
    pub size: PictureSize,
}

impl Animation<'_> {
    fn last_tick(&self) -> usize {
        self.scene.why.and_then(|why| why.replay.as_ref()).map_or(0, |replay| replay.last_tick)
    }

    pub fn frame_count(&self) -> usize {
        (self.last_tick() + 1).min(MAX_FRAMES)
    }

    pub fn delay(&self, index: usize) -> u16 {
        match index {
            _ if index + 1 == self.frame_count() => LAST_FRAME,
            0 => FIRST_FRAME,
            _ => (LONGEST_PLAY / self.frame_count()).min(SLOWEST_FRAME) as u16,
        }
    }

    /// All frames have one size. A long replay skips ticks evenly.
    pub fn frame(&self, index: usize) -> Page {
        let (side, cell) = self.size.pick([(360.0, 28.0), (640.0, 44.0), (960.0, 64.0)]);
        let view = View::whole(self.scene.maze.grid.size(), [side; 2], cell);
        let last = self.last_tick();
        let tick = (index as u64 * last as u64 / (self.frame_count() as u64 - 1).max(1)) as usize;
        let [scene, at_end] = [tick, last].map(|tick| Scene { tick: Some(tick), ..self.scene });
        let so_far = TracksSoFar::of(&scene);
        let scene = Scene { so_far: so_far.as_ref(), ..scene };
        let caption = scene.caption().map(|caption| scene.language.format(&caption)).unwrap_or_default();
        still::page(&scene, &view, &at_end, |column| {
            column.lines(&caption, 14.0, scene.palette.ink, 1);
            column.lines(if tick == last { self.answer } else { "" }, 14.0, scene.palette.accent, 2);
        })
    }
}
