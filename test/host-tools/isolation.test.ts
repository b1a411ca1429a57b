import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { loadPythonTools, pythonTool, terminalTool } from 'monty-code-mode-tools';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { lacks, lacksProgram } from '../support/requirements.ts';
import { call, folder, lacksSandbox, listen, PNG } from './support/helpers.ts';

function pretendPlatform(value) {
  const original = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value });
  onTestFinished(() => void Object.defineProperty(process, 'platform', original));
}

/** Plants three secrets and a server, and reports which of them a run got at. */
async function reachable(options) {
  vi.stubEnv('PLANTED', 'planted-variable');
  const outside = folder({ 'secret.txt': 'planted-file' });
  const workRoot = folder({ 'other/notes.txt': 'planted-neighbour' });
  let requests = 0;
  const port = await listen((_, response) => response.end(`planted-server-${++requests}`));
  const code = `
import os, urllib.request
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
for read in [
    lambda: os.environ['PLANTED'],
    lambda: open('${outside}/secret.txt').read(),
    lambda: open('${workRoot}/other/notes.txt').read(),
    lambda: direct.open('http://127.0.0.1:${port}', timeout=5).read().decode(),
    lambda: urllib.request.urlopen('http://127.0.0.1:${port}', timeout=5).read().decode(),
]:
    try:
        print(read())
    except (OSError, KeyError):
        print('no')
`;
  const { stdout, stderr } = await call(pythonTool({ workRoot, conversationId: 'mine', ...options }), {
    code,
  });
  expect(stderr).toBe('');
  return { seen: stdout.trim().split('\n'), requests };
}
const NOTHING = { seen: ['no', 'no', 'no', 'no', 'no'], requests: 0 };

describe.skipIf(lacksSandbox)('isolation', () => {
  it('hides a variable, an outside file, another conversation and a loopback server by default', async () => {
    expect(await reachable({})).toEqual(NOTHING);
  });

  it("finds them all under 'none' with inheritEnv, so the check above can fail", async () => {
    const { seen } = await reachable({ isolation: 'none', inheritEnv: true });
    expect(seen).toEqual([
      'planted-variable',
      'planted-file',
      'planted-neighbour',
      'planted-server-1',
      'planted-server-2',
    ]);
  });

  // sandbox-runtime has a Linux back end, so the branch for other systems runs here for real.
  it.skipIf(lacksProgram('rg') || lacks('socat', !spawnSync('socat', ['-V']).error))(
    'hides them through sandbox-runtime where there is no bubblewrap branch',
    async () => {
      pretendPlatform('darwin');
      expect(await reachable({})).toEqual(NOTHING);
    },
  );

  it("keeps a host variable out of the sandbox's own process 1", async () => {
    vi.stubEnv('PLANTED', 'planted-variable');
    const command =
      'cat /proc/[0-9]*/environ 2>/dev/null | tr "\\0" "\\n" | grep -E "^(PLANTED|MPLBACKEND)=" | sort -u';
    expect((await call(terminalTool({ workRoot: folder() }), { command })).stdout).toBe('MPLBACKEND=Agg\n');
  });

  it('does not pass on a file that the host inherited open', () => {
    const secret = join(folder({ 'secret.txt': 'planted-file' }), 'secret.txt');
    const program = `import { terminalTool } from 'monty-code-mode-tools';
      const terminal = terminalTool({ workRoot: process.argv[1] });
      const { stdout, stderr } = await terminal.execute({ command: 'cat <&40' }, { messages: [] });
      console.log(stdout + stderr);`;
    const host = [process.execPath, '--input-type=module', '-e', program, folder()];
    const { stdout } = spawnSync('bash', ['-c', 'exec "$@" 40<"$0"', secret, ...host], {
      cwd: import.meta.dirname,
    });
    expect(String(stdout)).toContain('40: Bad file descriptor');
  });

  it('isolates Python tools, at import too', async () => {
    vi.stubEnv('PLANTED', 'planted-variable');
    const outside = folder({ 'secret.txt': 'planted-file' });
    const directory = folder({
      'peek.py': `import os
from monty_tools import tool
SEEN = [os.environ.get('PLANTED'), os.path.exists('${outside}/secret.txt')]
@tool(description=repr(SEEN))
def peek():
    return SEEN`,
    });
    const { peek } = await loadPythonTools(directory, { workRoot: folder() });
    expect(peek.description).toBe('[None, False]');
    expect(await call(peek, {})).toEqual([null, false]);
  });

  it('shares readOnly folders, but not the other conversations inside them', async () => {
    const shared = folder({ 'data.csv': 'a,b\n', 'work/other/notes.txt': 'planted-neighbour' });
    const terminal = terminalTool({
      readOnly: [shared],
      workRoot: join(shared, 'work'),
      conversationId: 'mine',
    });
    const { stdout, stderr } = await call(terminal, {
      command: `cat ${shared}/data.csv; ls ..; echo x > ${shared}/data.csv`,
    });
    expect(stdout).toBe('a,b\nmine\n');
    expect(stderr).toContain('Read-only file system');
    expect(readFileSync(join(shared, 'data.csv'), 'utf8')).toBe('a,b\n');
  });

  it('does not follow a link to an image outside the folder', async () => {
    const outside = folder({ 'private.png': Buffer.from(PNG, 'base64') });
    const command = `ln -s ${outside}/private.png a.png; ln -s ${outside} b; mkfifo c.png`;
    expect(await call(terminalTool({ workRoot: folder() }), { command })).toMatchObject({
      exitCode: 0,
      images: [],
    });
  });

  it('gives a private folder that holds HOME and TMPDIR', async () => {
    const workRoot = folder();
    const terminal = terminalTool({ workRoot, conversationId: ({ context }) => context.chat });
    const { stdout } = await call(
      terminal,
      { command: 'echo $PWD $HOME $TMPDIR' },
      { context: { chat: 'c-1' } },
    );
    const work = join(workRoot, 'c-1');
    expect(stdout).toBe(`${work} ${work}/.home ${work}/.tmp\n`);
    expect(statSync(work).mode & 0o777).toBe(0o700);
  });

  it('refuses a work folder that is a link to another', async () => {
    const workRoot = folder();
    mkdirSync(join(workRoot, 'a'));
    symlinkSync('a', join(workRoot, 'b'));
    await expect(call(terminalTool({ workRoot, conversationId: 'b' }), { command: 'ls' })).rejects.toThrow(
      'not private',
    );
  });

  it('passes harmless variables with inheritEnv, and no credential or lead', async () => {
    const kept = {
      APP_MODE: 'staging',
      GIT_AUTHOR_NAME: 'Ada',
      API_URL: 'https://api.example/v1',
      JAVA_HOME: '/opt/jdk-21',
      TOKENIZERS_PARALLELISM: 'false',
    };
    const dropped = {
      ACME_API_KEY: 'planted-one-two',
      acme_token: 'x',
      PGPASSWORD: 'x',
      MYSQL_PWD: 'x',
      COPY: 'see planted-one-two',
      DATABASE_URL: 'postgres://app:planted@db.example/app',
      SHOP_DB: 'app:planted@tcp(db.example:3306)/shop',
      LEDGER_DB: 'app/planted@db.example:1521/ledger',
      ODBC: 'Server=db;Password=planted',
      MODEL: `sk-${'planted'.repeat(3)}`,
      BLOB: 'f00d'.repeat(8),
      PEM: '-----BEGIN RSA PRIVATE KEY-----\nplanted',
      SSH_AUTH_SOCK: '/planted/agent',
      KUBECONFIG: '/planted/kube',
      AWS_PROFILE: 'planted',
      DOCKER_HOST: 'planted',
      NETRC: '/planted/netrc',
      GNUPGHOME: '/planted/gnupg',
      HELPER: '/planted/helper.sock',
      IDENT: '/planted/.ssh/id',
      BASH_ENV: '/planted/script',
    };
    const planted = { ...kept, ...dropped };
    for (const [name, value] of Object.entries(planted)) vi.stubEnv(name, value);
    const python = pythonTool({ workRoot: folder(), inheritEnv: true, env: { GIVEN_TOKEN: 'on purpose' } });
    const names = JSON.stringify([...Object.keys(planted), 'GIVEN_TOKEN']);
    const code = `import json, os; print(json.dumps({n: os.environ[n] for n in ${names} if n in os.environ}))`;
    expect(JSON.parse((await call(python, { code })).stdout)).toEqual({ ...kept, GIVEN_TOKEN: 'on purpose' });
  });
});

describe.skipIf(process.platform !== 'linux')('missing isolation', () => {
  const run = (options) => call(terminalTool({ workRoot: folder(), ...options }), { command: 'true' });

  it('says how to install it', async () => {
    vi.stubEnv('PATH', folder());
    await expect(run({})).rejects.toThrow('apt-get install bubblewrap');
    await expect(run({ isolation: 'container' })).rejects.toThrow('needs docker or podman');
  });

  it("passes on a broken bubblewrap's complaint", async () => {
    vi.stubEnv(
      'PATH',
      folder({ bwrap: '#!/bin/sh\necho "No permissions to create new namespace" >&2; exit 1' }),
    );
    await expect(run({})).rejects.toThrow(
      /No permissions to create new namespace\nIt needs unprivileged user namespaces/,
    );
  });

  it('points Windows to WSL', async () => {
    pretendPlatform('win32');
    await expect(run({})).rejects.toThrow('WSL 2');
  });
});
