// The release 3457b7d wrote these fixtures with the app in app.ts. Their REPLs hold code from the first Python layer:
// classes, a custom exception, and generators that have started. The fixture's messages show the source.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { answerApprovals, chatTurn, uiUser } from '../support/chat.ts';
import { openStore } from '../support/open-store.ts';
import { code, lastSeen, scriptedModel } from '../support/scripted-model.ts';
import { app } from './app.ts';

const load = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/formats/${name}-3457b7d.json`, import.meta.url), 'utf8'));
const fixture = load('python');
const open = ({ store } = fixture) => app(openStore(new Map(Object.entries(store))).store);

const USE = `
class Gift(Cart):
    def who(self): return "gift>" + super().who()
def attempt(each):
    try: return check(each)
    except Gone as error: return error.args
def more(): yield from [next(numbers), next(squares)]
[list(more()), Gift("1").who(), attempt(Gift()), attempt(twin), sorted([cart, Gift("0.5")])[0].total, copy.copy(cart).total]`;
const EXPECTED = [[3, 16], 'gift>cart>base', ['empty', 0], [3], '0.5', '3.30'];

it('opens a REPL, whose old code works with new code', async () => {
  const model = scriptedModel(code(USE));
  await chatTurn(open().inline(model), [...fixture.uiMessages, uiUser('and?')]);
  expect(lastSeen(model).value).toEqual(EXPECTED);
});

it('resumes a script that was paused in a loop, and goes on from its REPL', async () => {
  const { stepped, tools } = open();
  const model = scriptedModel(code(`${USE} + paid`));
  await chatTurn(stepped(model), answerApprovals(fixture.pausedUiMessages));
  expect(lastSeen(model).value).toEqual([...EXPECTED, 'paid 5']);
  expect(tools.pay.inputs).toEqual([{ usd: 5 }]);
});

it('formats the members of new kinds of enum in a REPL that has loaded only `Enum`', async () => {
  const saved = load('enum');
  const model = scriptedModel(
    code(`from enum import IntEnum, StrEnum
class Level(IntEnum): HIGH = 3
class State(StrEnum): OPEN = "open"
f"{Color.RED} {Level.HIGH:03d} {State.OPEN:>5}"`),
  );
  await chatTurn(open(saved).inline(model), [...saved.uiMessages, uiUser('and?')]);
  expect(lastSeen(model).value).toBe('Color.RED 003  open');
});
