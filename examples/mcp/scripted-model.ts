import { MockLanguageModelV4 } from 'ai/test';

const code = `listing = await files_list_directory(path=".")
names = re.findall(r"(\\w+)\\.md", listing["content"])
notes = await asyncio.gather(*[files_read_text_file(path=f"{n}.md") for n in names])
relations = [
    {"from": name, "to": used, "relationType": "uses"}
    for name, note in zip(names, notes)
    for used in re.search(r"Uses: (.*)", note["content"]).group(1).strip().split(", ")
]
await watch_resource(
    uri="memory://knowledge-graph",
    description="New users of the database",
    filter="""[r["from"] for r in value["relations"]
        if r["to"] == "database" and r not in previous["relations"]] or None""",
)
len((await memory_create_relations(relations=relations))["relations"])`;

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** Stands in for a language model: it sends the script above, and then words the result. */
export const scriptedModel = new MockLanguageModelV4({
  async doGenerate({ prompt }) {
    const last = prompt.at(-1);
    const result =
      last?.role === 'tool' ? last.content.find((part) => part.type === 'tool-result') : undefined;
    if (result && result.output.type !== 'json')
      throw new Error(`The script failed: ${JSON.stringify(result.output)}`);
    return {
      content:
        result?.output.type === 'json'
          ? [
              {
                type: 'text',
                text: `I recorded ${result.output.value} dependencies, and am watching the graph.`,
              },
            ]
          : [
              {
                type: 'tool-call',
                toolCallId: 'call',
                toolName: 'run_code',
                input: JSON.stringify({ code }),
              },
            ],
      finishReason: { unified: result ? 'stop' : 'tool-calls', raw: undefined },
      usage,
      warnings: [],
    };
  },
});
