import type { DebugProtocol } from '@vscode/debugprotocol';
import * as v from 'valibot';
import { caught, FailureError, msg, type Say } from '../../core';
import type { GameDocument } from '../../game';
import type { Edit } from '../services/edit';
import { Debuggee, type LaunchedFile } from './debuggee';
import { GameSubject } from './game-subject';
import { ARGUMENTS, capabilities, Request, THREAD, type Arguments, type Base, type Emit } from './protocol';
import { REQUESTS, type Reply } from './requests';

export interface SessionHost {
  send(message: DebugProtocol.Response | DebugProtocol.Event): void;
  open(launch: Arguments<'launch'>): Promise<LaunchedFile>;
  readonly say: Say;
}

/** Speaks the Debug Adapter Protocol. It answers one request at a time, and sends each response before its events. */
export class DebugSession {
  private seq = 0;
  private base: Base = { line: 1, column: 1 };
  private takesInvalidated = false;
  private game: Debuggee | undefined;
  private queue = Promise.resolve();

  constructor(private readonly host: SessionHost) {}

  handle(message: unknown): void {
    const request = v.safeParse(Request, message);
    if (request.success) this.queue = this.queue.then(() => this.answer(request.output));
  }

  /** A restart can change the document that is debugged. */
  isDebugging(document: GameDocument): boolean {
    const subject = this.game?.program.subject;
    return subject instanceof GameSubject && subject.document === document;
  }

  /** Call this when a file has been saved. If it is the recorded solution, it is recorded again. */
  saved(path: string): void {
    const { game } = this;
    if (game?.launch.solution === undefined || !game.program.isAt(path)) return;
    const relaunch = async (): Promise<void> => void (await this.launch(game.launch)).after?.();
    this.queue = this.queue.then(relaunch).catch((error: unknown) => {
      const { failure, output } = caught(error);
      this.emit('output', { category: 'stderr', output: [this.host.say(failure.message), ...output, ''].join('\n') });
    });
  }

  edited(edit: Edit): void {
    this.game?.edited(edit);
  }

  dispose(): void {
    this.game?.halt();
  }

  private readonly emit: Emit = (event, body) => {
    if (event !== 'invalidated' || this.takesInvalidated)
      this.host.send({ seq: ++this.seq, type: 'event', event, body });
  };

  private async answer({ seq, command, arguments: args }: v.InferOutput<typeof Request>): Promise<void> {
    const response = { type: 'response', request_seq: seq, command };
    let reply: Reply;
    try {
      reply = await this.reply(command, args);
    } catch (error) {
      const message =
        error instanceof FailureError
          ? this.host.say(error.failure.message)
          : error instanceof Error
            ? error.message
            : String(error);
      return this.host.send({ ...response, seq: ++this.seq, success: false, message, body: {} });
    }
    this.host.send({ ...response, seq: ++this.seq, success: true, body: reply.body });
    reply.after?.();
  }

  private async reply(command: string, args: unknown): Promise<Reply> {
    if (command === 'initialize') {
      const { linesStartAt1, columnsStartAt1, supportsInvalidatedEvent } = v.parse(ARGUMENTS.initialize, args);
      this.takesInvalidated = supportsInvalidatedEvent;
      this.base = { line: Number(linesStartAt1), column: Number(columnsStartAt1) };
      return { body: capabilities(this.host.say) };
    }
    if (command === 'launch') return this.launch(v.parse(ARGUMENTS.launch, args));
    if (command === 'restart') return this.restart(this.launched(), args);
    if (command === 'threads') return { body: { threads: [{ id: THREAD.id, name: this.host.say(THREAD.name) }] } };
    if (command === 'disconnect') return { after: () => this.dispose() };

    const handler = REQUESTS.get(command);
    if (!handler) throw new FailureError('usage', msg('debug.noRequest', { command }));
    const game = this.launched();
    await game.settle();
    return handler(game, args, this.base);
  }

  private launched(): Debuggee {
    if (!this.game) throw new FailureError('usage', msg('debug.notLaunched'));
    return this.game;
  }

  private async launch(launch: Arguments<'launch'>): Promise<Reply> {
    const program = await this.host.open(launch);
    await program.whenRead();
    const { length } = program.subject;
    const [cause] = program.subject.problems('error');
    if (length === 0)
      throw new FailureError('usage', msg('debug.noSteps', { file: program.source.name ?? launch.program, cause }));
    this.game?.leaveStop();
    this.game = new Debuggee(program, this.base, this.emit, this.host.say, launch);
    // Breakpoints can be judged only against a game, so the client is asked for them now and no sooner.
    return { after: () => this.emit('initialized', undefined) };
  }

  private async restart(game: Debuggee, args: unknown): Promise<Reply> {
    const { arguments: launch = game.launch } = v.parse(ARGUMENTS.restart, args);
    // A solution is recorded again, since its source may have changed.
    if (launch.solution !== undefined || !game.program.isAt(launch.program)) return this.launch(launch);
    await game.settle();
    game.launch = launch;
    game.leaveStop();
    return { after: () => game.start() };
  }
}
