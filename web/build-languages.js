// Builds each translation as one script, which sets the texts before the page's own code runs.

import { createHash } from "node:crypto";
import { readdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "vite";

const TEXT = resolve("src/lib/text");

/**
 * @param {string} folder
 * @returns {Promise<{ code: string, texts: Record<string, unknown> }>}
 */
async function bundle(folder) {
  const files = (await readdir(folder)).filter((name) => /^\w+\.ts$/.test(name));
  const source = files.map((name) => `export * from ${JSON.stringify(join(folder, name))};`);
  const entry = join(folder, "all-texts");
  const [{ output }] = await build({
    logLevel: "warn",
    publicDir: false,
    plugins: [
      {
        name: "all-texts",
        resolveId: (id) => (id === entry ? id : null),
        load: (id) => (id === entry ? source.join("\n") : null),
      },
    ],
    build: { write: false, lib: { entry, name: "plummetText", formats: ["iife"] } },
  });
  const [{ code }] = output;
  return { code, texts: runInNewContext(`${code}; plummetText`) };
}

/**
 * The path of each message that `english` has and `other` lacks, or has in another form.
 * @param {unknown} english
 * @param {unknown} other
 * @param {string} path
 * @returns {string[]}
 */
export function missingFrom(english, other, path) {
  if (typeof english !== typeof other || (other === "" && english !== "")) return [path];
  if (typeof english !== "object" || english === null) return [];
  return Object.entries(english).flatMap(([key, it]) =>
    missingFrom(it, other[key], `${path}.${key}`),
  );
}

/**
 * Throws if a translation lacks a message.
 * @param {string} assets
 */
export async function buildLanguages(assets) {
  const english = Object.entries((await bundle(TEXT)).texts).filter(([name]) =>
    name.endsWith("Text"),
  );
  const folders = (await readdir(TEXT, { withFileTypes: true })).filter((it) => it.isDirectory());
  for (const { name: tag } of folders) {
    const { code, texts } = await bundle(join(TEXT, tag));
    const missing = english.flatMap(([name, area]) => missingFrom(area, texts[name], name));
    if (missing.length > 0) throw new Error(`src/lib/text/${tag} lacks ${missing.join(", ")}`);
    const hash = createHash("sha256").update(code).digest("hex").slice(0, 8);
    await writeFile(join(assets, `language.${tag}.${hash}.js`), code);
  }
}
