import * as v from 'valibot';

export function integer(least: number, most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function list<T>(item: v.GenericSchema<T>, least: number, most: number): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
}
