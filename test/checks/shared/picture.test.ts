import { expect, it } from 'vitest';
import { cropped, differingCells, grewFrom, similarity } from '../../../engine/checks/shared/picture';

it.each(['', '....'])('gives the same results when a picture ends in %j', (padding) => {
  expect(differingCells('.##' + padding, '##..#')).toEqual([0, 2, 4]);
  expect(differingCells('.##', '.##' + padding)).toEqual([]);
  expect(cropped('.##' + padding, 12)).toBe('.##');
  expect(similarity('.##' + padding, '##..#')).toBe(1 / 4);
  expect(grewFrom('.#' + padding, '##', 1)).toBe(true);
  expect(grewFrom('.#' + padding, '###', 1)).toBe(false);
});
