const counts = new Map();

/** 1, 2, 3… for each name. Every test file starts again at 1, whichever files its worker ran before. */
export function nextCount(name) {
  counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts.get(name);
}

export const resetCounts = () => counts.clear();
