import { ensureProgram } from "./programs.ts";

/** The same engine without the windows around it, which cost half of the processor time. It shows no notifications. */
export const SHELL = "chromium-headless-shell";
export const WHOLE_BROWSER = "chromium";

export function ensureChromium(command) {
  return ensureProgram({
    command,
    probe: { args: ["--version"], output: /Chrom(e|ium) \d+/ },
    debian: command,
  });
}

/**
 * Once, before the workers start, so that they do not all try to install it. The browser's tests fail if it is
 * missing, and say how to get it. Thrown here, that would stop all the others too.
 */
export default async function setUp() {
  for (const command of [SHELL, WHOLE_BROWSER]) await ensureChromium(command).catch(() => undefined);
}
