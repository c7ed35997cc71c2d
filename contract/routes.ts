import type { Route } from "./route.ts";
import { absenceRoutes } from "./routes/absence.ts";
import { accountRoutes } from "./routes/accounts.ts";
import { archiveRoutes } from "./routes/archive.ts";
import { auditRoutes } from "./routes/audit.ts";
import { channelRoutes } from "./routes/channels.ts";
import { hostingRoutes } from "./routes/hosting.ts";
import { matchRoutes } from "./routes/matches.ts";
import { moderationRoutes } from "./routes/moderation.ts";
import { serviceRoutes } from "./routes/service.ts";
import { talkRoutes } from "./routes/talk.ts";
import { tournamentRoutes } from "./routes/tournaments.ts";

// Both have their types written out, or the declaration file would repeat every route's schemas twice.
export const ROUTES_BY_TAG: Record<string, Record<string, Route>> = {
  Service: serviceRoutes,
  Accounts: accountRoutes,
  Matches: matchRoutes,
  Absence: absenceRoutes,
  Company: { ...hostingRoutes, ...talkRoutes },
  Tournaments: tournamentRoutes,
  Moderation: moderationRoutes,
  Channels: channelRoutes,
  Audit: auditRoutes,
  Archive: archiveRoutes,
};

export const ROUTES: Routes = {
  ...serviceRoutes,
  ...accountRoutes,
  ...matchRoutes,
  ...absenceRoutes,
  ...hostingRoutes,
  ...talkRoutes,
  ...tournamentRoutes,
  ...moderationRoutes,
  ...channelRoutes,
  ...auditRoutes,
  ...archiveRoutes,
};

export type Routes = typeof serviceRoutes &
  typeof accountRoutes &
  typeof matchRoutes &
  typeof absenceRoutes &
  typeof hostingRoutes &
  typeof talkRoutes &
  typeof tournamentRoutes &
  typeof moderationRoutes &
  typeof channelRoutes &
  typeof auditRoutes &
  typeof archiveRoutes;
