// Games: their rules, their text, their logs and their pictures.
export { exportFumen } from './fumen/export';
export { isFumen, MAX_FUMEN_LENGTH } from './fumen/find';
export { importFumen } from './fumen/import';
export { readMarker } from './fumen/marker';
export { pagesOf, type FilePage } from './fumen/pages';
export { pictureOf } from './fumen/picture';
export { whyUnsupported } from './fumen/unsupported';
export { decoderFor, decodeText } from './language/decode';
export { formatText } from './language/format';
export { LIMITS } from './language/limits';
export { splitLines } from './language/lines';
export { parseText } from './language/parse';
export { isRulesFile, NO_FILES, pathNamedIn, RULES_SUFFIX } from './language/rules-path';
export { commentOf, Scanner } from './language/scanner';
export { spellingFix } from './language/syntax-error';
export { withTypoFix } from './language/typos';
export { statementWords } from './language/unexpected';
export { starterText, writeExpectations, writeRulesStatement } from './language/write';
export { LOG_SUFFIX, logBeside, SOURCE_SUFFIX, sourcesBeside } from './log/file-names';
export { describeIssues } from './log/issues';
export { lineSchemas } from './log/lines';
export { decodeCommand, decodeEvent, encodeCommand, encodeEvent } from './log/v1/codec';
export type { FieldCommand, FieldEvent, JudgeCommand, JudgeEvent, Tetromino } from './log/v1/types';
export { encodeStep, headerLine, logText, sealLine, stepLine } from './log/write';
export { GameDocument, linesOf, type Lines } from './play/document';
export type { Landmark } from './play/landmarks';
export { observeBoards } from './play/observe';
export type { Entry, PlayedCheck, PlayedStep } from './play/played';
export type { FileKind } from './play/player';
export { findStale } from './play/stale';
export {
  headingOf,
  missAt,
  statementTitle,
  statementViewAt,
  viewAfterSteps,
  type GamePoint,
  type StatementView,
} from './play/statement-view';
export { GameStream, readText, tooLarge, type Reading, type StreamOptions } from './play/stream';
export { checkRules, isMistake } from './rules-file/check';
export { sheetsOf, type Sheet } from './rules-file/pictures';
export { readNamedRules, readRules, TOO_LARGE } from './rules-file/read';
export { RULES_LIMITS, type GivenPiece, type RulesFile } from './rules-file/schema';
export { writeRules } from './rules-file/write';
export {
  eraseTypes,
  type Command,
  type GameEvent,
  type RuleSet,
  type RulesLoader,
  type State,
  type Step,
} from './rules/contract';
export {
  boardAfter,
  cellsOf,
  copyBoard,
  emptyBoard,
  evolveBoard,
  LANES,
  LIGHT_LINES,
  LINES,
  maskOf,
  maskThrough,
  SIDES,
  slideDistance,
} from './rules/monomino/board';
export { colourOf, inOwnColours, keyOfColour, type MonominoRules } from './rules/monomino/colours';
export { BLUE, GREEN } from './rules/monomino/common-events';
export { fallOneByOne, shiftAsOne, type Gravity } from './rules/monomino/gravity';
export type { Board, Drop, Fall, MonominoEvent, MonominoState, MonominoSummary, Side } from './rules/monomino/model';
export {
  blueShape,
  fullLines,
  greenShape,
  LENGTHWAYS,
  occupiedLines,
  phasesWith,
  SettlingBoard,
  SIDEWAYS,
  SINGLE,
  type Phases,
} from './rules/monomino/phases';
export { boj19235, boj20061, tetris2d } from './rules/monomino/rules';
export type { NoRest, Rest, Tag } from './rules/presenter';
export { DEFAULT_RULES, findRules, RULE_NAMES, RULE_SETS } from './rules/registry';
export { compile, drawingsOf } from './rules/tetromino/compile';
export { decide } from './rules/tetromino/decide';
export { FIELD, placeOf, tileOf } from './rules/tetromino/draw';
export { copy, evolve } from './rules/tetromino/evolve';
export type {
  Facing,
  Pose,
  Rotation,
  Stack,
  TetrominoCommand,
  TetrominoEvent,
  TetrominoState,
  TetrominoSummary,
  XY,
} from './rules/tetromino/model';
export {
  boundsOf,
  CENTRED_SHAPES,
  FACINGS,
  isSameShape,
  isTetromino,
  moved,
  ROTATIONS,
  sorted,
  type Bounds,
  type Shape,
} from './rules/tetromino/pieces';
export { guideline } from './rules/tetromino/presets';
export { GUIDELINE, SRS } from './rules/tetromino/presets/guideline';
export { PLAIN } from './rules/tetromino/presets/plain';
export { SRS_PLUS } from './rules/tetromino/presets/srs-plus';
export { INITIAL } from './rules/tetromino/rules';
export {
  isList,
  KEY_NAMES,
  kicksOf,
  listedOffsets,
  type Drawing,
  type FieldSpec,
  type Offsets,
  type PieceKicks,
  type PieceSpec,
  type Points,
  type RotationKicks,
  type ScoreSpec,
  type SpawnSpec,
  type Spec,
} from './rules/tetromino/spec';
export { rowsOf, tilesFrom } from './rules/tetromino/stack';
export { cellsAt, formOf, pieceOf, type Variant } from './rules/tetromino/variant';
export { NONE, writeRows } from './rules/vocabulary';
export { foldInto, snapshotAfter } from './timeline/fold';
export { originOf } from './timeline/origin';
export { project, withChanges, writeChanges } from './timeline/project';
export { CHECKPOINTS, Projector } from './timeline/projector';
export { countBefore } from './timeline/sorted';
export { Timeline } from './timeline/timeline';
export { compacted } from './view/compact';
export { detailLines, noteLines, sidesOf } from './view/details';
export { drawingOf, type SvgDrawing } from './view/drawing';
export { fitted, fittedWithoutTrays, folded, heightToPlay, withoutEmptyTrays } from './view/fold';
export { legendOf } from './view/legend';
export { markShapes } from './view/mark-shapes';
export { ACCENTS, PAINTS, THEMES, type Theme } from './view/palette';
export { diffScenes, factsText, heightOf, offsetOfRow, rowAtOffset, sceneOf, withDifferences } from './view/scene';
export { CELL, cornerOf, square, type SvgShape } from './view/shape';
export { wrappedSheet } from './view/sheet';
export { sceneSentences } from './view/speech';
export { explainEach } from './view/step-view';
export { toSvg } from './view/svg';
export { sceneLines, sideBySide, type Colourist } from './view/text';
export { xmlElement, xmlText } from './view/xml';
