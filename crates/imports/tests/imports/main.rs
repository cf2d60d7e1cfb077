//! Checks the imports of every crate in the workspace. The rules are in `rules.rs`.

mod parse;
mod planted;
mod resolve;
mod rules;

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::parse::Crate;

const SERVER: &str = "crates/server/src/lib.rs";
/// The files that can be the root of a library, a program or a build script.
const ROOTS: [&str; 3] = ["src/lib.rs", "src/main.rs", "build/main.rs"];

#[test]
fn the_workspace_has_no_import_cycle_or_upward_import() {
    let here = env::current_dir().unwrap();
    let workspace = here.ancestors().find(|folder| folder.join("Cargo.lock").exists()).unwrap();
    let roots = crate_roots(workspace, Path::new(""));
    assert!(roots.iter().any(|root| root.ends_with(SERVER)), "{SERVER} has moved");

    let mut faults = Vec::new();
    for root in &roots {
        let krate = Crate::read(root, &|file| fs::read_to_string(workspace.join(file)).ok());
        faults.extend(rules::cycles(&krate));
        if root.ends_with(SERVER) {
            faults.extend(rules::layers(&krate));
        }
    }
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

/// The root files of the package in `folder`, and of the packages below it in `crates`.
fn crate_roots(workspace: &Path, folder: &Path) -> Vec<PathBuf> {
    let mut roots = Vec::from(ROOTS.map(|root| folder.join(root)));
    roots.retain(|root| workspace.join(root).is_file());
    let entries = fs::read_dir(workspace.join(folder)).into_iter().flatten().flatten();
    for child in entries.map(|entry| folder.join(entry.file_name())) {
        if child.starts_with("crates") {
            roots.extend(crate_roots(workspace, &child));
        }
    }
    roots.sort();
    roots
}
