import { join } from "node:path";
import { defineConfig } from "vitest/config";

// The tests are outside tsconfig.json, so its paths do not apply to them.
const alias = [
  { find: /^#generated/, replacement: join(import.meta.dirname, "generated") },
  { find: /^#(?=games|features|lib)/, replacement: join(import.meta.dirname, "src/") },
];

export default defineConfig({
  resolve: { alias },
  test: { include: ["src/**/*.test.ts"], environment: "happy-dom" },
});
