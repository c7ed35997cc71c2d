/** Seats count from 0. Any plain number is one, but a number that is marked as something else is not. */
export type Seat = number & { readonly __kind?: "seat" };

/** Whose knowledge to use. `"open"` sees every card, and is allowed only once a match has ended. */
export type Viewer = Seat | "spectator" | "open";

export function isEachSeatOnce(listed: readonly Seat[], seats: number): boolean {
  return (
    listed.length === seats &&
    listed.toSorted((one, other) => one - other).every((seat, index) => seat === index)
  );
}

/** Stands for a player's name in a prompt, label or description: games and the log never hold names. */
export function nameOf(seat: Seat): string {
  return `{seat:${seat}}`;
}

/** Fills in what `nameOf` left. One pass, so a name that looks like a placeholder stays text. */
export function withNames(text: string, names: readonly string[]): string {
  return text.replace(/\{seat:(\d+)\}/g, (_, digits: string) => {
    const seat = Number(digits);
    const name = names[seat];
    if (name === undefined) return `Seat ${seat}`;
    const isShared = names.some(
      (other, index) => index !== seat && other.toLowerCase() === name.toLowerCase(),
    );
    return isShared ? `${name} (seat ${seat})` : name;
  });
}
