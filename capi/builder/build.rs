//! Tells the builder its host, which it must know even where no `rustc` is on the path.

fn main() -> Result<(), std::env::VarError> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=HOST={}", std::env::var("TARGET")?);
    Ok(())
}
