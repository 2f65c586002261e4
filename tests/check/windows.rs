//! `mazewright check` on Windows, against `fixtures/windows_program.c` as MinGW builds it.
//! `.ci/wine-test` builds that, and names it in `MAZEWRIGHT_WINDOWS_PROGRAM`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::common::{self, Ran, run};

/// The program, under a name and in a folder that are both Korean.
fn copy_of_program() -> (tempfile::TempDir, PathBuf) {
    let built = std::env::var("MAZEWRIGHT_WINDOWS_PROGRAM").expect("the path of the built program");
    let folder = tempfile::Builder::new().prefix("백준 문제 ").tempdir().unwrap();
    let program = folder.path().join("내 풀이.exe");
    std::fs::copy(built, &program).unwrap();
    (folder, program)
}

fn check(options: &[&str], args: &[&str]) -> Ran {
    let (_folder, program) = copy_of_program();
    let usual = ["check", "--problem", "maze", "--cases", "12"];
    run(&[&usual, options, &["--", program.to_str().unwrap()], args].concat(), "")
}

fn verdict(options: &[&str], args: &[&str]) -> serde_json::Value {
    check(&[&["--json"], options].concat(), args).json()
}

#[test]
#[ignore = "needs MAZEWRIGHT_WINDOWS_PROGRAM"]
fn a_right_program_passes_and_a_wrong_one_is_named_and_saved() {
    let right = verdict(&["--time-limit", "30"], &[]);
    assert!(right["verdict"] == "passed" && right["cases"] == 12, "{right}");

    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("반례.ron").display().to_string();
    let wrong = verdict(&["--time-limit", "30", "--save", &saved], &["counts-cells"]);
    assert_eq!([&wrong["verdict"], &wrong["expected"], &wrong["got"]], ["wrong-answer", "1", "2"], "{wrong}");
    assert_eq!(wrong["likely"][0]["id"], "counts-cells", "{wrong}");
    assert_eq!(run(&["solve", &saved], "").out, "1\n");
}

#[test]
#[ignore = "needs MAZEWRIGHT_WINDOWS_PROGRAM"]
fn a_program_inherits_the_error_mode_without_dialogs() {
    assert_eq!(verdict(&["--time-limit", "30"], &["minds-dialogs"])["verdict"], "passed");
}

#[test]
#[ignore = "needs MAZEWRIGHT_WINDOWS_PROGRAM"]
fn a_crash_is_named_and_waits_in_no_dialog() {
    for (fault, status) in [("bad-pointer", "0xC0000005"), ("divides", "0xC0000094")] {
        let ran = check(&["--time-limit", "30"], &[fault]);
        assert!(ran.status == 1 && ran.out.contains(status), "{fault}: {}{}", ran.out, ran.errors);
    }
}

#[test]
#[ignore = "needs MAZEWRIGHT_WINDOWS_PROGRAM"]
fn output_and_memory_are_capped() {
    assert_eq!(verdict(&["--time-limit", "30"], &["floods"])["verdict"], "output-limit");
    let grown = verdict(&["--time-limit", "30", "--memory-limit", "100"], &["grows"]);
    assert_eq!(grown["verdict"], "memory-limit", "{grown}");
    assert!((100..600).contains(&grown["usage"]["megabytes"].as_u64().unwrap()), "{grown}");
}

#[test]
#[ignore = "needs MAZEWRIGHT_WINDOWS_PROGRAM"]
fn no_child_outlives_an_exit_or_a_time_out() {
    for (fault, time_limit, expected) in [("leaves-a-child", "30", "passed"), ("spins", "0.4", "time-limit")]
    {
        let folder = tempfile::tempdir().unwrap();
        let mark = folder.path().join("survived");
        let json = verdict(&["--time-limit", time_limit], &[fault, mark.to_str().unwrap()]);
        assert_eq!(json["verdict"], expected, "{json}");
        std::thread::sleep(Duration::from_millis(3500));
        assert!(mark.with_extension("started").exists() && !mark.exists(), "{fault}");
    }
}

#[test]
#[ignore = "needs MAZEWRIGHT_WINDOWS_PROGRAM"]
fn a_program_built_from_a_source_gets_a_large_stack() {
    assert_eq!(verdict(&["--time-limit", "30"], &["recurses"])["fails_everywhere"], true);
    // Wine has no compiler, so the build is a copy.
    let (folder, program) = copy_of_program();
    let source = folder.path().join("내 풀이.c").display().to_string();
    std::fs::write(&source, "int main() {}").unwrap();
    let build = format!("cmd /c copy \"{}\" {{program}}", program.display());
    let usual = ["check", "--json", "--problem", "maze", "--cases", "4", "--time-limit", "30"];
    let commands = ["--source", &source, "--build", &build, "--run", "{program} recurses"];
    let json = run(&[&usual[..], &commands].concat(), "").json();
    assert_eq!(json["verdict"], "passed", "{json}");
}

#[test]
#[ignore = "needs MAZEWRIGHT_WINDOWS_PROGRAM"]
fn toolchains_are_found_where_they_install_themselves() {
    for (source, tools) in [
        ("a.cpp", &[r"CodeBlocks\MinGW\bin\g++.exe"][..]),
        ("a.cpp", &[r"Dev-Cpp\MinGW64\bin\g++.exe"]),
        (
            "a.cpp",
            &[
                r"VS\VC\Tools\MSVC\14.40\bin\HostX64\x64\cl.exe",
                r"VS\VC\Auxiliary\Build\vcvars64.bat",
                r"Microsoft Visual Studio\Installer\vswhere.exe",
            ],
        ),
        (
            "a.java",
            &[r"Java\jdk-21\bin\javac.exe", r"Java\jdk-21\bin\java.exe", r"Java\jdk1.8\bin\javac.exe"],
        ),
    ] {
        let root = tempfile::Builder::new().prefix("Program Files ").tempdir().unwrap();
        assert_first_tool_is_used(root.path(), source, tools);
    }
}

#[test]
#[ignore = "needs MAZEWRIGHT_WINDOWS_PROGRAM, and a machine without MSYS2"]
fn msys2_is_found_at_the_root_of_the_drive() {
    // Wine lets no process change its SystemDrive. A folder that is already there is refused, and left alone.
    let folder = tempfile::Builder::new().prefix("msys64").rand_bytes(0).tempdir_in(r"C:\").unwrap();
    assert_first_tool_is_used(folder.path(), "a.cpp", &[r"ucrt64\bin\g++.exe"]);
}

/// Installs stand-ins for the tools under `root`, which also stands for Program Files.
fn assert_first_tool_is_used(root: &Path, source: &str, tools: &[&str]) {
    let stand_in = std::env::var("MAZEWRIGHT_WINDOWS_PROGRAM").unwrap();
    for tool in tools.iter().map(|tool| root.join(tool)) {
        std::fs::create_dir_all(tool.parent().unwrap()).unwrap();
        std::fs::copy(&stand_in, tool).unwrap();
    }
    let json = common::check_source("maze", source, "// Any code will do.", |command| {
        command.args(["--cases", "2", "--time-limit", "30"]);
        // A new process may get its ProgramFiles from ProgramW6432.
        command.envs(["ProgramFiles", "ProgramW6432", "ProgramFiles(x86)"].map(|name| (name, root)));
    })
    .json();
    assert!(json["verdict"] == "passed" && json["toolchain"].as_str().unwrap().ends_with(tools[0]), "{json}");
}
