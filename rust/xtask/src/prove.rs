//! Plays the game's courses with the solver's inputs, to show that they keep their promise.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use wavestone_core::GameTime;
use wavestone_core::run::{Run, Trial};

use crate::godot::Godot;
use crate::library;
use crate::project::Project;
use crate::workspace::Workspace;

const MAX_SEEDS: u64 = 100_000_000;
const FAILURES_SHOWN: usize = 20;

pub fn parse_seeds(text: &str) -> Result<RangeInclusive<u64>> {
    let ends = text.split_once("..").and_then(|(a, b)| Some((a.trim().parse().ok()?, b.trim().parse().ok()?)));
    let (first, last): (u64, u64) = ends.context("write two whole numbers, such as 1..1000")?;
    ensure!(first <= last && last - first < MAX_SEEDS, "give from 1 to {MAX_SEEDS} seeds, the lower end first");
    Ok(first..=last)
}

pub fn parse_minutes(text: &str) -> Result<GameTime> {
    let time = text.parse().ok().and_then(|minutes: f64| GameTime::from_seconds(minutes * 60.0).ok());
    time.filter(|&time| time > GameTime::ZERO).context("give a number above 0, and at most 1440")
}

pub fn run(workspace: &Workspace, godot: &Godot, seeds: RangeInclusive<u64>, time: GameTime) -> Result<()> {
    library::install_for_editor(workspace)?;
    let project = Project::game(workspace)?;
    project.import(godot)?;
    let setup = project.ask(godot, include_str!("read_setup.gd")).context("reading the game's chunks")?;
    let game = Run::from_setup(&setup)?;

    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} courses, {eta} left")?;
    let bar = ProgressBar::new(seeds.end() - seeds.start() + 1).with_style(style);
    let trials = seeds.into_par_iter().map(|seed| game.trial(seed, time).inspect(|_| bar.inc(1)));
    let trial = trials.try_reduce(Trial::default, |a, b| Ok(a + b))?;
    bar.finish_and_clear();
    judge(&trial)
}

fn judge(trial: &Trial) -> Result<()> {
    let [easy, medium, hard] = trial.puzzles;
    println!("courses: {}", trial.courses);
    println!("chunks: {} ({} generated; {easy} easy, {medium} medium, {hard} hard)", trial.chunks, trial.generated);
    println!("one solution: {:.1}%", 100.0 * trial.one_solution_share());
    println!("failures: {}", trial.failures.len());
    trial.failures.iter().take(FAILURES_SHOWN).for_each(|failure| println!("  {failure}"));
    ensure!(trial.failures.is_empty(), "{} of {} courses were failed", trial.failures.len(), trial.courses);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_are_a_range_that_includes_its_end() {
        assert_eq!(parse_seeds("1..1000").unwrap(), 1..=1000);
        for bad in ["", "7", "9..3", "-1..4", "a..b", "0..18446744073709551615"] {
            assert!(parse_seeds(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn minutes_are_positive_and_at_most_a_day() {
        assert_eq!(parse_minutes("0.5").unwrap(), GameTime::ticks(1800));
        for bad in ["0", "-1", "NaN", "1441", "ten"] {
            assert!(parse_minutes(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn one_failure_fails_the_command() {
        assert!(judge(&Trial::default()).is_ok());
        assert!(judge(&Trial { failures: vec!["seed 1".into()], ..Trial::default() }).is_err());
    }
}
