//! Interleaved C calls on several objects, some with a bad argument. `c_api` has the model.
#![cfg_attr(fuzzing, no_main)]

use plywise_fuzz::{
    c_api::{Balls, Operation, Pool, check_constants, run},
    generate::games::Cases,
};

plywise_fuzz::target!(check, at_least 360);

fn check((variants, operations, cases): ([u8; 2], [Operation; 24], Cases)) {
    check_constants(variants[0]);
    match cases {
        Cases::Pool {
            cases: [first, twin, _],
            ..
        } => run([first, twin].map(Pool::new), variants, &operations),
        Cases::Balls([first, twin, _]) => run(
            [first.case, twin.case].map(Balls::new),
            variants,
            &operations,
        ),
    }
}
