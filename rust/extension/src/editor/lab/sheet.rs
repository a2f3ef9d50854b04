//! The lab's results as text.

use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;
use godot::prelude::*;
use wavestone_core::balance::Row;

/// Without it, Excel reads UTF-8 as its own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 10] =
    ["when", "player", "measure", "mean", "standard_error", "p10", "p25", "median", "p75", "p90"];

/// With about three digits that count.
pub fn figure(value: f64) -> String {
    let decimals = usize::from(value.abs() < 100.0) + usize::from(value.abs() < 10.0);
    format!("{value:.decimals$}")
}

pub fn table(rows: &[Row]) -> String {
    let players: Vec<&[Row]> = by_player(rows).collect();
    let line = |title: &str, cell: &dyn Fn(&[Row]) -> String| {
        format!("{title:<24}{}\n", players.iter().map(|own| format!("{:>20}", cell(own))).collect::<String>())
    };
    let measures = players.first().copied().unwrap_or_default().iter().enumerate().map(|(index, row)| {
        line(row.measure.title(), &|own| {
            format!("{} ± {}", figure(own[index].spread.mean), figure(own[index].spread.error))
        })
    });
    line("", &|own| own[0].player.to_string()) + &measures.collect::<String>()
}

/// Players may share a name.
pub fn by_player(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|a, b| (a.measure as u8) < b.measure as u8)
}

pub fn save(path: &GString, before: &[Row], after: &[Row]) -> Result<(), String> {
    let bytes = csv(before, after).map_err(|error| error.to_string())?;
    let is_saved = FileAccess::open(path, ModeFlags::WRITE).is_some_and(|mut file| file.store_buffer(&bytes.into()));
    is_saved.ok_or_else(|| format!("{path} could not be written. Is it open in a spreadsheet, or its folder missing?"))
}

fn csv(before: &[Row], after: &[Row]) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut sheet = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(COLUMNS)?;
    for (when, row) in before.iter().map(|row| ("before", row)).chain(after.iter().map(|row| ("now", row))) {
        let numbers = [row.spread.mean, row.spread.error].into_iter().chain(row.spread.percentiles);
        let words = [when.to_owned(), as_text(&row.player), row.measure.title().to_owned()];
        sheet.write_record(words.into_iter().chain(numbers.map(|number| format!("{number:.4}"))))?;
    }
    Ok(sheet.into_inner()?)
}

/// A spreadsheet would read anything but plain words as a formula, a number, a date or a truth.
fn as_text(name: &str) -> String {
    let is_words = name.chars().all(|letter| letter.is_alphabetic() || letter == ' ');
    let is_truth = ["true", "false"].iter().any(|truth| name.trim().eq_ignore_ascii_case(truth));
    if is_words && !is_truth { name.to_owned() } else { format!("'{name}") }
}
