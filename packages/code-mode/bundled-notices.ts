import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** Writes the licence of each dependency whose code a build includes. */
export const bundledNotices = (outputPath: string): Plugin => ({
  name: 'bundled-notices',
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const inputs = Object.keys(metafile?.inputs ?? {});
      const folders = new Set(
        inputs.flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
      );
      const notices = [...folders].map((folder) =>
        notice(
          folder,
          inputs.filter((path) => path.startsWith(`${folder}/`)),
        ),
      );
      mkdirSync(dirname(outputPath), { recursive: true });
      writeFileSync(outputPath, notices.join('\n\n'));
    });
  },
});

function notice(folder: string, files: string[]): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const licensePath = join(folder, 'LICENSE');
  // Some packages carry their terms only at the head of each file.
  const texts = existsSync(licensePath)
    ? [readFileSync(licensePath, 'utf8')]
    : new Set(
        files.flatMap((file) => /^\/\/ Copyright.*\n(\/\/.*\n)*/.exec(readFileSync(file, 'utf8'))?.[0] ?? []),
      );
  return [`${name} ${version}, ${license}${author ? `, by ${author.name ?? author}` : ''}`, ...texts].join(
    '\n\n',
  );
}
