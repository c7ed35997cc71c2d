import { s3Bucket } from "../adapters/s3/bucket.ts";
import { variable } from "../lambda/environment.ts";
import { count, countingLogger } from "../lambda/metrics.ts";
import { lambdaPorts } from "../lambda/ports.ts";
import { streamHandler } from "../stream/handler.ts";
import { redriveHandler } from "../stream/redrive.ts";

const ports = lambdaPorts({ logger: countingLogger() });
const failures = s3Bucket(variable("STREAM_FAILURE_BUCKET"));
const redrive = redriveHandler(
  ports,
  failures,
  streamHandler(ports, () => count("CommitsAltered")),
);

export const handler = async (): Promise<void> => count("StreamFailuresWaiting", (await redrive()).waiting);
