use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use wavestone_core::encounters::{BossGameRules, Bout, Help, Keys, Kind, Phase, Reading, Terms};
use wavestone_core::hints::HintTier;
use wavestone_core::rules::Valid;
use wavestone_core::sound::{SAMPLE_RATE, Score};
use wavestone_core::{DVec2, GameTime, Timed};

const SEEDS: u64 = 200;
/// A player looks and moves only this often: ten times a second.
const TICKS_PER_LOOK: u64 = 6;
/// The Meta-Guardian waits for ever.
const MAX_SECONDS: f64 = 300.0;
const SOUND: &str = "Nothing. It is sound.";

/// Past its introduction. Seeds cycle through the difficulties, the hardest among them.
fn begun(kind: Kind, seed: u64) -> Bout {
    begun_on(
        kind,
        Terms {
            seed,
            difficulty: [1.0, 0.9, 0.7, 0.0][seed as usize % 4],
            archive_depth: seed as u32 % 3,
            ..Terms::default()
        },
    )
}

fn begun_on(kind: Kind, terms: Terms) -> Bout {
    let mut bout = Bout::new(kind, &terms);
    while bout.phase() == Phase::Introduction {
        bout.keys = bout.guide();
        bout.advance_all(GameTime::TICK, &mut Vec::new());
    }
    bout
}

/// Plays to the end. Whoever leaves the Meta-Guardian talks before coming back.
fn play(bout: &mut Bout, ticks: u64, mut player: impl FnMut(&Bout) -> Keys) -> Phase {
    while bout.phase() == Phase::Playing && bout.seconds() < MAX_SECONDS {
        let mut cues = Vec::new();
        bout.keys = player(bout);
        bout.advance_all(GameTime::ticks(ticks), &mut cues);
        if cues.contains(&"leave") {
            bout.release();
        }
    }
    bout.phase()
}

fn reading(bout: &Bout, name: &str) -> Reading {
    bout.readings().into_iter().find(|reading| reading.0 == name).unwrap_or_else(|| panic!("no {name}")).1
}

fn number(bout: &Bout, name: &str) -> f64 {
    let Reading::Number(number) = reading(bout, name) else { panic!("{name} is no number") };
    number
}

fn rows(bout: &Bout, name: &str) -> Vec<[f64; 4]> {
    let Reading::Rows(rows) = reading(bout, name) else { panic!("{name} is no list") };
    rows
}

fn steering(x: f64, y: f64) -> Keys {
    Keys { steer: DVec2::new(x, y), ..Keys::default() }
}

fn never_wins(kind: Kind, ticks: u64, player: impl Fn(&Bout) -> Keys) {
    for seed in 0..SEEDS {
        assert_ne!(play(&mut begun(kind, seed), ticks, &player), Phase::Won, "{kind:?}, seed {seed}");
    }
}

#[test]
fn a_player_who_looks_ten_times_a_second_wins_every_encounter_on_200_seeds_without_a_mistake() {
    for kind in Kind::ALL {
        for seed in 0..SEEDS {
            let mut bout = begun(kind, seed);
            assert_eq!(play(&mut bout, TICKS_PER_LOOK, Bout::guide), Phase::Won, "{kind:?}, seed {seed}");
            assert_eq!(number(&bout, "chances_left"), number(&bout, "chances"), "{kind:?}, seed {seed}");
        }
    }
}

fn under(rules: BossGameRules, seed: u64, difficulty: f64) -> Terms {
    Terms { rules: Valid::new(rules).unwrap(), seed, difficulty, ..Terms::default() }
}

#[test]
fn every_encounter_can_be_won_under_the_harshest_rules() {
    let harshest =
        BossGameRules { time_factor: 0.5, witness_seconds: 1.0, witness_refill_seconds: 12.0, ..Default::default() };
    for kind in Kind::ALL {
        for seed in 0..SEEDS / 4 {
            let mut bout = begun_on(kind, under(harshest.clone(), seed, 1.0));
            assert_eq!(play(&mut bout, TICKS_PER_LOOK, Bout::guide), Phase::Won, "{kind:?}, seed {seed}");
        }
    }
}

#[test]
fn rules_fit_the_difficulty_and_stretch_only_the_limits_that_an_encounter_has() {
    let kinder = BossGameRules { hardest: 0.5, time_factor: 2.0, extra_chances: 3, ..Default::default() };
    for kind in Kind::ALL {
        let usual = begun_on(kind, under(BossGameRules::default(), 1, 0.5));
        let tuned = begun_on(kind, under(kinder.clone(), 1, 1.0));
        assert_eq!(number(&tuned, "time_limit"), 2.0 * number(&usual, "time_limit"), "{kind:?}");
        let chances = number(&usual, "chances");
        assert_eq!(number(&tuned, "chances"), if chances > 0.0 { chances + 3.0 } else { 0.0 }, "{kind:?}");
    }
}

#[test]
fn mashing_keys_wins_no_encounter_on_200_seeds() {
    for kind in Kind::ALL {
        for seed in 0..SEEDS {
            let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
            let masher = |_: &Bout| {
                let steer = DVec2::new(dice.random_range(-1..=1).into(), dice.random_range(-1..=1).into());
                Keys { wave: dice.random(), witness: dice.random(), shift: dice.random(), steer }
            };
            assert_ne!(play(&mut begun(kind, seed), TICKS_PER_LOOK, masher), Phase::Won, "{kind:?}, seed {seed}");
        }
    }
}

#[test]
fn doing_nothing_wins_only_the_void_stare() {
    Kind::ALL
        .into_iter()
        .filter(|&kind| kind != Kind::VoidStare)
        .for_each(|kind| never_wins(kind, 60, |_| Keys::default()));
}

#[test]
fn trusting_one_course_of_the_paradox_gate_loses() {
    never_wins(Kind::ParadoxGate, TICKS_PER_LOOK, |bout| {
        let (lane, gates) = (number(bout, "lane").round(), rows(bout, "gates"));
        let open = gates.iter().find(|gate| gate[0] > -1.4).unwrap()[1] as u8;
        let gaps = (0..5).filter(|gap| open & (1 << gap) != 0).map(|gap| f64::from(gap) - lane);
        steering(0.0, gaps.min_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap().clamp(-1.0, 1.0))
    });
}

#[test]
fn the_right_forms_off_the_beat_lose_the_heartbeat_race_unless_it_is_synced() {
    let early = |bout: &Bout| Keys {
        wave: rows(bout, "gates").iter().find(|gate| gate[2] == 0.0).unwrap()[1] > 0.0,
        ..Keys::default()
    };
    for seed in 0..SEEDS {
        let outcomes = [false, true].map(|rhythm_sync| {
            let mut bout = begun_on(Kind::HeartbeatRace, Terms { seed, difficulty: 0.9, ..Terms::default() });
            bout.help = Help { rhythm_sync, ..Help::default() };
            play(&mut bout, 3, early)
        });
        assert_eq!(outcomes, [Phase::Lost, Phase::Won], "seed {seed}");
    }
}

#[test]
fn searching_the_void_loses() {
    never_wins(Kind::VoidStare, 30, |bout| {
        if (bout.seconds() as u32).is_multiple_of(4) { steering(1.0, 0.0) } else { Keys::default() }
    });
}

#[test]
fn the_threshold_is_passed_neither_unwitnessed_nor_holding_on() {
    never_wins(Kind::ThresholdGuardian, TICKS_PER_LOOK, |bout| Keys {
        witness: false,
        shift: !bout.keys.shift,
        ..bout.guide()
    });
    never_wins(Kind::ThresholdGuardian, TICKS_PER_LOOK, |bout| Keys { wave: true, ..bout.guide() });
}

#[test]
fn setting_the_dials_from_the_galaxy_inwards_once_each_does_not_break_the_scales() {
    for seed in 0..SEEDS {
        let (mut bout, mut set) = (begun(Kind::ScaleBreaker, seed), 0);
        let player = |bout: &Bout| match rows(bout, "dials")[number(bout, "selected") as usize][2] > 0.0 {
            _ if !bout.keys.is_still() => Keys::default(),
            _ if set == 5 => Keys { wave: true, ..Keys::default() },
            true => (set += 1, steering(0.0, 1.0)).1,
            false => steering(1.0, 0.0),
        };
        assert_eq!(play(&mut bout, TICKS_PER_LOOK, player), Phase::Lost, "seed {seed}");
    }
}

#[test]
fn taking_a_claimed_path_loses_and_the_fifth_shows_only_after_four_rejections() {
    never_wins(Kind::FallacyMaster, TICKS_PER_LOOK, |bout| match number(bout, "option") {
        0.0 => steering(0.0, -1.0),
        _ => Keys { wave: true, ..Keys::default() },
    });
    play(&mut begun(Kind::FallacyMaster, 1), TICKS_PER_LOOK, |bout| {
        let paths = rows(bout, "paths");
        assert_eq!(paths[4][0] > 0.0, paths[..4].iter().all(|path| path[1] > 0.0));
        bout.guide()
    });
}

#[test]
fn attacking_the_meta_guardian_loses_even_after_leaving() {
    never_wins(Kind::MetaGuardian, 20, |bout| Keys { wave: !bout.keys.wave, ..Keys::default() });
    never_wins(Kind::MetaGuardian, 20, |bout| Keys { wave: number(bout, "dissolved") > 0.8, ..bout.guide() });
}

#[test]
fn the_directors_easing_changes_every_encounter() {
    for kind in Kind::ALL {
        let played = [0.9, 0.9 * 0.8].map(|difficulty| {
            let mut bout = begun_on(kind, Terms { seed: 3, difficulty, archive_depth: 2, ..Terms::default() });
            let (limits, mut lasted) = (["chances", "time_limit"].map(|name| number(&bout, name)), 0.0);
            play(&mut bout, TICKS_PER_LOOK, |bout| (lasted = bout.seconds(), bout.guide()).1);
            (limits, lasted, bout.readings())
        });
        assert_ne!(played[0], played[1], "{kind:?}");
    }
}

#[test]
fn one_seed_gives_one_game_and_another_another() {
    for kind in Kind::ALL {
        let [one, same, other] = [4, 4, 8].map(|seed| begun(kind, seed).readings());
        assert!(one == same && one != other, "{kind:?}");
    }
}

#[test]
fn mini_bosses_have_hints_bosses_have_none_and_only_the_archives_puzzle_names_its_fallacy() {
    let hinted = |tier| Kind::ALL.map(|kind| u8::from(begun(kind, 1).hint(tier).is_some()));
    for tier in &HintTier::ALL[..5] {
        assert_eq!(hinted(*tier), [1, 1, 1, 1, 1, 0, 0, 0, 0, 1]);
    }
    assert_eq!(hinted(HintTier::Fallacy), [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
}

#[test]
fn fallacy_detection_marks_words_of_the_claim_and_archive_depth_opens_more_fallacies() {
    let met = [0, 1, 2].map(|archive_depth| {
        let names = (0..SEEDS).map(|seed| {
            let bout = begun_on(
                Kind::FallacyPuzzle,
                Terms { seed, archive_depth, fallacy_detection: true, ..Terms::default() },
            );
            let (Reading::Text(claim), Reading::Text(flaw)) = (reading(&bout, "claim"), reading(&bout, "flaw")) else {
                panic!()
            };
            assert!(!flaw.is_empty() && claim.contains(&flaw), "{claim}");
            bout.hint(HintTier::Fallacy).unwrap()
        });
        names.filter(|name| name != SOUND).collect::<std::collections::BTreeSet<_>>()
    });
    assert_eq!((met.each_ref().map(|names| names.len()), met[0].is_disjoint(&met[2])), ([4, 8, 8], true));
    assert_eq!(reading(&begun(Kind::FallacyPuzzle, 1), "flaw"), Reading::Text(String::new()));
}

#[test]
fn each_gate_of_the_heartbeat_race_is_at_a_thump_of_its_soundtrack_and_under_three_come_a_second() {
    let mut bout = begun(Kind::HeartbeatRace, 0);
    let sound = Score::read(&bout.soundtrack().unwrap()).unwrap().render();
    let loudness = |from: f64| {
        sound[(from * f64::from(SAMPLE_RATE)) as usize..][..400]
            .iter()
            .map(|frame| frame[0].unsigned_abs())
            .max()
            .unwrap()
    };
    play(&mut bout, TICKS_PER_LOOK, |bout| {
        let times: Vec<f64> =
            rows(bout, "gates").iter().filter(|gate| gate[0] < 90.0).map(|gate| gate[0] + bout.seconds()).collect();
        assert!(times.iter().all(|&time| loudness(time) > 3 * loudness(time - 0.015)));
        assert!(times.windows(2).all(|pair| pair[1] - pair[0] > 1.0 / 3.0));
        bout.guide()
    });
}

#[test]
fn one_late_change_in_the_heartbeat_race_costs_one_gate_and_every_thump_is_cued() {
    for seed in 0..SEEDS {
        let (mut bout, mut cues) = (begun(Kind::HeartbeatRace, seed), Vec::new());
        while bout.phase() == Phase::Playing {
            // Nothing until a gate is missed, and then its form at once.
            let gates = rows(&bout, "gates");
            let has_just_missed = gates.iter().any(|gate| gate[2] < 0.0 && gate[0] > -0.3);
            bout.keys = if has_just_missed || !cues.contains(&"bad") {
                Keys { wave: has_just_missed, ..Keys::default() }
            } else {
                bout.guide()
            };
            bout.advance_all(GameTime::ticks(3), &mut cues);
        }
        let count = |name| cues.iter().filter(|&&cue| cue == name).count();
        assert_eq!((count("bad"), count("beat")), (1, 48), "seed {seed}");
    }
}

#[test]
fn a_wavering_stick_is_one_press() {
    let (mut bout, mut cues) = (begun(Kind::ParadoxGate, 1), Vec::new());
    for (x, y) in [(0.0, 0.52), (0.0, 0.45), (0.0, 0.55), (0.6, 0.55), (0.5, 0.6)] {
        bout.keys = steering(x, y);
        bout.advance_all(GameTime::ticks(2), &mut cues);
    }
    assert_eq!(cues, ["step"]);
}

#[test]
fn each_mini_boss_has_its_own_words_for_a_reveal_and_a_full_solve_forfeits_its_deeds() {
    for tier in [HintTier::Reveal, HintTier::FullSolve] {
        let texts: std::collections::BTreeSet<_> =
            Kind::ALL[..5].iter().map(|&kind| begun(kind, 1).hint(tier)).collect();
        assert_eq!(texts.len(), 5);
    }
    let mut bout = begun(Kind::ParadoxGate, 1);
    bout.take_hint(HintTier::Reveal);
    assert_eq!(bout.deeds().len(), 1);
    bout.take_hint(HintTier::FullSolve);
    assert!(bout.deeds().is_empty());
}

#[test]
fn a_wrong_name_is_ruled_out_on_its_own_path_and_a_right_one_is_written_there() {
    let mut bout = begun_on(Kind::FallacyMaster, Terms { seed: 2, ..Terms::default() });
    let hold = |bout: &mut Bout, keys, ticks| {
        for keys in [keys, Keys::default()] {
            bout.keys = keys;
            bout.advance_all(GameTime::ticks(ticks), &mut Vec::new());
        }
    };
    let wave = Keys { wave: true, ..Keys::default() };
    let ruled_out = |bout: &Bout| rows(bout, "answers").iter().position(|answer| answer[2] > 0.0);
    hold(&mut bout, wave, 1);
    let wrong = usize::from(number(&bout, "answer") == 0.0);
    hold(&mut bout, steering(0.0, wrong as f64), 1);
    hold(&mut bout, wave, 60);
    assert_eq!((ruled_out(&bout), reading(&bout, "verdict_0")), (Some(wrong), Reading::Text(String::new())));
    assert_ne!(reading(&bout, "meaning"), Reading::Text(String::new()));

    let name = reading(&bout, &format!("option_{}", number(&bout, "answer")));
    while number(&bout, "path") == 0.0 {
        bout.keys = bout.guide();
        bout.advance_all(GameTime::TICK, &mut Vec::new());
    }
    assert_eq!((ruled_out(&bout), reading(&bout, "verdict_0")), (None, name));
}

#[test]
fn a_hard_memory_maze_has_many_turns_to_remember_and_its_walker_ends_at_the_exit() {
    for seed in 0..SEEDS {
        let mut bout = begun_on(Kind::MemoryMaze, Terms { seed, difficulty: 0.9, ..Terms::default() });
        let mut ways = Vec::new();
        play(&mut bout, TICKS_PER_LOOK, |bout| (ways.push(bout.guide().steer), bout.guide()).1);
        ways.dedup();
        assert!(ways.len() >= 16, "seed {seed}: {}", ways.len());
        assert_eq!(reading(&bout, "walker"), reading(&bout, "exit"));
    }
}

#[test]
fn a_quarter_of_the_archives_claims_are_sound_and_only_those_are_won_by_accepting() {
    let accepting = |bout: &Bout| match number(bout, "option") {
        0.0 => steering(0.0, -1.0),
        _ => Keys { wave: true, ..Keys::default() },
    };
    let sound = (0..SEEDS).filter(|&seed| {
        let mut bout = begun(Kind::FallacyPuzzle, seed);
        let is_sound = bout.hint(HintTier::Fallacy).unwrap() == SOUND;
        assert_eq!(play(&mut bout, TICKS_PER_LOOK, accepting) == Phase::Won, is_sound, "seed {seed}");
        is_sound
    });
    assert!((35..=65).contains(&sound.count()));
}

#[test]
fn giving_up_loses_once_and_the_archive_then_shows_its_answer_but_the_master_does_not() {
    for seed in 0..20 {
        let (mut page, mut master, mut cues) =
            (begun(Kind::FallacyPuzzle, seed), begun(Kind::FallacyMaster, seed), Vec::new());
        let (name, nothing) = (page.hint(HintTier::Fallacy).unwrap(), Reading::Text(String::new()));
        page.give_up(&mut cues);
        page.give_up(&mut cues);
        assert_eq!((page.phase(), cues, reading(&page, "chosen")), (Phase::Lost, vec!["lost"], Reading::Text(name)));
        assert_ne!(reading(&page, "flaw"), nothing);
        master.give_up(&mut Vec::new());
        assert_eq!([reading(&master, "chosen"), reading(&master, "flaw")], [nothing.clone(), nothing]);
    }
}

#[test]
fn help_makes_witnessing_last_longer() {
    let left = [0.0, 1.0].map(|longer_witness| {
        let mut bout = begun(Kind::ThresholdGuardian, 1);
        (bout.help.longer_witness, bout.keys.witness) = (longer_witness, true);
        bout.advance_all(GameTime::ticks(60), &mut Vec::new());
        (number(&bout, "witness_meter") * 100.0).round()
    });
    assert_eq!(left, [50.0, 75.0]);
}
