//! The project's commands: `cargo xtask <command>`.

mod bench;
mod browsers;
mod outside;
mod package;
mod shell;
mod site;
mod test;
mod tools;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use crate::shell::Shell;

const USAGE: &str = "\
Usage: cargo xtask <command>

  play [--port N]   Build the game quickly and serve it on this computer
  test [STEP...]    Run every check and test, or only the named steps
  build             Write the optimised site to dist/
  host [OPTION...]  Build that, and serve it with co-op rooms; --help lists the options
  package           Write the npm package to pkg/
  playthrough --level NAME [--seed N] [--players 1..3] [--latency MS]
                    Have bots play a level, with no picture
  bench             Time each feature through each interface, and print one table
  soak              Run the long tests that CI leaves out";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match Shell::new().and_then(|shell| run(&shell, &arguments)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(shell: &Shell, arguments: &[&str]) -> Result<()> {
    match arguments {
        ["play"] => site::play(shell, None),
        ["play", "--port", port] => {
            let number = port.parse().with_context(|| format!("`{port}` is not a port number"))?;
            site::play(shell, Some(number))
        }
        ["test", steps @ ..] => test::run(shell, steps),
        ["build"] => site::build_release(shell),
        ["host", options @ ..] => site::host(shell, options),
        ["package"] => package::build(shell),
        ["playthrough", options @ ..] => test::playthrough(shell, options),
        ["bench"] => bench::run(shell),
        ["soak"] => test::soak(shell),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("`{}` is not a command\n\n{USAGE}", arguments.join(" ")),
    }
}
