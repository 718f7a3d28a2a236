//! Many interleaved calls on small games. [`rust_api`](crate::rust_api) has the model.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::{
    generate::{games::Small, stretched},
    rust_api::{Operation, Script},
};

#[derive(Debug)]
pub struct Input(Script);

impl Arbitrary<'_> for Input {
    fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
        let (capacities, operations, Small(cases)): (_, [Operation; 16], _) =
            stretched(bytes, 320)?;
        Ok(Self(Script::new(cases, capacities, &operations)))
    }
}

pub fn check(Input(script): Input) {
    script.run();
}
