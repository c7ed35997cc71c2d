import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { required } from "../../domain/engine/outcome.ts";

export interface Child {
  readonly pid: number;
  /** What the pattern matched, or its first group if it has one. */
  readonly announced: string;
  stop(): Promise<void>;
}

/** Starts a program and waits until its output matches. It ends with this process at the latest. */
export async function startChild(
  command: string,
  args: readonly string[],
  ready: RegExp,
  options: SpawnOptions = {},
): Promise<Child> {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const kill = (): void => void child.kill("SIGINT");
  process.once("exit", kill);
  const exited = once(child, "exit").then(() => void process.off("exit", kill));

  let [output, isReady] = ["", false];
  const announced = await new Promise<string>((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      const found = !isReady && ready.exec((output += chunk.toString()));
      if (!found) return;
      isReady = true;
      resolve(found[1] ?? found[0]);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    exited.then(() => reject(new Error(`${command} ended early:\n${output}`)), reject);
  });
  return { pid: required(child.pid, "process id"), announced, stop: () => (kill(), exited) };
}
