//! Replacing a file in one step, so that a failure or a kill leaves the old file or the new one.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// `old` is the file that the path leads to, if there is one. A file that cannot be replaced as
/// itself is written in place.
pub fn replace(path: &Path, old: Option<File>, text: &str) -> io::Result<()> {
    // A Ctrl-C would otherwise leave the draft behind, or cut a write in place short.
    #[cfg(unix)]
    let _held = crate::held_signals::HeldSignals::new(nix::sys::signal::SigSet::all())?;
    let real = behind_links(path)?;
    match draft_beside(&real) {
        Ok(draft) => {
            let is_alike = old.is_none_or(|old| make_alike(draft.as_file(), &old).unwrap_or(false));
            write_and_sync(draft.as_file(), text)?;
            if is_alike && draft.persist(real).is_ok() {
                return Ok(());
            }
        }
        // On a full disk, writing in place would only lose the old contents.
        Err(error) if is_out_of_room(&error) => return Err(error),
        Err(_) => {}
    }
    write_and_sync(&File::create(path)?, text)
}

/// Some file systems report a full quota only at the sync. And without it, a power cut may keep the
/// rename but not the text.
pub fn write_and_sync(mut file: &File, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes())?;
    // On macOS, `sync_all` asks for more than a network share can do, and so fails there.
    #[cfg(unix)]
    return Ok(nix::unistd::fsync(file)?);
    #[cfg(not(unix))]
    file.sync_all()
}

/// The name that the links end at, whether or not a file has it yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    // This gives a bare name its folder. `path::absolute` would also turn `new/.` into `new`.
    let mut real = Path::new(".").join(path);
    while let Ok(target) = fs::read_link(&real) {
        let folder = fs::canonicalize(real.with_file_name(""))?;
        // On Linux, `/dev/fd/3` is a link there. It means the open file, which a rename would cut off.
        if folder.starts_with("/proc") {
            break;
        }
        real = folder.join(target);
    }
    Ok(real)
}

/// An empty file, with the mode that any new one gets. Dropping it deletes it.
fn draft_beside(real: &Path) -> io::Result<NamedTempFile> {
    let folder = real.parent().unwrap_or(real);
    let mut builder = tempfile::Builder::new();
    builder.prefix(".plywise-");
    builder.make_in(folder, |path| File::create_new(path))
}

fn is_out_of_room(error: &io::Error) -> bool {
    use ErrorKind::{QuotaExceeded, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded)
}

/// Gives the draft the old file's group and permissions, and says whether it can take that one's place.
#[cfg(unix)]
fn make_alike(draft: &File, old: &File) -> io::Result<bool> {
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;

    let facts = old.metadata()?;
    fchown(draft, None, Some(facts.gid()))?;
    // On Linux, an access control list is an extended attribute, and the folder may have given the draft
    // its own. On macOS it is none, and is not copied. On illumos and DragonFly, `xattr` does nothing.
    _ = draft.remove_xattr("system.posix_acl_access");
    for name in old.list_xattr().into_iter().flatten() {
        draft.set_xattr(&name, &old.get_xattr(&name)?.unwrap_or_default())?;
    }
    draft.set_permissions(facts.permissions())?;
    Ok(facts.nlink() == 1 && facts.uid() == draft.metadata()?.uid())
}

/// Says whether the draft can take the old file's place. It has its folder's permissions.
#[cfg(windows)]
fn make_alike(_: &File, old: &File) -> io::Result<bool> {
    Ok(winapi_util::file::information(old)?.number_of_links() == 1)
}
