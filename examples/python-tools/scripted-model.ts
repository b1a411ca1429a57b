import { MockLanguageModelV4 } from 'ai/test';

const code = `offers = await list_offers(kind="fixed")
plans = await asyncio.gather(*[
    repayment(principal=250000, annual_percent=o["annual_percent"], years=o["years"]) for o in offers
])
costs = [
    {"offer": o["name"], "monthly": p["monthly"], "cost": round(p["interest"] + o["fee"], 2)}
    for o, p in zip(offers, plans)
]
min(costs, key=lambda row: row["cost"])`;

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** Stands in for a language model: it sends the script above, then repeats what came back. */
export const scriptedModel = new MockLanguageModelV4({
  async doGenerate({ prompt }) {
    const last = prompt.at(-1);
    const result = last?.role === 'tool' ? last.content[0] : undefined;
    if (result?.type === 'tool-result' && 'value' in result.output) {
      const text = `The cheapest offer: ${JSON.stringify(result.output.value)}`;
      return {
        content: [{ type: 'text', text }],
        finishReason: { unified: 'stop', raw: undefined },
        usage,
        warnings: [],
      };
    }
    return {
      content: [
        { type: 'tool-call', toolCallId: 'call_1', toolName: 'run_code', input: JSON.stringify({ code }) },
      ],
      finishReason: { unified: 'tool-calls', raw: undefined },
      usage,
      warnings: [],
    };
  },
});
