use std::fs;
use std::io::{ErrorKind, Write};

use super::{write, write_with};

fn folder_with_old_file() -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("미로 1.ron");
    fs::write(&path, "old").unwrap();
    (folder, path)
}

#[test]
fn a_full_disk_leaves_the_old_file_and_no_litter() {
    let (folder, path) = folder_with_old_file();
    let error =
        write_with(&path, |file| file.write_all(b"ha").and(Err(ErrorKind::StorageFull.into()))).unwrap_err();
    assert!(error.to_string().ends_with("The disk is full."));
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_read_only_file_and_a_vanished_folder_are_errors() {
    let (folder, path) = folder_with_old_file();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write(&path, b"new").unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert!(
        write(&folder.path().join("gone/a.ron"), b"new").unwrap_err().to_string().contains("does not exist")
    );
}

#[cfg(unix)]
#[test]
fn permissions_and_links_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = folder_with_old_file();
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let usual = mode(&path);
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    for (link, target) in [("link", "미로 1.ron"), ("dangling", "fresh.ron")] {
        let link = folder.path().join(link);
        symlink(target, &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(folder.path().join(target)).unwrap(), b"new");
    }
    assert_eq!((mode(&path), mode(&folder.path().join("fresh.ron"))), (0o640, usual));
}
