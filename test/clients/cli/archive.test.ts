import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { everyoneMoves, leftWaiting } from "../../audit/club.ts";
import { eventually, scratchFolder } from "../../support/server-process.ts";
import { club, failure, machine } from "./command-line.ts";

test("players find ended matches and each other's records, and save their own data", async () => {
  const { server, member } = await club();
  const [leia, han] = [await member("Leia"), await member("Han")];
  const friendly = await leia.json("new", "bespin-brag", "--public", "--unrated");
  await server.ok(han, "POST", `/v1/matches/${friendly.id}/seats`, {});
  const rated = await server.startMatch({ players: [leia, han], visibility: "public" });
  for (const table of [server.tableOf(friendly.id, [leia, han]), rated]) {
    await everyoneMoves(table);
    await server.ok(han, "POST", `${table.path}/resignation`, {});
  }
  await eventually(async () => {
    expect((await server.ok(han, "GET", "/v1/archive")).matches).toHaveLength(2);
    expect((await server.ok(han, "GET", `/v1/players/${leia.id}`)).ratings).toHaveLength(1);
  });

  const first = await han.ok("archive", "bespin-brag", "--limit", "1");
  expect(first).toMatch(new RegExp(`${rated.id} +bespin-brag +\\S+ +finished +Leia \\(1\\), Han \\(2\\)`));
  const [, after] = /--after (\S+)/.exec(first);
  expect(await han.ok("archive", "--after", after)).toMatch(new RegExp(`${friendly.id} .* unrated`));
  expect(await han.turnpost("archive", "--player", "Luke")).toMatchObject(
    failure(2, "names no rated player"),
  );
  expect(await han.turnpost("archive", "chss")).toMatchObject(failure(1, "There is no game"));
  expect(await han.ok("player", "leia")).toMatch(
    /^Leia, p\w+\nbespin-brag: rated \S+ won 1, drawn 0, lost 0/,
  );

  await han.ok("my-data", "mine.json");
  const file = join(han.folder, "mine.json");
  expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({
    account: { id: han.id },
    matches: [{}, {}],
  });
  expect(statSync(file).mode & 0o077).toBe(0);
});

test("a win is claimed after 14 days, and not before", async () => {
  const data = scratchFolder();
  const { id, waiting } = await leftWaiting(data);
  const { server } = await club([], data);
  const { turnpost, ok } = machine({ TURNPOST_SERVER: server.url, TURNPOST_TOKEN: waiting.token });
  const fresh = await server.startMatch({ players: [waiting, await server.signUp()] });
  while ((await fresh.onTurn()).seat === 0) await fresh.step();
  expect((await turnpost("claim", fresh.id)).stderr).toContain("has 14 days to move");

  expect(await ok("claim", id)).toContain("The match is over");
  const { seat, result } = await server.read(waiting, id);
  expect(result.ranking).toContainEqual(expect.objectContaining({ seat, place: 1 }));
});
