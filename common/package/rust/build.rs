//! Builds the library for the target, and asks the same C compiler how large its structs are there.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const VARIANTS: [&str; 6] = ["aes128", "aes128ctr", "aes192ctr", "aes256ctr", "aes128ctrbs", "aes128ctrbs_masked"];

fn main() {
    let root = Path::new("../../..");
    assert!(
        root.join("common/include/allaes.h").exists(),
        "allaes's C is not beside the crate: depend on the whole repository, by `git` or `path`"
    );
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let compiler = compiler();
    fs::write(out.join("layouts.rs"), layouts(compiler.clone(), &out)).expect("OUT_DIR is writable");

    let arch = root.join("common/arch");
    let mut folders = vec![root.join("common/lib"), arch.clone()];
    folders.extend(entries(&arch).filter(|path| path.is_dir()));
    let variants = VARIANTS.map(|name| root.join(name));

    let mut library = compiler;
    library.file("src/movable.c").files(with_extension(&folders, "c"));
    if !library.get_compiler().is_like_msvc() {
        library.files(with_extension(&folders, "S")).files(with_extension(&variants, "S"));
    }
    library.compile("allaes");

    let others = [root.join("common/include"), "src/movable.c".into(), "src/layouts.c".into()];
    for path in folders.iter().chain(&variants).chain(&others) {
        println!("cargo::rerun-if-changed={}", path.display());
    }
}

fn compiler() -> cc::Build {
    let has_feature = |name: &str| env::var_os(format!("CARGO_FEATURE_{name}")).is_some();
    let mut build = cc::Build::new();
    build.force_frame_pointer(false).flag_if_supported("-ffreestanding");

    // Optimised in every Cargo profile: these are the levels at which speed and constant time are checked.
    match ["TINY", "SMALL"].into_iter().find(|profile| has_feature(profile)) {
        Some(profile) => build.define(&format!("ALLAES_PROFILE_{profile}"), None).opt_level_str("s"),
        None => build.opt_level(2),
    };
    if has_feature("PORTABLE") {
        build.define("ALLAES_PORTABLE", None);
    }
    // An M7 shares its target with the M4.
    if env::var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.contains("target-cpu=cortex-m7")) {
        build.define("ALLAES_CORTEX_M7", None);
    }
    build
}

/// An opaque Rust type for each record that `src/layouts.c` leaves in its object file. Nothing has to run on the target.
fn layouts(mut compiler: cc::Build, out: &Path) -> String {
    compiler.out_dir(out.join("layouts")).flag_if_supported("-fno-lto");
    let object = fs::read(&compiler.file("src/layouts.c").compile_intermediates()[0]).expect("cc wrote the object");
    let mut rust = String::new();
    for record in String::from_utf8_lossy(&object).split("<layout ").skip(1) {
        let fields: Vec<_> = record.split(['\0', '>']).filter(|field| !field.is_empty()).take(3).collect();
        let number = |field: &str| field.parse::<usize>().expect("a record holds two numbers");
        let (name, size, align) = (fields[0], number(fields[1]), number(fields[2]));
        writeln!(rust, "#[derive(Clone, Copy)] #[repr(C, align({align}))]").unwrap();
        writeln!(rust, "pub struct {name}([core::mem::MaybeUninit<u8>; {size}]);").unwrap();
    }
    if rust.contains("_table_key") {
        println!("cargo::rustc-cfg=has_table_engine");
    }
    rust
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let listing = fs::read_dir(folder).and_then(|listing| listing.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = listing.unwrap_or_else(|error| panic!("cannot list {}: {error}", folder.display()));
    paths.sort();
    paths.into_iter()
}

fn with_extension(folders: &[PathBuf], extension: &str) -> Vec<PathBuf> {
    let files = folders.iter().flat_map(|folder| entries(folder));
    files.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}
