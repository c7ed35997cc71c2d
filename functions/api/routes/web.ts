import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Ports } from "../../use-cases/ports/ports.ts";
import { cacheKind } from "../../use-cases/ports/memory.ts";
import { type Endpoint, type HttpEvent, type HttpReply, problemReply } from "../http.ts";
import { cachingOf, contentTypeOf, FILES_BY_PATH, securityPolicy } from "../web-files.ts";

/** The only names that the build gives, so no request can name a file outside the folder. */
const ASSET_NAME = /^[\w-]{1,80}\.(js|css)$/;

/** By content, so that a page rebuilt under a running server is never served stale. */
const compressed = cacheKind<Buffer>(64);

function acceptsGzip({ headers }: HttpEvent): boolean {
  const offers = headers["accept-encoding"]?.split(",") ?? [];
  return offers.some((offer) => /^\s*gzip\s*(;|$)/i.test(offer) && !/q=0(\.0*)?\s*$/i.test(offer));
}

async function readBuilt({ site }: Ports, name: string): Promise<string | undefined> {
  if (site.webFolder === undefined) return undefined;
  try {
    return await readFile(join(site.webFolder, name), "utf8");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

async function serveFile(ports: Ports, event: HttpEvent, name: string): Promise<HttpReply> {
  const text = await readBuilt(ports, name);
  if (text === undefined) return notFound(ports);
  const headers = {
    "content-type": contentTypeOf(name),
    "cache-control": cachingOf(name),
    "content-security-policy": securityPolicy(
      ports.downloads?.origin,
      ports.sockets && new URL(ports.sockets.url).origin,
    ),
    vary: "accept-encoding",
  };
  if (!acceptsGzip(event)) return { statusCode: 200, headers, body: text };

  const packed = ports.memory.of(compressed).get(text) ?? (await promisify(gzip)(text));
  ports.memory.of(compressed).set(text, packed);
  return {
    statusCode: 200,
    headers: { ...headers, "content-encoding": "gzip" },
    body: packed.toString("base64"),
    isBase64Encoded: true,
  };
}

function notFound({ site }: Ports): HttpReply {
  const detail =
    site.webFolder === undefined
      ? "This server has no web client. GET /openapi.json describes its API."
      : "The web client has no such file. If a page asked for it, reload that page.";
  return problemReply({ code: "not-found", detail });
}

export const webEndpoints: Endpoint[] = [
  ...Object.entries(FILES_BY_PATH).map(([path, name]): Endpoint => ({
    method: "GET",
    path,
    async serve(ports, event) {
      // Under `/docs/`, the page's relative addresses would point one folder too deep.
      if (path !== "/" && event.rawPath.endsWith("/"))
        return { statusCode: 308, headers: { location: `..${path}` }, body: "" };
      return serveFile(ports, event, name);
    },
  })),
  {
    method: "GET",
    path: "/assets/{file}",
    serve: async (ports, event, { file = "" }) =>
      ASSET_NAME.test(file) ? serveFile(ports, event, `assets/${file}`) : notFound(ports),
  },
];
