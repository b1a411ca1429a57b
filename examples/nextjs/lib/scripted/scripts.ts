export const FIND_LATE = `orders = await list_orders(status="shipped")
parcels = await asyncio.gather(*[track_order(order_id=o["id"]) for o in orders])

late = [{**o, **p} for o, p in zip(orders, parcels) if p["days_late"] > 0]
late.sort(key=lambda o: -o["days_late"])
[(o["id"], o["item"], o["days_late"]) for o in late]`;

export const REFUND_WORST = `outcomes = []
for o in late[:2]:
    try:
        await refund_order(order_id=o["id"], amount_usd=o["shipping_usd"], reason="Late")
        outcomes.append((o["id"], o["shipping_usd"], None))
    except RuntimeError as error:
        outcomes.append((o["id"], 0, str(error)))
outcomes`;

export const LIST_DELAYS = '[(o["item"], o["days_late"]) for o in late]';

export const returnLabel = (orderId: number): string => `label = await return_label(order_id=${orderId})
print(label["code"])
label["media"]`;
