import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file that runs beside someone's game. The build puts these beside the extension, and above the command's chunks. */
export function driverAsset(name: string): string {
  const beside = join(__dirname, 'drivers', name);
  return readFileSync(existsSync(beside) ? beside : join(__dirname, '..', 'drivers', name), 'utf8');
}
