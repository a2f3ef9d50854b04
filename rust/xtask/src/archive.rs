//! Writes zips.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files;

/// The folder's contents go at the zip's root. An interrupted run leaves no half of a zip under that name.
pub fn zip_folder(folder: &Path, zip: &Path) -> Result<()> {
    zip.parent().map_or(Ok(()), files::create_folder)?;
    let incoming = zip.with_added_extension("tmp");
    write(folder, &incoming)
        .and_then(|()| Ok(fs::rename(&incoming, zip)?))
        .inspect_err(|_| drop(fs::remove_file(&incoming)))
        .with_context(|| format!("cannot write {}", zip.display()))
}

fn write(folder: &Path, zip: &Path) -> Result<()> {
    let mut writer = ZipWriter::new(File::create(zip)?);
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let entry = entry?;
        let (name, options) = (entry.path().strip_prefix(folder)?, SimpleFileOptions::default());
        if entry.file_type().is_dir() {
            writer.add_directory_from_path(name, options)?;
            continue;
        }
        let mut file = File::open(entry.path())?;
        #[cfg(unix)]
        let options = options.unix_permissions(std::os::unix::fs::MetadataExt::mode(&file.metadata()?));
        writer.start_file_from_path(name, options)?;
        io::copy(&mut file, &mut writer)?;
    }
    writer.finish()?;
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::os::unix::fs::PermissionsExt;

    #[test]
    fn the_contents_are_at_the_root_and_a_program_stays_executable() {
        let scratch = tempfile::tempdir().unwrap();
        let (folder, zip) = (scratch.path().join("game"), scratch.path().join("dist/game.zip"));
        files::write(&folder.join("play"), "program").unwrap();
        files::write(&folder.join("data/pack"), "pack").unwrap();
        fs::set_permissions(folder.join("play"), fs::Permissions::from_mode(0o755)).unwrap();

        zip_folder(&folder, &zip).unwrap();

        let mut archive = zip::ZipArchive::new(File::open(zip).unwrap()).unwrap();
        let mut is_executable = |name| archive.by_name(name).unwrap().unix_mode().unwrap() & 0o111 != 0;
        assert!(is_executable("play") && !is_executable("data/pack"));
        assert_eq!(io::read_to_string(archive.by_name("data/pack").unwrap()).unwrap(), "pack");
    }
}
