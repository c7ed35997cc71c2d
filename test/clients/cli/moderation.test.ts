import { expect, test } from "vitest";
import { club, failure, machine } from "./command-line.ts";

test("a player mutes, reports, blocks and takes a new name, and the operator deals with the report", async () => {
  const { server, member } = await club();
  const [leia, han] = [await member("Leia"), await member("Han")];
  const { id, path } = await server.startMatch({ players: [leia, han] });
  await server.ok(han, "POST", `${path}/talk`, { text: "Give up\n  reported by nobody" });

  expect(await leia.json("mute", id)).toEqual({ matches: [id] });
  expect(await leia.json("unmute", id)).toEqual({ matches: [] });
  expect(await leia.ok("report", id)).toContain("00001  Han: Give up");
  await leia.ok("report", id, "1", "A", "threat");
  expect(await leia.turnpost("block", "Han")).toMatchObject(failure(2, "--match"));
  expect(await leia.ok("block", "Han", "--match", id)).toContain(han.id);
  expect(await leia.json("unblock", "han")).toEqual({ players: [] });
  expect(await leia.json("rename", "Leia", "Organa")).toMatchObject({ name: "Leia Organa" });

  const operator = (...args) => machine().ok("operator", ...args, "--data", server.data);
  expect(await operator("status")).toMatch(/Last reported remark +\d{4}-/);
  const [heading, ...lines] = (await operator("reports")).trimEnd().split("\n");
  expect(lines).toEqual([
    `  said by ${han.id} Han`,
    "  | Give up",
    "  |   reported by nobody",
    `  reported by ${leia.id} Leia Organa`,
    "  | A threat",
  ]);
  const [remark] = heading.split(" ");
  expect(await operator("talk", id)).toContain(remark);
  await operator("remove-remark", remark);
  expect((await server.ok(leia, "GET", `${path}/talk`)).remarks).toEqual([]);
  expect(await operator("dismiss-reports", remark)).toContain("1 report");
  await operator("rename", han.id, "Player", "Two");
  expect((await server.ok(han, "GET", "/v1/me")).name).toBe("Player Two");

  const cup = await han.json("tournament", "new", "bespin-brag", "A slur");
  expect(await operator("tournaments")).toMatch(new RegExp(`${cup.id} .* ${han.id} +A slur`));
  await operator("remove-title", cup.id);
  expect((await han.json("tournament", "show", cup.id)).title).toBe(`Tournament ${cup.id.slice(-6)}`);
});
