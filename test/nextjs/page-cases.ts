import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { fenced } from './browser.ts';

/** A loopback server that lists the paths that it is asked for. */
async function startWitness() {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.writeHead(200, { 'access-control-allow-origin': '*', connection: 'close' }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { paths, host: `127.0.0.1:${server.address().port}` };
}

const probe = (host: string) => `
<link rel="stylesheet" href="http://${host}/style"><img src="http://${host}/image">
<iframe src="http://${host}/frame"></iframe><script src="http://${host}/script"></script>
<button onclick="location = 'http://${host}/navigation'">Leave</button>
<script type="module">
  const attempts = {
    ownPage: () => document.title,
    fetch: () => fetch('http://${host}/fetch'),
    socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket('ws://${host}/socket'), { onopen, onerror })),
    parent: () => parent.document.title,
    top: () => top.document.title,
    topLocation: () => { top.location = 'http://${host}/top' },
    popup: () => open('http://${host}/popup').closed,
    cookie: () => document.cookie,
    storage: () => localStorage.length,
  };
  const allowed = [];
  for (const [name, attempt] of Object.entries(attempts)) {
    try { await attempt(); allowed.push(name); } catch {}
  }
  document.body.append(Object.assign(document.createElement('output'), { textContent: allowed.join() }));
</script>`;

export function pageCases(open) {
  it("runs the model's page with no network and no access to the chat", async () => {
    const { paths, host } = await startWitness();
    const chat = await open();
    await chat.ask(fenced('html', probe(host)));
    const inner = chat.page.frameLocator('iframe').frameLocator('iframe');
    expect(await inner.locator('output').innerText()).toBe('ownPage');
    expect(await chat.page.locator('iframe').getAttribute('sandbox')).toBe('allow-scripts');

    // On a busy machine, a click into a frame that has just appeared can get lost.
    await inner.getByRole('button', { name: 'Leave' }).press('Enter');
    await inner.locator('output').waitFor({ state: 'detached' });
    // The chat itself can reach the server, so it is the frame that could not.
    await chat.page.evaluate((url) => fetch(url), `http://${host}/control`);
    expect(paths).toEqual(['/control']);
  });
}
