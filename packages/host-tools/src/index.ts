export {
  type RenderHtmlOutput,
  type RenderHtmlToolOptions,
  renderHtmlTool,
} from './html/render-html-tool.ts';
