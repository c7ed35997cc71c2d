import type { Endpoint } from "./http.ts";
import { absenceEndpoints } from "./routes/absence.ts";
import { accountEndpoints } from "./routes/accounts.ts";
import { archiveEndpoints } from "./routes/archive.ts";
import { auditEndpoints } from "./routes/audit.ts";
import { channelEndpoints } from "./routes/channels.ts";
import { hostingEndpoints } from "./routes/hosting.ts";
import { mailPageEndpoints } from "./routes/mail-pages.ts";
import { matchEndpoints } from "./routes/matches.ts";
import { moderationEndpoints } from "./routes/moderation.ts";
import { serviceEndpoints } from "./routes/service.ts";
import { talkEndpoints } from "./routes/talk.ts";
import { tournamentEndpoints } from "./routes/tournaments.ts";
import { webEndpoints } from "./routes/web.ts";

export const ALL_ENDPOINTS: readonly Endpoint[] = [
  ...matchEndpoints,
  ...accountEndpoints,
  ...absenceEndpoints,
  ...hostingEndpoints,
  ...talkEndpoints,
  ...tournamentEndpoints,
  ...moderationEndpoints,
  ...channelEndpoints,
  ...auditEndpoints,
  ...archiveEndpoints,
  ...serviceEndpoints,
  ...mailPageEndpoints,
  ...webEndpoints,
];
