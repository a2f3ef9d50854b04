use std::assert_matches;
use wavestone_core::Snapshot;

use wavestone_core::director::{Director, DirectorEvent, Zone};

use crate::{name, seconds};

#[test]
fn a_forecast_has_every_zone_and_encounters_and_leaves_the_director_alone() {
    let director = Director::new(3);
    let before = director.snapshot();
    let moments = director.forecast(seconds(18.0), 600);
    let share = |zone| moments.iter().filter(|moment| moment.zone == zone).count() as f64 / 6.0;
    for (zone, wanted) in Zone::ALL.into_iter().zip([60.0, 30.0, 10.0]) {
        assert!((share(zone) - wanted).abs() < 5.0, "{zone:?}: {}", share(zone));
    }
    assert!(moments.iter().any(|moment| moment.encounter == Some(name("paradox_gate"))));
    assert_eq!(director.snapshot(), before);
}

#[test]
fn an_encounter_of_the_roster_can_be_started_before_it_is_due() {
    let (mut director, mut events) = (Director::new(3), Vec::new());
    assert!(director.start_encounter(name("nobody"), &mut events).is_err());
    director.start_encounter(name("scale_breaker"), &mut events).unwrap();
    assert_matches!(events[..], [DirectorEvent::ZoneChanged(Zone::Spike), DirectorEvent::EncounterStarted { .. }]);
    assert!(director.start_encounter(name("void_stare"), &mut events).is_err());
    assert_eq!(director.encounter(), Some(&name("scale_breaker")));
}
