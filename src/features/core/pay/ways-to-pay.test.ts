import { expect, test } from 'vitest';
import { ACCOUNT } from '@/domain/money/setup';
import { codeToDial, networkOf, type WayToPay, waysFrom, waysToPay } from './ways-to-pay';

const mtn: WayToPay = { accountId: 'a', network: 'mtn', to: '0772123456', isMerchant: false, payee: 'MSA' };
const airtel: WayToPay = { ...mtn, network: 'airtel', to: '0701123456' };
const till: WayToPay = { ...mtn, to: '123456', isMerchant: true };

test.each([
  ['mtn', mtn, 5000, '*165*1*1*0772123456*5000#'],
  ['airtel', airtel, 5000, '*185*1*1*0701123456*5000#'],
  ['mtn', till, 5000, '*165*3#'],
  ['airtel', { ...till, network: 'airtel' }, 5000, '*185*9#'],
  ['airtel', mtn, 5000, '*185#'],
  ['airtel', till, 5000, '*185#'],
  ['mtn', { ...mtn, to: '254712345678' }, 5000, '*165#'],
] as const)('a code is filled in only for a number on the same network: %s, %j', (on, way, amount, code) => {
  expect(codeToDial(on, way, amount).code).toBe(code);
});

test('a member is offered their own network, else a number, else whatever there is', () => {
  expect(waysFrom('mtn', [airtel, mtn, till])).toEqual([mtn, till]);
  expect(waysFrom('airtel', [till, mtn])).toEqual([mtn]);
  expect(waysFrom('airtel', [till])).toEqual([till]);
});

test('the network is guessed from a Ugandan number, and from no other', () => {
  expect(['0772123456', '0751123456', '0414123456', '254772123456'].map(networkOf)).toEqual([
    'mtn',
    'airtel',
    undefined,
    undefined,
  ]);
});

test('the donation number stands in only while no account in use has a number or a code', () => {
  const settings = { donationNumber: '0701123456', donationPayee: 'MSA' };
  const account = { ...ACCOUNT, id: 'a', type: 'mtn' as const, payee: 'MSA' };
  const full = { ...account, number: mtn.to, merchantCode: till.to };
  expect(waysToPay([full], settings)).toEqual([mtn, till]);
  expect(waysToPay([account, { ...full, retired: true }], settings)).toEqual([{ ...airtel, accountId: '' }]);
  expect(waysToPay([account], { donationNumber: '', donationPayee: '' })).toEqual([]);
});
