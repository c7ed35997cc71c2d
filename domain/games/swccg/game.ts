import { assemble, type Swccg } from "./assemble.ts";
import { coreSet } from "./cards/core-set.ts";
import { laterSets } from "./cards/later-sets.ts";
import { revised } from "./cards/revisions.ts";
import { rulings } from "./cards/rulings.ts";
import { nelsonInc } from "./expansions/nelson-inc/expansion.ts";
import { Library } from "./library.ts";

// The one place where the core game and its expansions meet.

export const library = new Library(2, [revised(coreSet), ...laterSets], [nelsonInc], rulings);

export const swccg: Swccg = assemble(library);

/** For the matches that began under it. */
export const firstLibrary = new Library(1, [coreSet], [nelsonInc], []);
export const swccgVersion1: Swccg = assemble(firstLibrary);
