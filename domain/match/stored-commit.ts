export type { StoredCommit } from "./commit.ts";
