import { writeFileSync } from "node:fs";
import {
  CreateQueueCommand,
  ReceiveMessageCommand,
  SendMessageCommand,
  SQSClient,
} from "@aws-sdk/client-sqs";
import { expect, onTestFinished, test, vi } from "vitest";
import { verifyExport } from "../../contract/audit/verify.ts";
import { BUILT_IN_GAMES } from "../../domain/games/built-in.ts";
import { streamHandler } from "../../functions/stream/handler.ts";
import { erase } from "../../local/operator/accounts.ts";
import { backUp, importFile, rebuild, redrive } from "../../local/operator/data.ts";
import { matches, status } from "../../local/operator/status.ts";
import { createDynamoStore, dynamoEndpoint } from "../support/dynamodb-local.ts";
import { MOTO_SET_UP_MS, startMoto } from "../support/moto.ts";
import { scratchFolder } from "../support/server-process.ts";
import { DAY } from "../support/service.ts";
import { folderService, foundClub, kindsOf, logOf, scratchFile, seenBy } from "./club.ts";

/** The AWS SDK takes every refusal for clock skew, and retries it, when its clock is far from the server's. */
const clubOfToday = () => foundClub(Date.now());

/** The handlers on fresh tables. `stream` wakes them for every commit, as DynamoDB's stream would after an import. */
async function deployment() {
  vi.stubEnv("AWS_ENDPOINT_URL", dynamoEndpoint());
  onTestFinished(() => void vi.unstubAllEnvs());
  const { store, logTable, recordsTable } = await createDynamoStore(() => Date.now());
  const service = folderService(undefined, { ports: store });
  async function stream() {
    const Records = (await logOf(store)).map(({ match, version }) => ({
      eventName: "INSERT",
      dynamodb: { Keys: { match: { S: match }, version: { N: String(version) } } },
    }));
    expect(await streamHandler(service.ports)({ Records })).toEqual({ batchItemFailures: [] });
  }
  return { ...service, stream, target: { logTable, recordsTable } };
}

test("a club moves to DynamoDB in the middle of a game, and back", async () => {
  const { service: home, players, running } = await clubOfToday();
  const [there, back] = [scratchFile(), scratchFile()];
  const { receipt: first } = await home.read(players[0], running.id);
  const { keys } = await home.ok(undefined, "GET", "/v1/keys");
  const before = await seenBy(home, players);
  await backUp(home, there);

  const cloud = await deployment();
  await cloud.pass(0);
  await importFile(cloud.target, there);
  await cloud.stream();
  await cloud.pass(0);
  expect(await logOf(cloud.ports)).toEqual(await logOf(home.ports));
  expect(await seenBy(cloud, players)).toEqual(before);
  expect(cloud.mails).toEqual([]);

  const table = cloud.tableOf(running.id, running.players);
  for (let moves = 0; moves < 5; moves++) await table.step();
  // The notice of this turn stays in a queue that the backup cannot read.
  await cloud.stream();
  const { player: next, match } = await table.onTurn();
  await backUp(cloud.target, back);
  vi.setSystemTime(Date.now() + DAY / 4);

  const data = scratchFolder();
  await importFile({ data }, back);
  const again = folderService(data);
  expect(await logOf(again.ports)).toEqual(await logOf(cloud.ports));
  await again.pass(0);
  expect(kindsOf(again.mails)).toEqual([`turn to ${next.email}`]);
  const { deadlines } = await again.read(next, running.id);
  expect(Date.parse(deadlines[0].at) - Date.parse(match.deadlines[0].at)).toBe(DAY / 4);

  await again.tableOf(running.id, running.players).playToEnd();
  const exported = await again.ok(next, "GET", `${running.path}/export`);
  const evidence = { trustedKeys: keys.map(({ key }) => key), receipts: [first, match.receipt] };
  expect(verifyExport(exported, { games: BUILT_IN_GAMES, ...evidence })).toMatchObject({
    verdict: "sound",
    origin: "trusted",
  });
});

test("a deployment that has drawn its own keys must be restarted with the backup's before it takes the rest", async () => {
  const { service: home } = await clubOfToday();
  const pushKey = await home.ok(undefined, "GET", "/v1/push-key");
  const file = scratchFile();
  await backUp(home, file);
  const cloud = await deployment();
  await cloud.ok(undefined, "GET", "/v1/push-key");

  await expect(importFile(cloud.target, file)).rejects.toThrow(/--keys-only.*Nothing was changed/);
  await importFile(cloud.target, file, { keysOnly: true });
  expect(await logOf(cloud.ports)).toEqual([]);
  expect(await cloud.anotherInstance().ok(undefined, "GET", "/v1/push-key")).toEqual(pushKey);
  expect(await importFile(cloud.target, file)).toMatchObject({ outcome: "imported" });
  await expect(backUp({ ...cloud.target, logTable: "missing" }, scratchFile())).rejects.toThrow(
    "Cannot read the table missing",
  );
});

test("on DynamoDB a rebuild keeps what players see, and a restore takes its journal from the newer table", async () => {
  const { service: home, players } = await clubOfToday();
  const file = scratchFile();
  await backUp(home, file);
  const [first, second] = [await deployment(), await deployment()];
  await importFile(first.target, file);
  expect(await rebuild(first.target, [])).toEqual({ matches: 3, failed: [], shortened: [] });
  expect(await seenBy(first, players)).toEqual(await seenBy(home, players));
  expect(await matches(first.target)).toEqual(await matches(home));

  await erase(first.target, players[2].id);
  const { applied } = await importFile(second.target, file, { newerTable: first.target.recordsTable });
  expect(applied).toEqual({ erased: 1 });
  expect(await second.storedRecords()).not.toContain(players[2].email);
});

test("a redrive moves SQS's dead letters to the queue", { timeout: MOTO_SET_UP_MS }, async () => {
  const [{ target }, moto] = await Promise.all([deployment(), startMoto()]);
  onTestFinished(moto.stop);
  vi.stubEnv("AWS_ENDPOINT_URL_SQS", moto.endpoint);
  const sqs = new SQSClient({ endpoint: moto.endpoint });
  const create = async (QueueName) => (await sqs.send(new CreateQueueCommand({ QueueName }))).QueueUrl;
  const [NoticeQueueUrl, NoticeDeadLetterQueueUrl] = [await create("notices"), await create("dead")];
  const bodies = Array.from({ length: 12 }, (_, id) => JSON.stringify({ id }));
  for (const MessageBody of bodies)
    await sqs.send(new SendMessageCommand({ QueueUrl: NoticeDeadLetterQueueUrl, MessageBody }));
  const outputs = scratchFile("outputs.json");
  const tables = { LogTable: target.logTable, RecordsTable: target.recordsTable };
  writeFileSync(
    outputs,
    JSON.stringify({ Turnpost: { ...tables, NoticeQueueUrl, NoticeDeadLetterQueueUrl } }),
  );

  await expect(redrive(target)).rejects.toThrow(/--dead-letter-queue/);
  expect((await status({ outputs })).queues).toEqual({ notices: 0, deadLetters: 12, held: 0 });
  expect(await redrive({ outputs })).toBe(12);
  const receive = () =>
    sqs.send(new ReceiveMessageCommand({ QueueUrl: NoticeQueueUrl, MaxNumberOfMessages: 10 }));
  const moved = [await receive(), await receive()].flatMap(({ Messages }) =>
    Messages.map(({ Body }) => Body),
  );
  expect(moved.sort()).toEqual(bodies.sort());
});
