// All the requests that Mino makes of a paused program. None of them assigns to a variable.
import * as v from 'valibot';

export interface DebugSession {
  readonly id: string;
  /** Sends a Debug Adapter Protocol request, and resolves to the body of its response. */
  send(command: string, args: object): PromiseLike<unknown>;
  /** The frame whose variables the editor is showing. */
  selectedFrameId(): number | undefined;
}

export const MAX_REQUESTS = 400;
const MAX_FRAMES = 50;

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
export type Frame = v.InferOutput<typeof Frame>;

export interface FrameScope extends v.InferOutput<typeof Scope> {
  readonly frame: Frame;
  /** True if a scope of another frame has the same `variablesReference`. */
  readonly hasSharedReference: boolean;
}

const STACK = v.object({ stackFrames: v.array(Frame) });
const SCOPES = v.object({ scopes: v.array(Scope) });
const VARIABLES = v.object({ variables: v.array(Variable) });
const RESULT = v.object({ result: text, ...described });

/** One stop of a program. Responses are cached, and a request that the debugger refuses gives an empty result. */
export class Pause {
  /** True if the request limit was reached, so that something was not read. */
  isCutShort = false;
  private readonly responses = new Map<string, Promise<unknown>>();
  private requestCount = 0;
  private frameIds: readonly number[] = [];

  /** `signal` aborts when the program resumes. Its variable references are then invalid, so every method throws. */
  constructor(
    private readonly session: DebugSession,
    private readonly threadId: number,
    private readonly signal: AbortSignal,
  ) {}

  /** The innermost first. */
  async frames(): Promise<Frame[]> {
    const args = { threadId: this.threadId, startFrame: 0, levels: MAX_FRAMES };
    const frames = (await this.ask(STACK, 'stack', () => this.send('stackTrace', args)))?.stackFrames ?? [];
    this.frameIds = frames.map(({ id }) => id);
    return frames;
  }

  /** The scopes of these frames, in the order given. Within a frame, the outermost scope comes first. */
  async scopes(frames: readonly Frame[]): Promise<FrameScope[]> {
    const byFrame = await Promise.all(
      frames.map(async (frame) => {
        const response = await this.ask(SCOPES, `scopes ${frame.id}`, () => {
          const scopes = this.send('scopes', { frameId: frame.id });
          this.reselectEditorFrame(frame);
          return scopes;
        });
        return (response?.scopes ?? []).toReversed().map((scope) => ({ ...scope, frame }));
      }),
    );
    const scopes = byFrame.flat();
    return scopes.map((scope) => ({
      ...scope,
      hasSharedReference: scopes.some(
        (other) => other.frame !== scope.frame && other.variablesReference === scope.variablesReference,
      ),
    }));
  }

  /**
   * lldb-dap numbers the scopes of every frame 1, 2 and 3, and resolves them in the frame of the latest `scopes`
   * request. So that request is repeated immediately before this one, without waiting in between.
   */
  async variablesIn({ frame, variablesReference, hasSharedReference }: FrameScope): Promise<Variable[]> {
    if (!hasSharedReference) return this.children({ variablesReference });
    const response = await this.ask(VARIABLES, `scope ${frame.id} ${variablesReference}`, () => {
      void this.send('scopes', { frameId: frame.id });
      const variables = this.send('variables', { variablesReference });
      this.reselectEditorFrame(frame);
      return variables;
    });
    return response?.variables ?? [];
  }

  async children({ variablesReference }: Pick<Variable, 'variablesReference'>): Promise<Variable[]> {
    if (variablesReference === 0) return [];
    const request = (): Promise<unknown> => this.send('variables', { variablesReference });
    return (await this.ask(VARIABLES, `children ${variablesReference}`, request))?.variables ?? [];
  }

  /** `expression` must not call anything: pass only a cast of an address, or an identifier in C, C++ or Java. */
  async evaluate(expression: string, { id }: Frame): Promise<Variable | undefined> {
    const request = (): Promise<unknown> => this.send('evaluate', { expression, frameId: id, context: 'watch' });
    const found = await this.ask(RESULT, `evaluate ${id} ${expression}`, request);
    return found && { ...found, name: expression, value: found.result };
  }

  /** Without this, lldb-dap would fill the editor's Variables view from the frame that Mino asked about last. */
  private reselectEditorFrame(lastAsked: Frame): void {
    const selected = this.session.selectedFrameId();
    const frameId = this.frameIds.find((id) => id === selected) ?? this.frameIds[0];
    if (frameId !== lastAsked.id) void this.send('scopes', { frameId });
  }

  private send(command: string, args: object): Promise<unknown> {
    this.requestCount++;
    return Promise.resolve(this.session.send(command, args)).catch(() => undefined);
  }

  private async ask<Schema extends v.GenericSchema>(
    schema: Schema,
    cacheKey: string,
    request: () => Promise<unknown>,
  ): Promise<v.InferOutput<Schema> | undefined> {
    this.signal.throwIfAborted();
    if (!this.responses.has(cacheKey)) {
      if (this.requestCount >= MAX_REQUESTS) return void (this.isCutShort = true);
      this.responses.set(cacheKey, request());
    }
    const body = v.safeParse(schema, await this.responses.get(cacheKey));
    this.signal.throwIfAborted();
    return body.success ? body.output : undefined;
  }
}
