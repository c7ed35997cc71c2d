import type { TournamentSummary } from "../../contract/tournament.ts";
import {
  dismissReports,
  listAllTournaments,
  listOpenTalk,
  listReports,
  removeRemark,
  removeTitle,
  renamePlayer,
  type ShownRemark,
  type ShownReport,
} from "../../functions/use-cases/operator/moderation.ts";
import type { Player } from "../../functions/use-cases/players/player.ts";
import { inspect, operate, orThrow, type Target } from "../operator.ts";

export type { ShownRemark, ShownReport };

export function reports(target: Target): Promise<ShownReport[]> {
  return inspect(target, listReports);
}

export function talk(target: Target, match: string): Promise<ShownRemark[]> {
  return inspect(target, (ports) => listOpenTalk(ports, match).then(orThrow));
}

export function remove(target: Target, remark: string): Promise<void> {
  return operate(target, (ports) => removeRemark(ports, remark).then(orThrow));
}

export function dismiss(target: Target, remark: string): Promise<number> {
  return operate(target, (ports) => dismissReports(ports, remark).then(orThrow));
}

export function rename(target: Target, id: string, name: string): Promise<Player> {
  return operate(target, (ports) => renamePlayer(ports, id, name).then(orThrow));
}

export function tournaments(target: Target): Promise<TournamentSummary[]> {
  return inspect(target, listAllTournaments);
}

export function untitle(target: Target, id: string): Promise<string> {
  return operate(target, (ports) => removeTitle(ports, id).then(orThrow));
}
