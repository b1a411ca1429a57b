import type { Tool } from 'ai';
import type { MediaValue } from '../repl/values/media.ts';
import { cutMiddle } from '../util/cut-text.ts';
import { isRecord } from '../util/is-record.ts';
import { hasLongInteger, parseIfJson, restoreIntegers } from './exact-json.ts';
import { isMcpTool } from './is-mcp-tool.ts';
import { type ContentBlock, mediaOf, readContent, textOf } from './read-content.ts';

export interface Unwrapped {
  value: unknown;
  /** The images and files that `value` does not hold. */
  media: MediaValue[];
}

const MAX_ERROR_CHARS = 10_000;

const isContent = (content: unknown): content is ContentBlock[] =>
  Array.isArray(content) && content.every((block) => isRecord(block) && typeof block.type === 'string');

/**
 * The data in an MCP tool's result, or `undefined` for any other result. Throws if the server reported an error.
 * @param declaredType The `type` of the tool's output schema, which the script has been promised.
 */
export function unwrapResult(
  tool: Tool,
  output: unknown,
  declaredType: () => unknown,
): Unwrapped | undefined {
  if (!isMcpTool(tool) || !isRecord(output)) return undefined;
  const { content, structuredContent, isError } = output;
  if (isError === true && isContent(content)) throw new Error(errorText(content, structuredContent));
  // Given explicit schemas the client unwraps a success itself, and the data may well have a `content` key.
  if (tool.type !== 'dynamic' && tool.outputSchema) return undefined;
  // The protocol's first revision.
  if (content === undefined && 'toolResult' in output) return { value: output.toolResult, media: [] };
  if (!isContent(content)) return undefined;

  const texts = content.flatMap((block) => textOf(block) ?? []);
  const media = content.flatMap((block) => mediaOf(block) ?? []);
  if (structuredContent !== undefined && structuredContent !== null)
    return { value: withExactIntegers(structuredContent, texts), media };
  if (declaredType() !== 'object') return { value: readContent(content), media: [] };
  const value = texts.map(parseIfJson).find(isRecord);
  if (value) return { value, media };
  const sent = cutMiddle(texts.join('\n'), MAX_ERROR_CHARS) || 'no text';
  throw new Error(
    `The tool ran, but did not return the object that its output schema declares. It sent: ${sent}`,
  );
}

/** The client has rounded the big integers, but most servers send the same JSON as text too. */
function withExactIntegers(structured: unknown, texts: string[]): unknown {
  if (!texts.some(hasLongInteger)) return structured;
  const parsed = texts.map(parseIfJson);
  // Python's SDK puts what is not an object under `result`, but not in the text, where a list is a block per item.
  const wrapped = [parsed, ...parsed.slice(0, 1)].map((result) => ({ result }));
  const candidates = [...parsed.filter((value) => isRecord(value) || Array.isArray(value)), ...wrapped];
  return candidates.reduce(restoreIntegers, structured);
}

function errorText(content: ContentBlock[], structuredContent: unknown): string {
  const text = content.flatMap((block) => textOf(block) ?? []).join('\n');
  const details = structuredContent ?? content.filter((block) => !mediaOf(block) && block.type !== 'text')[0];
  return cutMiddle(text || JSON.stringify(details) || 'The MCP server reported an error.', MAX_ERROR_CHARS);
}
