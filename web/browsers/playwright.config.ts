import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

// Playwright only runs these tests. It cannot drive a browser that it has not patched.
export default defineConfig(tests, { testDir: ".", outputDir: "../test-results", workers: 1 });
