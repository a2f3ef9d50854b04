//! The names that each kind of export goes by.

#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    Web,
    WebThreads,
    Windows,
    Linux,
}

impl Platform {
    pub const ALL: [Self; 4] = [Self::Linux, Self::Web, Self::WebThreads, Self::Windows];

    /// Its folder under `dist/`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Web => "web",
            Self::WebThreads => "web-threads",
            Self::Windows => "windows",
            Self::Linux => "linux",
        }
    }

    /// Its name in `export_presets.cfg`.
    pub fn preset(self) -> &'static str {
        match self {
            Self::Web => "Web",
            Self::WebThreads => "Web with threads",
            Self::Windows => "Windows",
            Self::Linux => "Linux",
        }
    }

    /// The file that a player opens.
    pub fn entry(self) -> &'static str {
        match self {
            Self::Web | Self::WebThreads => "index.html",
            Self::Windows => "stone-and-wave.exe",
            Self::Linux => "stone-and-wave.x86_64",
        }
    }

    /// Where `wavestone.gdextension` looks for its library.
    pub fn library(self) -> &'static str {
        match self {
            Self::Web => "bin/web/wavestone.wasm",
            Self::WebThreads => "bin/web-threads/wavestone.threads.wasm",
            Self::Windows => "bin/windows/wavestone.dll",
            Self::Linux => "bin/linux/libwavestone.so",
        }
    }

    /// The official name of its release template. `dlink` ones can load extensions.
    pub fn template(self) -> &'static str {
        match self {
            Self::Web => "web_dlink_nothreads_release.zip",
            Self::WebThreads => "web_dlink_release.zip",
            Self::Windows => "windows_release_x86_64.exe",
            Self::Linux => "linux_release.x86_64",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXTENSION: &str = include_str!("../../../../addons/wavestone/wavestone.gdextension");
    const PRESETS: &str = include_str!("../../../../godot-project/export_presets.cfg");

    #[test]
    fn the_extension_file_and_the_presets_use_the_same_names() {
        for platform in Platform::ALL {
            let (name, entry) = (platform.name(), platform.entry());
            for (file, text) in [
                (EXTENSION, format!("= \"{}\"", platform.library())),
                (PRESETS, format!("name=\"{}\"", platform.preset())),
                (PRESETS, format!("export_path=\"../dist/{name}/{entry}\"")),
            ] {
                assert!(file.contains(&text), "missing {text}");
            }
        }
    }

    #[test]
    fn no_committed_preset_names_a_template() {
        let blanks = PRESETS.matches("custom_template/release=\"\"").count();
        assert_eq!(blanks, Platform::ALL.len());
    }
}
