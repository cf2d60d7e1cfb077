import { join } from "node:path";
import { defineConfig } from "vitest/config";

// The tests are outside tsconfig.json, so its paths do not apply to them.
const alias = [
  { find: /^#generated/, replacement: join(import.meta.dirname, "generated") },
  { find: /^#(?=games|features|lib)/, replacement: join(import.meta.dirname, "src/") },
];

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["src/**/*.test.ts"],
    environment: "happy-dom",
    // The catalogue's check parses every source file, which takes seconds on a busy machine.
    testTimeout: 60_000,
    // The storage that newer versions of Node.js have would hide that of happy-dom.
    execArgv: "localStorage" in globalThis ? ["--no-experimental-webstorage"] : [],
  },
});
