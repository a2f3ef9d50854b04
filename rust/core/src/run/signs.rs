//! What the course itself tells the player of the blockers ahead, for nothing.

use super::Run;
use crate::DVec2;
use crate::runner::{Blocker, Form, Piece};

/// The sign of a form stands this far before its blocker, and fades in from this far away.
const FORM_LEAD: f64 = 70.0;
const FORM_RANGE: f64 = 800.0;
const FORM_STRENGTH: f64 = 0.7;
/// A warning is whole this far ahead, which is beyond the usual view, and fades in over the stretch before.
const WARNING_RANGE: f64 = 1200.0;
const WARNING_FADE: f64 = 200.0;
/// It keeps this far inside its wall's edges.
const WARNING_INSET: f64 = 36.0;
/// A wave drains on its way to a wall, so one that would only just do is warned too.
const WAVE_SECONDS_BEFORE_A_WALL: f64 = 0.5;

/// What a sign says.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// Pass as a wave.
    Wave,
    /// Pass as a particle.
    Particle,
    /// A wave of the runner's energy would end at this wall.
    TooThick,
}

/// A sign on the course.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sign {
    /// What it says.
    pub meaning: Meaning,
    /// Where it stands.
    pub at: DVec2,
    /// How strongly it shows, above 0 and up to 1.
    pub strength: f64,
    /// Whether the runner would meet its blocker by going straight on.
    pub is_in_the_way: bool,
}

impl Run {
    /// The signs ahead. Those of a form fade as the player improves, and give way to bought hints; warnings do neither.
    pub fn signs(&self) -> impl Iterator<Item = Sign> {
        let is_signed = !self.is_over() && !self.is_elite();
        let blockers = self.course.pieces().filter(move |piece| is_signed && piece.blocker().is_some());
        blockers.filter_map(|piece| self.sign_for(&piece)).filter(|sign| sign.strength > 0.0)
    }

    fn sign_for(&self, blocker: &Piece) -> Option<Sign> {
        let (runner, from, (left, right)) = (&self.runner, self.runner.drawn_at(), blocker.span(0.0));
        let is_in_the_way = blocker.is_level_with(from.y);
        let to_spare = runner.energy() - runner.rules.wave_drain * WAVE_SECONDS_BEFORE_A_WALL;
        if runner.rules.toll(blocker, Form::Wave).needs.is_some_and(|(needs, _)| needs > to_spare) {
            let half = DVec2::new((right - left) / 2.0, blocker.half_height());
            let room = (half - WARNING_INSET).max(DVec2::ZERO);
            let at = from.clamp(blocker.centre() - room, blocker.centre() + room);
            let strength = (1.0 - (left - from.x - WARNING_RANGE) / WARNING_FADE).min(1.0);
            // An illusion has one too, or the lack of it would give the secret away.
            let stands = left > from.x && !(blocker.is_illusion() && self.shows(blocker));
            return stands.then_some(Sign { meaning: Meaning::TooThick, at, strength, is_in_the_way });
        }
        let ahead = left - FORM_LEAD - from.x;
        let nearness = (1.0 - ahead / FORM_RANGE).min(ahead / FORM_LEAD).min(0.5) * 2.0;
        (is_in_the_way && !self.shows_route() && self.sight.steps.is_empty()).then(|| Sign {
            meaning: if blocker.blocker() == Some(Blocker::Wall) { Meaning::Wave } else { Meaning::Particle },
            at: from + DVec2::X * ahead,
            strength: FORM_STRENGTH * self.director.environment_hints() * nearness,
            is_in_the_way,
        })
    }
}
