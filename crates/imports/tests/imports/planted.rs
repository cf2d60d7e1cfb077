//! Tests of the check itself, on small crates with faults planted in them.

use std::path::Path;

use crate::parse::Crate;
use crate::rules::{cycles, layers};

/// Makes a crate from files' names and texts. A file that is not listed is empty.
fn krate(files: &[(&str, &str)]) -> Crate {
    Crate::read(Path::new("lib.rs"), &|file| {
        let found = files.iter().find(|(name, _)| Path::new(name) == file);
        Some(found.map_or("", |(_, text)| text).to_owned())
    })
}

/// The cycles in a crate where `b` uses `a`, and `a` is the given text.
fn cycles_with(a: &str) -> Vec<String> {
    cycles(&krate(&[
        ("lib.rs", "mod a; mod b; pub use b::{B as Renamed, Made}; pub use b::*; pub use std::fs;"),
        ("a.rs", &format!("pub struct A; {a}")),
        ("b.rs", "pub struct B(crate::a::A); pub fn make() {} define!(Made);"),
    ]))
}

#[test]
fn a_cycle_is_reported_once_with_its_files_and_paths() {
    let report = "An import cycle:\n  a.rs uses crate::B (b.rs)\n  b.rs uses crate::a::A (a.rs)";
    assert_eq!(cycles_with("use crate::B;"), [report]);
}

#[test]
fn every_way_to_name_another_file_is_seen() {
    for a in [
        "use crate::{b::{self as other}};",
        "use super::b::*;",
        "pub use crate::b::B;",
        "use crate::Renamed;",
        "use crate::Made;",
        "use crate::*; fn f() { make() }",
        "fn f() { use crate::b::B; }",
        "fn f(_: Vec<self::super::B>) {}",
        "fn f() { println!(\"{:?}\", S { field: [crate::make()] }) }",
        "macro_rules! m { () => { $crate::b::make() } }",
        "#[route(body = crate::B)] fn f() {}",
        "mod inner { use super::super::B; }",
        "#[cfg(not(test))] use crate::B;",
    ] {
        assert_eq!(cycles_with(a).len(), 1, "{a}");
    }
}

#[test]
fn tests_comments_and_other_crates_are_not_imports() {
    for a in [
        "#[cfg(test)] mod tests { use crate::B; }",
        "#[cfg(all(test, unix))] use crate::B;",
        "impl A { #[cfg(test)] fn f(_: crate::B) {} }",
        "/** See [`crate::B`]. */ fn f() {}",
        "use other::b::B; use crate::fs;",
        "use crate::*; use other::B; fn f(b: B) { drop(b) }",
    ] {
        assert_eq!(cycles_with(a), [""; 0], "{a}");
    }
}

#[test]
fn a_module_and_its_children_may_use_each_other_but_siblings_may_not() {
    let family = |y| {
        cycles(&krate(&[
            ("lib.rs", "mod a;"),
            ("a.rs", "mod x; mod y; pub struct A(x::X, y::Y);"),
            ("a/x.rs", "use super::{A, y::Y}; pub struct X;"),
            ("a/y.rs", y),
        ]))
    };
    assert_eq!(family("use super::A;"), [""; 0]);
    assert_eq!(family("use super::x::X;").len(), 1);
}

#[test]
fn a_cycle_may_pass_through_different_files_of_a_module() {
    let krate = krate(&[
        ("lib.rs", "mod a; mod b; mod c;"),
        ("a.rs", "pub mod x; pub mod y;"),
        ("a/x.rs", "use crate::b::B;"),
        ("b.rs", "use crate::c::C;"),
        ("c.rs", "use crate::a::y::Y;"),
    ]);
    assert_eq!(cycles(&krate).len(), 1);
}

#[test]
fn what_the_crate_root_defines_is_part_of_a_cycle_only_if_the_root_uses_the_child() {
    let with_root = |root| {
        let root = format!("mod a; pub use a::A; {root}");
        cycles(&krate(&[("lib.rs", &root), ("a.rs", "pub struct A(crate::App);")]))
    };
    assert_eq!(with_root("struct App;"), [""; 0]);
    assert_eq!(with_root("struct App(Box<A>);").len(), 1);
}

#[test]
fn the_layers_are_enforced() {
    let faults = |file, text| {
        layers(&krate(&[
            (file, text),
            ("lib.rs", "mod api; mod features; mod base; pub use api::Router;"),
            ("api.rs", "pub use crate::base::Id; pub struct Router(crate::features::chat::Chat);"),
            ("features.rs", "pub mod chat; pub mod queue;"),
        ]))
    };
    assert_eq!(faults("features/chat.rs", "use crate::base::Id;"), [""; 0]);
    for (file, text, fault) in [
        ("base.rs", "use crate::Router;", "An upward import: base.rs uses crate::Router (api.rs)"),
        ("features/chat.rs", "use crate::api::Id;", "An upward import"),
        ("features/chat.rs", "use super::queue::Queue;", "One feature imports another"),
        ("lib.rs", "mod stray;", "A module in none of the layers"),
        ("lib.rs", "fn serve() {}", "The crate root may only"),
    ] {
        let faults = faults(file, text);
        assert!(matches!(&faults[..], [only] if only.starts_with(fault)), "{text}: {faults:?}");
    }
}
