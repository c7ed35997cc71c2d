import { countingLogger } from "../lambda/metrics.ts";
import { lambdaPorts } from "../lambda/ports.ts";
import { deadlinesHandler, startRoundsEvenly } from "./handler.ts";

export const handler = deadlinesHandler(lambdaPorts({ logger: countingLogger() }), startRoundsEvenly);
