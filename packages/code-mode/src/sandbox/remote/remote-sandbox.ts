import { checkOptions, required, rule } from '../../util/check-options.ts';
import { type CodeModeSandbox, seal } from '../../util/opaque.ts';
import { montySandbox } from '../monty/monty-sandbox.ts';
import type { Sandbox } from '../sandbox.ts';
import { PROTOCOL, tokenProtocol } from './protocol.ts';
import { RemoteWorkers } from './remote-workers.ts';
import { rewriteOnServer } from './rewrite-on-server.ts';
import { isSandboxToken } from './token-rule.ts';

export interface RemoteSandboxOptions {
  /** Where `monty-code-mode serve`, or a load balancer in front of it, listens: `wss://…` or `ws://…`. */
  url: string | URL;
  /** The server's token. It travels in a header, so use `wss://` outside a private network. */
  token: string;
}

const isAddress = required(rule('a ws:// or wss:// URL', (value) => toSocketUrl(value) !== undefined));

/**
 * Runs Python on a sandbox server. Tools, their secrets and the saved state stay in the app.
 * @example codeMode(tools, { sandbox: remoteSandbox({ url: env.SANDBOX_URL, token: env.SANDBOX_TOKEN }) })
 */
export function remoteSandbox(options: RemoteSandboxOptions): CodeModeSandbox {
  checkOptions('remoteSandbox', options, { url: isAddress, token: isSandboxToken });
  const url = toSocketUrl(options.url) as URL;
  if (url.username || url.password || url.searchParams.has('token')) {
    throw new TypeError(
      'remoteSandbox: option "url" must hold no secret, since URLs are logged. Use "token".',
    );
  }
  const endpoint = { url, protocols: [PROTOCOL, tokenProtocol(options.token)] };
  const workers = new RemoteWorkers(endpoint);
  const sandbox: Sandbox = {
    ...montySandbox(workers),
    ceilings: () => workers.ceilings,
    rewrite: (request) => rewriteOnServer(endpoint, request),
  };
  return seal('sandbox', sandbox);
}

function toSocketUrl(value: unknown): URL | undefined {
  try {
    // Hosts show a service's address as https://, which means the same here.
    const url = new URL(String(value).trim().replace(/^http/i, 'ws'));
    url.hash = '';
    return /^wss?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}
