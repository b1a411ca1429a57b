// A made-up plant shop, in place of your database and your carrier's API.
import { z } from 'zod';

export const orderSchema = z.object({
  id: z.int(),
  item: z.string(),
  city: z.string(),
  status: z.enum(['packing', 'shipped', 'delivered']),
  total_usd: z.number(),
  shipping_usd: z.number(),
  note: z.string().describe("The customer's own words."),
});

type Order = z.infer<typeof orderSchema>;

const ROWS: [number, string, string, Order['status'], number, number, string][] = [
  [1038, 'Snake plant', 'Boston', 'delivered', 42, 6.5, ''],
  [1039, 'Bonsai kit', 'Seattle', 'delivered', 68, 8, 'A gift: no receipt, please.'],
  [1040, 'Fiddle-leaf fig', 'Denver', 'shipped', 129, 18, '<b>Ring twice</b>, the bell sticks.'],
  [1041, 'Herb garden', 'Chicago', 'shipped', 36, 6.5, ''],
  [1042, 'Monstera', 'Austin', 'shipped', 84, 12.5, 'Leave it in the shade.'],
  [1043, 'Olive tree', 'Portland', 'shipped', 156, 24, ''],
  [1044, 'Cactus trio', 'Miami', 'packing', 27, 5, ''],
];

export const ORDERS: Order[] = ROWS.map(([id, item, city, status, total_usd, shipping_usd, note]) => ({
  id,
  item,
  city,
  status,
  total_usd,
  shipping_usd,
  note,
}));

export const SHIPMENTS = new Map([
  [1038, { carrier: 'Parcelo', days_late: 0 }],
  [1039, { carrier: 'Northway', days_late: 0 }],
  [1040, { carrier: 'Northway', days_late: 6 }],
  [1041, { carrier: 'Parcelo', days_late: 0 }],
  [1042, { carrier: 'Parcelo', days_late: 2 }],
  [1043, { carrier: 'Northway', days_late: 4 }],
]);

export const refundSchema = z.object({
  order_id: z.int(),
  amount_usd: z.number().positive(),
  reason: z.string(),
});

/** By user, so that each visitor starts afresh. */
export const refunds = new Map<string, z.infer<typeof refundSchema>[]>();

export function findOrder(id: number): Order {
  const order = ORDERS.find((each) => each.id === id);
  if (!order) throw new Error(`There is no order ${id}.`);
  return order;
}

/** A network's delay, so that calls can be seen running. */
export const latency = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, 200 + Math.random() * 500));
