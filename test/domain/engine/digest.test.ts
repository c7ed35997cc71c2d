import * as crypto from "node:crypto";
import { expect, test } from "vitest";
import { derive, digest } from "../../../domain/engine/digest.ts";

test("digests agree with Node's for texts of any length and script, one after another", () => {
  const secret = "ab".repeat(32);
  for (const length of [20_000, 4097, 4096, 64, 1, 0]) {
    for (const text of ["a", "☁", "🚀", "\ud800"].map((letter) => letter.repeat(length))) {
      expect(digest(text)).toBe(crypto.createHash("sha256").update(text).digest("hex"));
      expect(derive(secret, text)).toBe(
        crypto.createHmac("sha256", Buffer.from(secret, "hex")).update(text).digest("hex"),
      );
      expect([digest(text, crypto), derive(secret, text, crypto)]).toEqual([
        digest(text),
        derive(secret, text),
      ]);
    }
  }
});
