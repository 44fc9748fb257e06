import { defineConfig } from "vitest/config";

// Generous, because these only catch a hang: no test measures time.
const TEST_TIMEOUT_MS = 120_000;
const INSTALL_TIMEOUT_MS = 300_000;

function project(name: string, folder: string, settings = {}) {
  return { extends: true as const, test: { name, include: [`${folder}/**/*.test.ts`], ...settings } };
}

export default defineConfig({
  test: {
    testTimeout: TEST_TIMEOUT_MS,
    hookTimeout: INSTALL_TIMEOUT_MS,
    projects: [
      project("node", "test", { exclude: ["test/browser/**", "test/playground/**", "test/package/**"] }),
      project("browser", "test/{browser,playground}"),
      project("package", "test/package", { globalSetup: "test/package/tarball.ts" }),
    ],
  },
});
