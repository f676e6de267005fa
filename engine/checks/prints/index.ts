// Compares the boards that a program printed with the right ones.
export { comparePrints, MAX_PRINTS, MAX_STEPS } from './compare';
export type { Differs, PrintsComparison } from './comparison';
export { askWhichProblem, otherGamesOf, problemThatFits } from './other-problem';
export { printedPages, printsReport } from './report';
export { BOARD_NAMES } from './search';
