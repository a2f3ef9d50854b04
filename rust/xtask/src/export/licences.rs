//! Gathers the licences of everything that is compiled into the libraries.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use super::toolchain;
use crate::workspace::{Workspace, cargo};
use crate::{files, process};

const NOTICE_NAMES: &[&str] = &["LICENSE", "LICENCE", "UNLICENSE", "COPYING", "COPYRIGHT", "NOTICE"];
const STANDARD_LIBRARY_PAGE: &str = "rust-standard-library.html";
const INTRODUCTION: &str = "Wavestone's libraries hold the software below, unchanged. Ship this folder with your game.

The source code of each is at the address under its name. That includes godot-rust, which is under
the Mozilla Public License 2.0. That licence covers its own files, and not your game.
";

pub fn write(workspace: &Workspace, folder: &Path) -> Result<()> {
    let documents = toolchain::sysroot()?.join("share/doc/rust");
    let crates = linked_crates(workspace)?.iter().map(section_for).collect::<Result<String>>()?;
    let standard = standard_library(&documents)?;
    files::write(&folder.join("LICENSES.txt"), format!("{INTRODUCTION}{crates}{standard}"))?;
    files::replace(&documents.join("COPYRIGHT-library.html"), &folder.join(STANDARD_LIBRARY_PAGE))
}

/// `cargo metadata` merges the whole workspace's features, so `cargo tree` says which of its crates are linked.
fn linked_crates(workspace: &Workspace) -> Result<Vec<Value>> {
    let ask = |question: &str| {
        process::stdout(cargo().current_dir(&workspace.root).args(question.split(' ')).arg("--all-features"))
    };
    let tree = ask("tree --package wavestone --edges normal,no-proc-macro --target all --prefix none")?;
    let linked: HashSet<_> = tree.lines().map(|line| line.trim_suffix(" (*)")).collect();
    let metadata: Value = serde_json::from_str(&ask("metadata --format-version=1")?)?;
    let packages = metadata["packages"].as_array().context("`cargo metadata` gave no packages")?;
    // Our own crates are listed with their folders, and so match no name.
    let is_linked = |one: &&Value| linked.contains(&*format!("{} v{}", field(one, "name"), field(one, "version")));
    Ok(packages.iter().filter(is_linked).cloned().collect())
}

fn section_for(package: &Value) -> Result<String> {
    let [name, version, licence, manifest] =
        ["name", "version", "license", "manifest_path"].map(|key| field(package, key));
    let mut texts = notices_in(&Path::new(manifest).with_file_name(""))?;
    if texts.is_empty() {
        let standard = spdx::license_id(licence);
        texts.push(standard.with_context(|| format!("{name} has no text for its licence, `{licence}`"))?.text().into());
    }
    let source = format!("https://crates.io/api/v1/crates/{name}/{version}/download");
    Ok(section(&format!("{name} {version}"), licence, &source, &texts))
}

fn standard_library(documents: &Path) -> Result<String> {
    let mut texts = vec![format!(
        "Copyright The Rust Project Developers. {STANDARD_LIBRARY_PAGE} has the notices of its parts and dependencies."
    )];
    for licence in ["MIT", "Apache-2.0", "Unicode-3.0"] {
        texts.push(read(&documents.join("licenses").join(format!("{licence}.txt")))?);
    }
    let licence = "(MIT OR Apache-2.0) AND Unicode-3.0";
    Ok(section("The Rust standard library", licence, "https://github.com/rust-lang/rust", &texts))
}

fn section(title: &str, licence: &str, source: &str, texts: &[String]) -> String {
    let (rule, texts) = ("=".repeat(80), texts.join(&format!("\n\n{}\n\n", "-".repeat(80))));
    format!("\n{rule}\n{title}\nLicence: {licence}\nSource: {source}\n{rule}\n\n{texts}\n")
}

fn notices_in(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in walkdir::WalkDir::new(folder).max_depth(1).sort_by_file_name() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.file_type().is_file() && NOTICE_NAMES.iter().any(|start| name.starts_with(start)) {
            texts.push(read(entry.path())?);
        }
    }
    Ok(texts)
}

fn read(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(text.trim_end().replace("\r\n", "\n"))
}

fn field<'a>(package: &'a Value, key: &str) -> &'a str {
    package[key].as_str().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn describe(licence: &str, file: &str) -> Result<String> {
        let folder = tempfile::tempdir()?;
        files::write(&folder.path().join(file), "Its own words")?;
        let manifest = folder.path().join("Cargo.toml");
        section_for(&json!({ "name": "reed", "version": "1.2.3", "license": licence, "manifest_path": manifest }))
    }

    #[test]
    fn a_crate_is_given_its_own_text_and_its_source() {
        let section = describe("MIT", "License-MIT.md").unwrap();
        assert!(section.contains("Its own words") && section.contains("/reed/1.2.3/download"));
    }

    #[test]
    fn without_a_text_it_gets_the_standard_one_or_is_refused() {
        assert!(describe("MPL-2.0", "README.md").unwrap().contains("Mozilla Public License Version 2.0"));
        assert!(describe("", "README.md").is_err());
    }
}
