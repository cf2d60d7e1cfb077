// Builds the site, and each game as a single file, into the folder given.

import { createHash } from "node:crypto";
import { readdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { codeSplitting } from "./build-chunks.js";
import { buildCompressed } from "./build-compressed.js";
import { buildLanguages } from "./build-languages.js";

const ENTRIES = "src/app/standalone/games";

/** @param {string} site */
async function buildAll(site) {
  const rolldownOptions = { output: { codeSplitting } };
  await build({ logLevel: "warn", build: { outDir: site, emptyOutDir: true, rolldownOptions } });
  await buildLanguages(join(site, "assets"));
  await buildServiceWorker(site);
  const outDir = join(site, "export");
  const icon = await readFile("src/app/icon.svg", "base64");
  for (const entry of await readdir(ENTRIES)) {
    /** @param {string} html */
    const handler = (html) =>
      html
        .replace(/\s*<(base|link rel="(manifest|apple-touch-icon)").*/g, "")
        .replace("/src/app/main.tsx", `/${ENTRIES}/${entry}`)
        .replace("/src/app/icon.svg", `data:image/svg+xml;base64,${icon}`);
    await build({
      mode: "standalone",
      publicDir: false,
      logLevel: "error",
      plugins: [{ name: "entry", transformIndexHtml: { order: "pre", handler } }, viteSingleFile()],
      resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
      build: { outDir, emptyOutDir: false },
    });
    await rename(join(outDir, "index.html"), join(outDir, entry.replace(".tsx", ".html")));
  }
  await buildCompressed(site);
}

/**
 * Names the site's files to the service worker, so that it changes whenever one of them does.
 * @param {string} site
 */
async function buildServiceWorker(site) {
  const assets = (await readdir(join(site, "assets"))).sort();
  // A player fetches no language but their own.
  const shared = assets.filter((name) => !name.startsWith("language."));
  const files = ["./", ...shared.map((name) => `assets/${name}`)];
  const page = await readFile(join(site, "index.html"));
  const name = createHash("sha256").update(page).update(String(assets)).digest("hex").slice(0, 16);
  const entry = "src/app/offline/service-worker.ts";
  await build({
    logLevel: "warn",
    publicDir: false,
    define: { RELEASE: JSON.stringify({ name, files }) },
    build: {
      outDir: site,
      emptyOutDir: false,
      lib: { entry, name: "worker", formats: ["iife"], fileName: () => "sw.js" },
    },
  });
}

await buildAll(process.argv[2]);
