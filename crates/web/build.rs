//! Has the crate built again when a file is added to the page. Cargo notices only changes to those that it has seen.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
