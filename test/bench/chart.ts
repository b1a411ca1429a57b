const [WIDTH, LEFT, RIGHT, ROW, TOP] = [760, 290, 60, 28, 44];
const [MIN, MAX] = [0.25, 256];

/** Bars on a log scale, growing from the peer's speed. */
export function ratioChart(rows: { title: string; ratio: number }[]): string {
  const x = (ratio: number) =>
    Math.round(
      LEFT +
        (Math.log(Math.min(MAX, Math.max(MIN, ratio)) / MIN) / Math.log(MAX / MIN)) * (WIDTH - LEFT - RIGHT),
    );
  const bottom = TOP + rows.length * ROW;
  const grid = [0.25, 1, 4, 16, 64, 256].map(
    (tick) =>
      `<path d="M${x(tick)} ${TOP - 4}V${bottom}" stroke="${tick === 1 ? '#57606a' : '#e3e6ea'}"/>` +
      `<text x="${x(tick)}" y="${bottom + 16}" text-anchor="middle" fill="#57606a">${tick}×</text>`,
  );
  const bars = rows.map(({ title, ratio }, index) => {
    const y = TOP + index * ROW;
    const [from, to] = [x(1), x(ratio)].sort((a, b) => a - b);
    return (
      `<text x="${LEFT - 12}" y="${y + 15}" text-anchor="end">${title.replaceAll('`', '')}</text>` +
      `<rect x="${from}" y="${y + 2}" width="${to - from}" height="18" fill="${ratio >= 1 ? '#1a7f64' : '#c2410c'}"/>` +
      `<text x="${to + 6}" y="${y + 15}" font-weight="600">${ratio.toFixed(1)}×</text>`
    );
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 28}" font-family="sans-serif" font-size="13" fill="#1f2328">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<text x="${WIDTH / 2}" y="22" text-anchor="middle" font-weight="600">How many times better than @ai-sdk/code-mode (log scale)</text>`,
    ...grid,
    ...bars,
    '</svg>\n',
  ].join('\n');
}
