//! What `collect` needs to read the pages of Hadoop's REST APIs as the readers here do.

pub use super::records::id_numbers;
pub use super::resourcemanager::rest::Entry;
pub use super::stream::{integer, items, metered, objects_in, text};
