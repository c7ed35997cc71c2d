import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually } from "../../support/server-process.ts";
import { club, failure } from "./command-line.ts";

test("an organiser runs a tournament, and an entrant checks it offline", async () => {
  const { server, member } = await club();
  const [lando, han, leia, lobot] = await Promise.all(["Lando", "Han", "Leia", "Lobot"].map(member));
  const [link, id, invite] = /http\S+\/(t\w+)\/(\w+)/.exec(
    await lando.ok("tournament", "new", "swccg", "Winter Cup", "--format", "knockout"),
  );
  expect(await han.ok("tournament", "enter", link, "--deck", "dark", "--deck", "light")).toContain(
    "Entered: Han.",
  );
  await server.ok(leia, "POST", `/v1/tournaments/${id}/entries`, { invite });
  await server.ok(lobot, "POST", `/v1/tournaments/${id}/entries`, { invite, reserve: true });
  expect(await han.turnpost("tournament", "start", "winter cup")).toMatchObject(
    failure(1, "Only the tournament's organiser"),
  );

  const [match] = (await lando.json("tournament", "start", "Winter Cup")).matches;
  const { players, waitingFor } = await server.read(lando, match.id);
  expect(
    await lando.ok("tournament", "add-time", match.id.slice(-4), players[waitingFor[0]].name, "2d"),
  ).toContain("2 days more");
  expect(await lando.ok("tournament", "substitute", match.id, "leia", "Lobot")).toContain(
    "seated Lobot as a substitute",
  );
  expect(await lando.ok("tournament", "forfeit", match.id, "Lobot")).toContain("Han won");
  await eventually(async () =>
    expect((await server.ok(han, "GET", `/v1/tournaments/${id}`)).status).toBe("finished"),
  );
  expect(await han.ok("tournament", "show", id)).toMatch(
    /Won by Han; forfeited by Leia, with Lobot for Leia[^]*1\. +1 +Han\n2\. +0 +Leia/,
  );

  const [, flags] = /verify cup.json (.*)/.exec(await han.ok("tournament", "export", id, "-o", "cup.json"));
  const report = await han.ok("verify", "cup.json", ...flags.split(" "));
  expect(report).toMatch(/^Sound\.[^]*which you were shown[^]*went into the draw[^]*substitute \(1\)/);
  const file = join(han.folder, "cup.json");
  writeFileSync(file, readFileSync(file, "utf8").replace(/"points": ?1\b/, '"points":2'));
  expect(await han.turnpost("verify", "cup.json")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Not sound"),
  });
});
