import type { Command } from "commander";
import { addAbsenceCommands } from "./absence.ts";
import { addAccountCommands } from "./account.ts";
import { addArchiveCommands } from "./archive.ts";
import { addExportCommands } from "./exports.ts";
import { addModerationCommands } from "./moderation.ts";
import { addMoveCommands } from "./moves.ts";
import { addSeatingCommands } from "./seating.ts";

export function addPlayerCommands(program: Command): void {
  addAccountCommands(program.commandsGroup("Your account:"));
  addSeatingCommands(program.commandsGroup("Finding a match:"));
  addMoveCommands(program.commandsGroup("Playing:"));
  addAbsenceCommands(program);
  addExportCommands(program.commandsGroup("After the match:"));
  addArchiveCommands(program);
  addModerationCommands(program.commandsGroup("Other people, and your name:"));
}
