import { measureArchive } from "./archive.ts";
import { measureBragBot } from "./bespin-brag/bot.ts";
import { measureBragHandOffs } from "./bespin-brag/handoffs.ts";
import { measureBragLength } from "./bespin-brag/length.ts";
import { reportByMail } from "./by-mail.ts";
import { reportCost } from "./cost.ts";
import { reportSwccgBot, reportSwccgHandOffs } from "./swccg/figures.ts";
import { reportSwccgRandomGames } from "./swccg/random.ts";

/** Figures for other pages of the manual. They run only when named. */
export const REPORTS: Record<string, () => unknown> = {
  cost: async () => console.log(await reportCost()),
  archive: async () => console.table(await measureArchive()),
  "brag-length": () => console.table(measureBragLength()),
  "brag-hand-offs": () => console.table(measureBragHandOffs()),
  "brag-bot": () => console.log(measureBragBot()),
  "swccg-hand-offs": reportSwccgHandOffs,
  "swccg-by-mail": reportByMail,
  "swccg-bot": reportSwccgBot,
  "swccg-games": () => reportSwccgRandomGames(),
};
