// Scores a real model on the token benchmark's tasks. --runs repeats each task.
import { parseArgs } from 'node:util';
import { KEY_VARIABLES, realModel } from '../../examples/demo/real-model.ts';
import { scoreModel, scoreTable } from './score-model.ts';

const { values } = parseArgs({ options: { runs: { type: 'string', default: '1' } } });
if (!/^[1-9]\d*$/.test(values.runs))
  throw new TypeError(`--runs must be a positive whole number, not ${values.runs}.`);

const model = realModel();
if (model) {
  console.log(`Scoring ${model.modelId}. Set MODEL to use another.\n`);
  const scores = await scoreModel(() => model, Number(values.runs), console.log);
  console.log(`\n${scoreTable(scores)}`);
  if (scores.some(({ errors }) => errors > 0)) process.exitCode = 1;
} else console.log(`Nothing was scored: the eval needs a real model. Set ${KEY_VARIABLES}.`);
