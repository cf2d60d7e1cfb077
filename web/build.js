// Builds the site, and each game as a single file, into the folder given.

import { readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const STANDALONE_GAMES = ["blocks", "sandtris", "four"];

/** @param {string} site */
async function buildAll(site) {
  await build({ logLevel: "warn", build: { outDir: site, emptyOutDir: true } });
  const outDir = join(site, "export");
  const icon = await readFile("src/shared/ui/icon.svg", "base64");
  for (const game of STANDALONE_GAMES) {
    /** @param {string} html */
    const handler = (html) =>
      html
        .replace("/src/main.tsx", `/src/standalone/${game}.tsx`)
        .replace("/src/shared/ui/icon.svg", `data:image/svg+xml;base64,${icon}`);
    await build({
      mode: "standalone",
      logLevel: "error",
      plugins: [{ name: "entry", transformIndexHtml: { order: "pre", handler } }, viteSingleFile()],
      resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
      build: { outDir, emptyOutDir: false },
    });
    await rename(join(outDir, "index.html"), join(outDir, `${game}.html`));
  }
}

await buildAll(process.argv[2]);
