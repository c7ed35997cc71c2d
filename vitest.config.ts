import { availableParallelism } from "node:os";
import { sortBy } from "es-toolkit";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const NEEDS_DYNAMODB = "test/**/*.dynamodb.test.ts";
const NEEDS_BROWSER = "test/**/*.browser.test.ts";
const SIMULATES = "test/simulation/{seeds,planted-bugs}.test.ts";
const REPLACES_A_MODULE = "test/local/start-stop.test.ts";
const APART = [NEEDS_DYNAMODB, NEEDS_BROWSER, SIMULATES, REPLACES_A_MODULE];

/** These folders and files start other programs, or take over three seconds in all. Every other file is quick. */
const SLOW = [
  "test/{aws,compatibility,faults,infra,kit,local,operations,package,simulation,support}/**/*.test.ts",
  "test/clients/{api/openapi,api/retries,cli/*,web/serving}.test.ts",
  "test/audit/{cli,folders,ratings,tampering}.test.ts",
  "test/channels/mail-failures.test.ts",
  "test/domain/engine/kit/*trial.test.ts",
  "test/domain/games/bespin-brag/{orders-and-figures,properties,secrets}.test.ts",
  "test/domain/games/swccg/{card-sets,whole-games}.test.ts",
  "test/domain/games/swccg/cards/{premiere,a-new-hope}/*.test.ts",
  "test/domain/match/decide.test.ts",
  "test/examples/chess.test.ts",
  "test/functions/adapters/sqlite/database.test.ts",
  "test/functions/api/whole-game.test.ts",
  "test/functions/use-cases/{bots,broken-match,catch-up,hosting,moderation,orders,snapshots,weeks}.test.ts",
  "test/import-rules.test.ts",
  "test/live/{client,server}.test.ts",
  "test/mail/{labels,moves,typed}.test.ts",
  "test/tournaments/export.test.ts",
  "test/manual/walk-throughs.test.ts",
  "test/**/{imap,smtp}.test.ts",
];

/** A long file that started last would leave the other cores idle, and a fresh clone has no timings to go by. */
const FIRST = [/package\/install/, /aws\/stack/, /simulation|replays/, /browser/, /whole-games|cli\/playing/];

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rankOf = ({ moduleId, project }: TestSpecification) => {
      const rank = FIRST.findIndex((pattern) => pattern.test(moduleId));
      return rank >= 0 ? rank : FIRST.length + Number(project.name === "quick");
    };
    return sortBy(await super.sort(files), [rankOf]);
  }
}

export default defineConfig({
  test: {
    // Many tests wait for a server or a browser, and on two cores the default would be a single worker.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    sequence: { sequencer: LongestFirst },
    // Games make much short-lived garbage, and Node 20 leaves little room for it.
    execArgv: ["--max-semi-space-size=64"],
    setupFiles: "test/support/fresh-start.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // No test can use the developer's AWS account, or go looking for one.
    env: {
      AWS_ACCESS_KEY_ID: "dummy",
      AWS_SECRET_ACCESS_KEY: "dummy",
      AWS_SESSION_TOKEN: "",
      AWS_PROFILE: "",
      AWS_REGION: "us-east-1",
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
    },
    // A project's global set-up runs only when one of its files is selected.
    projects: [
      // Loading the service takes longer than most files do, so a worker loads it only once where it can.
      {
        extends: true,
        test: { name: "quick", include: ["test/**/*.test.ts"], exclude: [...SLOW, ...APART], isolate: false },
      },
      { extends: true, test: { name: "slow", include: SLOW, exclude: APART, isolate: false } },
      {
        extends: true,
        test: { name: "simulation", include: [SIMULATES], globalSetup: "test/simulation/runtime-setup.ts" },
      },
      { extends: true, test: { name: "isolated", include: [REPLACES_A_MODULE] } },
      {
        extends: true,
        test: {
          name: "dynamodb",
          include: [NEEDS_DYNAMODB],
          globalSetup: "test/support/dynamodb-local-setup.ts",
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: [NEEDS_BROWSER],
          globalSetup: "test/support/browser-setup.ts",
          isolate: false,
          // A browser is many times slower on a machine that is busy with other tests.
          testTimeout: 400_000,
        },
      },
    ],
  },
});
