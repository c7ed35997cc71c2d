import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { GetObjectCommand } from "@aws-sdk/client-s3";
import { Upload } from "@aws-sdk/lib-storage";
import { getSignedUrl } from "@aws-sdk/s3-request-presigner";
import type { Downloads } from "../../use-cases/ports/ports.ts";
import { rethrowFrom } from "../aws-errors.ts";
import { s3Client } from "./bucket.ts";

const LINK_SECONDS = 300;

/** Needs `s3:PutObject`, and `s3:GetObject` for its links to work. Holds a few parts of 5 MB at a time. */
export function s3Downloads(bucket: string): Downloads {
  const client = s3Client();
  return {
    async publish(name, parts) {
      const file = name.replace(/[^\w.-]/g, "_");
      const object = { Bucket: bucket, Key: `${randomUUID()}/${file}` };
      const params = {
        ...object,
        Body: Readable.from(parts, { objectMode: false }),
        ContentType: "application/json",
        ContentDisposition: `attachment; filename="${file}"`,
      };
      // The bucket's lifecycle removes the parts of a failed upload.
      await new Upload({ client, params, leavePartsOnError: true }).done().catch(rethrowFrom("S3"));
      return getSignedUrl(client, new GetObjectCommand(object), { expiresIn: LINK_SECONDS });
    },
  };
}
