//! The Rust target whose code links with a C compiler's, from that compiler's macros.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};

const NEEDS_FLAGS: &str = "these flags name no processor that Rust has a target for. Put -mcpu, \
    -march or -mmcu in CMAKE_C_FLAGS, or set PLYWISE_RUST_TARGET. On any other processor, use a \
    header from `plywise export`.";
const NO_TARGET: &str = "Rust has no target for this processor and ABI. Use a header from \
    `plywise export`, which needs no library.";
const UNKNOWN: &str = "no Rust target is known for this compiler. Set PLYWISE_RUST_TARGET if there \
    is one, or else use a header from `plywise export`.";

/// Those of `probe.c` that the compiler defines, with their values.
pub struct Macros(pub BTreeMap<String, String>);

impl Macros {
    fn value(&self, name: &str) -> Option<&str> {
        let probe = include_str!("probe.c");
        debug_assert!(probe.contains(&format!("({name})")), "probe.c lacks {name}");
        self.0.get(name).map(String::as_str)
    }

    fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    fn is_big_endian(&self) -> bool {
        self.value("__BYTE_ORDER__") == Some("4321")
    }
}

pub fn choose(macros: &Macros, host: &str) -> Result<String> {
    let target = if let Some(target) = cortex_m(macros) {
        little_endian(macros, target)
    } else if macros.value("__riscv_xlen") == Some("32") {
        riscv32(macros).and_then(|target| little_endian(macros, target))
    } else if macros.has("__AVR_ARCH__") {
        avr(macros)
    } else {
        hosted(macros, host)
    };
    target.map_err(|advice| anyhow!(advice))
}

type Choice = Result<String, &'static str>;

fn little_endian(macros: &Macros, target: String) -> Choice {
    if macros.is_big_endian() {
        return Err(NO_TARGET);
    }
    Ok(target)
}

fn cortex_m(macros: &Macros) -> Option<String> {
    let architectures = [
        ("__ARM_ARCH_6M__", "thumbv6m"),
        ("__ARM_ARCH_7M__", "thumbv7m"),
        ("__ARM_ARCH_7EM__", "thumbv7em"),
        ("__ARM_ARCH_8M_BASE__", "thumbv8m.base"),
        ("__ARM_ARCH_8M_MAIN__", "thumbv8m.main"),
        ("__ARM_ARCH_8_1M_MAIN__", "thumbv8m.main"),
    ];
    let (_, architecture) = architectures.iter().find(|(name, _)| macros.has(name))?;
    Some(format!("{architecture}-none-{}", arm_abi(macros)))
}

fn arm_abi(macros: &Macros) -> &'static str {
    match macros.has("__ARM_PCS_VFP") {
        true => "eabihf",
        false => "eabi",
    }
}

/// An extension that the processor lacks is no link error but a trap, so none may be assumed.
fn riscv32(macros: &Macros) -> Choice {
    let has_m_and_c = macros.has("__riscv_div") && macros.has("__riscv_compressed");
    let extensions = if macros.has("__riscv_32e") || macros.has("__riscv_float_abi_double") {
        return Err(NO_TARGET);
    } else if !macros.has("__riscv_float_abi_single") {
        if has_m_and_c { "imc" } else { "i" }
    } else if has_m_and_c && macros.has("__riscv_atomic") {
        "imafc"
    } else {
        return Err(NO_TARGET);
    };
    Ok(format!("riscv32{extensions}-unknown-none-elf"))
}

fn avr(macros: &Macros) -> Choice {
    match macros.value("__AVR_ARCH__") {
        Some("5") => Ok("avr-none".to_owned()),
        _ if macros.has("__AVR_DEVICE_NAME__") => Err(NO_TARGET),
        _ => Err(NEEDS_FLAGS),
    }
}

/// The host's own target where that fits, since no macro tells glibc from musl.
fn hosted(macros: &Macros, host: &str) -> Choice {
    let processor = hosted_processor(macros)?;
    let (vendor, system) = if macros.has("__linux__") {
        ("unknown", "linux")
    } else if macros.has("__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__") {
        ("apple", "darwin")
    } else if macros.has("__MINGW32__") {
        ("pc", "windows-gnu")
    } else if macros.has("_MSC_VER") {
        ("pc", "windows-msvc")
    } else if macros.has("__unix__") {
        (OTHER, OTHER)
    } else if matches!(processor, "arm" | "armv7" | "riscv64gc") {
        return Err(NEEDS_FLAGS);
    } else {
        return Err(UNKNOWN);
    };

    let is_hosts_processor = host_part(host, &PROCESSORS) == processor;
    if is_hosts_processor && host_part(host, &SYSTEMS) == system {
        return Ok(host.to_owned());
    }
    let library = match (processor, system) {
        (OTHER, _) | (_, OTHER) => return Err(UNKNOWN),
        ("arm" | "armv7", "linux") => format!("-gnu{}", arm_abi(macros)),
        (_, "linux") => "-gnu".to_owned(),
        ("aarch64", "windows-gnu") => "llvm".to_owned(),
        _ => String::new(),
    };
    Ok(format!("{processor}-{vendor}-{system}{library}"))
}

const PROCESSORS: [&str; 6] = ["x86_64", "i686", "aarch64", "armv7", "arm", "riscv64gc"];
const SYSTEMS: [&str; 4] = ["linux", "darwin", "windows-gnu", "windows-msvc"];
/// Any processor or system that is in neither list. It can only be the host's.
const OTHER: &str = "other";

fn host_part(host: &str, known: &[&'static str]) -> &'static str {
    let found = known.iter().find(|part| host.contains(**part));
    found.copied().unwrap_or(OTHER)
}

fn hosted_processor(macros: &Macros) -> Result<&'static str, &'static str> {
    let processors = [
        ("__x86_64__", "x86_64", "8"),
        ("_M_X64", "x86_64", "8"),
        ("__i386__", "i686", "4"),
        ("_M_IX86", "i686", "4"),
        ("__aarch64__", "aarch64", "8"),
        ("_M_ARM64", "aarch64", "8"),
        ("__ARM_ARCH_7A__", "armv7", "4"),
        ("__arm__", "arm", "4"),
        ("__riscv_xlen", "riscv64gc", "8"),
    ];
    let Some(&(_, processor, pointer_bytes)) = processors.iter().find(|row| macros.has(row.0))
    else {
        return Ok(OTHER);
    };
    let pointers = macros.value("__SIZEOF_POINTER__");
    if macros.is_big_endian() || pointers.is_some_and(|bytes| bytes != pointer_bytes) {
        return Err(NO_TARGET);
    }
    Ok(processor)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PC: &str = "x86_64-unknown-linux-gnu";
    const MAC: &str = "aarch64-apple-darwin";
    const WINDOWS: &str = "x86_64-pc-windows-msvc";

    /// For macros written as `NAME` or `NAME=VALUE`. It is the target, or else the advice.
    fn chosen(macros: &str, host: &str) -> String {
        let macros = macros.split_whitespace().map(|definition| {
            let (name, value) = definition.split_once('=').unwrap_or((definition, "1"));
            (name.to_owned(), value.to_owned())
        });
        choose(&Macros(macros.collect()), host).unwrap_or_else(|advice| advice.to_string())
    }

    #[test]
    #[rustfmt::skip]
    fn a_microcontroller_has_the_same_target_on_every_host() {
        for (macros, expected) in [
            ("__arm__ __ARM_ARCH_6M__", "thumbv6m-none-eabi"),
            ("__arm__ __ARM_ARCH_7M__", "thumbv7m-none-eabi"),
            ("__arm__ __ARM_ARCH_7EM__", "thumbv7em-none-eabi"),
            ("__arm__ __ARM_ARCH_7EM__ __ARM_PCS_VFP", "thumbv7em-none-eabihf"),
            ("__arm__ __ARM_ARCH_8M_BASE__", "thumbv8m.base-none-eabi"),
            ("__arm__ __ARM_ARCH_8M_MAIN__", "thumbv8m.main-none-eabi"),
            ("__arm__ __ARM_ARCH_8_1M_MAIN__ __ARM_PCS_VFP", "thumbv8m.main-none-eabihf"),
            ("__arm__ __ARM_ARCH_7M__ __BYTE_ORDER__=4321", NO_TARGET),
            ("__arm__", NEEDS_FLAGS),
            ("__riscv_xlen=32", "riscv32i-unknown-none-elf"),
            ("__riscv_xlen=32 __riscv_div", "riscv32i-unknown-none-elf"),
            ("__riscv_xlen=32 __riscv_compressed", "riscv32i-unknown-none-elf"),
            ("__riscv_xlen=32 __riscv_div __riscv_compressed", "riscv32imc-unknown-none-elf"),
            ("__riscv_xlen=32 __riscv_div __riscv_compressed __riscv_atomic __riscv_float_abi_single", "riscv32imafc-unknown-none-elf"),
            ("__riscv_xlen=32 __riscv_div __riscv_float_abi_single", NO_TARGET),
            ("__riscv_xlen=32 __riscv_div __riscv_compressed __riscv_float_abi_single", NO_TARGET),
            ("__riscv_xlen=32 __riscv_div __riscv_compressed __riscv_float_abi_double", NO_TARGET),
            ("__riscv_xlen=32 __riscv_compressed __riscv_32e", NO_TARGET),
            ("__riscv_xlen=32 __BYTE_ORDER__=4321", NO_TARGET),
            ("__riscv_xlen=64", NEEDS_FLAGS),
            ("__AVR_ARCH__=5 __AVR_DEVICE_NAME__=atmega328p", "avr-none"),
            ("__AVR_ARCH__=25 __AVR_DEVICE_NAME__=attiny13", NO_TARGET),
            ("__AVR_ARCH__=6 __AVR_DEVICE_NAME__=atmega2560", NO_TARGET),
            ("__AVR_ARCH__=2", NEEDS_FLAGS),
            ("", UNKNOWN),
        ] {
            for host in [PC, MAC, WINDOWS] {
                assert_eq!(chosen(macros, host), expected, "{macros} on {host}");
            }
        }
    }

    #[test]
    #[rustfmt::skip]
    fn a_compiler_for_a_system_gets_the_host_only_if_it_is_the_hosts() {
        for (macros, host, expected) in [
            ("__x86_64__ __linux__ __unix__", PC, PC),
            ("__x86_64__ __linux__ __unix__", "x86_64-unknown-linux-musl", "x86_64-unknown-linux-musl"),
            ("__x86_64__ __linux__ __unix__", MAC, PC),
            ("__x86_64__ __linux__ __SIZEOF_POINTER__=4", PC, NO_TARGET),
            ("__i386__ __linux__ __unix__", PC, "i686-unknown-linux-gnu"),
            ("__aarch64__ __linux__ __unix__", PC, "aarch64-unknown-linux-gnu"),
            ("__aarch64__ __linux__ __BYTE_ORDER__=4321", PC, NO_TARGET),
            ("__aarch64__", PC, UNKNOWN),
            ("__arm__ __ARM_ARCH_7A__ __ARM_PCS_VFP __linux__", PC, "armv7-unknown-linux-gnueabihf"),
            ("__arm__ __linux__", PC, "arm-unknown-linux-gnueabi"),
            ("__riscv_xlen=64 __linux__", PC, "riscv64gc-unknown-linux-gnu"),
            ("__linux__ __unix__ __BYTE_ORDER__=4321", "s390x-unknown-linux-gnu", "s390x-unknown-linux-gnu"),
            ("__linux__ __unix__", PC, UNKNOWN),
            ("__x86_64__ __unix__", "x86_64-unknown-freebsd", "x86_64-unknown-freebsd"),
            ("__x86_64__ __unix__", PC, UNKNOWN),
            ("__aarch64__ __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__", MAC, MAC),
            ("__x86_64__ __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__", MAC, "x86_64-apple-darwin"),
            ("_M_X64 _MSC_VER", WINDOWS, WINDOWS),
            ("_M_IX86 _MSC_VER", WINDOWS, "i686-pc-windows-msvc"),
            ("__x86_64__ __MINGW32__", WINDOWS, "x86_64-pc-windows-gnu"),
            ("__x86_64__ __MINGW32__", PC, "x86_64-pc-windows-gnu"),
            ("__aarch64__ __MINGW32__", WINDOWS, "aarch64-pc-windows-gnullvm"),
        ] {
            assert_eq!(chosen(macros, host), expected, "{macros} on {host}");
        }
    }
}
