import type { JSONSchema7 } from '@ai-sdk/provider';
import { jsonSchema } from 'ai';
import { errorMessage } from '../util/error-message.ts';
import { isRecord } from '../util/is-record.ts';
import { allPages } from './all-pages.ts';
import { checkClients, type McpClient, type McpTool, type ToolDefinition } from './client.ts';
import { resourceTools } from './resource-tools.ts';

/**
 * The tools of several MCP servers in one record, each as `<server>_<tool>` and with its output schema. If a
 * server has resources, `list_resources` and `read_resource` are added.
 * @example codeMode(await mcpTools({ github, slack }))
 */
export async function mcpTools(clients: Record<string, McpClient>): Promise<Record<string, McpTool>> {
  const servers = [...checkClients('mcpTools', clients, 'toolsFromDefinitions')];
  const lists = await Promise.all(servers.map(([server, client]) => serverTools(server, client)));
  const withResources = new Map(
    servers.filter(([, client]) => client.initializeResult.capabilities.resources),
  );
  const ours = Object.entries(withResources.size > 0 ? resourceTools(withResources) : {});

  const named = new Map<string, NamedTool>();
  for (const entry of [...lists.flat(), ...ours.map(([name, tool]) => ({ name, tool, origin: 'our own' }))]) {
    const other = named.get(entry.name);
    if (other) {
      throw new TypeError(
        `mcpTools: two tools would be called ${entry.name}: ${other.origin} and ${entry.origin}. Give a server another name.`,
      );
    }
    named.set(entry.name, entry);
  }
  return Object.fromEntries([...named].map(([name, { tool }]) => [name, tool]));
}

interface NamedTool {
  name: string;
  tool: McpTool;
  origin: string;
}

async function serverTools(server: string, client: McpClient): Promise<NamedTool[]> {
  if (!client.initializeResult.capabilities.tools) return [];
  const pages = await allPages((params) => client.listTools({ params })).catch((cause) => {
    throw new Error(`mcpTools: the server "${server}" did not list its tools: ${errorMessage(cause)}`, {
      cause,
    });
  });
  const definitions = pages.flatMap(({ tools }) => tools);
  const byName = new Map(definitions.map((definition) => [definition.name, definition]));
  const tools = client.toolsFromDefinitions({ tools: definitions }) as Record<string, McpTool>;
  return Object.entries(tools).map(([name, tool]) => ({
    name: `${server}_${name}`,
    tool: { ...tool, ...droppedSchemas(byName.get(name) ?? { name }) },
    origin: `"${name}" of "${server}"`,
  }));
}

/** The client drops the output schema, and closes the input's root even where the server takes any key. */
function droppedSchemas({ inputSchema, outputSchema }: ToolDefinition) {
  const isOpen =
    isRecord(inputSchema) && Boolean(inputSchema.additionalProperties ?? !inputSchema.properties);
  return {
    ...(isOpen && { inputSchema: jsonSchema({ properties: {}, ...inputSchema } as JSONSchema7) }),
    ...(isRecord(outputSchema) && { outputSchema: jsonSchema(outputSchema as JSONSchema7) }),
  };
}
