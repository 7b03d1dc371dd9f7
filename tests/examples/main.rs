//! The examples, run as people run them.

#[cfg(unix)]
mod autosave;
#[cfg(unix)]
mod files;
mod flags;
mod named_saves;
#[cfg(target_os = "linux")]
mod open_line;
#[cfg(target_os = "linux")]
mod people;
mod play;
mod programs;
#[cfg(unix)]
mod pseudo_terminal;
mod quoting;
mod replay;
mod rollout_player;
mod server;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(unix)]
mod terminal;

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

/// Each example's program. Building here keeps them fresh when only this test is asked for.
static PROGRAMS: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| {
    let mut arguments = vec!["build", "--examples", "--message-format=json"];
    // The same features as this test's, so that nothing is built twice and `simd` stays optional.
    if cfg!(feature = "simd") {
        arguments.push("--features=simd");
    }
    if cfg!(feature = "arbitrary") {
        arguments.push("--features=arbitrary");
    }
    let built = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter();
    let program = |message: serde_json::Value| {
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    };
    messages.map(Result::unwrap).filter_map(program).collect()
});

fn start(example: &str, arguments: &[&str]) -> Child {
    start_in(".", example, arguments)
}

fn start_in(folder: impl AsRef<Path>, example: &str, arguments: &[&str]) -> Child {
    let mut command = Command::new(&PROGRAMS[example]);
    command
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// What the program printed, or its error message if it failed.
fn finish(child: Child) -> Result<String, String> {
    let output = child.wait_with_output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(!error.contains("panicked"), "{error}");
    if output.status.success() { Ok(out) } else { Err(error) }
}

fn finish_with_input(mut child: Child, input: &[u8]) -> Result<String, String> {
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The program may end before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        finish(child)
    })
}

fn run(example: &str, arguments: &[&str]) -> Result<String, String> {
    finish_with_input(start(example, arguments), b"")
}

fn data(file: &str) -> String {
    format!("{}/tests/data/{file}", env!("CARGO_MANIFEST_DIR"))
}

/// The game that a program has saved in a file.
fn game_in(path: impl AsRef<Path>) -> pachisi::Game {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}
