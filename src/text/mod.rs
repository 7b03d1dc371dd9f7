//! What the parsers and printers of all values share.

mod parse;
mod print;
mod scanner;

pub(crate) use parse::{Choices, Field, choices, clean, is_dash, is_joiner, is_name, number};
pub use parse::{NumberError, ParseError};
pub(crate) use print::{Buffer, push_number};
pub(crate) use scanner::Scanner;
