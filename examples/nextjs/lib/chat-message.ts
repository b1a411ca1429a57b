import type { InferUITool, UIDataTypes, UIMessage } from 'ai';
import type { renderHtmlTool } from 'monty-code-mode-tools';

/** How long each nested call took, by its id. */
export type Durations = Record<string, number | undefined>;

/** Only native tools are listed: `groupScripts` gathers the parts of the others. */
export type ChatMessage = UIMessage<
  { durationsMs?: Durations },
  UIDataTypes,
  { render_html: InferUITool<ReturnType<typeof renderHtmlTool>> }
>;
