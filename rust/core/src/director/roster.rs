//! The encounters that a director can bring.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{GameTime, Name, Refusal, within};

const HOUR: f64 = 3600.0;
const MAX_ENCOUNTERS: usize = 1000;

/// How an encounter comes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum EncounterKind {
    /// When a trigger fires, again and again.
    MiniBoss,
    /// When it is due and all bosses before it are beaten, until it is beaten too.
    Boss,
}

/// One entry of a [`Roster`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    /// Unique within the roster.
    pub id: Name,
    /// How it comes.
    pub kind: EncounterKind,
    /// The only dimension in which it appears, if there is one.
    pub dimension: Option<Name>,
    /// The play time before which it never appears.
    pub due_seconds: f64,
    /// Skills that must have been taught first.
    pub skills: Vec<Name>,
}

/// Encounters, with the bosses in the order in which they come. The default is the designs' nine.
#[derive(Debug, Clone, PartialEq)]
pub struct Roster(Vec<Encounter>);

impl Roster {
    /// No encounters.
    pub const EMPTY: Self = Self(Vec::new());

    /// Checks that ids are unique and times are sensible.
    pub fn new(encounters: Vec<Encounter>) -> Result<Self, Refusal> {
        within("the number of encounters", encounters.len() as f64, 0.0..=MAX_ENCOUNTERS as f64)?;
        let mut ids = BTreeSet::new();
        for encounter in &encounters {
            within("due_seconds", encounter.due_seconds, Encounter::DUE_SECONDS)?;
            if !ids.insert(&encounter.id) {
                return Err(Refusal::Conflict(format!("two encounters have the id \"{}\"", encounter.id)));
            }
        }
        Ok(Self(encounters))
    }

    /// Every entry.
    pub fn encounters(&self) -> &[Encounter] {
        &self.0
    }

    /// The entries of one kind, in order.
    pub fn of_kind(&self, kind: EncounterKind) -> impl Iterator<Item = &Encounter> {
        self.0.iter().filter(move |encounter| encounter.kind == kind)
    }
}

impl Encounter {
    /// The play times at which an encounter may be due.
    pub const DUE_SECONDS: std::ops::RangeInclusive<f64> = 0.0..=10_000.0 * HOUR;

    pub(super) fn fits(&self, play_time: GameTime, dimension: Option<&Name>, taught: &BTreeSet<Name>) -> bool {
        play_time >= GameTime::of(self.due_seconds)
            && self.dimension.as_ref().is_none_or(|own| Some(own) == dimension)
            && self.skills.iter().all(|skill| taught.contains(skill))
    }
}

impl Default for Roster {
    fn default() -> Self {
        use EncounterKind::{Boss, MiniBoss};
        let entries = [
            ("paradox_gate", MiniBoss, None, 0.0),
            ("fractal_descent", MiniBoss, Some("lattice"), 0.0),
            ("heartbeat_race", MiniBoss, Some("marrow"), 0.0),
            ("memory_maze", MiniBoss, Some("archive"), 0.0),
            ("void_stare", MiniBoss, Some("void"), 0.0),
            ("threshold_guardian", Boss, None, 10.0),
            ("scale_breaker", Boss, None, 25.0),
            ("fallacy_master", Boss, None, 50.0),
            ("meta_guardian", Boss, None, 100.0),
        ];
        let encounters = entries.map(|(id, kind, dimension, hours)| Encounter {
            id: Name::built_in(id),
            kind,
            dimension: dimension.map(Name::built_in),
            due_seconds: hours * HOUR,
            skills: Vec::new(),
        });
        Self(encounters.into())
    }
}
