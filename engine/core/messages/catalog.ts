import { COMMON } from './catalog/core/common';
import { LIMIT } from './catalog/core/limit';
import { DEBUG } from './catalog/editor/debug';
import { EDITOR } from './catalog/editor/editor';
import { LEAF } from './catalog/editor/leaf';
import { PAGE } from './catalog/editor/page';
import { PANEL } from './catalog/editor/panel';
import { CHECK } from './catalog/game/check';
import { FIELD } from './catalog/game/field';
import { FUMEN } from './catalog/game/fumen';
import { JUDGE } from './catalog/game/judge';
import { LEGEND } from './catalog/game/legend';
import { LOG } from './catalog/game/log';
import { PHASE } from './catalog/game/phase';
import { REACH } from './catalog/game/reach';
import { REFUSAL } from './catalog/game/refusal';
import { RULES } from './catalog/game/rules';
import { SCENE } from './catalog/game/scene';
import { SCHEMA } from './catalog/game/schema';
import { SYNTAX } from './catalog/game/syntax';
import { VOCABULARY } from './catalog/game/vocabulary';
import { CLI } from './catalog/hosts/cli';
import { HELP } from './catalog/hosts/help';
import { PROGRAM } from './catalog/hosts/program';
import { SYSTEM } from './catalog/hosts/system';
import { USAGE } from './catalog/hosts/usage';
import { PRINTS } from './catalog/prints/prints';
import { ADVICE } from './catalog/probe/advice';
import { FINDING } from './catalog/probe/finding';
import { LAW } from './catalog/probe/law';
import { PROBE } from './catalog/probe/probe';
import { SCREEN } from './catalog/probe/screen';
import { TEMPLATE } from './catalog/probe/template';
import { UNCHECKED } from './catalog/probe/unchecked';
import { CLEARING } from './catalog/solution/clearing';
import { FALLING } from './catalog/solution/falling';
import { FIX } from './catalog/solution/fix';
import { LANDING } from './catalog/solution/landing';
import { LIGHT } from './catalog/solution/light';
import { MISTAKE } from './catalog/solution/mistake';
import { RECORDING } from './catalog/solution/recording';
import { SHIFTING } from './catalog/solution/shifting';
import { SITUATION } from './catalog/solution/situation';
import { STRESS } from './catalog/solution/stress';
import { WATCH } from './catalog/watch/watch';
import type { Entry } from './entry';

const ENTRIES = {
  ...ADVICE,
  ...CHECK,
  ...CLEARING,
  ...CLI,
  ...COMMON,
  ...DEBUG,
  ...EDITOR,
  ...FALLING,
  ...FIELD,
  ...FINDING,
  ...LAW,
  ...FUMEN,
  ...HELP,
  ...JUDGE,
  ...LANDING,
  ...LEAF,
  ...LEGEND,
  ...LIGHT,
  ...LIMIT,
  ...LOG,
  ...MISTAKE,
  ...PAGE,
  ...PANEL,
  ...PHASE,
  ...PROBE,
  ...PROGRAM,
  ...PRINTS,
  ...REACH,
  ...REFUSAL,
  ...RULES,
  ...SCENE,
  ...SCHEMA,
  ...SCREEN,
  ...SHIFTING,
  ...SITUATION,
  ...STRESS,
  ...RECORDING,
  ...FIX,
  ...SYNTAX,
  ...SYSTEM,
  ...TEMPLATE,
  ...UNCHECKED,
  ...USAGE,
  ...VOCABULARY,
  ...WATCH,
};

/** What each message needs to know, by its id. An id starts with the name of its file in `catalog/`. */
export type Arguments = { [Id in keyof typeof ENTRIES]: Parameters<(typeof ENTRIES)[Id]['en']>[0] };

export const CATALOG: { readonly [Id in keyof Arguments]: Entry<Arguments[Id]> } = ENTRIES;
