import type { ToolExecutionOptions, ToolSet } from 'ai';
import type { Toolbox } from '../../repl/engine.ts';
import type { RunCodeInput, RunCodeOutput } from '../../repl/output.ts';
import { Script } from '../../repl/script.ts';
import { errorMessage } from '../../util/error-message.ts';
import { Conversation, refusedOutput } from '../conversation.ts';
import { type Selection, selectTools } from '../select-tools.ts';
import type { Settings } from '../settings.ts';
import { createToolbox, type DescriptionOptions, describeTool, loadSchemas } from '../toolbox.ts';
import { CallRunner } from './call-runner.ts';

export interface InlineRun extends ToolExecutionOptions<unknown> {
  /** The token to continue from; without one, the thread's. */
  state: string | undefined;
  /** Told whenever the script's calls have changed. */
  onProgress?(script: Script): void;
}

/** Runs snippets whose calls go straight to each tool's `execute`. */
export class InlineRunner {
  readonly settings: Settings;
  readonly selection: Selection;
  readonly #hasDynamicDescriptions: boolean;
  #toolbox: Toolbox;
  #loading: Promise<unknown> | undefined;

  constructor(tools: ToolSet, settings: Settings) {
    this.settings = settings;
    this.selection = selectTools(tools, settings, 'inline');
    const { functions } = this.selection;
    this.#hasDynamicDescriptions = [...functions.values()].some(
      (tool) => typeof tool.description === 'function',
    );
    this.#toolbox = this.#createToolbox({ context: undefined });
    this.#loading = loadSchemas(functions)?.then(() => {
      this.#toolbox = this.#createToolbox({ context: undefined });
      this.#loading = undefined;
    });
    this.#loading?.catch((error) =>
      settings.engine.warn(`A tool's schema failed to load: ${errorMessage(error)}`),
    );
  }

  /** Present while a schema that is a promise has yet to arrive. */
  get loading(): Promise<unknown> | undefined {
    return this.#loading;
  }

  toolbox(options: DescriptionOptions): Toolbox {
    return this.#hasDynamicDescriptions ? this.#createToolbox(options) : this.#toolbox;
  }

  async run(input: RunCodeInput, run: InlineRun): Promise<RunCodeOutput> {
    const { toolCallId, state: knownState, onProgress, ...callOptions } = run;
    const { abortSignal, context, messages } = callOptions;
    abortSignal?.throwIfAborted();
    if (this.#loading) await this.#loading;
    const conversation = await Conversation.open(this.settings, context, messages);
    let state: string | undefined;
    try {
      state = knownState ?? (await conversation.threadToken());
    } catch (error) {
      return refusedOutput(
        `Nothing ran: the earlier variables cannot be loaded, because ${errorMessage(error)}.`,
      );
    }
    const { engine } = this.settings;
    const scriptContext = { engine, toolbox: this.toolbox(run), records: conversation.records, abortSignal };
    const script = await Script.start(scriptContext, { ...input, toolCallId, state });
    const calls = new CallRunner(script, this.selection.functions, this.settings, callOptions);
    try {
      for (await script.advance(); !script.hasEnded; await script.advance()) {
        for (const call of script.calls.takeBatch()) calls.start(call);
        onProgress?.(script);
        await script.wait();
      }
    } finally {
      await calls.finish();
      script.close();
    }
    abortSignal?.throwIfAborted();
    return conversation.remember(script.output());
  }

  #createToolbox({ context, experimental_sandbox }: DescriptionOptions): Toolbox {
    return createToolbox(this.selection.functions, this.settings, (_, tool) =>
      describeTool(tool, { context, experimental_sandbox }),
    );
  }
}
