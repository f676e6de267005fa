// Clean-up for when Mino itself ends. One listener serves all, since Node warns of more than ten.
const pending = new Set<() => void>();

process.on('exit', () => {
  // The newest goes first, so a process is killed before its folder is removed.
  for (const cleanUp of [...pending].reverse()) cleanUp();
});

export function atExit(cleanUp: () => void): void {
  pending.add(cleanUp);
}

export function notAtExit(cleanUp: () => void): void {
  pending.delete(cleanUp);
}
