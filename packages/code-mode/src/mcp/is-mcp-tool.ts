import type { Tool } from 'ai';

/** `@ai-sdk/mcp` gives its tools no mark of their own, but always these fields. */
export const isMcpTool = (tool: Tool): boolean =>
  typeof tool.metadata?.toolName === 'string' &&
  (Object.hasOwn(tool, '_meta') || typeof tool.metadata.clientName === 'string');
