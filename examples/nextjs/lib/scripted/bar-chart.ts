const STYLE = `
  :root { color-scheme: light dark; font: 15px system-ui, sans-serif }
  body { display: grid; grid-template-columns: auto 1fr; align-content: center; align-items: center; gap: 20px 16px;
    box-sizing: border-box; height: 100vh; margin: 0; padding: 24px; background: light-dark(#fff, #1a1a1e) }
  div { box-sizing: border-box; padding: 10px 12px; border-radius: 6px; background: #5b4fe0; color: #fff;
    min-width: fit-content; text-align: right; white-space: nowrap }`;

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function barChart(bars: [label: string, days: number][]): string {
  const most = Math.max(...bars.map(([, days]) => days));
  const rows = bars.map(
    ([label, days]) =>
      `<span>${escapeHtml(label)}</span><div style="width: ${(100 * days) / most}%">${Number(days)} days</div>`,
  );
  return `<style>${STYLE}</style>${rows.join('')}`;
}
