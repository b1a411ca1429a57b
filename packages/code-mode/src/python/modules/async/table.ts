import type { Table } from '../../table.ts';

export const asyncTable: Table = {
  modules: {
    asyncio: { native: 'gather run' },
    os: {
      native:
        'altsep curdir devnull environ extsep fspath getenv linesep listdir makedirs mkdir name pardir remove rename replace rmdir sep stat unlink',
    },
    pathlib: { native: 'Path' },
  },
};
