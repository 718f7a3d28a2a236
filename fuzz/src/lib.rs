//! What the fuzz targets do. Start reading at [`targets`].

pub mod c_api;
pub mod compare;
pub mod generate;
pub mod oracle;
pub mod replay;
pub mod report;
pub mod rust_api;
pub mod tally;
pub mod targets;
pub mod whole_text;
