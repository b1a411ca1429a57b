import { extendPrompt } from '../../catalog/catalog.ts';
import { isFunction } from '../../util/check-options.ts';
import { writeManual } from '../manual.ts';
import { fixedListing } from '../request/app-listing.ts';
import type { Breakpoint } from '../request/cache-breakpoint.ts';
import type { RunCodeTool } from '../run-code-tool.ts';
import { DescriptionHandover } from '../sdk-internals/tools.ts';
import { isSdk6 } from '../sdk-internals/version.ts';
import type { DescriptionOptions } from '../toolbox.ts';
import type { InlineRunner } from './inline-runner.ts';
import { handleOptions, type ToolHandle } from './tool-handle.ts';

/** What the SDK reads of `run_code` for each request: its description, and then the handle for our middleware. */
export function runCodeDescription(
  runner: InlineRunner,
  breakpoint: Breakpoint | undefined,
): {
  description(): RunCodeTool['description'];
  providerOptions(): RunCodeTool['providerOptions'];
} {
  const { settings, selection, prefetcher } = runner;
  const handover = new DescriptionHandover<Pick<ToolHandle, 'described' | 'describedCatalog'>>();
  let manual: string | undefined;

  function describe(described: DescriptionOptions): string {
    if (described.experimental_sandbox) prefetcher?.sawSandbox();
    const { catalog } = runner.toolbox(described);
    const describedCatalog = extendPrompt(catalog.prompt(), fixedListing(settings, catalog));
    handover.give({ described, describedCatalog });
    manual ??= writeManual(settings.engine, selection.toolSearch, 'inline', selection);
    return [manual, describedCatalog].filter(Boolean).join('\n\n');
  }

  return {
    description: () => (needsContext(runner) ? describe : describe({ context: undefined })),
    providerOptions() {
      const description = handover.take() ?? {
        described: { context: undefined },
        describedCatalog: undefined,
      };
      return handleOptions({ ...description, runner, breakpoint });
    },
  };
}

/** Mastra and version 6 of the SDK take only a string as a description, so it is a function only where it must be. */
function needsContext({ hasDynamicDescriptions, prefetcher, settings }: InlineRunner): boolean {
  const { scope, threadId, inputs, skills } = settings;
  // Prefetch must know whether the request has an `experimental_sandbox`, and only a description function is told in
  // time.
  if (prefetcher) return true;
  return (hasDynamicDescriptions || [scope, threadId, inputs, skills].some(isFunction.test)) && !isSdk6();
}
