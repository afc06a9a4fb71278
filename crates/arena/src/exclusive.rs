//! Files that one run writes while anybody may read them.

use std::{
    fs::{File, OpenOptions},
    io,
    path::Path,
};

/// Opens a file and holds it against other runs. `None` if one of them holds it.
#[cfg(not(windows))]
pub fn open_exclusive(options: &mut OpenOptions, path: &Path) -> io::Result<Option<File>> {
    let file = options.open(path)?;
    let is_held = matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock));
    Ok((!is_held).then_some(file))
}

/// Opens a file and holds it against other runs. `None` if one of them holds it. A lock would keep readers out too.
#[cfg(windows)]
pub fn open_exclusive(options: &mut OpenOptions, path: &Path) -> io::Result<Option<File>> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    match options.share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE).open(path) {
        Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Ok(None),
        opened => opened.map(Some),
    }
}
