use std::f64::consts::TAU;

use approx::assert_abs_diff_eq;
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use wavestone_core::Timed;
use wavestone_core::crystal::CrystalEvent::{self, Cracked, LifeLost, Shattered, ShieldAbsorbed};
use wavestone_core::crystal::Tier::{self, Gem, Prism, Shard};
use wavestone_core::crystal::{Crystal, CrystalRules};
use wavestone_core::rules::Valid;

use crate::{name, seconds, seeded};

/// Hits after a wait, and returns what shattered.
fn hit_after(crystal: &mut Crystal, wait: f64) -> Vec<CrystalEvent> {
    let mut events = Vec::new();
    crystal.advance_all(seconds(wait), &mut events);
    crystal.hit("", &mut events);
    events.split_off(1)
}

fn miss(crystal: &mut Crystal, symbol: &str) -> Vec<CrystalEvent> {
    let mut events = Vec::new();
    crystal.miss(symbol, &mut events);
    events
}

fn at_streak(streak: u32) -> Crystal {
    let mut crystal = Crystal::default();
    (0..streak).for_each(|_| drop(hit_after(&mut crystal, 1.0)));
    crystal
}

#[test]
fn thresholds_repeat_every_fifteen() {
    let table = [(5, Shard, 25, 1), (10, Gem, 75, 1), (15, Prism, 150, 1), (20, Shard, 25, 2)];
    let later = [(25, Gem, 75, 2), (30, Prism, 150, 2), (35, Shard, 25, 3)];
    let mut crystal = Crystal::default();
    for streak in 1..=35 {
        let row = table.iter().chain(&later).find(|row| row.0 == streak);
        let expected = row.map(|&(_, tier, bonus, count)| Shattered { tier, bonus, count });
        assert_eq!(hit_after(&mut crystal, 1.0), Vec::from_iter(expected));
    }
}

#[test]
fn each_stage_grows_for_five_hits() {
    let stages = [0, 4, 5, 9, 10, 14, 15].map(|streak| at_streak(streak).growth());
    assert_eq!(stages, [(Shard, 0.0), (Shard, 0.8), (Gem, 0.0), (Gem, 0.8), (Prism, 0.0), (Prism, 0.8), (Shard, 0.0)]);
}

#[test]
fn chain_from_four_to_six_shatters_the_shard() {
    let mut crystal = at_streak(4);
    assert_eq!(hit_after(&mut crystal, 0.1), [Shattered { tier: Shard, bonus: 25, count: 1 }]);
    assert_eq!(crystal.streak(), 6);
}

#[test]
fn a_miss_resets_by_the_table() {
    for (from, to) in [(1, 0), (4, 0), (5, 2), (6, 2), (9, 2), (10, 5), (12, 5), (14, 5), (15, 8), (18, 8), (47, 8)] {
        assert_eq!(miss(&mut at_streak(from), ""), [Cracked { from, to }, LifeLost]);
    }
    assert_eq!(miss(&mut at_streak(0), ""), [LifeLost]);
}

#[test]
fn a_threshold_shatters_again_when_climbed_again() {
    for (from, hits, tier) in [(6, 3, Shard), (12, 5, Gem), (18, 7, Prism)] {
        let mut crystal = at_streak(from);
        miss(&mut crystal, "");
        let before = crystal.shatters(tier);
        (1..hits).for_each(|_| drop(hit_after(&mut crystal, 1.0)));
        assert_eq!(crystal.shatters(tier), before);
        hit_after(&mut crystal, 1.0);
        assert_eq!(crystal.shatters(tier), before + 1);
    }
}

#[test]
fn chains_stack_as_in_the_worked_example() {
    let mut crystal = Crystal::default();
    let streaks = [0.0, 0.4, 0.4, 0.6, 0.4].map(|wait| (hit_after(&mut crystal, wait), crystal.streak()).1);
    assert_eq!(streaks, [1, 3, 5, 6, 8]);
}

#[test]
fn eight_rapid_hits_reach_the_prism() {
    let mut crystal = Crystal::default();
    (0..8).for_each(|_| drop(hit_after(&mut crystal, 0.1)));
    assert_eq!((crystal.streak(), crystal.shatters(Prism)), (15, 1));
}

#[test]
fn half_a_second_chains_at_any_frame_rate() {
    for (rate, frames, streak) in [(30, 15, 3), (60, 30, 3), (144, 72, 3), (60, 31, 2), (144, 73, 2)] {
        let mut crystal = at_streak(1);
        (0..frames).for_each(|_| crystal.advance_all(seconds(1.0 / f64::from(rate)), &mut Vec::new()));
        hit_after(&mut crystal, 0.0);
        assert_eq!(crystal.streak(), streak, "{frames} frames at {rate}");
    }
}

#[test]
fn a_graced_miss_and_a_new_run_close_the_chain_window() {
    let mut crystal = at_streak(1);
    crystal.unlock(&name("star")).unwrap();
    miss(&mut crystal, "star");
    hit_after(&mut crystal, 0.0);
    assert_eq!(crystal.streak(), 2);
    crystal.start_run(&mut Vec::new());
    hit_after(&mut crystal, 0.0);
    assert_eq!((crystal.streak(), crystal.score()), (1, 1));
}

#[test]
fn base_points_go_by_the_streak_after_the_hit() {
    for (streak, points) in [(1, 1), (9, 1), (10, 2 + 75), (24, 2), (25, 3 + 75), (26, 3)] {
        assert_eq!(at_streak(streak).score() - at_streak(streak - 1).score(), points);
    }
}

#[test]
fn a_perfect_run_passes_500_on_hit_30_at_557() {
    assert_eq!([29, 30].map(|hits| at_streak(hits).score()), [404, 557]);
}

#[test]
fn grace_covers_three_encounters_of_each_new_symbol() {
    let mut crystal = at_streak(7);
    for symbol in ["star", "moon"] {
        assert!(crystal.unlock(&name(symbol)).unwrap());
    }
    for left in [2, 1, 0] {
        assert_eq!(miss(&mut crystal, "star"), [ShieldAbsorbed { symbol: name("star"), left }, LifeLost]);
    }
    assert!(!crystal.unlock(&name("star")).unwrap());
    assert_eq!(miss(&mut crystal, "star"), [Cracked { from: 7, to: 2 }, LifeLost]);
    crystal.hit("moon", &mut Vec::new());
    crystal.start_run(&mut Vec::new());
    assert_eq!(crystal.grace_left("moon"), 2);
}

#[test]
fn shatters_escalate_by_the_tables() {
    let rules = CrystalRules::default();
    let row = |tier, count| {
        let show = rules.spectacle(tier, count);
        let extras = [show.edge_glow, show.flash, show.rainbow, show.background_shift, show.legendary];
        (show.freeze_seconds, show.particles, show.shake, extras.map(u8::from))
    };
    assert_eq!(row(Prism, 1), (0.15, 1.0, 0.0, [0, 0, 0, 0, 0]));
    assert_eq!(row(Prism, 2), (0.18, 1.5, 0.0, [1, 0, 1, 0, 0]));
    assert_eq!(row(Prism, 3), (0.18, 2.0, 0.5, [1, 1, 1, 1, 0]));
    assert_eq!(row(Prism, 4), (0.18, 2.0, 0.5, [1, 1, 1, 1, 1]));
    assert_eq!(row(Gem, 9), (0.18, 2.0, 0.5, [1, 1, 0, 0, 0]));
}

#[test]
fn the_hum_rises_by_the_table() {
    for (streak, volume) in [(0, 0.0), (1, 0.05), (4, 0.05), (5, 0.1), (10, 0.15), (15, 0.2), (99, 0.2)] {
        assert_abs_diff_eq!(CrystalRules::default().hum_volume(streak), volume);
    }
}

#[test]
fn three_kinds_of_player_match_the_independent_model() {
    const RUNS: u32 = 40_000;
    let table =
        [(0.5, 0.8, [6.1, 0.11, 0.0, 0.0]), (0.85, 0.4, [415.0, 2.1, 1.9, 1.3]), (0.95, 0.25, [1940.0, 7.3, 7.8, 6.9])];
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    for (accuracy, response, expected) in table {
        let mut totals = [0.0; 4];
        for _ in 0..RUNS {
            let (mut crystal, mut lives) = (Crystal::default(), 3);
            while lives > 0 {
                let normal =
                    (-2.0 * libm::log(1.0 - dice.random::<f64>())).sqrt() * libm::cos(TAU * dice.random::<f64>());
                if dice.random_bool(accuracy) {
                    hit_after(&mut crystal, response * libm::exp(0.25 * normal - 0.25 * 0.25 / 2.0));
                } else {
                    miss(&mut crystal, "");
                    lives -= 1;
                }
            }
            totals[0] += crystal.score() as f64;
            Tier::ALL.into_iter().for_each(|tier| totals[1 + tier as usize] += f64::from(crystal.shatters(tier)));
        }
        for (total, mean) in totals.into_iter().zip(expected) {
            approx::assert_relative_eq!(total / f64::from(RUNS), mean, epsilon = 0.01, max_relative = 0.05);
        }
    }
}

#[test]
fn thresholds_out_of_order_are_refused() {
    assert!(Valid::new(CrystalRules::default()).is_ok());
    assert!(Valid::new(CrystalRules { gem_streak: 5, ..CrystalRules::default() }).is_err());
    assert!(Valid::new(CrystalRules { chain_seconds: f64::NAN, ..CrystalRules::default() }).is_err());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn score_is_hits_plus_bonuses_and_a_miss_never_raises_the_streak(
        plays in prop::collection::vec((prop::bool::weighted(0.85), 0.0..1.0), 0..200),
        chain_gain in 1_u32..40,
    ) {
        let mut crystal = Crystal::default();
        let rules = CrystalRules { chain_gain, middle_points: 1, high_points: 1, ..CrystalRules::default() };
        crystal.rules = Valid::new(rules).unwrap();
        let mut hits = 0;
        for (success, wait) in plays {
            let before = crystal.streak();
            if success {
                hits += 1;
                let shatters = hit_after(&mut crystal, wait).len() as u32;
                prop_assert_eq!(shatters, crystal.streak() / 5 - before / 5);
            } else {
                miss(&mut crystal, "");
                prop_assert!(crystal.streak() < before.max(1));
            }
        }
        let bonuses = 25 * crystal.shatters(Shard) + 75 * crystal.shatters(Gem) + 150 * crystal.shatters(Prism);
        prop_assert_eq!(crystal.score(), u64::from(hits + bonuses));
    }
}
