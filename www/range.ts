export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}

/** An end that is moved past the other pushes it along, since people type one end at a time. */
export function withEnd([low, high]: [number, number], end: 0 | 1, value: number): [number, number] {
  if (end === 0) return [value, value >= high ? value + (high - low) : high];
  return [value <= low ? value - (high - low) : low, value];
}
