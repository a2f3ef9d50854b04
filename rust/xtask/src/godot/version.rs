//! What `godot --version` prints.

/// The oldest engine that can load the library.
const MINIMUM: (u32, u32) = (4, 5);

pub struct Version {
    major_minor: (u32, u32),
    /// Such as `4.6.3.stable`. Godot keeps export templates in a folder of this name.
    pub name: String,
}

impl Version {
    pub fn parse(printed: &str) -> Option<Self> {
        printed.lines().find_map(|line| {
            let parts: Vec<&str> = line.trim().split('.').collect();
            let numbers: Vec<u32> = parts.iter().map_while(|part| part.parse().ok()).collect();
            // The numbers are followed by a status, and in a .NET build by `mono`.
            let is_mono = parts.get(numbers.len() + 1) == Some(&"mono");
            let name = parts.get(..=numbers.len() + usize::from(is_mono))?;
            Some(Self { major_minor: (*numbers.first()?, *numbers.get(1)?), name: name.join(".") })
        })
    }

    pub fn is_supported(&self) -> bool {
        self.major_minor >= MINIMUM
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_named_as_their_template_folders() {
        for (printed, name, supported) in [
            ("4.5.stable.official.876b29033", "4.5.stable", true),
            ("4.6.3.stable.debian4.6.3+ds-2", "4.6.3.stable", true),
            ("4.10.rc1.mono.official.abc", "4.10.rc1.mono", true),
            ("a wrapper's notice\n4.5.1.stable.nixpkgs", "4.5.1.stable", true),
            ("4.4.1.stable.official.49a5bc7b6", "4.4.1.stable", false),
            ("3.6.stable.official.de2f0f147", "3.6.stable", false),
        ] {
            let version = Version::parse(printed).unwrap();
            assert_eq!(version.name, name);
            assert_eq!(version.is_supported(), supported, "{printed}");
        }
    }

    #[test]
    fn other_programs_have_no_version() {
        for printed in ["", "4", "4.5", "true (GNU coreutils) 9.1"] {
            assert!(Version::parse(printed).is_none(), "{printed}");
        }
    }
}
