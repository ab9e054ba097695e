export function range(count: number, first = 0): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}
