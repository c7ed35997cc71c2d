import type { CardSet } from "../format.ts";
import { darkAliens } from "./dark-aliens.ts";
import { darkCreatures } from "./dark-creatures.ts";
import { darkDevices } from "./dark-devices.ts";
import { darkDroids } from "./dark-droids.ts";
import { darkEffects } from "./dark-effects.ts";
import { darkEpicEvents } from "./dark-epic-events.ts";
import { darkImperials } from "./dark-imperials.ts";
import { darkInterrupts } from "./dark-interrupts.ts";
import { darkSites } from "./dark-sites.ts";
import { darkStarships } from "./dark-starships.ts";
import { darkSystems } from "./dark-systems.ts";
import { darkUtinniEffects } from "./dark-utinni-effects.ts";
import { darkVehicles } from "./dark-vehicles.ts";
import { darkWeapons } from "./dark-weapons.ts";
import { lightAliens } from "./light-aliens.ts";
import { lightDevices } from "./light-devices.ts";
import { lightDroids } from "./light-droids.ts";
import { lightEffects } from "./light-effects.ts";
import { lightEpicEvents } from "./light-epic-events.ts";
import { lightInterrupts } from "./light-interrupts.ts";
import { lightRebels } from "./light-rebels.ts";
import { lightSites } from "./light-sites.ts";
import { lightStarships } from "./light-starships.ts";
import { lightSystems } from "./light-systems.ts";
import { lightUtinniEffects } from "./light-utinni-effects.ts";
import { lightVehicles } from "./light-vehicles.ts";
import { lightWeapons } from "./light-weapons.ts";

export const aNewHope: CardSet = {
  name: "A New Hope",
  official: "later",
  cards: [
    ...darkAliens,
    ...darkCreatures,
    ...darkDevices,
    ...darkDroids,
    ...darkEffects,
    ...darkEpicEvents,
    ...darkImperials,
    ...darkInterrupts,
    ...darkSites,
    ...darkStarships,
    ...darkSystems,
    ...darkUtinniEffects,
    ...darkVehicles,
    ...darkWeapons,
    ...lightAliens,
    ...lightDevices,
    ...lightDroids,
    ...lightEffects,
    ...lightEpicEvents,
    ...lightInterrupts,
    ...lightRebels,
    ...lightSites,
    ...lightStarships,
    ...lightSystems,
    ...lightUtinniEffects,
    ...lightVehicles,
    ...lightWeapons,
  ],
};
