// Compares the boards that a program printed with the right ones.
export { comparePrints, MOST_PRINTS, MOST_STEPS } from './compare';
export type { Differs, PrintsComparison } from './comparison';
export { askWhichProblem, otherGamesOf, problemThatFits } from './other-problem';
export { printedPages, printsReport } from './report';
export { BOARD_NAMES } from './search';
