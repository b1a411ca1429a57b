import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { remoteSandbox } from 'monty-code-mode';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/free-port.ts';
import { lacks } from '../support/requirements.ts';
import { code, scriptedModel } from '../support/scripted-model.ts';
import { spy } from '../support/tools.ts';
import { converse, eventually, startCommand, TOKEN } from './support.ts';

// Debian keeps it outside an ordinary user's PATH.
const NGINX = ['nginx', '/usr/sbin/nginx'].find((path) => spawnSync(path, ['-v']).error === undefined);
const CONVERSATIONS = [...Array(50).keys()];

/** Runs nginx on the configuration that the docs give, with only its addresses changed. */
async function startNginx(servers) {
  const port = await freePort();
  const docs = readFileSync(new URL('../../docs/deploy.md', import.meta.url), 'utf8');
  const upstreams = servers.map(({ url }) => new URL(url).host);
  const documented = /```nginx\n([^`]+)```/
    .exec(docs)[1]
    .replace(/10\.0\.0\.\d+:8477/g, () => upstreams.shift())
    .replace(/listen [^;]+/, `listen 127.0.0.1:${port}`);
  const folder = mkdtempSync(join(tmpdir(), 'nginx-'));
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events { worker_connections 1024; }
    http { access_log off; ${paths.join(' ')} ${documented} }`,
  );
  const nginx = spawn(NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'inherit' });
  const exited = once(nginx, 'exit');
  onTestFinished(async () => {
    nginx.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true });
  });
  await eventually(async () => expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200));
  return remoteSandbox({ url: `ws://127.0.0.1:${port}`, token: TOKEN });
}

/** Five turns of 50 conversations on two servers. The first gets `signal` amid the calls of the third turn. */
async function talkThrough(signal) {
  const servers = await Promise.all([1, 2].map(() => startCommand(['--max-workers=50'])));
  const sandbox = await startNginx(servers);
  const midway = Promise.withResolvers();
  let waiting = 0;
  const charge = spy(async ({ turn }) => {
    if (turn !== 3) return turn;
    if (++waiting === CONVERSATIONS.length) {
      servers[0].child.kill(signal);
      servers[0].exited.then(midway.resolve);
    }
    return midway.promise.then(() => turn);
  });
  const conversations = await Promise.all(
    CONVERSATIONS.map(async (id) => {
      const messages = [];
      const say = async (source) =>
        (await converse(scriptedModel(code(source)), messages, { charge }, { sandbox }))[0];
      await say(`me = ${id}\npaid = []`);
      const turns = [];
      for (const turn of [1, 2, 3, 4, 5])
        turns.push(await say(`paid.append(await charge(id=me, turn=${turn}))`));
      return { id, turns, last: await say('[me, paid]') };
    }),
  );
  const calls = charge.inputs.map(({ id, turn }) => `${id}/${turn}`);
  expect(calls.sort()).toEqual(
    CONVERSATIONS.flatMap((id) => [1, 2, 3, 4, 5].map((turn) => `${id}/${turn}`)).sort(),
  );
  for (const { log } of servers)
    expect(log.filter(({ outcome }) => outcome === 'released').length).toBeGreaterThan(20);
  return conversations;
}

describe.skipIf(lacks('nginx', NGINX !== undefined))('two servers behind nginx', { timeout: 120_000 }, () => {
  test('when one is killed, every conversation goes on with its variables and no call is repeated', async () => {
    const conversations = await talkThrough('SIGKILL');
    const hit = conversations.filter(({ turns }) => turns[2].status === 'error');
    expect(hit.length).toBeGreaterThan(0);
    expect(hit.length).toBeLessThan(CONVERSATIONS.length);
    for (const { turns } of hit) {
      expect(turns[2]).toMatchObject({
        error: { kind: 'crash' },
        calls: [{ toolName: 'charge', status: 'done' }],
      });
    }
    for (const conversation of conversations) {
      const paid = hit.includes(conversation) ? [1, 2, 4, 5] : [1, 2, 3, 4, 5];
      expect(conversation.last.result).toEqual([conversation.id, paid]);
    }
  });

  test('when one drains, its scripts move to the other and none fails', async () => {
    for (const { id, last } of await talkThrough('SIGTERM'))
      expect(last.result).toEqual([id, [1, 2, 3, 4, 5]]);
  });
});
