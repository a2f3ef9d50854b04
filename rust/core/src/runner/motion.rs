//! Where the runner goes. Energy plays no part in it.

use serde::{Deserialize, Serialize};

use super::{Blocker, Control, Form, Piece, PieceKind, WaveRules};
use crate::DVec2;

/// A mirror at 45 degrees must send a particle straight up, despite rounding in its transform.
const UPRIGHT_TOLERANCE: f64 = 1e-3;
/// Even then it creeps onward, so that two mirrors cannot hold it between them for ever.
const LEAST_ONWARD: f64 = 0.02;
/// A particle wedged between mirrors slips through them on this leg of a step.
const MAX_LEGS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Bounce {
    pub heading: DVec2,
    pub length_left: f64,
}

/// The runner's place and form.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// From the start, with y downward. x never falls.
    pub at: DVec2,
    /// What it is.
    pub form: Form,
    pub(super) bounce: Option<Bounce>,
}

/// What a body meets on its way.
#[derive(Debug, Clone, Copy)]
pub enum Touch<'a> {
    /// It spent so many seconds in a medium that takes this much from a wave each second.
    Medium {
        /// Energy a second.
        drain: f64,
        /// Seconds.
        seconds: f64,
    },
    /// It spent so many seconds in contact with a piece.
    Piece(&'a Piece, f64),
    /// It bounced off a mirror.
    Bounce(&'a Piece),
    /// It ran into a mirror too steep to send it onward.
    Crash(&'a Piece),
}

impl WaveRules {
    /// No form goes faster than this.
    pub fn top_speed(&self) -> f64 {
        let wave = self.wave_speed * self.press_factor * self.water_wave_speed.max(self.haze_wave_speed).max(1.0);
        let particle = self.stone_speed.max(self.light_speed).max(self.heavy_speed);
        wave.max(particle * self.water_particle_speed.max(self.haze_particle_speed).max(1.0))
    }
}

impl Body {
    /// A body that is not bouncing.
    pub fn new(at: DVec2, form: Form) -> Self {
        Self { at, form, bounce: None }
    }

    /// Whether it is on its way from a mirror.
    pub fn is_bouncing(&self) -> bool {
        self.bounce.is_some()
    }

    /// Moves for `seconds` among `pieces`, and reports all that it touches.
    pub fn travel<'a>(
        &mut self,
        control: Control,
        seconds: f64,
        pieces: &'a [Piece],
        rules: &WaveRules,
        mut touch: impl FnMut(Touch<'a>),
    ) {
        let mut left = seconds;
        for leg in 1..=MAX_LEGS {
            let mirrors = if leg < MAX_LEGS { pieces } else { &[] };
            left -= self.leg(control, left, pieces, mirrors, rules, &mut touch);
            if left <= 0.0 {
                break;
            }
        }
    }

    /// Moves in a straight line for at most `seconds`, and returns the time that it took.
    fn leg<'a>(
        &mut self,
        control: Control,
        seconds: f64,
        pieces: &'a [Piece],
        mirrors: &'a [Piece],
        rules: &WaveRules,
        touch: &mut impl FnMut(Touch<'a>),
    ) -> f64 {
        let (velocity, drain) = self.velocity_and_drain(control, pieces, rules);
        let mut seconds = seconds;
        let mut levels_out = false;
        if let Some(bounce) = self.bounce {
            let to_level = bounce.length_left / velocity.length();
            levels_out = to_level <= seconds;
            seconds = seconds.min(to_level);
        }
        let mut step = velocity * seconds;
        let reach = rules.reach();
        if (self.at.y + step.y).abs() > reach {
            step.y = (self.at.y + step.y).clamp(-reach, reach) - self.at.y;
            levels_out = true;
        }

        let mirror = self.first_mirror(step, velocity, mirrors, rules, touch);
        if let Some((_, share, _)) = mirror {
            (step, seconds) = (step * share, seconds * share);
        }
        for piece in pieces {
            if let Some((enter, leave)) = piece.clip(self.at, step, rules.radius) {
                touch(Touch::Piece(piece, (leave - enter) * seconds));
            }
        }
        touch(Touch::Medium { drain, seconds });
        self.at += step;

        // A second mirror does not lengthen a bounce, so that none goes on for ever.
        let length_left =
            self.bounce.map_or(rules.bounce_length, |bounce| (bounce.length_left - step.length()).max(0.0));
        self.bounce = match mirror {
            Some((piece, _, heading)) => {
                touch(Touch::Bounce(piece));
                Some(Bounce { heading, length_left })
            }
            None => self.bounce.filter(|_| !levels_out).map(|bounce| Bounce { length_left, ..bounce }),
        };
        seconds
    }

    fn velocity_and_drain(&self, control: Control, pieces: &[Piece], rules: &WaveRules) -> (DVec2, f64) {
        let mut media = pieces.iter().filter(|piece| matches!(piece.kind, PieceKind::Water | PieceKind::Haze));
        let (wave_factor, particle_factor, drain) =
            match media.rfind(|piece| piece.contains(self.at, 0.0)).map(|piece| piece.kind) {
                None => (1.0, 1.0, rules.wave_drain),
                Some(PieceKind::Water) => (rules.water_wave_speed, rules.water_particle_speed, rules.water_drain),
                Some(_) => (rules.haze_wave_speed, rules.haze_particle_speed, rules.haze_drain),
            };
        let speed = rules.nature(self.form).speed;
        if self.form == Form::Wave {
            let steer = control.steer();
            let limit = if steer.x > 0.0 { rules.press_factor } else { rules.ease_factor };
            let pace = 1.0 + (limit - 1.0) * steer.x.abs();
            (DVec2::new(speed * wave_factor * pace, steer.y * rules.steer_speed), drain)
        } else {
            (self.bounce.map_or(DVec2::X, |bounce| bounce.heading) * speed * particle_factor, 0.0)
        }
    }

    /// The first mirror on `step` that turns a particle: the share of the way to it, and the new heading.
    fn first_mirror<'a>(
        &self,
        step: DVec2,
        velocity: DVec2,
        pieces: &'a [Piece],
        rules: &WaveRules,
        touch: &mut impl FnMut(Touch<'a>),
    ) -> Option<(&'a Piece, f64, DVec2)> {
        if self.form == Form::Wave {
            return None;
        }
        let mut first: Option<(&Piece, f64, DVec2)> = None;
        for piece in pieces.iter().filter(|piece| piece.blocker() == Some(Blocker::Mirror)) {
            let Some((enter, _)) = piece.clip(self.at, step, rules.radius) else { continue };
            let Some(heading) = piece.reflect(self.at + step * enter, velocity.normalize()) else { continue };
            let pinned = self.at.y.abs() >= rules.reach() - UPRIGHT_TOLERANCE && self.at.y * heading.y > 0.0;
            if heading.x < -UPRIGHT_TOLERANCE {
                touch(Touch::Crash(piece));
            } else if !pinned && first.is_none_or(|(_, earliest, _)| enter < earliest) {
                first = Some((piece, enter, heading.with_x(heading.x.max(LEAST_ONWARD))));
            }
        }
        first
    }
}
