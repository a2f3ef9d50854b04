//! What many runs come to.

use super::{Game, Played};
use crate::Name;

const QUARTER_HOUR: f64 = 900.0;

/// Something that the lab measures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "`title` says what each is")]
pub enum Measure {
    Survival,
    Score,
    Shards,
    Gems,
    Prisms,
    CutShort,
    Cruise,
    Engagement,
    Spike,
    HintIncome,
}

impl Measure {
    /// Those from [`Self::Cruise`] on need a whole run.
    pub const ALL: [Self; 10] = [
        Self::Survival,
        Self::Score,
        Self::Shards,
        Self::Gems,
        Self::Prisms,
        Self::CutShort,
        Self::Cruise,
        Self::Engagement,
        Self::Spike,
        Self::HintIncome,
    ];

    /// Its name, with its unit.
    pub fn title(self) -> &'static str {
        match self {
            Self::Score => "Crystal score",
            Self::Shards => "Shards",
            Self::Gems => "Gems",
            Self::Prisms => "Prisms",
            Self::Survival => "Survival, s",
            Self::CutShort => "Cut short, %",
            Self::Cruise => "Cruise, %",
            Self::Engagement => "Engagement, %",
            Self::Spike => "Spike, %",
            Self::HintIncome => "Hint points per 15 min",
        }
    }

    /// Adds one value for each run of a sitting; or, for a share or a rate, one for them all.
    fn add_values(self, runs: &[Played], values: &mut Vec<f64>) {
        let in_time = |unit: f64, amount: &dyn Fn(&Played) -> f64| {
            let seconds = runs.iter().map(|run| run.seconds).sum::<f64>().max(f64::EPSILON);
            unit * runs.iter().map(amount).sum::<f64>() / seconds
        };
        let after = |first: Self| self as usize - first as usize;
        match self {
            Self::Score => values.extend(runs.iter().map(|run| run.score)),
            Self::Shards | Self::Gems | Self::Prisms => {
                values.extend(runs.iter().map(|run| f64::from(run.shatters[after(Self::Shards)])));
            }
            Self::Survival => values.extend(runs.iter().map(|run| run.seconds)),
            Self::CutShort => values.extend(runs.iter().map(|run| 100.0 * f64::from(run.cut_short))),
            Self::Cruise | Self::Engagement | Self::Spike => {
                values.push(in_time(100.0, &|run| run.zone_seconds[after(Self::Cruise)]));
            }
            Self::HintIncome => values.push(in_time(QUARTER_HOUR, &|run| run.hint_points)),
        }
    }
}

/// How some values lie.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Spread {
    /// Their mean.
    pub mean: f64,
    /// The mean's standard error.
    pub error: f64,
    /// The values at [`Self::PERCENTILES`].
    pub percentiles: [f64; 5],
}

impl Spread {
    /// The ends of a whisker, the ends of a box, and the median.
    pub const PERCENTILES: [usize; 5] = [10, 25, 50, 75, 90];

    /// There is at least one value.
    fn of(values: &mut [f64]) -> Self {
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        let ranks = Self::PERCENTILES.map(|percent| (values.len() - 1) * percent / 100);
        put_in_place(values, 0, &ranks);
        let percentiles = ranks.map(|rank| values[rank]);
        Self { mean, error: (squares / (count - 1.0).max(1.0) / count).sqrt(), percentiles }
    }
}

/// Sorts `values`, whose lowest has the rank `first`, only so far that each of the rising `ranks` is right.
fn put_in_place(values: &mut [f64], first: usize, ranks: &[usize]) {
    if let Some(&middle) = ranks.get(ranks.len() / 2) {
        let (below, _, above) = values.select_nth_unstable_by(middle - first, f64::total_cmp);
        put_in_place(below, first, &ranks[..ranks.partition_point(|&rank| rank < middle)]);
        put_in_place(above, middle + 1, &ranks[ranks.partition_point(|&rank| rank <= middle)..]);
    }
}

/// One measure of one player.
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "each field is named after its type")]
pub struct Row {
    pub player: Name,
    pub measure: Measure,
    pub spread: Spread,
}

impl Row {
    pub(super) fn all(player: &Name, game: Game, sittings: &[&Vec<Played>]) -> Vec<Self> {
        let count = if game == Game::Runner { Measure::ALL.len() } else { Measure::Cruise as usize };
        let mut values = Vec::new();
        let row = |&measure: &Measure| {
            values.clear();
            sittings.iter().for_each(|runs| measure.add_values(runs, &mut values));
            Self { player: player.clone(), measure, spread: Spread::of(&mut values) }
        };
        Measure::ALL[..count].iter().map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_those_of_the_sorted_values_however_few() {
        for count in (1..40).chain([1000]) {
            let mut values: Vec<f64> = (0..count).map(|index| f64::from(index * 7919 % 101)).collect();
            let found = Spread::of(&mut values).percentiles;
            values.sort_by(f64::total_cmp);
            assert_eq!(found, Spread::PERCENTILES.map(|percent| values[(values.len() - 1) * percent / 100]));
        }
    }
}
