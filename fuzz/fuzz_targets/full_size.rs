//! Interleaved calls on games of the judge's size and beyond. `rust_api` has the model.
#![cfg_attr(fuzzing, no_main)]

use plywise_fuzz::{
    generate::games::{FullSize, Games},
    rust_api::{Capacities, Operation},
};

plywise_fuzz::target!(check, at_least 260);

fn check((capacities, operations, games): (Capacities, [Operation; 10], Games<FullSize>)) {
    games.run(capacities, &operations);
}
