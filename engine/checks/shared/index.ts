// What every check is built from.
export { HUNT_DEFAULTS, PROBE_DEFAULTS, TEMPLATE_NAMES, type TemplateName } from './defaults';
export { errorLineOf } from './error-line';
export { markDifferences, type Figure } from './figures';
export {
  cropped,
  differingCells,
  EMPTY,
  extraTiles,
  grewFrom,
  similarity,
  TILE,
  tilesIn,
  trimmed,
  type Picture,
} from './picture';
export {
  columnCountOf,
  columnOf,
  isSideways,
  isTile,
  placementsIn,
  readPicture,
  rowCountOf,
  rowOf,
  valueAt,
  withLines,
  type Floor,
  type Placement,
  type Table,
  type Values,
} from './placement';
export { seededRandom, type Random } from './random';
export {
  onePage,
  outcomeOf,
  paragraph,
  smallPrint,
  table,
  type Block,
  type ExampleGame,
  type Finding,
  type Grade,
  type Outcome,
  type Page,
  type Pages,
  type Report,
  type Screenshot,
  type SourcePlace,
  type TextBlock,
} from './report';
export { blockLines } from './report-text';
export type { Run } from './run';
export { shrink } from './shrink';
