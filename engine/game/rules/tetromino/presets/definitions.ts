import type { Definition } from '../definition';
import { GUIDELINE } from './guideline';
import { NES } from './nes';
import { PIVOT } from './pivot';
import { SRS_PLUS } from './srs-plus';

/** The built-in tetromino rule sets, as data. Logs name them, so a released one never changes. */
export const DEFINITIONS: readonly Definition[] = [PIVOT, GUIDELINE, SRS_PLUS, NES];
