use proptest::prelude::*;
use wavestone_core::sound::{SAMPLE_RATE, Score};

use crate::seeded;

const INSTRUMENTS: &str =
    "sine glass bell chime pluck keys mallet hum pad strings brass choir flute bass drum snare hat air crack";

fn left(score: &str) -> Vec<f64> {
    Score::read(score).unwrap().render().iter().map(|frame| f64::from(frame[0]) / 32768.0).collect()
}

fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn refusal(score: &str) -> String {
    Score::read(score).unwrap_err().to_string()
}

#[test]
fn a4_is_440_hertz_and_a_sharp_is_a_semitone_above() {
    let cycles = |note: &str| {
        let samples = left(&format!("length 1\nstep 1\nsine 1 | {note}"));
        samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    assert!(cycles("A4").abs_diff(440) <= 2);
    assert!(cycles("A#4").abs_diff(466) <= 2);
    assert_eq!(cycles("A#4"), cycles("Bb4"));
}

#[test]
fn every_instrument_is_heard_and_starts_and_ends_in_silence() {
    for instrument in INSTRUMENTS.split(' ') {
        let samples = left(&format!("length 1.5\nroom 0.5\nstep 1\n{instrument} 1 | A4"));
        assert_eq!(samples.len(), SAMPLE_RATE as usize * 3 / 2);
        assert!((0.1..=0.9).contains(&peak(&samples)), "{instrument} peaks at {}", peak(&samples));
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2], "{instrument}");
    }
}

#[test]
fn a_loop_has_no_seam_and_a_hum_no_dip() {
    let samples = left("length 2\nloop\nroom 0.4\nstep 2\nhum 0.5 | A2").repeat(2);
    let steps: Vec<f64> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let seam = samples.len() / 2;
    assert!(peak(&steps[seam - 2..seam + 2]) <= peak(&steps[..seam - 2]));
    assert!(samples.as_chunks::<640>().0.iter().all(|cycles| peak(cycles) > peak(&samples) * 0.75));
}

#[test]
fn a_short_track_repeats_in_a_loop_and_only_there() {
    let heard_late = |score: &str| peak(&left(score)[48_000..]) > 0.1;
    assert!(heard_late("length 2\nloop\nmallet 1 | C5 ."));
    assert!(!heard_late("length 2\nmallet 1 | C5 ."));
}

#[test]
fn a_score_reads_the_same_however_it_was_typed() {
    let clean = left("length 0.5\nbell 0.5 | C#5 E5");
    assert_eq!(left("\u{feff}Length\t0.5  # short\r\n\r\nBELL\u{a0}.5|c#5 | E5\r\n"), clean);
    assert_eq!(left("# Old line ends.\rlength 0.5\rbell 0.5 | C#5 E5\r"), clean);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    assert!(refusal("\ntuba 1 | C4").starts_with("line 2: \"tuba\" is none of the instruments"));
    assert!(refusal("length NaN").contains("length must be from"));
    assert!(refusal("room 0,5").contains("such as 0.5"));
    assert!(refusal("bell 1 | C4\nloop").contains("before the tracks"));
    assert!(refusal(&"#".repeat(70_000)).contains("64 KiB"));
    assert!(refusal("length 90\nloop\nstep 0.002\nbell 1 | C4").contains("3000 s"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_score_panics_or_clips(
        head in "length 0\\.[0-2][1-9]\n(loop\n)?(room [01]\n)?step 0\\.[0-3][1-9]\n",
        instrument in prop::sample::select(INSTRUMENTS.split(' ').collect::<Vec<_>>()),
        notes in "(([A-G][#b]?[08](>[CB][08])?|-|\\.) ){0,6}(\\PC{0,2})",
    ) {
        if let Ok(score) = Score::read(&format!("{head}{instrument} 2 | {notes}")) {
            prop_assert!(score.render().as_flattened().iter().all(|sample| sample.unsigned_abs() < 30_000));
        }
    }
}
