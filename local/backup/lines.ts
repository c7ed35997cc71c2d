import { createReadStream } from "node:fs";
import { open, stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { required } from "../../domain/engine/outcome.ts";
import { MAX_LINE_CHARACTERS } from "./format.ts";

/** What is wrong with a file, in words that follow its name. */
export class Flaw extends Error {}

async function bytesOf(file: string): Promise<Readable> {
  if (!(await stat(file)).isFile())
    throw new Flaw("is not a plain file, which an import must read more than once");
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0).finally(() => handle.close());
  const raw = createReadStream(file);
  // An error of either stream reaches the reader through the last one.
  return buffer.toString("hex") === "1f8b" ? pipeline(raw, createGunzip(), () => undefined) : raw;
}

/** Trimmed and numbered from 1, without the empty ones. Compression, byte order mark and line ends do not matter. */
export async function* linesOf(file: string): AsyncIterable<{ text: string; number: number }> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let [rest, number] = ["", 0];
  for await (const chunk of (await bytesOf(file)) as AsyncIterable<Buffer>) {
    // Windows PowerShell writes UTF-16 when a file is unpacked through it.
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r\n|\n|\r(?!$)/);
    rest = required(lines.pop(), "last line");
    for (const line of lines) {
      number++;
      if (line.trim()) yield { text: line.trim(), number };
    }
    if (rest.length > MAX_LINE_CHARACTERS)
      throw new Flaw(`is no Turnpost backup: line ${number + 1} is longer than any of ours`);
  }
  if (rest.trim()) yield { text: rest.trim(), number: number + 1 };
}
