//! Finds the problems in Godot's log.

/// The harness prints this, then the message, for each error that a test asked for.
const EXPECTED: &str = "expected error: ";

/// `ERROR:` also covers script and shader errors.
const REPORTS: &[&str] = &["ERROR:", "WARNING:"];

/// Crashes and leaks, which no test may ask for. Phrases rather than single words, since test
/// names speak of panics and leaks too.
const FAULTS: &[&str] = &[
    "[panic",
    "panicked at",
    "handle_crash:",
    "leaked at exit",
    "Leaked instance",
    "still in use at exit",
    "Orphan StringName",
    "unclaimed string names",
];

/// Every line that reports a problem, less the errors that tests asked for. Each request excuses
/// one error, and is itself a problem if that error never came.
pub fn problems(log: &[String]) -> Vec<String> {
    let mut expected: Vec<&str> = log.iter().filter_map(|line| line.trim_end().strip_prefix(EXPECTED)).collect();
    let mut take_request = |line: &str| {
        let message = line.strip_prefix("ERROR: ")?;
        let position = expected.iter().position(|wanted| *wanted == message)?;
        Some(expected.swap_remove(position))
    };
    let mut problems: Vec<String> = log
        .iter()
        .map(|line| line.trim_end())
        .filter(|line| !line.starts_with(EXPECTED))
        .filter(|line| {
            let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| line.contains(phrase));
            mentions(FAULTS) || (mentions(REPORTS) && take_request(line).is_none())
        })
        .map(str::to_owned)
        .collect();
    let never_logged = |message| format!("an expected error was never logged: {message}");
    problems.extend(expected.into_iter().map(never_logged));
    problems
}

/// The first few problems, since an error that comes every frame would bury the rest.
pub fn summarise(problems: &[String]) -> String {
    const SHOWN: usize = 12;
    let mut summary = format!("{} problem(s)", problems.len());
    for problem in problems.iter().take(SHOWN) {
        summary.push_str("\n  ");
        summary.push_str(problem);
    }
    summary
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problems_in(log: &[&str]) -> Vec<String> {
        problems(&log.iter().map(ToString::to_string).collect::<Vec<_>>())
    }

    #[test]
    fn test_names_that_mention_trouble_are_not_problems() {
        let log = ["ok test_nan_gives_an_error_and_never_panics", "ok test_nothing_is_leaked", "2 passed, 0 failed"];
        assert!(problems_in(&log).is_empty());
    }

    #[test]
    fn errors_warnings_panics_and_leaks_are_problems() {
        for line in [
            "ERROR: Condition \"!is_inside_tree()\" is true.",
            "SCRIPT ERROR: Invalid call.",
            "SHADER ERROR: Unknown identifier.",
            "WARNING: ObjectDB instances leaked at exit (run with --verbose for details).",
            "WARNING: The signal is never used.",
            "half a lineERROR: from another thread",
            "thread 'main' panicked at src/lib.rs:1:1:",
            "Leaked instance: Node:1234 - Node name: Stray",
        ] {
            assert_eq!(problems_in(&["before", line, "after"]), [line]);
        }
    }

    #[test]
    fn requests_and_errors_pair_off_in_any_order() {
        let log = ["expected error: bad tier", "ERROR: bad grade", "ERROR: bad tier", "expected error: bad grade"];
        assert!(problems_in(&log).is_empty());
    }

    #[test]
    fn a_request_excuses_one_error_only() {
        let log = ["ERROR: bad", "ERROR: bad", "expected error: bad"];
        assert_eq!(problems_in(&log), ["ERROR: bad"]);
    }

    #[test]
    fn a_request_excuses_only_a_plain_error_with_that_exact_message() {
        for line in ["ERROR: bad tier", "SCRIPT ERROR: bad", "WARNING: bad"] {
            assert_eq!(problems_in(&[line, "expected error: bad"]), [line, "an expected error was never logged: bad"]);
        }
    }

    #[test]
    fn a_panic_cannot_be_asked_for() {
        let panic = "ERROR: [panic src/lib.rs:1] oops";
        let found = problems_in(&[panic, "expected error: [panic src/lib.rs:1] oops"]);
        assert_eq!(found[0], panic);
    }
}
