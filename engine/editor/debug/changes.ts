import { enablePatches, produceWithPatches, type Patch } from 'immer';
import { writeChanges } from '../../game';

enablePatches();

type Variables = Readonly<Record<string, unknown>>;

export type Changes = Readonly<Record<string, { readonly from: unknown; readonly to: unknown }>>;

/** What a step changed, by the expression that reads it. Immer's patches give the new values, and their inverses the old. */
export function changesBetween(before: Variables, after: Variables): Changes {
  const [, patches, inverses] = produceWithPatches(before, (draft) => writeChanges(draft, before, after));
  const valuesOf = (list: readonly Patch[]): Map<string, unknown> =>
    new Map(list.map(({ path, value }) => [path.join(), value]));
  const old = valuesOf(inverses);
  return Object.fromEntries([...valuesOf(patches)].map(([name, to]) => [name, { from: old.get(name), to }]));
}
