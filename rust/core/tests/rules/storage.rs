use std::assert_matches;
use wavestone_core::run::ReplayHeader;

use wavestone_core::save::SavedGhosts;
use wavestone_core::settings::{Setting, Settings};
use wavestone_core::storage::{Flaw, MAX_FILE_BYTES, Stored};

fn chosen() -> Settings {
    let mut settings = Settings::default();
    settings.set(Setting::crystal_effects, 1.0).unwrap();
    settings.set(Setting::screen_shake, 0.0).unwrap();
    settings
}

#[test]
fn settings_of_version_1_open_whole() {
    assert_eq!(Settings::unseal(include_str!("../fixtures/settings_v1.json")), Ok((7, chosen())));
}

#[test]
fn ghosts_of_version_1_open_with_their_scores() {
    let (_, ghosts) = SavedGhosts::unseal(include_str!("../fixtures/ghosts_v1.json")).unwrap();
    assert!(!ghosts.replays.is_empty());
    ghosts.replays.iter().for_each(|replay| assert_eq!(ReplayHeader::of(replay).unwrap().score, 20.0));
}

#[test]
fn a_file_reads_the_same_with_other_spacing_and_order() {
    let value: serde_json::Value = serde_json::from_str(&chosen().seal(7).unwrap()).unwrap();
    let resaved = serde_json::to_string_pretty(&value).unwrap().replace('\n', "\r\n");
    assert_eq!(Settings::unseal(&resaved), Ok((7, chosen())));
}

#[test]
fn no_cut_or_flipped_bit_opens_as_something_else() {
    let text = chosen().seal(7).unwrap();
    for at in 0..text.len() {
        assert_matches!(Settings::unseal(&text[..at]), Err(Flaw::Damaged(_)));
        for bit in 0..7 {
            let mut bytes = text.clone().into_bytes();
            bytes[at] ^= 1 << bit;
            let opened = Settings::unseal(std::str::from_utf8(&bytes).unwrap());
            assert!(opened.is_err() || opened == Ok((7, chosen())), "byte {at}, bit {bit}");
        }
    }
}

#[test]
fn newer_oversized_and_deeply_nested_files_are_each_refused() {
    let newer = r#"{"format":"WavestoneSettings","version":2,"anything":[]}"#;
    assert_eq!(Settings::unseal(newer), Err(Flaw::Newer { found: 2, known: 1 }));
    assert_eq!(Settings::unseal(&" ".repeat(MAX_FILE_BYTES + 1)), Err(Flaw::TooLarge));
    let nested = format!(r#"{{"format":"WavestoneSettings","version":1,"serial":1,"state":{}"#, "[".repeat(100_000));
    assert_matches!(Settings::unseal(&nested), Err(Flaw::Damaged(_)));
}

#[test]
fn a_setting_out_of_range_or_unknown_is_refused() {
    let mut settings = chosen();
    assert!(settings.set(Setting::crystal_effects, f64::NAN).is_err());
    assert_eq!(settings, chosen());
    assert!(Setting::named("shake").unwrap_err().to_string().contains("screen_shake"));
}
