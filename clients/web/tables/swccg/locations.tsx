import { groupBy, uniq } from "es-toolkit";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { locationOf, piecesIn } from "../../../../domain/games/swccg/present/pieces.ts";
import { attackText, lastingText } from "../../../../domain/games/swccg/present/under-way.ts";
import type { LocationView, View } from "../../../../domain/games/swccg/present/view.ts";
import { nameAt } from "../../ui/player.tsx";
import { inWords } from "../../ui/words.tsx";
import { Piece } from "../piece.tsx";
import { Forces, Kept } from "./cards.tsx";
import type { ListedCard, SwccgProps } from "./catalogue.ts";
import { Names } from "./detail.tsx";

const PHONE = "(width < 36rem)";

/** The seat at the top of the table, and the one at the bottom. */
type Facing = SwccgProps & { readonly far: number; readonly near: number };

function nameIn(view: View, ref: string): string {
  return (
    [...view.locations, ...piecesIn(view)].find((one) => one.ref === ref)?.name ?? "a card that has gone"
  );
}

function rowNameOf(view: View, { planet, kind, inside }: LocationView): string {
  if (inside !== undefined) return `Inside ${nameIn(view, inside)}, at ${locationOf(view, inside)?.name}`;
  if (kind === "trench") return `${planet} trench`;
  if (kind === "cloud") return `Clouds of ${planet}`;
  return kind === "site" ? `On ${planet}` : `${planet} system`;
}

/** For each planet, a row of its sites in their order, and a row of its system and sectors. */
export function Locations(props: Facing): VNode {
  const view = props.scene.view as View;
  if (view.locations.length === 0) return <p class="empty">No location is on the table yet.</p>;
  return (
    <div class="rows">
      {Object.entries(groupBy(view.locations, (location) => rowNameOf(view, location))).map(([name, row]) => (
        <Row key={name} {...props} name={name} row={row} />
      ))}
    </div>
  );
}

/** A row that wrapped would part neighbours, so one that does not fit across the page runs down it. */
function turnToFit(row: HTMLElement): void {
  row.classList.remove("down");
  row.classList.toggle("down", matchMedia(PHONE).matches || row.scrollWidth > row.clientWidth);
}

function Row({ name, row, ...props }: Facing & { name: string; row: readonly LocationView[] }): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const fit = (): void => void (list.current && turnToFit(list.current));
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  const isGround = row[0]?.kind === "site";
  const notes = uniq(row.flatMap((location) => location.notes));
  return (
    <section aria-label={name} class={isGround ? "ground" : "space"} style={{ "--count": row.length }}>
      <h2>{name}</h2>
      <ol ref={list}>
        {row.map((location) => (
          <Location key={location.ref} {...props} location={location} />
        ))}
      </ol>
      {notes.length > 0 && (
        <details class="small">
          <summary>{isGround ? "Walking here" : "Shipyards here"}</summary>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </details>
      )}
    </section>
  );
}

/** "Interior, exterior" or "System, parsec 7". */
function settingOf({ kind, parsec }: LocationView, card: ListedCard | undefined): string {
  const sides = ["interior", "exterior"].filter((icon) => card?.icons?.includes(icon));
  if (sides.length > 0) return inWords(sides.join(", "));
  return parsec === undefined ? inWords(kind) : `${inWords(kind)}, parsec\u00a0${parsec}`;
}

function Location({ location, far, near, ...props }: Facing & { location: LocationView }): VNode {
  const { ref, name, kind, planet, icons, power, controller } = location;
  const cards = [...location.attached, ...location.cards];
  const { scene, touching } = props;
  const view = scene.view as View;
  const { players, battle, attack } = view;
  const conditions = [
    location.blownAway && "Blown away",
    location.night && "Night",
    location.turned && "Turned",
    location.orbits !== undefined && `Orbits ${nameIn(view, location.orbits)}`,
  ].filter(Boolean);
  const edge = (seat: number): VNode => (
    <span class={`edge ${players[seat]?.side ?? ""}`}>
      <span role="img" aria-label={`${nameAt(scene, seat)}: ${icons[seat]} Force icons`}>
        {"◆".repeat(icons[seat] ?? 0)}
      </span>
      {location.presence[seat] && (
        <span>
          {controller === seat && (
            <span role="img" aria-label="In control. " title="In control">
              {"⚑\u00a0"}
            </span>
          )}
          {`Power\u00a0${power[seat]}`}
        </span>
      )}
    </span>
  );
  return (
    <li class={(battle ?? attack)?.at === ref ? "location embattled" : "location"}>
      <Forces {...props} pieces={cards.filter(({ seat }) => seat === far)} />
      <Piece handle={`ref:${ref}`} touching={touching} class="place" readable>
        {edge(far)}
        <strong>
          {kind === "site" || kind === "trench" ? name.replace(`${planet}: `, "") : name}
          <span class="hint">{settingOf(location, props.cards.get(location.card))}</span>
          {conditions.length > 0 && <span class="hint">{conditions.join(" · ")}</span>}
          <Kept of={location} />
        </strong>
        {edge(near)}
      </Piece>
      <Forces {...props} pieces={cards.filter(({ seat }) => seat === near)} />
    </li>
  );
}

export function Battle({ scene, far, near }: Facing): VNode | null {
  const { battle, locations, ending } = scene.view as View;
  const location = locations.find(({ ref }) => ref === battle?.at);
  if (!battle || !location || ending) return null;
  return (
    <section class="battle" aria-label="Battle">
      <h2>Battle at {location.name}</h2>
      {[far, near].map((seat) => {
        const [destiny, owed] = [battle.destiny[seat], battle.owed?.[seat]];
        return (
          <p key={seat} class="small">
            <bdi>{nameAt(scene, seat)}</bdi> {seat === battle.attacker ? "attacks" : "defends"}:{" "}
            <strong>
              {owed
                ? `owes ${owed.damage} damage and ${owed.attrition} attrition`
                : `power ${location.power[seat]}${typeof destiny === "number" ? ` + destiny ${destiny}` : ""}`}
            </strong>
          </p>
        );
      })}
    </section>
  );
}

/** A creature's attack, and the effects that outlast their actions. */
export function UnderWay({ scene, cards }: SwccgProps): VNode | null {
  const view = scene.view as View;
  const { attack, lasting, ending } = view;
  const name = (ref: string): string => nameIn(view, ref);
  if (ending) return null;
  return (
    <>
      {attack && (
        <section class="battle" aria-label="Attack">
          <h2>Attack at {name(attack.at)}</h2>
          <p class="small">
            {attackText(attack, name, (seat) => inWords(view.players[seat]?.side ?? "one side"))}
          </p>
        </section>
      )}
      {lasting.map((effect, index) => (
        <p key={index} class="small">
          <Names ids={[effect.card]} cards={cards} /> {lastingText(effect, name)}
        </p>
      ))}
    </>
  );
}
