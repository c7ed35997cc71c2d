import { ensureRuntime } from "../support/stack-lambda.ts";

/** The functions' own Node.js. A seed gives the same run on it as on Node 20, in two thirds of the time. */
export const ensureNode = () => ensureRuntime("nodejs24.x");

/** Once, before the workers start, so that they do not all try to install it. A failure is left to the tests. */
export default async function setUp() {
  await ensureNode().catch(() => undefined);
}
