import { setFlagsFromString } from "node:v8";

/**
 * For work that goes through many matches and keeps little of each. Left alone, V8 lets garbage pile up to
 * four times what is in use before it collects it. It sets each limit at the collection before, so this must
 * come before the command's code is loaded.
 */
export function collectGarbageEarly(): void {
  setFlagsFromString("--heap-growing-percent=30");
}
