//! Turning cargo's archive into one that exports only what `plywise.h` declares.
//!
//! Cargo's archive also holds Rust's own `memcpy` and maths helpers, which would silently replace
//! the application's and clash with other Rust libraries. For ELF, sealing links all that the C
//! functions reach into one object, and makes every other symbol of it local. Windows and macOS have no
//! such link, so they get plywise's own object alone, and the C compiler supplies the few helpers.

use std::{io::Cursor, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use ar_archive_writer::{
    ArchiveKind, DEFAULT_OBJECT_READER, NewArchiveMember, write_archive_to_stream,
};
use object::{Architecture, BinaryFormat, Object, ObjectSymbol, read::archive::ArchiveFile};

use crate::{
    HOST, files,
    settings::Settings,
    toolchain::{Toolchain, run},
};

pub fn archive(settings: &Settings, toolchain: &Toolchain<'_>, raw: &Path) -> Result<Vec<u8>> {
    let target = settings.target.as_str();
    let (format, kind) = match target {
        _ if target.ends_with("-msvc") => (BinaryFormat::Coff, ArchiveKind::Coff),
        _ if target.contains("-windows-") => (BinaryFormat::Coff, ArchiveKind::Gnu),
        _ if target.contains("-apple-") => (BinaryFormat::MachO, ArchiveKind::Darwin),
        _ => (BinaryFormat::Elf, ArchiveKind::Gnu),
    };
    let unsealed = files::read(raw)?;
    let ours = own_object(&unsealed)?;
    ensure!(
        object::File::parse(ours).is_ok_and(|object| object.format() == format),
        "cannot seal the archive for {target}, because cargo's object is not {format:?}. If \
         RUSTFLAGS has -Clinker-plugin-lto, leave that out."
    );
    let sealed = match format {
        BinaryFormat::Elf => sealed_elf(settings, toolchain, raw, ours)?,
        _ => ours.to_vec(),
    };
    require_every_function(settings, &sealed)?;
    archive_of(sealed, kind)
}

fn require_every_function(settings: &Settings, sealed: &[u8]) -> Result<()> {
    let object = object::File::parse(sealed)?;
    let exported = object
        .symbols()
        .filter(|symbol| symbol.is_global() && symbol.is_definition());
    // macOS and 32-bit Windows put an underscore before each name.
    let names: Vec<_> = exported
        .filter_map(|symbol| Some(symbol.name().ok()?.trim_start_matches('_')))
        .collect();
    for function in functions(&settings.header) {
        ensure!(
            names.contains(&function),
            "the archive for {} would lack {function}. Sealing needs all of plywise in one \
             object, so if Rust's flags change LTO or the codegen units, leave those out.",
            settings.target
        );
    }
    Ok(())
}

fn sealed_elf(
    settings: &Settings,
    toolchain: &Toolchain<'_>,
    raw: &Path,
    ours: &[u8],
) -> Result<Vec<u8>> {
    let mut input = raw.to_owned();
    if settings.target == "avr-none" {
        // avr-gcc's helpers are assembly, and far smaller than Rust's, so those are left out.
        input.set_file_name("unsealed.o");
        files::write(&input, ours)?;
    }

    let sealed = raw.with_file_name("plywise.o");
    let Tools {
        mut linker,
        mut objcopy,
    } = Tools::find(settings, toolchain)?;
    let advice = format!(
        "Install GNU binutils for {}, or set CROSS to their prefix.",
        settings.target
    );
    // On bare metal, GCC too makes unwind tables for C only if it is asked to.
    let keeps_unwind_tables = !settings.is_bare_metal() || was_asked_to_unwind(ours)?;
    // On RISC-V, debug information finds its strings through local labels, which lld would discard.
    linker.args(["-r", "--discard-none"]);
    if !keeps_unwind_tables {
        // With this flag, lld drops `.eh_frame`, and GNU ld for RISC-V breaks it.
        linker.arg("--gc-sections");
    }
    for function in functions(&settings.header) {
        linker.args(["-u", function]);
    }
    run(linker.arg(input).arg("-o").arg(&sealed), &advice)?;

    objcopy.args(["--wildcard", "--keep-global-symbol=plywise_*"]);
    // Under AddressSanitizer, all of a program's objects must share this one variable.
    objcopy.arg("--keep-global-symbol=___asan_globals_registered");
    objcopy.args(["-R", ".llvmbc", "-R", ".llvmcmd"]);
    // Older GNU linkers refuse an extension that they do not know by name. The code needs no note.
    objcopy.args(["-R", ".riscv.attributes"]);
    if settings.is_bare_metal() {
        // GNU ld wants this note in all of a program's objects or in none, and GCC's have none.
        objcopy.args(["-R", ".note.GNU-stack"]);
    }
    if !keeps_unwind_tables {
        // A linker script may not place these, and they would then land where it expects the initial
        // values of `.data`.
        objcopy.args(["-R", ".eh_frame", "-R", ".ARM.exidx*", "-R", ".ARM.extab*"]);
    }
    run(objcopy.arg(&sealed), &advice)?;
    files::read(&sealed)
}

/// Whether a bare-metal object was built with `-Cforce-unwind-tables=yes`, wherever that was set.
fn was_asked_to_unwind(object: &[u8]) -> Result<bool> {
    let object = object::File::parse(object)?;
    Ok(match object.architecture() {
        Architecture::Riscv32 => object.section_by_name(".eh_frame").is_some(),
        // On Arm every object has tables. Without the flag, they only say that nothing can unwind.
        _ => object.symbol_by_name("__aeabi_unwind_cpp_pr0").is_some(),
    })
}

struct Tools {
    linker: Command,
    objcopy: Command,
}

impl Tools {
    /// Finds the tools that Rust ships. It takes GNU's if they are asked for, on AVR, and for a Rust
    /// without any.
    fn find(settings: &Settings, toolchain: &Toolchain<'_>) -> Result<Self> {
        let target = settings.target.as_str();
        if settings.cross.is_none()
            && target != "avr-none"
            && let Some(mut linker) = toolchain.shipped("rust-lld")?
            && let Some(objcopy) = toolchain.shipped("rust-objcopy")?
        {
            linker.args(["-flavor", "gnu"]);
            return Ok(Self { linker, objcopy });
        }
        let debians = target.replace("-unknown-", "-") + "-";
        let (usual, emulation) = match target {
            "avr-none" => ("avr-", Some("-mavr5")),
            HOST => ("", None),
            _ if target.starts_with("thumb") => ("arm-none-eabi-", Some("-marmelf")),
            _ if target.starts_with("riscv32") => ("riscv64-unknown-elf-", Some("-melf32lriscv")),
            _ => (debians.as_str(), None),
        };
        let prefix = settings.cross.as_deref().unwrap_or(usual);
        let mut linker = Command::new(format!("{prefix}ld"));
        linker.args(emulation);
        let objcopy = Command::new(format!("{prefix}objcopy"));
        Ok(Self { linker, objcopy })
    }
}

/// The member that holds all of plywise, as opposed to the compiler's helpers.
fn own_object(archive: &[u8]) -> Result<&[u8]> {
    let mut members = ArchiveFile::parse(archive)?.members().flatten();
    let ours = members.find(|member| member.name().starts_with(b"plywise_capi"));
    let ours = ours.context("cargo's archive has no object of plywise")?;
    Ok(ours.data(archive)?)
}

/// The functions that the header declares, leaving out its inline ones.
fn functions(header: &str) -> impl Iterator<Item = &str> {
    header.lines().filter_map(|line| {
        let results = ["plywise_status ", "uint32_t ", "const char *"];
        let declaration = results
            .iter()
            .find_map(|result| line.strip_prefix(result))?;
        Some(declaration.split_once('(')?.0)
    })
}

fn archive_of(object: Vec<u8>, kind: ArchiveKind) -> Result<Vec<u8>> {
    let member = NewArchiveMember::new(object, &DEFAULT_OBJECT_READER, "plywise.o".to_owned());
    let (mut archive, is_thin) = (Cursor::new(Vec::new()), false);
    write_archive_to_stream(&mut archive, &[member], kind, is_thin, None)?;
    Ok(archive.into_inner())
}
