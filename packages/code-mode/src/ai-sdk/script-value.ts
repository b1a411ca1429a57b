import type { Tool } from 'ai';
import { type MediaValue, mediaValue } from '../repl/values/media.ts';
import { toBase64 } from '../util/base64.ts';
import type { ModelOutput } from './model-output.ts';

/**
 * What a script gets for a tool's result: the raw value, plus any image or file that the tool's
 * `toModelOutput` makes of it. A throw counts as the tool's failure.
 */
export async function toScriptValue(
  tool: Tool,
  call: { toolCallId: string; input: unknown; output: unknown },
): Promise<unknown> {
  const { output } = call;
  if (!tool.toModelOutput) return output;
  let media: MediaValue[];
  try {
    media = mediaIn(await tool.toModelOutput(call));
  } catch {
    // The tool has had its effect, and only its media is wanted here.
    return output;
  }
  if (media.length === 0) return output;
  const held = media.length === 1 ? media[0] : media;
  const isPlainObject =
    typeof output === 'object' && output !== null && Object.getPrototypeOf(output) === Object.prototype;
  if (!isPlainObject) return held;
  let key = 'media';
  while (key in output) key += '_';
  return { ...output, [key]: held };
}

export function mediaIn(output: ModelOutput): MediaValue[] {
  if (output.type !== 'content') return [];
  return output.value.flatMap((part) => {
    if (part.type === 'image-data' || part.type === 'file-data') return mediaValue(part.mediaType, part.data);
    if (part.type !== 'file' || part.data.type !== 'data') return [];
    const { data } = part.data;
    return mediaValue(part.mediaType, typeof data === 'string' ? data : toBase64(new Uint8Array(data)));
  });
}
