import { renderHtmlTool } from 'monty-code-mode-tools';
import { expect, it } from 'vitest';
import { call } from './support/helpers.ts';

const tool = renderHtmlTool();

it("keeps the model's HTML and title as text inside the policy's frame", async () => {
  const { html } = await call(tool, {
    title: '</title><script>',
    html: '"></iframe><script>a && b</script>',
  });
  expect(html).not.toContain('<script>');
  expect(html).toMatch(/default-src 'none'.*<iframe sandbox="allow-scripts"/s);
  expect(html).toContain('srcdoc="&quot;&gt;&lt;/iframe&gt;&lt;script&gt;a &amp;&amp; b&lt;/script&gt;"');
});

it('tells the model what did not load, and does not repeat the page', async () => {
  const html = `<script src="https://cdn.test/a.js"></script><style>p { background: url('b.png') }</style>
    <img src="data:,"><a href="https://c.test">url(c)</a>`;
  expect(tool.toModelOutput({ output: await call(tool, { title: 'Sales', html }) })).toEqual({
    type: 'text',
    value:
      'The page "Sales" is shown to the user. It has no network, so these did not load: https://cdn.test/a.js, b.png',
  });
});

it.each([
  ['<script type="module">import * as d3 from "https://cdn.test/d3"</script>', ['https://cdn.test/d3']],
  ['<script type="importmap">{"imports": {"three": "https://cdn.test/3"}}</script>', ['https://cdn.test/3']],
  ['<script>fetch("https://a.test/d"); make("http://www.w3.org/2000/svg")</script>', ['https://a.test/d']],
  ['<img srcset="a.png 1x"><svg><image xlink:href="b.png"/></svg>', ['a.png', 'b.png']],
  ['<link rel="stylesheet" href="a.css"><link rel="canonical" href="https://a.test">', ['a.css']],
  [
    `<style>@import url(a.css); p { background: url("data:image/svg+xml,<g fill='url(%23g)'/>") }</style>`,
    ['a.css'],
  ],
])('finds what is blocked in %s', async (html, blocked) => {
  expect((await call(tool, { html })).blocked).toEqual(blocked);
});
