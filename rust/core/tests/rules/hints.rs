use proptest::prelude::*;
use wavestone_core::Timed;
use wavestone_core::hints::HintTier::{Direction, Fallacy, FullSolve, Nudge, Reveal, SlowTime, SolutionStep};
use wavestone_core::hints::{Bank, Denial, Grade, HintEvent, HintRules, HintSource, HintTier, NoSource, Points};
use wavestone_core::rules::Valid;

use crate::{name, seconds, seeded};

/// Two Reveals, and nothing else.
struct TwoReveals;

impl HintSource for TwoReveals {
    fn hint(&self, _: &str, tier: HintTier, index: u32) -> Option<String> {
        (tier == Reveal && index < 2).then(|| format!("thing {index}"))
    }
}

fn bank(points: f64, grade: Grade) -> Bank {
    let mut bank = Bank::default();
    bank.earn(Points::new("points", points).unwrap(), &mut Vec::new());
    bank.begin_puzzle(name("door"), grade).unwrap();
    bank
}

fn balance(bank: &Bank) -> f64 {
    bank.points().into()
}

/// What the hint cost.
fn buy(bank: &mut Bank, tier: HintTier, source: &dyn HintSource) -> Result<f64, Denial> {
    let before = balance(bank);
    let outcome = bank.request(tier, source, &mut Vec::new());
    assert!(outcome.is_ok() || balance(bank) == before, "a refusal cost something");
    outcome.map(|()| before - balance(bank))
}

#[test]
fn a_puzzle_pays_by_the_table_once() {
    for (grade, pay) in [(Grade::Easy, 0.5), (Grade::Medium, 1.0), (Grade::Hard, 2.0), (Grade::Boss, 10.0)] {
        let mut bank = bank(0.0, grade);
        (0..2).for_each(|_| bank.complete_puzzle(&mut Vec::new()));
        assert_eq!(balance(&bank), pay);
    }
}

#[test]
fn hints_cost_by_the_table_and_only_some_are_paid_again() {
    let table = [(Nudge, 1.0, 0.0), (Direction, 3.0, 0.0), (Reveal, 5.0, 5.0), (SolutionStep, 10.0, 10.0)];
    for (tier, first, again) in
        table.into_iter().chain([(FullSolve, 25.0, 0.0), (SlowTime, 2.0, 2.0), (Fallacy, 3.0, 0.0)])
    {
        let mut bank = bank(50.0, Grade::Easy);
        assert_eq!([0, 1].map(|_| buy(&mut bank, tier, &NoSource)), [Ok(first), Ok(again)], "{tier:?}");
    }
}

#[test]
fn boss_elite_and_meta_puzzles_refuse_every_hint() {
    for grade in [Grade::Boss, Grade::Elite, Grade::Meta] {
        for tier in HintTier::ALL {
            assert_eq!(buy(&mut bank(50.0, grade), tier, &NoSource), Err(Denial::Forbidden));
        }
    }
}

#[test]
fn a_source_with_nothing_to_show_charges_nothing() {
    let mut bank = bank(50.0, Grade::Hard);
    assert_eq!([0, 1, 2].map(|_| buy(&mut bank, Reveal, &TwoReveals)), [Ok(5.0), Ok(5.0), Err(Denial::NothingToShow)]);
    assert_eq!(buy(&mut bank, Fallacy, &TwoReveals), Err(Denial::NothingToShow));
    assert_eq!(buy(&mut bank, SlowTime, &TwoReveals), Ok(2.0));
}

#[test]
fn half_a_point_short_is_too_expensive() {
    assert_eq!(buy(&mut bank(2.5, Grade::Easy), Direction, &NoSource), Err(Denial::TooExpensive));
    assert_eq!(buy(&mut bank(3.0, Grade::Easy), Direction, &NoSource), Ok(3.0));
}

#[test]
fn hints_stay_bought_until_their_puzzle_is_completed() {
    let mut bank = bank(50.0, Grade::Easy);
    let mut nudge_at = |id| (bank.begin_puzzle(name(id), Grade::Easy).unwrap(), buy(&mut bank, Nudge, &NoSource)).1;
    assert_eq!(["door", "gate", "door"].map(&mut nudge_at), [Ok(1.0), Ok(1.0), Ok(0.0)]);
    bank.complete_puzzle(&mut Vec::new());
    assert_eq!(buy(&mut bank, Nudge, &NoSource), Err(Denial::NoPuzzle));
    bank.begin_puzzle(name("door"), Grade::Easy).unwrap();
    assert_eq!(buy(&mut bank, Nudge, &NoSource), Ok(1.0));
}

#[test]
fn a_full_solve_is_told_at_completion() {
    let (mut bank, mut events) = (bank(25.0, Grade::Easy), Vec::new());
    buy(&mut bank, FullSolve, &NoSource).unwrap();
    bank.complete_puzzle(&mut events);
    assert_eq!(events.last(), Some(&HintEvent::Completed { id: name("door"), full_solve: true }));
}

#[test]
fn a_login_pays_once_a_day_and_a_clock_set_back_earns_nothing() {
    let mut bank = Bank::default();
    assert_eq!(
        [100, 100, 99, 100, 101].map(|day| bank.log_in(day, &mut Vec::new())),
        [true, false, false, false, true]
    );
    assert_eq!(balance(&bank), 2.0);
}

#[test]
fn broken_stretches_of_flow_add_up() {
    let mut bank = Bank::default();
    for in_flow in [true, false, false, true] {
        bank.set_in_flow(in_flow);
        bank.advance_all(seconds(150.0), &mut Vec::new());
    }
    assert_eq!(balance(&bank), 0.5);
}

#[test]
fn a_lowered_cap_takes_no_points_away() {
    let mut bank = bank(40.0, Grade::Hard);
    bank.rules = Valid::new(HintRules { max_points: 10.0, ..HintRules::default() }).unwrap();
    bank.complete_puzzle(&mut Vec::new());
    assert_eq!(balance(&bank), 40.0);
}

#[test]
fn rules_must_be_in_halves() {
    assert!(Valid::new(HintRules::default()).is_ok());
    assert!(Valid::new(HintRules { nudge_price: 0.7, ..HintRules::default() }).is_err());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_balance_stays_in_halves_within_the_cap_and_every_change_is_told(
        steps in prop::collection::vec((0_usize..4, 0_usize..42), 0..200),
    ) {
        let (mut bank, mut events) = (Bank::default(), vec![HintEvent::PointsChanged(Points::ZERO)]);
        for (action, pick) in steps {
            match action {
                0 => bank.earn(Points::new("points", pick as f64 / 2.0).unwrap(), &mut events),
                1 => bank.begin_puzzle(name(["a", "b"][pick % 2]), Grade::ALL[pick / 7]).unwrap(),
                2 => bank.complete_puzzle(&mut events),
                _ => drop(bank.request(HintTier::ALL[pick % 7], &NoSource, &mut events)),
            }
            prop_assert!((0.0..=50.0).contains(&balance(&bank)) && (balance(&bank) * 2.0).fract() == 0.0);
            let told = events.iter().rfind(|event| matches!(event, HintEvent::PointsChanged(_)));
            prop_assert_eq!(told, Some(&HintEvent::PointsChanged(bank.points())));
        }
    }
}
