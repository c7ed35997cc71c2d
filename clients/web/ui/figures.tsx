import type { ComponentChildren, VNode } from "preact";

interface FiguresProps {
  readonly head: readonly string[];
  /** For columns that explain themselves to the eye. */
  readonly hidesHead?: boolean;
  readonly rows: readonly (readonly ComponentChildren[])[];
}

/** A narrow first column, a name that takes the room, and then numbers. */
export function Figures({ head, hidesHead, rows }: FiguresProps): VNode {
  return (
    <table class="figures">
      <thead class={hidesHead ? "unseen" : undefined}>
        <tr>
          {head.map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {head.map((title, column) => (
              <td key={title}>{cells[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PlayerLink({ id, name, isReader }: { id: string; name: string; isReader?: boolean }): VNode {
  return (
    <>
      <a href={`#/players/${id}`}>
        <bdi>{name}</bdi>
      </a>{" "}
      {isReader && <span class="badge">you</span>}
    </>
  );
}
