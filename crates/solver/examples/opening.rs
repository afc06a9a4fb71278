//! Writes the shipped opening layers of the paper game: `cargo run --release -p amazons-solver --example opening`.

fn main() -> std::io::Result<()> {
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/data/opening.bin"), amazons_solver::generate_opening())
}
