import { findRules, type RuleSet } from '../../game';
import { isWithin } from './files';

/** Lasting storage: the name of the rules, by the address of the file. */
export interface RulesStore {
  read(): Readonly<Record<string, string>>;
  write(chosen: Readonly<Record<string, string>>): void;
}

/** How long Save As may take from writing the new file to closing the old one. */
const SAVE_AS_MS = 5000;

/** The rules that were picked for files that do not name them. They follow a file that is renamed or saved elsewhere. */
export class ChosenRules {
  private lastSave: { readonly file: string; readonly twins: readonly string[]; readonly at: number } | undefined;

  constructor(private readonly store: RulesStore) {}

  of(file: string): RuleSet | undefined {
    return findRules(this.store.read()[file] ?? '');
  }

  choose(file: string, { name }: RuleSet): void {
    this.store.write({ ...this.store.read(), [file]: name });
  }

  /** Forgets a file, or all those in a folder. */
  forget(place: string): void {
    const entries = Object.entries(this.store.read());
    const kept = entries.filter(([file]) => !isWithin(file, place));
    if (kept.length < entries.length) this.store.write(Object.fromEntries(kept));
  }

  renamed(from: string, to: string): void {
    this.forget(to);
    const entries = Object.entries(this.store.read());
    if (!entries.some(([file]) => isWithin(file, from))) return;
    const moved = (file: string): string => (isWithin(file, from) ? to + file.slice(from.length) : file);
    this.store.write(Object.fromEntries(entries.map(([file, name]) => [moved(file), name])));
  }

  /**
   * An editor does not say that a file was saved under another name. It shows as the saving of a file with the same
   * text as other open ones, its `twins`, one of which is then closed.
   */
  saved(file: string, twins: readonly string[], at: number): void {
    this.lastSave = { file, twins, at };
  }

  closed(file: string, at: number): void {
    const save = this.lastSave;
    if (!save?.twins.includes(file) || at - save.at > SAVE_AS_MS) return;
    this.lastSave = undefined;
    const rules = this.of(file);
    if (rules) this.choose(save.file, rules);
    else this.forget(save.file);
  }
}
