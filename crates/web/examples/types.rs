//! Writes the page's types anew: `cargo run -p amazons-web --example types`.

fn main() -> std::io::Result<()> {
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/types/api.d.ts"), amazons_rooms::declarations())
}
