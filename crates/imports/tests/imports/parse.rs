//! Reads a crate's modules: what each defines, and every path that it mentions outside its tests.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, Meta, UseTree, Visibility};

/// The segments of a path. A module's path is from the crate root, which is the empty path.
pub type Segments = Vec<String>;
type ReadFile<'a> = &'a dyn Fn(&Path) -> Option<String>;

#[derive(Default)]
pub struct Crate {
    pub modules: BTreeMap<Segments, Module>,
}

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    /// The names of the items that it defines, other than modules.
    pub items: BTreeSet<String>,
    /// The names that its `use` items bind, each with its path. A glob binds `*`.
    pub uses: Vec<(String, Segments)>,
    /// The paths in its `pub use` items.
    pub exports: BTreeSet<Segments>,
    /// Every other path in it.
    pub paths: BTreeSet<Segments>,
}

impl Crate {
    pub fn read(root: &Path, read: ReadFile) -> Crate {
        let mut krate = Crate::default();
        krate.add_file(Vec::new(), &[root.to_owned()], &root.with_file_name(""), read);
        krate
    }

    /// Adds the first of `candidates` that exists. Its children's files are in `folder`.
    fn add_file(&mut self, path: Segments, candidates: &[PathBuf], folder: &Path, read: ReadFile) {
        let found = candidates.iter().find_map(|file| Some((file, read(file)?)));
        let (file, text) = found.unwrap_or_else(|| panic!("cannot read any of {candidates:?}"));
        let parsed = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file:?}: {error}"));
        self.add(path, file, &parsed.items, folder, read);
    }

    fn add(&mut self, path: Segments, file: &Path, items: &[Item], folder: &Path, read: ReadFile) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items {
            let (attributes, name) = attributes_and_name(item);
            if is_test_only(attributes) {
                continue;
            }
            let Item::Mod(child) = item else {
                module.items.extend(name.map(Ident::to_string));
                module.visit_item(item);
                continue;
            };
            let name = child.ident.to_string();
            let (folder, path) = (folder.join(&name), [path.clone(), vec![name]].concat());
            let candidates = [folder.with_extension("rs"), folder.join("mod.rs")];
            match &child.content {
                Some((_, items)) => self.add(path, file, items, &folder, read),
                None => self.add_file(path, &candidates, &folder, read),
            }
        }
        self.modules.insert(path, module);
    }
}

impl Module {
    fn add_use(&mut self, mut path: Segments, tree: &UseTree, is_export: bool) {
        let (last, alias) = match tree {
            UseTree::Path(tree) => {
                path.push(tree.ident.to_string());
                return self.add_use(path, &tree.tree, is_export);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.add_use(path.clone(), it, is_export));
            }
            UseTree::Name(tree) => (Some(&tree.ident), None),
            UseTree::Rename(tree) => (Some(&tree.ident), Some(tree.rename.to_string())),
            UseTree::Glob(_) => (None, Some("*".to_owned())),
        };
        path.extend(last.filter(|&name| name != "self").map(Ident::to_string));
        self.uses.extend(alias.or(path.last().cloned()).map(|name| (name, path.clone())));
        if is_export { &mut self.exports } else { &mut self.paths }.insert(path);
    }

    /// Macros and attributes hold bare tokens, in which a path is any names joined by `::`.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut is_continued) = (Vec::new(), false);
        for token in tokens {
            match token {
                TokenTree::Ident(name) => {
                    if !is_continued {
                        self.paths.insert(std::mem::take(&mut path));
                    }
                    path.push(name.to_string());
                    is_continued = false;
                }
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    is_continued |= mark.spacing() == Spacing::Joint;
                }
                TokenTree::Group(group) => {
                    self.add_tokens(group.stream());
                    is_continued = false;
                }
                _ => is_continued = false,
            }
        }
        self.paths.insert(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.insert(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.add_tokens(tokens.clone());
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_test_only(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    /// The path in `pub(in crate::a)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn attributes_and_name(item: &Item) -> (&[Attribute], Option<&Ident>) {
    match item {
        Item::Const(it) => (&it.attrs, Some(&it.ident)),
        Item::Enum(it) => (&it.attrs, Some(&it.ident)),
        Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
        Item::Impl(it) => (&it.attrs, None),
        Item::Macro(it) => (&it.attrs, it.ident.as_ref()),
        Item::Mod(it) => (&it.attrs, None),
        Item::Static(it) => (&it.attrs, Some(&it.ident)),
        Item::Struct(it) => (&it.attrs, Some(&it.ident)),
        Item::Trait(it) => (&it.attrs, Some(&it.ident)),
        Item::Type(it) => (&it.attrs, Some(&it.ident)),
        Item::Use(it) => (&it.attrs, None),
        _ => (&[], None),
    }
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let Meta::List(list) = &attribute.meta else { return false };
        let condition = list.tokens.to_string().replace(' ', "");
        list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all(test,"))
    })
}
