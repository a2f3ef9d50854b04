//! Finds the export template for a platform.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use super::platform::Platform;
use super::toolchain::Needs;
use crate::files;
use crate::godot::{DEBIAN_RELEASE_TEMPLATE, Godot};

/// Looks in `chosen`, or else among Godot's installed templates, and notes in `needs` a template
/// that is not there.
pub fn find(godot: &Godot, platform: Platform, chosen: Option<&Path>, needs: &mut Needs) -> Result<PathBuf> {
    let folder = match chosen {
        Some(folder) => path::absolute(folder)?,
        None => installed_folder(godot)?,
    };
    let plain = folder.join(platform.template());
    let compressed = plain.with_added_extension("xz");
    if let Some(found) = [&plain, &compressed].into_iter().find(|file| file.is_file()) {
        return Ok(found.clone());
    }
    let debians = godot.program.with_file_name(DEBIAN_RELEASE_TEMPLATE);
    if platform == Platform::Linux && debians.is_file() {
        eprintln!(
            "warning: {} is missing, so the Linux export uses Debian's template and will run only on this machine",
            plain.display()
        );
        return Ok(debians);
    }
    let version = &godot.version.name;
    let fix = match chosen {
        Some(_) => format!("copy it there from the export templates of Godot {version}"),
        None => format!(
            "install the templates of Godot {version} with Editor > Manage Export Templates, or pass --templates DIR"
        ),
    };
    needs.add(format!("the template {}: {fix}", plain.display()));
    Ok(plain)
}

fn installed_folder(godot: &Godot) -> Result<PathBuf> {
    let data = dirs::data_dir().context("this user has no data folder; pass --templates DIR")?;
    let name = if cfg!(target_os = "linux") { "godot" } else { "Godot" };
    let all_versions = data.join(name).join("export_templates");
    Ok(all_versions.join(&godot.version.name))
}

/// Returns a template that Godot can read, decompressing into `scratch` if need be.
pub fn unpack(template: &Path, scratch: &Path) -> Result<PathBuf> {
    let (Some(name), true) = (template.file_stem(), template.extension() == Some("xz".as_ref())) else {
        return Ok(template.to_owned());
    };
    files::create_folder(scratch)?;
    let unpacked = scratch.join(name);
    let mut reader = lzma_rust2::XzReader::new(BufReader::new(File::open(template)?), true);
    io::copy(&mut reader, &mut File::create(&unpacked)?)
        .with_context(|| format!("cannot decompress {}; fetch it again", template.display()))?;
    Ok(unpacked)
}
