import { CommanderError, type Command } from 'commander';
import { version } from '../../../package.json';
import { HUNT_DEFAULTS, PROBE_DEFAULTS, TEMPLATE_NAMES } from '../../checks/shared';
import { msg } from '../../core';
import { eraseTypes, guideline } from '../../game';
import { sourceLanguageOf } from '../node/languages';
import { COMPILED_PROGRAM } from '../node/shell';
import { MinoCommand } from './command';
import type { DiffOptions } from './commands/diff';
import type { FmtOptions } from './commands/fmt';
import type { ExportOptions, ImportOptions } from './commands/fumen';
import type { ProbeFlags } from './commands/probe';
import type { RecordOptions } from './commands/record';
import type { ReplayOptions } from './commands/replay';
import type { RunOptions } from './commands/run';
import type { ShowOptions } from './commands/show';
import type { StressOptions } from './commands/stress';
import { EXIT, type ExitStatus } from './exit';
import { STDIN } from './input';
import { say } from './language';
import {
  choiceOption,
  commandsOption,
  encodingOption,
  flag,
  jobsOption,
  reporterOption,
  rulesOption,
  seedOption,
  shardOption,
  timeoutOption,
} from './options';

const OUTPUT = say(msg('help.output'));
const FILE = say(msg('help.file'));

/** Parses the process's arguments, and runs the command that they name. */
export async function runProgram(): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.fine;
  try {
    await programOf((result) => (status = result)).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) return EXIT.badInput;
  }
  return status;
}

/** Words after a command are that command's. After a source they are Mino's flags, as far as it knows them. */
function takeFlagsAfterSource(words: readonly string[], command: MinoCommand): readonly string[] {
  const [first = '', ...rest] = words;
  const isFile = sourceLanguageOf(first) !== undefined || /\.html?$/i.test(first);
  if (!isFile || process.argv.at(-words.length - 1) === '--') return words;
  const { operands, unknown } = command.parseOptions(rest);
  if (unknown[0] === '-h' || unknown[0] === '--help') command.help();
  if (unknown[0] !== undefined) command.unknownOption(unknown[0]);
  return [first, ...operands];
}

/** The commands and their flags. Each command is loaded only when it is used. */
function programOf(finish: (status: ExitStatus) => void): Command {
  const program = new MinoCommand('mino')
    .description(say(msg('help.mino')))
    .version(version, '-V, --version', say(msg('help.version')))
    .helpCommand('help [command]', say(msg('help.help')))
    .exitOverride()
    .enablePositionalOptions()
    .addHelpText('after', `\n${say(msg('help.exitStatus'))}`);

  program
    .command('run')
    .description(say(msg('help.run')))
    .argument('[file]', FILE, STDIN)
    .option('--json', say(msg('help.runJson')))
    .addOption(rulesOption())
    .action(async (file: string, options: RunOptions) =>
      finish(await (await import('./commands/run')).run(file, options)),
    );

  program
    .command('show')
    .description(say(msg('help.show')))
    .argument('[file[:line]]', FILE, STDIN)
    .addOption(flag('--json', msg('help.showJson')).conflicts('svg'))
    .option('--svg', say(msg('help.svg')))
    .addOption(flag('--html', msg('help.html')).conflicts(['json', 'svg']))
    .addOption(rulesOption())
    .action(async (target: string, options: ShowOptions) =>
      finish(await (await import('./commands/show')).show(target, options)),
    );

  program
    .command('record')
    .description(say(msg('help.record')))
    .argument('[paths...]', say(msg('help.recordPaths')))
    .option('-o, --output <log>', say(msg('help.recordOutput')))
    .option('-u, --update', say(msg('help.update')))
    .addOption(rulesOption())
    .action(async (paths: string[], options: RecordOptions) =>
      finish(await (await import('./commands/record')).record(paths, options)),
    );

  program
    .command('replay')
    .description(say(msg('help.replay')))
    .argument('[paths...]', say(msg('help.replayPaths')), [STDIN])
    .addOption(reporterOption())
    .addOption(flag('--json', msg('help.replayJson')).implies({ reporter: 'json' }))
    .addOption(shardOption())
    .addOption(jobsOption())
    .option('--bail', say(msg('help.bail')))
    .option('--watch', say(msg('help.watch')))
    .addOption(rulesOption())
    .action(async (paths: string[], options: ReplayOptions) =>
      finish(await (await import('./commands/replay')).replay(paths, options)),
    );

  program
    .command('stress')
    .description(say(msg('help.stress')))
    .usage('[options] SOURCE | [options] -- COMMAND...')
    .argument(
      '<command...>',
      say(msg('help.solution', { examples: ['main.cpp', 'Main.java', 'main.py', `-- ${COMPILED_PROGRAM}`] })),
    )
    .passThroughOptions()
    .addOption(rulesOption(msg('help.problem')).default(undefined))
    .addOption(seedOption().default(HUNT_DEFAULTS.seed))
    .addOption(timeoutOption().default(HUNT_DEFAULTS.timeoutSeconds))
    .addOption(jobsOption())
    .addOption(flag('--input <file>', msg('help.input')).conflicts('first'))
    .option('--first <file>', say(msg('help.first')))
    .option('--no-fix', say(msg('help.noFix')))
    .addOption(reporterOption())
    .option('--json', say(msg('help.resultJson')))
    .action(async (words: string[], options: StressOptions, command: MinoCommand) =>
      finish(await (await import('./commands/stress')).stress(takeFlagsAfterSource(words, command), options)),
    );

  program
    .command('diff')
    .description(say(msg('help.diff')))
    .usage('[options] INPUT (PRINTS | SOURCE | -- COMMAND...)')
    .argument('<input>', say(msg('help.diffInput')))
    .argument('<prints...>', say(msg('help.diffPrints')))
    .addOption(rulesOption().default(undefined))
    .addOption(encodingOption())
    .addOption(timeoutOption().default(HUNT_DEFAULTS.timeoutSeconds))
    .addOption(reporterOption())
    .option('--json', say(msg('help.resultJson')))
    .action(async (input: string, words: string[], options: DiffOptions) =>
      finish(await (await import('./commands/diff')).diff(input, words, options)),
    );

  program
    .command('probe')
    .description(say(msg('probe.help')))
    .usage('[options] PAGE | [options] --game FILE | [options] SOURCE | [options] -- COMMAND...')
    .argument('[command...]', say(msg('probe.helpCommand')))
    .passThroughOptions()
    .option('--game <file>', say(msg('screen.helpGame')))
    .addOption(rulesOption(msg('probe.helpRules')).default(undefined))
    .option('--save <file>', say(msg('probe.helpSave')))
    .addOption(choiceOption('--template <language>', msg('probe.helpTemplate'), TEMPLATE_NAMES))
    .addOption(reporterOption())
    .option('--json', say(msg('help.resultJson')))
    .addOption(seedOption().default(PROBE_DEFAULTS.seed))
    .addOption(timeoutOption(msg('probe.helpTimeout')).default(PROBE_DEFAULTS.timeoutSeconds))
    .addOption(timeoutOption(msg('probe.helpBudget'), '--budget').default(PROBE_DEFAULTS.budgetSeconds))
    .addOption(commandsOption())
    .action(async (words: string[], _: ProbeFlags, command: MinoCommand) => {
      const adapter = takeFlagsAfterSource(words, command);
      finish(await (await import('./commands/probe')).probe(adapter, command.opts<ProbeFlags>()));
    });

  program
    .command('rules')
    .description(say(msg('help.listRules')))
    .argument('[name]', say(msg('help.whichRules')))
    .action(async (name: string | undefined) => finish((await import('./commands/rules')).rules(name)));

  program
    .command('fmt')
    .description(say(msg('help.fmt')))
    .argument('[paths...]', say(msg('help.fmtPaths')))
    .option('--check', say(msg('help.check')))
    .addOption(rulesOption())
    .action(async (paths: string[], options: FmtOptions) =>
      finish(await (await import('./commands/fmt')).fmt(paths, options)),
    );

  program
    .command('import')
    .description(say(msg('help.import')))
    .argument('[fumen]', say(msg('help.fumen')), STDIN)
    .option('-o, --output <file>', OUTPUT)
    .addOption(flag('--reach', msg('help.reach')))
    .addOption(rulesOption(msg('help.importRules')).default(eraseTypes(guideline), guideline.name))
    .action(async (fumen: string, options: ImportOptions) =>
      finish(await (await import('./commands/fumen')).importCommand(fumen, options)),
    );

  program
    .command('export')
    .description(say(msg('help.export')))
    .argument('[file]', FILE, STDIN)
    .option('-o, --output <file>', OUTPUT)
    .addOption(rulesOption())
    .action(async (file: string, options: ExportOptions) =>
      finish(await (await import('./commands/fumen')).exportCommand(file, options)),
    );

  return program;
}
