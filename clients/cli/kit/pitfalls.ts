import { type Menu, ownNumber, plainWords, type ShownOption } from "../../../domain/match/choice.ts";
import { quoted } from "../../../domain/match/phrases.ts";

/** "Bid 3" and "Bid 4". */
function isAlike(one: ShownOption, other: ShownOption): boolean {
  return one.label.replace(/\d+/, "") === other.label.replace(/\d+/, "");
}

/** By its kind, each way in which a player could mean one option and name another. */
export function pitfallsOf(menu: Menu): Map<string, string> {
  const found = new Map<string, string>();
  const byName = new Map<string, ShownOption[]>();
  for (const option of menu.options) {
    for (const words of [option.id, option.label].map(plainWords))
      byName.set(words, [...(byName.get(words) ?? []), option]);
  }
  for (const option of menu.options) {
    const [id, label] = [quoted(option.id), quoted(option.label)];
    const other = byName.get(plainWords(option.label))?.find((twin) => twin !== option);
    if (other) {
      const names = `the label ${quoted(other.label)} and the id ${quoted(other.id)}`;
      found.set("spelling", `The label ${label} can be mistaken for the option with ${names}.`);
    }
    const own = ownNumber(option);
    const number = own ?? (/^\d+$/.test(option.id) ? Number(option.id) : undefined);
    // A player sees a name in place of a seat's number.
    const [shown, another] = option.label.replace(/\{seat:\d+\}/g, "").match(/\d+/g) ?? [];
    const above = number === undefined && another === undefined && menu.at(Number(shown));
    if (above && above !== option && isAlike(above, option)) {
      const taken = quoted(above.label);
      found.set("amount", `A player who types ${shown} for ${label} gets ${taken}, which has that place.`);
    }
    const rival = number !== undefined && menu.at(number);
    if (!rival || rival === option) continue;
    const place = `the number of the option ${quoted(rival.label)}`;
    const listing = `so the list shows it as #${number}`;
    if (own === undefined)
      found.set("id", `The id ${id} is also ${place}, which is what a player who types it gets.`);
    else found.set("number", `The label ${label} can be mistaken for ${place}, ${listing}.`);
  }
  return found;
}
