//! Interleaved calls on games of the judge's size and beyond. [`rust_api`](crate::rust_api) has the model.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::{
    generate::{games::FullSize, stretched},
    rust_api::{Operation, Script},
};

#[derive(Debug)]
pub struct Input(Script);

impl Arbitrary<'_> for Input {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let (capacities, operations, FullSize(cases)): (_, [Operation; 10], _) =
            stretched(bytes, 260)?;
        Ok(Self(Script::new(cases, capacities, &operations)))
    }
}

pub fn check(Input(script): Input) {
    script.run();
}
