//! Pages also hold diagnostics, tags and properties, and any of those can be a secret. So only listed fields are stored.

use serde_json::Value;

/// Those of a `ResourceInfo`.
pub const RESOURCE: &str = "memory,vCores,resourceInformations,resourceInformation,name,value";
/// All that is kept of an application's diagnostics.
pub const DIAGNOSES: &[&str] = &["cannot accept submission"];

/// Removes, at every depth, the fields that none of the `lists` names. Commas part the names in a list.
pub fn only(mut value: Value, lists: &[&str]) -> Value {
    prune(&mut value, &|key| lists.iter().flat_map(|list| list.split(',')).any(|name| name == key));
    value
}

fn prune(value: &mut Value, is_kept: &dyn Fn(&str) -> bool) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| prune(item, is_kept)),
        Value::Object(fields) => {
            fields.retain(|key, _| is_kept(key));
            fields.values_mut().for_each(|field| prune(field, is_kept));
        }
        _ => {}
    }
}

/// Of free text, only those of the `phrases` that it holds.
pub fn phrases_in(text: &str, phrases: &[&str]) -> String {
    Vec::from_iter(phrases.iter().copied().filter(|phrase| text.contains(phrase))).join(" ")
}

/// Whether a name that a server gave can stand in an address or a file's name as it is.
pub fn is_plain(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "_-.".contains(letter);
    (1..200).contains(&name.len()) && !name.starts_with('.') && name.chars().all(is_plain)
}
