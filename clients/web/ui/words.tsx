import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Clock } from "../../../domain/match/commands.ts";
import { duration } from "../../../domain/match/phrases.ts";
import { serverNow } from "../server-time.ts";

const [SECOND, MINUTE] = [1000, 60_000];

/** `maxTurns` and `pass-on-sales` as "Max turns" and "Pass on sales". */
export function inWords(id: string): string {
  const words = id.replace(/([a-z\d])([A-Z])/g, "$1 $2").replace(/[-_]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

export function clockInWords(clock: Clock | null): string {
  if (!clock) return "No clock";
  const bank = clock.bankSeconds ? `, ${duration(clock.bankSeconds * SECOND)} in reserve` : "";
  const forfeit = clock.onTimeout === "resign" ? ", or you forfeit" : "";
  return `${duration(clock.turnSeconds * SECOND)} a move${bank}${forfeit}`;
}

export function momentInWords(at: string): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** Seconds tick only in the last two minutes. */
export function TimeLeft({ until }: { until: string }): VNode {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), SECOND);
    return () => clearInterval(timer);
  }, []);
  const left = Date.parse(until) - now;
  const shown = left < 2 * MINUTE ? left : Math.floor(left / MINUTE) * MINUTE;
  return (
    <time class="small muted" dateTime={until} title={momentInWords(until)}>
      {left > 0 ? `${duration(shown)} left` : "Time is up"}
    </time>
  );
}
