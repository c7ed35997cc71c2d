import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { REQUIRE_BANNER } from "../../contract/require-banner.js";
import { required } from "../../domain/engine/outcome.ts";
import { dynamoStore } from "../../functions/adapters/dynamodb/store.ts";
import { currentSigner } from "../../functions/use-cases/signing/signing-keys.ts";
import { wirePorts } from "../../functions/wiring.ts";
import { bundleFunctions } from "../../infra/bundles.ts";
import { httpEventOf } from "../../local/gateway.ts";
import { nextMove, signUpMany, startMatch, USUAL_PARTS } from "../support/club.ts";
import { type Tables, withTables } from "../support/dynamodb.ts";
import { inRounds, ratioRow, type Row, spread } from "../support/figures.ts";
import { ROOT, scratchFolder } from "../support/root.ts";

const BASELINE = `
  import { DynamoDBClient, GetItemCommand } from "@aws-sdk/client-dynamodb";
  const client = new DynamoDBClient({});
  export async function handler() {
    await client.send(new GetItemCommand({ TableName: process.env.RECORDS_TABLE, Key: { pk: { S: "x" }, sk: { S: "x" } } }));
    return { statusCode: 200 };
  }`;

/** Does what Lambda's runtime does, and prints the time since the process began. */
const RUNTIME = `
  const { handler } = await import(process.argv[2]);
  const { statusCode, body } = await handler(JSON.parse(process.argv[3]), {});
  if (statusCode !== 200) throw new Error(body);
  console.log("\\n" + performance.now());
  process.exit();`;

/** Bundled as the stack bundles ours. */
async function bundleBaseline(outfile: string): Promise<string> {
  await build({
    stdin: { contents: BASELINE, resolveDir: ROOT },
    outfile,
    bundle: true,
    minify: true,
    platform: "node",
    format: "esm",
    mainFields: ["module", "main"],
    banner: { js: REQUIRE_BANNER },
  });
  return outfile;
}

async function measure(tables: Tables): Promise<Row[]> {
  const folder = scratchFolder();
  const [runtime, api] = [join(folder, "runtime.mjs"), join(bundleFunctions(["api"], []), "api/index.mjs")];
  const baseline = await bundleBaseline(join(folder, "baseline.mjs"));
  writeFileSync(runtime, RUNTIME);
  const env = {
    ...process.env,
    AWS_ENDPOINT_URL: tables.endpoint,
    LOG_TABLE: tables.logTable,
    RECORDS_TABLE: tables.recordsTable,
    INSTALLATION: "bench",
    PUBLIC_URL: USUAL_PARTS.site.publicUrl,
    RATE_LIMIT: "on",
    PRIVATE_TARGETS: "off",
    NOTICE_QUEUE_URL: tables.endpoint,
    DOWNLOAD_BUCKET: "unused",
    DOWNLOAD_ORIGIN: tables.endpoint,
  };
  async function firstReply(bundle: string, event: object = {}): Promise<number> {
    const { stdout } = await promisify(execFile)(process.execPath, [runtime, bundle, JSON.stringify(event)], {
      env,
    });
    return Number(stdout.trim().split("\n").at(-1));
  }

  const ports = wirePorts({
    ...USUAL_PARTS,
    ...dynamoStore({ ...tables, now: Date.now }),
    notices: { send: async () => undefined },
  });
  const players = await signUpMany(ports, 2);
  // The first signing key is drawn now, so that no measured move has to store it.
  await currentSigner(ports);
  async function firstMove(game: string): Promise<number> {
    const loaded = await startMatch(ports, players, { game });
    const { player, place, ...answer } = nextMove(loaded, (decision) => decision.default);
    const { token } = required(
      players.find(({ id }) => id === player),
      "player",
    );
    const event = httpEventOf({
      method: "POST",
      target: `/v1/matches/${loaded.match.id}/actions`,
      headers: { authorization: `Bearer ${token}` },
      body: Buffer.from(JSON.stringify(answer)),
      sourceIp: "192.0.2.1",
    });
    return firstReply(api, event);
  }

  const samples = await inRounds(
    { rounds: 21, warmUp: 3 },
    {
      baseline: () => firstReply(baseline),
      move: () => firstMove("bespin-brag"),
      swccg: () => firstMove("swccg"),
    },
  );
  const against = `one DynamoDB call: ${spread(samples.baseline, " ms")}`;
  const row = (measure: string, ours: number[], target: { atMost: number }): Row =>
    ratioRow({ measure, ours: spread(ours, " ms"), against }, ours, samples.baseline, target);
  return [
    row("Cold start of the API bundle, to a move", samples.move, { atMost: 1.5 }),
    row("… to a Star Wars CCG move, which also loads its whole pool", samples.swccg, { atMost: 2 }),
  ];
}

export const measureColdStart = (): Promise<Row[]> => withTables(measure);
