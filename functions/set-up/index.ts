import { fileURLToPath } from "node:url";
import { CloudFormationClient } from "@aws-sdk/client-cloudformation";
import { LambdaClient } from "@aws-sdk/client-lambda";
import { SESClient } from "@aws-sdk/client-ses";
import { WAFV2Client } from "@aws-sdk/client-wafv2";
import { timeouts } from "../adapters/dynamodb/client.ts";
import { s3Client } from "../adapters/s3/bucket.ts";
import { deactivation } from "./deactivation.ts";
import { firewall } from "./firewall.ts";
import { setUpHandler } from "./handler.ts";
import { quota } from "./quota.ts";
import { choice, safeguard } from "./safeguard.ts";
import { stackReader } from "./stack.ts";
import { webFiles } from "./web-files.ts";

/** These services allow only about one change a second. */
const patient = { maxAttempts: 8, requestHandler: timeouts(15_000) };
const stack = stackReader(new CloudFormationClient(patient));
const webFolder = fileURLToPath(new URL("web", import.meta.url));

export const handler = setUpHandler({
  Safeguard: (change) => safeguard(stack, change),
  Choice: (change) => Promise.resolve(choice(change)),
  Quota: () => quota(new LambdaClient(patient)),
  Firewall: (change) => firewall(new WAFV2Client({ ...patient, region: "us-east-1" }), change),
  WebFiles: (change) => webFiles(s3Client(), webFolder, change),
  Deactivation: (change) => deactivation(new SESClient(patient), stack, change),
});
