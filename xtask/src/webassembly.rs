//! The controller's builds as WebAssembly, each checked against the oldest browser that loads it.

use std::{env, fs, path::Path, process::Command};

use wasmparser::{Validator, WasmFeatures};

use crate::{Files, Result};

const TARGET: &str = "wasm32-unknown-unknown";

/// What Safari 15.0 runs. It claims reference types too, but wasm-bindgen's table of references fails there:
/// <https://github.com/wasm-bindgen/wasm-bindgen/issues/4227>.
const SAFARI_15: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::BULK_MEMORY)
    .union(WasmFeatures::MULTI_VALUE)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::SIGN_EXTENSION);

/// The instructions that a build may use.
struct InstructionSet {
    /// How rustc is asked for them.
    target_feature: &'static str,
    allowed: WasmFeatures,
}

const PLAIN: InstructionSet = InstructionSet { target_feature: "-reference-types", allowed: SAFARI_15 };

const SIMD: InstructionSet =
    InstructionSet { target_feature: "-reference-types,+simd128", allowed: SAFARI_15.union(WasmFeatures::SIMD) };

/// One way to build `amazons-wasm`.
pub struct Build {
    /// What the scripts in `site/` call it.
    pub name: &'static str,
    cargo_features: &'static str,
    instructions: InstructionSet,
}

/// The builds that the site ships.
pub const BUILDS: [Build; 3] = [
    Build { name: "play", cargo_features: "", instructions: PLAIN },
    Build { name: "play-simd", cargo_features: "", instructions: SIMD },
    Build { name: "print", cargo_features: "print", instructions: PLAIN },
];

impl Build {
    /// Makes the module and the script that loads it.
    pub fn compile(&self, root: &Path) -> Result<Files> {
        // In a shared folder the builds would overwrite each other's module, and all be linked again every time.
        let folder = root.join("target/wasm-build").join(self.name);
        self.run_cargo(root, &folder)?;
        let script = format!("{}-wasm.js", self.name);
        let module = format!("{}-wasm_bg.wasm", self.name);
        let bound = folder.join("bound");
        wasm_bindgen_cli_support::Bindgen::new()
            .input_path(folder.join(TARGET).join("wasm/amazons_wasm.wasm"))
            .out_name(&format!("{}-wasm", self.name))
            .web(true)?
            .omit_default_module_path(false)
            .generate(&bound)?;
        let mut files = Files::new();
        for name in [&script, &module] {
            files.insert(name.clone(), fs::read(bound.join(name))?);
        }
        self.instructions.check(&files[&module]).map_err(|error| format!("{module} is beyond the floor: {error}"))?;
        Ok(files)
    }

    fn run_cargo(&self, root: &Path, folder: &Path) -> Result {
        let flags =
            format!(r#"target.{TARGET}.rustflags=["-C","target-feature={}"]"#, self.instructions.target_feature);
        let status = cargo()
            .current_dir(root)
            // These would replace the flags below.
            .env_remove("RUSTFLAGS")
            .env_remove("CARGO_ENCODED_RUSTFLAGS")
            .args(["build", "--package", "amazons-wasm", "--profile", "wasm", "--target", TARGET])
            .args(["--features", self.cargo_features, "--config", &flags])
            .arg("--target-dir")
            .arg(folder)
            .status()?;
        if !status.success() {
            return Err(format!("the WebAssembly build failed; is the target there? rustup target add {TARGET}").into());
        }
        Ok(())
    }
}

impl InstructionSet {
    fn check(&self, module: &[u8]) -> wasmparser::Result<()> {
        Validator::new_with_features(self.allowed).validate_all(module).map(drop)
    }
}

/// `WASM_CARGO` names another toolchain's cargo, for machines whose own has no WebAssembly target.
fn cargo() -> Command {
    let Some(other) = env::var_os("WASM_CARGO") else { return Command::new("cargo") };
    let mut cargo = Command::new(&other);
    cargo.env("RUSTC", Path::new(&other).with_file_name("rustc"));
    cargo
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A module whose only content is the type of a function with one parameter.
    fn module_with_parameter(value_type: u8) -> Vec<u8> {
        [b"\0asm\x01\0\0\0".as_slice(), &[1, 5, 1, 0x60, 1, value_type, 0]].concat()
    }

    #[test]
    fn plain_builds_have_neither_vectors_nor_references() {
        const I32: u8 = 0x7f;
        const V128: u8 = 0x7b;
        const EXTERNREF: u8 = 0x6f;
        assert!(PLAIN.check(&module_with_parameter(I32)).is_ok());
        assert!(PLAIN.check(&module_with_parameter(V128)).is_err());
        assert!(PLAIN.check(&module_with_parameter(EXTERNREF)).is_err());
        assert!(SIMD.check(&module_with_parameter(V128)).is_ok());
    }
}
