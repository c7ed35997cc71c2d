import { DeleteObjectCommand, GetObjectCommand, paginateListObjectsV2, S3Client } from "@aws-sdk/client-s3";
import { timeouts } from "../dynamodb/client.ts";
import { rethrowFrom } from "../aws-errors.ts";

export function s3Client(): S3Client {
  return new S3Client({ requestHandler: timeouts(8000) });
}

/** A bucket that an AWS service writes to, and that we only empty. */
export interface Bucket {
  keys(): Promise<string[]>;
  read(key: string): Promise<Uint8Array>;
  delete(key: string): Promise<void>;
}

export function s3Bucket(Bucket: string, client = s3Client()): Bucket {
  return {
    async keys() {
      const keys: string[] = [];
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket })) {
        keys.push(...Contents.flatMap(({ Key }) => Key ?? []));
      }
      return keys;
    },
    async read(Key) {
      const { Body } = await client.send(new GetObjectCommand({ Bucket, Key })).catch(rethrowFrom("S3"));
      return (await Body?.transformToByteArray()) ?? new Uint8Array();
    },
    async delete(Key) {
      await client.send(new DeleteObjectCommand({ Bucket, Key })).catch(rethrowFrom("S3"));
    },
  };
}
