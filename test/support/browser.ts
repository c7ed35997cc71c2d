import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { memoize } from "es-toolkit";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { startServer } from "../../local/server.ts";
import { buildWeb } from "../../scripts/build-web.js";
import { apiOver, sendOverHttp } from "./api.ts";
import { ensureChromium, SHELL, WHOLE_BROWSER } from "./browser-setup.ts";
import { dealAfresh } from "./seeded-deals.js";
import { eventually, isMail, mailsIn } from "./server-process.ts";

export const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 860 };

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/** Runs in the page. Entropy has 32 bytes and goes into the deal; idempotency keys are shorter, and stay random. */
function fixEntropy(byte) {
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (values) =>
    values.byteLength === 32 ? values.fill(byte) : getRandomValues(values);
}

/** A real server and a real Chromium, for the tests of one file. */
export function useSite(serverOptions = async () => ({})) {
  let folder, server;
  const launch = memoize(async (command) =>
    chromium.launch({ executablePath: await ensureChromium(command), args: QUIET }),
  );
  let visits = 0;
  const site = {
    async awaitMail(player, kind) {
      const find = async () => (await mailsIn(site.data)).findLast(isMail(player, kind));
      return eventually(async () => (await find()) ?? Promise.reject(new Error(`No ${kind} mail.`)));
    },
    mailedCode: async (player, kind) => /^Code: (\S+)/m.exec((await site.awaitMail(player, kind)).text)[1],

    /** Starts the server again on the same data, at a new address. */
    async restart(changed = {}) {
      await server?.close();
      const [data, webFolder] = [join(folder, "data"), join(folder, "web")];
      const usual = { port: 0, host: "127.0.0.1", rateLimit: "off", logLevel: "error" };
      server = await startServer({ ...usual, data, webFolder, ...(await serverOptions()), ...changed });
      const api = apiOver(sendOverHttp(server.url), (player) => site.mailedCode(player, "confirm"));
      Object.assign(site, api, { url: server.url, data });
    },

    /** A page in a browser profile of its own. The test fails if it throws, breaks its policy or leaves the site. */
    async visit(path, { as: player, ...options } = {}) {
      const localStorage = player ? [{ name: "turnpost:login", value: JSON.stringify(player) }] : [];
      const browser = await launch(options.permissions?.includes("notifications") ? WHOLE_BROWSER : SHELL);
      const context = await browser.newContext({
        viewport: DESKTOP,
        reducedMotion: "reduce",
        storageState: { cookies: [], origins: [{ origin: site.url, localStorage }] },
        ...options,
      });
      context.setDefaultTimeout(60_000);
      await context.addInitScript(fixEntropy, ++visits);
      const faults = [];
      context.on("weberror", (event) => faults.push(event.error().message));
      context.on("request", (request) => request.url().includes(site.url) || faults.push(request.url()));
      context.on("console", (message) => {
        // The browser itself logs each refused request or handshake, such as that of a token which was just revoked.
        const isRefusal = /^(Failed to load resource|WebSocket connection to .* failed)/.test(message.text());
        if (message.type() === "error" && !isRefusal) faults.push(message.text());
      });
      context.on("dialog", (dialog) => dialog.accept());
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      const page = await context.newPage();
      await page.goto(new URL(path, site.url).href);
      return page;
    },
  };

  beforeAll(async () => {
    dealAfresh();
    folder = mkdtempSync(join(tmpdir(), "turnpost-web-"));
    await buildWeb(join(folder, "web"));
    await site.restart();
  });
  afterAll(async () => {
    for (const browser of launch.cache.values()) await (await browser).close();
    await server?.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return site;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

/** Waits until the text is on the page. */
export const sees = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

/** As when a player turns back to the window: the page looks for news at once. */
export const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

export function unfoldAll(page) {
  return page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
}

const CHECKED_LOOKS = 2;
const LOOKS = [
  ["phone", PHONE, "dark"],
  ["desktop", DESKTOP, "light"],
  ["phone", PHONE, "light"],
  ["desktop", DESKTOP, "dark"],
];

/**
 * No axe violation and no sideways scrolling, on a phone in the dark and on a desktop in the light.
 * With SCREENSHOTS set to a folder, it also saves a picture of all four combinations.
 */
export async function expectPresentable(page, name) {
  const { SCREENSHOTS } = process.env;
  const before = page.viewportSize();
  await page.locator(".loading").first().waitFor({ state: "detached" });
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  for (const [index, [width, viewport, colorScheme]] of LOOKS.entries()) {
    if (index >= CHECKED_LOOKS && !SCREENSHOTS) break;
    const look = `${name}-${width}-${colorScheme}`;
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    if (SCREENSHOTS) {
      mkdirSync(SCREENSHOTS, { recursive: true });
      await page.screenshot({ path: join(SCREENSHOTS, `${look}.png`), fullPage: true, caret: "initial" });
    }
    if (index >= CHECKED_LOOKS) continue;
    const found = await page.evaluate(async () => {
      const { violations } = await globalThis.axe.run({ resultTypes: ["violations"], preload: false });
      return {
        violations: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      };
    });
    expect.soft(found, look).toEqual({ violations: [], overflow: 0 });
  }
  await page.setViewportSize(before);
}
