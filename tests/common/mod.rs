#![allow(dead_code, reason = "each test file uses a part")]

use std::io::Write;
use std::process::{Command, Stdio};

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON: {}{}", self.out, self.errors))
    }
}

pub fn mazewright(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(args: &[&str], input: &str) -> Ran {
    finish(mazewright(args), input)
}

fn finish(mut command: Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

/// What another program prints for this input.
pub fn run_program(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

/// For a failure that would shrink for as long as it may. A short budget keeps the test quick, and a
/// slow machine, whose search it cuts off, gets a longer one.
pub fn with_short_budget(check: impl Fn(&str) -> Ran) -> Ran {
    ["5", "20"].into_iter().map(&check).find(|ran| ran.status != 0).unwrap_or_else(|| check("120"))
}

/// Builds a Rust file of `tests/fixtures`, and returns the program's path.
pub fn build_fixture(source: &str, name: &str) -> String {
    let source = format!("{}/tests/fixtures/{source}", env!("CARGO_MANIFEST_DIR"));
    let program = format!("{}/{name}{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let built = Command::new("rustc").args(["-O", "--edition", "2021", &source, "-o", &program]).status();
    assert!(built.unwrap().success());
    program
}

pub fn warnings(json: &serde_json::Value) -> String {
    json["warnings"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(serde_json::Value::as_str)
        .collect::<Vec<_>>()
        .join("\n")
}

/// `mazewright check --json` on a source with this name and text. `prepare` may add arguments and variables.
pub fn check_source(problem: &str, name: &str, code: &str, prepare: impl FnOnce(&mut Command)) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(name);
    std::fs::write(&source, code).unwrap();
    let mut command =
        mazewright(&["check", "--json", "--problem", problem, "--source", source.to_str().unwrap()]);
    prepare(&mut command);
    finish(command, "")
}

pub fn fixture(path: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
