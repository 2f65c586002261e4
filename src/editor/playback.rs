//! The replay's clock.

use super::Editor;
use crate::grid::Pos;
use crate::problems::Replay;

pub(crate) const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const TICKS_A_SECOND: f64 = 4.0;
/// At normal speed even the longest route takes no longer than this.
const LONGEST_SECONDS: f64 = 30.0;

pub(crate) struct Playback {
    /// In ticks; `None` shows the whole solution at rest.
    time: Option<f64>,
    pub is_playing: bool,
    pub speed: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { time: None, is_playing: false, speed: 1.0 }
    }
}

impl Playback {
    pub fn stop(&mut self) {
        (self.time, self.is_playing) = (None, false);
    }
}

impl Editor {
    pub fn replay(&self) -> Option<&Replay> {
        self.solving.why().filter(|_| !self.hides_solution())?.replay.as_ref()
    }

    pub fn tick(&self) -> Option<usize> {
        Some((self.playback.time? as usize).min(self.replay()?.last_tick))
    }

    pub fn seek(&mut self, tick: usize) {
        self.playback.time = self.replay().map(|replay| tick.min(replay.last_tick) as f64);
        self.playback.is_playing = false;
    }

    pub(super) fn toggle_playing(&mut self) {
        let is_playing = !self.playback.is_playing;
        if is_playing
            && self.tick().is_none_or(|tick| Some(tick) == self.replay().map(|replay| replay.last_tick))
        {
            self.seek(0);
        }
        self.playback.is_playing = is_playing;
    }

    pub fn advance(&mut self, seconds: f64) {
        let Some(last) = self.replay().map(|replay| replay.last_tick as f64) else {
            return self.playback.stop();
        };
        if let Playback { time: Some(time), is_playing: is_playing @ true, speed } = &mut self.playback {
            *time =
                (*time + seconds * f64::from(*speed) * TICKS_A_SECOND.max(last / LONGEST_SECONDS)).min(last);
            *is_playing = *time < last;
        }
    }

    /// Looks at one of the explanation's alternatives, or stops looking at it.
    pub fn toggle_choice(&mut self, key: Pos) {
        let focus = &mut self.solving.ask.focus;
        *focus = Some(key).filter(|&key| *focus != Some(key));
        self.playback.stop();
    }
}
