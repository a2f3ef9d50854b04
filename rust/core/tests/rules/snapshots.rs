use std::sync::LazyLock;

use proptest::prelude::*;
use serde_json::{Value, json};
use wavestone_core::crystal::Crystal;
use wavestone_core::hints::{HintTier, NoSource};
use wavestone_core::run::{Run, RunEvents};
use wavestone_core::runner::Control;
use wavestone_core::{MAX_NAME_BYTES, MAX_NAMES, Snapshot, Timed};

use crate::run::run_on;
use crate::runner::{ABSORPTION, MIRROR, column, piece};
use crate::{name, seconds, seeded};

fn fresh_run() -> Run {
    static FRESH: LazyLock<Run> = LazyLock::new(|| {
        run_on(vec![vec![column(ABSORPTION, 100.0, 40.0), piece(MIRROR, (500.0, 0.0), (300.0, 14.0), 20.0)]], u64::MAX)
    });
    FRESH.clone()
}

/// In the middle of a bounce, with something in every part.
fn busy_run() -> Run {
    let (mut run, mut events) = (fresh_run(), RunEvents::default());
    run.advance_all(seconds(5.0), &mut events);
    run.hints.log_in(3, &mut events.hints);
    run.hints.request(HintTier::Nudge, &NoSource, &mut events.hints).unwrap();
    run.director.enter_area(name("cave"), Some(name("void"))).unwrap();
    run.director.report_puzzle(&name("door"), false).unwrap();
    assert!(run.runner.body().is_bouncing());
    run
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers(field, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

#[test]
fn a_version_1_snapshot_opens_whole() {
    let stored = include_str!("../fixtures/run_v1.json");
    let mut run = fresh_run();
    run.restore(stored).unwrap();
    let parsed = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(parsed(&run.snapshot()), parsed(stored));
    assert_eq!((run.crystal.streak(), run.runner.seed()), (1, u64::MAX));
}

#[test]
fn a_snapshot_of_another_course_is_refused_by_name() {
    let refusal = Run::new(1).restore(&busy_run().snapshot()).unwrap_err();
    assert!(refusal.to_string().contains("no chunk named \"c0\""), "{refusal}");
}

#[test]
fn the_fullest_crystal_can_still_be_restored() {
    let mut crystal = Crystal::default();
    for number in 0..MAX_NAMES {
        crystal.unlock(&name(&format!("{number:\"<MAX_NAME_BYTES$}"))).unwrap();
    }
    assert!(crystal.unlock(&name("one more")).is_err());
    Crystal::default().restore(&crystal.snapshot()).unwrap();
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_tampered_snapshot_is_refused_whole_or_plays_on(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0_usize..8), 1..4),
    ) {
        let extremes = [json!(0), json!(-1), json!(1e11), json!(1e308), json!(-1e308), json!(u32::MAX), json!(u64::MAX), json!(1e-300)];
        let mut run = busy_run();
        let before = run.snapshot();
        let mut tampered: Value = serde_json::from_str(&before).unwrap();
        let mut found = Vec::new();
        numbers(&mut tampered, &mut found);
        for (index, extreme) in edits {
            **index.get_mut(&mut found) = extremes[extreme].clone();
        }
        if run.restore(&tampered.to_string()).is_err() {
            prop_assert_eq!(run.snapshot(), before);
        } else {
            for control in [Control::PARTICLE, Control::wave(1, 1), Control::PARTICLE] {
                run.runner.control = control;
                run.advance_all(seconds(4.0), &mut RunEvents::default());
            }
            prop_assert!(run.runner.drawn_at().is_finite() && (0.0..=1.0).contains(&run.director.difficulty()));
            prop_assert_eq!(fresh_run().restore(&run.snapshot()), Ok(()));
        }
    }
}
