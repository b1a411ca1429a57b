import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { wrapLanguageModel } from 'ai';
import { encode } from 'gpt-tokenizer';
import { describe, expect, it } from 'vitest';
import { countTokens, requestTexts } from '../../examples/demo/count-tokens.ts';
import { realModel } from '../../examples/demo/real-model.ts';
import { scriptedModel } from '../../examples/demo/scripted-model.ts';
import { lacks } from '../support/requirements.ts';
import { approaches } from './approaches.ts';
import { attempt, scriptedFor } from './attempt.ts';
import { isCorrect } from './is-correct.ts';
import { scoreModel, scoreTable } from './score-model.ts';
import { tasks } from './tasks.ts';
import { measure, tokenReport, withReport } from './token-report.ts';

const [lookUp] = tasks;
const rewriting = (model, transform) =>
  wrapLanguageModel({ model, middleware: { transformParams: async ({ params }) => transform(params) } });

describe('the token benchmark', () => {
  it('gets every answer right, and finds where code mode loses and wins', async () => {
    const measured = await measure(tasks);
    const ratios = measured.map(({ attempts: [plain, , ours] }) => ours.inputTokens / plain.inputTokens);
    expect(ratios[0]).toBeGreaterThan(1);
    expect(Math.max(...ratios.slice(2))).toBeLessThan(0.5);
    expect(measured.at(-1).attempts.map(({ requests }) => requests.length)).toEqual([6, 2, 2]);

    const report = tokenReport(measured);
    const page = (figures) => `a\n<!-- figures -->\n\n${figures}\n\n<!-- /figures -->\nb`;
    expect(withReport(page('old'), report)).toBe(page(report));
  });

  it('fails on a wrong answer', async () => {
    const task = { ...lookUp, python: lookUp.python.replace('GEG', 'SEA') };
    await expect(measure([task])).rejects.toThrow(
      'monty-code-mode: the answer is {"city":"Seattle"}, not {"city":"Spokane"}',
    );
  });

  it.each(approaches)(
    'answers from what it is sent, and is offered each tool once: $name',
    async (approach) => {
      const requests = [];
      const model = rewriting(scriptedFor(lookUp, approach), (request) => {
        requests.push(request);
        return JSON.parse(JSON.stringify(request).replaceAll('Spokane', 'Elsewhere'));
      });
      expect((await attempt(lookUp, approach, model)).reply).toBe('{"city":"Elsewhere"}');
      expect(
        requestTexts(requests[0])
          .join()
          .match(/Look up an airport by its IATA code/g),
      ).toHaveLength(1);
    },
  );

  it('counts definitions, text, calls and results, and no ids', () => {
    const ids = { toolCallId: 'an id', toolName: 'f' };
    const request = {
      tools: [{ type: 'function', name: 'f', description: 'Does\nit.', inputSchema: { type: 'object' } }],
      prompt: [
        { role: 'system', content: 'Be brief.' },
        { role: 'assistant', content: [{ type: 'tool-call', ...ids, input: { a: 1 } }] },
        { role: 'tool', content: [{ type: 'tool-result', ...ids, output: { type: 'json', value: [2] } }] },
      ],
    };
    const texts = ['f', 'Does\nit.', '{"type":"object"}', 'Be brief.', 'f', '{"a":1}', '[2]'];
    expect(countTokens(requestTexts(request))).toBe(texts.flatMap((text) => encode(text)).length);
  });
});

describe('the eval', () => {
  it('scores right and wrong answers, and keeps errors apart', async () => {
    const [plain, peer] = approaches;
    function modelFor(task, approach) {
      if (task === lookUp && approach === plain)
        return scriptedModel(
          () => task.plain(),
          () => '{"city": "Boise"}',
        );
      const model = scriptedFor(task, approach);
      return task === lookUp && approach === peer
        ? rewriting(model, () => Promise.reject(new Error('overloaded')))
        : model;
    }
    const lines = [];
    const table = scoreTable(await scoreModel(modelFor, 1, (line) => lines.push(line)));
    expect(table).toMatch(/Plain tools +\| 5 of 6 \| +0 \|/);
    expect(table).toMatch(/@ai-sdk\/code-mode \| 5 of 5 \| +1 \|/);
    expect(table).toMatch(/monty-code-mode +\| 6 of 6 \| +0 \| +12 \|/);
    expect(lines.filter((line) => !line.startsWith('right'))).toEqual([
      expect.stringMatching(/^wrong.*Boise.*Spokane/),
      expect.stringMatching(/^error.*overloaded/),
    ]);
  });

  it.each([
    ['It is Burbank.\n```json\n{\n  "airport": "bur",\n  "miles": "1,200", "note": 1\n}\n```', true],
    ['First {"airport": "SFO", "miles": 1}, but in fact {"airport": "BUR", "miles": 1200.0}', true],
    ['{"airport": "BUR", "miles": 1200}, or rather {"airport": "SFO", "miles": 1200}', false],
    ['{"airport": "BUR", "miles": 1201}', false],
    ['{"airport": "BUR"}', false],
    ['BUR, 1200 miles', false],
  ])('reads %j as %s', (reply, verdict) => {
    expect(isCorrect(reply, { airport: 'BUR', miles: 1200 })).toBe(verdict);
  });

  it('picks a provider by its key', () => {
    expect(realModel({ OPENAI_API_KEY: '' })).toBeUndefined();
    expect(realModel({ OPENAI_API_KEY: 'x', MODEL: 'scripted' })).toBeUndefined();
    expect(realModel({ OPENAI_API_KEY: 'x', MODEL: 'other' })).toMatchObject({ modelId: 'other' });
    expect(realModel({ ANTHROPIC_API_KEY: 'x' }).provider).toContain('anthropic');
    expect(realModel({ GOOGLE_GENERATIVE_AI_API_KEY: 'x' }).provider).toContain('google');
  });
});

const path = (relative: string) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));

it.skipIf(lacks('a build', existsSync(path('packages/code-mode/dist/index.js'))))(
  'the demo gives the right answer twice',
  async () => {
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [path('examples/demo/demo.ts')], {
      env: {},
    });
    const { airport, delay } = tasks.find(({ name }) => name.includes('demo')).expected();
    expect(stdout.split(`(${airport}): ${delay} minutes`)).toHaveLength(3);
    expect(stdout).toContain('The model is scripted');
    expect(stdout).toMatch(/Model round trips +3 +2/);
    expect(stderr).toBe('');
  },
);
