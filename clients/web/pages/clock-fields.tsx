import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Clock } from "../../../domain/match/commands.ts";
import { DAY_SECONDS, MATCH_LIMITS } from "../../../domain/match/limits.ts";
import { duration } from "../../../domain/match/phrases.ts";
import type { Entries } from "../ui/actions.tsx";
import { Input, Select } from "../ui/fields.tsx";

const [MINUTE, HOUR, DAY] = [60, 3600, DAY_SECONDS];
const TURN_TIMES = [30, 2 * MINUTE, 10 * MINUTE, HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY];
const RESERVES = [5 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY];

const choiceOf = (seconds: number): [number, string] => [seconds, duration(seconds * 1000)];

export const TIME_CHOICES = TURN_TIMES.map(choiceOf);

export function clockOf(entries: Entries): Clock | null {
  const turnSeconds = entries.number("turn");
  if (turnSeconds === undefined) return null;
  const onTimeout = entries.text("timeout") === "resign" ? "resign" : "default";
  return {
    turnSeconds,
    onTimeout,
    bankSeconds: entries.number("bank"),
    vacationDays: entries.number("vacation"),
  };
}

/** A round waits for its slowest match, so a tournament needs a clock, and a late player usually forfeits. */
export function ClockFields({ isForTournament = false }: { isForTournament?: boolean }): VNode {
  const [turn, setTurn] = useState(String(3 * DAY));
  return (
    <div class="fields">
      <Select
        label="Time for each move"
        name="turn"
        choices={isForTournament ? TIME_CHOICES : [...TIME_CHOICES, ["", "No clock"]]}
        initial={turn}
        onChoose={setTurn}
      />
      {turn !== "" && (
        <>
          <Select
            label="When time runs out"
            name="timeout"
            initial={isForTournament ? "resign" : "default"}
            choices={[
              ["default", "A default move is made"],
              ["resign", "The player forfeits"],
            ]}
          />
          <Select
            label="Time in reserve"
            name="bank"
            choices={[["", "None"], ...RESERVES.map(choiceOf)]}
            hint="For the whole match. Slow moves use it up."
          />
          <Input
            label="Vacation days"
            name="vacation"
            type="number"
            min={0}
            max={MATCH_LIMITS.maxVacationDays}
            hint={`For each player. If empty: ${Number(turn) >= DAY ? MATCH_LIMITS.usualVacationDays : "none"}.`}
          />
        </>
      )}
    </div>
  );
}
