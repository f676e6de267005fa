// Files and processes, for the command and for the extension's desktop part.
export { commandFor, isStale } from './command';
export { DEFAULT_JOBS } from './cores';
export { saveFinding, saveUnfinished } from './counterexample';
export { gameKindOf } from './drivers/game-kind';
export { saveExample } from './findings';
export { withGame, withScreenGame } from './game';
export { sourceLanguageOf } from './languages';
export { withProgram } from './program';
export { recordSolution } from './record-solution';
