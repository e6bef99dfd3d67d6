// Money for a ticket, an order or a sale at the stall names its source, so that the seller can tell what has been paid.

/** `events/<event>`, whose tickets are told apart by the payer, `orders/<its write id>` or `stallSales/<id>`. */
export const sourceOf = (collection: 'events' | 'orders' | 'stallSales', id: string): string => `${collection}/${id}`;

export function readSource(source: string): { collection: string; id: string } {
  const [collection = '', id = ''] = source.split('/');
  return { collection, id };
}
