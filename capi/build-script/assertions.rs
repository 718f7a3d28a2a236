//! The header's structs and prototypes, as Rust that compiles only if it agrees with them.

use super::{CAPACITIES, definition, rust_name};

pub fn of(header: &str) -> String {
    let code = without_comments(header);
    let structs = code.split("typedef struct ").skip(1);
    let structs = structs.filter_map(|rest| rest.split_once('}')?.0.split_once(" {"));
    let (mut assertions, mut objects) = (Vec::new(), Vec::new());
    for (name, body) in structs {
        if let Some(arguments) = body.trim().strip_prefix("PLYWISE_OPAQUE_(") {
            objects.push(name);
            assertions.push(opaque_struct(
                header,
                name,
                arguments.trim_end_matches(");"),
            ));
        } else {
            assertions.push(plain_struct(name, body));
        }
    }
    let starts = ["\nplywise_status ", "\nuint32_t ", "\nconst char *"];
    for start in starts {
        for rest in code.split(start).skip(1) {
            let (declaration, _) = rest.split_once(");").unwrap_or_default();
            assertions.push(prototype(start, declaration, &objects));
        }
    }
    assertions.join("\n")
}

fn without_comments(header: &str) -> String {
    let pieces = header.split("*/");
    pieces
        .filter_map(|piece| piece.split("/*").next())
        .collect()
}

fn opaque_struct(header: &str, name: &str, arguments: &str) -> String {
    let [word, bytes, pointers] = arguments.split(',').collect::<Vec<_>>()[..] else {
        panic!("{name} does not have a word, bytes and pointers");
    };
    let (object, word) = (rust_name(name), rust_type(word, &[]));
    let bytes = rust_expression(header, bytes);
    format!(
        "const _: () = assert!(Object::<{object}>::fits::<{word}>({bytes}, {pointers}), \
         \"{name} in plywise.h is too small for its Rust type\");"
    )
}

/// C's arithmetic is Rust's too, but for suffixes, macros and `?:`.
fn rust_expression(header: &str, expression: &str) -> String {
    let mut expression = expression.to_owned();
    for name in ["TAKES_BYTES_", "PAIR_BYTES_"] {
        let mut body = definition(header, name).to_owned();
        if let Some((condition, arms)) = body.trim_matches(['(', ')']).split_once('?') {
            body = format!("(if {condition} {{ {} }})", arms.replace(':', "} else {"));
        }
        expression = expression.replace(&format!("PLYWISE_{name}"), &body);
    }
    for name in CAPACITIES.map(|capacity| capacity.name) {
        let constant = format!("(capacity::{name} as u64) ");
        expression = expression.replace(&format!("PLYWISE_{name} "), &constant);
    }
    expression.replace("UL", "")
}

/// Asserts that the Rust struct has the C struct's fields and types, at the offsets that C gives them.
fn plain_struct(name: &str, body: &str) -> String {
    let ours = rust_name(name);
    let (mut fields, mut names, mut offsets) = (String::new(), String::new(), String::new());
    for field in body.trim().split_terminator(';') {
        let (kind, field) = field.trim().split_once(' ').unwrap_or_default();
        let (field, kind) = match field.trim_end_matches(']').split_once('[') {
            Some((field, length)) => (field, format!("[{}; {length}]", rust_type(kind, &[]))),
            None => (field, rust_type(kind, &[])),
        };
        fields += &format!("{field}: {kind},");
        names += &format!("{field},");
        offsets += &format!(" && offset_of!(InC, {field}) == offset_of!({ours}, {field})");
    }
    format!(
        "const _: () = {{
            #[repr(C)] struct InC {{ {fields} }}
            let _ = |{ours} {{ {names} }}: {ours}| InC {{ {names} }};
            assert!(size_of::<InC>() == size_of::<{ours}>() {offsets}, \"{name} is laid out otherwise\");
        }};"
    )
}

fn prototype(result: &str, declaration: &str, objects: &[&str]) -> String {
    let (name, parameters) = declaration.split_once('(').unwrap_or_default();
    let types: Vec<_> = parameters
        .split(',')
        .filter(|&parameter| parameter != "void")
        .map(|parameter| parameter.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_'))
        .map(|kind| rust_type(kind, objects))
        .collect();
    let (types, result) = (types.join(", "), rust_type(result, objects));
    format!("const _: unsafe extern \"C\" fn({types}) -> {result} = {name};")
}

fn rust_type(kind: &str, objects: &[&str]) -> String {
    let kind = kind.trim();
    if let Some(target) = kind.strip_suffix('*') {
        return match target.strip_prefix("const ") {
            Some(target) => format!("*const {}", rust_type(target, objects)),
            None => format!("*mut {}", rust_type(target, objects)),
        };
    }
    match kind {
        "char" => "core::ffi::c_char".to_owned(),
        "plywise_status" => "i32".to_owned(),
        "plywise_outcome" => "i16".to_owned(),
        _ if objects.contains(&kind) => format!("Object<{}>", rust_name(kind)),
        _ if kind.starts_with("plywise_") => rust_name(kind),
        _ => kind
            .replace("uint", "u")
            .replace("int", "i")
            .replace("_t", ""),
    }
}
