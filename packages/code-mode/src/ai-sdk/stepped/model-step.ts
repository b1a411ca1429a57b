import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import { gateway, type LanguageModel, wrapLanguageModel } from 'ai';
import { newToken } from '../../util/token.ts';
import { markOf, withoutMark } from '../marks.ts';
import { asMessages, providerPrompt } from '../prompt.ts';
import { RUN_CODE } from '../select-tools.ts';
import { INCOMPLETE_SETUP, type Setup } from './setup.ts';
import type { StepContext } from './step-context.ts';

/** As the SDK resolves a model id. */
const resolveModel = (model: LanguageModel): Exclude<LanguageModel, string> =>
  typeof model === 'string' ? (globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway).languageModel(model) : model;

/** The model that `withCodeMode` returns. Our `prepareStep` always replaces it, so a call means that is missing. */
export function guardModel(model: LanguageModel): LanguageModelV4 {
  return wrapLanguageModel({
    model: resolveModel(model),
    middleware: {
      async transformParams({ params }) {
        if (params.tools?.some((tool) => markOf(tool)?.form === 'stepped'))
          throw new TypeError(INCOMPLETE_SETUP);
        return { ...params, prompt: providerPrompt(params.prompt, []) };
      },
    },
  });
}

/** The app's model for one step: it sees `run_code` and the catalog in place of the active functions. */
export function stepModel(
  model: LanguageModel,
  setup: Setup,
  context: StepContext,
  activeTools: string[] | undefined,
): LanguageModelV4 {
  async function transformParams({
    params,
  }: {
    params: LanguageModelV4CallOptions;
  }): Promise<LanguageModelV4CallOptions> {
    const { functions } = setup.selection;
    const { tools = [], toolChoice } = params;
    if (toolChoice?.type === 'tool' && functions.has(toolChoice.toolName)) {
      throw new TypeError(
        `toolChoice names "${toolChoice.toolName}", which only scripts can call. Choose ${RUN_CODE}, or leave that tool out of "select".`,
      );
    }
    const descriptions = new Map(
      tools.flatMap((tool) =>
        tool.type === 'function' && functions.has(tool.name) ? [[tool.name, tool.description] as const] : [],
      ),
    );
    const hasRunCode = tools.some(({ name }) => name === RUN_CODE);
    if (!hasRunCode && descriptions.size > 0) {
      setup.settings.engine.warn(
        `activeTools leaves out ${RUN_CODE}, so the model cannot reach the functions that it lists.`,
      );
    }
    // In the app's order, whatever toolOrder says, so that the catalog and its names stay the same.
    context.grant = {
      functions: [...functions.keys()].filter((name) => descriptions.has(name)),
      activeTools,
    };
    const instructions = hasRunCode
      ? [
          (await setup.toolbox(context.grant.functions, descriptions)).catalog.prompt(),
          await context.conversation.forgottenVariables(asMessages(params.prompt)),
        ]
      : [];
    const shown = tools.filter(({ name }) => !functions.has(name)).map(withoutMark);
    return {
      ...params,
      tools: shown.length > 0 ? shown : undefined,
      prompt: providerPrompt(params.prompt, instructions),
    };
  }

  return wrapLanguageModel({
    model: resolveModel(model),
    middleware: {
      transformParams,
      async wrapGenerate({ doGenerate }) {
        const result = await doGenerate();
        return { ...result, content: result.content.map(withScriptToken) };
      },
      async wrapStream({ doStream }) {
        const result = await doStream();
        const tagging = new TransformStream<LanguageModelV4StreamPart, LanguageModelV4StreamPart>({
          transform: (part, controller) => controller.enqueue(withScriptToken(part)),
        });
        return { ...result, stream: result.stream.pipeThrough(tagging) };
      },
    },
  });
}

/** If `run_code` itself needs approval, this token leads from the approval back to what was asked. */
function withScriptToken<PART extends { type: string; toolName?: string; providerMetadata?: object }>(
  part: PART,
): PART {
  if (part.type !== 'tool-call' || part.toolName !== RUN_CODE) return part;
  return { ...part, providerMetadata: { ...part.providerMetadata, codeMode: { script: newToken() } } };
}
