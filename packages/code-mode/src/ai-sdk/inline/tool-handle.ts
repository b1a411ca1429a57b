import type { ModelMessage } from 'ai';
import { markOf } from '../marks.ts';

/** What the middleware needs of the `run_code` that it finds among a call's tools. */
export interface ToolHandle {
  /** The catalog, if a schema had not arrived when the description was written. */
  lateCatalog(): Promise<string | undefined>;
  forgottenVariables(messages: ModelMessage[]): Promise<string | undefined>;
}

// Under a symbol, it is in no JSON that a provider or telemetry makes of the tool.
const HANDLE = Symbol.for('monty-code-mode.tool-handle');

export const handleOptions = (handle: ToolHandle): { codeMode: { form: 'inline' } } => ({
  codeMode: Object.defineProperty({ form: 'inline' as const }, HANDLE, { value: handle }),
});

export const handleOf = (tool: unknown): ToolHandle | undefined => Reflect.get(markOf(tool) ?? {}, HANDLE);
