//! The rules as WebAssembly modules, so that a page loads only what it uses.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, ensure};
use wait_timeout::ChildExt;
use wasm_bindgen_cli_support::Bindgen;

use crate::folders::Folders;
use crate::step::{run, unless_done};

const TARGET: &str = "wasm32-unknown-unknown";
/// Every browser that can read the stylesheets has these instructions.
const SIMD_FLAG: &str = "-Ctarget-feature=+simd128";
const MODULES: [&str; 6] = ["blocks", "coach", "sand", "versus", "four", "solver"];
/// Those that a first game waits for. On the others, `wasm-opt` would add half a minute to a build.
const SHRUNK: [&str; 2] = ["blocks", "sand"];
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(180);

pub fn build(folders: &Folders) -> Result<()> {
    ensure_target()?;
    let target_dir = folders.work.join("wasm");
    compile(&folders.root, &target_dir)?;
    for name in MODULES {
        let module = target_dir.join(format!("{TARGET}/wasm/plummet_wasm_{name}.wasm"));
        let out = folders.generated.join(name);
        unless_done(&out.join(".stamp"), std::slice::from_ref(&module), || {
            Bindgen::new()
                .input_path(&module)
                .out_name("rules")
                .web(true)?
                .typescript(true)
                .remove_name_section(true)
                .remove_producers_section(true)
                .generate(&out)?;
            if SHRUNK.contains(&name) {
                optimise(&folders.web, &out.join("rules_bg.wasm"))?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

fn ensure_target() -> Result<()> {
    if has_target()? {
        return Ok(());
    }
    println!(
        "cargo::warning=the {TARGET} target was missing; running `rustup target add {TARGET}`"
    );
    let mut rustup = Command::new("rustup");
    rustup.args(["target", "add", TARGET]).stdin(Stdio::null()).stdout(Stdio::null());
    if let Ok(mut rustup) = rustup.spawn()
        && rustup.wait_timeout(DOWNLOAD_TIMEOUT)?.is_none()
    {
        rustup.kill()?;
        rustup.wait()?;
    }
    ensure!(
        has_target()?,
        "Rust's WebAssembly target is missing. Run `rustup target add {TARGET}`, or without rustup \
         install your distribution's package for it (on conda-forge, rust-std-{TARGET})"
    );
    Ok(())
}

fn has_target() -> Result<bool> {
    let mut rustc = Command::new(env::var("RUSTC")?);
    let libraries = run(rustc.args(["--print", "target-libdir", "--target", TARGET]))?;
    Ok(Path::new(libraries.trim()).read_dir().is_ok_and(|mut files| files.next().is_some()))
}

fn compile(root: &Path, target_dir: &Path) -> Result<()> {
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["build", "--locked", "--profile", "wasm", "--target", TARGET]).current_dir(root);
    cargo.args(MODULES.map(|name| format!("--package=plummet-wasm-{name}")));
    // The outer build holds the lock on its own folders.
    cargo.env("CARGO_TARGET_DIR", target_dir).env("CARGO_BUILD_BUILD_DIR", target_dir);
    // The outer build's flags and lints are for the host. Paths in panic messages would tell
    // players the builder's folders.
    let remap = env::var("CARGO_HOME").map(|home| format!("--remap-path-prefix={home}=cargo"));
    let flags = [SIMD_FLAG.to_owned()].into_iter().chain(remap).collect::<Vec<_>>().join("\x1f");
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags).env_remove("RUSTC_WORKSPACE_WRAPPER");
    run(&mut cargo).map(drop)
}

fn optimise(web: &Path, module: &Path) -> Result<()> {
    let mut wasm_opt = Command::new("node");
    wasm_opt.arg(web.join("node_modules/binaryen/bin/wasm-opt"));
    run(wasm_opt.arg("-Os").arg(module).arg("-o").arg(module)).map(drop)
}
