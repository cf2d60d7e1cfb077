// Which modules share a file. Left alone, the bundler makes one for each set of pages that use a
// module, and a game then takes eighty requests, whose headers and poor compression add a third.

const BLOCKS = "games/blocks/BlocksPage.tsx";
const SAND = "games/sand/SandPage.tsx";
/** What only the falling games use, and so is kept from the other pages. */
const FOR_FALLING_GAMES =
  /src.(features.(solo|settings)|lib.(input|play|replay|graphics|lessons|share|runs))/;

/**
 * Whether the module whose path ends with `root` imports `id`, directly or not.
 * @param {string} id
 * @param {string} root
 * @param {import("rolldown").ChunkingContext} graph
 */
function isNeededBy(id, root, graph) {
  const users = new Set([id]);
  for (const user of users) {
    if (user.endsWith(root)) return true;
    for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return false;
}

/**
 * @param {string} name
 * @param {string[]} roots
 * @param {(id: string) => boolean} [test]
 */
function sharedBy(name, roots, test) {
  /** @type {import("rolldown").CodeSplittingNameFunction} */
  const nameOf = (id, graph) => (roots.every((root) => isNeededBy(id, root, graph)) ? name : null);
  return { name: nameOf, debugName: name, test };
}

/** A module goes in the first group that takes it, with all that it imports. */
export const codeSplitting = {
  groups: [
    sharedBy("shell", ["app/main.tsx"], (id) => !id.endsWith("app/main.tsx")),
    sharedBy("parts", [BLOCKS, SAND], (id) => !FOR_FALLING_GAMES.test(id)),
    sharedBy("solo", [BLOCKS, SAND]),
    sharedBy("blocks", [BLOCKS]),
    sharedBy("sand", [SAND]),
    sharedBy("listener", ["app/shell/ArcadeListener.tsx"]),
    { name: "icons", test: /lucide/, minShareCount: 2 },
  ],
};
