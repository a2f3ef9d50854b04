//! Chooses what comes next: a designed chunk, or figures for a generated one.

use std::collections::VecDeque;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::library::{Entry, Library, Role};
use crate::run::WaveRunRules;
use crate::runner::{Blocker, WaveRules};
use crate::solver::{Outcome, Proof};
use crate::{Dice, Name};

/// A designed chunk that misses what is wanted by more than this gives way to the generator.
const GOOD_ENOUGH: f64 = 0.42;
/// How many designed chunks pass before one is welcome again.
const MEMORY: usize = 10;
const MAX_FIGURES: usize = 6;
/// A new kind of blocker arrives in a chunk no harder than this.
const GENTLE: f64 = 0.2;

/// The chunks of one stretch, each with the open ground before it.
pub(super) type Picked<'a> = Vec<(f64, &'a Entry)>;

/// What the next stretch should be like.
struct Wish {
    /// For each kind of blocker.
    difficulty: [f64; 3],
    one_solution: bool,
    known: [bool; 3],
    new_kind: Option<Blocker>,
}

impl Wish {
    fn difficulty_for(&self, entry: &Entry) -> f64 {
        let levels = self.difficulty.into_iter().zip(entry.kinds).filter(|&(_, has)| has);
        levels.map(|(level, _)| level).reduce(f64::min).unwrap_or(self.difficulty[0])
    }

    /// How many kinds of blocker `entry` would bring before their time.
    fn strangers(&self, entry: &Entry) -> usize {
        let is_stranger =
            |kind: Blocker| entry.kinds[kind as usize] && !self.known[kind as usize] && self.new_kind != Some(kind);
        Blocker::ALL.into_iter().filter(|&kind| is_stranger(kind)).count()
    }

    fn lacks_new_kind(&self, entry: &Entry) -> bool {
        self.new_kind.is_some_and(|kind| !entry.kinds[kind as usize])
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Picker {
    dice: Dice,
    known: [bool; 3],
    since_new_kind: u32,
    /// How many more puzzles have had one solution than their share.
    one_solution_lead: f64,
    recent: VecDeque<Name>,
}

impl Picker {
    pub fn new(dice: Dice, known: [bool; 3]) -> Self {
        Self { dice, known, since_new_kind: 0, one_solution_lead: 0.0, recent: VecDeque::new() }
    }

    pub fn pick<'a>(
        &mut self,
        library: &'a Library,
        difficulty: [f64; 3],
        rules: &WaveRunRules,
        wave: &WaveRules,
    ) -> Picked<'a> {
        let generates = rules.generated_share > 0.0 || library.of_role(Role::Designed).next().is_none();
        let usable = library.of_role(Role::Designed).chain(library.of_role(Role::Figure).filter(|_| generates));
        let is_due = self.since_new_kind >= rules.chunks_between_kinds || self.known == [false; 3];
        let is_next =
            |&kind: &Blocker| !self.known[kind as usize] && usable.clone().any(|entry| entry.kinds[kind as usize]);
        let new_kind = Blocker::ALL.into_iter().find(is_next).filter(|_| is_due);
        let wish = Wish {
            difficulty: if new_kind.is_some() { difficulty.map(|level| level.min(GENTLE)) } else { difficulty },
            one_solution: self.dice.random::<f64>() < rules.one_solution_share - 0.6 * self.one_solution_lead,
            known: self.known,
            new_kind,
        };

        let designed = self.best_designed(library, &wish);
        let wants_designed = self.dice.random::<f64>() >= rules.generated_share;
        match designed.filter(|&(miss, _)| !generates || (wants_designed && miss <= GOOD_ENOUGH)) {
            Some((_, entry)) => {
                self.recent.truncate(MEMORY - 1);
                self.recent.push_front(entry.chunk.name().clone());
                vec![(0.0, entry)]
            }
            None => self.generate(library, &wish, wave),
        }
    }

    /// Notes a stretch that was laid, and returns the kind of blocker that it introduces.
    pub fn note(&mut self, laid: &[&Entry], one_solution: Option<bool>, rules: &WaveRunRules) -> Option<Blocker> {
        let is_new =
            |&kind: &Blocker| !self.known[kind as usize] && laid.iter().any(|entry| entry.kinds[kind as usize]);
        let introduced = Blocker::ALL.into_iter().find(is_new);
        self.since_new_kind = self.since_new_kind.saturating_add(1);
        if let Some(kind) = introduced {
            (self.known[kind as usize], self.since_new_kind) = (true, 0);
        }
        if let Some(one) = one_solution {
            self.one_solution_lead =
                (self.one_solution_lead + f64::from(one) - rules.one_solution_share).clamp(-4.0, 4.0);
        }
        introduced
    }

    /// The designed chunk that misses the wish by least, with some luck, and by how much.
    fn best_designed<'a>(&mut self, library: &'a Library, wish: &Wish) -> Option<(f64, &'a Entry)> {
        let misses = library.of_role(Role::Designed).map(|entry| {
            let age = self.recent.iter().position(|name| name == entry.chunk.name());
            let miss = (entry.proof.difficulty - wish.difficulty_for(entry)).abs()
                + 0.25 * self.dice.random::<f64>()
                + age.map_or(0.0, |age| 0.35 + 0.6 / (age + 1) as f64)
                + 0.45 * f64::from(entry.proof.one_solution != wish.one_solution)
                + 2.0 * f64::from(wish.lacks_new_kind(entry))
                + 5.0 * wish.strangers(entry) as f64;
            (miss, entry)
        });
        misses.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Strings figures together until they are as hard as wished.
    fn generate<'a>(&mut self, library: &'a Library, wish: &Wish, wave: &WaveRules) -> Picked<'a> {
        let (mut picked, mut outcome, mut effort, mut length) = (Picked::new(), Outcome::FREE, 0.0, 0.0);
        while picked.len() < MAX_FIGURES {
            let has_choice = picked.iter().any(|(_, entry)| !entry.proof.one_solution);
            let misses = library.of_role(Role::Figure).filter(|entry| wish.strangers(entry) == 0).map(|entry| {
                let wrong_sort =
                    if wish.one_solution { !entry.proof.one_solution } else { !has_choice && entry.proof.one_solution };
                let miss = self.dice.random::<f64>()
                    + 4.0 * (entry.proof.difficulty - wish.difficulty_for(entry)).max(0.0)
                    + 0.8 * f64::from(picked.last().is_some_and(|(_, last)| last.kinds == entry.kinds))
                    + 3.0 * f64::from(wrong_sort)
                    + 9.0 * f64::from(picked.is_empty() && wish.lacks_new_kind(entry));
                (miss, entry)
            });
            let Some((_, entry)) = misses.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            let level = wish.difficulty_for(entry);
            let gap = wave.stone_speed * (0.15 + (1.0 - level) * (0.5 + 0.7 * self.dice.random::<f64>()));
            picked.push((gap, entry));
            outcome = outcome.then(entry.proof.outcome);
            effort += entry.proof.effort;
            length += gap + entry.proof.run_up + entry.proof.length;
            if picked.len() >= 2 && Proof::difficulty_of(outcome, effort, length, wave) >= level - 0.05 {
                break;
            }
        }
        picked
    }
}
