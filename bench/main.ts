import { cpus } from "node:os";
import { measureColdMove } from "./measures/cold-move.ts";
import { measureColdStart } from "./measures/cold-start.ts";
import { measureGames } from "./measures/games.ts";
import { measureReplay } from "./measures/replay.ts";
import { measureLive } from "./measures/live.ts";
import { measureNotices } from "./measures/notices.ts";
import { measureServers } from "./measures/servers.ts";
import { measureStoredMatches } from "./measures/stored-matches.ts";
import { measureTournament } from "./measures/tournament.ts";
import { measureReads, measureUnits } from "./measures/units.ts";
import { installPeer } from "./peer/library.ts";
import { REPORTS } from "./reports.ts";
import { type Row, TABLE_HEAD, tableLine } from "./support/figures.ts";

const MEASURES: Record<string, () => Promise<Row[]>> = {
  replay: measureReplay,
  servers: measureServers,
  "cold-move": measureColdMove,
  units: measureUnits,
  "cold-start": measureColdStart,
  games: measureGames,
  "stored-matches": measureStoredMatches,
  reads: measureReads,
  notices: measureNotices,
  live: measureLive,
  tournament: measureTournament,
};

// It makes every new process read certificates, which would flatter the ratio of cold starts.
delete process.env.NODE_EXTRA_CA_CERTS;
// Nothing here may reach AWS, whatever the environment is set up for.
for (const name of Object.keys(process.env))
  if (name.startsWith("AWS_")) Reflect.deleteProperty(process.env, name);
Object.assign(process.env, {
  AWS_ACCESS_KEY_ID: "local",
  AWS_SECRET_ACCESS_KEY: "local",
  AWS_REGION: "us-east-1",
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
});

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const known = [...Object.keys(MEASURES), ...Object.keys(REPORTS)];
const unknown = wanted.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(", ")}.`);
  process.exit(2);
}

// Rows are printed as they come, so that a run which is cut short still shows what it measured.
if (wanted.some((name) => name in MEASURES)) {
  console.log(
    `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model ?? "?"}\n\n${TABLE_HEAD}`,
  );
}
for (const name of wanted) {
  if (["replay", "servers"].includes(name)) installPeer();
  for (const row of (await MEASURES[name]?.()) ?? []) console.log(tableLine(row));
  await REPORTS[name]?.();
}
process.exit();
