//! Follows each path, through re-exports and globs, to the module that defines what it names.

use std::fmt;
use std::path::Path;

use crate::parse::{Crate, Segments};

/// One module's use of another in the same crate.
pub struct Import<'a> {
    pub from: &'a Segments,
    pub to: Segments,
    file: &'a Path,
    written: &'a Segments,
    target_file: &'a Path,
}

impl fmt::Display for Import<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (file, target) = (self.file.display(), self.target_file.display());
        write!(out, "{file} uses {} ({target})", self.written.join("::"))
    }
}

enum Target {
    Module(Segments),
    ItemIn(Segments),
}

/// The lookups that are under way, each a module and a name. Globs can lead round in a circle.
type Pending<'a> = &'a [(&'a [String], &'a str)];

impl Crate {
    /// Every import between two files. The crate root's re-exports only publish, and are left out.
    pub fn imports(&self) -> Vec<Import<'_>> {
        let mut imports = Vec::new();
        for (from, module) in &self.modules {
            let exports = module.exports.iter().filter(|_| !from.is_empty());
            for written in module.paths.iter().chain(exports) {
                // `a::b::C` depends on `a::b` as well, even if `C` is defined elsewhere.
                for length in (1..=written.len()).rev() {
                    let to = match self.resolve(from, &written[..length], &[]) {
                        Some(Target::ItemIn(to)) => to,
                        // A lone name that matches a module's is a variable.
                        Some(Target::Module(to)) if !to.is_empty() && written.len() > 1 => to,
                        _ => continue,
                    };
                    let (file, target_file) = (&module.file, &self.modules[&to].file);
                    if file != target_file {
                        imports.push(Import { from, to, file, written, target_file });
                    }
                }
            }
        }
        imports
    }

    /// Returns `None` for a path that leads out of the crate, or names something local.
    fn resolve(&self, from: &[String], path: &[String], pending: Pending) -> Option<Target> {
        let mut module = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ => match self.look_up(&module, name, pending) {
                    Some(Target::Module(next)) => module = next,
                    Some(item) => return Some(item),
                    None if index == 0 || self.binds(&module, name) => return None,
                    // A macro must have defined it.
                    None => return Some(Target::ItemIn(module)),
                },
            }
        }
        Some(Target::Module(module))
    }

    fn look_up(&self, path: &[String], name: &str, pending: Pending) -> Option<Target> {
        let (module, child) = (&self.modules[path], [path, &[name.to_owned()]].concat());
        if self.modules.contains_key(&child) {
            return Some(Target::Module(child));
        }
        if module.items.contains(name) {
            return Some(Target::ItemIn(path.to_vec()));
        }
        if pending.contains(&(path, name)) {
            return None;
        }
        let pending = [pending, &[(path, name)]].concat();
        // A name that is bound outright hides the same name in a glob.
        let wanted = if self.binds(path, name) { name } else { "*" };
        let mut uses = module.uses.iter().filter(|(bound, _)| bound == wanted);
        uses.find_map(|(bound, used)| match self.resolve(path, used, &pending)? {
            Target::Module(source) if bound == "*" => self.look_up(&source, name, &pending),
            target => Some(target).filter(|_| bound != "*"),
        })
    }

    fn binds(&self, module: &[String], name: &str) -> bool {
        self.modules[module].uses.iter().any(|(bound, _)| bound == name)
    }
}
