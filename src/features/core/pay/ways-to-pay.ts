import { type Account, isNetwork, type Network } from '@/domain/money/setup';
import type { Settings } from '@/domain/settings/settings';

export const NETWORKS = {
  mtn: { name: 'MTN', menu: '*165', merchants: '*165*3#', numbers: /^0(7[6-9]|39)\d{7}$/ },
  airtel: { name: 'Airtel', menu: '*185', merchants: '*185*9#', numbers: /^07[045]\d{7}$/ },
};

/** A guess from the first digits, which is why a member can always choose for themselves. */
export const networkOf = (phone: string): Network | undefined =>
  (['mtn', 'airtel'] as const).find((network) => NETWORKS[network].numbers.test(phone));

/** A phone number or a merchant code that takes the association's money. */
export interface WayToPay {
  /** The account in the book, or '' for the donation number of the settings. */
  accountId: string;
  network: Network | undefined;
  to: string;
  isMerchant: boolean;
  payee: string;
}

/** Those of the book's accounts. Only while no account has any does the donation number stand in. */
export function waysToPay(
  accounts: Account[],
  { donationNumber, donationPayee }: Pick<Settings, 'donationNumber' | 'donationPayee'>,
): WayToPay[] {
  const ways = accounts.flatMap(({ id, type, number, merchantCode, payee, retired }): WayToPay[] => {
    if (retired || !isNetwork(type)) return [];
    const way = { accountId: id, network: type, payee };
    return [
      { ...way, to: number, isMerchant: false },
      { ...way, to: merchantCode, isMerchant: true },
    ].filter(({ to }) => to);
  });
  if (ways.length > 0 || !donationNumber) return ways;
  return [
    { accountId: '', network: networkOf(donationNumber), to: donationNumber, isMerchant: false, payee: donationPayee },
  ];
}

/** Those on the payer's own network. Failing that, numbers: a merchant code may not work from another network. */
export function waysFrom(network: Network, ways: WayToPay[]): WayToPay[] {
  const own = ways.filter((way) => way.network === network);
  const numbers = ways.filter((way) => !way.isMerchant);
  return [own, numbers].find((found) => found.length > 0) ?? ways;
}

/**
 * What to dial on `network`, and whether that fills in the number and the amount. The menu for another network's
 * numbers is not known, so those get only the main menu.
 */
export function codeToDial(network: Network, way: WayToPay, amount: number): { code: string; isFilled: boolean } {
  const { menu, merchants } = NETWORKS[network];
  const isOwn = way.network === network;
  if (isOwn && way.isMerchant) return { code: merchants, isFilled: false };
  if (isOwn && /^0\d{9}$/.test(way.to)) return { code: `${menu}*1*1*${way.to}*${amount}#`, isFilled: true };
  return { code: `${menu}#`, isFilled: false };
}
