import { claimCommands, type ClaimEvent, claimEvents } from "./claims.ts";
import type { Command } from "./commands.ts";
import { type CreditEvent, creditCommands, creditEvents } from "./credits.ts";
import { drawCommands, type DrawEvent, drawEvents } from "./draws.ts";
import { endingCommands, type EndingEvent, endingEvents } from "./endings.ts";
import type { CommandRule, CommandRules, EventRule, EventRules } from "./feature.ts";
import { orderCommands, type OrderEvent, orderEvents } from "./orders.ts";
import { pauseCommands, type PauseEvent, pauseEvents } from "./pauses.ts";
import { playingCommands, type PlayingEvent, playingEvents } from "./playing.ts";
import { type SealedEvent, sealedEvents } from "./sealed-answers.ts";
import { seatingCommands, type SeatingEvent, seatingEvents } from "./seating.ts";
import { stepsAheadCommands, type StepsAheadEvent, stepsAheadEvents } from "./steps-ahead.ts";
import { tournamentCommands, type TournamentEvent, tournamentEvents } from "./tournament.ts";
import { vacationCommands, type VacationEvent, vacationEvents } from "./vacations.ts";

export type MatchEvent =
  | SeatingEvent
  | PlayingEvent
  | StepsAheadEvent
  | OrderEvent
  | PauseEvent
  | VacationEvent
  | CreditEvent
  | SealedEvent
  | DrawEvent
  | ClaimEvent
  | TournamentEvent
  | EndingEvent;

const COMMANDS: CommandRules<Command["type"]> = {
  ...seatingCommands,
  ...playingCommands,
  ...stepsAheadCommands,
  ...orderCommands,
  ...pauseCommands,
  ...vacationCommands,
  ...creditCommands,
  ...drawCommands,
  ...claimCommands,
  ...tournamentCommands,
  ...endingCommands,
};

const EVENTS: EventRules<MatchEvent> = {
  ...seatingEvents,
  ...playingEvents,
  ...stepsAheadEvents,
  ...orderEvents,
  ...pauseEvents,
  ...vacationEvents,
  ...creditEvents,
  ...sealedEvents,
  ...drawEvents,
  ...claimEvents,
  ...tournamentEvents,
  ...endingEvents,
};

export function commandRule({ type }: Pick<Command, "type">): CommandRule<Command> {
  return COMMANDS[type];
}

export function eventRule({ type }: MatchEvent): EventRule<MatchEvent> {
  return EVENTS[type];
}
