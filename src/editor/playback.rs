//! The replay's clock. Methods take the replay's last tick.

pub(crate) const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const TICKS_A_SECOND: f64 = 4.0;
/// At normal speed even the longest route takes no longer than this.
const LONGEST_SECONDS: f64 = 30.0;

pub(crate) struct Playback {
    /// The position of the replay, in ticks. With `None` there is no replay, and the whole solution shows.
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
    pub fn tick(&self, last: usize) -> Option<usize> {
        Some((self.time? as usize).min(last))
    }

    pub fn stop(&mut self) {
        self.time = None;
        self.is_playing = false;
    }

    pub fn seek(&mut self, tick: usize, last: usize) {
        self.time = Some(tick.min(last) as f64);
        self.is_playing = false;
    }

    pub fn toggle(&mut self, last: usize) {
        self.is_playing = !self.is_playing;
        if self.is_playing && self.tick(last).is_none_or(|tick| tick == last) {
            self.time = Some(0.0);
        }
    }

    pub fn advance(&mut self, seconds: f64, last: usize) {
        let last = last as f64;
        if self.is_playing
            && let Some(time) = &mut self.time
        {
            let ticks_a_second = f64::from(self.speed) * TICKS_A_SECOND.max(last / LONGEST_SECONDS);
            *time = (*time + seconds * ticks_a_second).min(last);
            self.is_playing = *time < last;
        }
    }
}
