import type { JSONSchema7 } from '@ai-sdk/provider';

/** The input schema of a tool that takes a resource. `server` may be left out where there is only one. */
export function resourceInput(servers: string[], more: Record<string, JSONSchema7> = {}): JSONSchema7 {
  return {
    type: 'object',
    properties: { server: { type: 'string', enum: servers }, uri: { type: 'string' }, ...more },
    required: servers.length > 1 ? ['server', 'uri'] : ['uri'],
    additionalProperties: false,
  };
}

/** Checks the name itself, since the SDK does not validate a plain JSON Schema when a tool is native. */
export function pickServer<CLIENT>(
  clients: Map<string, CLIENT>,
  server: string | undefined,
): [string, CLIENT] {
  const names = [...clients.keys()];
  const name = server ?? (names.length === 1 ? names[0] : undefined);
  const client = name === undefined ? undefined : clients.get(name);
  if (name === undefined || client === undefined)
    throw new TypeError(`"server" must be one of: ${names.join(', ')}.`);
  return [name, client];
}
