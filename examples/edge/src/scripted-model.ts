import { type LanguageModel, simulateReadableStream } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';

type StreamResult = Awaited<ReturnType<MockLanguageModelV4['doStream']>>;
type Part = StreamResult['stream'] extends ReadableStream<infer PART> ? PART : never;

const SCRIPT = `names = await list_warehouses()
stocks = await asyncio.gather(*[get_stock(warehouse=name) for name in names])
totals = {product: sum(stock[product] for stock in stocks) for product in stocks[0]}
lowest = min(totals, key=lambda product: totals[product])
f"{lowest} is lowest, with {totals[lowest]} units in {len(names)} warehouses"`;

const finish = (reason: 'stop' | 'tool-calls'): Part => ({
  type: 'finish',
  finishReason: { unified: reason, raw: reason },
  usage: {
    inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 0, text: 0, reasoning: 0 },
  },
});

const runScript = (): Part[] => [
  { type: 'tool-call', toolCallId: 'call_1', toolName: 'run_code', input: JSON.stringify({ code: SCRIPT }) },
  finish('tool-calls'),
];

const say = (text: string): Part[] => [
  { type: 'text-start', id: 'answer' },
  ...text.split(/(?<= )/).map((delta): Part => ({ type: 'text-delta', id: 'answer', delta })),
  { type: 'text-end', id: 'answer' },
  finish('stop'),
];

/** Stands in for a model when there is no key. Whatever the question, it runs one script and reads out the result. */
export const scriptedModel = (): LanguageModel =>
  new MockLanguageModelV4({
    async doStream({ prompt }) {
      const last = prompt.at(-1)?.content.at(-1);
      const output = typeof last === 'object' && last.type === 'tool-result' ? last.output : undefined;
      const chunks =
        output && 'value' in output
          ? say(`(A scripted model, since no key is set.) ${output.value}.\n`)
          : runScript();
      return { stream: simulateReadableStream({ chunks, chunkDelayInMs: 20 }) };
    },
  });
