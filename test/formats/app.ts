// The app whose stored data the fixtures hold. Its tools and scripts are part of every fixture: only add to them.
import { isStepCount, wrapLanguageModel } from 'ai';
import { codeMode, codeModeMiddleware, withCodeMode } from 'monty-code-mode';
import { quiet, spy } from '../support/tools.ts';

export const DEFINITIONS = `
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

@dataclass
class Order:
    id: int
    total: Decimal

def with_tax(order):
    return (order.total * Decimal("1.2")).quantize(Decimal("0.01"))

async def reload(order):
    return await lookup(id=order.id)

order = Order((await lookup(id=7))["id"], Decimal("19.99"))
due = datetime(2026, 3, 29, 1, 30, tzinfo=ZoneInfo("Europe/Oslo"))
blob = b"\\x00\\xff"`;

export const PAYMENT = `
print("before")
first = await lookup(id=1)
both = await asyncio.gather(lookup(id=2), pay(usd=50, receipt=b"\\x01"))
[first, both, await lookup(id=3)]`;

export function app(store) {
  const tools = { lookup: spy(), pay: spy(({ usd }) => `paid ${usd}`, undefined, { needsApproval: true }) };
  const options = { ...quiet, store, scope: 'ada' };
  return {
    tools,
    inline: (model) => ({
      model: wrapLanguageModel({ model, middleware: codeModeMiddleware() }),
      tools: codeMode({ lookup: tools.lookup }, { ...options, threadId: 'chat' }),
      stopWhen: isStepCount(5),
    }),
    stepped: (model) => withCodeMode({ model, tools }, options),
  };
}
