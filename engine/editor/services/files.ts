/** Whether an address is that of the place itself, or lies in it as in a folder. */
export function isWithin(address: string, place: string): boolean {
  return address === place || address.startsWith(`${place}/`);
}

/** The first of "game.mino", "game-2.mino", … that is not taken. */
export function freeName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = wanted.replace(/(\.[^/\\]*)?$/, `-${number}$&`);
  return name;
}
