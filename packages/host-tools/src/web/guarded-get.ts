import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { connect as connectTcp, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { isPublicAddress } from './public-address.ts';

export type Network = {
  /** Gives a host name's addresses. Default: the system's resolver. */
  resolve(hostname: string): Promise<string[]>;
  /** Opens a TCP connection to an address that passed the check. Default: `net.connect`. */
  connect(target: { host: string; port: number }): Socket;
};

export const systemNetwork: Network = {
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),
  connect: (target) => connectTcp(target),
};

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** How long an address has before the next one is tried. */
const ATTEMPT_MS = 2000;
const HEADERS = {
  accept: 'text/html, text/markdown, text/plain, application/json, */*;q=0.5',
  'accept-encoding': 'gzip, br',
  'user-agent': 'monty-code-mode-tools',
};

/** Resolves once and connects to those very addresses, so a second DNS answer has no say. */
async function open(url: URL, network: Network, signal: AbortSignal): Promise<Socket> {
  const hostname = url.hostname.replace(/^\[|\]$/g, '');
  const aborted = once(signal, 'abort').then(() => []);
  const addresses = isIP(hostname) ? [hostname] : await Promise.race([network.resolve(hostname), aborted]);
  // The address stays out of the message: it would map the private network for the model.
  if (!addresses.every((address) => isIP(address) && isPublicAddress(address))) {
    throw new Error(`${url.hostname} is not a public address`);
  }
  const secure = url.protocol === 'https:';
  let failure: unknown = new Error(`${hostname} has no address`);
  for (const [index, host] of addresses.entries()) {
    signal.throwIfAborted();
    const socket = network.connect({ host, port: Number(url.port || (secure ? 443 : 80)) });
    const timer =
      index < addresses.length - 1
        ? setTimeout(() => socket.destroy(new Error('timed out')), ATTEMPT_MS)
        : undefined;
    try {
      if (socket.connecting) await once(socket, 'connect', { signal });
      return secure
        ? connectTls({ socket, host: hostname, servername: isIP(hostname) ? '' : hostname })
        : socket;
    } catch (error) {
      socket.destroy();
      failure = error;
    } finally {
      clearTimeout(timer);
    }
  }
  throw failure;
}

async function get(url: URL, network: Network, signal: AbortSignal): Promise<IncomingMessage> {
  signal.throwIfAborted();
  if (!/^https?:$/.test(url.protocol))
    throw new Error(`only http and https can be read, not ${url.protocol}`);
  if (url.username || url.password) throw new Error('a URL may not hold a user name or password');
  const socket = await open(url, network, signal);
  return new Promise((resolve, reject) => {
    const headers = { ...HEADERS, host: url.host };
    request({ path: url.pathname + url.search, headers, signal, createConnection: () => socket }, resolve)
      .on('error', reject)
      .end();
  });
}

/** A GET that reaches only public addresses, at every hop. The caller destroys the response. */
export async function guardedGet(
  start: URL,
  network: Network,
  signal: AbortSignal,
): Promise<{ url: URL; response: IncomingMessage }> {
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, network, signal);
    const { location } = response.headers;
    if (!location || !REDIRECTS.includes(response.statusCode ?? 0)) return { url, response };
    response.destroy();
    // Node reads headers as Latin-1, and servers send UTF-8.
    url = new URL(Buffer.from(location, 'latin1').toString(), url);
  }
  throw new Error(`it redirects more than ${MAX_REDIRECTS} times`);
}
