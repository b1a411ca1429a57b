// What a release stored must open in every later one, so a fixture is never written again.
import { readFileSync } from 'node:fs';
import { generateText } from 'ai';
import { describe, expect, it } from 'vitest';
import { FORMAT_VERSION } from '../../packages/code-mode/src/store/record-format.ts';
import { answerApprovals, chatTurn, uiUser, user } from '../support/chat.ts';
import { openStore } from '../support/open-store.ts';
import { code, lastSeen, scriptedModel } from '../support/scripted-model.ts';
import { app } from './app.ts';

const USE = `
from datetime import timedelta
[with_tax(order), await reload(order), (due + timedelta(hours=2)).isoformat(), list(blob), repr(order)]`;
const EXPECTED = [
  '23.99',
  { id: 7 },
  '2026-03-29T03:30:00+02:00',
  [0, 255],
  "Order(id=7, total=Decimal('19.99'))",
];

function open(version: number) {
  const fixture = JSON.parse(
    readFileSync(new URL(`../fixtures/formats/v${version}.json`, import.meta.url), 'utf8'),
  );
  const { store, entries } = openStore(new Map(Object.entries(fixture.store)));
  return { ...fixture, ...app(store), entries };
}

describe.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))('format %i', (version) => {
  it.each(['model messages', 'UI messages', 'its thread'])('opens a REPL from %s', async (source) => {
    const { inline, modelMessages, uiMessages, entries } = open(version);
    const model = scriptedModel(code(USE));
    if (source !== 'its thread')
      for (const key of entries.keys()) if (key.startsWith('thread:')) entries.delete(key);
    if (source === 'UI messages') await chatTurn(inline(model), [...uiMessages, uiUser('and?')]);
    else
      await generateText({
        ...inline(model),
        messages: [...(source === 'its thread' ? [] : modelMessages), user('and?')],
      });
    expect(lastSeen(model).value).toEqual(EXPECTED);
    expect(JSON.stringify(model.requests)).not.toMatch(/codeMode|call_0__/);
  });

  it('resumes a paused script, and repeats none of its calls', async () => {
    const { stepped, tools, pausedUiMessages } = open(version);
    const model = scriptedModel();
    await chatTurn(stepped(model), answerApprovals(pausedUiMessages));
    expect(lastSeen(model).value).toEqual({
      output: 'before\n',
      result: [{ id: 1 }, [{ id: 2 }, 'paid 50'], { id: 3 }],
    });
    expect([tools.lookup.inputs, tools.pay.inputs]).toEqual([
      [{ id: 3 }],
      [{ usd: 50, receipt: Uint8Array.of(1) }],
    ]);
  });
});

it('says so when a record comes from a newer release', async () => {
  const { inline, modelMessages, entries } = open(1);
  for (const [key, value] of entries) {
    const bytes = Buffer.from(value.slice('b64:'.length), 'base64');
    bytes.writeUInt16LE(FORMAT_VERSION + 1, 4);
    entries.set(key, `b64:${bytes.toString('base64')}`);
  }
  const model = scriptedModel(code('1'));
  await generateText({ ...inline(model), messages: [...modelMessages, user('and?')] });
  expect(lastSeen(model).value.note).toContain('newer release');
});
