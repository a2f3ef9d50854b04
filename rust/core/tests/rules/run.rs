use std::sync::{Arc, LazyLock, Mutex};

use approx::assert_abs_diff_eq;
use proptest::prelude::*;
use wavestone_core::course::{Chunk, Course, Library};
use wavestone_core::rules::Valid;
use wavestone_core::run::{Pacing, Run, RunEvent, RunEvents, WaveRunRules};
use wavestone_core::runner::{Control, Piece, PieceId, PieceKind, WaveRules};
use wavestone_core::solver::Prover;
use wavestone_core::{DVec2, Timed};

use crate::runner::{ABSORPTION, WALL, WAVE, column};
use crate::{name, seconds, seeded};

/// Shared, so that the generator's figures are proved once for all tests.
static PROVER: LazyLock<Mutex<Prover>> = LazyLock::new(Mutex::default);

pub fn chunk(title: &str, pieces: Vec<Piece>) -> Chunk {
    Chunk::new(name(title), 1600.0, pieces).unwrap()
}

/// A run that has not started, on `chunks` and the generator's.
pub fn run_with(chunks: Vec<Chunk>) -> Run {
    let mut run = Run::new(1);
    let library = Library::new(chunks, &run.runner.rules, &mut PROVER.lock().unwrap()).unwrap();
    run.course = Course::new(Arc::new(library));
    run
}

/// A run on `chunks` alone, with no light added beyond their needs.
pub fn run_on(chunks: Vec<Vec<Piece>>, seed: u64) -> Run {
    let mut run = run_with(chunks.into_iter().zip(0..).map(|(pieces, n)| chunk(&format!("c{n}"), pieces)).collect());
    let rules = WaveRunRules { generated_share: 0.0, first_margin: 0.0, first_reserve: 0.0, ..WaveRunRules::default() };
    run.rules = Valid::new(rules).unwrap();
    run.start(seed, Pacing::Adaptive, &mut RunEvents::default());
    run
}

/// A run among loose pieces, with a tank so large that nothing spills.
fn run_among(pieces: impl IntoIterator<Item = Piece>) -> Run {
    let mut run = Run::new(1);
    let rules = WaveRules {
        max_energy: 10_000.0,
        start_energy_share: 0.5,
        stone_chance_empty: 1.0,
        stone_chance_full: 1.0,
        ..WaveRules::default()
    };
    run.runner.retune(Valid::new(rules).unwrap());
    let numbered =
        pieces.into_iter().zip(0..).map(|(piece, index)| piece.placed(PieceId { chunk: 0, index }, DVec2::ZERO));
    run.runner.terrain.edit().extend(numbered);
    run
}

pub fn play(run: &mut Run, control: Control, duration: f64) -> RunEvents {
    let mut events = RunEvents::default();
    run.runner.control = control;
    run.advance_all(seconds(duration), &mut events);
    events
}

fn cleared(events: RunEvents) -> Vec<(String, bool)> {
    let chunks = events.run.into_iter().filter_map(|event| match event {
        RunEvent::ChunkCleared { name, beat_par, .. } => Some((name.to_string(), beat_par)),
        _ => None,
    });
    chunks.collect()
}

#[test]
fn clean_passes_build_the_streak_and_a_shatter_restores_energy() {
    let mut run = run_among((0..5).map(|n| column(ABSORPTION, 150.0 + 300.0 * f64::from(n), 40.0)));
    play(&mut run, Control::PARTICLE, 5.0);
    assert_eq!((run.crystal.streak(), run.runner.energy()), (5, 5000.0 - 5.0 * 2.0 + 6.0));
}

#[test]
fn a_cluster_chains_only_for_a_player_who_presses() {
    for (pace, streak) in [(0, 3), (1, 5)] {
        let mut run = run_among([200.0, 370.0, 540.0].map(|x| column(WALL, x, 24.0)));
        play(&mut run, Control::wave(pace, 0), 3.0);
        assert_eq!(run.crystal.streak(), streak);
    }
}

#[test]
fn three_mistakes_at_one_kind_ease_it_across_runs() {
    let mut run = run_among([column(WALL, 150.0, 40.0)]);
    for _ in 0..3 {
        run.start(1, Pacing::Adaptive, &mut RunEvents::default());
        play(&mut run, Control::PARTICLE, 1.0);
    }
    assert_abs_diff_eq!(run.director.difficulty_for("wall"), 0.8 * run.director.difficulty_for("mirror"));
}

#[test]
fn beating_par_restores_energy() {
    let mut run = run_on(vec![vec![]], 1);
    assert_eq!(cleared(play(&mut run, Control::PARTICLE, 8.7)), [("c0".to_owned(), false)]);
    assert_eq!(cleared(play(&mut run, Control::wave(1, 0), 4.0)), [("c0".to_owned(), true)]);
    assert_abs_diff_eq!(run.runner.energy(), 100.0 - 28.0 + 5.0, epsilon = 1e-6);
}

#[test]
fn chunks_that_are_alike_take_turns() {
    let mut run = run_on(vec![vec![]; 5], 9);
    let names: Vec<String> =
        cleared(play(&mut run, Control::PARTICLE, 600.0)).into_iter().map(|chunk| chunk.0).collect();
    assert!(names.len() > 100 && names.windows(2).all(|pair| pair[0] != pair[1]));
    assert!((0..5).all(|n| names.contains(&format!("c{n}"))));
}

#[test]
fn clean_play_earns_about_ten_hint_points_a_quarter_hour() {
    let mut run = run_on(vec![vec![column(PieceKind::Beam, 500.0, 100.0)]], 2);
    play(&mut run, Control::PARTICLE, 3600.0);
    assert_abs_diff_eq!(f64::from(run.hints.points()) / 4.0, 10.0, epsilon = 2.5);
}

#[test]
fn time_stops_when_the_run_ends() {
    let mut run = run_on(vec![vec![]], 1);
    let events = play(&mut run, WAVE, 100.0);
    assert_eq!(events.run.last(), Some(&RunEvent::NewBest(run.director.play_time())));
    assert!(run.best_time() < seconds(15.0));
}

#[test]
fn rules_under_which_a_miss_would_pay_are_refused() {
    assert!(Valid::new(WaveRunRules::default()).is_ok());
    assert!(Valid::new(WaveRunRules { shatter_energy: 11.0, ..WaveRunRules::default() }).is_err());
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The cheapest miss there is: one tick as a wave at the far edge of a wall of absorption.
    #[test]
    fn missing_on_purpose_never_leaves_more_energy(misses in prop::collection::vec(prop::bool::weighted(0.15), 1..80)) {
        let walls = || (0..80).map(|n| column(ABSORPTION, 150.0 + 300.0 * f64::from(n), 1.0));
        let (mut perfect, mut sly) = (run_among(walls()), run_among(walls()));
        for miss in misses {
            play(&mut perfect, Control::PARTICLE, 1.0);
            play(&mut sly, Control::PARTICLE, 0.5);
            play(&mut sly, if miss { WAVE } else { Control::PARTICLE }, 1.0 / 60.0);
            play(&mut sly, Control::PARTICLE, 29.0 / 60.0);
            prop_assert!(sly.runner.energy() <= perfect.runner.energy());
        }
    }
}
