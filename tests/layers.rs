//! The shape that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The modules, in the order of the page's first table.
fn layers() -> Vec<&'static str> {
    let page = include_str!("../docs/architecture.md");
    let rows =
        page.lines().skip_while(|line| !line.starts_with("| `")).take_while(|line| line.starts_with('|'));
    rows.map(|row| row.split('`').nth(1).unwrap()).collect()
}

/// Each module's path with its source, without tests.
fn modules(folder: &Path, path: &[String]) -> Vec<(Vec<String>, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = entry.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = if name == "mod" { path.to_vec() } else { [path, std::slice::from_ref(&name)].concat() };
        match name.as_str() {
            "tests" | "lib" | "main" => {}
            _ if entry.is_dir() => found.extend(modules(&entry, &own)),
            _ => found.push((own, fs::read_to_string(entry).unwrap())),
        }
    }
    found
}

/// The paths after `crate::` and `super::`, as far as they name modules.
fn imports(module: &[String], source: &str) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    for (root, base) in [("crate::", &module[..0]), ("super::", &module[..module.len() - 1])] {
        for rest in source.split(root).skip(1) {
            let path =
                rest.split(|next: char| !next.is_alphanumeric() && !"_:".contains(next)).next().unwrap();
            let path: Vec<String> = base.iter().cloned().chain(path.split("::").map(str::to_owned)).collect();
            match rest.strip_prefix('{') {
                Some(list) => {
                    let names = list.split('}').next().unwrap().split(',');
                    found.extend(names.map(|name| [base, &[name.trim().to_owned()]].concat()));
                }
                None => found.push(path),
            }
        }
    }
    found
}

fn all_modules() -> Vec<(Vec<String>, String)> {
    modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[])
}

#[test]
fn a_layer_uses_only_those_below_it_and_only_the_window_uses_egui() {
    let rank = |name: &str| layers().iter().position(|&layer| layer == name);
    for (module, source) in all_modules() {
        let own = rank(&module[0]).unwrap_or_else(|| panic!("{module:?} is in no layer"));
        for import in imports(&module, &source) {
            assert!(rank(&import[0]).is_none_or(|used| used <= own), "{module:?} uses {import:?}");
        }
        assert!(module[0] == "gui" || !source.contains("egui::"), "{module:?}");
        assert!(
            module[0] != "editor" || !["rfd::", "thread::", "fs::"].iter().any(|name| source.contains(name))
        );
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut uses: BTreeMap<Vec<String>, BTreeSet<Vec<String>>> = BTreeMap::new();
    for (module, source) in all_modules() {
        for import in imports(&module, &source) {
            let shared = module.iter().zip(&import).take_while(|(own, other)| own == other).count();
            if shared < module.len().min(import.len()) {
                uses.entry(module[..=shared].to_vec()).or_default().insert(import[..=shared].to_vec());
            }
        }
    }
    assert!(uses.len() > 50);
    while let Some(leaf) =
        uses.keys().find(|module| uses[*module].iter().all(|used| !uses.contains_key(used)))
    {
        uses.remove(&leaf.clone());
    }
    assert!(uses.is_empty(), "{uses:?}");
}
