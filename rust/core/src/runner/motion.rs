//! Where the runner goes. Energy plays no part in it.

use serde::{Deserialize, Serialize};

use super::{Blocker, Control, Form, Piece, PieceKind, WaveRules};
use crate::DVec2;

/// A mirror at 45 degrees must send a particle straight up, despite rounding in its transform.
const UPRIGHT_TOLERANCE: f64 = 1e-3;
/// Even then it creeps onward, so that two mirrors cannot hold it between them for ever.
const LEAST_ONWARD: f64 = 0.02;
/// A particle wedged between mirrors slips through them on this leg of a step.
const MAX_LEGS: usize = 10;
/// A length too small to see, and far larger than any rounding.
const HAIR: f64 = 1e-4;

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

/// What a medium multiplies a form's speed by, and takes from it each second.
#[derive(Clone, Copy)]
pub(crate) struct Medium {
    pub speed: f64,
    pub drain: f64,
}

impl WaveRules {
    /// No form goes faster than this.
    pub fn top_speed(&self) -> f64 {
        let wave = self.wave_speed * self.press_factor * self.water_wave_speed.max(self.haze_wave_speed).max(1.0);
        let particle = self.stone_speed.max(self.light_speed).max(self.heavy_speed);
        wave.max(particle * self.water_particle_speed.max(self.haze_particle_speed).max(1.0))
    }

    /// The speed of `form` along the course, in air.
    pub(crate) fn speed(&self, form: Form, control: Control) -> f64 {
        let pace = if form == Form::Wave { control.steer().x } else { 0.0 };
        let limit = if pace > 0.0 { self.press_factor } else { self.ease_factor };
        self.nature(form).speed * (1.0 + (limit - 1.0) * pace.abs())
    }

    /// Whatever is neither water nor haze is air.
    pub(crate) fn medium(&self, kind: Option<PieceKind>, form: Form) -> Medium {
        let (wave, particle, drain) = match kind {
            Some(PieceKind::Water) => (self.water_wave_speed, self.water_particle_speed, self.water_drain),
            Some(PieceKind::Haze) => (self.haze_wave_speed, self.haze_particle_speed, self.haze_drain),
            _ => (1.0, 1.0, self.wave_drain),
        };
        if form == Form::Wave { Medium { speed: wave, drain } } else { Medium { speed: particle, drain: 0.0 } }
    }
}

/// How far a body may go.
#[derive(Debug, Clone, Copy)]
pub enum Until {
    /// For so many seconds.
    Seconds(f64),
    /// To this x.
    X(f64),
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

    /// Moves among `pieces`, and reports all that it touches. The path is the same in one step as
    /// in many, which lets the solver take long ones.
    #[inline]
    pub fn travel<'a>(
        &mut self,
        control: Control,
        until: Until,
        pieces: &'a [Piece],
        rules: &WaveRules,
        mut touch: impl FnMut(Touch<'a>),
    ) {
        let mut until = Some(until);
        let mut legs = 0;
        while let Some(left) = until {
            legs += 1;
            until = self.leg(control, left, pieces, legs < MAX_LEGS, rules, &mut touch);
        }
    }

    /// Moves in a straight line, to the next turn if it `may_turn`, and returns what is left to go.
    #[inline]
    fn leg<'a>(
        &mut self,
        control: Control,
        until: Until,
        pieces: &'a [Piece],
        may_turn: bool,
        rules: &WaveRules,
        touch: &mut impl FnMut(Touch<'a>),
    ) -> Option<Until> {
        let media = pieces.iter().filter(|piece| piece.is_medium());
        let (velocity, drain) = self.velocity_and_drain(control, media.clone(), rules);
        let whole = match until {
            Until::Seconds(seconds) => seconds,
            Until::X(x) => ((x - self.at.x) / velocity.x).max(0.0),
        };

        let reach = rules.reach();
        let mut to_level = self.bounce.map_or(f64::INFINITY, |bounce| bounce.length_left / velocity.length());
        if velocity.y != 0.0 {
            to_level = to_level.min(((reach.copysign(velocity.y) - self.at.y) / velocity.y).max(0.0));
        }
        let (mut seconds, mut mirror) = (whole, None);
        if may_turn {
            seconds = seconds.min(to_level);
            for (enter, leave) in media.filter_map(|piece| piece.clip(self.at, velocity * whole, 0.0)) {
                let edge = whole * if enter * whole * velocity.x > HAIR { enter } else { leave };
                seconds = if edge * velocity.x > HAIR { seconds.min(edge) } else { seconds };
            }
            if self.form != Form::Wave && pieces.iter().any(|piece| piece.blocker() == Some(Blocker::Mirror)) {
                mirror = self.first_mirror(velocity * seconds, velocity, pieces, rules, touch);
            }
            seconds *= mirror.map_or(1.0, |(_, share, _)| share);
        }

        let step = velocity * seconds;
        for piece in pieces {
            if let Some((enter, leave)) = piece.clip(self.at, step, rules.radius) {
                touch(Touch::Piece(piece, (leave - enter) * seconds));
            }
        }
        touch(Touch::Medium { drain, seconds });
        self.at = DVec2::new(self.at.x + step.x, (self.at.y + step.y).clamp(-reach, reach));

        // A second mirror does not lengthen a bounce, so that none goes on for ever.
        let length_left =
            self.bounce.map_or(rules.bounce_length, |bounce| (bounce.length_left - step.length()).max(0.0));
        self.bounce = match mirror {
            Some((piece, _, heading)) => {
                touch(Touch::Bounce(piece));
                Some(Bounce { heading, length_left })
            }
            None => self.bounce.filter(|_| seconds < to_level).map(|bounce| Bounce { length_left, ..bounce }),
        };
        (seconds < whole).then_some(if let Until::X(_) = until { until } else { Until::Seconds(whole - seconds) })
    }

    #[inline]
    fn velocity_and_drain<'a>(
        &self,
        control: Control,
        mut media: impl DoubleEndedIterator<Item = &'a Piece>,
        rules: &WaveRules,
    ) -> (DVec2, f64) {
        let mut heading = self.bounce.map_or(DVec2::X, |bounce| bounce.heading);
        let mut climb = if self.form == Form::Wave { control.steer().y * rules.steer_speed } else { 0.0 };
        if self.at.y * climb > 0.0 && self.at.y.abs() >= rules.reach() - HAIR {
            climb = 0.0;
        }
        // A leg often starts on a medium's edge, and it is what lies ahead that counts.
        let ahead = |piece: &&Piece| {
            let rise = (heading.y + climb).clamp(-HAIR, HAIR);
            piece.contains(self.at + DVec2::new(HAIR, rise), 0.0)
        };
        let medium = rules.medium(media.rfind(ahead).map(|piece| piece.kind), self.form);
        heading *= rules.speed(self.form, control) * medium.speed;
        (heading + DVec2::new(0.0, climb), medium.drain)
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
