//! Many interleaved calls on small games. `rust_api` has the model.
#![cfg_attr(fuzzing, no_main)]

use plywise_fuzz::{
    generate::games::{Games, Small},
    rust_api::{Capacities, Operation},
};

plywise_fuzz::target!(check, at_least 320);

fn check((capacities, operations, games): (Capacities, [Operation; 16], Games<Small>)) {
    games.run(capacities, &operations);
}
