//! What each piece does to each form's energy.

use super::{Blocker, Ending, Form, Piece, PieceKind, WaveRules};

/// The effect of touching a piece.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Toll {
    /// The energy that it takes to enter, and how the run ends without it.
    pub needs: Option<(f64, Ending)>,
    /// Energy gained on entering; negative for a cost.
    pub once: f64,
    /// Energy gained each second inside; negative for a drain.
    pub per_second: f64,
    /// Whether it is the wrong way past a blocker.
    pub mistake: bool,
    /// Whether the particle divides.
    pub divides: bool,
}

impl WaveRules {
    /// What touching `piece` does to `form`.
    pub fn toll(&self, piece: &Piece, form: Form) -> Toll {
        let free = Toll::default();
        let nature = self.nature(form);
        match (piece.kind, form == Form::Wave) {
            (PieceKind::Blocker(Blocker::Wall), true) => {
                let energy = piece.thickness() * self.wall_amplitude / self.amplitude_per_energy;
                Toll { needs: Some((energy, Ending::TooWeak)), once: -piece.thickness() * self.wall_cost, ..free }
            }
            (PieceKind::Blocker(Blocker::Wall), false) => self.crash(piece, form),
            (PieceKind::Blocker(Blocker::Absorption), true) => {
                Toll { per_second: -self.absorption_drain, mistake: true, ..free }
            }
            (PieceKind::Blocker(Blocker::Absorption), false) => Toll { once: -self.break_cost * nature.harm, ..free },
            (PieceKind::Blocker(Blocker::Mirror), true) => {
                Toll { once: -piece.size().x * self.mirror_cost, mistake: true, ..free }
            }
            (PieceKind::Beam, _) => Toll { per_second: self.beam_charge * nature.charge, ..free },
            (PieceKind::Building, _) => Toll { per_second: self.building_charge * nature.charge, ..free },
            (PieceKind::Plant, _) => Toll { once: self.plant_energy, ..free },
            (PieceKind::Blocker(Blocker::Mirror) | PieceKind::Water | PieceKind::Haze, _) => free,
        }
    }

    /// What running head first into `piece` does to a particle.
    pub fn crash(&self, piece: &Piece, form: Form) -> Toll {
        let cost = (self.division_cost + piece.thickness() * self.division_thickness_cost) * self.nature(form).harm;
        Toll { needs: Some((cost, Ending::CannotDivide)), once: -cost, per_second: 0.0, mistake: true, divides: true }
    }
}
