import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PutObjectCommand, type S3Client } from "@aws-sdk/client-s3";
import { s3Bucket } from "../adapters/s3/bucket.ts";
import { cachingOf, contentTypeOf, FILES_BY_PATH } from "../api/web-files.ts";
import type { Applied, Change } from "./resources.ts";

/** Earlier versions' assets stay, for the tabs that are still open on them. */
async function upload(client: S3Client, Bucket: string, folder: string): Promise<void> {
  async function put(Key: string, name: string, ContentEncoding?: "gzip"): Promise<void> {
    const bytes = await readFile(join(folder, name));
    const Body = ContentEncoding ? gzipSync(bytes) : bytes;
    const headers = { ContentType: contentTypeOf(name), CacheControl: cachingOf(name), ContentEncoding };
    await client.send(new PutObjectCommand({ Bucket, Key, Body, ...headers }));
  }
  // Every browser takes gzip, and this way nobody can ask for four times the bytes at the operator's expense.
  const assets = await readdir(join(folder, "assets"));
  await Promise.all(assets.map((file) => put(`assets/${file}`, `assets/${file}`, "gzip")));
  // Pages last, so that none ever names a file that is not there yet.
  await Promise.all(Object.entries(FILES_BY_PATH).map(([path, name]) => put(path.slice(1) || name, name)));
}

/** Fills the bucket from which CloudFront serves the web client, and empties it so that it can be deleted. */
export async function webFiles(
  client: S3Client,
  folder: string,
  change: Change<"WebFiles">,
): Promise<Applied> {
  const bucket = change.ResourceProperties.Bucket;
  if (change.RequestType !== "Delete") {
    await upload(client, bucket, folder);
    return { id: bucket };
  }
  const files = s3Bucket(bucket, client);
  for (const key of await files.keys()) await files.delete(key);
  return { id: change.PhysicalResourceId };
}
