//! Lists the built-in problem files and examples, so that adding one needs no change to the code, and
//! gives the Windows program its icon.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        add_windows_resources();
    }
    list("assets/problems", "problems.rs")?;
    list("saved_mazes", "examples.rs")
}

/// Without a resource compiler the program still works. `.ci/build-zip` insists on them.
fn add_windows_resources() {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    let compiled = winresource::WindowsResource::new()
        .set_icon("assets/icon.ico")
        .set("ProductName", "Mazewright")
        .set("FileDescription", "Mazewright")
        .set("OriginalFilename", "mazewright.exe")
        .set("LegalCopyright", "Copyright (c) 2026 The Mazewright maintainers")
        .compile();
    if let Err(error) = compiled {
        println!("cargo::warning=The program gets no icon or version: {error}");
    }
}

/// Writes an array of the name and the text of each `.ron` file in `folder`.
fn list(folder: &str, output: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    let mut code = String::from("&[\n");
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "ron")) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let _ = writeln!(
            code,
            r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{folder}/{name}.ron"))),"#
        );
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(output), code + "]")
}
