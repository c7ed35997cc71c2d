import type { Notice } from "../ports/notice.ts";
import { ACCOUNT_NOTICES } from "./account-letters.ts";
import { DIGEST_NOTICES } from "./digest.ts";
import { INVITATION_NOTICES } from "./invitation-letters.ts";
import { MATCH_NOTICES } from "./match-letters.ts";
import type { Rows } from "./row.ts";
import { TABLE_NOTICES } from "./table-letters.ts";
import { TOURNAMENT_NOTICES } from "./tournament-letters.ts";

/** A kind of notice without a row does not compile. */
export const NOTICES: Rows<Notice["kind"]> = {
  ...MATCH_NOTICES,
  ...TABLE_NOTICES,
  ...INVITATION_NOTICES,
  ...TOURNAMENT_NOTICES,
  ...DIGEST_NOTICES,
  ...ACCOUNT_NOTICES,
};
