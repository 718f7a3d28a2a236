//! The functions that take no object, against the header's text.

use std::ffi::CStr;

use plywise_ffi::*;

const HEADER: &str = include_str!("../../../capi/include/plywise.h");

fn defined(name: &str) -> u32 {
    let (_, rest) = HEADER
        .split_once(&format!("#define PLYWISE_{name} "))
        .unwrap();
    rest.lines().next().unwrap().parse().unwrap()
}

pub fn check_constants(choice: u8) {
    // They never change, so most runs leave them out.
    if choice > 21 {
        return;
    }
    assert_eq!(plywise_version(), defined("VERSION"));
    let capacities = [
        "POOL_MAX_NUMBER",
        "POOL_MAX_STEP",
        "POOL_TABLE_ENTRIES",
        "BALLS_MAX_TAKE",
        "BALLS_MAX_TAKES",
        "BALLS_TABLE_ROWS",
    ];
    let mix = |hash: u32, value| hash.wrapping_mul(16_777_619).wrapping_add(value);
    assert_eq!(
        plywise_layout(),
        capacities.map(defined).into_iter().fold(0, mix)
    );

    let text = unsafe { CStr::from_ptr(plywise_status_text(choice.into())) }
        .to_str()
        .unwrap();
    let is_commented = |line: &str| {
        line.contains(&format!(" {choice} ")) && line.ends_with(&format!("/* {text} */"))
    };
    assert_eq!(HEADER.lines().any(is_commented), choice <= 20, "{text}");
    assert_eq!(
        plywise_pool_table_size() as usize,
        size_of::<Object<PoolTable>>()
    );
}
