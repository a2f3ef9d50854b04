//! Exports the game into `dist/`.

mod platform;
mod playtest;
mod templates;
mod toolchain;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub use self::platform::Platform;
pub use self::playtest::Playtest;
use self::toolchain::Needs;
use crate::godot::{self, Godot, Show};
use crate::project::Project;
use crate::workspace::Workspace;
use crate::{files, library};

/// An export whose tools and template are known to be there.
pub struct Export {
    platform: Platform,
    template: PathBuf,
}

impl Export {
    /// Names everything that is missing, before any long build.
    pub fn prepare(godot: &Godot, platform: Platform, templates: Option<&Path>) -> Result<Self> {
        let mut needs = Needs::default();
        let export = Self::check(godot, platform, templates, &mut needs)?;
        needs.ensure_met()?;
        Ok(export)
    }

    fn check(godot: &Godot, platform: Platform, templates: Option<&Path>, needs: &mut Needs) -> Result<Self> {
        toolchain::check(platform, needs)?;
        let template = templates::find(godot, platform, templates, needs)?;
        Ok(Self { platform, template })
    }

    /// Returns the path of the exported page or program.
    pub fn run(&self, workspace: &Workspace, godot: &Godot) -> Result<PathBuf> {
        let platform = self.platform;
        println!("\nExporting for {}", platform.preset());
        library::install_for_editor(workspace)?;
        let built = toolchain::build(workspace, platform)?;

        // A copy, because its preset is about to name a template on this machine.
        let editor_library = library::editor_path(&workspace.addon());
        let game = Project::copy_of_game(workspace, platform.name(), &editor_library)?;
        // The checkout gets the library too, for exports made from the editor.
        for addon in [workspace.addon(), game.addon()] {
            files::replace(&built, &addon.join(platform.library()))?;
        }
        let template = templates::unpack(&self.template, &game.folder.join(".godot"))?;
        let presets_file = game.folder.join("export_presets.cfg");
        let presets = fs::read_to_string(&presets_file).context("cannot read godot-project/export_presets.cfg")?;
        files::write(&presets_file, with_template(&presets, &template))?;
        game.import(godot)?;

        let dist = workspace.root.join("dist").join(platform.name());
        let entry = dist.join(platform.entry());
        files::empty_folder(&dist)?;
        let mut export = game.command(godot);
        export.args(["--headless", "--export-release", platform.preset()]);
        export.arg(&entry);
        godot::run_checked(export, Show::Problems).with_context(|| format!("exporting for {}", platform.preset()))?;
        ensure!(entry.is_file(), "Godot did not write {}", entry.display());
        println!("Exported {}", entry.display());
        Ok(entry)
    }
}

/// Godot has no command-line option for the template; only a preset can name one.
fn with_template(presets: &str, template: &Path) -> String {
    const KEY: &str = "custom_template/release=";
    // Godot quotes strings as JSON does.
    let quoted = serde_json::Value::from(template.to_string_lossy());
    let rewrite = |line: &str| match line.starts_with(KEY) {
        true => format!("{KEY}{quoted}\n"),
        false => format!("{line}\n"),
    };
    presets.lines().map(rewrite).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_release_template_changes_and_backslashes_are_escaped() {
        let presets = "custom_template/debug=\"\"\r\ncustom_template/release=\"old\"\r\n";
        assert_eq!(
            with_template(presets, Path::new(r"C:\templates\web.zip")),
            "custom_template/debug=\"\"\ncustom_template/release=\"C:\\\\templates\\\\web.zip\"\n"
        );
    }
}
