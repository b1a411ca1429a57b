import { generateText, isStepCount, wrapLanguageModel } from 'ai';
import { codeMode, codeModeMiddleware } from 'monty-code-mode';
import { loadPythonTools } from 'monty-code-mode-tools';
import { scriptedModel } from './scripted-model.ts';

const isolation = process.argv.includes('--no-isolation') ? 'none' : 'os';
const tools = await loadPythonTools(new URL('./tools', import.meta.url), { isolation });
console.log(`Loaded ${Object.keys(tools).join(' and ')} from tools/loans.py (isolation: ${isolation}).`);
console.log('The model is scripted. The script and the Python functions really run.\n');

const { steps, text } = await generateText({
  model: wrapLanguageModel({ model: scriptedModel, middleware: codeModeMiddleware() }),
  tools: codeMode(tools),
  stopWhen: isStepCount(3),
  prompt: 'Which fixed-rate offer costs least in all, for a loan of 250,000?',
});

for (const { toolName, input, output } of steps.flatMap((step) => step.toolResults)) {
  if (toolName === 'run_code') console.log(`${(input as { code: string }).code}\n`);
  else console.log(`${toolName}(${JSON.stringify(input)}) -> ${JSON.stringify(output)}`);
}
console.log(`\n${text}`);
