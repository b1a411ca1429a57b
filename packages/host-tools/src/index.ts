export {
  type RenderHtmlOutput,
  type RenderHtmlToolOptions,
  renderHtmlTool,
} from './html/render-html-tool.ts';
export { pythonTool } from './python/python-tool.ts';
export { type LoadPythonToolsOptions, loadPythonTools } from './python-tools/load-python-tools.ts';
export type { RunOutput } from './runner/run-output.ts';
export type { RunnerOptions } from './runner/runner-options.ts';
export { defaultDeniedCommands, type TerminalToolOptions, terminalTool } from './terminal/terminal-tool.ts';
export { braveSearch, type SearchBackend, type SearchResult, searxngSearch } from './web/search-backends.ts';
export { type WebSearchOutput, type WebSearchToolOptions, webSearchTool } from './web/web-search-tool.ts';
