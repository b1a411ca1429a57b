import { tool } from 'ai';
import { z } from 'zod';

/** Made-up units in stock, by warehouse and product. */
const STOCK: Record<string, Record<string, number>> = {
  Leeds: { kettle: 12, lamp: 0, rug: 7 },
  Lyon: { kettle: 3, lamp: 4, rug: 19 },
  Porto: { kettle: 25, lamp: 1, rug: 2 },
};

export const tools = {
  list_warehouses: tool({
    description: 'The names of all warehouses.',
    inputSchema: z.object({}),
    outputSchema: z.array(z.string()),
    execute: async () => Object.keys(STOCK),
  }),
  get_stock: tool({
    description: 'Units in stock at one warehouse, by product.',
    inputSchema: z.object({ warehouse: z.enum(Object.keys(STOCK)) }),
    outputSchema: z.record(z.string(), z.number()),
    execute: async ({ warehouse }) => STOCK[warehouse] ?? {},
  }),
};
