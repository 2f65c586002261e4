//! The tracks of a replay, as far as they have been walked.

use super::Scene;
use crate::grid::{IndexedTrack, Track};
use crate::problems::Actor;

/// An animation draws these in place of the whole tracks, so that a viewer can still guess where they lead.
pub(crate) struct TracksSoFar {
    pub(super) route: Option<IndexedTrack>,
    pub(super) legs: Vec<IndexedTrack>,
    pub(super) others: Vec<Actor>,
}

impl TracksSoFar {
    /// `None` unless somebody is walking in the scene.
    pub(super) fn of(scene: &Scene<'_>) -> Option<Self> {
        let (_, tick) = scene.replay().filter(|(replay, _)| !replay.is_spread)?;
        let until = |track: &Track, tick: usize| IndexedTrack::new(track.until(tick));
        let (mut legs, mut ticks_left) = (Vec::new(), tick);
        for leg in scene.legs() {
            legs.push(until(leg, ticks_left));
            ticks_left = ticks_left.saturating_sub(leg.steps());
        }
        let actor = |actor: &Actor| Actor { tile: actor.tile, track: until(&actor.track, tick).into() };
        Some(Self {
            route: scene.main_route().map(|route| until(route, tick)),
            legs,
            others: scene.others().iter().map(actor).collect(),
        })
    }
}
