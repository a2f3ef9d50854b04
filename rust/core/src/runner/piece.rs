//! The things on a course, as the simulation sees them.

use serde::{Deserialize, Serialize};

use crate::refusal::require;
use crate::{DVec2, Refusal, within};

/// The farthest from its origin that a piece may lie, and the largest that it may be.
pub const MAX_EXTENT: f64 = 1e7;

/// Something that takes the right form, or steering, to pass.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blocker {
    /// A wave passes; a particle divides.
    Wall,
    /// A particle breaks through; a wave is drained.
    Absorption,
    /// A particle bounces; a wave pays for the width.
    Mirror,
}

impl Blocker {
    /// In the order in which a player meets them.
    pub const ALL: [Self; 3] = [Self::Wall, Self::Absorption, Self::Mirror];

    /// Its symbol for the crystal, and its puzzle id for the director.
    pub fn symbol(self) -> &'static str {
        ["wall", "absorption", "mirror"][self as usize]
    }
}

/// What a piece is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceKind {
    /// One of the three walls.
    Blocker(Blocker),
    /// Speeds waves.
    Water,
    /// Slows and drains waves.
    Haze,
    /// Charges particles fast.
    Beam,
    /// Charges particles slowly.
    Building,
    /// Feeds either form, once.
    Plant,
}

impl PieceKind {
    /// Only what cannot throw a route off by being there, or not, can be a secret.
    pub fn can_be_secret(self) -> bool {
        !matches!(self, Self::Water | Self::Haze | Self::Blocker(Blocker::Mirror))
    }
}

/// Tells one piece from the others around it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PieceId {
    /// The placed chunk that it came with, counted from 1; 0 for a piece placed by itself.
    pub chunk: u32,
    /// Its number within that.
    pub index: u32,
}

/// A rectangle, possibly turned, that acts on the runner.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    /// Which piece it is.
    pub id: PieceId,
    /// What it is.
    pub kind: PieceKind,
    /// The scale of view, from 1, that shows it for what it is; 0 if it is no secret. A secret blocker
    /// only looks solid, and secret light is only unseen.
    pub secret: u8,
    centre: DVec2,
    size: DVec2,
    /// The direction of its width, of length 1.
    along: DVec2,
}

impl Piece {
    /// A piece whose width, `size.x`, lies in the direction `along`.
    pub fn new(kind: PieceKind, centre: DVec2, size: DVec2, along: DVec2) -> Result<Self, Refusal> {
        within("a piece's x", centre.x, -MAX_EXTENT..=MAX_EXTENT)?;
        within("a piece's y", centre.y, -MAX_EXTENT..=MAX_EXTENT)?;
        within("a piece's width", size.x, 0.0..=MAX_EXTENT)?;
        within("a piece's height", size.y, 0.0..=MAX_EXTENT)?;
        // Rounded, since the engine's sines differ between platforms in their last digits.
        let rounded = |vector: DVec2, steps: f64| (vector * steps).round() / steps + 0.0;
        let (centre, size) = (rounded(centre, 64.0), rounded(size, 64.0));
        let along = rounded(along.normalize_or_zero(), 16_384.0).normalize_or_zero();
        require(along != DVec2::ZERO, "a piece's rotation and scale must be numbers, and its scale not zero")?;
        Ok(Self { id: PieceId::default(), kind, secret: 0, centre, size, along })
    }

    /// The same piece under another id, moved by `offset`.
    #[must_use]
    pub fn placed(self, id: PieceId, offset: DVec2) -> Self {
        Self { id, centre: self.centre + offset, ..self }
    }

    /// The same place as another kind, with `margin` more all around.
    pub(crate) fn grown(self, kind: PieceKind, margin: f64) -> Self {
        Self { kind, size: self.size + 2.0 * margin, ..self }
    }

    /// Its middle.
    pub fn centre(&self) -> DVec2 {
        self.centre
    }

    /// Its width and height, before turning.
    pub fn size(&self) -> DVec2 {
        self.size
    }

    /// The direction of its width.
    pub fn along(&self) -> DVec2 {
        self.along
    }

    /// The blocker that it is, if it is one.
    pub fn blocker(&self) -> Option<Blocker> {
        match self.kind {
            PieceKind::Blocker(blocker) => Some(blocker),
            _ => None,
        }
    }

    /// Whether it is water or haze.
    pub fn is_medium(&self) -> bool {
        matches!(self.kind, PieceKind::Water | PieceKind::Haze)
    }

    /// Whether it only looks solid.
    pub fn is_illusion(&self) -> bool {
        self.secret > 0 && self.blocker().is_some()
    }

    /// Whether something that runs level at `height` would meet it.
    pub fn is_level_with(&self, height: f64) -> bool {
        (self.centre().y - height).abs() < self.half_height()
    }

    /// How far it reaches above and below its middle, as it is turned.
    pub(crate) fn half_height(&self) -> f64 {
        self.size().dot(self.along().perp().abs()) / 2.0
    }

    /// How much of it a wave has to get through: its width, or its height if it is turned on its side.
    pub fn thickness(&self) -> f64 {
        if self.along.x.abs() >= self.along.y.abs() { self.size.x } else { self.size.y }
    }

    /// The least and greatest x at which a runner of `radius` can touch it.
    pub fn span(&self, radius: f64) -> (f64, f64) {
        let reach = self.half_size(radius).dot(self.along.abs());
        (self.centre.x - reach, self.centre.x + reach)
    }

    pub(crate) fn contains(&self, point: DVec2, radius: f64) -> bool {
        self.turned(point - self.centre).abs().cmple(self.half_size(radius)).all()
    }

    /// The shares of the way from `from` by `step` at which the runner enters and leaves it.
    pub(super) fn clip(&self, from: DVec2, step: DVec2, radius: f64) -> Option<(f64, f64)> {
        let (from, step, half) = (self.turned(from - self.centre), self.turned(step), self.half_size(radius));
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for (from, step, half) in [(from.x, step.x, half.x), (from.y, step.y, half.y)] {
            if step == 0.0 {
                if from.abs() > half {
                    return None;
                }
            } else {
                let (a, b) = ((-half - from) / step, (half - from) / step);
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            }
        }
        (enter < leave).then_some((enter, leave))
    }

    /// Where `heading` points after bouncing at `point`, unless it already leads away from the surface.
    pub(super) fn reflect(&self, point: DVec2, heading: DVec2) -> Option<DVec2> {
        let normal = self.along.perp();
        ((point - self.centre).dot(normal) * heading.dot(normal) < 0.0).then(|| heading.reflect(normal))
    }

    /// Solid things are touched by the runner's edge; light and media act on its centre.
    fn half_size(&self, radius: f64) -> DVec2 {
        let solid = matches!(self.kind, PieceKind::Blocker(_) | PieceKind::Plant);
        self.size / 2.0 + if solid { radius } else { 0.0 }
    }

    fn turned(&self, vector: DVec2) -> DVec2 {
        DVec2::new(vector.dot(self.along), vector.dot(self.along.perp()))
    }
}
