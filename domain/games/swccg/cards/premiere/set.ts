import type { CardSet } from "../format.ts";
import { darkAliens } from "./dark-aliens.ts";
import { darkDevices } from "./dark-devices.ts";
import { darkDroids } from "./dark-droids.ts";
import { darkEffects } from "./dark-effects.ts";
import { darkImperials } from "./dark-imperials.ts";
import { darkLostInterrupts } from "./dark-lost-interrupts.ts";
import { darkSites } from "./dark-sites.ts";
import { darkStarships } from "./dark-starships.ts";
import { darkSystems } from "./dark-systems.ts";
import { darkUsedInterrupts } from "./dark-used-interrupts.ts";
import { darkUtinniEffects } from "./dark-utinni-effects.ts";
import { darkVehicles } from "./dark-vehicles.ts";
import { darkWeapons } from "./dark-weapons.ts";
import { lightAliens } from "./light-aliens.ts";
import { lightDevices } from "./light-devices.ts";
import { lightDroids } from "./light-droids.ts";
import { lightEffects } from "./light-effects.ts";
import { lightLostInterrupts } from "./light-lost-interrupts.ts";
import { lightRebels } from "./light-rebels.ts";
import { lightSites } from "./light-sites.ts";
import { lightStarships } from "./light-starships.ts";
import { lightSystems } from "./light-systems.ts";
import { lightUsedInterrupts } from "./light-used-interrupts.ts";
import { lightUtinniEffects } from "./light-utinni-effects.ts";
import { lightVehicles } from "./light-vehicles.ts";
import { lightWeapons } from "./light-weapons.ts";

export const premiere: CardSet = {
  name: "Premiere",
  official: "later",
  cards: [
    ...darkAliens,
    ...darkDevices,
    ...darkDroids,
    ...darkEffects,
    ...darkImperials,
    ...darkLostInterrupts,
    ...darkSites,
    ...darkStarships,
    ...darkSystems,
    ...darkUsedInterrupts,
    ...darkUtinniEffects,
    ...darkVehicles,
    ...darkWeapons,
    ...lightAliens,
    ...lightDevices,
    ...lightDroids,
    ...lightEffects,
    ...lightLostInterrupts,
    ...lightRebels,
    ...lightSites,
    ...lightStarships,
    ...lightSystems,
    ...lightUsedInterrupts,
    ...lightUtinniEffects,
    ...lightVehicles,
    ...lightWeapons,
  ],
};
