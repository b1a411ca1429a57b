export {
  type RenderHtmlOutput,
  type RenderHtmlToolOptions,
  renderHtmlTool,
} from './html/render-html-tool.ts';
export { pythonTool } from './python/python-tool.ts';
export type { RunOutput } from './runner/run-output.ts';
export type { RunnerOptions } from './runner/runner-options.ts';
export { defaultDeniedCommands, type TerminalToolOptions, terminalTool } from './terminal/terminal-tool.ts';
