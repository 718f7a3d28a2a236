//! The capacities that `plywise.h` defines. The build script and the builder share this file.

#[derive(Clone, Copy)]
pub struct Capacity {
    /// The macro's name in the header, without `PLYWISE_`.
    pub name: &'static str,
    most: u32,
}

pub const CAPACITIES: [Capacity; 6] = [
    Capacity::up_to("POOL_MAX_NUMBER", 2_147_483_647),
    Capacity::up_to("POOL_MAX_STEP", 100_000_000),
    Capacity::up_to("POOL_TABLE_ENTRIES", 100_000_000),
    Capacity::up_to("BALLS_MAX_TAKE", 65_535),
    Capacity::up_to("BALLS_MAX_TAKES", 255),
    Capacity::up_to("BALLS_TABLE_ROWS", 1_000_000_000),
];

impl Capacity {
    const fn up_to(name: &'static str, most: u32) -> Self {
        Self { name, most }
    }

    /// Leading zeros are refused, because C would read them as octal.
    pub fn parse(self, text: &str) -> Result<u32, String> {
        let Self { name, most } = self;
        match text.parse::<u32>() {
            Ok(value) if (1..=most).contains(&value) && value.to_string() == text => Ok(value),
            _ => Err(format!(
                "{name} must be from 1 to {most}, as a decimal number without leading zeros, \
                 and is {text:?}"
            )),
        }
    }
}

/// What follows `#define PLYWISE_{name}`.
pub fn definition<'a>(header: &'a str, name: &str) -> &'a str {
    let prefix = format!("#define PLYWISE_{name} ");
    let found = header.lines().find_map(|line| line.strip_prefix(&prefix));
    found.unwrap_or_else(|| panic!("plywise.h lacks {prefix}"))
}
