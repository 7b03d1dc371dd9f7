//! What the examples do alike on the command line: flags, errors and exit codes.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ContextValue};

use crate::escape;

/// Parses the flags and runs `main`. A closed pipe, as after `| head`, is a quiet success.
pub fn run<F: Parser>(main: impl FnOnce(F) -> anyhow::Result<()>) -> ExitCode {
    let flags = F::try_parse().unwrap_or_else(|error| with_escaped_input(error).exit());
    let Err(error) = main(flags) else {
        return ExitCode::SUCCESS;
    };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // There is nowhere left to report a failure to write this.
    let _ = writeln!(io::stderr(), "error: {error:#}");
    ExitCode::FAILURE
}

/// clap repeats a wrong flag or value as it was given.
fn with_escaped_input(mut error: clap::Error) -> clap::Error {
    for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue] {
        if let Some(ContextValue::String(text)) = error.get(kind) {
            error.insert(kind, ContextValue::String(escape::text(text, 60)));
        }
    }
    error.remove(ContextKind::Suggested);
    error
}
