//! Hints from the solver, for where the player is now.

use super::{Run, RunEvents};
use crate::GameTime;
use crate::hints::{Denial, HintTier};
use crate::runner::{Blocker, Piece, PieceKind};
use crate::solver::{Move, Route};

/// How far ahead a route is found: nearly as far as the course is laid.
const LOOK_AHEAD: f64 = 2300.0;
/// Nothing is marked beyond what a view that is pulled back shows.
const IN_VIEW: f64 = 1400.0;
/// A route that strays less than this from the runner's height goes straight on.
const STRAIGHT: f64 = 45.0;

impl Run {
    /// The proved way on from where the runner is.
    pub fn route(&self) -> Route {
        Route::ahead_of(&self.runner, &self.course, self.runner.distance() + LOOK_AHEAD)
    }

    /// Whether the Full Solve has been bought for the puzzle in hand, so that [`Self::route`] is drawn.
    pub fn shows_route(&self) -> bool {
        self.sight.shows_route && self.runner.is_alive()
    }

    /// Sells a hint, and shows it.
    pub(super) fn buy_hint(&mut self, tier: HintTier, events: &mut RunEvents) -> Result<(), Denial> {
        let (x, route) = (self.runner.distance(), self.route());
        let is_hidden =
            |piece: &Piece| piece.secret > 0 && piece.span(0.0).0 > x && !self.sight.revealed.contains(&piece.id);
        let secret = self.course.pieces().filter(is_hidden).min_by(|a, b| a.centre().x.total_cmp(&b.centre().x));
        let secret = secret.filter(|secret| secret.centre().x < x + IN_VIEW);
        // A step is bought once, though a new route may make it a few pixels later.
        let bought_to = self.sight.steps.last().map_or(x, |step| step.at.x + 30.0);
        let step = route
            .moves
            .iter()
            .find(|step| (bought_to..x + IN_VIEW).contains(&step.at.x))
            .filter(|_| route.first_pass.is_some() || route.complete);
        let seconds_to = |piece: &Piece| (piece.span(0.0).0 - x) / self.runner.rules.stone_speed;

        let text = match tier {
            HintTier::Nudge => {
                secret.map(|_| "Something is hidden nearby.").or(route.first_pass.map(nudge)).map(str::to_owned)
            }
            HintTier::Direction => route.first_pass.map(|_| direction(&route).to_owned()),
            HintTier::Reveal => {
                secret.map(|secret| format!("{} {:.1} s ahead.", unmasked(&secret), seconds_to(&secret)))
            }
            HintTier::SolutionStep => step.map(instruction),
            HintTier::FullSolve => {
                route.first_pass.map(|_| "Follow the ghost line. It lasts for this puzzle.".to_owned())
            }
            HintTier::SlowTime | HintTier::Fallacy => None,
        };
        self.hints.request(tier, &text, &mut events.hints)?;
        match tier {
            HintTier::Reveal => self.sight.revealed.extend(secret.map(|secret| secret.id)),
            HintTier::SolutionStep => self.sight.steps.extend(step),
            HintTier::FullSolve => self.sight.shows_route = true,
            HintTier::SlowTime => self.sight.slow_left += GameTime::of(self.rules.slow_seconds),
            HintTier::Nudge | HintTier::Direction | HintTier::Fallacy => {}
        }
        Ok(())
    }
}

fn nudge((kind, touched): (Blocker, bool)) -> &'static str {
    match (kind, touched) {
        (_, false) => "What comes next need not be touched.",
        (Blocker::Wall, _) => "What comes next is not solid to everything.",
        (Blocker::Absorption, _) => "What comes next is more brittle than it looks.",
        (Blocker::Mirror, _) => "Let what comes next carry you.",
    }
}

fn direction(route: &Route) -> &'static str {
    let height = route.path.first().map_or(0.0, |body| body.at.y);
    match route.path.iter().map(|body| body.at.y - height).find(|rise| rise.abs() > STRAIGHT) {
        Some(rise) if rise < 0.0 => "The way lies above you.",
        Some(_) => "The way lies below you.",
        None => "The way is straight ahead. Hold your height.",
    }
}

fn unmasked(secret: &Piece) -> &'static str {
    match secret.kind {
        PieceKind::Blocker(_) => "There is a way through an illusion",
        PieceKind::Plant => "A hidden plant grows",
        _ => "Hidden light shines",
    }
}

fn instruction(step: &Move) -> String {
    let steer = step.control.steer();
    let action = match (step.control.wave, steer.y.total_cmp(&0.0) as i8) {
        (false, _) => "let go and be a particle",
        (true, -1) => "be a wave and steer up",
        (true, 1) => "be a wave and steer down",
        (true, _) => "be a wave and fly level",
    };
    let pace = ["", ", pressing on", ", easing off"][usize::from(steer.x > 0.0) + 2 * usize::from(steer.x < 0.0)];
    format!("At the mark, in {:.1} s, {action}{pace}.", step.after.seconds())
}
