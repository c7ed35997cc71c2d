import type { CardSet } from "../format.ts";
import { darkCharacters } from "./dark-characters.ts";
import { darkEffects } from "./dark-effects.ts";
import { darkInterrupts } from "./dark-interrupts.ts";
import { darkLocations } from "./dark-locations.ts";
import { lightCharacters } from "./light-characters.ts";
import { lightEffects } from "./light-effects.ts";
import { lightInterrupts } from "./light-interrupts.ts";
import { lightLocations } from "./light-locations.ts";
import { lightStarships } from "./light-starships.ts";
import { lightVehicles } from "./light-vehicles.ts";

export const premium: CardSet = {
  name: "Premium",
  official: "later",
  cards: [
    ...darkCharacters,
    ...darkEffects,
    ...darkInterrupts,
    ...darkLocations,
    ...lightCharacters,
    ...lightEffects,
    ...lightInterrupts,
    ...lightLocations,
    ...lightStarships,
    ...lightVehicles,
  ],
};
