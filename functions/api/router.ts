import { once } from "es-toolkit";
import type { Endpoint } from "./http.ts";
import { matchEndpoints } from "./routes/matches.ts";

export type Routing =
  | { readonly endpoint: Endpoint; readonly parameters: Record<string, string> }
  /** The methods that the path does take: none if there is no such path. */
  | { readonly allowed: readonly string[] };

function segmentsOf(path: string): string[] {
  return path.replace(/\/$/, "").split("/");
}

function parametersIn(
  pattern: readonly string[],
  segments: readonly string[],
): Record<string, string> | undefined {
  if (pattern.length !== segments.length) return undefined;
  const parameters: Record<string, string> = {};
  for (const [index, part] of pattern.entries()) {
    const segment = segments[index];
    if (part.startsWith("{") && segment) parameters[part.slice(1, -1)] = segment;
    else if (part !== segment) return undefined;
  }
  return parameters;
}

/** Parameters are not percent-decoded: every id and token of ours is plain ASCII. */
function routerOf(endpoints: readonly Endpoint[]): (method: string, path: string) => Routing {
  const patterns = endpoints.map((endpoint) => ({ endpoint, pattern: segmentsOf(endpoint.path) }));
  return (method, path) => {
    const segments = segmentsOf(path);
    const allowed: string[] = [];
    for (const { endpoint, pattern } of patterns) {
      const parameters = parametersIn(pattern, segments);
      if (!parameters) continue;
      if (endpoint.method === (method === "HEAD" ? "GET" : method)) return { endpoint, parameters };
      allowed.push(endpoint.method);
    }
    return { allowed };
  };
}

/** Most requests are about a match, and most others about an account, so a cold start loads no more than it must. */
const matchRouter = routerOf(matchEndpoints);
const accountRouter = once(async () => routerOf((await import("./routes/accounts.ts")).accountEndpoints));
const fullRouter = once(async () => routerOf((await import("./all-routes.ts")).ALL_ENDPOINTS));

export async function findRoute(method: string, path: string): Promise<Routing> {
  let routing = matchRouter(method, path);
  for (const load of [accountRouter, fullRouter])
    if ("allowed" in routing) routing = (await load())(method, path);
  return routing;
}
