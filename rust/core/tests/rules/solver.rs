use proptest::prelude::*;
use wavestone_core::hints::Grade;
use wavestone_core::rules::Valid;
use wavestone_core::runner::{Piece, PieceKind, RunnerEvent, WaveRules};
use wavestone_core::solver::{Flaw, FlawKind, HOLD_TICKS, Pilot, Proof};

use crate::run::chunk;
use crate::runner::{ABSORPTION, MIRROR, WALL, column, piece};
use crate::seeded;

fn prove(pieces: &[Piece]) -> Result<Proof, Flaw> {
    Proof::of(&chunk("chunk", pieces.to_vec()), &Valid::default())
}

/// Two walls that no wave passes, with a gap between them.
pub fn window(x: f64, y: f64, gap: f64) -> [Piece; 2] {
    [-1.0, 1.0].map(|side| piece(WALL, (x, y + side * (gap / 2.0 + 300.0)), (240.0, 600.0), 0.0))
}

/// Plays the proof through the real runner. The energy left and the ticks of its changes, unless it makes a mistake.
fn fly(proof: &Proof, height: f64, seed: u64, mut pilot: Pilot) -> Option<(f64, Vec<u64>)> {
    let (mut runner, mut events, mut changes) = (proof.runner(Valid::default(), height, seed), Vec::new(), Vec::new());
    while runner.is_alive() && runner.distance() < proof.run_up + proof.length {
        let control = pilot.steer(&runner, proof);
        if std::mem::replace(&mut runner.control, control) != control {
            changes.push(runner.ticks());
        }
        runner.tick(&mut events);
    }
    let clean = !events.iter().any(|event| matches!(event, RunnerEvent::Passed { clean: false, .. }));
    (clean && runner.is_alive()).then_some((runner.energy(), changes))
}

#[test]
fn a_wall_too_thick_is_refused_by_its_place() {
    let flaw = prove(&[column(WALL, 300.0, 40.0), column(WALL, 900.0, 210.0)]).unwrap_err();
    assert_eq!((flaw.kind, flaw.at.x), (FlawKind::TooThick, 900.0));
    assert!(flaw.to_string().contains("(900, 0) is too thick"));
}

#[test]
fn too_little_light_is_refused_and_a_beam_mends_it() {
    let mut walls: Vec<Piece> = [100.0, 400.0, 1200.0, 1500.0].map(|x| column(WALL, x, 120.0)).into();
    let flaw = prove(&walls).unwrap_err();
    assert_eq!((flaw.kind, flaw.at.x), (FlawKind::TooLittleLight, 400.0));
    walls.push(column(PieceKind::Beam, 800.0, 400.0));
    assert!(prove(&walls).is_ok());
}

#[test]
fn gaps_too_tight_for_human_timing_are_refused() {
    let flaw = prove(&window(700.0, 50.0, 66.0)).unwrap_err();
    assert_eq!((flaw.kind, flaw.at.x), (FlawKind::TooTight, 700.0));
    let flaw = prove(&[column(WALL, 700.0, 40.0), column(ABSORPTION, 790.0, 40.0)]).unwrap_err();
    assert!(flaw.kind == FlawKind::TooTight && (700.0..=790.0).contains(&flaw.at.x), "{flaw}");
}

#[test]
fn blockers_that_want_both_forms_at_once_have_no_clean_way() {
    let flaw = prove(&[column(WALL, 700.0, 40.0), column(ABSORPTION, 700.0, 40.0)]).unwrap_err();
    assert_eq!((flaw.kind, flaw.at.x), (FlawKind::NoCleanWay, 700.0));
}

#[test]
fn a_wall_costs_the_same_wherever_it_lies_on_the_grid() {
    for x in 320..350 {
        let need = prove(&[column(WALL, f64::from(x), 80.0)]).unwrap().outcome.need;
        assert!((40.0..46.0).contains(&need), "{need} at {x}");
    }
}

#[test]
fn a_chunk_too_large_is_refused_at_once() {
    let rules = Valid::new(WaveRules { course_height: 10_000.0, ..WaveRules::default() }).unwrap();
    assert_eq!(Proof::of(&chunk("tall", vec![]), &rules).unwrap_err().kind, FlawKind::TooLarge);
}

#[test]
fn a_proof_does_not_lean_on_secrets() {
    let secret = |mut piece: Piece| (piece.secret = 2, piece).1;
    assert!(prove(&[secret(column(WALL, 700.0, 210.0))]).is_err());
    assert_eq!(prove(&[secret(column(PieceKind::Beam, 700.0, 300.0))]).unwrap().outcome.gain, 0.0);
}

#[test]
fn a_window_near_the_start_has_entry_heights_and_gets_a_run_up() {
    let proof = prove(&window(140.0, -100.0, 160.0)).unwrap();
    let [(top, bottom)] = proof.entry_heights[..] else { panic!("{:?}", proof.entry_heights) };
    assert!((-170.0..-150.0).contains(&top) && (-50.0..-30.0).contains(&bottom), "{top} {bottom}");
    assert!(proof.run_up > 250.0);
    assert_eq!(prove(&[column(WALL, 300.0, 40.0)]).unwrap().run_up, 0.0);
}

#[test]
fn a_way_that_takes_easing_off_is_found_and_graded_hard() {
    let steep = [window(200.0, -170.0, 150.0), window(720.0, 170.0, 150.0)].concat();
    let proof = prove(&steep).unwrap();
    assert!(proof.route(&Valid::default(), 0.0).moves.iter().any(|step| step.control.steer().x < 0.0));
    assert_eq!(proof.grade(), Grade::Hard);
}

#[test]
fn one_solution_means_no_blocker_allows_both_forms() {
    let half_wall = piece(WALL, (700.0, 130.0), (40.0, 260.0), 0.0);
    let half_absorption = piece(ABSORPTION, (700.0, -130.0), (60.0, 260.0), 0.0);
    let table = [
        (vec![column(WALL, 700.0, 40.0)], true),
        (vec![column(WALL, 400.0, 40.0), column(ABSORPTION, 900.0, 40.0)], true),
        (vec![half_wall], false),
        (vec![half_wall, half_absorption], false),
        // The wave's door is there, but takes far more energy than the chunk is entered with.
        (vec![piece(WALL, (700.0, 130.0), (160.0, 260.0), 0.0), half_absorption], true),
    ];
    for (pieces, one) in table {
        assert_eq!(prove(&pieces).unwrap().one_solution, one, "{pieces:?}");
    }
}

#[test]
fn more_to_do_in_less_room_grades_harder() {
    let weave = |count: u32, spacing: f64| {
        let blockers = (0..count)
            .map(|n| column(if n % 2 == 0 { WALL } else { ABSORPTION }, 200.0 + spacing * f64::from(n), 50.0));
        prove(&blockers.collect::<Vec<_>>()).unwrap().grade()
    };
    assert_eq!([weave(1, 0.0), weave(3, 500.0), weave(5, 280.0)], [Grade::Easy, Grade::Medium, Grade::Hard]);
}

#[test]
fn a_route_fails_with_timing_far_worse_than_it_was_proved_for() {
    let proof = prove(&[column(WALL, 700.0, 40.0)]).unwrap();
    assert!(fly(&proof, 0.0, 1, Pilot::with_delays(6..=6, 0)).is_some());
    assert!(fly(&proof, 0.0, 1, Pilot::with_delays(14..=14, 0)).is_none());
}

fn any_obstacle() -> impl Strategy<Value = Piece> {
    use PieceKind::{Beam, Building, Haze, Plant, Water};
    let kind = prop::sample::select(vec![WALL, WALL, ABSORPTION, MIRROR, MIRROR, Water, Haze, Beam, Building, Plant]);
    let place = (0.0..1500.0, -260.0..260.0);
    (kind, place, 0.0..1.0, 20.0..600.0, prop_oneof![Just(0.0), -50.0..50.0]).prop_map(
        |(kind, at, wide, tall, degrees)| match kind {
            MIRROR => piece(kind, at, (100.0 + 300.0 * wide, 14.0), degrees),
            Water | Haze => piece(kind, at, (600.0 * wide, tall), degrees),
            _ => piece(kind, at, (10.0 + 220.0 * wide, tall), degrees),
        },
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn whatever_is_proved_is_passed_from_any_height_with_any_jitter(
        pieces in prop::collection::vec(any_obstacle(), 1..9),
        starts in prop::collection::vec((-248.0..248.0, any::<u64>()), 25),
    ) {
        let Ok(proof) = prove(&pieces) else { return Ok(()) };
        for (height, seed) in starts {
            for pilot in [Pilot::human(seed), Pilot::with_delays(0..=0, 0), Pilot::with_delays(6..=6, 0)] {
                let flown = fly(&proof, height, seed, pilot.clone());
                let promised = proof.outcome.leaves(proof.entry_energy);
                prop_assert!(flown.as_ref().is_some_and(|flown| flown.0 > promised - 0.01), "{flown:?} for {promised} from {height}, {seed}, {pilot:?}");
            }
            let changes = fly(&proof, height, seed, Pilot::exact()).unwrap().1;
            prop_assert!(changes.windows(2).all(|pair| pair[1] - pair[0] >= HOLD_TICKS.into()));
        }
    }
}
