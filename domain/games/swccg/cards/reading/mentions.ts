import { isPlainObject } from "es-toolkit";

// What a piece of card data says, however deep.

type Part = Readonly<Record<string, unknown>>;

/** A name stands for cards or for a number. A fact is any name that has been given. */
export type NameKind = "cards" | "number" | "fact";

const NUMBER_FIELDS =
  "amount by compare cost count destiny gap least matching most per product sum times upTo value".split(" ");

/** Every object in the data, itself included. */
export function partsOf(data: unknown): Part[] {
  if (Array.isArray(data)) return data.flatMap(partsOf);
  return isPlainObject(data) ? [data, ...Object.values(data).flatMap(partsOf)] : [];
}

function kindNamedBy({ op, kind }: Part, field: string): NameKind | undefined {
  if (field === "fact") return "fact";
  if (["named", "thief", "walksTo", "roomFor"].includes(field) || (field === "from" && !op && !kind))
    return "cards";
  if (field === "to" && (op === "transport" || op === "release")) return "cards";
  if (field === "to" && (op === "set-battle-destiny" || kind === "reset")) return "number";
  // These two have a party in `by`.
  return NUMBER_FIELDS.includes(field) && op !== "steal" && op !== "capture" ? "number" : undefined;
}

/** Each place at which the data reads a name. */
export function namesReadBy(data: unknown): { name: string; kind: NameKind }[] {
  return partsOf(data).flatMap((part) =>
    Object.entries(part).flatMap(([field, value]) => {
      const kind = kindNamedBy(part, field);
      const isKeyword = (name: string): boolean =>
        !/^[a-z]/.test(name) ||
        (field === "from" && (name === "host" || name === "ship")) ||
        (part.op === "retrieve" && value === "destiny");
      return [value]
        .flat()
        .flatMap((name) => (kind && typeof name === "string" && !isKeyword(name) ? { name, kind } : []));
    }),
  );
}
