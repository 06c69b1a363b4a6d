//! Uses the crates as a stranger would: from a git URL, in a project that is not in the checkout.

use std::fs;

use anyhow::Result;

use crate::shell::{Run, Shell};

/// It tests the last commit, and builds Bevy once more.
pub fn use_crates_from_git(shell: &Shell) -> Result<()> {
    let project = shell.cache.join("outside");
    fs::create_dir_all(project.join("src"))?;
    fs::copy(shell.root.join("crates/bevy-movement/examples/headless.rs"), project.join("src/main.rs"))?;
    fs::write(
        project.join("Cargo.toml"),
        "[package]\nname = \"outside\"\nedition = \"2024\"\n\n[profile.dev]\ndebug = false\n",
    )?;
    let cargo = |line: &str| {
        let mut command = shell.command(&format!("cargo {line}"));
        command.current_dir(&project).env_remove("CARGO_TARGET_DIR");
        command
    };
    let url = format!("file://{}", shell.root.display());
    for name in ["rainline-movement", "bevy-rainline-movement"] {
        cargo(&format!("add {name} --git")).arg(&url).run()?;
    }
    cargo("add bevy@0.20 --no-default-features").run()?;
    cargo("add bevy_rapier3d@0.37 --no-default-features --features dim3").run()?;
    cargo("update").run()?;
    cargo("run").run()
}
