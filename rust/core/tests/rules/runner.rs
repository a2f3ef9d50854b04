use approx::assert_abs_diff_eq;
use proptest::prelude::*;
use wavestone_core::rules::Valid;
use wavestone_core::runner::RunnerEvent::{Bounced, Divided, FormChanged, Passed, Reassembled, Touched};
use wavestone_core::runner::{
    Blocker, Control, Ending, Form, Piece, PieceId, PieceKind, Runner, RunnerEvent, WaveRules,
};
use wavestone_core::{DVec2, Timed};

use crate::{seconds, seeded};

pub const WALL: PieceKind = PieceKind::Blocker(Blocker::Wall);
pub const ABSORPTION: PieceKind = PieceKind::Blocker(Blocker::Absorption);
pub const MIRROR: PieceKind = PieceKind::Blocker(Blocker::Mirror);
pub const WAVE: Control = Control::wave(0, 0);
const PARTICLE: Control = Control::PARTICLE;

/// Turned anticlockwise by `degrees`, so that a mirror sends a particle up.
pub fn piece(kind: PieceKind, centre: (f64, f64), size: (f64, f64), degrees: f64) -> Piece {
    let along = DVec2::new(libm::cos(degrees.to_radians()), -libm::sin(degrees.to_radians()));
    Piece::new(kind, centre.into(), size.into(), along).unwrap()
}

/// From floor to ceiling.
pub fn column(kind: PieceKind, x: f64, width: f64) -> Piece {
    piece(kind, (x, 0.0), (width, 520.0), 0.0)
}

fn among(pieces: &[Piece], energy: f64) -> Runner {
    let mut runner = Runner::new(Valid::default(), 1);
    let numbered = pieces.iter().zip(0..).map(|(piece, index)| piece.placed(PieceId { chunk: 0, index }, DVec2::ZERO));
    runner.terrain.edit().extend(numbered);
    runner.add_energy(energy - 100.0, &mut Vec::new());
    runner
}

/// A runner that has collapsed into `form`, a few pixels from the start.
fn as_particle(form: Form, pieces: &[Piece]) -> Runner {
    let collapsed = |seed| {
        let mut runner = among(pieces, 60.0);
        runner.reseed(seed);
        play(&mut runner, WAVE, 0.02);
        play(&mut runner, PARTICLE, 0.02);
        runner
    };
    (0..).map(collapsed).find(|runner| runner.form() == form).unwrap()
}

fn play(runner: &mut Runner, control: Control, duration: f64) -> Vec<RunnerEvent> {
    let mut events = Vec::new();
    runner.control = control;
    runner.advance_all(seconds(duration), &mut events);
    events.retain(|event| !matches!(event, Touched { .. } | FormChanged(_)));
    events
}

/// The distance covered and the energy gained.
fn change(mut runner: Runner, control: Control, duration: f64) -> (f64, f64) {
    let (distance, energy) = (runner.distance(), runner.energy());
    play(&mut runner, control, duration);
    (runner.distance() - distance, runner.energy() - energy)
}

fn assert_change(runner: Runner, control: Control, expected: (f64, f64)) {
    let (distance, energy) = change(runner, control, 1.0);
    assert_abs_diff_eq!(distance, expected.0, epsilon = 1e-6);
    assert_abs_diff_eq!(energy, expected.1, epsilon = 1e-6);
}

#[test]
fn a_particle_moves_level_and_spends_nothing() {
    let (mut runner, mut steering) = (among(&[], 50.0), Control::wave(1, 1));
    steering.wave = false;
    play(&mut runner, steering, 10.0);
    assert_eq!((runner.body().at, runner.energy()), (DVec2::new(3000.0, 0.0), 50.0));
}

#[test]
fn a_wave_eases_presses_and_drains_at_its_mediums_rate() {
    assert_change(among(&[], 50.0), WAVE, (300.0, -7.0));
    assert_change(among(&[], 50.0), Control::wave(1, 0), (405.0, -7.0));
    assert_change(among(&[], 50.0), Control::wave(-1, 0), (210.0, -7.0));
    assert_change(among(&[column(PieceKind::Water, 0.0, 4000.0)], 50.0), WAVE, (525.0, -3.5));
    assert_change(among(&[column(PieceKind::Haze, 0.0, 4000.0)], 50.0), WAVE, (240.0, -16.0));
}

#[test]
fn even_an_eased_wave_in_water_outruns_every_particle() {
    let wave = change(among(&[column(PieceKind::Water, 0.0, 4000.0)], 50.0), Control::wave(-1, 0), 1.0).0;
    assert!(Form::PARTICLES.into_iter().all(|form| change(as_particle(form, &[]), PARTICLE, 1.0).0 < wave));
}

#[test]
fn the_floor_and_the_ceiling_hold() {
    for climb in [-1, 1] {
        let mut runner = among(&[], 50.0);
        play(&mut runner, Control::wave(0, climb), 3.0);
        assert_abs_diff_eq!(runner.body().at.y, 248.0 * f64::from(climb));
    }
}

#[test]
fn a_wave_pays_by_thickness_and_needs_the_amplitude() {
    for thickness in [1.0, 40.0, 120.0] {
        let wall = [column(WALL, 150.0, thickness)];
        assert_change(among(&wall, 70.0), WAVE, (300.0, -7.0 - 0.12 * thickness));
    }
    let mut weak = among(&[column(WALL, 150.0, 120.0)], 60.0);
    assert_eq!(play(&mut weak, WAVE, 1.0), [RunnerEvent::Ended { reason: Ending::TooWeak, at: Some(Blocker::Wall) }]);
}

#[test]
fn a_particle_divides_for_far_more_and_reassembles() {
    let mut runner = among(&[column(WALL, 150.0, 40.0)], 50.0);
    assert_eq!(play(&mut runner, PARTICLE, 2.8), [Divided, Passed { kind: Blocker::Wall, clean: false }]);
    assert_eq!((play(&mut runner, PARTICLE, 0.2), runner.energy()), (vec![Reassembled], 24.0));

    let mut poor = among(&[column(WALL, 150.0, 40.0)], 25.0);
    play(&mut poor, PARTICLE, 1.0);
    assert_eq!(poor.ending(), Some(Ending::CannotDivide));
}

#[test]
fn fragments_charge_at_half_the_rate() {
    let pieces = [column(WALL, 40.0, 40.0), column(PieceKind::Beam, 200.0, 150.0)];
    assert_change(among(&pieces, 50.0), PARTICLE, (300.0, -26.0 + 8.5));
}

#[test]
fn collapsing_inside_a_wall_is_a_hit() {
    let mut runner = among(&[column(WALL, 150.0, 80.0)], 100.0);
    play(&mut runner, WAVE, 0.5);
    assert_eq!(play(&mut runner, PARTICLE, 1.0), [Divided, Passed { kind: Blocker::Wall, clean: false }]);
}

#[test]
fn absorption_drains_a_wave_and_breaks_for_a_particle() {
    let wall = [column(ABSORPTION, 150.0, 66.0)];
    assert_change(among(&wall, 50.0), WAVE, (300.0, -7.0 - 21.0));
    assert_change(among(&wall, 50.0), PARTICLE, (300.0, -2.0));
}

#[test]
fn a_particle_bounces_by_the_mirror_law_and_levels_out() {
    for degrees in [-45.0, -30.0, 10.0, 22.5, 45.0_f64] {
        let mut runner = among(&[piece(MIRROR, (500.0, 0.0), (400.0, 14.0), degrees)], 50.0);
        assert_eq!(play(&mut runner, PARTICLE, 2.5 + 0.5 / 60.0).first(), Some(&Bounced));
        play(&mut runner, PARTICLE, 0.1);
        assert_abs_diff_eq!(runner.body().at.y, -220.0 * libm::sin(2.0 * degrees.to_radians()), epsilon = 0.05);
        assert_eq!(runner.energy(), 50.0);
    }
}

#[test]
fn a_mirror_too_steep_to_send_a_particle_on_divides_it() {
    let mut runner = among(&[piece(MIRROR, (150.0, 0.0), (300.0, 14.0), 80.0)], 50.0);
    assert_eq!(play(&mut runner, PARTICLE, 1.0), [Divided, Passed { kind: Blocker::Mirror, clean: false }]);
}

#[test]
fn a_wave_crosses_a_mirror_and_pays_for_its_width() {
    assert_change(among(&[piece(MIRROR, (200.0, 0.0), (300.0, 14.0), 30.0)], 50.0), WAVE, (300.0, -7.0 - 15.0));
}

#[test]
fn light_charges_only_particles_and_a_plant_feeds_either_once() {
    for (kind, particle, wave) in
        [(PieceKind::Beam, 17.0, 0.0), (PieceKind::Building, 9.0, 0.0), (PieceKind::Plant, 8.0, 8.0)]
    {
        assert_change(among(&[column(kind, 150.0, 150.0)], 50.0), PARTICLE, (300.0, particle));
        assert_change(among(&[column(kind, 150.0, 150.0)], 50.0), WAVE, (300.0, wave - 7.0));
    }
    let mut runner = among(&[column(PieceKind::Plant, 150.0, 150.0)], 50.0);
    play(&mut runner, PARTICLE, 0.5);
    assert_change(runner, WAVE, (300.0, -7.0));
}

#[test]
fn no_particle_is_always_best() {
    let [stone, light, heavy] = Form::PARTICLES.map(|form| {
        let through = |kind| change(as_particle(form, &[column(kind, 150.0, 40.0)]), PARTICLE, 1.0);
        (through(WALL).0, through(PieceKind::Beam).1, through(WALL).1)
    });
    assert!(heavy.0 < stone.0 && stone.0 < light.0, "speed");
    assert!(heavy.1 < stone.1 && stone.1 < light.1, "charge");
    assert!(light.2 < stone.2 && stone.2 < heavy.2, "energy left after a hit");
}

#[test]
fn collapse_is_even_when_empty_and_nine_in_ten_stone_when_full() {
    for (energy, expected) in [(0.0, [1000, 1000, 1000]), (50.0, [1850, 575, 575]), (100.0, [2700, 150, 150])] {
        let rolls = (0..3000).map(|roll| WaveRules::default().collapse(energy, (f64::from(roll) + 0.5) / 3000.0));
        assert_eq!(Form::PARTICLES.map(|form| rolls.clone().filter(|&each| each == form).count()), expected);
    }
    let mut runner = among(&[], 50.0);
    play(&mut runner, WAVE, 1.0);
    assert_abs_diff_eq!(change(runner, PARTICLE, 1.0).1, -1.5);
}

#[test]
fn a_pass_is_clean_in_the_right_form_or_by_steering_around() {
    for (kind, clean_as_wave) in [(Blocker::Wall, true), (Blocker::Absorption, false), (Blocker::Mirror, false)] {
        for (control, clean) in [(WAVE, clean_as_wave), (PARTICLE, !clean_as_wave), (Control::wave(0, -1), true)] {
            let mut runner = among(&[piece(PieceKind::Blocker(kind), (400.0, 0.0), (60.0, 30.0), 20.0)], 100.0);
            let mut events = play(&mut runner, control, 2.0);
            events.retain(|event| matches!(event, Passed { .. }));
            assert_eq!(events, [Passed { kind, clean }]);
        }
    }
}

#[test]
fn blockers_above_each_other_are_one_pass() {
    let halves = [piece(WALL, (150.0, -200.0), (90.0, 120.0), 0.0), piece(WALL, (150.0, 200.0), (30.0, 120.0), 0.0)];
    assert_eq!(play(&mut among(&halves, 50.0), PARTICLE, 1.0), [Passed { kind: Blocker::Wall, clean: true }]);
    let door = [halves[0], halves[1], piece(ABSORPTION, (150.0, 0.0), (50.0, 280.0), 0.0)];
    assert_eq!(play(&mut among(&door, 50.0), PARTICLE, 1.0), [Passed { kind: Blocker::Absorption, clean: true }]);
}

#[test]
fn drawing_lies_between_ticks() {
    let mut runner = among(&[], 50.0);
    play(&mut runner, PARTICLE, 1.5 / 60.0);
    assert_eq!((runner.distance(), runner.drawn_at().x), (5.0, 2.5));
    assert!(Valid::new(WaveRules::default()).is_ok());
}

pub fn any_piece() -> impl Strategy<Value = Piece> {
    use PieceKind::{Beam, Building, Haze, Plant, Water};
    let kind = prop::sample::select(vec![WALL, ABSORPTION, MIRROR, MIRROR, Water, Haze, Beam, Building, Plant]);
    let degrees = prop_oneof![Just(0.0), Just(45.0), Just(-45.0), -180.0..180.0];
    (kind, (0.0..1500.0, -300.0..300.0), (0.0..300.0, 0.0..200.0), degrees).prop_map(|(a, b, c, d)| piece(a, b, c, d))
}

pub fn any_control() -> impl Strategy<Value = Control> {
    prop_oneof![Just(PARTICLE), (-1_i8..=1, -1_i8..=1).prop_map(|(pace, climb)| Control::wave(pace, climb))]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn among_any_pieces_the_runner_stays_on_the_course_and_gets_on(
        pieces in prop::collection::vec(any_piece(), 0..30),
        controls in prop::collection::vec((any_control(), 0.0..0.7), 0..12),
    ) {
        let mut runner = among(&pieces, 100.0);
        for (control, duration) in controls.into_iter().chain([(PARTICLE, 120.0)]) {
            let before = runner.distance();
            play(&mut runner, control, duration);
            prop_assert!(runner.distance() >= before && runner.body().at.y.abs() <= 248.0 + 1e-9);
            prop_assert!((0.0..=100.0).contains(&runner.energy()) && (runner.energy() > 0.0 || !runner.is_alive()));
        }
        prop_assert!(!runner.is_alive() || runner.distance() > 2000.0, "stuck at {}", runner.body().at);
    }
}
