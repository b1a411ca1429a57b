import type { Table } from '../../table.ts';

export const timeTable: Table = {
  modules: {
    datetime: { native: 'date datetime time timedelta timezone' },
  },
};
