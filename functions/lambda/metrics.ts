import { SourceMap, type SourceMapPayload } from "node:module";
import { readFileSync } from "node:fs";
import { Metrics, MetricUnit } from "@aws-lambda-powertools/metrics";
import { once } from "es-toolkit";
import { jsonLogger } from "../adapters/logger.ts";
import type { Logger } from "../use-cases/ports/ports.ts";
import { variable } from "./environment.ts";
import { METRIC_NAMESPACE, type MetricName } from "./metric-names.ts";

const serviceName = variable("INSTALLATION");
const metrics = once(() => new Metrics({ namespace: METRIC_NAMESPACE, serviceName }));

/** A line in the log, so it needs no request and no grant. A metric is billed only in hours when it is sent. */
export function count(name: MetricName, value = 1): void {
  if (value > 0) metrics().singleMetric().addMetric(name, MetricUnit.Count, value);
}

const POSITION = /(file:\/\/\S+\.mjs):(\d+):(\d+)/;
const maps = new Map<string, SourceMap | undefined>();

function readMap(file: string): SourceMap | undefined {
  try {
    return new SourceMap(JSON.parse(readFileSync(new URL(`${file}.map`), "utf8")) as SourceMapPayload);
  } catch {
    return undefined; // The runtime's own files have none.
  }
}

/** With --enable-source-maps, every cold start would read the maps. This reads one when an error first needs it. */
function inSource(frame: string): string {
  return frame.replace(POSITION, (position, file: string, line: string, column: string) => {
    if (!maps.has(file)) maps.set(file, readMap(file));
    const origin = maps.get(file)?.findOrigin(Number(line), Number(column));
    return origin && "fileName" in origin
      ? `${origin.fileName}:${origin.lineNumber}:${origin.columnNumber}`
      : position;
  });
}

/** Handlers catch what fails and go on, and a broken match is no 5xx, so no count of AWS's own shows it. */
export function countingLogger(): Logger {
  const logger = jsonLogger("info", inSource);
  return {
    ...logger,
    error(message, fields) {
      logger.error(message, fields);
      count("LoggedErrors");
    },
  };
}
