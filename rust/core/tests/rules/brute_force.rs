//! The solver against a search that shares nothing with it but the runner: every placing of a few
//! changes of input, each early and late, as each particle.

use proptest::prelude::*;
use wavestone_core::course::Chunk;
use wavestone_core::rules::Valid;
use wavestone_core::runner::{Control, Piece, PieceId, PieceKind, Runner, RunnerEvent, WaveRules};
use wavestone_core::solver::Proof;
use wavestone_core::{DVec2, Timed};

use crate::runner::{ABSORPTION, WALL, WAVE, column};
use crate::solver::window;
use crate::{name, seconds, seeded};

const PARTICLE: Control = Control::PARTICLE;

struct Search {
    /// One for each particle, which is all that it ever collapses into.
    runners: Vec<Runner>,
    end: f64,
    step: f64,
    /// Ticks from the earliest that a change may come to the latest.
    spread: u32,
    /// The least pixels between changes.
    apart: f64,
}

impl Search {
    fn new(pieces: &[Piece], run_up: f64, length: f64, energy: f64) -> Self {
        let standard = WaveRules { stone_chance_empty: 1.0, stone_chance_full: 1.0, ..WaveRules::default() };
        let natures = [(300.0, 1.0, 1.0), (360.0, 1.5, 1.3), (250.0, 0.7, 0.75)];
        let runners = natures.map(|(stone_speed, charge, harm)| {
            let (beam_charge, break_cost) = (standard.beam_charge * charge, standard.break_cost * harm);
            let rules = WaveRules { stone_speed, beam_charge, break_cost, ..standard.clone() };
            let mut runner = Runner::new(Valid::new(rules).unwrap(), 1);
            let placed = pieces
                .iter()
                .zip(0..)
                .map(|(piece, index)| piece.placed(PieceId { chunk: 0, index }, DVec2::X * run_up));
            runner.terrain.edit().extend(placed);
            runner.add_energy(energy - 100.0, &mut Vec::new());
            runner
        });
        Self { runners: runners.into(), end: run_up + length, step: 10.0, spread: 6, apart: 60.0 }
    }

    /// Twice as sloppy as the solver allows for, and with half the changes a second.
    fn sloppy(self) -> Self {
        Self { spread: 12, apart: 120.0, ..self }
    }

    fn finds(&self, inputs: &[Control]) -> bool {
        self.place(self.runners.clone(), inputs, 0.0)
    }

    /// Tries the next change at every place from `from` on. `runners` are all that could have happened so far.
    fn place(&self, mut runners: Vec<Runner>, inputs: &[Control], from: f64) -> bool {
        let Some((&input, rest)) = inputs.split_first() else {
            return runners.iter_mut().all(|runner| run_while(runner, |runner| runner.distance() < self.end));
        };
        let mut x = from;
        while x < self.end && runners.iter_mut().all(|runner| run_while(runner, |runner| runner.distance() < x)) {
            let changed = runners.iter().flat_map(|runner| {
                [0, self.spread].map(|late| {
                    let (mut runner, until) = (runner.clone(), runner.ticks() + u64::from(late));
                    let clean = run_while(&mut runner, |runner| runner.ticks() < until);
                    runner.control = input;
                    clean.then_some(runner)
                })
            });
            if changed.collect::<Option<_>>().is_some_and(|changed| self.place(changed, rest, x + self.apart)) {
                return true;
            }
            x += self.step;
        }
        false
    }

    fn finds_a_level_way(&self) -> bool {
        [&[][..], &[WAVE, PARTICLE], &[WAVE, PARTICLE, WAVE, PARTICLE]].into_iter().any(|inputs| self.finds(inputs))
    }
}

/// Whether it gets that far without a mistake.
fn run_while(runner: &mut Runner, goes_on: impl Fn(&Runner) -> bool) -> bool {
    let mut events = Vec::new();
    while runner.is_alive() && goes_on(runner) {
        runner.tick(&mut events);
    }
    runner.is_alive() && !events.iter().any(|event| matches!(event, RunnerEvent::Passed { clean: false, .. }))
}

fn solve(pieces: &[Piece]) -> Option<Proof> {
    Proof::of_survival(&Chunk::new(name("small"), 20.0, pieces.to_vec()).unwrap(), &Valid::default()).ok()
}

#[test]
fn both_agree_on_which_gaps_can_be_steered_into() {
    for (gap, passable) in [(30.0, false), (60.0, false), (130.0, true), (220.0, true)] {
        let pieces = window(120.0, 0.0, gap);
        let mut search = Search { step: 5.0, ..Search::new(&pieces, 1000.0, 300.0, 100.0) };
        for runner in &mut search.runners {
            runner.control = Control::wave(0, -1);
            runner.advance_all(seconds(1.0), &mut Vec::new());
            runner.control = PARTICLE;
        }
        let found = search.place(search.runners.clone(), &[Control::wave(0, 1), PARTICLE], 400.0);
        assert_eq!((solve(&pieces).is_some(), found), (passable, passable), "a gap of {gap}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn both_agree_on_small_chunks_and_on_the_energy_that_they_need(
        layout in prop::collection::vec((0_usize..4, 20.0..130.0, 0.0..260.0), 1..4),
    ) {
        let (mut pieces, mut length) = (Vec::new(), 0.0);
        for (kind, width, gap) in layout {
            let walls = pieces.iter().filter(|piece: &&Piece| piece.kind == WALL).count();
            let kind = [if walls < 2 { WALL } else { ABSORPTION }, ABSORPTION, PieceKind::Beam][kind % 3];
            pieces.push(column(kind, length + width / 2.0, width));
            length += width + gap;
        }
        let search = |energy| Search::new(&pieces, 100.0, length + 120.0, energy);
        match solve(&pieces) {
            None => prop_assert!(!search(100.0).sloppy().finds_a_level_way(), "the solver missed an easy way"),
            Some(proof) => {
                let need = f64::from(proof.outcome.need);
                prop_assert!(search(need + 0.5).finds_a_level_way(), "no way on {need}");
                prop_assert!(need < 4.0 || !search(need - 4.0).finds_a_level_way(), "a way on far less than {need}");
            }
        }
    }
}
