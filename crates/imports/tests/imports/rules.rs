//! The rules for imports. Each returns a message for every fault that it finds.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::parse::Crate;
use crate::resolve::Import;

/// The server's layers. Each may import only from those after it.
const LAYERS: [&str; 6] = ["app", "api", "features", "matches", "cluster", "base"];

/// For each module, the modules that it depends on, each with one import that shows it.
type Graph<'a> = BTreeMap<&'a [String], BTreeMap<&'a [String], &'a Import<'a>>>;

/// Sibling modules must not depend on each other in a circle, at any depth.
///
/// A module counts as one with all its descendants. It and they may use each other, as when
/// `game/*.rs` add methods to a type in `game.rs`. The crate root has no such freedom: what it
/// defines counts as one more sibling of its children.
pub fn cycles(krate: &Crate) -> Vec<String> {
    let imports = krate.imports();
    let mut graph = Graph::new();
    for import in &imports {
        let (from, to) = (import.from.as_slice(), import.to.as_slice());
        let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let (from, to) = match (from.get(..=shared), to.get(..=shared)) {
            (Some(from), Some(to)) => (from, to),
            (from, to) if shared == 0 => (from.unwrap_or_default(), to.unwrap_or_default()),
            _ => continue,
        };
        graph.entry(from).or_default().entry(to).or_insert(import);
    }
    let cycles = graph.keys().filter_map(|start| shortest_cycle(&graph, start));
    let describe = |mut steps: Vec<String>| {
        // Start at a fixed step, so that a cycle is reported once and not for each of its modules.
        let first = (0..steps.len()).min_by_key(|&index| &steps[index]).unwrap_or(0);
        steps.rotate_left(first);
        format!("An import cycle:\n  {}", steps.join("\n  "))
    };
    cycles.map(describe).collect::<BTreeSet<_>>().into_iter().collect()
}

fn shortest_cycle(graph: &Graph, start: &[String]) -> Option<Vec<String>> {
    let (mut queue, mut seen) = (VecDeque::from([(start, Vec::new())]), BTreeSet::new());
    while let Some((module, steps)) = queue.pop_front() {
        for (&next, import) in graph.get(module).into_iter().flatten() {
            let steps = [steps.clone(), vec![import.to_string()]].concat();
            if next == start {
                return Some(steps);
            }
            if seen.insert(next) {
                queue.push_back((next, steps));
            }
        }
    }
    None
}

/// All of the server is in a layer, imports point down, and features do not import each other.
pub fn layers(server: &Crate) -> Vec<String> {
    let layer =
        |path: &[String]| LAYERS.iter().position(|name| path.first().is_some_and(|it| it == name));
    let mut faults = BTreeSet::new();
    for (path, module) in &server.modules {
        let file = module.file.display();
        match path.as_slice() {
            [] => faults.extend(module.items.iter().map(|item| {
                format!("The crate root may only declare and re-export: {file} defines {item}")
            })),
            [name] if layer(path).is_none() => {
                faults
                    .insert(format!("A module in none of the layers {LAYERS:?}: {name} ({file})"));
            }
            _ => {}
        }
    }
    for import in server.imports() {
        let fault = match (import.from.as_slice(), import.to.as_slice()) {
            (from, to) if layer(to).is_some() && layer(to) < layer(from) => "An upward import",
            ([a, from, ..], [b, to, ..]) if a == "features" && a == b && from != to => {
                "One feature imports another"
            }
            _ => continue,
        };
        faults.insert(format!("{fault}: {import}"));
    }
    faults.into_iter().collect()
}
