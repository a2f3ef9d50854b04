use wavestone_core::hints::HintTier::{self, Direction, FullSolve, Nudge, Reveal, SlowTime, SolutionStep};
use wavestone_core::hints::{Denial, Grade, HintEvent, Points};
use wavestone_core::run::{Meaning, Pacing, Run, RunEvents};
use wavestone_core::runner::{Control, Piece, PieceKind};
use wavestone_core::solver::Pilot;

use crate::name;
use crate::run::{play, run_on};
use crate::runner::{WALL, column, piece};
use crate::solver::window;

fn secret(mut piece: Piece, scale: u8) -> Piece {
    piece.secret = scale;
    piece
}

/// Three seconds in, just before the first chunk, with points to spend.
fn nearing(pieces: Vec<Piece>) -> Run {
    let mut run = run_on(vec![pieces], 1);
    run.hints.earn(Points::new("points", 50.0).unwrap(), &mut Vec::new());
    play(&mut run, Control::PARTICLE, 3.0);
    run
}

fn ask(run: &mut Run, tier: HintTier) -> Result<String, Denial> {
    let mut events = RunEvents::default();
    run.request_hint(tier, &mut events)?;
    let Some(HintEvent::Granted { text, .. }) = events.hints.pop() else { panic!("no text") };
    Ok(text)
}

fn shown(run: &Run) -> Vec<bool> {
    let secrets = run.course.pieces().filter(|piece| piece.secret > 0 && piece.id.chunk == 1);
    secrets.map(|piece| run.sight().shows(&piece, run.runner.body().at)).collect()
}

fn signs_in_the_way(run: &Run) -> Vec<Meaning> {
    run.signs().filter(|sign| sign.is_in_the_way).map(|sign| sign.meaning).collect()
}

#[test]
fn a_wall_has_a_warning_for_as_long_as_it_would_end_the_wave() {
    let mut run = nearing(vec![column(WALL, 300.0, 100.0)]);
    assert_eq!(signs_in_the_way(&run), [Meaning::Wave]);
    run.add_energy(49.0 - run.runner.energy(), &mut RunEvents::default());
    assert_eq!(signs_in_the_way(&run), [Meaning::TooThick]);

    let mut charged = run.clone();
    charged.add_energy(20.0, &mut RunEvents::default());
    assert_eq!(signs_in_the_way(&charged), [Meaning::Wave]);
    for (mut run, survives) in [(run, false), (charged, true)] {
        play(&mut run, Control::wave(0, 0), 2.5);
        assert_eq!(run.runner.is_alive(), survives);
    }
}

#[test]
fn warnings_stand_on_their_walls_and_outlast_the_signs_of_forms() {
    let mut run = nearing(window(900.0, -100.0, 160.0).into());
    ask(&mut run, FullSolve).unwrap();
    let signs: Vec<_> = run.signs().collect();
    assert_eq!(signs.iter().map(|sign| sign.is_in_the_way).collect::<Vec<_>>(), [false, true]);
    for (sign, wall) in signs.iter().zip(run.course.pieces().filter(|piece| piece.blocker().is_some())) {
        assert_eq!(sign.meaning, Meaning::TooThick);
        assert!((sign.at - wall.centre()).abs().cmplt(wall.size() / 2.0).all());
    }
}

#[test]
fn an_illusion_has_a_warning_until_it_is_seen_through() {
    let mut run = nearing(vec![secret(column(WALL, 600.0, 100.0), 3)]);
    run.add_energy(-70.0, &mut RunEvents::default());
    assert_eq!(signs_in_the_way(&run), [Meaning::TooThick]);
    ask(&mut run, Reveal).unwrap();
    assert_eq!(signs_in_the_way(&run), []);
}

#[test]
fn a_direction_is_from_where_the_player_is_now() {
    let mut run = nearing(window(900.0, -100.0, 160.0).into());
    assert!(ask(&mut run, Nudge).unwrap().contains("need not be touched"));
    assert!(ask(&mut run, Direction).unwrap().contains("above"));
    play(&mut run, Control::wave(0, -1), 0.9);
    play(&mut run, Control::PARTICLE, 0.1);
    assert!(ask(&mut run, Direction).unwrap().contains("below"));
    assert_eq!(f64::from(run.hints.points()), 46.0);
}

#[test]
fn each_step_is_the_next_move_and_following_them_passes() {
    let mut run = nearing(vec![column(WALL, 500.0, 60.0)]);
    assert!(ask(&mut run, SolutionStep).unwrap().contains("be a wave"));
    assert!(ask(&mut run, SolutionStep).unwrap().contains("be a particle"));
    assert_eq!(ask(&mut run, SolutionStep), Err(Denial::NothingToShow));
    let mut control = Control::PARTICLE;
    for step in run.sight().steps().to_vec() {
        while run.runner.distance() < step.at.x {
            play(&mut run, control, 1.0 / 60.0);
        }
        control = step.control;
    }
    play(&mut run, control, 0.5);
    assert_eq!((run.crystal.streak(), run.sight().steps().len()), (1, 0));
}

#[test]
fn the_full_solve_shows_the_route_for_one_puzzle_and_is_told_at_its_end() {
    let mut run = nearing(vec![column(WALL, 500.0, 60.0)]);
    assert!(!run.shows_route());
    ask(&mut run, FullSolve).unwrap();
    assert!(run.shows_route() && run.route().complete && run.route().moves.len() >= 2);
    run.pilot = Some(Pilot::exact());
    let events = play(&mut run, Control::PARTICLE, 100.0);
    assert!(events.hints.iter().any(|event| matches!(event, HintEvent::Completed { full_solve: true, .. })));
    assert!(!run.shows_route());
}

#[test]
fn the_full_solve_outlasts_a_death_and_an_encounter_but_does_not_show_in_an_elite_run() {
    let mut run = nearing(vec![column(WALL, 500.0, 60.0)]);
    ask(&mut run, FullSolve).unwrap();
    let shown = [false, true, false].map(|elite| {
        run.elite = elite;
        run.add_energy(-1000.0, &mut RunEvents::default());
        run.start(2, Pacing::Adaptive, &mut RunEvents::default());
        run.shows_route()
    });
    assert_eq!(shown, [true, false, true]);

    run.hints.begin_puzzle(name("paradox_gate"), Grade::Hard).unwrap();
    run.hints.complete_puzzle(&mut Vec::new());
    run.pilot = Some(Pilot::exact());
    let events = play(&mut run, Control::PARTICLE, 100.0);
    assert!(events.hints.iter().any(|event| matches!(event, HintEvent::Completed { full_solve: true, .. })));
    run.start(3, Pacing::Adaptive, &mut RunEvents::default());
    assert!(!run.shows_route());
}

#[test]
fn a_reveal_lasts_and_a_course_with_no_secret_sells_none() {
    let plant = |x| piece(PieceKind::Plant, (x, 100.0), (44.0, 44.0), 0.0);
    let mut run = nearing(vec![secret(plant(700.0), 2), secret(plant(1000.0), 2)]);
    assert_eq!(ask(&mut run, Nudge).unwrap(), "Something is hidden nearby.");
    assert!(ask(&mut run, Reveal).unwrap().contains("hidden plant"));
    play(&mut run, Control::PARTICLE, 1.0);
    assert_eq!(shown(&run), [true, false]);
    assert_eq!(ask(&mut nearing(vec![plant(700.0)]), Reveal), Err(Denial::NothingToShow));
}

#[test]
fn an_illusion_is_passed_as_if_it_were_not_there() {
    let mut run = nearing(vec![secret(column(WALL, 300.0, 40.0), 2)]);
    play(&mut run, Control::PARTICLE, 3.0);
    assert_eq!(run.runner.energy(), 100.0);
}

#[test]
fn each_scale_shows_its_own_secrets() {
    let mut run =
        nearing((1..=5).map(|scale| secret(column(PieceKind::Beam, 100.0 * f64::from(scale), 40.0), scale)).collect());
    for scale in [0, 1, 2, 3, 4, 0] {
        assert_eq!(shown(&run), Vec::from_iter((0..5).map(|index| index == scale)));
        run.shift_scale(&mut RunEvents::default());
    }
}

#[test]
fn witnessing_glimpses_every_secret_until_the_meter_is_empty() {
    let mut run = nearing(vec![secret(column(PieceKind::Beam, 1500.0, 40.0), 3)]);
    run.hold_witness(true);
    play(&mut run, Control::PARTICLE, 2.9);
    assert_eq!(shown(&run), [true]);
    play(&mut run, Control::PARTICLE, 1.0);
    assert!(shown(&run) == [false] && run.sight().witness_meter() < 0.1);
    run.hold_witness(false);
    play(&mut run, Control::PARTICLE, 12.0);
    assert_eq!(run.sight().witness_meter(), 1.0);
}

#[test]
fn slowed_time_lasts_four_seconds_of_the_run() {
    let mut run = nearing(vec![]);
    ask(&mut run, SlowTime).unwrap();
    let factors = [3.9, 0.2].map(|duration| (play(&mut run, Control::PARTICLE, duration), run.time_factor()).1);
    assert_eq!(factors, [0.5, 1.0]);
}

#[test]
fn the_solvers_own_play_is_about_fully_efficient_and_waste_is_less() {
    let efficiency = |waste: f64| {
        let mut run = nearing(vec![column(WALL, 500.0, 60.0), column(PieceKind::Beam, 1000.0, 400.0)]);
        run.pilot = Some(Pilot::exact());
        for _ in 0..60 {
            run.add_energy(-waste, &mut RunEvents::default());
            play(&mut run, Control::PARTICLE, 1.0);
        }
        run.efficiency()
    };
    assert!((1.0..1.1).contains(&efficiency(0.0)) && efficiency(2.0) < 0.85);
}
