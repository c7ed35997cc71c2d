import { accepted, type Outcome, required } from "../../../domain/engine/outcome.ts";
import { isoTime } from "../../../domain/match/events.ts";
import { type Page, type RecordKey, type Records, type StoredRecord, Unavailable } from "../ports/store.ts";

/** Each lost race means that someone else got through, so this many in a row is overload. */
export const MAX_RACES = 30;
const WALK_PAGE = 100;

type Ports = { readonly records: Records; now(): number };
type Extras = Pick<StoredRecord, "expiresAt" | "index">;

/** One record's id, or a collection's id and a member's sort key. */
export type RecordId = string | readonly [collection: string, member: string];

/** A place in an index that is kept in the order of time, for `RecordKind.due`. */
export function dueKey(partition: string, time: number, id: string): RecordKey {
  return { partition, sort: `${isoTime(time)} ${id}` };
}

/** The time with which such a sort key begins. */
export function timeInKey(sort: string): number {
  return Date.parse(sort.slice(0, sort.indexOf(" ")));
}

/** Typed access to one kind of record. Its partitions are `NAME#ID`. */
export class RecordKind<Value> {
  readonly name: string;
  readonly #keptMs: number | undefined;

  /** With `keptMs`, a record expires that long after its latest write. */
  constructor(name: string, { keptMs }: { keptMs?: number } = {}) {
    this.name = name;
    this.#keptMs = keptMs;
  }

  key(id: RecordId): RecordKey {
    const [collection, member] = typeof id === "string" ? [id, "-"] : id;
    return { partition: `${this.name}#${collection}`, sort: member };
  }

  async find({ records }: Ports, id: RecordId): Promise<StoredRecord<Value> | undefined> {
    return (await records.get(this.key(id))) as StoredRecord<Value> | undefined;
  }

  async get(ports: Ports, id: RecordId): Promise<Value | undefined> {
    return (await this.find(ports, id))?.value;
  }

  async getMany({ records }: Ports, ids: readonly RecordId[]): Promise<(Value | undefined)[]> {
    if (ids.length === 0) return [];
    const found = await records.getMany(ids.map((id) => this.key(id)));
    return found.map((record) => record?.value as Value | undefined);
  }

  async list({ records }: Ports, collection: string, page: Page): Promise<StoredRecord<Value>[]> {
    return (await records.list(this.key(collection).partition, page)) as StoredRecord<Value>[];
  }

  async listIndex({ records }: Ports, partition: string, page: Page): Promise<StoredRecord<Value>[]> {
    return (await records.listIndex(partition, page)) as StoredRecord<Value>[];
  }

  /** A whole collection, a page at a time. */
  async *walk(ports: Ports, collection: string): AsyncIterable<StoredRecord<Value>> {
    let page: StoredRecord<Value>[] = [];
    do {
      page = await this.list(ports, collection, { limit: WALK_PAGE, after: page.at(-1)?.sort });
      yield* page;
    } while (page.length === WALK_PAGE);
  }

  /** A whole partition of the index, which may lag. Pages start at one row, since most walks soon stop. */
  async *walkIndex(
    ports: Ports,
    partition: string,
    after?: string,
  ): AsyncIterable<StoredRecord<Value> & { place: string }> {
    for (let limit = 1; ; limit = Math.min(4 * limit, WALK_PAGE)) {
      const rows = await this.listIndex(ports, partition, { limit, after });
      for (const row of rows) yield { ...row, place: (after = required(row.index, "index key").sort) };
      if (rows.length < limit) return;
    }
  }

  /** The records whose `dueKey` is no later than `until`, earliest first. */
  async *due(
    ports: Ports,
    partition: string,
    until: number,
  ): AsyncIterable<StoredRecord<Value> & { place: string }> {
    for await (const row of this.walkIndex(ports, partition)) {
      if (timeInKey(row.place) > until) return;
      yield row;
    }
  }

  /** Writes only over nothing or a lower revision. */
  put(ports: Ports, id: RecordId, value: Value, revision: number, extras?: Extras): Promise<boolean> {
    const { partition, sort } = this.key(id);
    const expiry = this.#keptMs === undefined ? undefined : { expiresAt: ports.now() + this.#keptMs };
    return ports.records.put({ partition, sort, value, revision, ...expiry, ...extras });
  }

  /** Writes only over nothing. */
  create(ports: Ports, id: RecordId, value: Value, extras?: Extras): Promise<boolean> {
    return this.put(ports, id, value, 1, extras);
  }

  delete({ records }: Ports, id: RecordId): Promise<void> {
    return records.delete(this.key(id));
  }

  /** Compare-and-swap. `change` may run more than once; if it returns what it was given, nothing is written. */
  async tryUpdate<Problem>(
    ports: Ports,
    id: RecordId,
    change: (current: Value | undefined) => Outcome<Value, Problem>,
    extras?: Extras,
  ): Promise<Outcome<Value, Problem>> {
    for (let race = 0; race < MAX_RACES; race++) {
      const record = await this.find(ports, id);
      const next = change(record?.value);
      if (!next.ok || next.value === record?.value) return next;
      if (await this.put(ports, id, next.value, (record?.revision ?? 0) + 1, extras)) return next;
    }
    throw new Unavailable(`The service is too busy to change a ${this.name} record. Try again in a moment.`);
  }

  async update(
    ports: Ports,
    id: RecordId,
    change: (current: Value | undefined) => Value,
    extras?: Extras,
  ): Promise<Value> {
    const updated = await this.tryUpdate<never>(ports, id, (current) => accepted(change(current)), extras);
    return updated.ok ? updated.value : updated.problem;
  }
}
