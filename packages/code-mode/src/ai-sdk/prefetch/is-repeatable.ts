import type { Catalog } from '../../catalog/catalog.ts';
import { changesFiles } from '../../repl/host.ts';
import type { BridgeRequest } from '../../sandbox/monty/index.ts';
import type { PythonValue } from '../../sandbox/python-value.ts';

/** A host function that is not listed stops a fork, so that a new one is safe until someone has looked at it. */
const PURE_HOST_FUNCTIONS: PythonValue[] = ['attribute_names', 'digest', 'signature_of', 'zone_spans'];

/**
 * Whether a request has no effect, and would get the same answer in the real run. Tool calls pass, because they
 * are judged when the script hands them out.
 */
export function isRepeatable(request: BridgeRequest, catalog: Catalog): boolean {
  switch (request.type) {
    case 'os':
      return !changesFiles(request.request) && !['now', 'today'].includes(request.request.operation);
    case 'tool':
      return catalog.deliver === undefined || request.call.name !== catalog.deliver.pythonName;
    case 'timer':
      // A script that sleeps wants what it reads next to be newer. `sleep(0)` only lets other tasks run.
      return request.seconds <= 0;
    case 'elapsed':
      return false;
    case 'hostFunction':
      return PURE_HOST_FUNCTIONS.includes(request.name ?? null);
    default:
      return true;
  }
}
