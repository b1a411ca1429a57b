import { OpenTelemetry } from '@ai-sdk/otel';
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-base';
import { customProvider, generateText, hasToolCall, isStepCount, pruneMessages, toolSearch } from 'ai';
import { isCodeRetryLimit, stripCodeModeParts, withCodeMode } from 'monty-code-mode';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { contentOf, eachLoop, scriptOutputs, user } from '../support/chat.ts';
import { code, instructionsIn, lastSeen, scriptedModel } from '../support/scripted-model.ts';
import { delay, quiet, spy } from '../support/tools.ts';

const THREE_CALLS = 'total = 0\nfor i in range(3):\n  total += (await get(id=i))["id"]\ntotal';
const call = { prompt: 'go' };
const toolNames = (request) => request.tools.map(({ name }) => name);

describe.each(eachLoop)('%s', (_, loop) => {
  const go = (settings, extra = {}, options = {}) =>
    loop({ ...withCodeMode(settings, { ...quiet, ...options }), ...extra }, call);

  it('makes each nested call a step, which the model never sees', async () => {
    const model = scriptedModel(code(THREE_CALLS));
    const started = [];
    const events = [];
    const result = await go(
      { model, tools: { get: spy(({ id }) => ({ id, secret: 'nested' })) } },
      { onToolExecutionStart: ({ toolCall }) => void started.push(toolCall.toolCallId) },
      { onCall: ({ type, toolCallId }) => events.push(`${type} ${toolCallId}`) },
    );
    expect(result.steps.map((step) => step.toolCalls.map(({ toolName }) => toolName).join())).toEqual([
      'run_code',
      'get',
      'get',
      'get',
      'run_code',
      '',
    ]);
    expect(started).toEqual(['call_0', 'call_0__1', 'call_0__2', 'call_0__3', 'call_0__end']);
    expect(events.slice(0, 3)).toEqual(['start call_0__1', 'end call_0__1', 'start call_0__2']);
    expect(result.steps.map(({ usage }) => usage.inputTokens)).toEqual([10, 0, 0, 0, 0, 10]);
    expect(toolNames(model.requests[0])).toEqual(['run_code']);
    expect(instructionsIn(model.requests[0])).toContain('async def get(');
    expect(lastSeen(model)).toEqual({ type: 'json', value: 3 });
    expect(JSON.stringify(model.requests)).not.toMatch(/nested|codeMode|call_0__/);
    expect(stripCodeModeParts(result.responseMessages)).toHaveLength(3);
  });

  it('shows stopWhen and prepareStep the model’s steps only, and never stops a script midway', async () => {
    const model = scriptedModel(code(THREE_CALLS), code(THREE_CALLS), code('"one too many"'));
    const seen = [];
    const prepareStep = ({ stepNumber, steps, messages }) =>
      void seen.push([stepNumber, steps.map((step) => step.toolResults[0].output.result), messages.length]);
    const result = await go({
      model,
      tools: { get: spy() },
      stopWhen: [isStepCount(2), hasToolCall('get')],
      prepareStep,
    });
    expect(seen).toEqual([
      [0, [], 1],
      [1, [3], 3],
    ]);
    expect(scriptOutputs(result).map((output) => output.result)).toEqual([3, 3]);
  });

  it('stops at the retry limit', async () => {
    const model = scriptedModel(...Array(5).fill(code('await get()\nint("x")')));
    await go({ model, tools: { get: spy() }, stopWhen: isCodeRetryLimit(2) });
    expect(model.requests).toHaveLength(2);
  });

  it('runs a script under a forced toolChoice, and then none', async () => {
    const model = scriptedModel(code(THREE_CALLS));
    const prepareStep = ({ stepNumber }) => (stepNumber > 0 ? { toolChoice: 'none' } : undefined);
    await go(
      { model, tools: { get: spy() }, prepareStep },
      { toolChoice: { type: 'tool', toolName: 'run_code' } },
    );
    expect(lastSeen(model).value).toBe(3);
  });

  it('wraps a model that prepareStep swaps in, or that is a string', async () => {
    const [first, second] = [scriptedModel(code(THREE_CALLS)), scriptedModel()];
    globalThis.AI_SDK_DEFAULT_PROVIDER = customProvider({ languageModels: { first, second } });
    onTestFinished(() => {
      globalThis.AI_SDK_DEFAULT_PROVIDER = undefined;
    });
    const prepareStep = ({ stepNumber }) => (stepNumber > 0 ? { model: 'second' } : undefined);
    await go({ model: 'first', tools: { get: spy() }, prepareStep });
    expect(toolNames(second.requests[0])).toEqual(['run_code']);
    expect(lastSeen(second)).toEqual({ type: 'json', value: 3 });
  });

  it('keeps a script and its variables when prepareStep prunes', async () => {
    const model = scriptedModel(code(THREE_CALLS), code('total + 1'));
    const prepareStep = ({ messages }) => ({
      messages: pruneMessages({ messages, toolCalls: 'before-last-message' }),
    });
    await go({ model, tools: { get: spy() }, prepareStep });
    expect(model.requests[1].prompt.at(-1).content).toMatchObject([
      { toolCallId: 'call_0', output: { value: 3 } },
    ]);
    expect(lastSeen(model).value).toBe(4);
  });

  it('follows activeTools step by step, also for a function kept from before', async () => {
    const tools = { read: spy(() => 'r'), write: spy(() => 'w') };
    const model = scriptedModel(code('keep = write\nawait write()'), code('await read()\nawait keep()'));
    const prepareStep = ({ stepNumber }) => ({
      activeTools: stepNumber === 0 ? ['run_code', 'write'] : ['read'],
    });
    await go({ model, tools, prepareStep }, { activeTools: ['run_code'] });
    expect(
      model.requests.slice(0, 2).map((request) => instructionsIn(request).match(/def (read|write)/g)),
    ).toEqual([['def write'], ['def read']]);
    expect(model.requests[1].tools).toEqual(model.requests[0].tools);
    expect(tools.write.inputs).toHaveLength(1);
    expect(lastSeen(model).value).toMatch(/write is not among the functions.*read\({}\): done/s);
  });

  it('gives a function its toolsContext and the SDK’s timeout', async () => {
    const whoami = spy((_, { context }) => context.name, undefined, {
      contextSchema: z.object({ name: z.string() }),
    });
    const hang = spy(() => new Promise(() => {}));
    const model = scriptedModel(code('print(await whoami())\nawait hang()'));
    const extra = { toolsContext: { whoami: { name: 'Ada' } }, timeout: { tools: { hangMs: 30 } } };
    await go({ model, tools: { whoami, hang } }, extra);
    expect(lastSeen(model).value).toMatch(/hang was given up.*Ada/s);
  });

  it.each([
    ['an object', { pay: ({ usd }) => (usd > 10 ? { type: 'denied', reason: 'policy' } : 'approved') }],
    [
      'a function',
      ({ toolCall }) => (toolCall.input.usd > 10 ? { type: 'denied', reason: 'policy' } : undefined),
    ],
  ])('obeys toolApproval as %s', async (_, toolApproval) => {
    const pay = spy();
    const model = scriptedModel(code('await pay(usd=5)\nawait pay(usd=50)'));
    await go({ model, tools: { pay }, toolApproval });
    expect(pay.inputs).toEqual([{ usd: 5 }]);
    expect(lastSeen(model).value).toContain('The call to pay was denied: policy');
  });

  it('refuses a function that the model calls directly', async () => {
    const tools = {
      pay: spy(undefined, undefined, { needsApproval: true }),
      ask: { inputSchema: z.object({}) },
    };
    const model = scriptedModel([
      { toolName: 'pay', input: {}, toolCallId: 'x__1' },
      { toolName: 'ask', input: {} },
    ]);
    expect((await go({ model, tools })).text).toBe('done');
    expect(tools.pay.inputs).toEqual([]);
    expect(JSON.stringify(model.requests[1].prompt).match(/cannot be called directly/g)).toHaveLength(2);
  });

  it('does not exempt a run_code call that only looks like a closing one', async () => {
    const get = spy();
    const model = scriptedModel(code('await get()', { toolCallId: 'call_0__end' }));
    const result = await go({ model, tools: { get }, toolApproval: { run_code: 'user-approval' } });
    expect(contentOf(result, 'tool-approval-request')).toHaveLength(1);
    expect(get.inputs).toEqual([]);
  });

  it('throws when only some of what it returns is used', async () => {
    const get = spy();
    const model = scriptedModel(code('await get()'));
    const setup = withCodeMode({ model, tools: { get } }, quiet);
    const problem = 'Pass on all that withCodeMode returns';
    await expect(loop({ model, tools: setup.tools }, call)).rejects.toThrow(problem);
    await expect(loop({ model: setup.model, tools: setup.tools }, call)).rejects.toThrow(problem);
    expect(get.inputs).toEqual([]);
  });
});

describe('values and scheduling', () => {
  async function script(source, tools, options = {}) {
    const model = scriptedModel(code(source));
    const result = await generateText({
      ...withCodeMode({ model, tools }, { ...quiet, ...options }),
      ...call,
    });
    return { result, model, output: scriptOutputs(result)[0] };
  }

  it('gives the script a whole result, and the steps a cut one', async () => {
    const source = '[len(x) for x in await asyncio.gather(*[big() for _ in range(30)])]';
    const { result, output } = await script(
      source,
      { big: spy(() => 'x'.repeat(5000)) },
      { limits: { maxRecordedChars: 500 } },
    );
    expect(output.result).toEqual(Array(30).fill(5000));
    const shown = result.steps[1].toolResults.map((part) => part.output);
    expect(shown[0]).toMatch(/^"x+… \[cut: 5002 characters in all\]$/);
    expect(JSON.stringify(shown[0]).length).toBeLessThanOrEqual(500);
    expect(shown.join('').match(/x/g).length).toBeLessThan(5000);
  });

  it('carries bytes, big integers and NaN through the store', async () => {
    const read = spy(() => ({ data: Uint8Array.of(0, 255), id: 2n ** 60n + 1n, x: Number.NaN }));
    const write = spy(() => null, z.object({ data: z.instanceof(Uint8Array), label: z.string() }));
    const source =
      'r = await read()\nawait write(data=r["data"], label="base64:AA==")\n[r["id"] % 10, r["x"] != r["x"]]';
    expect((await script(source, { read, write })).output.result).toEqual([7, true]);
    expect(write.inputs).toEqual([{ data: Uint8Array.of(0, 255), label: 'base64:AA==' }]);
  });

  it('batches by sequential and maxConcurrentCalls', async () => {
    const source = 'await asyncio.gather(a(), a(), a(), b(), a())';
    const { result } = await script(
      source,
      { a: spy(), b: spy() },
      { sequential: ['b'], limits: { maxConcurrentCalls: 2 } },
    );
    const batches = result.steps
      .slice(1, -2)
      .map((step) => step.toolCalls.map(({ toolName }) => toolName).join(''));
    expect(batches).toEqual(['aa', 'a', 'b', 'a']);
  });

  it('counts the calls’ time toward wallMs, across stages', async () => {
    const { output } = await script(
      'while True: await slow()',
      { slow: spy(() => delay(100)) },
      { limits: { wallMs: 450 } },
    );
    expect(output.error.message).toContain('wallMs');
    expect(output.calls.length).toBeLessThanOrEqual(5);
  });

  it('gives callbacks the tool’s own error', async () => {
    const thrown = new RangeError('too far');
    const { result, output } = await script('await f()', { f: spy(() => Promise.reject(thrown)) });
    expect(contentOf(result, 'tool-error')[0].error).toBe(thrown);
    expect(output.error.message).toContain('RuntimeError: too far');
  });
});

it('lets the closing call stand in for a script whose own call was pruned', async () => {
  const first = scriptedModel(code(THREE_CALLS));
  const { responseMessages } = await generateText({
    ...withCodeMode({ model: first, tools: { get: spy() } }, quiet),
    ...call,
  });
  const model = scriptedModel(code('total'));
  const messages = [user('go'), ...responseMessages.slice(2), user('again')];
  await generateText({ ...withCodeMode({ model, tools: { get: spy() } }, quiet), messages });
  expect(model.requests[0].prompt.slice(2, 4).map(({ content }) => content)).toMatchObject([
    [{ toolName: 'run_code', input: { code: THREE_CALLS } }],
    [{ output: { value: 3 } }],
  ]);
  expect(lastSeen(model).value).toBe(3);
});

it('makes a tool that the SDK’s search discovers a function, with the same tool block', async () => {
  const weather = spy(() => 'sunny', undefined, { description: 'The weather today', deferLoading: true });
  const model = scriptedModel({ toolName: 'find', input: { query: 'weather' } }, code('await weather()'));
  await generateText({ ...withCodeMode({ model, tools: { find: toolSearch(), weather } }, quiet), ...call });
  const [before, after] = model.requests;
  expect(instructionsIn(before)).not.toContain('weather');
  expect(instructionsIn(after)).toContain('The weather today');
  expect(after.tools).toEqual(before.tools);
  expect(
    before.tools.map(({ description }) => description.match(/inside run_code|The find tool/)?.[0]),
  ).toEqual(['inside run_code', 'The find tool']);
  expect(lastSeen(model).value).toBe('sunny');
});

it('lets a script call a deferred tool when there is no search tool', async () => {
  const weather = spy(() => 'sunny', undefined, { description: 'The weather today', deferLoading: true });
  const model = scriptedModel(code('await weather()'));
  await generateText({ ...withCodeMode({ model, tools: { weather } }, quiet), ...call });
  expect(instructionsIn(model.requests[0])).not.toContain('The weather today');
  expect(lastSeen(model).value).toBe('sunny');
});

it('shows nested calls as spans of the SDK’s OpenTelemetry integration', async () => {
  const exporter = new InMemorySpanExporter();
  const tracer = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).getTracer(
    'test',
  );
  const model = scriptedModel(code(THREE_CALLS));
  const telemetry = { integrations: [new OpenTelemetry({ tracer })] };
  await generateText({ ...withCodeMode({ model, tools: { get: spy() } }, quiet), ...call, telemetry });
  const spans = exporter.getFinishedSpans();
  const nested = spans.filter(({ name }) => name === 'execute_tool get');
  expect(nested.map(({ attributes }) => attributes['gen_ai.tool.call.id'])).toEqual([
    'call_0__1',
    'call_0__2',
    'call_0__3',
  ]);
  expect(new Set(spans.map((span) => span.spanContext().traceId)).size).toBe(1);
});
