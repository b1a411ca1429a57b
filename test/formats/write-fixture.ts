// node test/formats/write-fixture.ts <version>: run once, by the release that brings in a format version.
import { writeFileSync } from 'node:fs';
import { generateText } from 'ai';
import { chatTurn, uiUser, user } from '../support/chat.ts';
import { openStore } from '../support/open-store.ts';
import { code, scriptedModel } from '../support/scripted-model.ts';
import { app, DEFINITIONS, PAYMENT } from './app.ts';

const { store, entries } = openStore();
const { inline, stepped } = app(store);
const { responseMessages } = await generateText({
  ...inline(scriptedModel(code(DEFINITIONS))),
  prompt: 'go',
});
const fixture = {
  modelMessages: [user('go'), ...responseMessages],
  uiMessages: await chatTurn(inline(scriptedModel(code(DEFINITIONS))), [uiUser('go')]),
  pausedUiMessages: await chatTurn(stepped(scriptedModel(code(PAYMENT))), [uiUser('go')]),
  store: Object.fromEntries(entries),
};
const path = new URL(`../fixtures/formats/v${process.argv[2]}.json`, import.meta.url);
writeFileSync(path, `${JSON.stringify(fixture, null, 1)}\n`, { flag: 'wx' });
