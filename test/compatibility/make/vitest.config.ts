import { defineConfig } from "vitest/config";
import usual from "../../../vitest.config.ts";

// These scripts run under Vitest for the sake of the tests' services and their DynamoDB Local.
export default defineConfig({
  test: {
    execArgv: usual.test.execArgv,
    env: usual.test.env,
    testTimeout: 600_000,
    include: ["test/compatibility/make/add-edition.ts", "test/compatibility/upgrade/trial.ts"],
    globalSetup: "test/support/dynamodb-local-setup.ts",
  },
});
