// The only requests that Mino makes of a paused program. None of them assigns or calls anything.
import * as v from 'valibot';

/** Sends a Debug Adapter Protocol request, and resolves to the body of its response. */
export type Send = (command: string, args: object) => PromiseLike<unknown>;

export const MOST_REQUESTS = 400;
const MOST_FRAMES = 50;

const text = v.nullish(v.string(), '');
const count = v.nullish(v.number(), 0);
const described = {
  type: text,
  variablesReference: count,
  indexedVariables: count,
  memoryReference: text,
  presentationHint: v.nullish(v.object({ lazy: v.nullish(v.boolean()) })),
};

const Variable = v.object({ name: v.string(), value: text, ...described });
const Scope = v.object({
  name: v.string(),
  presentationHint: text,
  variablesReference: count,
  expensive: v.nullish(v.boolean(), false),
});
const Frame = v.object({
  id: v.number(),
  line: count,
  presentationHint: text,
  source: v.nullish(v.object({ path: text, presentationHint: text }), {}),
});

export type Variable = v.InferOutput<typeof Variable>;
export type Scope = v.InferOutput<typeof Scope>;
export type Frame = v.InferOutput<typeof Frame>;

const STACK = v.object({ stackFrames: v.array(Frame) });
const SCOPES = v.object({ scopes: v.array(Scope) });
const VARIABLES = v.object({ variables: v.array(Variable) });
const RESULT = v.object({ result: text, ...described });

/** One stop of a program. Nothing is asked twice, and whatever the debugger refuses is taken as absent. */
export class Pause {
  /** Whether something went unread, since the requests ran out. */
  isCutShort = false;
  private readonly answers = new Map<string, Promise<unknown>>();

  /** Once `signal` aborts, the program has moved on and its references mean nothing, so every method throws. */
  constructor(
    private readonly send: Send,
    readonly threadId: number,
    private readonly signal: AbortSignal,
  ) {}

  /** The innermost first. */
  async frames(): Promise<Frame[]> {
    const args = { threadId: this.threadId, startFrame: 0, levels: MOST_FRAMES };
    return (await this.ask('stackTrace', args, STACK))?.stackFrames ?? [];
  }

  async scopes({ id }: Frame): Promise<Scope[]> {
    return (await this.ask('scopes', { frameId: id }, SCOPES))?.scopes ?? [];
  }

  async children({ variablesReference }: Scope | Variable): Promise<Variable[]> {
    if (variablesReference === 0) return [];
    return (await this.ask('variables', { variablesReference }, VARIABLES))?.variables ?? [];
  }

  /** `name` must be a cast of an address, or a bare identifier of a language in which that cannot be a call. */
  async lookUp(name: string, { id }: Frame): Promise<Variable | undefined> {
    const found = await this.ask('evaluate', { expression: name, frameId: id, context: 'watch' }, RESULT);
    return found && { ...found, name, value: found.result };
  }

  private async ask<Schema extends v.GenericSchema>(
    command: string,
    args: object,
    schema: Schema,
  ): Promise<v.InferOutput<Schema> | undefined> {
    this.signal.throwIfAborted();
    const key = command + JSON.stringify(args);
    if (!this.answers.has(key)) {
      if (this.answers.size === MOST_REQUESTS) return void (this.isCutShort = true);
      this.answers.set(
        key,
        Promise.resolve(this.send(command, args)).catch(() => undefined),
      );
    }
    const body = v.safeParse(schema, await this.answers.get(key));
    this.signal.throwIfAborted();
    return body.success ? body.output : undefined;
  }
}
