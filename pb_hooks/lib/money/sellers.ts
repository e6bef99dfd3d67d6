// How the book calls on the feature that sold something. till.ts is the other direction.
import { featureOf } from '@/domain/core/registry';
import { readSource } from '@/domain/money/source';
import { serverPartOf } from '../core/server-part';
import type { Row } from '../core/support/records';

function sellerOf(source: string) {
  const sold = readSource(source);
  const feature = featureOf('collections', sold.collection);
  return { sold, seller: feature && serverPartOf(feature).seller };
}

export function describeSource(app: core.App, source: string, payer: Row<'users'>): string | undefined {
  const { sold, seller } = sellerOf(source);
  return seller?.describe(app, sold, payer);
}

export function tellSeller(app: core.App, entry: Row<'bookEntries'>): void {
  const { sold, seller } = sellerOf(entry.getString('source'));
  seller?.paymentChanged(app, sold, entry.getString('userId'));
}

export function tellSellerOfClaim(app: core.App, claim: Row<'bookClaims'>): void {
  const { sold, seller } = sellerOf(claim.getString('source'));
  seller?.claimChanged?.(app, sold);
}
