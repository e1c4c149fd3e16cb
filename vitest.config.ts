import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

// Keeps wrangler off the network and out of the real home folder.
Object.assign(process.env, {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  X_LOCAL_EXPLORER: "false",
  XDG_CONFIG_HOME: `${import.meta.dirname}/.wrangler/home`,
  WRANGLER_LOG_PATH: `${import.meta.dirname}/.wrangler/logs`,
  WRANGLER_REGISTRY_PATH: `${import.meta.dirname}/.wrangler/registry`,
});

const timeouts = { testTimeout: 90_000, hookTimeout: 90_000 };

/** The end-to-end tests spend long waiting, so they start first, and the others fill the gaps. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(moduleId.includes("/e2e/"));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    globalSetup: "test/support/setup.ts",
    // More than two cores can use, because many tests wait on a timeout or another process.
    maxWorkers: 4,
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        test: {
          name: "node",
          include: ["test/*.test.ts", "test/{shared,worker,cli,e2e}/**/*.test.ts"],
          isolate: false,
          ...timeouts,
        },
      },
      {
        plugins: [
          cloudflareTest({
            remoteBindings: false,
            miniflare: { bindings: { JOIN_CODE: "" } },
            wrangler: { configPath: "./wrangler.toml" },
          }),
        ],
        test: { name: "workerd", include: ["test/workerd/*.test.ts"], ...timeouts },
      },
      { test: { name: "browser", include: ["test/browser/*.test.ts"], ...timeouts } },
    ],
  },
});
