import { convertToModelMessages, generateText, readUIMessageStream, streamText, ToolLoopAgent } from 'ai';

/** The SDK's three loops behind one signature, each resolving to its steps, new messages and text. */
export const loops = {
  generateText: (settings, call) => generateText({ ...settings, ...call }),
  async streamText(settings, call) {
    const errors = [];
    const result = streamText({ ...settings, ...call, onError: ({ error }) => void errors.push(error) });
    await result.consumeStream();
    if (errors.length > 0) throw errors[0];
    return {
      steps: await result.steps,
      responseMessages: await result.responseMessages,
      text: await result.text,
    };
  },
  ToolLoopAgent: (settings, call) => new ToolLoopAgent(settings).generate(call),
};

export const eachLoop = Object.entries(loops);

export const user = (text: string) => ({ role: 'user', content: text });
export const uiUser = (text: string) => ({ id: text, role: 'user', parts: [{ type: 'text', text }] });
export const overTheWire = (value) => JSON.parse(JSON.stringify(value));

export const contentOf = (result, type: string) =>
  result.steps.flatMap((step) => step.content).filter((part) => part.type === type);

/** The outputs of the scripts that ended. */
export const scriptOutputs = (result) =>
  contentOf(result, 'tool-result')
    .filter(({ toolName, output }) => toolName === 'run_code' && output.status !== 'paused')
    .map(({ output }) => output);

/** One request of a chat page: UI messages in, and out again with the assistant's message added or continued. */
export async function chatTurn(settings, uiMessages, convertOptions = undefined) {
  const sent = overTheWire(uiMessages);
  const result = streamText({ ...settings, messages: await convertToModelMessages(sent, convertOptions) });
  const continued = sent.at(-1).role === 'assistant' ? sent.pop() : undefined;
  const stream = result.toUIMessageStream({ onError: (error) => error.message ?? String(error) });
  let message = continued;
  for await (message of readUIMessageStream({ message: continued, stream, terminateOnError: true }));
  return overTheWire([...sent, message]);
}

/** Answers every open approval of the last message, as `addToolApprovalResponse` does. */
export function answerApprovals(uiMessages, decide = (_part) => ({ approved: true })) {
  const messages = overTheWire(uiMessages);
  for (const part of messages.at(-1).parts) {
    const decision = part.state === 'approval-requested' && decide(part);
    if (decision)
      Object.assign(part, { state: 'approval-responded', approval: { ...part.approval, ...decision } });
  }
  return messages;
}
