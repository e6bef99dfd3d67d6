import { aLine } from './server';

export const minutesAgo = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();

/** One of `product` in size M, for cash. */
export const aSale = (product, values = {}) => ({
  lines: [aLine(product, { quantity: 1 })],
  method: 'cash',
  ...values,
});

/** The payload of a delivery or a recount, from `{ size: quantity }`. */
export const aCount = ({ id }, stock, values = {}) => ({
  product: id,
  counts: Object.entries(stock).map(([size, quantity]) => ({ size, quantity })),
  ...values,
});

export const stockOf = async (server, { id }) => (await server.admin.collection('products').getOne(id)).stock;

/** Sends a write that must be received. It can be given to `resend`. */
export async function send(server, as, type, payload, options = {}) {
  const { status, text, body } = await server.write(as, type, payload, options);
  if (status !== 200) throw new Error(`${type} was answered ${status}: ${text}`);
  return { as, type, payload, id: body.id, result: body.result };
}

/** As its phone would after a restore. */
export const resend = (server, { as, type, payload, id, result }) =>
  send(server, as, type, payload, { id, earlier: result });
