//! Turns the Fluent catalog into typed functions, so that a missing message or a wrong argument
//! fails the build, and an unused message is dead code.

use std::process::ExitCode;

use fluent_typed::{BuildOptions, FtlOutputOptions, LintLevel, build_from_locales_folder};

fn main() -> ExitCode {
    let out = std::env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    let options = BuildOptions::default()
        .with_locales_folder("src/language/locales")
        .with_output_file_path(&format!("{out}/catalog.rs"))
        .with_ftl_output(FtlOutputOptions::single_file(&format!("{out}/catalog.ftl")))
        .with_prefix("")
        .with_lint_level(LintLevel::Deny)
        .without_bidi_isolation()
        .without_format();
    build_from_locales_folder(options)
}
