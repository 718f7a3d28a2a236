//! The Rust target whose code links with a C compiler's, from that compiler's macros.
//!
//! A near miss may link and then trap, so whatever is not listed here is refused.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

const UNKNOWN: &str = "no Rust target is known for this compiler with these flags. If Rust has one \
    for your processor and system, set PLYWISE_RUST_TARGET to it. Otherwise use a header from \
    `plywise export`, which needs no library.";
const NEEDS_FLAGS: &str = "If -mcpu, -march or -mmcu is missing, or given to one target only, put \
    it in the flags of the whole project.";

/// The Rust target for each processor and system.
const HOSTED: [(&str, &str, &str); 16] = [
    ("x86_64", "linux", "x86_64-unknown-linux-gnu"),
    ("i686", "linux", "i686-unknown-linux-gnu"),
    ("aarch64", "linux", "aarch64-unknown-linux-gnu"),
    ("armv7hf", "linux", "armv7-unknown-linux-gnueabihf"),
    ("armv7", "linux", "armv7-unknown-linux-gnueabi"),
    ("armhf", "linux", "arm-unknown-linux-gnueabihf"),
    ("arm", "linux", "arm-unknown-linux-gnueabi"),
    ("riscv64gc", "linux", "riscv64gc-unknown-linux-gnu"),
    ("x86_64", "darwin", "x86_64-apple-darwin"),
    ("aarch64", "darwin", "aarch64-apple-darwin"),
    ("x86_64", "windows-gnu", "x86_64-pc-windows-gnu"),
    ("i686", "windows-gnu", "i686-pc-windows-gnu"),
    ("aarch64", "windows-gnu", "aarch64-pc-windows-gnullvm"),
    ("x86_64", "windows-msvc", "x86_64-pc-windows-msvc"),
    ("i686", "windows-msvc", "i686-pc-windows-msvc"),
    ("aarch64", "windows-msvc", "aarch64-pc-windows-msvc"),
];

/// The macros of `probe.c` that the compiler defines, with their values.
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
    let target = match system(macros) {
        Some(system) => hosted(macros, system, host),
        None if macros.is_big_endian() => None,
        None if macros.has("__AVR_ARCH__") => avr(macros),
        None if macros.value("__riscv_xlen") == Some("32") => riscv32(macros),
        None => cortex_m(macros),
    };
    match target {
        Some(target) => Ok(target),
        None if may_lack_flags(macros) => bail!("{UNKNOWN} {NEEDS_FLAGS}"),
        None => bail!(UNKNOWN),
    }
}

/// Whether this is what a cross compiler assumes when no flag names a processor.
fn may_lack_flags(macros: &Macros) -> bool {
    let is_any_avr = macros.has("__AVR_ARCH__") && !macros.has("__AVR_DEVICE_NAME__");
    let is_riscv64 = macros.value("__riscv_xlen") == Some("64");
    system(macros).is_none() && (macros.has("__ARM_ARCH_4T__") || is_riscv64 || is_any_avr)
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
    let &(_, architecture) = architectures.iter().find(|(name, _)| macros.has(name))?;
    match (architecture, macros.has("__ARM_PCS_VFP")) {
        (_, false) => Some(format!("{architecture}-none-eabi")),
        ("thumbv7em" | "thumbv8m.main", true) => Some(format!("{architecture}-none-eabihf")),
        _ => None,
    }
}

/// An extension that the processor lacks is no link error but a trap, so none may be assumed.
fn riscv32(macros: &Macros) -> Option<String> {
    let other_abis = ["__riscv_32e", "__riscv_abi_rve", "__riscv_float_abi_double"];
    if other_abis.iter().any(|name| macros.has(name)) {
        return None;
    }
    let has_m_and_c = macros.has("__riscv_div") && macros.has("__riscv_compressed");
    let extensions = match (macros.has("__riscv_float_abi_single"), has_m_and_c) {
        (false, false) => "i",
        (false, true) => "imc",
        (true, true) if macros.has("__riscv_atomic") => "imafc",
        (true, _) => return None,
    };
    Some(format!("riscv32{extensions}-unknown-none-elf"))
}

fn avr(macros: &Macros) -> Option<String> {
    (macros.value("__AVR_ARCH__") == Some("5")).then(|| "avr-none".to_owned())
}

/// Each system's macro, and its part of a Rust target. The first two are Linux with another ABI.
const SYSTEMS: [(&str, &str); 6] = [
    ("__ANDROID__", "android"),
    ("__OHOS__", "ohos"),
    ("__linux__", "linux"),
    ("__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__", "darwin"),
    ("__MINGW32__", "windows-gnu"),
    ("_MSC_VER", "windows-msvc"),
];
const PROCESSORS: [&str; 6] = ["x86_64", "i686", "aarch64", "armv7", "arm", "riscv64gc"];
/// Any processor or system that is in neither list. It can only be the host's.
const OTHER: &str = "other";

/// The compiler's operating system, or `None` on bare metal.
fn system(macros: &Macros) -> Option<&'static str> {
    let known = SYSTEMS.iter().find(|(name, _)| macros.has(name));
    known
        .map(|&(_, system)| system)
        .or(macros.has("__unix__").then_some(OTHER))
}

/// The host's own target where that fits, since no macro tells glibc from musl.
fn hosted(macros: &Macros, system: &str, host: &str) -> Option<String> {
    let processor = hosted_processor(macros)?;
    let hosts = |known: &[&'static str]| known.iter().copied().find(|part| host.contains(part));
    let hosts_processor = hosts(&PROCESSORS).unwrap_or(OTHER);
    let hosts_system = hosts(&SYSTEMS.map(|(_, system)| system)).unwrap_or(OTHER);
    if (processor, system) == (hosts_processor, hosts_system) {
        return Some(host.to_owned());
    }
    let float_abi = if macros.has("__ARM_PCS_VFP") {
        "hf"
    } else {
        ""
    };
    let processor = format!("{processor}{float_abi}");
    let row = HOSTED
        .iter()
        .find(|row| (row.0, row.1) == (&processor, system))?;
    Some(row.2.to_owned())
}

/// There is none for a known processor that lacks something which Rust's target assumes.
fn hosted_processor(macros: &Macros) -> Option<&'static str> {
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
        return Some(OTHER);
    };
    let gc = [
        "__riscv_div",
        "__riscv_atomic",
        "__riscv_compressed",
        "__riscv_float_abi_double",
    ];
    let has_enough = match processor {
        "arm" => {
            cortex_m(macros).is_none() && !matches!(macros.value("__ARM_ARCH"), Some("4" | "5"))
        }
        // No one macro means "an i686 or later", but every later processor has one of these.
        "i686" => ["__i686__", "__athlon__", "__SSE__", "_M_IX86"]
            .iter()
            .any(|name| macros.has(name)),
        "riscv64gc" => gc.iter().all(|name| macros.has(name)),
        _ => true,
    };
    let pointers = macros.value("__SIZEOF_POINTER__").unwrap_or(pointer_bytes);
    (has_enough && pointers == pointer_bytes && !macros.is_big_endian()).then_some(processor)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PC: &str = "x86_64-unknown-linux-gnu";
    const MAC: &str = "aarch64-apple-darwin";
    const WINDOWS: &str = "x86_64-pc-windows-msvc";

    /// The target for macros written as `NAME` or `NAME=VALUE`, or else the refusal's last advice.
    fn chosen(macros: &str, host: &str) -> String {
        let macros = macros.split_whitespace().map(|definition| {
            let (name, value) = definition.split_once('=').unwrap_or((definition, "1"));
            (name.to_owned(), value.to_owned())
        });
        let chosen = choose(&Macros(macros.collect()), host);
        let text = chosen.unwrap_or_else(|advice| advice.to_string());
        text.replace(&format!("{UNKNOWN} "), "")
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
            ("__arm__ __ARM_ARCH_7M__ __BYTE_ORDER__=4321", UNKNOWN),
            ("__arm__ __ARM_ARCH_7M__ __ARM_PCS_VFP", UNKNOWN),
            ("__arm__ __ARM_ARCH_4T__", NEEDS_FLAGS),
            ("__arm__ __ARM_ARCH_7A__", UNKNOWN),
            ("__arm__ __ARM_ARCH=7", UNKNOWN),
            ("__riscv_xlen=32 __riscv_div __riscv_compressed __riscv_abi_rve", UNKNOWN),
            ("__riscv_xlen=32", "riscv32i-unknown-none-elf"),
            ("__riscv_xlen=32 __riscv_div", "riscv32i-unknown-none-elf"),
            ("__riscv_xlen=32 __riscv_compressed", "riscv32i-unknown-none-elf"),
            ("__riscv_xlen=32 __riscv_div __riscv_compressed", "riscv32imc-unknown-none-elf"),
            ("__riscv_xlen=32 __riscv_div __riscv_compressed __riscv_atomic __riscv_float_abi_single", "riscv32imafc-unknown-none-elf"),
            ("__riscv_xlen=32 __riscv_div __riscv_float_abi_single", UNKNOWN),
            ("__riscv_xlen=32 __riscv_div __riscv_compressed __riscv_float_abi_single", UNKNOWN),
            ("__riscv_xlen=32 __riscv_div __riscv_compressed __riscv_float_abi_double", UNKNOWN),
            ("__riscv_xlen=32 __riscv_compressed __riscv_32e", UNKNOWN),
            ("__riscv_xlen=32 __BYTE_ORDER__=4321", UNKNOWN),
            ("__riscv_xlen=64", NEEDS_FLAGS),
            ("__AVR_ARCH__=5 __AVR_DEVICE_NAME__=atmega328p", "avr-none"),
            ("__AVR_ARCH__=25 __AVR_DEVICE_NAME__=attiny13", UNKNOWN),
            ("__AVR_ARCH__=6 __AVR_DEVICE_NAME__=atmega2560", UNKNOWN),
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
            ("__x86_64__ __linux__ __SIZEOF_POINTER__=4", PC, UNKNOWN),
            ("__i386__ __i686__ __linux__ __unix__", PC, "i686-unknown-linux-gnu"),
            ("__i386__ __SSE__ __linux__ __unix__", PC, "i686-unknown-linux-gnu"),
            ("__i386__ __linux__ __unix__", "i686-unknown-linux-gnu", UNKNOWN),
            ("__aarch64__ __linux__ __unix__", PC, "aarch64-unknown-linux-gnu"),
            ("__aarch64__ __linux__ __BYTE_ORDER__=4321", PC, UNKNOWN),
            ("__aarch64__", PC, UNKNOWN),
            ("__arm__ __ARM_ARCH_7A__ __ARM_PCS_VFP __linux__", PC, "armv7-unknown-linux-gnueabihf"),
            ("__arm__ __linux__", PC, "arm-unknown-linux-gnueabi"),
            ("__arm__ __ARM_ARCH=5 __linux__", PC, UNKNOWN),
            ("__arm__ __ARM_ARCH_7M__ __linux__", PC, UNKNOWN),
            ("__arm__ __ARM_ARCH_7A__ __MINGW32__", PC, UNKNOWN),
            ("__aarch64__ __ANDROID__ __linux__", PC, UNKNOWN),
            ("__x86_64__ __ANDROID__ __linux__", PC, UNKNOWN),
            ("__aarch64__ __OHOS__ __linux__", PC, UNKNOWN),
            ("__aarch64__ __ANDROID__ __linux__", "aarch64-linux-android", "aarch64-linux-android"),
            ("__riscv_xlen=64 __riscv_div __riscv_atomic __riscv_compressed __riscv_float_abi_double __linux__", PC, "riscv64gc-unknown-linux-gnu"),
            ("__riscv_xlen=64 __riscv_div __riscv_atomic __linux__", PC, UNKNOWN),
            ("__riscv_xlen=32 __SIZEOF_POINTER__=4 __linux__", PC, UNKNOWN),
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
