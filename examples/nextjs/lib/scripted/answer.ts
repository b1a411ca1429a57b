import { barChart } from './bar-chart';
import { CallFailed, call, type Plan, runCode } from './plan';
import { FIND_LATE, LIST_DELAYS, REFUND_WORST, returnLabel } from './scripts';

const HELP =
  'I am a scripted model, and know only the suggested questions. I also run any `python` code block that you ' +
  'send, and show any `html` one. For a real model, set `ANTHROPIC_API_KEY`, `OPENAI_API_KEY` or ' +
  '`GOOGLE_GENERATIVE_AI_API_KEY`.';

/** The scripts are fixed. The answers are made from their results. */
export function* answer(question: string): Plan {
  const [, language, source = ''] = /```(python|html)\s(.*?)```/s.exec(question) ?? [];
  try {
    if (language === 'python') return yield* runPasted(source.trim());
    if (language === 'html') return yield* call<string>('render_html', { html: source });
    if (/refund/i.test(question)) return yield* refundWorst();
    if (/chart/i.test(question)) return yield* chartDelays();
    if (/label/i.test(question)) return yield* getLabel(Number(/\d+/.exec(question)?.[0] ?? 1039));
    if (/\blate\b/i.test(question)) return yield* findLate();
    return HELP;
  } catch (error) {
    if (error instanceof CallFailed) return `That failed: ${inlineCode(error.message.split('\n')[0] ?? '')}`;
    throw error;
  }
}

function* findLate(): Plan {
  const late = yield* runCode<[number, string, number][]>(FIND_LATE);
  const orders = late.map(([id, item, days]) => `**${id}** (${item}) by ${days} days`);
  return `${late.length} orders are late: ${new Intl.ListFormat('en').format(orders)}.`;
}

function* refundWorst(): Plan {
  const outcomes = yield* usingLate<[number, number, string | null][]>(REFUND_WORST);
  const lines = outcomes.map(([id, usd, error]) =>
    error ? `- Order **${id}** was not refunded. ${error}` : `- Order **${id}** got $${usd.toFixed(2)} back.`,
  );
  return lines.join('\n');
}

function* chartDelays(): Plan {
  const delays = yield* usingLate<[string, number][]>(LIST_DELAYS);
  yield* call('render_html', { title: 'Days late, by order', html: barChart(delays) });
  return `The longest delay is ${Math.max(...delays.map(([, days]) => days))} days.`;
}

function* getLabel(orderId: number): Plan {
  yield* runCode(returnLabel(orderId));
  return `The customer can show this code to send back order **${orderId}**.`;
}

function* runPasted(code: string): Plan {
  const result = JSON.stringify(yield* runCode(code));
  return result.length > 200 ? 'The script ran.' : `The script gave ${inlineCode(result)}.`;
}

/** Runs a script that needs the variable `late`. Like a real model, it reads the error if that is missing. */
function* usingLate<RESULT>(code: string): Plan<RESULT> {
  try {
    return yield* runCode<RESULT>(code);
  } catch (error) {
    if (!(error instanceof CallFailed && /late\W* is not defined/.test(error.message))) throw error;
    yield* runCode(FIND_LATE);
    return yield* runCode<RESULT>(code);
  }
}

const inlineCode = (text: string): string => `\`${text.replaceAll('`', "'")}\``;
